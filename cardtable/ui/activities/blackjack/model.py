"""The blackjack session, with the analysis and the training that outlast the widgets."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.drill import Drill
from cardtable.engine.blackjack.events import Action, Event, Move
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.scoring import SCORING
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.blackjack.table import Seat, Shoe, Table
from cardtable.engine.session import REMEMBERED_EVENTS, Session
from cardtable.engine.shuffle import Chance, fresh_seed
from cardtable.formats.saves import fields
from cardtable.formats.saves.blackjack import NOTATION, PROGRESS
from cardtable.formats.saves.document import Document, encoded
from cardtable.ui.activities.game_model import GameModel
from cardtable.ui.analyst import Analyst
from cardtable.wording.blackjack import moment_text


class BlackjackModel(GameModel[State, Action, Event, Table]):
    longest_log = REMEMBERED_EVENTS

    def __init__(self, start: State | None = None) -> None:
        session = Session(BLACKJACK, start or State(), fresh_seed(), self._computers_move)
        if start is None:
            session.begin(e.StartOver())
        super().__init__(session, moment_text, NOTATION, SCORING, (e.Began, e.Turn))
        self.analyst = Analyst()
        self.drill = Drill(Chance(fresh_seed(), "drill"), self.worth_keeping.emit)
        self.counts_marked: dict[Shoe, bool] = {}  # the shoe as it stood when the round ended

    @property
    def seat(self) -> Seat:
        """The user's, as it is on screen."""
        return self.shown.seats[self.shown.user]

    def computers_are_ready(self) -> bool:
        """Basic strategy has to be worked out once for each set of rules."""
        table = self.session.view
        return Strategy.BASIC not in table.computers or self.analyst.chart(table.rules) is not None

    def own_members(self) -> dict[str, bytes]:
        return {"drill": encoded(PROGRESS.write(self.drill.progress))}

    def resume(self, document: Document) -> None:
        super().resume(document)
        self.drill.progress = fields.member(document, "drill", PROGRESS)

    def close(self) -> None:
        self.analyst.close()

    def _computers_move(self, table: Table, chance: Chance) -> Move | None:
        strategy = None if table.turn is None else table.seats[table.turn].strategy
        return choose(strategy, table, self.analyst.charts.get(table.rules)) if strategy else None
