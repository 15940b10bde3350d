"""Thousands of hands of Hearts, played side by side.

A set of cards is one integer, with 16 bits to a suit and the two as each suit's lowest bit.
Every array has the hands along its last axis.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.cards import RANKS, SUITS, Card
from cardtable.engine.hearts import rules
from cardtable.engine.hearts.rules import MOON, SEATS

Numbers: TypeAlias = NDArray[Any]


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << 16 * SUITS.index(card.suit) + RANKS.index(card.rank) for card in cards)


SUIT = (1 << len(RANKS)) - 1
TWOS = bits(Card("2", suit) for suit in SUITS)
HEARTS = bits(Card(rank, "H") for rank in RANKS)
QUEEN = bits([rules.QUEEN_OF_SPADES])
JACK = bits([rules.JACK_OF_DIAMONDS])
TWO_OF_CLUBS = bits([rules.TWO_OF_CLUBS])
NOBODY = -1


class Playouts:
    """Many deals, with a row of `hands` a seat. A `shooter` tries for the moon while it can."""

    def __init__(self, hands: Numbers, shooter: Numbers, jack_counts: Numbers | bool) -> None:
        self.hands, self.shooter = hands.copy(), shooter
        self.columns = np.arange(hands.shape[1])
        zeros = np.zeros_like(self.columns)
        self.jack = zeros + np.where(jack_counts, JACK, 0)
        self.unplayed = zeros + SUIT * TWOS
        self.played = 0
        self.taken = np.zeros_like(self.hands)
        self.scorers = zeros  # a bit for each seat that has taken a heart or the queen
        self.fallen = zeros  # the points that they have taken
        self.jack_taker = zeros + NOBODY
        self.voids = zeros  # in each suit, a bit for each seat that has shown out, and again above
        self.trick = self.pot = self.led = self.top = self.winner = zeros
        self.turn = self._holder_of_the_two()

    @property
    def hand(self) -> Numbers:
        """The cards of the seat whose turn it is."""
        dealt: Numbers = self.hands.take(self.turn * len(self.columns) + self.columns)
        return np.asarray(dealt & self.unplayed)

    def exchange(self, passes: Numbers, offset: int) -> None:
        self.hands = self.hands & ~passes | np.roll(passes, offset, axis=0)
        self.turn = self._holder_of_the_two()

    def play(self, cards: Numbers) -> None:
        shift = 16 * (np.int64(0) + (cards >= 1 << 16) + (cards >= 1 << 32) + (cards >= 1 << 48))
        if self.played % SEATS == 0:
            self.led, self.top, self.winner = shift, cards, self.turn
        else:
            follows = shift == self.led
            beats = follows & (cards > self.top)
            self.top = self.top + beats * (cards - self.top)
            self.winner = self.winner + beats * (self.turn - self.winner)
            self.voids = self.voids | ~follows * 0x11 << self.led + self.turn
        self.unplayed = self.unplayed ^ cards
        self.trick = self.trick | cards
        self.pot = self.pot + (cards & HEARTS != 0) + 13 * (cards == QUEEN)
        self.played += 1
        self.turn = self.turn + 1 & 3
        if self.played % SEATS == 0:
            self.taken.ravel()[self.winner * len(self.columns) + self.columns] += self.pot
            self.scorers = self.scorers | (self.pot > 0) << self.winner
            self.fallen = self.fallen + self.pot
            self.jack_taker = np.where(self.trick & self.jack, self.winner, self.jack_taker)
            self.turn, self.trick, self.pot = self.winner, 0 * self.trick, 0 * self.pot

    def losses(self) -> Numbers:
        """Return each seat's score less the mean of all four, in quarters of a point.

        A moon that subtracts moves all four scores alike, so it makes no difference here.
        """
        has_jack = self.jack_taker == np.arange(SEATS)[:, None]
        scores = np.where(self.taken == MOON, -MOON, self.taken) - 10 * has_jack
        return np.asarray(SEATS * scores - scores.sum(axis=0))

    def _holder_of_the_two(self) -> Numbers:
        return np.asarray((self.hands & TWO_OF_CLUBS).argmax(axis=0))
