"""Points, sizes, the shape of a card, and the scales of a plot."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

CARD_ASPECT = 7 / 5  # height over width


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, dx: float = 0, dy: float = 0) -> "Point":
        return Point(self.x + dx, self.y + dy)


class Size(NamedTuple):
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return Point(self.width / 2, self.height / 2)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def table_in(width: int, height: int) -> Size:
    """Return a size large enough to lay out: a tiling desktop may ignore a window's least."""
    return Size(max(width, 240), max(height, 160))


def round_numbers(low: float, high: float, most: int = 5) -> range:
    """Return evenly spaced whole numbers that span the range in about `most` steps."""
    unit = 10 ** max(0, floor(log10((high - low) / most)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * most >= high - low)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def thinned(values: Sequence[float], most: int) -> list[tuple[int, float]]:
    """Return about `most` of the values at most, each with its place, and always the last."""
    places = [*range(0, len(values) - 1, max(1, len(values) // most)), len(values) - 1]
    return [(place, values[place]) for place in places]
