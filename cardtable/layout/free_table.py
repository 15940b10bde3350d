"""A free table: hands above and below, their melds toward the middle, and the piles between."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from cardtable.layout.fan import LINE_PITCH, TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.seating import SMALLEST_CARD, card_widths, table_margin

_ONE_LINE = 20  # cards
_RUN_STEP, _GAP, _HEADROOM = 0.25, 0.14, 0.16  # in widths of a card


class Box(NamedTuple):
    centre: Point
    size: Size

    def holds(self, point: Point) -> bool:
        (x, y), (width, height) = self
        return abs(point.x - x) <= width / 2 and abs(point.y - y) <= height / 2


class PlacedFan(NamedTuple):
    fan: Fan
    middle: Point


class Seat(NamedTuple):
    plate: Box
    hand: PlacedFan
    area: Box  # of the plate and the hand
    front: Box
    melds: list[PlacedFan]


class Arrangement(NamedTuple):
    card: int
    plate_height: int
    seats: list[Seat]
    stock: Box
    discards: Box
    middle: Box
    height: float  # more than the table's if it must scroll
    lay: Box | None = None  # where a player who has the screen to themselves lays down cards

    def plays(self, counts: Sequence[int]) -> list[PlacedFan]:
        """Return places for as many of the latest plays as the middle holds, oldest first."""
        room, gap = self.middle.size.width - self.card * 2 * _GAP, self.card * _GAP
        fans = [Fan.within(count, self.card, room, _RUN_STEP) for count in counts]
        while len(fans) > 1 and sum(fan.width + gap for fan in fans) - gap > room:
            fans.pop(0)
        return side_by_side(fans, self.middle.centre, gap)


@lru_cache(maxsize=8)
def arrange(
    counts: tuple[int, ...], melds: tuple[tuple[int, ...], ...], longest: int, table: Size
) -> Arrangement:
    """Use the largest cards that fit. Room is kept for `longest` cards in every hand."""
    for card in card_widths(table, SMALLEST_CARD):
        one_line = card * (1 + TIGHTEST_STEP * (min(longest, _ONE_LINE) - 1))
        if _room(max(2, ceil(len(counts) / 2)), table, card) >= max(one_line, card * 1.3):
            arrangement = _arranged(counts, melds, longest, table, card)
            if arrangement.height <= table.height:
                return arrangement
    return _arranged(counts, melds, longest, table, SMALLEST_CARD)


def _room(columns: int, table: Size, card: int) -> float:
    """Return the width of each of the columns in which a row's seats lie."""
    gap = card * _GAP
    return (table.width - 2 * table_margin(table) + gap) / columns - gap


def _arranged(
    counts: Sequence[int], melds: Sequence[Sequence[int]], longest: int, table: Size, card: int
) -> Arrangement:
    gap, half = card * _GAP, len(counts) // 2
    # Clockwise from the top left.
    top, bottom = (
        _Row(seats, counts, melds, longest, table, card)
        for seats in (range(half), range(len(counts) - 1, half - 1, -1))
    )
    pile = Size(card * 1.1, card * (CARD_ASPECT + 0.1))
    band = top.plate + pile.height + gap
    height = max(table.height, top.height + band + bottom.height)
    spare = (height - top.height - band - bottom.height) / 4
    seats = (
        top.seats(lambda down: down + spare, 1)
        + bottom.seats(lambda up: height - up - spare, 0.3)[::-1]
    )
    y = top.height + spare * 2 + top.plate + pile.height / 2
    pitch = max(card * 1.35, 74)
    left = table_margin(table) + pitch / 2
    middle = Size(table.width - 2 * left - pitch - 2 * gap, pile.height)
    return Arrangement(
        card,
        top.plate,
        seats,
        Box(Point(left, y), pile),
        Box(Point(table.width - left, y), pile),
        Box(Point(table.width / 2, y), middle),
        height,
    )


class _Row:
    """The seats along one edge. With only two players, melds lie beside the hand."""

    def __init__(
        self,
        seats: range,
        counts: Sequence[int],
        melds: Sequence[Sequence[int]],
        longest: int,
        table: Size,
        card: int,
    ) -> None:
        self._counts, self._card = [counts[seat] for seat in seats], card
        self._left, self._gap, self._is_beside = table_margin(table), card * _GAP, len(counts) <= 2
        self.plate = round(clamp(card * 0.24, 20, 56))
        columns = 2 if self._is_beside else max(1, len(seats))
        self._room = _room(columns, table, card)
        self._full = Fan.within(longest, card, self._room)
        self._lines = [_meld_lines(melds[seat], card, self._room - self._gap) for seat in seats]
        self._hand = self.plate + card * _HEADROOM + self._full.height
        deepest = max(map(len, self._lines), default=0)
        self._front = self._depth(deepest) + self._gap if deepest else self.plate + self._gap
        if self._is_beside:
            self._front = self._hand = max(self._hand, self._front)
        self._front_start = self._gap + (0 if self._is_beside else self._hand + self._gap / 2)
        self.height = self._front_start + self._front + self._gap / 2 if seats else 0

    def seats(self, y_at: Callable[[float], float], headroom: float) -> list[Seat]:
        """Place the seats. `y_at` takes a distance from the edge; `headroom` is toward a plate."""
        card, room, gap, full = self._card, self._room, self._gap, self._full
        hand_y = y_at(gap + self.plate + card * _HEADROOM * headroom + full.height / 2)
        seats = []
        for column, (count, lines) in enumerate(zip(self._counts, self._lines, strict=True)):
            x = self._left + room / 2 + column * (room + gap)
            front_x = x + (room + gap) if self._is_beside else x
            front = Point(front_x, y_at(self._front_start + self._front / 2))
            first = front.moved(dy=(self._depth(1) - self._depth(len(lines))) / 2)
            melds = (
                side_by_side(fans, first.moved(dy=line * card * CARD_ASPECT * LINE_PITCH), gap)
                for line, fans in enumerate(lines)
            )
            seats.append(
                Seat(
                    Box(Point(x, y_at(gap + self.plate / 2)), Size(room, self.plate)),
                    PlacedFan(Fan.within(count, card, room, full.step / card), Point(x, hand_y)),
                    Box(Point(x, y_at(gap + self._hand / 2)), Size(room, self._hand)),
                    Box(front, Size(room, self._front)),
                    list(chain(*melds)),
                )
            )
        return seats

    def _depth(self, lines: int) -> float:
        return self._card * CARD_ASPECT * (1 + (lines - 1) * LINE_PITCH)


def _meld_pieces(count: int, card: int, room: float) -> list[int]:
    """Return the lengths that a meld is cut into, so that each fits a line."""
    most = max(1, 1 + int((room - card) / (card * _RUN_STEP)))
    return [min(most, count - start) for start in range(0, count, most)]


def _meld_lines(melds: Sequence[int], card: int, room: float) -> list[list[Fan]]:
    lines: list[list[Fan]] = []
    for count in (piece for meld in melds for piece in _meld_pieces(meld, card, room)):
        fan = Fan(count, card, count, card * _RUN_STEP)
        if not lines or sum(f.width + card * _GAP for f in lines[-1]) + fan.width > room:
            lines.append([])
        lines[-1].append(fan)
    return lines


def side_by_side(fans: Sequence[Fan], centre: Point, gap: float) -> list[PlacedFan]:
    x, spreads = centre.x - (sum(fan.width + gap for fan in fans) - gap) / 2, []
    for fan in fans:
        spreads.append(PlacedFan(fan, Point(x + fan.width / 2, centre.y)))
        x += fan.width + gap
    return spreads
