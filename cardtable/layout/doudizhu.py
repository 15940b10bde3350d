"""The table at Dou Dizhu: your hand below, the others above, and each seat's play before it."""

from dataclasses import dataclass

from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp

_LONGEST_HAND = 20
_SIDES = (0, 1, -1)  # by seat: the next to play sits on the right


@dataclass(frozen=True)
class DoudizhuTable:
    size: Size

    @property
    def unit(self) -> float:
        """The height that the table would have if it were not too narrow for it."""
        return min(self.size.height, self.size.width * 0.78)

    @property
    def margin(self) -> float:
        return self.unit * 0.03

    @property
    def plate_height(self) -> int:
        return round(clamp(self.unit * 0.05, 21, 80))

    @property
    def counter(self) -> tuple[Point, Size]:
        size = Size(min(self.size.width * 0.5, self.unit * 0.66), max(34, self.unit * 0.075))
        return Point(self.size.width / 2, self.margin * 0.8 + size.height / 2), size

    @property
    def plate_room(self) -> int:
        return int((self.size.width - self.kitty()[0].width) / 2 - self.margin * 1.3)

    def kitty(self) -> tuple[Fan, Point]:
        card, (centre, size) = int(self.unit * 0.09), self.counter
        below = size.height / 2 + self.margin * 0.6 + card * CARD_ASPECT / 2
        return Fan(3, card, 3, card * 1.06), centre.moved(dy=below)

    def plate(self, seat: int, width: float, hand: Fan) -> Point:
        """Return where a plate lies: over the foot of a hand, clear of its corners."""
        if not seat:
            return self._from_side(2, width, self._foot)
        last_line = hand.height - hand.card * CARD_ASPECT
        down = self.margin + last_line + max(hand.card * 0.62, self.unit * 0.1 - last_line)
        return self._from_side(seat, width, down + self.plate_height)

    def beside(self, seat: int, hand: Fan, width: float) -> Point:
        """Return the centre of a plate that stands next to an opponent's few cards."""
        centre = self._from_side(seat, width, self.margin + self.plate_height * 0.8)
        return centre.moved(-_SIDES[seat] * (hand.width + self.margin / 2))

    def stake(self, width: float) -> Point:
        return self._from_side(1, width, self._foot)

    @property
    def stake_room(self) -> float:
        return self.size.width * 0.54

    @property
    def above_own_hand(self) -> Point:
        """Clear of a card that is chosen."""
        fan, middle = self.hand(0, 1, is_open=True)
        return middle.moved(dy=-fan.card * (CARD_ASPECT / 2 + 0.2))

    @property
    def result(self) -> Point:
        return self.size.middle.moved(dy=-self.unit * 0.02)

    def hand(
        self, seat: int, count: int, is_open: bool, is_wide: bool = False
    ) -> tuple[Fan, Point]:
        """Return a seat's hand. An opponent's `is_wide` when the counter needs no room."""
        if not seat:
            card, room = int(self.unit * 0.185), self.size.width - 2 * self.margin
            up = self.margin + self.plate_height * 0.55 + card * CARD_ASPECT / 2
            middle = Point(self.size.width / 2, self.size.height - up)
            return _in_a_line(count, card, room, 0.45), middle
        wide = self.size.width * 0.47
        room = (
            wide if is_wide else (self.size.width - self.counter[1].width) / 2 - self.margin * 1.5
        )
        card = int(min(self.unit * 0.122, wide / (1 + TIGHTEST_STEP * (_LONGEST_HAND - 1))))
        if is_open and not is_wide:
            card = int(min(card, room / (1 + TIGHTEST_STEP * _LONGEST_HAND / 2)))
            fan = Fan.within(count, card, room, 0.3)
        else:
            fan = _in_a_line(count, card, room, 0.3 if is_open else 0.12)
        return fan, self._from_side(seat, fan.width, self.margin + fan.height / 2)

    def play(self, seat: int, count: int) -> tuple[Fan, Point]:
        """Return a seat's play, or with no cards the place of its bid or its pass."""
        card, top = int(self.unit * 0.13), (self.size.height - self.unit) / 2
        if not seat:
            fan = _in_a_line(count, card, self.size.width * 0.9, 0.4)
            return fan, Point(self.size.width / 2, top * 1.4 + self.unit * 0.575)
        fan = Fan.within(max(1, count), card, self.size.width * 0.46, 0.4)
        width = max(fan.width, self.size.width * 0.5)
        return fan, self._from_side(seat, width, top * 0.7 + self.unit * 0.375)

    @property
    def _foot(self) -> float:
        """The height of the plates along the bottom."""
        return self.size.height - self.margin * 0.5 - self.plate_height / 2

    def _from_side(self, seat: int, width: float, y: float) -> Point:
        return Point(
            self.size.width / 2 + _SIDES[seat] * (self.size.width / 2 - self.margin - width / 2), y
        )


def _in_a_line(count: int, card: int, room: float, loosest: float) -> Fan:
    return Fan(count, card, max(1, count), min(card * loosest, (room - card) / max(1, count - 1)))
