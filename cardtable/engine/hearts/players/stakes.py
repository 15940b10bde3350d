"""What the end of a hand is worth to each seat: in points, or in its chance of winning the game.

A loss is in quarters of a point: a point that a seat takes, and another could have, loses it 4.
"""

from math import isqrt

import numpy as np

from cardtable.engine.hearts.players.playouts import EACH_SEAT, EVEN_AIM, Numbers, Playouts
from cardtable.engine.hearts.rules import SEATS, Position
from cardtable.engine.networks import falling_odds

POINT = 4
# A seat that could stop a moon is tempted to hope that another will. This much more loss for
# another seat's moon makes it stop the moon itself.
MOON_SHAME = 6 * POINT

_CERTAIN = 2**16  # a chance of 1
_STILL_IN = _CERTAIN // 50  # what it is worth to a loser that the game goes on
_QUARTER_POINT = 6  # of chance, so that points still count when the game is as good as decided
_LOAD = 15  # points, the queen and a few hearts, by which a seat's aims are found


_STEPS = 16  # in which the odds fall by e
_ODDS = falling_odds(_CERTAIN, _STEPS)
# The points behind at which a seat's odds fall by e, by the points that the highest total has left.
# It is fitted to games made of the scores of the network's hands.
_SPREADS = np.array([isqrt(70 + 4 * left) for left in range(200)])


def win_chances(totals: Numbers, target: int) -> Numbers:
    """Return each seat's chance of winning from these totals, out of `_CERTAIN`."""
    behind, left = totals - totals.min(axis=0), target - totals.max(axis=0)
    odds = _ODDS.take(_STEPS * behind // _SPREADS.take(left, mode="clip"), mode="clip")
    odds = np.where(left > 0, odds, np.where(behind == 0, 1, 0))
    return np.asarray(_CERTAIN * odds // odds.sum(axis=0))


class Stakes:
    """What the seats play for: this hand's points, or the game if the totals are known."""

    def __init__(self, position: Position) -> None:
        self.rules = position.rules
        self.totals = None if position.totals is None else np.array(position.totals)[:, None]
        self.aims = np.full((SEATS, SEATS - 1), EVEN_AIM)
        if self.totals is not None:
            worth = self._worth(self.totals, _LOAD * np.eye(SEATS, dtype=np.int64))
            others = EACH_SEAT + np.arange(1, SEATS) & 3
            # What each seat gains if one of the others takes a load in place of itself.
            gains = np.maximum(worth[EACH_SEAT, others] - worth.diagonal()[:, None], 1)
            self._load_worth = gains.sum(axis=1, keepdims=True) // (SEATS - 1)
            self.aims = (4 * EVEN_AIM * gains // self._load_worth - 3 * EVEN_AIM).clip(-20, 28)

    def scores(self, playouts: Playouts) -> Numbers:
        return playouts.scores(self.rules.moon_subtracts)

    def losses(self, playouts: Playouts) -> Numbers:
        """Return what each seat has lost in hands that are over."""
        scores, moons = self.scores(playouts), playouts.moons
        if self.totals is None:
            losses = SEATS * scores - scores.sum(axis=0)
        else:
            losses = -self._worth(self.totals, scores) * _LOAD * POINT // self._load_worth
        losses[moons.any(axis=0) & ~moons] += MOON_SHAME
        return np.asarray(losses)

    def verdicts(self, playouts: Playouts) -> tuple[Numbers, Numbers]:
        """Return whether each seat has now won the game, and whether it has lost it."""
        if self.totals is None:
            return np.zeros_like(playouts.bold), np.zeros_like(playouts.bold)
        totals = self.totals + self.scores(playouts)
        is_over, is_lowest = totals.max(axis=0) >= self.rules.target, totals == totals.min(axis=0)
        return is_over & is_lowest, is_over & ~is_lowest

    def _worth(self, before: Numbers, scores: Numbers) -> Numbers:
        """Return each seat's prospects once these scores are added, in parts of `_CERTAIN`."""
        totals, target = before + scores, self.rules.target
        chances = win_chances(totals, target)
        hope = np.where(
            totals.max(axis=0) < target, _STILL_IN * (_CERTAIN - chances) // _CERTAIN, 0
        )
        return np.asarray(chances + hope - _QUARTER_POINT * (SEATS * scores - scores.sum(axis=0)))
