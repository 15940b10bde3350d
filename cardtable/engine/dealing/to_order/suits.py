"""The cards of each suit that no seat was given, and the ways of holding some of them."""

from collections.abc import Set
from functools import lru_cache
from math import comb
from typing import NamedTuple

from cardtable.engine.cards import RANKS, Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS, HIGH_CARD_POINTS

# Counts by points are packed into one integer, the count for p points being its digit p. One
# multiplication then combines two suits. No count reaches C(52, 26), so no digit carries.
_DIGIT_BITS = 50
_DIGIT = (1 << _DIGIT_BITS) - 1


class Holding(NamedTuple):
    """Some of a suit's free honours, and those that it leaves, each with its points."""

    honours: tuple[Card, ...]
    points: int
    left: tuple[tuple[Card, int], ...]


class FreeSuit:
    def __init__(self, suit: str, given: Set[Card]) -> None:
        cards = [card for rank in reversed(RANKS) if (card := Card(rank, suit)) not in given]
        honours = [card for card in cards if points_of(card)]
        self.cards, self.size = cards, len(cards)
        self.spots = cards[len(honours) :]
        holdings = [_holding(honours, bits) for bits in range(1 << len(honours))]
        # For each length, the holdings and the ways of making up that length with spot cards.
        self.holdings = [
            [
                (holding, comb(len(self.spots), length - len(holding.honours)))
                for holding in holdings
                if 0 <= length - len(holding.honours) <= len(self.spots)
            ]
            for length in range(self.size + 1)
        ]
        self.by_points = [
            sum(ways << _DIGIT_BITS * holding.points for holding, ways in choices)
            for choices in self.holdings
        ]


def free_suits(given: Set[Card]) -> tuple[FreeSuit, ...]:
    return tuple(FreeSuit(suit, given) for suit in BRIDGE_SUITS)


def points_of(card: Card) -> int:
    return HIGH_CARD_POINTS.get(card.rank, 0)


def only(by_points: int, allowed: int) -> int:
    """Keep only the packed counts for the points whose bits are set in `allowed`."""
    return by_points & _digits(allowed)


def total(by_points: int) -> int:
    # As in casting out nines, the remainder is the sum of the digits.
    return by_points % _DIGIT


@lru_cache(maxsize=1024)
def _digits(allowed: int) -> int:
    places = (points for points in range(allowed.bit_length()) if allowed >> points & 1)
    return sum(_DIGIT << _DIGIT_BITS * points for points in places)


def _holding(honours: list[Card], bits: int) -> Holding:
    held = tuple(card for place, card in enumerate(honours) if bits >> place & 1)
    left = tuple((card, points_of(card)) for card in honours if card not in held)
    return Holding(held, sum(map(points_of, held)), left)
