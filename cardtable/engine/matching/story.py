"""How a game has gone: each of its tables, the lead, and the largest capture."""

from array import array
from collections.abc import Iterable

from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Table, Turn

_APART = b"\xff"  # no token, seat or count is so high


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
                if self._leader not in (None, table.leader):
                    self.lead_changes += 1
                self._leader = table.leader
        elif isinstance(event, Captured):
            if self.largest is None or len(event.cards) > len(self.largest.cards):
                self.largest, self.largest_at = event, table.plays
        elif isinstance(event, Dealt):
            self._begin()


class PastTables:
    """A game's tables, one for each play, packed since there may be thousands."""

    def __init__(self) -> None:
        self._latest = Table()
        self._packed = bytearray()
        self._starts, self._captures = array("I", [0]), array("I")
        self._shown: list[tuple[Card | None, ...]] = []  # a few, each many times
        self._offered: dict[int, Card] = {}  # by token

    def append(self, table: Table) -> None:
        self._latest = table
        counts = bytes((table.turn or 0, *map(len, table.offers)))
        self._packed += _APART.join((counts, *table.queues, *table.piles, table.row))
        self._starts.append(len(self._packed))
        self._captures.append(table.captures)
        self._shown.append(table.shown)
        for queue, offer in zip(table.queues, table.offers, strict=True):
            self._offered.update(zip(queue, offer, strict=False))

    def __len__(self) -> int:
        return len(self._shown)

    def __getitem__(self, play: int) -> Table:
        play = range(len(self))[play]
        if play == len(self) - 1:
            return self._latest
        packed = bytes(self._packed[self._starts[play] : self._starts[play + 1]])
        (turn, *counts), *lines, row = packed.split(_APART)
        queues, piles = lines[:2], lines[2:]
        offers = (
            tuple(self._offered[token] for token in queue[:count])
            for queue, count in zip(queues, counts, strict=True)
        )
        return self._latest._replace(
            queues=tuple(queues),
            row=row,
            piles=tuple(piles),
            turn=turn,
            plays=play,
            captures=self._captures[play],
            shown=self._shown[play],
            offers=tuple(offers),
            is_over=False,
            winner=None,
        )
