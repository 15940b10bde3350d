"""Thousands of hands of Hearts, played side by side.

A set of cards is one integer, with 16 bits to a suit and the two as each suit's lowest bit.
Every array has the hands along its last axis. On seats, `& 3` is a quicker `% SEATS`.
"""

import copy
from collections.abc import Iterable
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.cards import RANKS, SUITS, Card
from cardtable.engine.hearts import rules
from cardtable.engine.hearts.rules import HAND_SIZE, JACK_POINTS, MOON, QUEEN_POINTS, SEATS

Numbers: TypeAlias = NDArray[Any]


_SUIT_BITS = 16


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << _SUIT_BITS * SUITS.index(card.suit) + RANKS.index(card.rank) for card in cards)


SUIT = (1 << len(RANKS)) - 1
SUIT_SHIFTS = _SUIT_BITS * np.arange(len(SUITS))[:, None]
_SUIT_STARTS = 1 << SUIT_SHIFTS[1:, 0]  # the lowest card of each suit after the first
TWOS = bits(Card("2", suit) for suit in SUITS)
HEARTS = bits(Card(rank, "H") for rank in RANKS)
QUEEN = bits([rules.QUEEN_OF_SPADES])
HIGH_SPADES = bits([Card("K", "S"), Card("A", "S")])
JACK = bits([rules.JACK_OF_DIAMONDS])
TWO_OF_CLUBS = bits([rules.TWO_OF_CLUBS])
LOW_CARDS = bits(Card(rank, suit) for rank in "234567" for suit in SUITS)
EACH_SEAT = np.arange(SEATS)[:, None]
NOBODY = -1
_SHOWN_OUT = 1 | 1 << SEATS  # the first seat's two bits among a suit's `voids`
EVEN_AIM = 4  # of the 12 that a seat's wish to give points away is shared among the others

# A holding is the cards of one suit. These tables are indexed by it.
RANKS_HELD = np.arange(SUIT + 1)[:, None] >> np.arange(len(RANKS)) & 1
COUNT = RANKS_HELD.sum(axis=1).astype(np.int8)
HIGHEST = (RANKS_HELD << np.arange(len(RANKS))).max(axis=1).astype(np.int16)


def holding(cards: Numbers, shifts: Numbers | int) -> Numbers:
    """Return one suit's cards as narrow numbers, which are quicker to work on."""
    return np.asarray(cards >> shifts).astype(np.int16)


def shift_of(cards: Numbers) -> Numbers:
    """Return where the suit of each single card begins."""
    return np.asarray(_SUIT_BITS * _SUIT_STARTS.searchsorted(cards, "right"), np.int64)


