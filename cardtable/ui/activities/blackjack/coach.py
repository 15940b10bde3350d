"""Decides when the coach gives advice or a warning, and what it says, for the table on screen."""

from PySide6.QtCore import QObject, Signal

from cardtable.engine.blackjack.coach import Judgement, is_users_decision, position_of, verdict
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.blackjack.table import Table
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.settings import CoachMode, Settings
from cardtable.wording.blackjack import chips_text, move_text
from cardtable.wording.coach import reason
from cardtable.wording.language import translate


class Coach(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, controller: BlackjackController, settings: Settings
    ) -> None:
        super().__init__(parent)
        self._model = controller.model
        self._analysis = controller.analysis
        self._settings = settings
        self._asked_at: Table | None = None
        self._warned: Move | None = None
        self._model.about_to_change.connect(self._forget)
        settings.changed.connect(self._forget_if_off)
        self._analysis.answered.connect(self.changed)

    @property
    def has_decision(self) -> bool:
        return not self._model.is_behind and is_users_decision(self._model.shown)

    @property
    def is_speaking(self) -> bool:
        mode = self._settings.now.coach
        asked = mode is not CoachMode.OFF and self._asked_at is self._model.shown
        return self.has_decision and (mode is CoachMode.ALWAYS or asked)

    def verdict(self) -> Judgement | None:
        return verdict(self._model.shown, self._analysis.advice) if self.has_decision else None

    def sentence(self) -> str:
        table, analysis = self._model.shown, self._analysis
        chart, position = analysis.charts.get(table.rules), position_of(table)
        if judged := self.verdict():
            return reason(table, judged, chart)
        if (position and position not in analysis.advice) or (
            chart is None and table.phase is Phase.PLAYING
        ):
            return analysis.waiting_text()
        sentence = translate(
            "Coach",
            "A shoe that runs dry in the round leaves no exact values. The chart says {move}.",
        )
        return sentence.format(move=move_text(choose(Strategy.BASIC, table, chart)))

    def warning(self) -> tuple[str, str] | None:
        judged = self.verdict()
        if self._warned is None or judged is None:
            return None
        words = {
            "move": move_text(self._warned, self._model.shown),
            "best": move_text(judged.best, self._model.shown),
            "chips": chips_text(judged.cost(self._warned)),
        }
        table = self._model.shown
        chart = self._analysis.charts.get(table.rules)
        if chart and self._warned is choose(Strategy.BASIC, table, chart):
            title = translate("Coach", "The chart agrees, but this shoe makes it cost {chips}")
        else:
            title = translate("Coach", "That costs {chips} chips on average")
        advice = translate("Coach", "{best} is better. Click {move} again to do it anyway.")
        return title.format(**words), advice.format(**words)

    def hint(self) -> None:
        self._asked_at = self._model.shown
        self.changed.emit()

    def lets_pass(self, move: Move) -> bool:
        """Whether a move may be played: not a mistake the first time, if the analysis is ready."""
        judged = self.verdict() if self._settings.now.coach is CoachMode.WARN else None
        if judged is None or not judged.cost(move) or move is self._warned:
            return True
        self._warned = move
        self.hint()
        return False

    def _forget(self) -> None:
        self._asked_at = self._warned = None

    def _forget_if_off(self) -> None:
        if self._settings.now.coach is CoachMode.OFF:
            self._forget()
