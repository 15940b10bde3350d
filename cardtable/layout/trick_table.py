"""Four hands round a trick. Places count clockwise from the user's own, at the bottom."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtable.layout.fan import TIGHTEST_STEP
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.phone import (
    FINGER,
    first_row,
    is_phone,
    is_sideways,
    is_upright,
    row_pitch,
    table_unit,
)

BOTTOM, LEFT, TOP, RIGHT = PLACES = range(4)
SIDES = LEFT, RIGHT
_DIRECTIONS = ((0, 1), (-1, 0), (0, -1), (1, 0))
_FULL_HAND = 13
_ROW_PITCH = 0.56  # of a card's height: its index, and a mark below that
_ROW_GAP = 2  # pixels
_SUIT_GAP = 0.3  # of a step
_SUIT_GAPS = 3 * _SUIT_GAP
_FINGER_LINE = FINGER * (_FULL_HAND - 1 + _SUIT_GAPS) + 1  # from the first card to the last
_MAT = Size(3.3, 2.98)  # in widths of a card of the trick
_PHONE_CORNER = 145  # pixels for the plates on each side of an open hand at the top
_PHONE_NOTE = 66  # pixels for three lines, and a raised card below them


@dataclass(frozen=True)
class Spread:
    card: int  # the width of one card
    step: float  # the width of it that shows
    centres: Sequence[Point]
    is_wrapped: bool = False  # so that little shows below the indices of its first row
    cut_off: float = 0  # how much of each card's foot would reach into the next row


@dataclass(frozen=True)
class TrickTable:
    size: Size
    open_places: Collection[int] = ()  # a phone makes room for the hands that are face up

    @cached_property
    def unit(self) -> float:
        return table_unit(self.size)

    @property
    def plate_height(self) -> int:
        return round(clamp(self.unit * 0.047, 21, 80))

    @property
    def margin(self) -> float:
        return self.unit * 0.022

    @cached_property
    def middle(self) -> Point:
        top, bottom = self._between_hands
        if not is_upright(self.size):
            return Point(self.size.width / 2, (top + bottom) / 2)
        reach = self.mat.height / 2
        y = clamp((top + bottom) / 2, top + reach, bottom - _PHONE_NOTE - reach)
        if self.has_both_sides_open:
            y = (top + bottom) / 2 - self.plate_height * 0.3
        shift = self._side_width(LEFT) - self._side_width(RIGHT)
        return Point((self.size.width + shift) / 2, y)

    @property
    def middle_width(self) -> float:
        """The room between the hands at the sides."""
        return sum(self._side_reach - self._side_width(side) for side in SIDES)

    @property
    def has_both_sides_open(self) -> bool:
        return all(side in self.open_places for side in SIDES)

    @cached_property
    def trick_card(self) -> int:
        top, bottom = self._between_hands
        fitting = min(self.middle_width / _MAT.width, (bottom - top) / _MAT.height)
        return int(min(self.unit * 0.158, fitting))

    @property
    def mat(self) -> Size:
        return Size(self.trick_card * _MAT.width, self.trick_card * _MAT.height)

    def card(self, place: int) -> int:
        if is_upright(self.size):
            share = {BOTTOM: 0.185, TOP: 0.13}.get(place, 0.115)
            if place in SIDES and place not in self.open_places:
                share = 0.1
        elif is_sideways(self.size):
            share = {BOTTOM: 0.195, TOP: 0.14}.get(place, 0.12)
        else:
            share = {BOTTOM: 0.18, TOP: 0.146}.get(place, 0.124)
        return int(self.unit * share)

    def hand_centre(self, place: int) -> Point:
        """Return the middle of a hand at a side, or of the last row of any other."""
        if place in SIDES:
            return self._side_centre(place)
        half = self.card(place) * CARD_ASPECT / 2
        if place == BOTTOM:
            y = self.size.height - self.margin - self.plate_height * 0.2 - half
            return Point(self.size.width / 2, y)
        y = self.margin + self._second_row(TOP) + half
        if is_upright(self.size):  # the plates in the corners leave little room between them
            y += self.plate_height * (2.45 if TOP in self.open_places else 0.8)
        return Point(self.size.width / 2, y)

    def plate_centre(self, place: int, suits: int, plate: Size) -> Point:
        """Return where a name lies: over the foot of a hand that shows this many suits."""
        rows = max(1, suits) if place in SIDES else 1
        height = self.card(place) * CARD_ASPECT * (1 + (rows - 1) * _ROW_PITCH)
        x, y = self.hand_centre(place).moved(dy=height / 2 - self.plate_height * 0.25)
        extra = plate.height - self.plate_height  # of a second line
        if place not in SIDES:
            return Point(x, y - extra / 2)
        if self._is_tucked_in(place):
            y = self.middle.y - self.trick_card * CARD_ASPECT / 2 - plate.height / 2 - 2
        elif suits and not is_phone(self.size):  # just under the last row, which is cut off
            y += plate.height * 0.85 - self.card(place) * CARD_ASPECT * (1 - _ROW_PITCH)
        else:
            y += extra * 0.2
        edge = self.margin * 0.6
        from_edge = min(x, self.size.width - x)
        from_edge = clamp(
            from_edge, edge + plate.width / 2, edge + self.plate_room(place) - plate.width / 2
        )
        return Point(from_edge if place == LEFT else self.size.width - from_edge, y)

    def plate_room(self, place: int) -> int:
        """Return the widest that a name's plate may be, and stay off the trick."""
        if place not in SIDES:
            return int(min(self.size.width * 0.56, self.plate_height * 13))
        to_middle = self.middle.x if place == LEFT else self.size.width - self.middle.x
        taken = self.trick_card / 2 if self._is_tucked_in(place) else self.mat.width / 2
        return int(min(to_middle - taken - self.margin * 1.2, self.plate_height * 11))

    @property
    def above_own_hand(self) -> Point:
        """Clear of a card that is chosen."""
        y = self._between_hands[1] - self.card(BOTTOM) * 0.19
        return Point(self.size.width / 2, y)

    @property
    def over_own_play(self) -> Point:
        """As `above_own_hand`, but down to the edge of the trick's lowest card if there is room."""
        x, y = self.above_own_hand
        edge = self.trick_centre(BOTTOM).y + self.trick_card * CARD_ASPECT / 2 + 1
        return Point(x, max(y, min(edge, self._between_hands[1])))

    @property
    def below_open_sides(self) -> float:
        """The lower edge of the open hands at the sides, or 0 if there are none."""
        sides = [side for side in SIDES if side in self.open_places]
        return max(
            (self._side_centre(side).y + self._side_depth(side) for side in sides), default=0
        )

    @property
    def result(self) -> Point:
        return self.size.middle if is_phone(self.size) else self.middle

    def caption(self, width: float) -> Point:
        """Return the centre of a plate on the mat's edge, where it covers no card's corner."""
        card = self.trick_card
        if is_upright(self.size):
            return self.middle.moved(dy=self.mat.height / 2 - self.plate_height * 0.2)
        return self.middle.moved(-card * 0.58 - width / 2, -card * 0.78 - self.plate_height / 2)

    def trick_centre(self, place: int) -> Point:
        across, down = _DIRECTIONS[place]
        return self.middle.moved(across * self.trick_card * 1.08, down * self.trick_card * 0.73)

    def corner(self, side: int, line: int, width: float) -> Point:
        """Return the centre of a plate in the top corner at the `LEFT` or the `RIGHT`."""
        reach = self.size.width / 2 - self.margin * 1.3 - width / 2
        down = self.margin * 1.3 + self.plate_height * (0.5 + 1.16 * line)
        return Point(self.size.width / 2 + _DIRECTIONS[side][0] * reach, down)

    @property
    def corner_room(self) -> int:
        if TOP not in self.open_places:
            between = self.card(TOP) + self._closed_step(TOP) * _FULL_HAND
        else:
            between = 0 if is_upright(self.size) else self._line_width(TOP)
        return int((self.size.width - between) / 2 - self.margin * 1.5)

    def is_in_the_middle(self, centre: Point, place: int) -> bool:
        """Whether a card dragged from this place has been carried far enough to be played."""
        if place in SIDES:
            return abs(centre.x - self.middle.x) < self.middle_width / 2 + self.card(place) * 0.2
        # A drop does not know which hands are open, and must leave all of its own hand's rows.
        table = TrickTable(self.size, PLACES)
        start = table.hand_centre(place).y
        inward = centre.y - start if place == TOP else start - table._second_row(place) - centre.y
        return inward > self.card(place) * 0.8 and 0 < centre.y < self.size.height

    def closed(self, place: int, count: int) -> Spread:
        """Return a hand of backs, held close."""
        step = self._closed_step(place)
        first = self.hand_centre(place).moved(-step * (count - 1) / 2)
        return Spread(self.card(place), step, [first.moved(step * n) for n in range(count)])

    def opened(self, place: int, suits: Sequence[int]) -> Spread:
        """Return a hand with suits of these lengths: in a line, or at the sides in a row each."""
        return self._by_suits(place, suits) if place in SIDES else self._in_lines(place, suits)

    def _by_suits(self, place: int, suits: Sequence[int]) -> Spread:
        steps, width = max(1, max(suits, default=0) - 1), self._side_width(place)
        card = int(min(self.card(place), width / (1 + steps * TIGHTEST_STEP)))
        step = min(card * 0.5, (width - card) / steps)
        pitch = self.card(place) * CARD_ASPECT * _ROW_PITCH
        first = self.hand_centre(place).moved(-step * steps / 2, -pitch * (len(suits) - 1) / 2)
        offsets = [(step * n, pitch * row) for row, s in enumerate(suits) for n in range(s)]
        centres = [first.moved(*offset) for offset in offsets]
        return Spread(card, step, centres, cut_off=max(0, card * CARD_ASPECT - pitch + _ROW_GAP))

    def _in_lines(self, place: int, suits: Sequence[int]) -> Spread:
        """Return a hand in one line, or in two if a finger needs them."""
        card, pitch = self.card(place), self._second_row(place)
        room = self._line_width(place) - card
        suit_numbers = [suit for suit, length in enumerate(suits) for _ in range(length)]
        along = [number + suit * _SUIT_GAP for number, suit in enumerate(suit_numbers)]
        cut = first_row(suits, 1 + int(room / FINGER - _SUIT_GAPS)) if pitch else len(along)
        lines = [line for line in (along[:cut], along[cut:]) if line]
        longest = max((line[-1] - line[0] for line in lines), default=0)
        step = min(max(card * 0.62, FINGER), room / max(1, longest))
        centres = []
        for number, line in enumerate(lines, 1):
            middle = self.hand_centre(place).moved(dy=pitch * (number - len(lines)))
            centres += [middle.moved(step * (at - (line[0] + line[-1]) / 2)) for at in line]
        return Spread(card, step, centres, is_wrapped=len(lines) > 1)

    def _closed_step(self, place: int) -> float:
        card = self.card(place)
        if place in SIDES:
            return min(card * 0.2, (self._side_width(place) - card) / _FULL_HAND)
        return card * (0.03 if place == TOP and is_upright(self.size) else 0.2)

    def _second_row(self, place: int) -> float:
        """Return the height kept for a second row of the hand at the top or the bottom, if any."""
        if not is_phone(self.size) or (place == TOP and TOP not in self.open_places):
            return 0
        if self._line_width(place) - self.card(place) >= _FINGER_LINE - 1:
            return 0
        return row_pitch(self.card(place), can_be_raised=place == BOTTOM)

    def _line_width(self, place: int) -> float:
        width, card = self.size.width, self.card(place)
        if is_upright(self.size):
            return width - 2 * self.margin
        if place == BOTTOM:
            room = width * 0.92
        else:
            room = max(width * (0.47 if is_phone(self.size) else 0.55), width - 2 * _PHONE_CORNER)
        return min(room, max(card * 7.4, card + _FINGER_LINE))

    @cached_property
    def _between_hands(self) -> tuple[float, float]:
        """The lower edge of the hand at the top, and the upper edge of the one at the bottom."""
        top = self.hand_centre(TOP).y + self.card(TOP) * CARD_ASPECT / 2
        bottom = self.hand_centre(BOTTOM).y - self.card(BOTTOM) * CARD_ASPECT / 2
        return top + self.plate_height * 0.3, bottom - self._second_row(BOTTOM) - 2

    def _is_tucked_in(self, side: int) -> bool:
        """Whether a hand is squared up beside the mat, with its plate above the trick's card."""
        return is_upright(self.size) and side not in self.open_places

    def _side_centre(self, side: int) -> Point:
        offset = _DIRECTIONS[side][0] * (self._side_reach - self._side_width(side) / 2)
        if self._is_tucked_in(side):
            rise = (self.trick_card - self.card(side)) * CARD_ASPECT / 2 + self.plate_height * 0.5
        elif side in self.open_places:  # four rows and a plate must end above the viewer's hand
            foot = self.middle.y + self._side_depth(side)
            rise = max(self.plate_height * 0.1, foot - self._between_hands[1])
        else:  # above a note
            rise = self.plate_height * (1.1 if is_sideways(self.size) else 0.6)
        return Point(self.size.width / 2 + offset, self.middle.y - rise)

    def _side_depth(self, side: int) -> float:
        """Return how far an open hand of four suits, with its plate, reaches below its centre."""
        plate = self.plate_height * (0.95 if is_upright(self.size) else 0.25)
        return self.card(side) * CARD_ASPECT * (1 + 3 * _ROW_PITCH) / 2 + plate

    def _side_width(self, side: int) -> float:
        if self._is_tucked_in(side):
            return self.card(side) * 1.5
        if is_upright(self.size):
            return self.size.width * (0.275 if self.has_both_sides_open else 0.33)
        return min(self.size.width * 0.275, self.unit * 0.44)

    @property
    def _side_reach(self) -> float:
        """From the middle of the felt to the outer edge of a hand at a side."""
        if is_upright(self.size):
            return self.size.width / 2 - self.margin * 0.8
        farthest = self.unit * 0.62 + self._side_width(LEFT) / 2
        return min(self.size.width / 2 - self.margin * 1.3, farthest)
