"""Where an auction, the bidding box and a call's meaning lie on a table of tricks."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from cardtable.layout.geometry import Point, Size, clamp
from cardtable.layout.phone import is_sideways, is_upright
from cardtable.layout.trick_table import SIDES, TOP, TrickTable

COLUMNS = 4  # of an auction
PLACES_IN_THE_BOX = 40  # one for each bid, double and redouble, and three for Pass
_ROOMY = Size(800, 520)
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


def is_roomy(felt: Size) -> bool:
    """Whether a felt has room for all four hands round the bidding box, or round a result."""
    return felt.width >= _ROOMY.width and felt.height >= _ROOMY.height


def auction_in_the_middle(table: TrickTable, calls: int) -> Grid:
    """Return an auction in the place of the trick. On a small felt it may cover some cards."""
    row, rows = table.plate_height * 1.2, max(_USUAL_ROWS, ceil(calls / COLUMNS))
    height = clamp(table.mat.height * 0.75, (rows + 1.3) * (_LEAST_ROW + 1), (rows + 1.3) * row)
    width = clamp(table.middle_width - table.margin, 150, max(210, table.unit * 0.56))
    centre = table.middle.moved(dy=-table.mat.height * 0.08)
    return _auction_grid(centre, Size(width, min(height, centre.y * 2)), row, calls)


def _auction_grid(centre: Point, room: Size, row: float, calls: int) -> Grid:
    """Return a grid that fills its room. It lacks rows only if more could not be read."""
    padding, heading = round(max(3, row * 0.16)), round(clamp(row * 0.9, 21, 70))
    height = room.height - heading - 2 * padding
    wanted = max(ceil(calls / COLUMNS), round(height / row))
    rows = max(1, min(wanted, int(height / _LEAST_ROW)))
    cell = Size((room.width - 2 * padding) / COLUMNS, height / rows)
    return Grid(centre, cell, COLUMNS, rows, padding, heading)


@dataclass(frozen=True)
class BiddingTable(TrickTable):
    """The other hands are squared up to clear the middle, or on a small felt left out."""

    @property
    def corner_room(self) -> int:
        return super().corner_room if is_roomy(self.size) else int(self.size.width * 0.62)

    @property
    def has_corners(self) -> bool:
        return not is_sideways(self.size)

    def card(self, place: int) -> int:
        return int(self.unit * 0.11) if place == TOP else super().card(place)

    def plate_room(self, place: int) -> int:
        return int(self._side_width(place)) if place in SIDES else super().plate_room(place)

    @property
    def box(self) -> Grid:
        """The bidding box, with one level of bids in a row, or two."""
        return self._arrangement[0]

    def auction(self, calls: int) -> Grid:
        box, centre, room = self._arrangement
        return _auction_grid(centre, room, min(box.cell.height * 1.1, room.width / 6), calls)

    @property
    def note(self) -> tuple[Point, Size]:
        """The centre of the room for a call's meaning, and its size."""
        _, bottom, width = self._room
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
        if is_roomy(self.size):
            return (
                top + self.margin * 0.4,
                bottom - self.margin * 0.3,
                self.middle_width - self.margin * 2,
            )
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
            cell = Size((width - 2 * padding) / 10, clamp(height * 0.125, 30, 44))
            box = Grid(Point(0, 0), cell, 10, 4, padding)
            box = box._replace(centre=Point(middle, top + height - box.size.height / 2))
            room = Size(min(width, 300), min(height - box.size.height - gap, 190))
            return box, Point(middle, top + height - box.size.height - gap - room.height / 2), room
        tall = bottom - top if is_sideways(self.size) else height
        columns = 5 if tall >= 8 * 25 and not is_sideways(self.size) else 10
        rows = PLACES_IN_THE_BOX // columns
        line = (tall - 2 * padding) / rows
        across = min((width * (0.5 if columns == 5 else 0.62) - 2 * padding) / columns, line * 1.9)
        box = Grid(Point(0, 0), Size(across, min(line, across * 1.15)), columns, rows, padding)
        room = Size(
            min(width - box.size.width - gap, box.size.width), min(height, box.size.height * 1.2)
        )
        left = middle - (room.width + gap + box.size.width) / 2
        box = box._replace(centre=Point(2 * middle - left - box.size.width / 2, top + tall / 2))
        return box, Point(left + room.width / 2, top + height / 2), room

    def _side_width(self, side: int) -> float:
        return self.plate_height * 6.3

    @property
    def _side_reach(self) -> float:
        return min(self.size.width / 2 - self.margin, self.unit * 0.85)

    def _closed_step(self, place: int) -> float:
        return min(
            super()._closed_step(place), self.card(place) * (0.08 if place in SIDES else 0.2)
        )
