"""A document as pages of marks: header, hands and footer."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import islice
from math import ceil

from cardtable.layout.geometry import Size
from cardtable.layout.pages import (
    Block,
    Ink,
    Line,
    Mark,
    Rule,
    Text,
    paginate,
    side_by_side,
    stacked,
)
from cardtable.layout.wrapping import elide, wrap_text
from cardtable.printing.document import LONGEST_TITLE, Document, Figure, Flow, Listing, Part, Style
from cardtable.printing.hands import GAP, SMALL, HandSetter, paragraph
from cardtable.printing.marks import text_width
from cardtable.printing.text import LEADING
from cardtable.wording.language import translate

_MARGIN = 42
# Type sizes and the lines allowed at each, so that a long title leaves room for 18 boards.
_TITLE_SIZES = ((17, 1), (14, 2), (11, 3))
_TALLEST_SUBTITLE = 0.2  # of the page; a longer one is printed whole only once, before the body
_LONGEST_FOOTNOTE = 5  # lines
_FOOTNOTE_CHARACTERS = 2000  # more than those lines can hold
_PAGES_KEPT = 20  # for turning back; an earlier page is found by starting again


def folio(number: int, count: int | None) -> str:
    return translate("Paper", "Page {number} of {count}").format(number=number, count=count or "…")


def _shortened(title: str) -> str:
    title = " ".join(title.split())
    if len(title) <= LONGEST_TITLE:
        return title
    return wrap_text(title[: 2 * LONGEST_TITLE], LONGEST_TITLE - 1, len)[0] + "…"


class Pages:
    def __init__(self, document: Document, page: Size, style: Style, mono: bool = False) -> None:
        self.document = document
        self.size = page
        self.mono = mono
        self.known_count: int | None = None
        self._width = page.width - 2 * _MARGIN
        subtitle = paragraph(document.subtitle, self._width, SMALL, Ink.GREY)
        self._opening: list[Block] = []
        if Block(subtitle).height > page.height * _TALLEST_SUBTITLE:
            self._opening = [Block(subtitle)]
            start = elide(document.subtitle, self._width, partial(text_width, size=SMALL))
            subtitle = paragraph(start, self._width, SMALL, Ink.GREY)
        self._header = self._set_header(subtitle)
        self._footnote = self._set_footnote()
        self._top = _MARGIN + Block(self._header).height
        self._bottom = page.height - _MARGIN - Block(self._footnote).height
        self._height = self._bottom - self._top - GAP / 2
        self._hands = HandSetter(Size(self._width, self._height), style)
        self._reader: Iterator[list[Line]] | None = None
        self._reached = 0
        self._recent: deque[list[Line]] = deque(maxlen=_PAGES_KEPT)

    @property
    def count(self) -> int:
        for _ in self.counting():
            pass
        return self.known_count or 1

    def counting(self) -> Generator[int, None, None]:
        """Find `known_count`, pausing after each page."""
        if self.known_count is None:
            count = 0
            for count, _ in enumerate(self._bodies(), 1):
                yield count
            self.known_count = count

    def __iter__(self) -> Iterator[list[Mark]]:
        count = self.count
        return (self._page(number, body, count) for number, body in enumerate(self._bodies(), 1))

    def finding(self, number: int) -> Generator[None, None, list[Mark]]:
        """Return a page, or the last if there are fewer, pausing after each on the way to it.

        It does not wait for the count, and it goes on from the page that was last found.
        """
        if self._reader is None or number <= self._reached - len(self._recent):
            self._reader, self._reached = self._bodies(), 0
            self._recent.clear()
        while self._reached < number:
            if (body := next(self._reader, None)) is None:
                self.known_count = number = self._reached
            else:
                self._recent.append(body)
                self._reached += 1
                yield
        return self._page(number, self._recent[number - self._reached - 1], self.known_count)

    def _page(self, number: int, body: list[Line], count: int | None) -> list[Mark]:
        footer = Line(0, [self._flush_right(folio(number, count), SMALL)])
        return [
            *stacked([*self._header, *body], _MARGIN, _MARGIN),
            *stacked([footer, *self._footnote], _MARGIN, self._bottom),
        ]

    def _bodies(self) -> Iterator[list[Line]]:
        return paginate(self._all_blocks(), self._height, GAP)

    def _all_blocks(self) -> Iterator[Block]:
        yield from self._opening
        used = 0.0
        for part in self.document.sections():
            for block in self._blocks(part, used):
                used = (used if used + block.height <= self._height else 0) + block.height + GAP
                yield block

    def _flush_right(self, text: str, baseline: float) -> Text:
        return Text(self._width - text_width(text, SMALL), baseline, text, SMALL, Ink.GREY)

    def _set_header(self, subtitle: list[Line]) -> list[Line]:
        room = self._width - text_width("0" * 13, SMALL)
        title = _shortened(self.document.title)
        for size, most in _TITLE_SIZES:
            parts = wrap_text(title, room, partial(text_width, size=size, bold=True))
            if len(parts) <= most:
                break
        day = elide(self.document.date, self._width - room, partial(text_width, size=SMALL))
        # The event may stand as the title already.
        parts_named = (_shortened(part) for part in self.document.occasion)
        occasion = " · ".join(part for part in parts_named if part not in ("", title))
        first, *more = (Text(0, size, part, size, bold=True) for part in parts or [" "])
        return [
            Line(size * 1.2, [first, self._flush_right(day or date.today().isoformat(), size)]),
            *(Line(size * 1.2, [text]) for text in more),
            Line(size * 0.2),
            *paragraph(occasion, self._width, SMALL, Ink.BLACK),
            *subtitle,
            Line(GAP, [Rule(0, 4, self._width)]),
        ]

    def _set_footnote(self) -> list[Line]:
        room = self._width - text_width("0" * 19, SMALL)
        text = self.document.footnote.replace("\n", "↵")
        lines = paragraph(text[:_FOOTNOTE_CHARACTERS], room, SMALL, Ink.GREY)
        if len(lines) > _LONGEST_FOOTNOTE or len(text) > _FOOTNOTE_CHARACTERS:
            apology = translate("Paper", "The seed is too long to print.")
            lines = paragraph(apology, room, SMALL, Ink.GREY)
        return lines or [Line(SMALL * LEADING)]

    def _blocks(self, part: Part, used: float) -> Iterable[Block]:
        """Return a part's blocks, given how much of its first page is `used` already."""
        if isinstance(part, Figure):
            height = part.height or self._height
            return [Block([Line(height, part.marks(Size(self._width, height)))])]
        if isinstance(part, Flow):
            return part.blocks(Size(self._width, self._height))
        return self._listing(part, used) if isinstance(part, Listing) else self._hands.blocks(part)

    def _listing(self, listing: Listing, used: float) -> Iterator[Block]:
        """Yield a page at a time, since a game's record may run to a hundred."""
        pitch = (self._width + GAP) / listing.columns
        unset = (
            line
            for text in listing.lines
            for line in paragraph(text, pitch - GAP, listing.size, Ink.BLACK)
        )
        for first in unset:
            rows = int((self._height - used) / first.height)
            if rows < 1:  # so it begins a page
                rows = max(1, int(self._height / first.height))
            lines = [first, *islice(unset, rows * listing.columns - 1)]
            rows = ceil(len(lines) / listing.columns)
            columns = [Block(lines[n * rows : (n + 1) * rows]) for n in range(listing.columns)]
            yield side_by_side(columns, pitch)
            used = 0
