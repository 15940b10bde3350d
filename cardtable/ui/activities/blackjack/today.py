"""The view of today's ten blackjack decisions, and what it offers to the window."""

from datetime import date
from functools import partial

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QWidget

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.today import QUESTIONS, RULES
from cardtable.layout.geometry import Size
from cardtable.presenters.comparison import Comparison
from cardtable.presenters.tableau import Frame, Key, Layout, Tableau
from cardtable.ui.activities.blackjack.presenter import MOVE_KEYS
from cardtable.ui.activities.blackjack.question_layout import QuestionLayout
from cardtable.ui.activities.blackjack.summary_layout import SummaryLayout
from cardtable.ui.activities.blackjack.today_controller import DecisionsController
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import column, label, row, text_table
from cardtable.ui.widgets.day_watch import DayWatch
from cardtable.wording.blackjack import move_text
from cardtable.wording.blackjack_rules import house_rules_text
from cardtable.wording.coach import cell_text
from cardtable.wording.language import translate
from cardtable.wording.today import day_title, ending_text

_MOVES = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)


class DecisionsView(ActivityView):
    controller: DecisionsController

    def __init__(self, controller: DecisionsController, settings: Settings) -> None:
        super().__init__(controller, settings)
        self._shown: QuestionLayout | None = None
        self.guard.needs_a_pause = True
        add, unanswered = self.action_set.add, translate("Drill", "Answer first.")
        moves = [
            add(
                str(move),
                move_text(move),
                partial(controller.answer, move),
                keys=MOVE_KEYS[move],
                disabled_reason=partial(self._disabled_reason, move),
            )
            for move in _MOVES
        ]
        go_on = add(
            "next-question",
            translate("Drill", "Next"),
            self._go_on,
            keys="Space",
            disabled_reason=lambda: unanswered if controller.is_open else "",
        )
        again = add("today-again", translate("Opponents", "Play It A&gain"), controller.start_again)
        results = add("today-results", translate("Today", "Today’s Results"), self._leave)
        entries = [*moves, go_on, again, results]
        self.menus = [self.action_set.menu(translate("Game", "&Game"), entries)]
        self._in_play = [*map(self.add_button, moves), self.add_button(go_on, "primary")]
        self._at_the_end = [self.add_button(again), self.add_button(results, "primary")]
        self._day_heading = label("", "heading", name="day-heading")
        DayWatch(self).changed.connect(self.refresh)
        self.tools.setLayout(row(self._day_heading))
        self._make_panel()
        self.felt.mouse.clicked.connect(self._look_back)
        controller.changed.connect(self._show_question)
        self._show_question()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, date)
        self.controller.begin(handed)

    def status(self) -> str:
        if self._is_over:
            ending = self._comparison()
            return ending_text(ending.measure, ending.first, ending.practised)
        return self._shown.text if self._shown else self.controller.analysis.waiting_text()

    def tally(self) -> str:
        text = translate("Today", "Decision {number} of {count}")
        return text.format(number=min(self.controller.number + 1, QUESTIONS), count=QUESTIONS)

    def print_disabled_reason(self) -> str:
        return translate("Today", "There is nothing here to print.")

    def update_controls(self) -> None:
        self._day_heading.setText(day_title(self.controller.day))
        self.action_set["today-again"].setVisible(self.controller.result is not None)
        for button in self._in_play:
            button.setVisible(not self._is_over)
        for button in self._at_the_end:
            button.setVisible(self._is_over)

    @property
    def _is_over(self) -> bool:
        """Whether the summary is on the felt."""
        controller = self.controller
        return bool(controller.is_at_summary and controller.result and controller.questions)

    def _comparison(self) -> Comparison:
        controller = self.controller
        assert controller.result
        practised = controller.marks.count(True) if controller.is_replaying_the_day else None
        return Comparison(self.measure, controller.result, practised, self.streak())

    def _look_back(self, key: Key | None) -> None:
        if key is not None and key.kind == "answer":
            self.controller.look_at(key.number)

    def _make_panel(self) -> None:
        self._answers = QStandardItemModel(self)
        headings = [translate("Today", "Hand"), translate("Today", "Your move")]
        table = text_table("answers", translate("Today", "Your answers"), self._answers, headings)
        table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        table.clicked.connect(lambda cell: self.controller.look_at(cell.row()))
        self.panel = QWidget()
        heading = label(translate("Today", "Ten decisions, against the chart"), "heading")
        rules = label(house_rules_text(RULES), wrap=True)
        column(heading, rules, table, parent=self.panel).setContentsMargins(12, 6, 12, 4)

    def _show_question(self) -> None:
        controller, questions = self.controller, self.controller.questions
        self._answers.setRowCount(0)
        for question, move in zip(questions, controller.answers, strict=False):
            mark = "✓" if move is question.answer else "✗"
            texts = cell_text(question.cell), f"{mark} {move_text(move)}"
            self._answers.appendRow(list(map(QStandardItem, texts)))
        self._shown = None
        layout: Layout = _bare_felt
        if self._is_over:
            layout = SummaryLayout(questions, controller.answers, self._comparison)
        elif questions and not controller.is_at_summary:
            question, number = questions[controller.number], controller.number
            answer = None if controller.is_open else controller.answers[number]
            self._shown = QuestionLayout(question, number, "", cell_text(question.cell), answer)
            layout = self._shown
            if answer is None:
                announcer().say(self._shown.spoken_hand)
        self.felt.play([Frame(layout, flight=180, stagger=120)])
        self.say()

    def _disabled_reason(self, move: Move) -> str:
        if not self.controller.is_open:
            return translate("Drill", "Go on to the next question first.")
        if self._shown is None:
            return self.controller.analysis.waiting_text()
        is_allowed = move in self._shown.question.moves
        return "" if is_allowed else translate("Drill", "This hand does not allow that.")

    def _go_on(self) -> None:
        if self._is_over:
            self._leave()
        else:
            self.controller.look_at(QUESTIONS)

    def _leave(self) -> None:
        self.handed_over.emit("start", date.today())


def _bare_felt(size: Size) -> Tableau:
    return Tableau([])


PLUGIN = Plugin(lambda _: DecisionsController(), DecisionsView)
