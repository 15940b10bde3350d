"""Four hands round a trick. Places count clockwise from the user's own, at the bottom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtable.layout.fan import TIGHTEST_STEP
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp

BOTTOM, LEFT, TOP, RIGHT = PLACES = range(4)
_DIRECTIONS = ((0, 1), (-1, 0), (0, -1), (1, 0))
_FULL_HAND = 13
_ROW_PITCH = 0.56  # of a card's height: its index, and a mark below that
_SUIT_GAP = 0.3  # of a step


@dataclass(frozen=True)
class Spread:
    card: int  # the width of one card
    step: float  # the width of it that shows
    centres: Sequence[Point]


@dataclass(frozen=True)
class TrickTable:
    size: Size

    @cached_property
    def unit(self) -> float:
        """The height that the table would have if it were not too narrow for it."""
        return min(self.size.height, self.size.width * 0.78)

    @property
    def plate_height(self) -> int:
        return round(clamp(self.unit * 0.047, 21, 80))

    @property
    def margin(self) -> float:
        return self.unit * 0.022

    @property
    def middle(self) -> Point:
        above, below = (self.card(place) * CARD_ASPECT for place in (TOP, BOTTOM))
        return self.size.middle.moved(dy=(above - below) / 2)

    @property
    def middle_width(self) -> float:
        """The room between the hands at the sides."""
        return 2 * (self._side_offset - self._side_width / 2)

    @property
    def trick_card(self) -> int:
        return int(min(self.unit * 0.158, self.middle_width / 3.3))

    def card(self, place: int) -> int:
        return int(self.unit * {BOTTOM: 0.18, TOP: 0.146}.get(place, 0.124))

    def hand_centre(self, place: int) -> Point:
        across, down = _DIRECTIONS[place]
        if across:
            return self.middle.moved(across * self._side_offset, -self.plate_height * 0.1)
        reach = self.size.height / 2 - self.margin - self.card(place) * CARD_ASPECT / 2
        lift = self.plate_height * 0.2 if down > 0 else 0
        return self.size.middle.moved(dy=down * reach - lift)

    def plate_centre(self, place: int, suits: int) -> Point:
        """Return where a name lies: over the foot of a hand that shows this many suits."""
        rows = max(1, suits) if place in (LEFT, RIGHT) else 1
        height = self.card(place) * CARD_ASPECT * (1 + (rows - 1) * _ROW_PITCH)
        return self.hand_centre(place).moved(dy=height / 2 - self.plate_height * 0.25)

    def seat_centre(self, place: int, suits: int, width: float) -> Point:
        """Return where an opponent's plate of two lines lies: on the felt, and off the trick."""
        centre, edge = self.plate_centre(place, suits), self.margin * 0.6 + width / 2
        if place in (LEFT, RIGHT):
            x = clamp(centre.x, edge, self.size.width - edge)
            return Point(x, centre.y + self.plate_height * 0.2)
        return centre.moved(dy=-self.plate_height * 0.5)

    @property
    def above_own_hand(self) -> Point:
        """Clear of a card that is chosen."""
        return self.hand_centre(BOTTOM).moved(dy=-self.card(BOTTOM) * (CARD_ASPECT / 2 + 0.19))

    def caption(self, width: float) -> Point:
        """Return the centre of a plate in the corner of the mat, where it covers no card."""
        card = self.trick_card
        return self.middle.moved(-card * 0.58 - width / 2, -card * 0.78 - self.plate_height / 2)

    def plate_room(self, place: int) -> int:
        return int(self._side_width if place in (LEFT, RIGHT) else self.size.width * 0.5)

    def trick_centre(self, place: int) -> Point:
        across, down = _DIRECTIONS[place]
        return self.middle.moved(across * self.trick_card * 1.08, down * self.trick_card * 0.73)

    def corner(self, side: int, line: int, width: float) -> Point:
        """Return the centre of a plate in the top corner at the `LEFT` or the `RIGHT`."""
        reach = self.size.width / 2 - self.margin * 1.3 - width / 2
        down = self.margin * 1.3 + self.plate_height * (0.5 + 1.16 * line)
        return Point(self.size.width / 2 + _DIRECTIONS[side][0] * reach, down)

    def corner_room(self, is_top_open: bool) -> int:
        top = self._line_width(TOP) if is_top_open else self.card(TOP) * 3.5
        return int((self.size.width - top) / 2 - self.margin * 2)

    def is_in_the_middle(self, centre: Point, place: int) -> bool:
        """Whether a card dragged from this place has been carried far enough to be played."""
        across, down = _DIRECTIONS[place]
        if across:
            return abs(centre.x - self.middle.x) < self.middle_width / 2 + self.card(place) * 0.2
        inward = (self.hand_centre(place).y - centre.y) * down
        return inward > self.card(place) * 0.8 and 0 < centre.y < self.size.height

    def closed(self, place: int, count: int) -> Spread:
        """Return a hand of backs, held close."""
        card = self.card(place)
        step = min(card * 0.2, (self.plate_room(place) - card) / _FULL_HAND)
        first = self.hand_centre(place).moved(-step * (count - 1) / 2)
        return Spread(card, step, [first.moved(step * number) for number in range(count)])

    def opened(self, place: int, suits: Sequence[int]) -> Spread:
        """Return a hand with suits of these lengths: in a line, or at the sides in a row each."""
        card, centre = self.card(place), self.hand_centre(place)
        if place in (LEFT, RIGHT):
            steps = max(1, max(suits, default=0) - 1)
            card = int(min(card, self._side_width / (1 + steps * TIGHTEST_STEP)))
            step = min(card * 0.5, (self._side_width - card) / steps)
            pitch = self.card(place) * CARD_ASPECT * _ROW_PITCH
            first = centre.moved(-step * steps / 2, -pitch * (len(suits) - 1) / 2)
            offsets = [(step * n, pitch * row) for row, s in enumerate(suits) for n in range(s)]
        else:
            rows = [row for row, length in enumerate(suits) for _ in range(length)]
            along = [number + row * _SUIT_GAP for number, row in enumerate(rows)] or [0]
            step = min(card * 0.62, (self._line_width(place) - card) / max(1, along[-1]))
            first = centre.moved(-step * along[-1] / 2)
            offsets = [(step * each, 0) for each in along[: len(rows)]]
        return Spread(card, step, [first.moved(*offset) for offset in offsets])

    def _line_width(self, place: int) -> float:
        share = 0.92 if place == BOTTOM else 0.55
        return min(self.size.width * share, self.card(place) * 7.4)

    @property
    def _side_width(self) -> float:
        return min(self.size.width * 0.275, self.unit * 0.44)

    @property
    def _side_offset(self) -> float:
        return min(self.size.width / 2 - self.margin * 1.3 - self._side_width / 2, self.unit * 0.62)
