"""A blackjack hand and what it is worth."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.cards import Card, Piece

_POINTS = {"A": 1, **{rank: int(rank) for rank in "23456789"}, **dict.fromkeys("TJQK", 10)}


def points(card: Card) -> int:
    """Return a card's value. An ace is 1 here; a hand decides when one of them is 11."""
    return _POINTS[card.rank]


class Outcome(Enum):
    NATURAL = auto()
    WIN = auto()
    PUSH = auto()
    LOSS = auto()
    BUST = auto()
    SURRENDERED = auto()


class Hand(NamedTuple):
    """A hand of cards. Its totals count those that are face up only."""

    pieces: tuple[Piece, ...] = ()
    bet: int = 0
    from_split: bool = False
    stood: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None
    net: int = 0
    spot: int = 0  # which of its seat's first hands it is, or was split from

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([face for _, face in self.pieces if face])

    @property
    def hard_total(self) -> int:
        return sum([_POINTS[face.rank] for _, face in self.pieces if face])

    @property
    def is_soft(self) -> bool:
        return self.total != self.hard_total

    @property
    def total(self) -> int:
        values = [_POINTS[face.rank] for _, face in self.pieces if face]
        hard = sum(values)
        return hard + 10 if hard <= 11 and 1 in values else hard

    @property
    def is_bust(self) -> bool:
        return self.hard_total > 21

    @property
    def is_natural(self) -> bool:
        """Two cards worth 21 as dealt; after a split they are a plain 21."""
        return len(self.pieces) == 2 and self.total == 21 and not self.from_split

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and points(self.cards[0]) == points(self.cards[1])

    @property
    def is_split_ace(self) -> bool:
        return self.from_split and self.cards[0].rank == "A"
