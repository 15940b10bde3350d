"""Decides when the coach gives advice or a warning, and what it says, for the table on screen."""

import time

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from cardtable.engine.blackjack.coach import Judgement, is_users_decision, position_of, verdict
from cardtable.engine.blackjack.events import Action, Deal, Event, Move, Phase
from cardtable.engine.blackjack.legal import next_bet
from cardtable.engine.blackjack.method import Method
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.blackjack.table import Table
from cardtable.presenters.presenter import Presenter
from cardtable.ui.activities.blackjack.controller import (
    BlackjackController,
    CoachMode,
    CountMode,
    Judge,
)
from cardtable.ui.settings import Settings
from cardtable.wording.blackjack import chips_text, move_text
from cardtable.wording.coach import method_text, ramp_text, reason
from cardtable.wording.language import translate


class Coach(QObject):
    changed = Signal()
    passed = Signal(object)  # a move that had to wait for the analysis, and is no mistake

    def __init__(
        self,
        controller: BlackjackController,
        presenter: Presenter[Action, Event, Table],
        settings: Settings,
    ) -> None:
        super().__init__(controller)
        self._controller, self._presenter = controller, presenter
        self._analysis = controller.analysis
        self._asked_at: Table | None = None
        self._warned: Action | None = None
        self._held: Move | None = None
        self._tried_at = 0.0
        settings.changed.connect(self._forget_warning)
        self._analysis.answered.connect(self._answered)

    @property
    def mode(self) -> CoachMode:
        return CoachMode.OFF if self._controller.exam else self._controller.options.coach

    @property
    def has_decision(self) -> bool:
        """Whether the user is to move or, for a counter, to bet."""
        table = self._presenter.shown
        is_betting = (
            self._judge is Judge.COUNTER and table.between_rounds and not table.is_user_broke
        )
        return not self._presenter.is_behind and (is_users_decision(table) or is_betting)

    @property
    def is_speaking(self) -> bool:
        asked = self.mode is not CoachMode.OFF and self._asked_at is self._presenter.shown
        is_quizzed = (
            self._controller.options.count is CountMode.QUIZZED
            and self._presenter.shown.between_rounds
        )
        would_tell = (
            is_quizzed and self._controller.count_question not in self._controller.counts_marked
        )
        return self.has_decision and (asked or (self.mode is CoachMode.ALWAYS and not would_tell))

    def verdict(self) -> Judgement | None:
        """Return the exact values, if the coach judges by them."""
        is_wanted = self.has_decision and self._judge is Judge.EXACT
        return verdict(self._presenter.shown, self._analysis.advice) if is_wanted else None

    def best_move(self) -> Move | None:
        if method := self._method():
            return method.move(self._presenter.shown)
        return judged.best if (judged := self.verdict()) else None

    def sentence(self) -> str:
        table, analysis = self._presenter.shown, self._analysis
        chart = analysis.charts.get(table.rules)
        if table.between_rounds:
            return ramp_text(table, self._controller.course.ramp)
        if method := self._method():
            return method_text(table, method)
        if judged := self.verdict():
            return reason(table, judged, chart)
        if self._is_waiting() or (chart is None and table.phase is Phase.PLAYING):
            return analysis.waiting_text()
        sentence = translate(
            "Coach",
            "A shoe that runs dry in the round leaves no exact values. The chart says {move}.",
        )
        return sentence.format(move=move_text(choose(Strategy.BASIC, table, chart)))

    def warning(self) -> tuple[str, str] | None:
        table, warned = self._presenter.shown, self._warned
        if isinstance(warned, Deal):
            advice = translate("Coach", "Change the bet, or deal again to keep it.")
            return ramp_text(table, self._controller.course.ramp), advice
        if not isinstance(warned, Move) or (best := self.best_move()) is None:
            return None
        judged, chart = self.verdict(), self._analysis.charts.get(table.rules)
        if judged is None and self._judge is Judge.CHART:
            title = translate("Coach", "That is not the chart's play")
        elif judged is None:
            title = translate("Coach", "That is not a counter's play")
        elif chart and warned is choose(Strategy.BASIC, table, chart):
            title = translate("Coach", "The chart agrees, but this shoe makes it cost {chips}")
        else:
            title = translate("Coach", "That costs {chips} chips on average")
        advice = translate("Coach", "{best} is better. Click {move} again to do it anyway.")
        return (
            title.format(chips=chips_text(judged.cost(warned) if judged else 0)),
            advice.format(best=move_text(best, table), move=move_text(warned, table)),
        )

    def hint(self) -> None:
        self._asked_at = self._presenter.shown
        self.changed.emit()

    def lets_pass(self, action: Action) -> bool:
        """Whether to play it now. A mistake is stopped once, and a move waits for its analysis."""
        self._held = None
        since_last, self._tried_at = time.monotonic() - self._tried_at, time.monotonic()
        if self.mode is not CoachMode.WARN or not self.has_decision:
            return True
        if action == self._warned:  # by a key too, it takes a pause to mean it
            return since_last * 1000 >= QGuiApplication.styleHints().mouseDoubleClickInterval()
        if (
            isinstance(action, Move)
            and self._is_waiting()
            and not self._controller.worker.is_failing
        ):
            self._held = action
            return False
        if not self._is_a_mistake(action):
            return True
        self._warned = action
        self.hint()
        return False

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    @property
    def _judge(self) -> Judge:
        return self._controller.options.judge

    def _method(self) -> Method | None:
        table = self._presenter.shown
        if self._judge is Judge.EXACT or not self.has_decision or table.between_rounds:
            return None
        return self._analysis.method(table.rules, counts=self._judge is Judge.COUNTER)

    def _is_waiting(self) -> bool:
        if self._judge is not Judge.EXACT:
            return self._method() is None
        position = position_of(self._presenter.shown)
        return position is not None and position not in self._analysis.advice

    def _is_a_mistake(self, action: Action) -> bool:
        table = self._presenter.shown
        if isinstance(action, Deal):
            return next_bet(table.seats[table.user]) not in self._controller.course.ramp.bets(table)
        if not isinstance(action, Move):
            return False
        if method := self._method():
            return not method.accepts(table, action)
        return bool((judged := self.verdict()) and judged.cost(action))

    def _answered(self) -> None:
        if (held := self._held) is not None and self.lets_pass(held):
            self.passed.emit(held)
        self.changed.emit()

    def forget(self) -> None:
        self._asked_at = self._warned = self._held = None

    def _forget_warning(self) -> None:
        self._warned = self._held = None


def coach_mode_names() -> dict[CoachMode, str]:
    return {
        CoachMode.OFF: translate("Coach", "Off"),
        CoachMode.HINT: translate("Coach", "Hint on Request"),
        CoachMode.WARN: translate("Coach", "Warn before a Mistake"),
        CoachMode.ALWAYS: translate("Coach", "Always On"),
    }


def judge_names() -> dict[Judge, str]:
    return {
        Judge.CHART: translate("Coach", "As the Chart"),
        Judge.COUNTER: translate("Coach", "As a Hi-Lo Counter"),
        Judge.EXACT: translate("Coach", "Exactly"),
    }


def count_mode_names() -> dict[CountMode, str]:
    return {
        CountMode.HIDDEN: translate("Coach", "Hidden"),
        CountMode.SHOWN: translate("Coach", "Shown"),
        CountMode.QUIZZED: translate("Coach", "Hidden and Quizzed"),
    }
