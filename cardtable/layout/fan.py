"""A hand spread so that every card's corner shows, wrapped if it is long."""

from dataclasses import dataclass
from math import ceil

from cardtable.layout.geometry import CARD_ASPECT, Point, clamp

# The corner index fills the left 20% and the top 31% of a card.
TIGHTEST_STEP = 0.22
LINE_PITCH = 0.42


@dataclass(frozen=True, slots=True)
class Fan:
    count: int
    card: float  # the width of one card
    per_line: int
    step: float
    line_pitch: float = LINE_PITCH  # of a card's height

    @classmethod
    def within(cls, count: int, card: float, room: float, loosest: float = 0) -> "Fan":
        """Fan cards in the fewest even lines that fit. `loosest` is the widest step, in cards."""
        # A few cards show much of their faces; many are held close, with only the corners showing.
        loosest = loosest or clamp(2.6 / max(1, count), 0.26, 0.62)
        most = 1 + int(clamp((room - card) / (TIGHTEST_STEP * card), 0, count))
        # Whole packs break between suits, so that a new one reads as being in order.
        unit = 13 if count % 13 == 0 and most >= 13 else 1
        lines = ceil(count / (most - most % unit))
        per_line = unit * ceil(count / unit / lines) if count else 1
        step = min(loosest * card, (room - card) / (per_line - 1)) if per_line > 1 else 0
        return cls(count, card, per_line, step)

    @property
    def lines(self) -> int:
        return max(1, ceil(self.count / self.per_line))

    @property
    def width(self) -> float:
        return self.card + (self.per_line - 1) * self.step

    @property
    def height(self) -> float:
        return self.card * CARD_ASPECT * (1 + (self.lines - 1) * self.line_pitch)

    def centres(
        self, middle: Point, leftward: bool = False, places: range | None = None
    ) -> list[Point]:
        """Return the centre of each card, or of those at `places`, in a fan round `middle`.

        A `leftward` fan is the mirror image, and shows the right-hand corners.
        """
        x, y = self._first(middle)
        x, step = (2 * middle.x - x, -self.step) if leftward else (x, self.step)
        pitch, per_line = self._pitch, self.per_line
        return [
            Point(x + place % per_line * step, y + place // per_line * pitch)
            for place in (range(self.count) if places is None else places)
        ]

    def places_between(self, middle: Point, top: float, bottom: float) -> range:
        """Return the cards whose centres are level with this band."""
        y = self._first(middle).y
        first = ceil(clamp((top - y) / self._pitch, 0, self.lines))
        end = int(clamp((bottom - y) / self._pitch + 1, 0, self.lines))
        return range(first * self.per_line, min(end * self.per_line, self.count))

    def place_at(self, middle: Point, centre: Point, leftward: bool = False) -> int | None:
        """Return the place nearest to a card held at `centre`; None if well clear of the fan."""
        reach = self.card * 0.6
        if abs(centre.x - middle.x) > self.width / 2 + reach:
            return None
        if abs(centre.y - middle.y) > self.height / 2 + reach:
            return None
        x, y = self._first(middle)
        along = (2 * middle.x - centre.x if leftward else centre.x) - x
        line = clamp((centre.y - y) / self._pitch, 0, self.lines - 1)
        column = clamp(along / self.step, 0, self.per_line - 1) if self.step else 0
        return min(round(line) * self.per_line + round(column), self.count - 1)

    @property
    def _pitch(self) -> float:
        return self.card * CARD_ASPECT * self.line_pitch

    def _first(self, middle: Point) -> Point:
        return middle.moved(
            (self.card - self.width) / 2, (self.card * CARD_ASPECT - self.height) / 2
        )
