"""Bridge hand records: a compass diagram for each board, with its makeable contracts and par."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from cardtable.engine.bridge.contract import BOOK, STRAINS, Makeable
from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS, points
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.sorting import Sorting
from cardtable.layout.geometry import Point, Size, clamp
from cardtable.layout.pages import Block, Curve, Ink, Line, Mark, Patch, Text, stacked
from cardtable.layout.wrapping import wrap
from cardtable.printing.marks import text_width
from cardtable.printing.text import centred, coloured, fitted
from cardtable.wording.bridge import par_text, seat_letter, strain_text
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, rank_text
from cardtable.wording.dealing import board_lines
from cardtable.wording.language import translate

# Columns and rows, by the boards on a page that is upright or turned.
_UPRIGHT_GRIDS = {1: (1, 1), 4: (2, 2), 18: (3, 6)}
_TURNED_GRIDS = {1: (1, 1), 4: (2, 2), 18: (5, 4)}
_TURNED_WITH_TABLES = (6, 3)  # for 18 boards
_THREE_COLUMNS = 160  # a cell this wide has room for West, North and East side by side
_CLOSEST_LINES = 8.1  # with the cell's padding
# Where each seat's points stand in the small cross, in lines.
_CROSS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_TIGHTEST_SPACED = 0.85  # ranks lose their spaces before they are condensed further than this
TABLE_ROWS = 5
_DECLARERS = "NSEW"
_SHADE = "#eeeeee"
_NARROWEST = 0.78  # small type is condensed this far to save par a line


def record_pages(
    records: Iterable[Record], turned: Collection[int], per_page: int, room: Size
) -> Iterator[Block]:
    """Return a block for each page, with fewer rows if a long header leaves no room for all."""
    unset = iter(records)
    is_turned = room.width > 1.4 * room.height  # a long header can leave an upright page square
    batch: list[Record] = []
    while batch := [*batch, *islice(unset, per_page - len(batch))]:
        has_tables = any(record.makeable for record in batch)
        columns, rows = (_TURNED_GRIDS if is_turned else _UPRIGHT_GRIDS)[per_page]
        if has_tables and per_page == 18 and is_turned:
            columns, rows = _TURNED_WITH_TABLES
        width = room.width / columns
        lines = 16 if has_tables and width < _THREE_COLUMNS else 12
        rows = max(1, min(rows, int(room.height / (lines * _CLOSEST_LINES))))
        tallest = (1.4 if has_tables else 1.2) * width
        grid = BoardGrid(Size(width, min(room.height / rows, tallest)), has_tables)
        marks: list[Mark] = []
        for place, record in enumerate(batch[: columns * rows]):
            row, column = divmod(place, columns)
            board = Line(0, grid.marks(record, turned))
            marks += stacked([board], column * width, row * grid.cell.height)
        yield Block([Line(room.height, marks)])
        batch = batch[columns * rows :]


class BoardGrid:
    """Where the parts of a board stand in a cell: three bands of four lines, and any table."""

    def __init__(self, cell: Size, has_table: bool) -> None:
        self.cell = cell
        is_upright = cell.height > cell.width
        across = 23 if has_table and not is_upright else 21
        size = max(9, int(min(cell.height / 16.5, cell.width / across)))
        self._size, self._small = size, max(9, round(size * 0.8))
        is_small = size == 9  # with 18 to a page, a long suit needs the compass's place
        self._compass = 0 if is_small else size * 3.4
        self._top = pad = size * (0.2 if is_small else 0.8)
        self._left, self._right, self._gap = pad + 1.5, cell.width - pad - 1.5, size * 0.4
        height = cell.height - 2 * pad
        # A low cell finds room for its table by letting each band share a line with the next.
        self._is_low = has_table and is_small and cell.width >= _THREE_COLUMNS
        self._is_narrow = has_table and is_small and not self._is_low
        self._is_tall = has_table and not is_small and is_upright  # the table stands below South
        if self._is_low:
            self._pitch = min(height / 12, size * 1.35)
            self._band, self._top = 3 * self._pitch, pad + self._pitch / 2
        else:
            has_strip = self._is_narrow or self._is_tall
            below = height / 4 if has_strip else self._small * 1.3 if has_table else 0
            self._band = (height - below) / 3
            self._pitch = min(self._band / 4, size * 1.35)
        self._table = Size(size * 6, TABLE_ROWS * self._pitch)
        if not is_small:
            width = self._small * (9 if self._is_tall or cell.width > 26 * size else 7.4)
            self._table = Size(width, min(self._band - 3, self._small * 6.8))

    def marks(self, record: Record, turned: Collection[int], is_framed: bool = True) -> list[Mark]:
        size, left = self._size, self._left
        hands = [None if seat in turned else hand for seat, hand in enumerate(record.hands)]
        titles = self._titles(record)
        # North and South keep clear of the titles and of the points.
        widths = (text_width(t.text, size, t.bold) * t.stretch for t in titles if t.x == left)
        inner = (
            left + self._gap + max(self._table.width if self._is_narrow else size * 4.5, *widths)
        )
        is_beside = record.makeable and not (self._is_narrow or self._is_tall)
        south_end = self._right - (self._table.width + self._gap * 0.6 if is_beside else 0)
        holdings, places = self._places(hands, inner, south_end)

        marks: list[Mark] = [box(0, 0, self.cell), *titles] if is_framed else [*titles]
        symbols = [
            Text(x, self._baseline(row, line), SUIT_SYMBOLS[suit], size, _ink(suit))
            for x, _, row in places
            for line, suit in enumerate(BRIDGE_SUITS)
        ]
        for seat, (holding, (x, end, _)) in enumerate(zip(holdings, places, strict=True)):
            for symbol, text in zip(symbols[4 * seat :], holding, strict=False):
                stop = end
                if self._is_low:
                    later = (m for m in symbols + titles if m.x > x and abs(m.y - symbol.y) < 1)
                    stop = min((mark.x - self._gap / 2 for mark in later), default=end)
                stretch = fitted(text, size, stop - x - size)
                marks += [symbol, Text(x + size, symbol.y, text, size, stretch=stretch)]
        counts = ["" if hand is None else str(points(hand)) for hand in hands]
        spread = size * (0.95 if self._is_low else 1.5)
        line = 2 if self._is_low else 1.1 if self._is_narrow else 1.9
        centre = Point(left + spread + size * 0.8, self._baseline(2, line))
        marks += _cross(counts, centre, size, spread, self._pitch * (0.9 if self._is_narrow else 1))
        if self._compass:
            marks += self._compass_marks(places[3][1], places[1][0])
        return marks + self._makeable_marks(record)

    def _baseline(self, row: int, line: float) -> float:
        return self._top + (row + 0.5) * self._band + (line - 1.5) * self._pitch + self._size * 0.36

    def _titles(self, record: Record) -> list[Text]:
        size, titles = self._size, []
        room = self._table.width - 1 if self._is_low or self._is_narrow else self.cell.width
        for line, text in enumerate(board_lines(record)):
            stretch = fitted(text, size, room, line == 0)
            x, y = self._left, self._baseline(0, line)
            if self._is_low and line == 3:  # West has that line
                x, y = self._right - text_width(text, size) * stretch, self._baseline(0, 0)
            titles.append(Text(x, y, text, size, bold=line == 0, stretch=stretch))
        return titles

    def _places(
        self, hands: Sequence[Sequence[Card] | None], inner: float, south_end: float
    ) -> tuple[list[list[str]], list[tuple[float, float, int]]]:
        """Return each hand's holdings, and its left edge, right limit and band."""
        size, left, right, gap = self._size, self._left, self._right, self._gap
        sides = right - left - self._compass - 2 * gap
        for space in (" ", "") if self._compass else ("",):
            holdings = [[_holding(hand, suit, space) for suit in BRIDGE_SUITS] for hand in hands]
            north, east, south, west = (
                size + max(text_width(text, size) for text in holding) for holding in holdings
            )
            shares = (sides / (west + east), (right - inner) / north, (south_end - inner) / south)
            if min(shares) >= _TIGHTEST_SPACED:
                break
        latest = right - east
        if west + east > sides:  # the longer gives way first
            west = min(west, max(sides / 2, sides - east))
            east = sides - west
        middle = max(inner, min(self.cell.width * 0.43, right - north, south_end - south))
        east_x = clamp(self.cell.width * 0.66, left + west + self._compass + 2 * gap, right - east)
        south_x = middle
        if self._is_low:  # three columns, which only a very long suit disturbs
            middle = south_x = left + self._table.width + gap
            clubs, spades = (size + text_width(holdings[s][n], size) for s, n in ((0, 3), (2, 0)))
            west_clubs = size + text_width(holdings[3][3], size) * _TIGHTEST_SPACED
            lowest = min(middle, left + gap + max(size * 3.5, west_clubs))
            south_x = clamp(south_end - size - (south - size) * _TIGHTEST_SPACED, lowest, middle)
            wanted = max(middle + clubs, south_x + spades) + gap
            usual = right - self._table.width
            east_x = clamp(usual, wanted, latest) if wanted <= latest else (wanted + latest) / 2
        places = [(middle, right, 0), (east_x, right, 1), (south_x, south_end, 2)]
        return holdings, [*places, (left, left + west, 1)]

    def _compass_marks(self, west_end: float, east_x: float) -> list[Mark]:
        side, gap, step = self._compass, self._gap, self._size * 1.05
        x = clamp((self.cell.width - side) / 2, west_end + gap, east_x - gap - side)
        y = self._top + 1.5 * self._band
        letters = translate("Bridge", "N E S W").split()
        centre = Point(x + side / 2, y + self._small * 0.36)
        frame = box(x, y - side / 2, Size(side, side))
        return [frame, *_cross(letters, centre, self._small, step, step)]

    def _makeable_marks(self, record: Record) -> list[Mark]:
        if not record.makeable:
            return []
        table, size, pitch = self._table, self._small, self._pitch
        x, beside = self._right - table.width, self._right - self._left - table.width - self._gap
        if self._is_low or self._is_narrow:
            first, lines = (1, 2) if self._is_low else (3, 3)
            y = self._baseline(2, first) - size * 0.36 - pitch / 2 + 0.5
            par = par_lines(record.makeable, size, beside, pitch, lines)
            par_x, par_y = self._left, self._baseline(2, first + TABLE_ROWS - len(par))
            if self._is_narrow:
                x, par_x = self._left, self._right - beside
        elif self._is_tall:
            y, pitch = self.cell.height - self._top - 1.5 - table.height, table.height / TABLE_ROWS
            par = par_lines(record.makeable, size, beside, pitch, TABLE_ROWS)
            par_x, par_y = self._left, y + table.height - (len(par) - 0.5) * pitch + size * 0.36
        else:
            y = self._top + 2.5 * self._band - table.height / 2 + 1.5
            par = par_lines(record.makeable, size, self._right - self._left, pitch, 1)
            par_x = max(self._left, self._right - text_width(par_text(record.makeable), size))
            par_y = y + table.height + size * 1.25
        grid = Line(0, table_marks(record.makeable, size, table))
        return [*stacked([grid], x, y), *stacked(par, par_x, par_y)]


