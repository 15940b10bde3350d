"""Plays blackjack, and keeps the analysis and the training that outlast the widgets."""

from collections.abc import Iterator

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.coach import is_users_decision, position_of
from cardtable.engine.blackjack.drill import Drill
from cardtable.engine.blackjack.events import Action, Event, Move, Phase
from cardtable.engine.blackjack.legal import obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.scoring import SCORING
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import choose, keep_playing
from cardtable.engine.blackjack.table import Shoe, Table
from cardtable.engine.shuffle import Chance, Streams, fresh_seed
from cardtable.engine.steps import Moment
from cardtable.formats import fields
from cardtable.formats.saves.blackjack import NOTATION, PROGRESS
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.ui.activities.blackjack.analysis import Analysis
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.activities.game.controller import GameController
from cardtable.ui.settings import CoachMode, Settings
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class BlackjackController(GameController[State, Action, Event, Table]):
    model: BlackjackModel

    def __init__(self, settings: Settings) -> None:
        super().__init__(NOTATION, SCORING, BlackjackModel(), self._computers_move)
        self._settings = settings
        self.analysis = Analysis(self.worker)
        self.drill = Drill(Chance(fresh_seed(), "drill"), self.state_changed.emit)
        self.counts_marked: dict[Shoe, bool] = {}  # the shoe as it stood when the round ended
        self._begin(e.StartOver())
        self.state_changed.connect(self._ask_ahead)
        settings.changed.connect(self._ask_ahead)

    @property
    def wager(self) -> int:
        """The latest bet, since chips may be clicked faster than they land."""
        table = self._session.view
        return table.seats[table.user].wager

    def new_game(self) -> Action:
        return e.StartOver()

    def auto_play_action(self) -> Action | None:
        return None if self.computers_disabled_reason() else keep_playing(self._session.view)

    def disabled_reason(self, action: Action, further: str = "") -> str:
        """Say why an action cannot be taken. Only a round in play comes before `further`."""
        table = self._session.view
        if self.model.is_behind and table.phase is not Phase.BETTING:
            # What is allowed would give away the cards that are on their way.
            return translate("Blackjack", "Wait for the cards, or click to hurry them.")
        reason = obstacle(table, action)
        if further and reason is not BlackjackReason.ROUND_IN_PLAY:
            return further
        return reason_text(reason) if reason else ""

    def computers_disabled_reason(self) -> str:
        """Say why the computers cannot play: basic strategy is worked out once for each table."""
        table = self._session.view
        is_waiting = Strategy.BASIC in table.computers and self.analysis.chart(table.rules) is None
        return self.analysis.waiting_text() if is_waiting else ""

    def shown_moments(self) -> Iterator[Moment[Event, Table]]:
        """Return all that is remembered of the game, having had any motion finished."""
        if self.model.is_behind:
            self.model.about_to_change.emit()
        return self._session.moments()

    def state_to_json(self) -> dict[str, bytes]:
        return self.to_json() | {"drill": encoded(PROGRESS.write(self.drill.progress))}

    def resume(self, save: SaveData) -> None:
        self.drill.progress = fields.member(save, "drill", PROGRESS)
        super().resume(save)

    def _ask_ahead(self) -> None:
        """Have the coach's advice worked out while the cards are still moving."""
        table = self._session.view
        if self._settings.now.coach is not CoachMode.OFF and is_users_decision(table):
            if position := position_of(table):
                self.analysis.ask_advice(position)
            self.analysis.chart(table.rules)

    def _computers_move(self, table: Table, chance: Streams) -> Move | None:
        strategy = None if table.turn is None else table.seats[table.turn].strategy
        return choose(strategy, table, self.analysis.charts.get(table.rules)) if strategy else None
