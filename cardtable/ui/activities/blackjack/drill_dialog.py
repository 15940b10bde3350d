"""Drills: one decision after another, marked against the chart."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from cardtable.art.cards import CardLook
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.blackjack.drill import Question
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Kind
from cardtable.engine.blackjack.review import rounds_played
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.table_input import MOVE_KEYS, PLAYS
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.table.tableau import Frame, Group, Key, Sprite, Tableau, fanned
from cardtable.ui.table.widget import TableWidget
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import label, row
from cardtable.wording.blackjack import dealer_name, move_text, total_text
from cardtable.wording.blackjack_rules import house_rules_lines
from cardtable.wording.coach import cell_text, kind_names
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name, listed


@dataclass(frozen=True)
class _Shown:
    question: Question
    number: int
    answer: Move | None = None

    @property
    def text(self) -> str:
        """The question, or once it is answered the verdict."""
        question = self.question
        if self.answer is None:
            move = translate("Blackjack", "Your move: {total} against {card}")
            asked = move.format(total=total_text(question.hand), card=card_name(question.up))
            return listed([*map(card_name, question.hand.cards), asked])
        if self.answer is question.answer:
            return translate("Drill", "Right: {move}").format(move=move_text(question.answer))
        return translate("Drill", "The chart says {move}").format(move=move_text(question.answer))

    def __call__(self, size: Size) -> Tableau:
        question, card = self.question, int(min(size.height / 4.3, size.width / 5))
        plate = round(max(22, card * 0.26))
        top = Point(size.width / 2, size.height * 0.26)
        bottom = Point(size.width / 2, size.height * 0.75)
        faces = (question.up, *question.hand.cards)
        centres = (top, *fanned(Fan.within(2, card, size.width), bottom))
        sprites = [
            Sprite(
                Key("card", 3 * self.number + place),
                CardLook(face, card),
                centre,
                Point(size.width + card, top.y),
                place / 2,
            )
            for place, (face, centre) in enumerate(zip(faces, centres, strict=True))
        ]
        again = translate("Drill", "missed before") if question.is_repeat else ""
        sprites.append(
            Sprite(
                Key("dealer"), Plate(dealer_name(), plate), top.moved(dy=-card * 0.7 - plate * 0.65)
            )
        )
        sprites.append(
            Sprite(
                Key("total"),
                Plate(total_text(question.hand), plate, again),
                bottom.moved(dy=card * 0.7),
            )
        )
        if self.answer is not None:
            right = self.answer is question.answer
            banner = Banner(
                self.text,
                cell_text(question.cell),
                round(max(54, card * 0.66)),
                Tone.ACTIVE if right else Tone.BAD,
            )
            sprites.append(Sprite(Key("banner"), banner, size.middle))
        up, *held = (sprite.key for sprite in sprites[:3])
        groups = [Group(Key("dealer"), [up]), Group(Key("banner")), Group(Key("total"), held)]
        return Tableau(sprites, {"card": Point(-card, top.y)}, groups=lambda: groups)


class DrillDialog(Dialog):
    def __init__(self, parent: QWidget, controller: BlackjackController, slowness: float) -> None:
        super().__init__(parent, translate("Drill", "Drills"), Button.NoButton)
        self._controller, self._rules = controller, controller.model.shown.rules
        self.shown: _Shown | None = None
        self.table = TableWidget()
        self.table.felt.playback.slowness = slowness
        self.table.felt.playback.settled.connect(self._go_on_if_right)
        self._action_set = ActionSet(self)
        self._kinds = {kind: QCheckBox(name) for kind, name in kind_names().items()}
        for kind, box in self._kinds.items():
            box.setObjectName(f"drill-{kind}")
            box.setChecked(True)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(self._ask)
        self._score = label("", "heading")
        self._score.setObjectName("drill-score")
        for move in PLAYS:
            if move is not Move.SURRENDER or self._rules.surrender:
                self._add_button(
                    f"drill-{move}",
                    move_text(move),
                    partial(self._answer, move),
                    MOVE_KEYS[move],
                    partial(self._disabled_reason, move),
                )
        answer_first = translate("Drill", "Answer first.")
        self._add_button(
            "drill-next",
            translate("Drill", "Next"),
            self._ask,
            "Space",
            lambda: "" if self.shown and self.shown.answer else answer_first,
        )
        layout = QVBoxLayout(self)
        layout.addLayout(row(*self._kinds.values(), None, self._score, spacing=12))
        layout.addWidget(self.table, 1)
        layout.addWidget(label(" · ".join(house_rules_lines(self._rules)), wrap=True))
        self.setMinimumSize(620, 500)
        self.resize(680, 550)
        self.table.felt.setFocus()  # on a check box, Space would tick it instead of going on
        controller.analysis.answered.connect(self._begin)
        self._begin()

    def _add_button(
        self,
        name: str,
        text: str,
        run: Callable[[], None],
        keys: str,
        disabled_reason: Callable[[], str],
    ) -> None:
        action = self._action_set.add(name, text, run, keys=keys, disabled_reason=disabled_reason)
        self.addAction(action)
        self.table.add_button(action, "primary" if name == "drill-next" else "")

    def _disabled_reason(self, move: Move) -> str:
        if self.shown is None or self.shown.answer:
            return translate("Drill", "Go on to the next hand first.")
        return (
            ""
            if move in self.shown.question.moves
            else translate("Drill", "This hand does not allow that.")
        )

    def _begin(self) -> None:
        if self.shown is None:
            if chart := self._controller.analysis.chart(self._rules):
                rounds = rounds_played(self._controller.shown_moments())
                self._controller.drill.note_misses(
                    rounds, self._rules, chart, self._controller.analysis.advice
                )
            self._ask()

    def _ask(self) -> None:
        analysis = self._controller.analysis
        if chart := analysis.chart(self._rules):
            kinds = [kind for kind, box in self._kinds.items() if box.isChecked()] or list(Kind)
            question = self._controller.drill.ask(kinds, self._rules, chart)
            self._show(_Shown(question, self.shown.number + 1 if self.shown else 0), stagger=120)
        else:
            self._score.setText(analysis.waiting_text())
            self._action_set.refresh()

    def _answer(self, move: Move) -> None:
        assert self.shown is not None
        right = self._controller.drill.mark(self.shown.question, move)
        self._show(_Shown(self.shown.question, self.shown.number, move), hold=550 if right else 0)

    def _go_on_if_right(self) -> None:
        if self.shown and self.shown.answer is self.shown.question.answer:
            self._ask()

    def _show(self, shown: _Shown, stagger: int = 0, hold: int = 0) -> None:
        self.shown, drill = shown, self._controller.drill
        score = translate(
            "Drill", "Right {right} of {asked} · In a row {streak} · To repeat {misses}"
        )
        self._score.setText(
            score.format(
                right=drill.right, asked=drill.asked, streak=drill.streak, misses=drill.to_repeat
            )
        )
        self._action_set.refresh()
        announcer().say(shown.text)
        self.table.felt.play([Frame(shown, flight=180, stagger=stagger, hold=hold)])
