"""A free table from one player's seat, on a felt as small as a phone's.

From the top: the others' names and melds, the middle, the piles, and one's own melds and hand.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from cardtable.layout.fan import Fan
from cardtable.layout.free_table import Arrangement, Box, PlacedFan, Seat, side_by_side
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.phone import FINGER

LABEL = 18  # the height of the name over a pile, a play or a player's melds
_LOWEST_TAG = 44  # pixels, so that a finger can tap a name
_SMALLEST_HELD, _SMALLEST_LAID = 52, 46  # widths of cards
_NARROWEST_TAG, _NARROWEST_PILE = 96, 78
_ONE_BAND = 480  # the width from which the middle lies beside the piles
_GAP, _HEADROOM = 5, 0.16


@lru_cache(maxsize=32)
def arrange(
    counts: tuple[int, ...], melds: tuple[tuple[int, ...], ...], longest: int, felt: Size
) -> Arrangement:
    """Use the largest cards that fit. Seats go clockwise and end with the player's own."""
    held = round(clamp(min(felt.width / 4.6, felt.height / 4.6), _SMALLEST_HELD, 220))
    in_one_line = int(felt.width - 2 * _margin(felt) - (longest - 1) * FINGER)
    if in_one_line >= held * 0.8:  # which is worth smaller cards
        held = min(held, max(_SMALLEST_HELD, in_one_line))
    while held > _SMALLEST_HELD:
        arrangement = _Felt(counts, melds, longest, felt, held).arrangement()
        if arrangement.height <= felt.height:
            return arrangement
        held = round(held * 0.94)
    return _Felt(counts, melds, longest, felt, _SMALLEST_HELD).arrangement()


def _margin(felt: Size) -> float:
    return max(8, felt.width * 0.02)


def fan_for_a_finger(count: int, card: int, room: float, loosest: float) -> Fan:
    """Return a fan in the fewest even lines in which each card can be touched."""
    least = max(FINGER, card * 0.24)
    most = 1 + int(max(0, room - card) / least)
    per_line = ceil(count / ceil(count / most)) if count else 1
    widest = (room - card) / max(1, per_line - 1)
    return Fan(count, card, per_line, min(max(least, card * loosest), widest))


