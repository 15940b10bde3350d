"""A deal as it is written down, and what is known of the set that it belongs to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardtable.engine.cards import DECK, Card

COMPASS = ("N", "E", "S", "W")
VULNERABILITIES = ("None", "NS", "EW", "All")
MOST_DEALS = 1_000_000
_DECK = frozenset(DECK)


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    seats: tuple[str, ...]  # the compass for bridge; otherwise each seat's name, or its number
    hands: tuple[tuple[Card, ...] | None, ...]  # None is a hand that is not known
    rest: tuple[Card, ...] = ()
    dealer: str | None = None
    vulnerable: str | None = None
    cut: int = 0


@dataclass(frozen=True, slots=True)
class Heading:
    title: str = ""
    seed: str | None = None
    fingerprint: str | None = None  # of a sealed set's seed, which is then left out
    to_order: bool = False
    # All that is needed beside the seed to deal the set again, as JSON values.
    recipe: Mapping[str, Any] | None = None


def board(number: int) -> tuple[str, str]:
    """The dealer and the vulnerability of a duplicate board."""
    place = number - 1
    return COMPASS[place % 4], VULNERABILITIES[(place + place // 4) % 4]


def fits_bridge(record: Record) -> bool:
    """Four hands of up to 13 cards from one 52-card deck."""
    cards = [card for hand in (*record.hands, record.rest) for card in hand or ()]
    hands_fit = len(record.hands) == len(COMPASS) and all(
        len(hand or ()) <= 13 for hand in record.hands
    )
    return hands_fit and len(_DECK.intersection(cards)) == len(cards)
