"""A long hand held in columns, which stand on one line and show the top of each card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from cardtable.layout.geometry import CARD_ASPECT, Point, Size

# In widths of a card. Its index fills 0.58 across and 0.44 down.
TIGHTEST_STEP, _LOOSEST_STEP = 0.6, 1.04
TIGHTEST_PITCH, _LOOSEST_PITCH = 0.44, 0.52
_GAP = 0.16  # added between two piles that share a column


@dataclass(frozen=True)
class Columns:
    """A pile that is too tall takes two columns, and short neighbours share one if they must."""

    piles: Sequence[int]  # how many cards each has
    card: float  # the width of one
    room: Size
    least: float = 0  # pixels of each card that must show, each way

    def centres(self, foot: Point) -> list[Point]:
        """Return the centre of each card, pile after pile from the top, over the foot's middle."""
        columns, height = self._columns, self.card * CARD_ASPECT
        centres = []
        for place, column in enumerate(columns):
            x = foot.x + (place - (len(columns) - 1) / 2) * self.step
            y = foot.y - self._height(column, self._pitch) + height / 2
            for count in column:
                centres += [Point(x, y + level * self._pitch) for level in range(count)]
                y += count * self._pitch + self.card * _GAP
        return centres

    @property
    def step(self) -> float:
        """From one column to the next."""
        return min(self.card * _LOOSEST_STEP, self._spare / max(1, len(self._columns) - 1))

    @property
    def height(self) -> float:
        return max((self._height(column, self._pitch) for column in self._columns), default=0)

    @cached_property
    def _columns(self) -> list[list[int]]:
        """The piles in each column, from the top."""
        pitch = self._tightest_pitch
        tallest = max(1, 1 + int((self.room.height - self.card * CARD_ASPECT) / pitch))
        columns = []
        for count in self.piles:
            parts = ceil(count / tallest)
            columns += [[len(range(part, count, parts))] for part in range(parts)]
        most = 1 + int(self._spare / max(self.least, self.card * TIGHTEST_STEP))
        while len(columns) > max(1, most):
            pairs = range(len(columns) - 1)
            at = min(
                reversed(pairs), key=lambda n: self._height(columns[n] + columns[n + 1], pitch)
            )
            columns[at : at + 2] = [columns[at] + columns[at + 1]]
        return columns

    @cached_property
    def _pitch(self) -> float:
        """From one card of a pile to the next: as loose as the tallest column allows."""
        pitch = self.card * _LOOSEST_PITCH
        for column in self._columns:
            if covered := sum(column) - 1:
                pitch = min(pitch, (self.room.height - self._height(column, 0)) / covered)
        return max(pitch, self._tightest_pitch)

    @property
    def _tightest_pitch(self) -> float:
        return max(self.least, self.card * TIGHTEST_PITCH)

    @property
    def _spare(self) -> float:
        return self.room.width - self.card

    def _height(self, column: Sequence[int], pitch: float) -> float:
        return self.card * (CARD_ASPECT + (len(column) - 1) * _GAP) + (sum(column) - 1) * pitch
