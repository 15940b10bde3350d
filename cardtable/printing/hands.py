"""Hands set for paper, as card pictures or as text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.layout.pages import (
    Block,
    Curve,
    Ink,
    Line,
    Picture,
    Text,
    paginate,
    side_by_side,
    stacked,
    taken,
)
from cardtable.layout.wrapping import elide, wrap, wrap_text
from cardtable.printing.document import Section, Style
from cardtable.printing.marks import text_width
from cardtable.printing.text import LEADING, text_lines
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, card_count, in_symbols
from cardtable.wording.hands import NamedHand, labelled, suit_lines
from cardtable.wording.language import translate

GAP = 16
SMALL = 9
_HEADING, _PLAYER = 14, 18
_PADDING = Size(8, 3.5)  # inside a slip's line
_NARROWEST = 150  # column
_WIDEST_NAME = 230  # a column widens this far for a name, which is then elided
# In cards' widths: the step in a meld, the gap between melds, and the least step in a pile.
_MELD_STEP, _MELD_GAP, _PILE_STEP = 0.28, 0.15, 0.275
_ROW_PITCH = 0.7  # of a card's height, where the rows of a long pile overlap
_ROWS_TOGETHER = 4  # of those, which no page break parts


class _Sizes(NamedTuple):
    card: float  # its width
    body: float = 11
    name: float = 12
    note: float = SMALL


_SMALLEST = _Sizes(48)  # this card still has a 9-point index
# A section takes the largest cards that keep it on one page.
_LARGER = [_Sizes(card) for card in (92, 78, 66, 56)]
# A sheet takes the largest that need no more pages than the smallest. The last is life size.
_SHEET_SIZES = (
    _Sizes(56, 12),
    _Sizes(60, 13),
    _Sizes(65, 14),
    _Sizes(78, 16, 13, 10),
    _Sizes(92, 18, 14, 10),
    _Sizes(110, 21, 15, 11),
    _Sizes(135, 24, 16, 12),
    _Sizes(155, 27, 18, 13),
    _Sizes(180, 36, 18, 13),
)


class HandSetter:
    def __init__(self, room: Size, style: Style) -> None:
        self._width, self._height = room
        self._style = style

    def blocks(self, section: Section) -> Iterable[Block]:
        if section.is_sheet:
            return self._sheet(section)
        return self._slips(section.hands) if section.framed else self._deal(section)

    def _deal(self, section: Section) -> list[Block]:
        compact = section.compact or self._style is Style.TEXT
        width_of = partial(text_width, size=_HEADING, bold=True)
        heading = [
            Line(22, [Text(0, _HEADING, part, _HEADING, bold=True)])
            for part in wrap_text(section.heading, self._width, width_of)
        ]
        larger = [] if compact else [s for s in _LARGER if self._may_fit(section, s.card)]
        more = text_lines(section.note, self._width)
        note = taken(more, self._height)
        for sizes in [*larger, _SMALLEST]:
            first, *others = list(self._bands(section.hands, sizes)) or [Block([])]
            bands = [Block([*heading, *first.lines], first.continued), *others]
            if note:
                lines = [*bands[-1].lines, Line(GAP / 2), *note]
                bands[-1] = Block(lines, continued(section.heading, self._width), more=more)
            whole = Block([line for band in bands for line in (Line(GAP), *band.lines)][1:])
            if whole.height <= self._height:
                return [whole]
        return bands

    def _may_fit(self, section: Section, card: float) -> bool:
        """Whether the cards' area fits a page, which spares setting thousands at each size."""
        shown = sum(len(hand.cards) for hand in section.hands if not hand.is_face_down)
        return shown * TIGHTEST_STEP * CARD_ASPECT * card**2 <= self._width * self._height

    def _sheet(self, section: Section) -> Iterator[Block]:
        name = _one_line(section.heading, self._width, _PLAYER)
        head = [Line(_PLAYER * 1.5, [Text(0, _PLAYER * 0.9, name, _PLAYER, bold=True)])]

        def blocks(sizes: _Sizes, more: Iterable[NamedHand] = ()) -> Iterator[Block]:
            for place, band in enumerate(self._bands(section.hands, sizes, more)):
                yield replace(band, new_page=place == 0, running_head=head)

        def page_count(sizes: _Sizes) -> int:
            return sum(1 for _ in paginate(blocks(sizes), self._height, GAP))

        more = iter(section.more)
        if following := next(more, None):
            return blocks(_SMALLEST, chain([following], more))
        chosen, fewest = _SMALLEST, page_count(_SMALLEST)
        for sizes in _SHEET_SIZES:
            if self._wraps_text(section.hands, sizes) or page_count(sizes) > fewest:
                break
            chosen = sizes
        return blocks(chosen)

    def _wraps_text(self, hands: Sequence[NamedHand], sizes: _Sizes) -> bool:
        """Whether type of this size would break a suit that the smallest keeps on one line."""
        return self._style is Style.TEXT and any(
            len(self._cards(hand, self._width, sizes))
            > len(self._cards(hand, self._width, _SMALLEST))
            for hand in hands
        )

    def _bands(
        self, hands: Sequence[NamedHand], sizes: _Sizes, more: Iterable[NamedHand] = ()
    ) -> Iterator[Block]:
        """Yield rows of hands: short ones side by side, and a long one across the page."""
        # Hands of one deal differ by a card at most; a longer one is the undealt pack.
        alike = [hand for hand in hands if len(hand.cards) <= max(13, len(hands[0].cards) + 1)]
        fitting = int((self._width + GAP) / (self._column_width(alike, sizes) + GAP))
        columns = max(1, min(len(alike), fitting))
        pitch = (self._width + GAP) / columns
        short: list[NamedHand] = []
        for hand in chain(hands, more):
            is_short = columns > 1 and self._cards_width(hand, sizes) <= pitch - GAP
            if short and (len(short) == columns or not is_short):
                yield side_by_side(self._aligned_blocks(short, pitch - GAP, sizes), pitch)
                short = []
            if is_short:
                short.append(hand)
            else:
                yield from self._aligned_blocks([hand], self._width, sizes)
        if short:
            yield side_by_side(self._aligned_blocks(short, pitch - GAP, sizes), pitch)

    def _slips(self, hands: Sequence[NamedHand]) -> list[Block]:
        """Return slips of one size that share their edges, so that one cut parts two."""
        grids = []
        for columns in self._slip_columns(hands):
            width = self._width / columns
            slips = self._aligned_blocks(hands, width - 2 * _PADDING.width, _SMALLEST)
            size = Size(width, max(slip.height for slip in slips) + 2 * _PADDING.height)
            if size.height > self._height:
                continue
            framed = [_framed(slip, size) for slip in slips]
            rows = (framed[start : start + columns] for start in range(0, len(framed), columns))
            grid = Block([line for row in rows for line in side_by_side(row, width).lines])
            if grid.height <= self._height:
                return [grid]
            grids.append(replace(grid, new_page=True))
        return grids[:1] or self._aligned_blocks(
            hands, self._width, _SMALLEST
        )  # too long to cut out

    def _slip_columns(self, hands: Sequence[NamedHand]) -> list[int]:
        """Return numbers of columns, best first: no hand wraps, the last row is full, few rows."""
        roomy = self._width // (self._column_width(hands, _SMALLEST) + 2 * _PADDING.width)

        def faults(columns: int) -> tuple[float, int, int]:
            # Five or seven slips in one column waste more paper than one empty place does.
            empty = -len(hands) % columns if columns > 1 else 1 if len(hands) > 3 else 0
            return max(0, columns - max(1, roomy)), empty, -columns

        most = min(len(hands), max(1, int(self._width / _NARROWEST)))
        even = [columns for columns in range(1, most + 1) if -len(hands) % columns <= 1]
        return sorted(even, key=faults)

    def _column_width(self, hands: Sequence[NamedHand], sizes: _Sizes) -> float:
        names = (min(_WIDEST_NAME, text_width(hand.name, sizes.name, True)) for hand in hands)
        return max([_NARROWEST, *names, *(self._cards_width(hand, sizes) for hand in hands)])

    def _cards_width(self, hand: NamedHand, sizes: _Sizes) -> float:
        if self._style is Style.TEXT:
            return (130 + 6 * len(hand.cards)) * sizes.body / _SMALLEST.body
        if hand.breaks:
            return sum(_meld_width(len(run), sizes.card) for run in hand.runs) + 9
        return sizes.card * (1 + TIGHTEST_STEP * (len(hand.cards) - 1)) + 9

    def _aligned_blocks(
        self, hands: Sequence[NamedHand], room: float, sizes: _Sizes
    ) -> list[Block]:
        """Set neighbouring hands, with their notes all beside their names or all below."""
        notes = [hand.note or card_count(len(hand.cards)) for hand in hands]
        beside = all(
            _after(hand.name, sizes) + text_width(note, sizes.note) <= room
            for hand, note in zip(hands, notes, strict=True)
        )
        return [
            Block(
                [*_heading(hand.name, note, beside, room, sizes), *self._cards(hand, room, sizes)],
                continued(hand.name, room, sizes),
            )
            for hand, note in zip(hands, notes, strict=True)
        ]

    def _cards(self, hand: NamedHand, room: float, sizes: _Sizes) -> list[Line]:
        if hand.is_face_down:  # rows of backs would say no more, with a great deal of ink
            return paragraph(translate("Hands", "Face down"), room, sizes.body, Ink.GREY)
        if self._style is Style.PICTURES:
            # The text under the pictures can be searched and read aloud.
            return [*_pictures(hand, room, sizes.card), *_symbols(hand, room, sizes.note, Ink.GREY)]
        if hand.is_pile:
            return _symbols(hand, room, sizes.body, Ink.BLACK)
        return _suits(hand, room, sizes.body)


