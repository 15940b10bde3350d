"""The orders in which a hand can be shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from cardtable.engine.cards import COLOURS, KNOWN_CARDS, RANKS, SUITS, Card

T = TypeVar("T")

ALL_RANKS = ("0", "1", *RANKS, "X", "V", "P", "BJ", "RJ", "WW", "W4")
ALL_SUITS = (*SUITS, *COLOURS)


class SortBy(StrEnum):
    NONE = "none"
    SUIT = "suit"
    RANK = "rank"


@dataclass(frozen=True, slots=True)
class Sorting:
    by: SortBy = SortBy.SUIT
    descending: bool = True
    # A game's own order, low to high for ranks. What it leaves out follows in the usual order.
    ranks: tuple[str, ...] = ()
    suits: tuple[str, ...] = ()
    trumps: tuple[str, ...] = ()  # ranks that belong to no suit, as the jacks in Skat

    def switched(self, by: SortBy) -> "Sorting":
        """Sort by something else, in its usual direction: high to low by suit, else upwards."""
        return replace(self, by=by, descending=by is SortBy.SUIT)

    @property
    def suit_order(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.suits, *ALL_SUITS)))

    def arrange(self, hand: Sequence[T], face: Callable[[T], Card]) -> tuple[T, ...]:
        if self.by is SortBy.NONE:
            return tuple(reversed(hand) if self.descending else hand)
        places = _places(self)
        return tuple(sorted(hand, key=lambda item: places[face(item)]))

    def arrange_cards(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        if self.by is SortBy.NONE:
            return self.arrange(hand, lambda card: card)
        return tuple(sorted(hand, key=_places(self).__getitem__))


@lru_cache(maxsize=16)
def _places(sorting: Sorting) -> dict[Card, int]:
    ranks, suits = list(dict.fromkeys((*sorting.ranks, *ALL_RANKS))), sorting.suit_order
    sign = -1 if sorting.descending else 1

    def key(card: Card) -> tuple[int, ...]:
        # The suits keep their order either way; cards without one stand at the high end.
        height = sign * ranks.index(card.rank)
        suit = suits.index(card.suit) if card.suit else sign * len(suits)
        if card.rank in sorting.trumps and sorting.by is SortBy.SUIT:
            return sign * len(suits), height, suit
        return (suit, height) if sorting.by is SortBy.SUIT else (height, suit)

    return {card: place for place, card in enumerate(sorted(KNOWN_CARDS.values(), key=key))}
