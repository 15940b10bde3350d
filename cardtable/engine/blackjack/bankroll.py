"""Where a bankroll is likely to be after some play, for a player who stops when broke."""

from math import erfc, exp, sqrt

_LARGEST_POWER = 700  # of e that a float holds


def likely_bankroll(start: float, win: float, spread: float, share_above: float) -> float:
    """Return the bankroll that this share of players ends above.

    `win` and `spread` are the mean and standard deviation of the whole spell of play, which is
    taken as a Brownian motion that ends at 0.
    """
    if not spread:
        return start
    mirrored = exp(min(-2 * win * start / spread**2, _LARGEST_POWER))

    def share(level: float) -> float:
        free, ruined = (erfc((level - win - at) / spread / sqrt(2)) / 2 for at in (start, -start))
        return free - mirrored * ruined

    low, high = 0.0, start + abs(win) + 5 * spread
    for _ in range(16):
        middle = (low + high) / 2
        low, high = (middle, high) if share(middle) > share_above else (low, middle)
    return low
