"""Hands set for paper, as card pictures or as text."""

from collections.abc import Sequence

from cardtable.layout.fan import TIGHTEST_STEP, Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.layout.pages import (
    Block,
    Curve,
    Ink,
    Line,
    Picture,
    Text,
    side_by_side,
    stacked,
    wrap,
)
from cardtable.printing.document import Section, Style
from cardtable.printing.marks import text_width
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, card_count, in_symbols
from cardtable.wording.hands import NamedHand, labelled, suit_lines
from cardtable.wording.language import translate

GAP = 16
LEADING = 1.4
SMALL, _BODY, _NAME = 9, 11, 12
# A section takes the largest cards that keep it on one page. The last still has a 9-point index.
_CARD_WIDTHS = (92, 78, 66, 56, 48)
_PADDING = 8  # inside a slip's line


class HandSetter:
    def __init__(self, room: Size, style: Style) -> None:
        self._width, self._height = room
        self._style = style

    def blocks(self, section: Section) -> list[Block]:
        compact = section.compact or self._style is Style.TEXT
        heading = [
            Line(22, [Text(0, 14, part, 14, bold=True)])
            for part in wrap(
                section.heading, self._width, lambda text: text_width(text, 14, True), ""
            )
        ]
        *larger, smallest = _CARD_WIDTHS
        for card in [*(c for c in larger if not compact and self._may_fit(section, c)), smallest]:
            first, *others = self._bands(section, card) or [Block([])]
            bands = [Block([*heading, *first.lines], first.continued, section.new_page), *others]
            lines = [line for band in bands for line in (Line(GAP), *band.lines)][1:]
            whole = Block(lines, new_page=section.new_page)
            if whole.height <= self._height:
                return bands if section.flows else [whole]
        return bands

    def _may_fit(self, section: Section, card: float) -> bool:
        """By area alone, which spares setting thousands of cards at each size in turn."""
        shown = sum(len(hand.cards) for hand in section.hands if not hand.is_face_down)
        return shown * TIGHTEST_STEP * CARD_ASPECT * card**2 <= self._width * self._height

    def _bands(self, section: Section, card: float) -> list[Block]:
        """Short hands stand side by side; a long one has the page's width to itself."""
        bands: list[Block] = []
        columns = self._columns(section.hands, card)
        pitch = (self._width + GAP) / columns
        setter = self._slip if section.framed else self._hand
        short: list[Block] = []
        for hand in section.hands:
            is_short = columns > 1 and self._natural_width(hand, card) <= pitch - GAP
            if short and (len(short) == columns or not is_short):
                bands.append(side_by_side(short, pitch))
                short = []
            if is_short:
                short.append(setter(hand, pitch - GAP, card))
            else:
                bands.append(setter(hand, self._width, card))
        return [*bands, side_by_side(short, pitch)] if short else bands

    def _slip(self, hand: NamedHand, room: float, card: float) -> Block:
        inside = self._hand(hand, room - 2 * _PADDING, card)
        height = inside.height + 1.5 * _PADDING
        if height > self._height:  # too long to cut out
            return inside
        corners = [Point(0, 0), Point(room, 0), Point(room, height), Point(0, height), Point(0, 0)]
        frame = Curve(0, 0, corners, Ink.GREY, dashed=True)
        return Block([Line(height, [frame, *stacked(inside.lines, _PADDING, _PADDING * 0.7)])])

    def _columns(self, hands: Sequence[NamedHand], card: float) -> int:
        # Hands of one deal differ by a card at most; a longer one is the undealt pack.
        alike = [hand for hand in hands if len(hand.cards) <= max(13, len(hands[0].cards) + 1)]
        widest = max([150, *(self._natural_width(hand, card) for hand in alike)])
        return max(1, min(len(alike), int((self._width + GAP) / (widest + GAP))))

    def _natural_width(self, hand: NamedHand, card: float) -> float:
        if self._style is Style.TEXT:
            return 130 + 6 * len(hand.cards)
        return card * (1 + TIGHTEST_STEP * (len(hand.cards) - 1)) + 9

    def _hand(self, hand: NamedHand, room: float, card: float) -> Block:
        if hand.is_face_down:  # rows of backs would say no more, with a great deal of ink
            lines = paragraph([translate("Hands", "Face down")], room, _BODY, Ink.GREY)
        elif self._style is Style.PICTURES:
            lines = _pictures(hand, room, card)
        elif hand.is_pile:
            lines = paragraph([in_symbols(face) for face in hand.cards], room, _BODY, Ink.BLACK)
        else:
            lines = _suits(hand, room)
        continued = translate("Paper", "{name} (continued)").format(name=hand.name)
        heading = _heading(hand.name, hand.note or card_count(len(hand.cards)), room)
        return Block([*heading, *lines], _heading(continued, "", room))


def paragraph(
    words: Sequence[str], room: float, size: float, ink: Ink, space: str = " "
) -> list[Line]:
    lines = wrap(words, room, lambda word: text_width(word, size), space)
    return [Line(size * LEADING, [Text(0, size, line, size, ink)]) for line in lines]


def _heading(name: str, note: str, room: float) -> list[Line]:
    """The name, whole however long, and the note beside it if there is room."""
    *above, last = wrap(name, room, lambda text: text_width(text, _NAME, bold=True), space="")
    lines = [Line(_NAME * 1.25, [Text(0, _NAME, part, _NAME, bold=True)]) for part in above]
    marks = [Text(0, _NAME, last, _NAME, bold=True)]
    after = text_width(last, _NAME, bold=True) + 8
    # A note of several parts always has its own line, so that neighbours stay level.
    if "·" not in note and after + text_width(note, SMALL) <= room:
        return [*lines, Line(_NAME * 1.6, [*marks, Text(after, _NAME, note, SMALL, Ink.GREY)])]
    return [*lines, Line(_NAME * 1.4, marks), *paragraph(note.split(" "), room, SMALL, Ink.GREY)]


def _pictures(hand: NamedHand, room: float, card: float) -> list[Line]:
    """The fan, and the same cards as text, which can be searched and read aloud."""
    fan = Fan.within(len(hand.cards), card, room - 8, loosest=0.5)
    lines = []
    for start in range(0, fan.count, fan.per_line):
        faces = enumerate(hand.cards[start : start + fan.per_line])
        pictures = [Picture(place * fan.step, 0, card, face) for place, face in faces]
        lines.append(Line(card * CARD_ASPECT + 4, pictures))
    words = [in_symbols(face) for face in hand.cards]
    return [*lines, *paragraph(words, room, SMALL, Ink.GREY)]


def _suits(hand: NamedHand, room: float) -> list[Line]:
    suits = suit_lines(hand)
    labels = [labelled(suit.label) for suit in suits]
    indent = _BODY * 1.3 + max(text_width(label, _BODY) for label in labels) + 5
    lines = []
    for suit, label in zip(suits, labels, strict=True):
        marks = [Text(_BODY * 1.3, _BODY, label, _BODY, Ink.GREY)]
        if suit.suit in SUIT_SYMBOLS:
            ink = Ink.RED if suit.suit in RED_SUITS else Ink.BLACK
            marks.insert(0, Text(0, _BODY, SUIT_SYMBOLS[suit.suit], _BODY, ink))
        for ranks in wrap(suit.words, room - indent, lambda word: text_width(word, _BODY), "  "):
            lines.append(Line(_BODY * LEADING, [*marks, Text(indent, _BODY, ranks, _BODY)]))
            marks = []
    return lines
