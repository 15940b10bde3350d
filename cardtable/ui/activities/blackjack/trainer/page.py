"""The base classes of the Trainer's pages."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QElapsedTimer, Qt, Signal
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.exercises import OPTIONS
from cardtable.engine.shuffle import Chance, fresh_seed
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.table.widget import TableWidget
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import LiveLabel, column, row
from cardtable.wording.language import translate

_RIGHT_STAYS = 650  # milliseconds


class QuizPage(QWidget):
    """Asks one question after another on a felt. A right answer goes on by itself."""

    marked = Signal()
    step: ClassVar[Step]

    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__()
        self.controller = controller
        self.rules = controller.presenter.shown.rules
        self.chance = Chance(fresh_seed(), "course")
        self.number = 0  # of the question
        self.is_open = False  # it awaits its answer
        self._was_right = self._has_begun = False
        self._clock = QElapsedTimer()
        self.table = TableWidget()
        self.table.guard.needs_a_pause = True
        self.table.felt.playback.slowness = slowness
        self.table.felt.playback.settled.connect(self._go_on_if_right)
        self.action_set = ActionSet(self)
        self.answers = self.table.add_row()
        self.options = row(spacing=12)
        self.note = LiveLabel("drill-note")
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note.setFixedHeight(self.fontMetrics().lineSpacing() * 2 + 2)
        layout = column(self.options, self.table, self.note, parent=self, spacing=6)
        layout.setStretchFactor(self.table, 1)
        layout.setContentsMargins(0, 4, 0, 0)
        self.next = self.add_action(
            "drill-next", translate("Drill", "Next"), self.go_on, "Space", self.next_disabled_reason
        )
        self.next.setAutoRepeat(False)

    def ask(self) -> None:
        """Make a question, and then call `show_question`."""
        raise NotImplementedError

    def go_on(self) -> None:
        self._was_right = self.is_open = False
        self.note.setText("")
        self.number += 1
        self.ask()
        self.action_set.refresh()

    def next_disabled_reason(self) -> str:
        return translate("Drill", "Answer first.") if self.is_open else ""

    def answer_disabled_reason(self) -> str:
        return "" if self.is_open else translate("Drill", "Go on to the next question first.")

    def add_action(
        self,
        name: str,
        text: str,
        run: Callable[[], None],
        keys: str,
        disabled_reason: Callable[[], str],
    ) -> QAction:
        action = self.action_set.add(name, text, run, keys=keys, disabled_reason=disabled_reason)
        self.addAction(action)
        return action

    def show_question(self, arrange: Callable[[Size], Tableau], spoken: str) -> None:
        self.is_open = True
        self._clock.start()
        self.action_set.refresh()
        announcer().say(spoken)
        self.table.felt.play([Frame(arrange, flight=180, stagger=120)])

    def show_answer(
        self, arrange: Callable[[Size], Tableau], spoken: str, is_right: bool, goes_on: bool = True
    ) -> None:
        self.is_open, self._was_right = False, is_right and goes_on
        self.controller.course.mark(self.step, is_right, self._clock.elapsed())
        self.controller.state_changed.emit()
        self.marked.emit()
        self.action_set.refresh()
        announcer().say(spoken)
        hold = _RIGHT_STAYS if self._was_right else 0
        self.table.felt.play([Frame(arrange, flight=180, hold=hold)])

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()
        self.table.felt.setFocus()  # on a check box, Space would tick it instead of going on
        if not self._has_begun:
            self._has_begun = True
            self.begin()

    def begin(self) -> None:
        self.go_on()

    def _go_on_if_right(self) -> None:
        if self._was_right:
            self.go_on()


class NumberPage(QuizPage):
    """A quiz whose answer is one of a row of numbers."""

    most_answers = OPTIONS

    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        self._offered: list[int] = []
        self._buttons = [
            self.table.add_button(
                self.add_action(
                    f"answer-{n}", "", partial(self._choose, n), "", self.answer_disabled_reason
                ),
                "number",
                to=self.answers,
            )
            for n in range(self.most_answers)
        ]

    def answer(self, number: int) -> None:
        raise NotImplementedError

    def offer(self, texts: Mapping[int, str]) -> None:
        self._offered = list(texts)
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(texts))
            if place < len(texts):
                button.defaultAction().setText(text := texts[self._offered[place]])
                button.defaultAction().setIconText(text)

    def _choose(self, place: int) -> None:
        self.answer(self._offered[place])
