"""The table at Dou Dizhu: your hand below, the others above, and each seat's play before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.phone import FINGER, first_row, is_phone, is_upright, row_pitch, table_unit

_LONGEST_HAND = 20
_SIDES = (0, 1, -1)  # by seat: the next to play sits on the right
_NARROWEST_COUNTER = 236  # pixels, for fifteen ranks


@dataclass(frozen=True)
class DoudizhuTable:
    size: Size
    own_ranks: Sequence[int] = ()  # how many of each the viewer holds, in order
    has_open_hand: bool = False  # the landlord's, across the table
    is_all_open: bool = False  # so no card is played, and the counter and the kitty are gone

    @property
    def unit(self) -> float:
        return table_unit(self.size)

    @property
    def margin(self) -> float:
        return self.unit * (0.018 if is_phone(self.size) else 0.03)

    @property
    def plate_height(self) -> int:
        return round(clamp(self.unit * 0.05, 21, 80))

    @property
    def counter(self) -> tuple[Point, Size]:
        height = max(34, self.unit * 0.075)
        if is_upright(self.size):  # it shares the top with the kitty
            fan, kitty = self.kitty()
            width = self.size.width - fan.width - 3 * self.margin
            return Point(self.margin + width / 2, kitty.y), Size(width, height)
        share = 0.4 if self.has_open_hand else 0.5
        width = max(_NARROWEST_COUNTER, min(self.size.width * share, self.unit * 0.66))
        return Point(self.size.width / 2, self.margin * 0.8 + height / 2), Size(width, height)

    @property
    def plate_room(self) -> int:
        if is_upright(self.size):
            return int(self._half)
        room = (self.size.width - self.kitty()[0].width) / 2 - self.margin * 1.3
        return int(min(room, self.plate_height * 12))

    def kitty(self) -> tuple[Fan, Point]:
        card = int(max(34, self.unit * 0.09))
        if is_upright(self.size):
            fan = Fan(3, card, 3, card * 0.6)
            return fan, self._from_side(1, fan.width, self.margin + fan.height / 2)
        centre, size = self.counter
        below = size.height / 2 + self.margin * 0.6 + card * CARD_ASPECT / 2
        return Fan(3, card, 3, card * 1.06), centre.moved(dy=below)

    def plate(self, seat: int, plate: Size, hand: Fan) -> Point:
        """Return where a plate lies: over the foot of a hand, clear of its corners."""
        if not seat:
            return self._from_side(2, plate.width, self._foot - plate.height / 2)
        last_line = hand.height - hand.card * CARD_ASPECT
        down = self._top + last_line + max(hand.card * 0.7, self.unit * 0.1 - last_line)
        if not is_upright(self.size):  # the plate may be wider than the room beside the counter
            centre, counter = self.counter
            down = max(down, centre.y + counter.height / 2)
        return self._from_side(seat, plate.width, down + plate.height / 2)

    def beside(self, seat: int, hand: Fan, width: float) -> Point | None:
        """Return the centre of a plate next to an opponent's few cards, if there is room."""
        if hand.width + self.margin / 2 + width > self._hand_room:
            return None
        centre = self._from_side(seat, width, self._top + self.plate_height * 0.8)
        return centre.moved(-_SIDES[seat] * (hand.width + self.margin / 2))

    def over(self, seat: int, width: float) -> Point:
        """Return the centre of a plate that lies on an opponent's cards, above their name."""
        return self._from_side(seat, width, self._top + self.plate_height * 0.7)

    def stake(self, width: float) -> Point:
        return self._from_side(1, width, self._foot - self.plate_height / 2)

    def stake_room(self, own_plate: float) -> float:
        return min(self.size.width * 0.54, self.size.width - own_plate - 2.5 * self.margin)

    @property
    def above_own_hand(self) -> Point:
        """Clear of a card that is chosen."""
        return Point(self.size.width / 2, self._own_top - self._own_card * 0.2)

    @property
    def result(self) -> Point:
        if not is_phone(self.size):
            return self.size.middle.moved(dy=-self.unit * 0.02)
        top = self._below_plates if is_upright(self.size) else self.hand(1, 1, True)[0].height
        return Point(self.size.width / 2, (top + self._own_top) / 2)

    def hand(self, seat: int, count: int, is_open: bool) -> tuple[Fan, Point]:
        if not seat:
            fan = self._own_fan(count, is_open)
            up = self.margin + self.plate_height * 0.55 + fan.height / 2
            return fan, Point(self.size.width / 2, self.size.height - up)
        card, room = int(self.unit * 0.122), self._hand_room
        if not is_upright(self.size):
            card = int(min(card, self.size.width * 0.47 / _tightest_width(_LONGEST_HAND)))
        if is_open and (is_upright(self.size) or not self.is_all_open):
            card = int(min(card, room / _tightest_width(_LONGEST_HAND // 2)))
            fan = Fan.within(count, card, room, 0.3)
        else:
            fan = _in_a_line(count, card, room, 0.3 if is_open else 0.12)
        return fan, self._from_side(seat, fan.width, self._top + fan.height / 2)

    def play(self, seat: int, count: int) -> tuple[Fan, Point]:
        """Return a seat's play, or with no cards the place of its bid or its pass."""
        card = int(self.unit * (0.125 if is_upright(self.size) else 0.13))
        others_y, own_y = self._play_levels(card * CARD_ASPECT)
        if not seat:
            fan = _in_a_line(count, card, self.size.width * 0.9, 0.4)
            return fan, Point(self.size.width / 2, own_y)
        fan = Fan.within(max(1, count), card, self._half, 0.4)
        if is_phone(self.size):  # a second row has room only below
            others_y += (fan.height - card * CARD_ASPECT) / 2
        return fan, self._from_side(seat, self._half, others_y)

    def _play_levels(self, height: float) -> tuple[float, float]:
        """Return how far down the opponents' plays lie, and the viewer's."""
        if not is_phone(self.size):
            spare = (self.size.height - self.unit) / 2
            return spare * 0.7 + self.unit * 0.375, spare * 1.4 + self.unit * 0.575
        top, bottom = self._below_plates, self.above_own_hand.y
        spare = max(0, bottom - top - 2.6 * height)
        return top + spare * 0.25 + height / 2, bottom - spare * 0.3 - height / 2

    def _own_fan(self, count: int, is_open: bool) -> Fan:
        """Return the hand at the bottom, in two rows if a finger needs them."""
        card, room = self._own_card, self.size.width - 2 * self.margin
        if not is_open:
            return _in_a_line(count, card, room, 0.2)
        if not is_phone(self.size) or (self.is_all_open and not is_upright(self.size)):
            return _in_a_line(count, card, room, 0.45)
        most = 1 + int((room - card) / FINGER)
        ranks = self.own_ranks if sum(self.own_ranks) == count else [count]
        # A fan's last row cannot be its longest.
        across = max(1, first_row(ranks, most, is_first_longer=True))
        step = min(card * 0.6, (room - card) / max(1, across - 1))
        pitch = row_pitch(card, can_be_raised=True) / (card * CARD_ASPECT)
        return Fan(count, card, across, step, pitch)

    @property
    def _own_card(self) -> int:
        card = self.unit * 0.185
        if is_upright(self.size):  # the longest hand must go into two rows
            room = self.size.width - 2 * self.margin - FINGER * (_LONGEST_HAND // 2 - 1)
            card = min(card, max(room, self.unit * 0.13))
        return int(card)

    @cached_property
    def _own_top(self) -> float:
        """The upper edge of the viewer's hand. Upright, the table keeps room for both its rows."""
        count = _LONGEST_HAND if is_upright(self.size) else sum(self.own_ranks)
        fan, middle = self.hand(0, count, is_open=True)
        return middle.y - fan.height / 2

    @cached_property
    def _below_plates(self) -> float:
        """The lower edge of the opponents' plates, at the lowest that they may lie."""
        is_open = self.has_open_hand or is_upright(self.size)
        fan, _ = self.hand(1, _LONGEST_HAND, is_open)
        plate = Size(0, 2 * self.plate_height)
        return self.plate(1, plate, fan).y + plate.height / 2 + 2

    @property
    def _top(self) -> float:
        """The upper edge of the opponents' hands."""
        if is_upright(self.size):
            return self.kitty()[0].height + 2 * self.margin
        return self.margin

    @property
    def _hand_room(self) -> float:
        """The width for an opponent's hand."""
        if is_upright(self.size):
            return self._half
        if self.is_all_open:
            return self.size.width * 0.47
        return (self.size.width - self.counter[1].width) / 2 - self.margin * 1.5

    @property
    def _half(self) -> float:
        """The width of an opponent's side of the felt."""
        return self.size.width / 2 - self.margin * 1.4

    @property
    def _foot(self) -> float:
        """The lower edge of the plates along the bottom."""
        return self.size.height - self.margin * 0.5

    def _from_side(self, seat: int, width: float, y: float) -> Point:
        return Point(
            self.size.width / 2 + _SIDES[seat] * (self.size.width / 2 - self.margin - width / 2), y
        )


def _tightest_width(count: int) -> float:
    """Return the least width, in cards, of a row that shows every index."""
    return 1 + TIGHTEST_STEP * (count - 1)


def _in_a_line(count: int, card: int, room: float, loosest: float) -> Fan:
    return Fan(count, card, max(1, count), min(card * loosest, (room - card) / max(1, count - 1)))
