"""An estimate of the tricks that a declarer takes, from a small network fitted to solved deals.

Each suit of the four hands passes through one layer, and the sum of the suits through another.
"""

from collections.abc import Sequence

import numpy as np

from cardtable.engine.bridge.bidding.hands import HAS, LENGTH, Numbers, Reals
from cardtable.engine.bridge.bidding.limits import SUITS
from cardtable.engine.networks import WEIGHTS_FOLDER, stored_layers

WEIGHTS = WEIGHTS_FOLDER / "bridge-tricks.npz"
SPREAD = 0.7  # the standard error of an estimate, in tricks

_OF_A_HOLDING = np.column_stack(
    [
        LENGTH / 3,
        *(cards >= LENGTH for cards in range(3)),
        np.maximum(LENGTH - 4, 0) / 2,
        HAS[:, -6:],
    ]
)
_TOP_RUN = HAS[:, ::-1].cumprod(axis=1).sum(axis=1)


def features(deals: Numbers, strain: str) -> Reals:
    """Describe each suit of each deal. `deals` is by seat from declarer on, by suit and by deal."""
    lengths = LENGTH[deals]
    totals = []
    for side in (0, 1):
        longer, shorter = lengths[side::2].max(axis=0), lengths[side::2].min(axis=0)
        winners = np.minimum(_TOP_RUN[deals[side] | deals[side + 2]], longer)
        totals += [
            longer,
            shorter,
            winners,
            np.minimum(winners, lengths[1 - side :: 2].min(axis=0)),
        ]
    own = np.concatenate([*_OF_A_HOLDING[deals], np.stack(totals, axis=-1) / 3], axis=-1)
    as_trumps, trumps = np.zeros_like(own), np.zeros((*own.shape[:2], 6))
    if strain == "NT":
        return np.concatenate([own, as_trumps, own, trumps], axis=-1)
    suit = SUITS.index(strain)
    as_trumps[suit] = own[suit]
    trumps[..., :4] = lengths[:, suit].T / 3
    for place, (seat, partner) in enumerate(((0, 2), (2, 0))):
        ruffs = np.clip(lengths[partner] - lengths[seat], 0, lengths[seat, suit])
        trumps[..., 4 + place] = np.where(lengths[seat] < 3, ruffs, 0) / 2
    trumps[suit] = 0
    return np.concatenate([own, as_trumps, np.zeros_like(own), trumps], axis=-1)


def layers(described: Reals, weights: Sequence[Reals]) -> tuple[Reals, Reals, Reals]:
    """Return the units of each suit, those of each deal, and the tricks."""
    first, first_bias, second, second_bias, last, direct, bias = weights
    suits = np.maximum(described @ first + first_bias, 0)
    whole = np.maximum(suits.sum(axis=0) @ second + second_bias, 0)
    return suits, whole, whole @ last + suits.sum(axis=0) @ direct + bias


def estimate(deals: Numbers, declarer: int, strain: str) -> Reals:
    """Return declarer's tricks in each deal. `deals` is by seat, by suit and by deal."""
    return layers(features(np.roll(deals, -declarer, axis=0), strain), stored_layers(WEIGHTS))[-1]
