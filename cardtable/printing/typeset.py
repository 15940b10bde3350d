"""A document as pages of marks: header, hands and footer."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from math import ceil

from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.layout.pages import (
    Block,
    Ink,
    Line,
    Mark,
    Picture,
    Rule,
    Text,
    paginate,
    side_by_side,
    stacked,
    wrap,
)
from cardtable.printing.document import Document, Figure, Listing, Section, Style
from cardtable.printing.marks import text_width
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, card_count, in_symbols
from cardtable.wording.hands import NamedHand, labelled, suit_lines
from cardtable.wording.language import translate

_MARGIN = 42
_GAP = 16
_SMALL, _BODY, _NAME, _TITLE = 9, 11, 12, 17
_LEADING = 1.4
# A section takes the largest cards that keep it on one page. The last still has a 9-point index.
_CARD_WIDTHS = (92, 78, 66, 56, 48)
_LONGEST_FOOTNOTE = 5  # lines


class Pages:
    def __init__(self, document: Document, page: Size, style: Style) -> None:
        self.document = document
        self.size = page
        self._style = style
        self._width = page.width - 2 * _MARGIN
        self._header = self._set_header()
        self._footnote = self._set_footnote()
        self._top = _MARGIN + Block(self._header).height
        self._bottom = page.height - _MARGIN - Block(self._footnote).height
        self._height = self._bottom - self._top - _GAP / 2

    @cached_property
    def count(self) -> int:
        return sum(1 for _ in self._bodies())

    def __iter__(self) -> Iterator[list[Mark]]:
        for number, body in enumerate(self._bodies(), 1):
            folio = translate("Paper", "Page {number} of {count}")
            footer = Line(
                0, [self._flush_right(folio.format(number=number, count=self.count), _SMALL)]
            )
            yield [
                *stacked([*self._header, *body], _MARGIN, _MARGIN),
                *stacked([footer, *self._footnote], _MARGIN, self._bottom),
            ]

    def _bodies(self) -> Iterator[list[Line]]:
        return paginate(self._all_blocks(), self._height, _GAP)

    def _all_blocks(self) -> Iterator[Block]:
        used = 0.0
        for part in self.document.sections():
            for block in self._blocks(part, used):
                used = (used if used + block.height <= self._height else 0) + block.height + _GAP
                yield block

    def _flush_right(self, text: str, baseline: float) -> Text:
        return Text(self._width - text_width(text, _SMALL), baseline, text, _SMALL, Ink.GREY)

    def _set_header(self) -> list[Line]:
        title = Text(0, _TITLE, self.document.title, _TITLE, bold=True)
        return [
            Line(_TITLE * _LEADING, [title, self._flush_right(date.today().isoformat(), _TITLE)]),
            *_paragraph(self.document.subtitle.split(" "), self._width, _SMALL, Ink.GREY),
            Line(_GAP, [Rule(0, 4, self._width)]),
        ]

    def _set_footnote(self) -> list[Line]:
        room = self._width - text_width("0" * 19, _SMALL)
        letters = list(self.document.footnote.replace("\n", "↵"))
        lines = _paragraph(letters, room, _SMALL, Ink.GREY, space="")
        if len(lines) > _LONGEST_FOOTNOTE:
            apology = translate("Paper", "The seed is too long to print.")
            lines = _paragraph([apology], room, _SMALL, Ink.GREY)
        return lines or [Line(_SMALL * _LEADING)]

    def _blocks(self, part: Section | Figure | Listing, used: float) -> list[Block]:
        """`used` is how much of its first page is taken already."""
        if isinstance(part, Figure):
            height = part.height or self._height
            return [Block([Line(height, part.marks(Size(self._width, height)))])]
        return self._listing(part, used) if isinstance(part, Listing) else self._section(part)

    def _listing(self, listing: Listing, used: float) -> list[Block]:
        pitch, blocks = (self._width + _GAP) / listing.columns, []
        lines = [
            line
            for text in listing.lines
            for line in _paragraph(text.split(" "), pitch - _GAP, listing.size, Ink.BLACK)
        ]
        while lines:
            rows = max(1, int((self._height - used) / lines[0].height))
            rows = min(rows, ceil(len(lines) / listing.columns))
            columns = [Block(lines[n * rows : (n + 1) * rows]) for n in range(listing.columns)]
            blocks.append(side_by_side(columns, pitch))
            lines, used = lines[rows * listing.columns :], 0
        return blocks

    def _section(self, section: Section) -> list[Block]:
        # One deal of a set is kept small, so that several share a page.
        compact = section.heading or self._style is Style.TEXT
        heading = [Line(22, [Text(0, 14, section.heading, 14, bold=True)])] * bool(section.heading)
        for card in _CARD_WIDTHS[-1:] if compact else _CARD_WIDTHS:
            first, *others = self._bands(section.hands, card) or [Block([])]
            bands = [Block([*heading, *first.lines], first.continued), *others]
            whole = Block([line for band in bands for line in (Line(_GAP), *band.lines)][1:])
            if whole.height <= self._height:
                return [whole]
        return bands

    def _bands(self, hands: Sequence[NamedHand], card: float) -> list[Block]:
        """Short hands stand side by side; a long one has the page's width to itself."""
        bands: list[Block] = []
        columns = self._columns(hands, card)
        pitch = (self._width + _GAP) / columns
        short: list[Block] = []
        for hand in hands:
            is_short = columns > 1 and self._natural_width(hand, card) <= pitch - _GAP
            if short and (len(short) == columns or not is_short):
                bands.append(side_by_side(short, pitch))
                short = []
            if is_short:
                short.append(self._hand(hand, pitch - _GAP, card))
            else:
                bands.append(self._hand(hand, self._width, card))
        return [*bands, side_by_side(short, pitch)] if short else bands

    def _columns(self, hands: Sequence[NamedHand], card: float) -> int:
        # Hands of one deal differ by a card at most; a longer one is the undealt pack.
        alike = [hand for hand in hands if len(hand.cards) <= len(hands[0].cards) + 1]
        widest = max([150, *(self._natural_width(hand, card) for hand in alike)])
        return max(1, min(len(alike), int((self._width + _GAP) / (widest + _GAP))))

    def _natural_width(self, hand: NamedHand, card: float) -> float:
        if self._style is Style.TEXT:
            return 130 + 6 * len(hand.cards)
        return card * (1 + TIGHTEST_STEP * (len(hand.cards) - 1)) + 9

    def _hand(self, hand: NamedHand, room: float, card: float) -> Block:
        if hand.is_face_down:  # rows of backs would say no more, with a great deal of ink
            lines = _paragraph([translate("Hands", "Face down")], room, _BODY, Ink.GREY)
        elif self._style is Style.PICTURES:
            lines = _pictures(hand, room, card)
        elif hand.is_pile:
            lines = _paragraph([in_symbols(face) for face in hand.cards], room, _BODY, Ink.BLACK)
        else:
            lines = _suits(hand, room)
        continued = translate("Paper", "{name} (continued)").format(name=hand.name)
        heading = _heading(hand.name, hand.note or card_count(len(hand.cards)), room)
        return Block([*heading, *lines], _heading(continued, "", room))


