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

    @classmethod
    def within(cls, count: int, card: float, room: float, loosest: float = 0) -> "Fan":
        """As few lines as `room` allows, of even length; `loosest` is the widest step, in cards."""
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
        return self.card * CARD_ASPECT * (1 + (self.lines - 1) * LINE_PITCH)

    def centres(self, middle: Point) -> list[Point]:
        """The centre of each card when the whole fan is centred on `middle`."""
        x, y = self._first(middle)
        pitch = self.card * CARD_ASPECT * LINE_PITCH
        places = (divmod(index, self.per_line) for index in range(self.count))
        return [Point(x + column * self.step, y + line * pitch) for line, column in places]

    def place_at(self, middle: Point, centre: Point) -> int | None:
        """The place nearest to a card held at `centre`; None if it is well clear of the fan."""
        reach = self.card * 0.6
        if abs(centre.x - middle.x) > self.width / 2 + reach:
            return None
        if abs(centre.y - middle.y) > self.height / 2 + reach:
            return None
        x, y = self._first(middle)
        line = clamp((centre.y - y) / (self.card * CARD_ASPECT * LINE_PITCH), 0, self.lines - 1)
        column = clamp((centre.x - x) / self.step, 0, self.per_line - 1) if self.step else 0
        return min(round(line) * self.per_line + round(column), self.count - 1)

    def _first(self, middle: Point) -> Point:
        return middle.moved(
            (self.card - self.width) / 2, (self.card * CARD_ASPECT - self.height) / 2
        )
