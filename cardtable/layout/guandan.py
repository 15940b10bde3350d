"""The table at Guandan: your columns below, your partner across, and each seat's play before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtable.layout.columns import TIGHTEST_PITCH, TIGHTEST_STEP, Columns
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.phone import FINGER, is_phone, is_sideways, is_upright, table_unit

_SIDES = (0, 1, 0, -1)  # by place: the next to play sits on the right
_PARTNER = 2
_LONGEST_HAND = 27
_NARROWEST_COUNTER = 246  # pixels, for fifteen ranks and the wild cards


@dataclass(frozen=True)
class GuandanTable:
    """Where things lie. A place is a seat on the felt: 0 bottom, 1 right, 2 top and 3 left."""

    size: Size
    piles: Sequence[int] = ()  # how many cards each pile of the viewer's hand has
    is_all_open: bool = False  # then the other three hands lie along the top
    is_watched: bool = False  # by an onlooker, so the four seats have the whole felt
    is_review: bool = False  # so no result needs the middle

    @property
    def unit(self) -> float:
        return table_unit(self.size)

    @property
    def margin(self) -> float:
        return 4 if is_phone(self.size) else self.unit * 0.02

    @property
    def plate_height(self) -> int:
        return round(clamp(self.unit * 0.05, 21, 80))

    @property
    def has_portraits(self) -> bool:
        return not (self.is_all_open and is_phone(self.size))

    @property
    def bar_height(self) -> int:
        """Of the counter, and of the strip along the foot."""
        return round(max(34, self.unit * 0.068))

    @property
    def plate_room(self) -> int:
        if self.is_all_open:
            return int(self._side)
        return int(self.size.width * (0.245 if is_sideways(self.size) else 0.315))

    @property
    def counter(self) -> tuple[Point, Size]:
        """At the top right, or where that is too narrow, in the middle of the foot."""
        size = Size(max(_NARROWEST_COUNTER, self.unit * 0.58), self.bar_height)
        is_clear = size.width < (self.size.width - self.unit * 0.32) / 2 - 2 * self.margin
        if is_upright(self.size) or (is_clear and not is_phone(self.size)):
            return self._from_side(1, size.width, self.margin + size.height / 2), size
        return Point(self.size.width / 2 - size.width * 0.19, self._foot), size

    def level(self, plate: Size) -> Point:
        if self.is_all_open:
            return self.tray(plate.width)
        if is_sideways(self.size):  # where it is only a disc, beside the counter
            centre, counter = self.counter
            return centre.moved(-(counter.width + plate.width) / 2 - 4)
        return self._from_side(3, plate.width, max(5, self.margin / 2) + plate.height / 2)

    @property
    def level_room(self) -> int:
        if is_upright(self.size):
            return int(self.size.width - self.counter[1].width - 3 * self.margin)
        return self.plate_room

    def tray(self, width: float) -> Point:
        """Return the middle of the strip that shows the suits of straight flushes."""
        return self._from_side(1, width, self._foot)

    def plate(self, place: int, plate: Size) -> Point:
        if not (place or self.is_watched):
            return self._from_side(3, plate.width, self._foot)
        y = self._top(place) + plate.height / 2
        if place == _PARTNER and self._is_flat:
            return Point(self.size.width / 2 - plate.width / 2 - 2, y)
        centre, (counter, size) = self._from_side(place, plate.width, y), self.counter
        if place == _PARTNER and abs(counter.y - y) < size.height and not self.is_all_open:
            return Point(min(centre.x, counter.x - (size.width + plate.width) / 2 - 6), y)
        return centre

    @cached_property
    def columns(self) -> tuple[Columns, Point]:
        """Return the viewer's hand, and the middle of its foot."""
        width, foot = self.size.width - 2 * self.margin, self._foot - self.bar_height / 2 - 3
        room = Size(width, foot - self._play_top(0) - self._play_height - 3)
        if is_upright(self.size):
            card = min(width - 11 * FINGER, width / (1 + 11 * TIGHTEST_STEP))
        else:
            card = min(self.unit * 0.128, width / (1 + 13 * TIGHTEST_STEP))
            # Smaller cards keep a bomb in one column.
            tallest = clamp(max(self.piles, default=1), 1, 7)
            card = min(card, room.height / (CARD_ASPECT + (tallest - 1) * TIGHTEST_PITCH))
        card, least = (max(card, 44), FINGER) if is_phone(self.size) else (card, 0)
        return Columns(self.piles, int(card), room, least), Point(self.size.width / 2, foot)

    def hand(self, place: int, count: int) -> tuple[Fan, Point]:
        """Return a hand that lies open."""
        if not place:
            fan = Fan.within(count, int(self.unit * 0.12), self.size.width - 2 * self.margin, 0.42)
            return fan, Point(self.size.width / 2, self._foot - (self.bar_height + fan.height) / 2)
        room = self.size.width * 0.96 if is_upright(self.size) and place == _PARTNER else self._side
        fan = Fan.within(count, int(min(self.unit * 0.095, room / 4)), room, 0.36)
        if self.is_review and not is_phone(self.size):  # there is room for a third row
            across = clamp(count, 1, _LONGEST_HAND // 3)
            step = min(fan.card * 0.5, (room - fan.card) / max(1, across - 1))
            fan = Fan(count, fan.card, int(across), step, 0.45)
        top = self._top(place) + self.plate_height * (2 if self.has_portraits else 1) + 2
        return fan, self._from_side(place, fan.width, top + fan.height / 2)

    def play(self, place: int, count: int) -> tuple[Fan, Point]:
        """Return a seat's play, or with no cards the place of its pass."""
        card, room, count = self._play_card, self.play_room(place), max(1, count)
        fan = Fan(count, card, count, min(card * 0.46, (room - card) / max(1, count - 1)))
        y = self._play_top(place) + self._play_height / 2
        if not (place or self.is_all_open or self.is_watched):
            columns, foot = self.columns
            spare = foot.y - columns.height - self._play_foot(0) - 12
            y += clamp(spare, 0, self._play_height * 0.8)  # nearer to the hand
        if place == _PARTNER and self._is_flat:
            return fan, Point(self.size.width / 2 + room / 2 + 2, y)
        return fan, self._from_side(place, max(fan.width, min(room, self.unit * 0.34)), y)

    def play_room(self, place: int) -> float:
        if place != _PARTNER or self.is_all_open or self.is_watched:
            return self._side
        spare = self.size.width - 2 * self.plate_room - 3 * self.margin
        return spare / 2 - 2 if self._is_flat else spare

    @property
    def result(self) -> Point:
        fan, middle = self.hand(0, _LONGEST_HAND)
        return Point(middle.x, (self._play_top(1) + middle.y - fan.height / 2 - fan.card * 0.2) / 2)

    def _play_foot(self, place: int) -> float:
        return self._play_top(place) + self._play_height

    def _top(self, place: int) -> float:
        """The upper edge of a plate, unless it is the viewer's."""
        if self.is_watched and not place:
            return self._foot - self.bar_height / 2 - 2 * self.plate_height - 2
        if self.is_watched and place != _PARTNER:
            return (self.size.height - self._play_height) / 2 - 2.2 * self.plate_height
        top = max(5, self.margin / 2)  # a small portrait stands above its plate
        if is_upright(self.size) and not self.is_all_open:
            top += 2 * self.plate_height
        if place == _PARTNER or self._is_flat or (self.is_all_open and not is_upright(self.size)):
            return top
        below = self._play_foot(_PARTNER)
        return below + self._gap if self.is_all_open else below - 2 * self.plate_height

    def _play_top(self, place: int) -> float:
        if self.is_watched and not place:
            return self._top(0) - self._play_height - 2 * self._gap
        if not place:
            is_beside = not (is_upright(self.size) or self.is_all_open)
            return self._play_top(1) if is_beside else self._play_foot(1) + self._gap
        if self.is_all_open:
            fan, middle = self.hand(place, _LONGEST_HAND)
            return middle.y + fan.height / 2 + self._gap
        if self._is_flat:
            return self.margin + (0 if place == _PARTNER else self._play_height + self._gap)
        return self._top(place) + 2 * self.plate_height + self._gap

    @property
    def _is_flat(self) -> bool:
        """Whether the three plates and the partner's play share the top row."""
        return is_sideways(self.size) and not (self.is_all_open or self.is_watched)

    @property
    def _gap(self) -> float:
        needed = self.unit * (1.3 if is_upright(self.size) else 1)
        return max(3, self.unit * 0.008) + max(0, self.size.height - needed) * 0.1

    @property
    def _play_card(self) -> int:
        if self.is_watched and not is_phone(self.size):
            return int(self.unit * 0.135)
        return int(max(38, self.unit * (0.1 if self.is_all_open else 0.106)))

    @property
    def _play_height(self) -> float:
        return self._play_card * CARD_ASPECT

    @property
    def _side(self) -> float:
        """The width for a seat's cards."""
        return (self.size.width - 2 * self.margin) / (2 if is_upright(self.size) else 3) - 6

    @property
    def _foot(self) -> float:
        """The middle of the strip along the bottom."""
        return self.size.height - self.margin / 2 - self.bar_height / 2

    def _from_side(self, place: int, width: float, y: float) -> Point:
        reach = self.size.width / 2 - self.margin - width / 2
        return Point(self.size.width / 2 + _SIDES[place] * reach, y)