def _paragraph(
    words: Sequence[str], room: float, size: float, ink: Ink, space: str = " "
) -> list[Line]:
    lines = wrap(words, room, lambda word: text_width(word, size), space)
    return [Line(size * _LEADING, [Text(0, size, line, size, ink)]) for line in lines]


def _heading(name: str, note: str, room: float) -> list[Line]:
    """The name, whole however long, and the note beside it if there is room."""
    *above, last = wrap(name, room, lambda text: text_width(text, _NAME, bold=True), space="")
    lines = [Line(_NAME * 1.25, [Text(0, _NAME, part, _NAME, bold=True)]) for part in above]
    marks = [Text(0, _NAME, last, _NAME, bold=True)]
    after = text_width(last, _NAME, bold=True) + 8
    if after + text_width(note, _SMALL) <= room:
        return [*lines, Line(_NAME * 1.6, [*marks, Text(after, _NAME, note, _SMALL, Ink.GREY)])]
    return [*lines, Line(_NAME * 1.4, marks), *_paragraph(note.split(" "), room, _SMALL, Ink.GREY)]


def _pictures(hand: NamedHand, room: float, card: float) -> list[Line]:
    """The fan, and the same cards as text, which can be searched and read aloud."""
    fan = Fan.within(len(hand.cards), card, room - 8, loosest=0.5)
    lines = []
    for start in range(0, fan.count, fan.per_line):
        faces = enumerate(hand.cards[start : start + fan.per_line])
        pictures = [Picture(place * fan.step, 0, card, face) for place, face in faces]
        lines.append(Line(card * CARD_ASPECT + 4, pictures))
    words = [in_symbols(face) for face in hand.cards]
    return [*lines, *_paragraph(words, room, _SMALL, Ink.GREY)]


def _suits(hand: NamedHand, room: float) -> list[Line]:
    suits = suit_lines(hand)
    labels = [labelled(suit.label) for suit in suits]
    indent = _BODY * 1.3 + max(text_width(label, _BODY) for label in labels) + 5
    lines = []
    for suit, label in zip(suits, labels, strict=True):
        marks = [Text(_BODY * 1.3, _BODY, label, _BODY, Ink.GREY)]
        if suit.suit:
            ink = Ink.RED if suit.suit in RED_SUITS else Ink.BLACK
            marks.insert(0, Text(0, _BODY, SUIT_SYMBOLS[suit.suit], _BODY, ink))
        for ranks in wrap(suit.words, room - indent, lambda word: text_width(word, _BODY), "  "):
            lines.append(Line(_BODY * _LEADING, [*marks, Text(indent, _BODY, ranks, _BODY)]))
            marks = []
    return lines