class Playouts:
    """Many deals at the same turn of the hand. The pass, if there is one, goes `offset` seats on.

    `bold` marks the seats that are keen to shoot the moon. `aims` has, for each seat, a row for
    each of the next three: how much it wants that seat to take points.
    """

    def __init__(self, hands: Numbers, jack_counts: Numbers | bool, offset: Numbers | int) -> None:
        self.hands = hands.copy()
        self.columns = np.arange(hands.shape[1])
        zeros = np.zeros_like(self.columns)
        self.jack, self.offset = zeros + np.where(jack_counts, JACK, 0), zeros + offset
        self.bold = np.zeros(hands.shape, bool)
        self.aims = np.full((SEATS, SEATS - 1, len(zeros)), EVEN_AIM, np.int8)
        self.passes = np.zeros_like(hands)
        self.pass_step: int | None = None  # how many cards the passer has chosen
        self.played = 0
        self.unplayed = zeros + SUIT * TWOS
        self.taken, self.tricks, self.low_discards = np.zeros((3, *hands.shape), np.int8)
        self.queen_taker = self.jack_taker = zeros + NOBODY
        self.voids = zeros  # in each suit, a bit for each seat that has shown out, and again above
        self.trick = self.led = self.top = self.winner = zeros
        self.pot = zeros.astype(np.int8)
        self.turn = self._holder_of_the_two()

    def only(self, columns: Numbers) -> Self:
        """Return a copy with these hands, which may repeat."""
        some = copy.copy(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray):
                setattr(some, name, values.take(columns, axis=-1))
        some.columns = np.arange(len(columns))
        return some

    def cells(self, seats: Numbers) -> Numbers:
        """Return where these seats are in a flattened array that has a row for each seat."""
        return np.asarray(seats * len(self.columns) + self.columns)

    @property
    def is_over(self) -> bool:
        return self.played == SEATS * HAND_SIZE

    @property
    def hand(self) -> Numbers:
        """The cards of the seat whose turn it is."""
        cells = self.cells(self.turn)
        return np.asarray(self.hands.take(cells) & ~self.passes.take(cells) & self.unplayed)

    @property
    def legal(self) -> Numbers:
        hand = self.hand
        if self.pass_step is not None:
            return hand
        if self.played == 0:
            return hand & TWO_OF_CLUBS
        if self.played % SEATS == 0:
            is_broken = ~self.unplayed & (HEARTS | QUEEN) != 0
            return _if_any(np.where(is_broken, hand, hand & ~HEARTS), hand)
        discards = _if_any(hand & ~(HEARTS | QUEEN), hand) if self.played < SEATS else hand
        return _if_any(hand & SUIT << self.led, discards)

    def equals(self, cards: Numbers) -> Numbers:
        """Return the cards of each hand that are worth just the same as this one of it."""
        hand, shift, prizes = self.hand, shift_of(cards), QUEEN | self.jack
        card, rivals = holding(cards, shift), holding(self.unplayed ^ hand | self.trick, shift)
        above = rivals & -card | SUIT + 1
        below = HIGHEST.take(rivals & card - 1)
        between = ((above & -above) - 1 & -np.maximum(below, 1)) << shift
        return np.where(cards & prizes, cards, hand & between & ~prizes)

    def ask_for_pass(self, seat: int, step: int) -> None:
        """Make it this seat's turn to choose a card to pass, having chosen `step` of them."""
        self.turn, self.pass_step = np.full_like(self.columns, seat), step

    def exchange(self) -> None:
        """Give each seat the cards passed to it, and begin the play."""
        self.hands = self.hands & ~self.passes | self.received()
        self.passes = np.where(self.offset != 0, self.passes, 0)
        self.turn, self.pass_step = self._holder_of_the_two(), None

    def received(self) -> Numbers:
        return self.passes.take(self.cells(EACH_SEAT - self.offset & 3))

    def play(self, cards: Numbers) -> None:
        shift = shift_of(cards)
        if self.played % SEATS == 0:
            self.led, self.top, self.winner = shift, cards, self.turn
        else:
            discards = shift != self.led
            beats = ~discards & (cards > self.top)
            self.top = np.where(beats, cards, self.top)
            self.winner = np.where(beats, self.turn, self.winner)
            self.voids = self.voids | np.where(discards, _SHOWN_OUT << self.led + self.turn, 0)
            is_low = discards & (cards & LOW_CARDS != 0)
            self.low_discards.ravel()[self.cells(self.turn)[is_low]] += 1
        self.unplayed = self.unplayed ^ cards
        self.trick = self.trick | cards
        self.pot = np.where(cards & HEARTS, self.pot + 1, self.pot)
        self.pot[cards == QUEEN] += QUEEN_POINTS
        self.played += 1
        self.turn = self.turn + 1 & 3
        if self.played % SEATS == 0:
            winners = self.cells(self.winner)
            self.taken.ravel()[winners] += self.pot
            self.tricks.ravel()[winners] += 1
            self.queen_taker = np.where(self.trick & QUEEN, self.winner, self.queen_taker)
            self.jack_taker = np.where(self.trick & self.jack, self.winner, self.jack_taker)
            self.turn = self.winner
            self.trick, self.pot = np.zeros_like(self.trick), np.zeros_like(self.pot)

    @property
    def moons(self) -> Numbers:
        """For each seat, whether it has shot the moon."""
        return np.asarray(self.taken == MOON)

    def scores(self, moon_subtracts: bool) -> Numbers:
        """Return what each seat adds to its total."""
        scores = np.where(self.moons, -MOON, self.taken.astype(np.int64))
        if not moon_subtracts:
            scores[:, self.moons.any(axis=0)] += MOON
        return np.where(self.jack_taker == EACH_SEAT, scores + JACK_POINTS, scores)

    def _holder_of_the_two(self) -> Numbers:
        return np.asarray((self.hands & TWO_OF_CLUBS).argmax(axis=0))


def _if_any(cards: Numbers, otherwise: Numbers) -> Numbers:
    return np.where(cards, cards, otherwise)
