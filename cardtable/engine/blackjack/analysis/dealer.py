"""How the dealer's hand ends, for thousands of shoes at once.

The chance of drawing some cards does not depend on their order. So the dealer's thousands of
sequences shrink to a few hundred unfinished hands, each with the number of orders that reach it,
and an ending is an unfinished hand and one last card.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    BUST,
    CARDS,
    SIZE,
    SOFT,
    TOTAL,
    Flags,
    Floats,
    Ints,
    count_orders,
    hand_of,
)

# Endings are numbered as in DealerChances: 17 to 21, then these two.
NATURAL, DEALER_BUST = 5, 6
ENDINGS = 7
# Shoes are taken in batches whose working table of this many numbers stays in the CPU's cache.
_BATCH = 40_000


class _Draw(NamedTuple):
    """The unfinished hands of one size, each made from a smaller one and a card."""

    rows: slice
    smaller: Ints
    card: Ints  # its column, plus ten for each copy of it that the dealer drew before


class Dealer:
    def __init__(self, up: int, hits_soft_17: bool) -> None:
        self.draws: Flags = (TOTAL < 17) | (hits_soft_17 & SOFT & (TOTAL == 17))
        orders = count_orders(np.array([hand_of([up])]), self.draws)
        unfinished = np.flatnonzero(self.draws & (orders > 0))
        unfinished = unfinished[np.argsort(SIZE[unfinished], kind="stable")]
        drawn = CARDS[unfinished] - CARDS[unfinished[0]]
        self._unfinished = len(unfinished)
        self._copies = np.arange(drawn.max() + 1.0)[:, None, None]
        self._steps = _steps(unfinished, drawn)

        # Hands that end alike on every card, such as all hard 14s, are summed before the last card.
        endings = self._ending(AFTER[unfinished])
        packed = endings @ (ENDINGS + 1) ** np.arange(10)
        _, examples, groups = np.unique(packed, return_index=True, return_inverse=True)
        members = groups == np.arange(len(examples))[:, None]
        ends = np.arange(ENDINGS)[:, None, None] == endings.T
        self._last_card = ends[:, :, examples].reshape(ENDINGS * 10, -1).astype(np.float64)
        # That last card is counted from the whole shoe, so copies already drawn must come off.
        drawn_already = (ends * drawn.T).sum(axis=1)
        self._sums = np.concatenate([drawn_already, members]) * orders[unfinished]

    def _ending(self, hands: Ints) -> Ints:
        """Return the ending that each hand is, or -1 if the dealer draws to it."""
        endings = np.where((TOTAL == 21) & (SIZE == 2), NATURAL, TOTAL - 17)
        return np.append(np.where(self.draws, -1, endings), DEALER_BUST)[hands]

    def chances(self, shoes: Ints) -> Floats:
        """Return each shoe's chance of each ending. What a row lacks of 1 is running out."""
        counts = np.ascontiguousarray(shoes.T, np.float64)
        chances = np.empty((ENDINGS, len(shoes)))
        batch = _BATCH // (self._unfinished + len(self._last_card))
        for start in range(0, len(shoes), batch):
            chances[:, start : start + batch] = self._batch(counts[:, start : start + batch])
        return chances.T

    def _batch(self, counts: Floats) -> Floats:
        """Work out `chances` with a column for each shoe, so that rows are long and unbroken."""
        shoes = counts.shape[1]
        left = counts.sum(axis=0) - np.arange(len(self._steps) + 1.0)[:, None]
        one_card = (left > 0) / np.maximum(left, 1)
        # A count below zero is harmless: the product has met a zero on the way there.
        ways = (counts - self._copies).reshape(-1, shoes)

        # The chance of each unfinished hand in one order, and then of one particular card.
        reached = np.empty((self._unfinished, shoes))
        reached[0] = one_card[0]
        for size, (rows, smaller, card) in enumerate(self._steps, 1):
            step = reached[rows]
            ways.take(card, axis=0, out=step, mode="clip")  # "clip" spares NumPy a copy
            step *= reached.take(smaller, axis=0)
            step *= one_card[size]
        sums = self._sums @ reached
        by_last_card = (self._last_card @ sums[ENDINGS:]).reshape(ENDINGS, 10, shoes)
        chances: Floats = np.einsum("ecs,cs->es", by_last_card, counts)
        chances -= sums[:ENDINGS]
        return chances


def _steps(unfinished: Ints, drawn: Ints) -> list[_Draw]:
    # Any of the smaller hands that lead to a hand will do, so later ones may overwrite earlier.
    source = np.zeros(BUST + 1, np.int64)
    source[AFTER[unfinished].ravel()] = np.arange(10 * len(unfinished))
    smaller, column = np.divmod(source[unfinished], 10)
    card = column + 10 * drawn[smaller, column]
    sizes = SIZE[unfinished]
    spans = (slice(*np.searchsorted(sizes, [size, size + 1])) for size in range(2, sizes[-1] + 1))
    return [_Draw(rows, smaller[rows], card[rows]) for rows in spans]


@cache
def dealer_showing(up: int, hits_soft_17: bool) -> Dealer:
    return Dealer(up, hits_soft_17)
