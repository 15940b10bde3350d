"""What a call can say about a hand: limits on its points, suits and honours."""

from enum import IntEnum, auto
from typing import NamedTuple

SUITS = ("C", "D", "H", "S")  # as they rank
MINORS, MAJORS = SUITS[:2], SUITS[2:]
MOST_POINTS, MOST_CARDS = 40, 13
MOST_HIGH_CARDS = 37  # points, in thirteen cards


class Trait(IntEnum):
    """Something about a hand that can be counted."""

    HIGH_CARDS = auto()  # 4, 3, 2 and 1 for an ace, king, queen and jack
    POINTS = auto()  # those, and 1 for each card of a suit after its fourth
    SUPPORT = auto()  # high cards, shortness and trumps after the fifth, with this suit as trumps
    LENGTH = auto()
    EVENNESS = auto()  # 3 for 4-3-3-3, 2 if balanced, 1 with suits of two to six cards, or 0
    STOPPER = auto()  # 1 with A, Kx, Qxx or Jxxx
    QUALITY = auto()  # 2 with two of the top three or three of the top five; 1 with some honour
    CONTROL = auto()  # 1 with the ace, the king, a singleton or a void
    ACES = auto()
    KINGS = auto()
    LONGER_BY = auto()  # by how many cards a suit is longer than the longest of the others
    OPENING = auto()  # 1 with 12 high-card points, or with 10 and the rule of 20


POINT_COUNTS = (Trait.HIGH_CARDS, Trait.POINTS, Trait.SUPPORT)
# The most by which each count exceeds the high cards, as a rule.
SHAPE_POINTS = {Trait.HIGH_CARDS: 0, Trait.POINTS: 3, Trait.SUPPORT: 5}


class Limit(NamedTuple):
    """The range, with both its ends, in which a trait of a hand lies."""

    trait: Trait
    suit: str  # empty for a trait of the whole hand
    low: int
    high: int


Limits = tuple[Limit, ...]

BALANCED = Limit(Trait.EVENNESS, "", 2, 3)
NO_SINGLETON = Limit(Trait.EVENNESS, "", 1, 3)
NOT_FLAT = Limit(Trait.EVENNESS, "", 0, 2)
UNBALANCED = Limit(Trait.EVENNESS, "", 0, 1)
SHAPELY = Limit(Trait.EVENNESS, "", 0, 0)
WORTH_OPENING = Limit(Trait.OPENING, "", 1, 1)


def high_cards(low: int, high: int = MOST_POINTS) -> Limit:
    return Limit(Trait.HIGH_CARDS, "", max(low, 0), high)


def points(low: int, high: int = MOST_POINTS) -> Limit:
    return Limit(Trait.POINTS, "", max(low, 0), high)


def support(trumps: str, low: int, high: int = MOST_POINTS) -> Limit:
    return Limit(Trait.SUPPORT, trumps, max(low, 0), high)


def length(suit: str, low: int, high: int = MOST_CARDS) -> Limit:
    return Limit(Trait.LENGTH, suit, max(low, 0), high)


def at_most(suit: str, cards: int) -> Limit:
    return length(suit, 0, cards)


def stopper(suit: str) -> Limit:
    return Limit(Trait.STOPPER, suit, 1, 1)


def no_stopper(suit: str) -> Limit:
    return Limit(Trait.STOPPER, suit, 0, 0)


def good(suit: str) -> Limit:
    return Limit(Trait.QUALITY, suit, 2, 2)


def fair(suit: str) -> Limit:
    return Limit(Trait.QUALITY, suit, 1, 2)


def control(suit: str) -> Limit:
    return Limit(Trait.CONTROL, suit, 1, 1)


def longest(suit: str, by: int = 0) -> Limit:
    """Return the limit that a suit is longer than each other by at least so many cards."""
    return Limit(Trait.LONGER_BY, suit, by, MOST_CARDS)


def aces(low: int, high: int = 4) -> Limit:
    return Limit(Trait.ACES, "", low, high)


def kings(low: int, high: int = 4) -> Limit:
    return Limit(Trait.KINGS, "", low, high)
