"""The drills that show a hand and ask for a move: basic strategy, and index plays."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QProgressBar, QWidget

from cardtable.engine.blackjack.coach import lone_decision, position_of, verdict
from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.exercises import index_question
from cardtable.engine.blackjack.legal import INSURANCE_MOVES
from cardtable.engine.blackjack.method import MAIN_PLAYS
from cardtable.engine.blackjack.position import Kind
from cardtable.engine.blackjack.review import rounds_played
from cardtable.ui.activities.blackjack.analysis import INDEX_PARTS
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.presenter import MOVE_KEYS, PLAYS
from cardtable.ui.activities.blackjack.question_layout import QuestionLayout
from cardtable.ui.activities.blackjack.trainer.page import QuizPage
from cardtable.ui.widgets.buttons import check_box
from cardtable.ui.widgets.controls import Choice, column, label, text_table
from cardtable.wording import coach as words
from cardtable.wording.blackjack import move_text
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


class _HandPage(QuizPage):
    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        self.shown: QuestionLayout | None = None
        self._analysis = controller.analysis
        moves = (*PLAYS, *INSURANCE_MOVES) if self.step is Step.INDICES else PLAYS
        for move in moves:
            if move is not Move.SURRENDER or self.rules.surrender:
                answer, reason = partial(self.answer, move), partial(self._disabled_reason, move)
                action = self.add_action(
                    f"drill-{move}", move_text(move), answer, MOVE_KEYS[move], reason
                )
                self.table.add_button(action, to=self.answers)
        self.table.add_button(self.next, "primary")
        self._analysis.answered.connect(self._answered)

    def answer(self, move: Move) -> None:
        assert self.shown is not None
        self.shown = replace(self.shown, answer=move)
        self.show_answer(self.shown, self.shown.text, self.shown.is_right)

    def _pose(self, shown: QuestionLayout) -> None:
        self.shown = shown
        self.show_question(shown, listed([shown.spoken_hand, shown.text, shown.count]))

    def _answered(self) -> None:
        if self.shown is None and self.number:
            self.go_on()

    def _disabled_reason(self, move: Move) -> str:
        if self.is_open and self.shown and move not in self.shown.question.moves:
            return translate("Drill", "This hand does not allow that.")
        return self.answer_disabled_reason()


class StrategyPage(_HandPage):
    step = Step.STRATEGY

    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        names = words.kind_names()
        self._kinds = {kind: check_box(f"drill-{kind}", names[kind], True) for kind in names}
        for box in self._kinds.values():
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(self.go_on)
            self.options.addWidget(box)
        self._score = label("", "", name="drill-score")
        self.options.addStretch()
        self.options.addWidget(self._score)

    def ask(self) -> None:
        drill = self.controller.drill
        if not (chart := self._analysis.chart(self.rules)):
            self.note.setText(self._analysis.waiting_text())
            return
        if self.shown is None:
            rounds = rounds_played(self.controller.shown_moments())
            drill.note_misses(rounds, self.rules, chart, self._analysis.advice)
        kinds = [kind for kind, box in self._kinds.items() if box.isChecked()] or list(Kind)
        question = drill.ask(kinds, self.rules, chart)
        self._pose(QuestionLayout(question, self.number, rule=words.cell_text(question.cell)))
        self._show_score()

    def answer(self, move: Move) -> None:
        assert self.shown is not None
        self.controller.drill.mark(self.shown.question, move)
        super().answer(move)
        self._show_score()
        self._explain_a_miss()

    def _answered(self) -> None:
        super()._answered()
        self._explain_a_miss()

    def _explain_a_miss(self) -> None:
        if self.shown is None or self.shown.answer is None or self.shown.is_right:
            return
        question, missed = self.shown.question, self.shown.answer
        table = lone_decision(self.rules, question.hand.cards, question.up, None)
        if position := position_of(table):
            self._analysis.ask_advice(position)
        if not (judged := verdict(table, self._analysis.advice)):
            self.note.setText(self._analysis.waiting_text())
            return
        cost = judged.values[question.answer] - judged.values[missed]
        if cost > 0:
            sentence = translate(
                "Drill", "{why}. {move} loses {cost:.1%} of the bet more, on average."
            )
        else:
            sentence = translate(
                "Drill",
                "With these very cards {move} is as good, but the chart goes by "
                "all hands of this total.",
            )
        why = words.why_text(table, judged, question.answer)
        self.note.setText(sentence.format(why=why, move=move_text(missed), cost=cost))

    def _show_score(self) -> None:
        drill = self.controller.drill.progress
        score = translate(
            "Drill", "Right {right} of {asked} · In a row {streak} · To repeat {misses}"
        )
        self._score.setText(
            score.format(
                right=drill.right, asked=drill.asked, streak=drill.streak, misses=len(drill.misses)
            )
        )


class IndexPage(_HandPage):
    step = Step.INDICES

    def __init__(self, controller: BlackjackController, slowness: float) -> None:
        super().__init__(controller, slowness)
        best = translate("Course", "The {count} Most Valuable")
        sizes = {count: best.format(count=count) for count in (6, MAIN_PLAYS)} | {
            1000: translate("Course", "All of Them")
        }
        self._most = Choice(
            "index-count", translate("Course", "Index Plays"), sizes, lambda _: self.go_on()
        )
        self._most.show_value(MAIN_PLAYS)
        self.options.addWidget(self._most)
        self.options.addStretch()

    def ask(self) -> None:
        method = self._analysis.method(self.rules, counts=True)
        if not (method and method.indices):
            self.note.setText(self._analysis.waiting_text())
            return
        most = self._most.value - 1  # insurance is one
        question, true, play = index_question(
            self.rules, method.chart, method.indices, most, self.chance
        )
        count = translate("Course", "True count {count}").format(count=signed(true))
        rule = (
            words.index_text(play) if play else words.insurance_index_text(method.indices.insurance)
        )
        self._pose(QuestionLayout(question, self.number, count, rule))


class IndexList(QWidget):
    """The table's index plays, to learn from, with a progress bar until they are known."""

    def __init__(self, controller: BlackjackController) -> None:
        super().__init__()
        self._analysis, self._rules = controller.analysis, controller.presenter.shown.rules
        self._rows = QStandardItemModel(self)
        self._progress = QProgressBar(maximum=INDEX_PARTS, textVisible=False)
        self._progress.setObjectName("index-progress")
        self._waiting = label("")
        headings = [
            translate("Review", "Your hand"),
            translate("Course", "Index"),
            translate("Course", "At it or above"),
            translate("Course", "Under it"),
        ]
        view = text_table("indices", translate("Course", "Index Plays"), self._rows, headings)
        column(self._waiting, self._progress, view, parent=self).setContentsMargins(0, 6, 0, 0)
        self._analysis.answered.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        indices = self._analysis.indices(self._rules)
        self._waiting.setText(self._analysis.waiting_text())
        self._progress.setValue(self._analysis.index_parts_done(self._rules))
        for widget in (self._waiting, self._progress):
            widget.setVisible(indices is None)
        if indices and not self._rows.rowCount():
            rows = [(translate("Coach", "Insurance"), indices.insurance, *INSURANCE_MOVES)]
            rows += ((words.cell_text(p.cell), p.at, p.at_or_above, p.below) for p in indices.plays)
            for hand, index, *moves in rows:
                cells = hand, signed(index), *map(move_text, moves)
                self._rows.appendRow([QStandardItem(text) for text in cells])