def paragraph(text: str, room: float, size: float, ink: Ink) -> list[Line]:
    return _lines(wrap_text(text, room, partial(text_width, size=size)), size, ink)


def _lines(texts: Iterable[str], size: float, ink: Ink) -> list[Line]:
    return [Line(size * LEADING, [Text(0, size, text, size, ink)]) for text in texts]


def _one_line(name: str, room: float, size: float) -> str:
    return elide(name, room, partial(text_width, size=size, bold=True))


def _after(name: str, sizes: _Sizes) -> float:
    return text_width(name, sizes.name, True) + 8


def _heading(name: str, note: str, beside: bool, room: float, sizes: _Sizes) -> list[Line]:
    size = sizes.name
    title = Text(0, size, _one_line(name, room, size), size, bold=True)
    if beside:
        remark = Text(_after(name, sizes), size, note, sizes.note, Ink.GREY)
        return [Line(size * LEADING, [title, remark])]
    return [Line(size * LEADING, [title]), *paragraph(note, room, sizes.note, Ink.GREY)]


def continued(name: str, room: float, sizes: _Sizes = _SMALLEST) -> list[Line]:
    pattern = translate("Paper", "{name} (continued)")
    name = _one_line(name, room - _after(pattern.format(name=""), sizes), sizes.name)
    return _heading(pattern.format(name=name), "", False, room, sizes)


