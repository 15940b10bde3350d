"""A game's tables, one for each play, packed since there may be thousands."""

from array import array

from cardtable.engine.cards import Card
from cardtable.engine.matching.state import Table

_APART = b"\xff"  # no token, seat or count is so high


class PastTables:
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
