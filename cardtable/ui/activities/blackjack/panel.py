"""The top of blackjack's side panel: the coach's advice, the count, or how to play."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Move
from cardtable.ui.activities.blackjack.coach import Coach
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.count_quiz import CountQuiz
from cardtable.ui.settings import CoachMode, CountMode, Settings
from cardtable.ui.widgets.controls import LiveLabel, column, label
from cardtable.ui.widgets.plots import Bar, Bars, Columns
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import count_text, dealer_heading, dealer_outcome_names, value_text
from cardtable.wording.language import translate


def coach_mode_names() -> dict[CoachMode, str]:
    return {
        CoachMode.OFF: translate("Coach", "Off"),
        CoachMode.HINT: translate("Coach", "Hint on Request"),
        CoachMode.WARN: translate("Coach", "Warn before a Mistake"),
        CoachMode.ALWAYS: translate("Coach", "Always On"),
    }


def count_mode_names() -> dict[CountMode, str]:
    return {
        CountMode.HIDDEN: translate("Coach", "Hidden"),
        CountMode.SHOWN: translate("Coach", "Shown"),
        CountMode.QUIZZED: translate("Coach", "Hidden and Quizzed"),
    }


class CoachPanel(QWidget):
    def __init__(self, controller: BlackjackController, settings: Settings, coach: Coach) -> None:
        super().__init__()
        self._model, self._settings, self._coach = controller.model, settings, coach
        self._count = label("", "", wrap=True)
        self._count.setObjectName("count")
        self.is_quizzing = False
        self._quiz = CountQuiz(controller)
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
        modes = QFormLayout()
        modes.setVerticalSpacing(4)
        for name, title, texts in (
            ("coach", translate("Coach", "Coach"), coach_mode_names()),
            ("count", translate("Coach", "Count"), count_mode_names()),
        ):
            choice = settings.choice(f"{name}-mode", name, title, texts)
            choice.setMinimumWidth(100)
            modes.addRow(label(title, "heading"), choice)
        advice = self._worth, self._bars, self._sentence, self._dealer, self._finals
        layout = column(modes, self._count, self._quiz, *advice, self._rules, parent=self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addStretch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._hold_height()

    def refresh(self) -> None:
        now, coach, table = self._settings.now, self._coach, self._model.shown
        self._count.setVisible(now.count is CountMode.SHOWN)
        self._count.setText(
            count_text(Count.of(table.shoe)) if now.count is CountMode.SHOWN else ""
        )
        self.is_quizzing = quizzing = now.count is CountMode.QUIZZED and self._quiz.refresh()
        self._quiz.setVisible(quizzing)
        verdict = coach.verdict() if coach.is_speaking else None
        dealer = verdict.dealer if verdict else None
        for widget, shown in (
            (
                self._rules,
                not (
                    coach.is_speaking
                    or quizzing
                    or (now.coach is CoachMode.ALWAYS and not table.between_rounds)
                ),
            ),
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

    def _hold_height(self) -> None:
        """Keep the room that advice takes, so that the log below does not jump at every move."""
        lines = 21 if self._settings.now.coach is CoachMode.ALWAYS else 0
        self.setMinimumHeight(
            max(self.heightForWidth(self.width()), lines * self.fontMetrics().height())
        )