def _framed(slip: Block, size: Size) -> Block:
    across, down = [Point(0, 0), Point(size.width, 0)], [Point(0, 0), Point(0, size.height)]
    # Each edge is drawn alone, so that its dashes fall on those of the next slip.
    edges = [(0, 0, across), (0, size.height, across), (0, 0, down), (size.width, 0, down)]
    frame = [Curve(x, y, points, Ink.GREY, dashed=True) for x, y, points in edges]
    return Block([Line(size.height, [*frame, *stacked(slip.lines, *_PADDING)])])


def _pictures(hand: NamedHand, room: float, card: float) -> list[Line]:
    if hand.breaks:
        return _melds(hand, room, card)
    fan = Fan.within(len(hand.cards), card, room - 8, loosest=0.5)
    if hand.is_pile and fan.count > 26 and (fan.lines > 2 or fan.step < _PILE_STEP * card):
        return _long_pile(hand.cards, room - 8, card)
    starts = list(range(0, fan.count, fan.per_line))
    if 1 < fan.lines <= 4 and not hand.is_pile:
        by_suit = [_nearest_suit(hand.cards, start) for start in starts]
        lengths = [end - start for start, end in pairwise([*by_suit, fan.count])]
        longest = Fan.within(max(lengths), card, room - 8, loosest=0.5)
        if min(lengths) > 0 and longest.lines == 1:
            fan, starts = longest, by_suit
    lines = []
    for start, end in pairwise([*starts, len(hand.cards)]):
        faces = enumerate(hand.cards[start:end])
        pictures = [Picture(place * fan.step, 0, card, face) for place, face in faces]
        lines.append(Line(card * (CARD_ASPECT + 0.03), pictures))
    return lines


