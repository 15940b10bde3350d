"""The system card: what each call means to the computer, in columns."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from cardtable.layout.geometry import Size
from cardtable.layout.pages import Block, Line, Patch, Text, paginate, side_by_side, stacked
from cardtable.printing.document import Document, Flow
from cardtable.printing.hands import GAP, SMALL
from cardtable.printing.marks import text_width
from cardtable.printing.text import BODY, CONDENSED, coloured, fitted, text_lines
from cardtable.wording.bidding_card import Row, Section, card_title, system_card
from cardtable.wording.language import translate

_NARROWEST_COLUMN = 230
_WIDEST_CALL = 0.3  # of a column
_SHADE = "#eeeeee"


def system_card_document() -> Document:
    about = translate("Lesson", "What the computer bids, and what it takes your calls to mean")
    return Document(
        card_title(), about, lambda: [Flow(partial(_pages, system_card()))], has_hands=False
    )


def _pages(sections: Sequence[Section], room: Size) -> Iterator[Block]:
    count = max(1, int((room.width + GAP) // (_NARROWEST_COLUMN + GAP)))
    pitch = (room.width + GAP) / count
    blocks = (_section(section, pitch - GAP) for section in sections)
    columns = [Block(lines) for lines in paginate(blocks, room.height, GAP / 2)]
    for first in range(0, len(columns), count):
        page = side_by_side(columns[first : first + count], pitch)
        yield Block(page.lines, new_page=bool(first))


def _section(section: Section, width: float) -> Block:
    stretch = fitted(section.title, BODY, width - 8, bold=True)
    title = Text(4, BODY + 1, section.title, BODY, bold=True, stretch=stretch)
    heading = Line(BODY + 8, [Patch(0, 0, width, BODY + 5, _SHADE), title])
    widest = max(text_width(call, SMALL) for call in ("Pass", *(row.call for row in section.rows)))
    indent = min(widest, width * _WIDEST_CALL) + 12
    return Block([heading, *_rows(section.rows, indent, width)], [heading])


def _rows(rows: Iterable[Row], indent: float, width: float) -> Iterator[Line]:
    """Yield each row as one line, so that the end of a column never parts it."""
    for call, text in rows:
        meaning = Block(list(text_lines(text, width - indent, SMALL, CONDENSED)))
        name = coloured(call, 4, SMALL, SMALL, stretch=fitted(call, SMALL, indent - 10))
        yield Line(meaning.height, [*name, *stacked(meaning.lines, indent)])
