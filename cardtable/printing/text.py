"""Text for paper: fitted to a width, and with its red suit symbols in red."""

import re
from collections.abc import Iterator
from functools import partial

from cardtable.layout.pages import Ink, Line, Text
from cardtable.layout.wrapping import wrapped
from cardtable.printing.marks import text_width

LEADING = 1.4
BODY = 10.5
CONDENSED = 0.88  # the stretch of small type where room is short
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ufe0e\ufe0f]")  # the last two ask for emoji
_RED_SYMBOLS = re.compile("([♥♦♡♢]+)")


def fitted(text: str, size: float, room: float, bold: bool = False) -> float:
    """Return the stretch that keeps a text within `room`."""
    return min(1, round(room / (text_width(text, size, bold) or 1), 3))


def coloured(
    text: str, x: float, y: float, size: float, ink: Ink = Ink.BLACK, stretch: float = 1
) -> list[Text]:
    marks = []
    for place, run in enumerate(_RED_SYMBOLS.split(text)):
        if run:
            marks.append(Text(x, y, run, size, Ink.RED if place % 2 else ink, stretch=stretch))
            x += text_width(run, size) * stretch
    return marks


def centred(text: str, x: float, y: float, size: float, room: float, ink: Ink) -> list[Text]:
    stretch = fitted(text, size, room)
    return coloured(text, x - text_width(text, size) * stretch / 2, y, size, ink, stretch=stretch)


def text_lines(text: str, room: float, size: float = BODY, stretch: float = 1) -> Iterator[Line]:
    """Wrap plain text. It keeps its line breaks, and empty lines become one space."""
    was_empty = False
    for raw in text.strip().expandtabs(4).splitlines():
        paragraph = _UNPRINTABLE.sub("", raw).strip()
        if not paragraph and not was_empty:
            yield Line(size * 0.7)
        was_empty = not paragraph
        for part in wrapped(paragraph, room / stretch, partial(text_width, size=size)):
            yield Line(size * LEADING, coloured(part, 0, size, size, stretch=stretch))
