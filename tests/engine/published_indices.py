"""Schlesinger's Hi-Lo indices for several decks and a dealer who stands on soft 17.

They are as Wizard of Odds lists them. Published lists differ from each other by one.
"""

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.position import Cell, Kind


def _plays(kind, at_or_above, below, *rows):
    return tuple(
        IndexPlay(Cell(kind, number, up), at, at_or_above, below, 0) for number, up, at in rows
    )


_HIGH_CARDS = (16, 10, 0), (15, 10, 4), (16, 9, 5)
_LOW_CARDS = (13, 2, -1), (13, 3, -2), (12, 2, 3), (12, 3, 2), (12, 4, 0), (12, 5, -2), (12, 6, -1)
_DOUBLES = (11, 1, 1), (10, 10, 4), (10, 1, 4), (9, 2, 1), (9, 7, 3)

EIGHTEEN = Indices(
    insurance=3,
    plays=_plays(Kind.HARD, Move.STAND, Move.HIT, *_HIGH_CARDS, *_LOW_CARDS)
    + _plays(Kind.HARD, Move.DOUBLE, Move.HIT, *_DOUBLES)
    + _plays(Kind.PAIR, Move.SPLIT, Move.STAND, (10, 5, 5), (10, 6, 4)),
)
FOUR = _plays(Kind.HARD, Move.SURRENDER, Move.HIT, (14, 10, 3), (15, 10, 0), (15, 9, 2), (15, 1, 1))
