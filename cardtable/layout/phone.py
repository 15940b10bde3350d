"""Tells a phone's felt from a window's, and gives each card on it room for a finger."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from cardtable.layout.geometry import CARD_ASPECT, Size

FINGER = 28  # pixels each way
RAISED = 0.16  # of a card's width: how far a chosen card is drawn out
_SMALLEST_WINDOW = Size(532, 394)  # its felt, which Chinese type makes a little lower
_CORNER = 0.38  # of a card's height: its index, and a little air


def is_phone(felt: Size) -> bool:
    return felt.width < _SMALLEST_WINDOW.width or felt.height < _SMALLEST_WINDOW.height


def is_upright(felt: Size) -> bool:
    """Whether this is a phone that is taller than it is wide."""
    return is_phone(felt) and felt.height > felt.width


def is_sideways(felt: Size) -> bool:
    """Whether this is a phone that lies on its side."""
    return is_phone(felt) and not is_upright(felt)


def table_unit(felt: Size) -> float:
    """Return the length that cards and plates are measured in. A wide felt's is its height."""
    if is_upright(felt):
        return min(felt.height * 0.76, felt.width * 1.2)
    return min(felt.height, felt.width * 0.78)


def row_pitch(card: float, can_be_raised: bool) -> float:
    """Return how much of a row must show above the next, for the eye and for a finger."""
    pitch = max(FINGER, card * CARD_ASPECT * _CORNER)
    return pitch + card * RAISED if can_be_raised else pitch


def first_row(groups: Sequence[int], most: int, is_first_longer: bool = False) -> int:
    """Return how many cards go in the first of a hand's two rows, or all if one row holds them.

    The break is the most even one between groups, such as suits, or else falls in the middle.
    """
    count = sum(groups)
    if count <= most:
        return count
    least = count / 2 if is_first_longer else count - most
    breaks = [at for at in accumulate(groups) if least <= at <= most]
    return min(breaks, key=lambda at: abs(2 * at - count), default=ceil(count / 2))