def _long_pile(cards: Sequence[Card | None], room: float, card: float) -> list[Line]:
    """Spread a pile in shorter rows, which overlap so as to take little more of the page."""
    across = Fan.within(len(cards), card * _PILE_STEP / TIGHTEST_STEP, room).per_line
    step, height = min(card / 2, (room - card) / max(1, across - 1)), card * CARD_ASPECT
    lines = []
    for start in range(0, len(cards), across * _ROWS_TOGETHER):
        pictures = [
            Picture(place % across * step, place // across * height * _ROW_PITCH, card, face)
            for place, face in enumerate(cards[start : start + across * _ROWS_TOGETHER])
        ]
        lines.append(Line(pictures[-1].y + card * (CARD_ASPECT + 0.03), pictures))
    return lines


def _meld_width(count: int, card: float) -> float:
    return card * (1 + _MELD_STEP * (count - 1) + _MELD_GAP)


def _melds(hand: NamedHand, room: float, card: float) -> list[Line]:
    """Set each meld apart from the last, and break only one that is longer than a line."""
    rows: list[list[Picture]] = [[]]
    x = 0.0
    for run in hand.runs:
        for place, face in enumerate(run):
            needed = card if place else _meld_width(len(run), card)
            if x and x + needed > room:
                rows.append([])
                x = 0
            rows[-1].append(Picture(x, 0, card, face))
            x += card * _MELD_STEP
        x = rows[-1][-1].x + card * (1 + _MELD_GAP)
    return [Line(card * (CARD_ASPECT + 0.03), row) for row in rows]


def _nearest_suit(cards: Sequence[Card | None], place: int) -> int:
    """Return the nearest place at which a suit starts."""
    suits = [card and card.suit for card in cards]
    starts = [n for n, suit in enumerate(suits) if n == 0 or suit != suits[n - 1]]
    return min(starts, key=lambda start: abs(start - place))


def _symbols(hand: NamedHand, room: float, size: float, ink: Ink) -> list[Line]:
    words = [word for run in hand.runs for word in ("|", *map(in_symbols, run))][1:]
    return _lines(wrap(words, room, partial(text_width, size=size)), size, ink)


def _suits(hand: NamedHand, room: float, size: float) -> list[Line]:
    suits = suit_lines(hand)
    labels = [labelled(suit.label) for suit in suits]
    indent = size * 1.75 + max(text_width(label, size) for label in labels)
    lines = []
    for suit, label in zip(suits, labels, strict=True):
        marks = [Text(size * 1.3, size, label, size, Ink.GREY)]
        if suit.suit in SUIT_SYMBOLS:
            ink = Ink.RED if suit.suit in RED_SUITS else Ink.BLACK
            marks.insert(0, Text(0, size, SUIT_SYMBOLS[suit.suit], size, ink))
        for ranks in wrap(suit.words, room - indent, partial(text_width, size=size), "  "):
            lines.append(Line(size * LEADING, [*marks, Text(indent, size, ranks, size)]))
            marks = []
    return lines
