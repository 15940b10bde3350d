"""The scales of a plot."""

from collections.abc import Sequence
from math import ceil, floor, log10


def round_numbers(low: float, high: float, most: int = 5) -> range:
    """Evenly spaced whole numbers that span the range in about `most` steps."""
    unit = 10 ** max(0, floor(log10((high - low) / most)))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * most >= high - low)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def thinned(values: Sequence[float], most: int) -> list[tuple[int, float]]:
    """Each value with its place; of a long series, about `most` of them, and always the last."""
    places = [*range(0, len(values) - 1, max(1, len(values) // most)), len(values) - 1]
    return [(place, values[place]) for place in places]
