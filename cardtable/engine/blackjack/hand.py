"""A blackjack hand and what it is worth."""

from dataclasses import dataclass
from enum import Enum, auto

from cardtable.engine.cards import Card, Piece

_POINTS = {"A": 1, **{rank: int(rank) for rank in "23456789"}, **dict.fromkeys("TJQK", 10)}


def points(card: Card) -> int:
    """An ace counts 1 here; a hand decides when one of them is 11."""
    return _POINTS[card.rank]


class Outcome(Enum):
    NATURAL = auto()
    WIN = auto()
    PUSH = auto()
    LOSS = auto()
    BUST = auto()
    SURRENDERED = auto()


@dataclass(frozen=True, slots=True)
class Hand:
    """Totals count the face-up cards only."""

    pieces: tuple[Piece, ...] = ()
    bet: int = 0
    from_split: bool = False
    stood: bool = False
    doubled: bool = False
    surrendered: bool = False
    outcome: Outcome | None = None
    net: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(piece.face for piece in self.pieces if piece.face)

    @property
    def hard_total(self) -> int:
        return sum(map(points, self.cards))

    @property
    def is_soft(self) -> bool:
        return self.hard_total <= 11 and any(card.rank == "A" for card in self.cards)

    @property
    def total(self) -> int:
        return self.hard_total + 10 * self.is_soft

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
