"""Every hand that is not bust, whatever the order of its cards, and how one leads to another.

A hand is its number: a row in each table here. Hands are numbered by rising hard total, so a hit
always leads to a later one. Cards are counted in ten columns, aces first and ten-valued cards last.
"""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

POINTS: Ints = np.arange(1, 11)
# Five bits count each kind of card, and the hard total lies above them so that keys sort by it.
_KEY_OF_CARD: Ints = (POINTS << 50) + (1 << 5 * (POINTS - 1))


def _sorted_keys() -> Ints:
    keys = np.zeros(1, np.int64)
    for card in _KEY_OF_CARD:
        keys = np.add.outer(keys, card * np.arange(22)).ravel()
        keys = keys[keys >> 50 <= 21]
    return np.sort(keys)


_KEYS = _sorted_keys()

EMPTY = 0
BUST = len(_KEYS)  # one past the last hand
CARDS: Ints = _KEYS[:, None] >> 5 * (POINTS - 1) & 31
SIZE: Ints = CARDS.sum(axis=1)
HARD: Ints = _KEYS >> 50
SOFT: Flags = (CARDS[:, 0] > 0) & (HARD <= 11)
TOTAL: Ints = HARD + 10 * SOFT
# The hand that each card makes. A bust hand's key sorts after all others, which gives BUST.
AFTER: Ints = np.searchsorted(_KEYS, _KEY_OF_CARD[:, None] + _KEYS).T.copy()
# The hands of each hard total, from 0 to 21.
LEVELS = [slice(*ends) for ends in pairwise(np.searchsorted(HARD, np.arange(23)).tolist())]


def hand_of(cards: Iterable[int]) -> int:
    """Return the hand with these points, which must not be bust."""
    hand = EMPTY
    for card in cards:
        hand = int(AFTER[hand, card - 1])
    return hand


PAIRS = {card: hand_of([card, card]) for card in range(1, 11)}


def count_orders(starts: Ints, hits: Flags) -> Floats:
    """Count the orders of draws that reach each hand from `starts`, if only `hits` draw."""
    arrivals = np.bincount(starts, minlength=BUST).astype(np.float64)
    orders = arrivals.copy()
    while (drawing := np.flatnonzero((arrivals > 0) & hits)).size:
        shares = arrivals[drawing].repeat(10)
        arrivals = np.bincount(AFTER[drawing].ravel(), shares, BUST + 1)[:BUST].astype(np.float64)
        orders += arrivals
    return orders


def chance_in_order(shoe: Ints, drawn: Ints) -> Floats:
    """Return the chance that each row of `drawn` comes off the shoe in one given order."""
    most = int(drawn.max(initial=0))
    ways = _falling_factorials(shoe, most)[np.arange(10), drawn].prod(axis=1)
    sizes = drawn.sum(axis=1)
    out_of = _falling_factorials(shoe.sum(keepdims=True), int(sizes.max(initial=0)))[0, sizes]
    chances: Floats = ways / np.maximum(out_of, 1)
    return chances


def chance_dealt(shoe: Ints) -> Floats:
    """Return the chance of each hand being the first two cards."""
    hands = np.flatnonzero(SIZE == 2)
    orders = np.count_nonzero(CARDS[hands], axis=1)  # one for a pair, otherwise two
    chances = np.zeros(BUST)
    chances[hands] = orders * chance_in_order(shoe, CARDS[hands])
    return chances


def _falling_factorials(counts: Ints, most: int) -> Floats:
    """Return a table of the ways to draw k cards in turn from counts[i], at row i, column k."""
    steps = np.ones((len(counts), most + 1))
    steps[:, 1:] = np.maximum(counts[:, None] - np.arange(most), 0)
    return steps.cumprod(axis=1)
