"""Points, sizes and the shape of a card."""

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
    """Never too small to lay out: a tiling desktop may ignore a window's least size."""
    return Size(max(width, 240), max(height, 160))
