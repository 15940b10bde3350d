"""Where an auction, the bidding box and a call's meaning lie on a table of tricks."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from cardtable.layout.geometry import Point, Size, clamp
from cardtable.layout.phone import is_sideways, is_upright
from cardtable.layout.trick_table import TrickTable

COLUMNS = 4  # of an auction
PLACES_IN_THE_BOX = 40  # one for each bid, double and redouble, and three for Pass
_ROOMY = Size(800, 560)  # the least felt that also has room for the other hands
_LEAST_ROW, _USUAL_ROWS = 20, 3


class Grid(NamedTuple):
    """Cells of one size on a board, under a heading if it has one."""

    centre: Point
    cell: Size
    columns: int
    rows: int
    padding: int
    heading: int = 0

    @property
    def size(self) -> Size:
        width, height = self.cell.width * self.columns, self.cell.height * self.rows + self.heading
        return Size(width + 2 * self.padding, height + 2 * self.padding)

    def centre_of(self, place: int, span: int = 1) -> Point:
        row, column = divmod(place, self.columns)
        across = (column + span / 2 - self.columns / 2) * self.cell.width
        down = (row + 0.5 - self.rows / 2) * self.cell.height + self.heading / 2
        return self.centre.moved(across, down)


def auction_grid(centre: Point, room: Size, row: float, calls: int, fills: bool = False) -> Grid:
    """Return an auction's grid. It has fewer rows than the calls need only if they cannot be read."""
    padding, heading = round(max(3, row * 0.16)), round(clamp(row * 0.9, 21, 70))
    height, wanted = room.height - heading - 2 * padding, max(_USUAL_ROWS, ceil(calls / COLUMNS))
    rows = max(1, min(wanted, int(height / _LEAST_ROW)))
    if fills:
        rows = max(rows, round(height / row))
    cell = Size((room.width - 2 * padding) / COLUMNS, height / rows if fills else min(row, height / rows))
    return Grid(centre, cell, COLUMNS, rows, padding, heading)


@dataclass(frozen=True)
class BiddingTable(TrickTable):
    """The other hands are squared up to clear the middle, or on a small felt left out."""

    @property
    def shows_others(self) -> bool:
        return self.size.width >= _ROOMY.width and self.size.height >= _ROOMY.height

    @property
    def corner_room(self) -> int:
        return super().corner_room if self.shows_others else int(self.size.width * 0.62)

    @property
    def has_corners(self) -> bool:
        return not is_sideways(self.size)

    def plate_room(self, place: int) -> int:
        return int(self._side_width(place))

    @property
    def box(self) -> Grid:
        """The bidding box, with one level of bids in a row, or two."""
        return self._arrangement[0]

    def auction(self, calls: int) -> Grid:
        box, centre, room = self._arrangement
        return auction_grid(centre, room, min(box.cell.height * 1.1, room.width / 6), calls, fills=True)

    @property
    def note(self) -> tuple[Point, Size]:
        """The centre of the room for a call's meaning, and its size."""
        top, bottom, width = self._room
        height = self._note_height
        if is_sideways(self.size):
            _, centre, room = self._arrangement
            return Point(centre.x, bottom - height / 2), Size(room.width, height)
        return Point(self.size.width / 2, bottom - height / 2), Size(width, height)

    @property
    def _note_height(self) -> float:
        return 56 if is_upright(self.size) or is_sideways(self.size) else max(42, self.unit * 0.085)

    @property
    def _room(self) -> tuple[float, float, float]:
        """The top, the bottom and the width of what is free."""
        top, bottom = self._between_hands
        if self.shows_others:
            return top + self.margin * 0.4, bottom - self.margin * 0.3, self.middle_width - self.margin * 2
        top = self.margin * 1.9 + self.plate_height if self.has_corners else self.margin
        return top, bottom - 2, min(self.size.width - 2 * self.margin, 680)

    @cached_property
    def _arrangement(self) -> tuple[Grid, Point, Size]:
        """The box, and the centre and size of the auction, which is beside it or above it."""
        top, bottom, width = self._room
        gap, middle = max(4, self.margin * 0.6), self.size.width / 2
        height = bottom - top - self._note_height - gap / 2
        padding = round(max(3, self.unit * 0.009))
        if is_upright(self.size):
            cell = Size((width - 2 * padding) / 10, clamp(height * 0.14, 29, 44))
            box = Grid(Point(0, 0), cell, 10, 4, padding)
            box = box._replace(centre=Point(middle, top + height - box.size.height / 2))
            room = Size(min(width, 300), min(height - box.size.height - gap, 190))
            return box, Point(middle, top + height - box.size.height - gap - room.height / 2), room
        tall = bottom - top if is_sideways(self.size) else height
        columns = 5 if tall >= 8 * 29 else 10
        rows = PLACES_IN_THE_BOX // columns
        line = (tall - 2 * padding) / rows
        across = min((width * (0.5 if columns == 5 else 0.63) - 2 * padding) / columns, line * 1.9)
        box = Grid(Point(0, 0), Size(across, min(line, across * 1.15)), columns, rows, padding)
        room = Size(min(width - box.size.width - gap, box.size.width), min(height, box.size.height))
        left = middle - (room.width + gap + box.size.width) / 2
        box = box._replace(centre=Point(2 * middle - left - box.size.width / 2, top + tall / 2))
        return box, Point(left + room.width / 2, top + height / 2), room

    def _side_width(self, side: int) -> float:
        return self.plate_height * 6.3

    @property
    def _side_reach(self) -> float:
        return min(self.size.width / 2 - self.margin, self.unit * 0.85)

    def _closed_step(self, place: int) -> float:
        return min(super()._closed_step(place), self.card(place) * (0.08 if place % 2 else 0.2))
