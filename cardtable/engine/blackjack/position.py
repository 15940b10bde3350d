"""A decision as the analysis needs it, and the analysis's answers. None of this loads NumPy.

A card is its points here: 1 for an ace, 10 for any ten-valued card.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.rules import Rules

# How many aces, twos … nines and ten-valued cards.
Counts = tuple[int, ...]


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    hand: tuple[int, ...]
    up: int
    unseen: Counts  # the shoe, the hole card and the burnt cards together
    moves: tuple[Move, ...]  # the legal ones among hit, stand, double, split and surrender
    hands: int = 1  # that the seat has now; more than one after a split


class DealerChances(NamedTuple):
    """How the dealer's hand ends if it is played out from the unseen cards."""

    seventeen: float
    eighteen: float
    nineteen: float
    twenty: float
    twenty_one: float
    natural: float
    bust: float


@dataclass(frozen=True, slots=True)
class Advice:
    """Each move's value per unit of the bet, given that a dealer who peeks has no natural."""

    values: Mapping[Move, float]
    dealer: DealerChances

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)


class Kind(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Cell(NamedTuple):
    kind: Kind
    number: int  # the total, or for a pair the points of one card
    up: int


# Each cell lists moves from best to worst; a player takes the first that is legal.
Chart = Mapping[Cell, tuple[Move, ...]]
