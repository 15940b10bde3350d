"""Thousands of shoes side by side, each with its Hi-Lo count."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.blackjack.rules import DECKS
from cardtable.engine.blackjack.shoe_simulator.totals import Ints
from cardtable.engine.cards import DECK

Cards = NDArray[np.int8]
# Some of the shoes in play, by their places among them.
Which = Ints | slice
ALL = slice(None)

# A shoe's *count* is one number: its unseen cards × _SPAN + its running count + _ZERO. A card is
# then counted by one addition, and the true count is looked up without a division. Measured,
# that saves about a tenth of a simulation's time.
_ZERO = 20 * DECKS[-1]
_SPAN = 2 * _ZERO + 1
_SHOWING: Ints = np.array([0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1]) - _SPAN
_UNSEEN = np.arange(len(DECK) * DECKS[-1] + 1).clip(1)
_TRUE_COUNTS: Ints = ((np.arange(_SPAN) - _ZERO) * len(DECK) // _UNSEEN[:, None]).ravel()


class Shoes:
    """Many shoes, a column of `cards` each. The first card of each is burnt.

    `reshuffle` is given the column and the discards of a shoe that has run out, and returns them
    in their new order.
    """

    def __init__(self, cards: Cards, depth: int, reshuffle: Callable[[int, Cards], Cards]) -> None:
        self._cards, self._flat, self._reshuffle = cards, cards.reshape(-1), reshuffle
        size, self._width = cards.shape
        self._cut_card = size * depth // 100 * self._width
        self.columns: Ints = np.arange(self._width)  # of the shoes still in play
        self._top = self.columns + self._width  # each one's next card, in `_flat`
        self._fresh_count = size * _SPAN + _ZERO
        self._counts = np.full(self._width, self._fresh_count)
        self._is_refilled = np.zeros(self._width, np.bool_)
        self._before_round = self._top, self._counts

    def begin_round(self) -> bool:
        """Put away the shoes whose cut card is out. Return whether any are left."""
        goes_on = np.flatnonzero((self._top < self._cut_card) & ~self._is_refilled)
        if len(goes_on) < len(self.columns):
            self.columns, self._top = self.columns[goes_on], self._top[goes_on]
            self._counts, self._is_refilled = self._counts[goes_on], self._is_refilled[goes_on]
        self._before_round = self._top.copy(), self._counts.copy()
        return len(goes_on) > 0

    def true_counts(self, which: Which) -> Ints:
        """Return the true counts, rounded down."""
        return _TRUE_COUNTS.take(self._counts[which])

    def draw(self, which: Which) -> Ints:
        """Deal a card face up from each of these shoes."""
        cards = self.draw_face_down(which)
        self.show(which, cards)
        return cards

    def draw_face_down(self, which: Which) -> Ints:
        """Deal a card from each of these shoes, without counting it."""
        top = self._top[which]
        try:
            cards = self._flat.take(top)
        except IndexError:  # cheaper than looking for an empty shoe before every card
            for place in np.arange(len(self._top))[which][top >= len(self._flat)].tolist():
                self._refill(place)
            top = self._top[which]
            cards = self._flat.take(top)
        self._top[which] = top + self._width
        points: Ints = cards.astype(np.int64)
        return points

    def show(self, which: Which, cards: Ints) -> None:
        """Count one card from each of these shoes."""
        self._counts[which] += _SHOWING.take(cards)

    def _refill(self, place: int) -> None:
        """Shuffle the discards back in. Only the cards on the table then count as seen."""
        column = int(self.columns[place])
        top, counts = self._before_round
        discarded = int(top[place]) // self._width
        shoe = self._cards[:, column]
        shoe[-discarded:] = self._reshuffle(column, shoe[:discarded].copy())
        self._top[place] -= discarded * self._width
        self._counts[place] += self._fresh_count - counts[place]
        self._is_refilled[place] = True
