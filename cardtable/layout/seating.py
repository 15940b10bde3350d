"""Hands round the table, or in rows when there are too many, with the largest cards that fit."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from math import ceil, inf
from typing import NamedTuple

from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp

SMALLEST_CARD = 52  # pixels wide; below this the corner is hard to read

_LARGEST_CARD = 2000
_PILE = -1
# Clockwise from the top, with the undealt pile in the middle.
_RINGS: dict[int, list[list[int]]] = {
    1: [[0], [_PILE]],
    2: [[0], [_PILE], [1]],
    3: [[0], [2, _PILE, 1]],
    4: [[0], [3, _PILE, 1], [2]],
    5: [[0], [4, _PILE, 1], [3, 2]],
    6: [[0, 1], [5, _PILE, 2], [4, 3]],
    7: [[0, 1], [6, _PILE, 2], [5, 4, 3]],
    8: [[0, 1, 2], [7, _PILE, 3], [6, 5, 4]],
}


class Place(NamedTuple):
    """A name plate with cards below it."""

    plate: Point
    middle: Point
    fan: Fan
    room: float


class HandPlaces(NamedTuple):
    card: int
    plate_height: int
    hands: tuple[Place, ...]
    rest: Place | None
    height: float  # more than the table's if it must scroll


@lru_cache(maxsize=8)
def seat_hands(counts: tuple[int, ...], rest: int, rest_spread: bool, table: Size) -> HandPlaces:
    """Return places for hands of these lengths and for `rest` undealt cards, piled or spread."""
    floor = int(max(SMALLEST_CARD, table.width / 28))
    if len(counts) in _RINGS:
        piled = rest and not rest_spread
        ring = [[seat for seat in row if piled or seat != _PILE] for row in _RINGS[len(counts)]]
        for card in card_widths(table, SMALLEST_CARD):
            rows = _Rows(counts, rest, rest_spread, table, card, [row for row in ring if row])
            if rows.fits:
                return rows.places()
    # No rows can fit whose cards' corners alone would cover the table.
    largest = (table.width * table.height / (sum(counts) + 1) / (TIGHTEST_STEP * 0.5)) ** 0.5
    for card in card_widths(table, floor, largest):
        rows = _in_rows(counts, rest, rest_spread, table, card)
        if rows.fits:
            return rows.places()
    # It must scroll: keep as many columns as the smallest cards allow, and let the cards fill them.
    seats = len(counts) + 1 if rest and not rest_spread else len(counts)
    columns = partial(_columns, seats, max(counts, default=0), table)
    card = max(card for card in range(floor, floor * 4 // 3) if columns(card) == columns(floor))
    return _in_rows(counts, rest, rest_spread, table, card).places()


def card_widths(table: Size, smallest: int, largest: float = inf) -> Iterator[int]:
    """Yield widths from one falling series, so that a slightly larger table has the same."""
    card, largest = _LARGEST_CARD, min(largest, table.width / 5.5, table.height / 3.6)
    while card >= smallest:
        if card <= largest:
            yield card
        card -= max(1, card // 40)


def table_margin(table: Size) -> float:
    return max(14, table.width * 0.02)


def _gap(card: int) -> float:
    return card * 0.16


def _columns(seats: int, longest: int, table: Size, card: int) -> int:
    # Even a hand of one card needs the width of its name plate.
    widest = card * max(1.9, 1 + (longest - 1) * TIGHTEST_STEP)
    most = max(
        1, int((table.width - 2 * table_margin(table) + _gap(card)) / (widest + _gap(card) + 1))
    )
    return ceil(seats / ceil(seats / most)) if seats else 1


def _in_rows(counts: Sequence[int], rest: int, spread: bool, table: Size, card: int) -> "_Rows":
    seats = [*range(len(counts)), *([_PILE] if rest and not spread else [])]
    columns = _columns(len(seats), max(counts, default=0), table, card)
    rows = [seats[start : start + columns] for start in range(0, len(seats), columns)]
    return _Rows(counts, rest, spread, table, card, rows, columns)


class _Rows:
    """One way to seat everyone, at one card size. With `columns`, the rows form a grid."""

    def __init__(
        self,
        counts: Sequence[int],
        rest: int,
        rest_spread: bool,
        table: Size,
        card: int,
        rows: list[list[int]],
        columns: int = 0,
    ) -> None:
        self._table, self._card, self.columns = table, card, columns
        self._plate = round(clamp(card * 0.22, 20, 56))
        self._inner = table.width - 2 * table_margin(table)
        self._room = min(map(self._room_in, rows), default=self._inner)
        # Every hand is spread as the longest is.
        step = Fan.within(max(counts, default=1), card, self._room).step / card
        fans = {count: Fan.within(count, card, self._room, step) for count in set(counts)}
        pile = Fan.within(1, card, self._room)
        self._rows = [
            [(seat, pile if seat == _PILE else fans[counts[seat]]) for seat in row] for row in rows
        ]
        self._spread = rest and rest_spread
        if self._spread:
            self._rows.append([(_PILE, Fan.within(rest, card, self._inner))])
        self._heading = self._plate + card * 0.1  # with room for a card to lift
        self._heights = [self._heading + max(fan.height for _, fan in row) for row in self._rows]
        self._height = sum(self._heights) + _gap(card) * (len(self._rows) + 1)

    @property
    def fits(self) -> bool:
        return self._height <= self._table.height and self._room >= self._card * CARD_ASPECT

    def _room_in(self, row: list[int]) -> float:
        if self.columns:
            return (self._inner + _gap(self._card)) / self.columns - _gap(self._card)
        room = self._inner - _gap(self._card) * (len(row) - 1)
        if _PILE in row and len(row) > 1:
            return (room - self._card * 1.3) / (len(row) - 1)
        return room / len(row)

    def _across(self, row: list[tuple[int, Fan]], column: int) -> float:
        """Return the middle of a place, from the table's left edge."""
        pitch = self._room + _gap(self._card)
        if self.columns:
            return table_margin(self._table) + self._room / 2 + column * pitch
        if len(row) == 3 and row[1][0] == _PILE:
            pitch = (self._inner - self._room) / 2
        return self._table.width / 2 + (column - (len(row) - 1) / 2) * pitch

    def places(self) -> HandPlaces:
        spare = max(0, self._table.height - self._height) / (len(self._rows) + 1)
        places: dict[int, Place] = {}
        top = 0.0
        for row, height in zip(self._rows, self._heights, strict=True):
            top += _gap(self._card) + spare
            for column, (seat, fan) in enumerate(row):
                if seat == _PILE and self._spread:
                    x, room = self._table.width / 2, self._inner
                else:
                    x, room = self._across(row, column), self._room
                middle = Point(x, top + self._heading + fan.height / 2)
                places[seat] = Place(Point(x, top + self._plate / 2), middle, fan, room)
            top += height
        rest = places.pop(_PILE, None)
        hands = tuple(places[seat] for seat in sorted(places))
        return HandPlaces(
            self._card, self._plate, hands, rest, max(self._height, self._table.height)
        )
