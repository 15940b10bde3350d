"""How a game has gone."""

from collections.abc import Iterable

from cardtable.engine.matching.past import PastTables
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Table, Turn
from cardtable.engine.steps import Moment


class Story:
    """Told one moment at a time, from the deal."""

    def __init__(self, moments: Iterable[Moment[Event, Table]] = ()) -> None:
        self._begin()
        for moment in moments:
            self.tell(moment)

    def _begin(self) -> None:
        self.tables = PastTables()  # after the deal, and after each play
        self.counts: tuple[list[int], list[int]] = ([], [])
        self.largest: Captured | None = None
        self.largest_at = 0  # the number of that play
        self.lead_changes = 0
        self._leader: int | None = None

    def tell(self, moment: Moment[Event, Table]) -> None:
        event, table = moment
        if isinstance(event, Turn | Ended):
            one, other = table.scores
            # Two people share the screen, and a choice of the past may still be in the hand.
            self.tables.append(table if any(table.players) else table._replace(offers=((), ())))
            self.counts[0].append(one)
            self.counts[1].append(other)
            # In a long game, playing first in a round puts a player one behind, which is no lead.
            if abs(one - other) > (0 if table.rules.quick else 1):
                self.lead_changes += self._leader not in (None, table.leader)
                self._leader = table.leader
        elif isinstance(event, Captured):
            if self.largest is None or len(event.cards) > len(self.largest.cards):
                self.largest, self.largest_at = event, table.plays
        elif isinstance(event, Dealt):
            self._begin()
