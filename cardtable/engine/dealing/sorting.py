"""The orders in which a hand can be shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from cardtable.engine.cards import BLACK_JOKER, RANKS, RED_JOKER, SUITS, Card

T = TypeVar("T")

_HEIGHT = {rank: height for height, rank in enumerate((*RANKS, BLACK_JOKER.rank, RED_JOKER.rank))}
_SUIT_PLACE = {suit: place for place, suit in enumerate(SUITS)}


class SortBy(StrEnum):
    NONE = "none"
    SUIT = "suit"
    RANK = "rank"


@dataclass(frozen=True, slots=True)
class Sorting:
    by: SortBy
    descending: bool

    @classmethod
    def usual(cls, by: SortBy) -> "Sorting":
        """Suits are held high to low; ranks and the dealt order run upwards."""
        return cls(by, descending=by is SortBy.SUIT)

    def arrange(self, hand: Sequence[T], face: Callable[[T], Card]) -> tuple[T, ...]:
        if self.by is SortBy.NONE:
            return tuple(reversed(hand) if self.descending else hand)
        return tuple(sorted(hand, key=lambda item: self._key(face(item))))

    def _key(self, card: Card) -> tuple[int, int]:
        height = -_HEIGHT[card.rank] if self.descending else _HEIGHT[card.rank]
        # The suits keep their order either way; jokers stand at the high end.
        suit = _SUIT_PLACE.get(card.suit, -1 if self.descending else len(SUITS))
        return (suit, height) if self.by is SortBy.SUIT else (height, suit)