class _Felt:
    """The parts of the table, measured for one size of card."""

    def __init__(
        self,
        counts: Sequence[int],
        melds: Sequence[Sequence[int]],
        longest: int,
        felt: Size,
        held: int,
    ) -> None:
        self._counts, self._felt, self._held = counts, felt, held
        self._card = max(_SMALLEST_LAID, round(held * 0.72))
        self._left = _margin(felt)
        self._room = felt.width - 2 * self._left
        self._tag = round(max(_LOWEST_TAG, held * 0.42))
        others = len(counts) - 1
        across = max(1, int((self._room + _GAP) / (_NARROWEST_TAG + _GAP)))
        self._tag_rows = ceil(others / across)
        self._across = ceil(others / self._tag_rows) if others else 1
        # The cards behind the names show unless the felt is crowded.
        is_crowded = self._tag_rows > 1 or held == _SMALLEST_HELD
        self._peek = 0 if is_crowded else self._card * 0.42
        most_held = max(counts[-1], longest - sum(melds[-1]))
        self._hand_height = fan_for_a_finger(most_held, held, self._room, 0).height
        self._tray_room = felt.width - 4  # in which the melds of gin rummy take one line
        self._pile = Size(self._card * 1.1, self._card * (CARD_ASPECT + 0.1))
        self._band = max(LABEL + 2 + self._pile.height, 2 * self._tag + 2)
        self._lines = [self._meld_lines(each) for each in melds]
        self._trays = self._tray_rows()

    def arrangement(self) -> Arrangement:
        felt, pile = self._felt, self._pile
        is_one_band = felt.width >= _ONE_BAND
        names = self._tag_rows * (self._tag + _GAP) + self._peek
        trays = sum(self._row_height(row) + _GAP for row in self._trays)
        middle = 0 if is_one_band else LABEL + 2 + pile.height + _GAP
        hand = self._held * _HEADROOM + self._hand_height
        own = self._tray_size(-1) if self._lines[-1] else Size(0, 0)
        beside = own.width + _GAP if is_one_band and self._fits_beside_the_hand(own) else 0
        near = max(own.height, hand) if beside else own.height + hand
        needed = _GAP + names + trays + middle + self._band + near + _GAP + 2
        height = max(felt.height, needed)
        spare = (height - needed) / 3
        fronts = self._place_trays(_GAP + names + spare)
        foot = height - _GAP - near - 2 - spare  # of the band
        pitch = max(_NARROWEST_PILE, pile.width * 1.3)
        stock, discards = (
            Box(Point(self._left + pitch * place, foot - pile.height / 2), pile)
            for place in (0.5, 1.5)
        )
        free = self._room - 2 * pitch - _GAP
        side = Size(min(free, self._tag * (2.6 if is_one_band else 4)), self._tag)
        plate = Box(Point(felt.width - self._left - side.width / 2, foot - self._tag / 2), side)
        lay = Box(plate.centre.moved(dy=-self._tag - 2), side)
        if is_one_band:
            width = free - side.width - _GAP
            centre = Point(self._left + 2 * pitch + _GAP + width / 2, stock.centre.y)
        else:
            width = self._room
            centre = Point(felt.width / 2, foot - self._band - _GAP - pile.height / 2)
        room, x = self._room - beside, (felt.width + beside) / 2
        fan = fan_for_a_finger(self._counts[-1], self._held, room, 0.5)
        area = Box(Point(x, height - _GAP - hand / 2), Size(room, hand))
        held = PlacedFan(fan, Point(x, height - _GAP - fan.height / 2))
        if own.height:
            left = self._left if beside else (felt.width - own.width) / 2
            fronts[-1] = self._tray(-1, left, height - _GAP - near)
        seats = [self._other(seat, *fronts[seat]) for seat in range(len(self._counts) - 1)]
        seats.append(Seat(plate, held, area, *fronts[-1]))
        middle_box = Box(centre, Size(width, pile.height))
        return Arrangement(self._card, self._tag, seats, stock, discards, middle_box, height, lay)

    def _fits_beside_the_hand(self, tray: Size) -> bool:
        """Whether the player has melds, and they leave room for the hand in one line."""
        hand = fan_for_a_finger(max(1, self._counts[-1]), self._held, self._room, 0)
        return 0 < tray.width <= self._room - _GAP - hand.width and hand.per_line == hand.count

    def _other(self, seat: int, front: Box, melds: list[PlacedFan]) -> Seat:
        """Return another player's place, whose cards lie behind their name."""
        row, column = divmod(seat, self._across)
        in_row = min(self._across, len(self._counts) - 1 - row * self._across)
        pitch = (self._room + _GAP) / self._across
        size = Size(min(pitch - _GAP, self._tag * 4), self._tag)
        centre = Point(
            self._felt.width / 2 + (column - (in_row - 1) / 2) * pitch,
            _GAP + row * (self._tag + _GAP) + self._tag / 2,
        )
        count = self._counts[seat]
        card = round((self._tag * 0.6 + self._peek) / CARD_ASPECT)
        step = min(card * 0.3, (size.width - 16 - card) / max(1, count - 1))
        drop = (self._tag - card * CARD_ASPECT) / 2 + self._peek if self._peek else 0
        backs = PlacedFan(Fan(count, card, max(1, count), step), centre.moved(dy=drop))
        area = Box(centre.moved(dy=self._peek / 2), Size(size.width, self._tag + self._peek))
        return Seat(Box(centre, size), backs, area, front, melds)

    def _meld_lines(self, melds: Sequence[int]) -> list[list[Fan]]:
        room, lines = self._tray_room - 2 * _GAP, list[list[Fan]]()
        for count in melds:
            fan = fan_for_a_finger(count, self._card, room, 0)
            if not lines or _width([*lines[-1], fan]) > room:
                lines.append([])
            lines[-1].append(fan)
        return lines

    def _tray_size(self, seat: int) -> Size:
        lines = self._lines[seat]
        width = max(_NARROWEST_PILE, *map(_width, lines)) + 2 * _GAP
        return Size(width, LABEL + sum(max(fan.height for fan in line) + 3 for line in lines))

    def _tray_rows(self) -> list[list[int]]:
        """Return the other seats that have melds, in as many rows as those need."""
        rows: list[list[int]] = []
        for seat in (seat for seat, lines in enumerate(self._lines[:-1]) if lines):
            if not rows or self._row_width([*rows[-1], seat]) > self._tray_room:
                rows.append([])
            rows[-1].append(seat)
        return rows

    def _row_width(self, seats: Sequence[int]) -> float:
        return sum(self._tray_size(seat).width + _GAP for seat in seats) - _GAP

    def _row_height(self, seats: Sequence[int]) -> float:
        return max(self._tray_size(seat).height for seat in seats)

    def _place_trays(self, top: float) -> list[tuple[Box, list[PlacedFan]]]:
        """Return each seat's tray. The player's own is an empty box, as is one with no melds."""
        placed = [(Box(Point(-1, -1), Size(0, 0)), list[PlacedFan]()) for _ in self._lines]
        for row in self._trays:
            left = (self._felt.width - self._row_width(row)) / 2
            for seat in row:
                placed[seat] = self._tray(seat, left, top)
                left += self._tray_size(seat).width + _GAP
            top += self._row_height(row) + _GAP
        return placed

    def _tray(self, seat: int, left: float, top: float) -> tuple[Box, list[PlacedFan]]:
        """Return a seat's tray, and the melds in it."""
        size, y, melds = self._tray_size(seat), top + LABEL, []
        x = left + size.width / 2
        for line in self._lines[seat]:
            height = max(fan.height for fan in line)
            melds += side_by_side(line, Point(x, y + height / 2), _GAP)
            y += height + 3
        return Box(Point(x, top + size.height / 2), size), melds


def _width(line: Sequence[Fan]) -> float:
    return sum(fan.width + _GAP for fan in line) - _GAP
