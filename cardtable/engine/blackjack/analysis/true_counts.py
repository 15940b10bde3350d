"""How often each floored true count comes up at a decision, and its mean before flooring."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.analysis.hands import Floats, Ints

DECK_SIZE = 52
TAGS: Ints = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
# The first and the last stand for all the counts beyond them too.
TRUE_COUNTS = range(-9, 12)

_TAG_VARIANCE = 40 / DECK_SIZE
_ON_TABLE = 3  # the up card and, as a rule, two of the player's


class CountShares(NamedTuple):
    """An entry for each of `TRUE_COUNTS`."""

    shares: Floats
    means: Floats


@lru_cache(maxsize=128)
def count_shares(decks: int, depth: int, on_table: int) -> CountShares:
    """Return the counts up to the cut card, given that the cards on the table count `on_table`.

    The count of the earlier rounds' cards is taken to be normal, with its exact mean.
    """
    others = DECK_SIZE * decks - _ON_TABLE
    seen = np.arange(DECK_SIZE * decks * depth // 100 - 1)[:, None]
    earlier = np.arange(-10 * decks - 5, 10 * decks + 6)
    variance = np.maximum(_TAG_VARIANCE * seen * (others - seen) / (others - 1), 1e-3)
    chances = np.exp(-((earlier + on_table * seen / others) ** 2) / (2 * variance))
    chances *= abs(earlier + on_table) <= others - seen
    chances /= chances.sum(axis=1, keepdims=True).clip(1e-300) * len(seen)

    exact = (earlier + on_table) * DECK_SIZE / (others - seen)
    floored = np.floor(exact).astype(np.int64).clip(TRUE_COUNTS[0], TRUE_COUNTS[-1])
    places = (floored - TRUE_COUNTS[0]).ravel()
    shares = np.bincount(places, chances.ravel(), len(TRUE_COUNTS)).astype(np.float64)
    sums = np.bincount(places, (chances * exact).ravel(), len(TRUE_COUNTS))
    return CountShares(shares, np.where(shares > 0, sums / shares.clip(1e-300), TRUE_COUNTS))
