"""The top of blackjack's side panel: the coach's advice, the count, or how to play."""

from typing import cast

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFormLayout, QPushButton, QWidget

from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Move
from cardtable.presenters.screen import Notes
from cardtable.ui.activities.blackjack.coach import coach_mode_names, count_mode_names, judge_names
from cardtable.ui.activities.blackjack.controller import CoachMode, CountMode, Judge
from cardtable.ui.activities.blackjack.count_quiz import CountQuiz
from cardtable.ui.activities.blackjack.presenter import BlackjackPresenter
from cardtable.ui.activities.game.panel import NotesPanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.widgets.controls import LiveLabel, column, label
from cardtable.ui.widgets.focus import back_to_table
from cardtable.ui.widgets.plots import Bar, Bars, Columns
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import count_text, dealer_heading, dealer_outcome_names, value_text
from cardtable.wording.course import stop_exam_text
from cardtable.wording.language import translate


class CoachPanel(NotesPanel):
    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._presenter = presenter = cast(BlackjackPresenter, view.presenter)
        self._controller, self._coach = presenter.controller, presenter.coach
        self._exam = label("", "heading", wrap=True)
        self._exam.setObjectName("exam")
        self._stop = QPushButton(translate("Course", "Stop the Test"))
        self._stop.setObjectName("stop-test")
        self._stop.clicked.connect(self._stop_exam)
        self._count = label("", "", wrap=True)
        self._count.setObjectName("count")
        self._quiz = CountQuiz(presenter.controller)
        self._quiz.answered.connect(presenter.show_analysis)
        self._worth = label(translate("Coach", "Average result, in bets"))
        self._bars, self._finals = Bars("values"), Columns("dealer-finals")
        self._sentence, self._dealer = LiveLabel("reason"), label(dealer_heading())
        self._bars.setAccessibleName(self._worth.text())
        self._finals.setAccessibleName(self._dealer.text())
        self._rules = label(
            translate(
                "Blackjack",
                "Get closer to 21 than the dealer without going over. Picture cards count 10, and "
                "an ace 1 or 11. Hit takes a card, Stand stops, and Double doubles the bet for one "
                "last card. Split plays a pair as two hands. The dealer draws to 17. Insurance is "
                "a side bet that the dealer has blackjack.",
            ),
            wrap=True,
        )
        self._modes = QWidget()
        modes = QFormLayout(self._modes)
        modes.setContentsMargins(0, 0, 0, 0)
        modes.setVerticalSpacing(4)
        for name, title, texts in (
            ("coach", translate("Coach", "Coach"), coach_mode_names()),
            ("judge", translate("Coach", "Judge"), judge_names()),
            ("count", translate("Coach", "Count"), count_mode_names()),
        ):
            choice = view.settings.choice(f"{name}-mode", name, title, texts)
            choice.setMinimumWidth(100)
            modes.addRow(label(title, "heading"), choice)
        advice = self._worth, self._bars, self._sentence, self._dealer, self._finals
        layout = column(
            self._modes, self._exam, self._count, self._quiz, *advice, self._rules, parent=self
        )
        layout.addWidget(self._stop)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addStretch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hold_height()

    def show_notes(self, notes: Notes) -> None:
        now, coach, table = self._controller.options, self._coach, self._presenter.shown
        exam = self._controller.exam
        shows_count = now.count is CountMode.SHOWN and not exam
        self._count.setVisible(shows_count)
        self._count.setText(count_text(Count.of(table.shoe)) if shows_count else "")
        if exam:
            sentence = translate("Course", "The test · Rounds played: {count}")
            self._exam.setText(sentence.format(count=table.round - exam.rounds_before))
        if quizzing := self._presenter.is_quizzing:
            self._quiz.refresh()
        self._quiz.setVisible(quizzing)
        verdict = coach.verdict() if coach.is_speaking else None
        dealer = verdict.dealer if verdict else None
        for widget, shown in (
            (
                self._rules,
                not (
                    coach.is_speaking
                    or quizzing
                    or exam
                    or (now.coach is CoachMode.ALWAYS and not table.between_rounds)
                ),
            ),
            (self._modes, not exam),
            (self._exam, exam),
            (self._stop, exam),
            (self._sentence, coach.is_speaking),
            (self._worth, verdict),
            (self._bars, verdict),
            (self._dealer, dealer),
            (self._finals, dealer),
        ):
            widget.setVisible(bool(shown))
        self._sentence.setText(coach.sentence() if coach.is_speaking else "")
        if verdict:
            moves = [move for move in Move if move in verdict.values]
            values = verdict.values
            self._bars.show_bars(
                [
                    Bar(move_text(m, table), values[m], value_text(values[m]), m is verdict.best)
                    for m in moves
                ]
            )
        if dealer:
            bars = [
                Bar(name, chance, f"{chance:.0%}")
                for name, chance in zip(dealer_outcome_names(), dealer, strict=True)
            ]
            *totals, natural, bust = bars
            self._finals.show_bars(
                [*totals, *([natural] if natural.value else []), bust._replace(marked=True)]
            )
        self._hold_height()

    def _stop_exam(self) -> None:
        if confirm(self, stop_exam_text()):
            back_to_table(self)
            self._controller.drop_exam()
            self._presenter.show_analysis()

    def _hold_height(self) -> None:
        """Keep the room that advice takes, so that the log below does not jump at every move."""
        lines = 0
        if self._coach.mode is CoachMode.ALWAYS:
            lines = 22 if self._controller.options.judge is Judge.EXACT else 11
        self.setMinimumHeight(
            max(self.heightForWidth(self.width()), lines * self.fontMetrics().height())
        )
