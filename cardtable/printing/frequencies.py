"""A set's counts beside their exact chances, as a plot and a table on paper."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardtable.layout.geometry import Size
from cardtable.layout.pages import Ink, Mark, Patch, Rule, Text
from cardtable.layout.paired_bars import PairedBars, Part
from cardtable.printing.document import Figure, Listing
from cardtable.printing.marks import text_width

_TYPE, _LINE = 9, 11.5
_PLOT_HEIGHT = 290
_ROWS_TOGETHER = 21  # they fit a page on its side, and two such runs hold all of bridge's points
# The bars differ in lightness, for a printer without colour.
_FILLS = {Part.SEEN: "#1a7047", Part.EXACT: "#f0c75e", Part.GRID: "#cccccc"}


def frequency_sections(
    plot: PairedBars, headings: Sequence[str], rows: Sequence[Sequence[str]], notes: Sequence[str]
) -> Iterator[Figure | Listing]:
    yield Listing(notes, 1, _TYPE)
    yield Figure(partial(_plot_marks, plot), _PLOT_HEIGHT)
    for start in range(0, len(rows), _ROWS_TOGETHER):
        lines = [headings, *rows[start : start + _ROWS_TOGETHER]]
        yield Figure(partial(_table_marks, lines), len(lines) * _LINE + 3)


def _plot_marks(plot: PairedBars, room: Size) -> list[Mark]:
    marks: list[Mark] = []
    for box in plot.boxes(room, _LINE, partial(text_width, size=_TYPE)):
        if box.text:
            ink = Ink.BLACK if box.part is Part.LABEL else Ink.GREY
            marks.append(Text(box.x, box.y + _TYPE, box.text, _TYPE, ink))
        elif box.part in _FILLS and box.width and box.height:
            marks.append(Patch(box.x, box.y, box.width, box.height, _FILLS[box.part]))
    return marks


def _table_marks(lines: Sequence[Sequence[str]], room: Size) -> list[Mark]:
    marks: list[Mark] = [Rule(0, _LINE + 1, room.width)]
    for number, cells in enumerate(lines):
        is_heading = number == 0
        y = _TYPE if is_heading else number * _LINE + _TYPE + 3
        for place, text in enumerate(cells):
            right = room.width * (place + 1) / len(cells)
            x = right - text_width(text, _TYPE, is_heading) if place else 0
            marks.append(Text(x, y, text, _TYPE, bold=is_heading))
    return marks