def _ink(suit: str) -> Ink:
    return Ink.RED if suit in RED_SUITS else Ink.BLACK


def _cross(
    texts: Sequence[str], centre: Point, size: float, across: float, down: float
) -> list[Mark]:
    places = (centre.moved(dx * across, dy * down) for dx, dy in _CROSS)
    return [
        Text(x - text_width(text, size) / 2, y, text, size, Ink.GREY)
        for text, (x, y) in zip(texts, places, strict=True)
    ]


def box(x: float, y: float, size: Size) -> Curve:
    corners = [Point(0, 0), Point(size.width, 0), Point(*size), Point(0, size.height), Point(0, 0)]
    return Curve(x, y, corners, Ink.GREY)


def _holding(hand: Sequence[Card] | None, suit: str, space: str) -> str:
    if hand is None:
        return "?"
    ranks = [rank_text(card) for card in Sorting().arrange_cards(hand) if card.suit == suit]
    return space.join(ranks) or "—"


def table_marks(makeable: Makeable, size: float, room: Size) -> list[Mark]:
    """Return the level that each declarer makes in each strain, with a dash for none."""
    rows = [["", *map(strain_text, STRAINS)]]
    for seat in _DECLARERS:
        levels = (makeable.taken(seat, strain) - BOOK for strain in STRAINS)
        rows.append([seat_letter(seat), *(str(level) if level > 0 else "–" for level in levels)])
    # The seats and NT need wider columns than the suits.
    unit, pitch = room.width / 6.8, room.height / TABLE_ROWS
    columns = [(0.7, 1.3), *((1.85 + place, 1) for place in range(4)), (6.1, 1.2)]
    marks: list[Mark] = [Patch(0, 0, *room, _SHADE)]
    for row, texts in enumerate(rows):
        y = (row + 0.5) * pitch + size * 0.36
        for text, (middle, width) in zip(texts, columns, strict=True):
            ink = Ink.GREY if text == "–" else Ink.BLACK
            marks += centred(text, middle * unit, y, size, width * unit, ink)
    return marks


def par_lines(makeable: Makeable, size: float, room: float, pitch: float, most: int) -> list[Line]:
    """Return par in `most` lines or fewer, each with its baseline at its top."""
    width_of = partial(text_width, size=size)
    score, *contracts = re.split(r"(?<=[:,]) |(?<=[：，]) ?", par_text(makeable))
    widest = room / _NARROWEST if size <= 9 else room
    for kept in range(len(contracts), -1, -1):
        words = [score, *contracts[:kept]]
        if kept < len(contracts):
            words[-1] = words[-1].rstrip(",，") + "…"
        # As few lines as it can have, and condensed only if that saves one.
        rooms = (width for width in (room, widest) if max(map(width_of, words)) <= width)
        texts = min((wrap(words, width, width_of) for width in rooms), key=len, default=words)
        if len(texts) <= most:
            break
    return [
        Line(pitch, coloured(text, 0, 0, size, stretch=fitted(text, size, room))) for text in texts
    ]
