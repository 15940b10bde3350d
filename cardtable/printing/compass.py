"""Bridge hand records: a compass diagram for each board."""

from collections.abc import Collection, Sequence

from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS
from cardtable.engine.dealing.measures import points, shape
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.sorting import Sorting
from cardtable.layout.geometry import Point, Size
from cardtable.layout.pages import Curve, Ink, Line, Mark, Text, stacked
from cardtable.printing.marks import text_width
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, rank_text
from cardtable.wording.dealing import board_lines
from cardtable.wording.language import translate

# Columns and rows on an upright page, and on one that is turned.
_GRIDS = {1: ((1, 1), (1, 1)), 4: ((2, 2), (2, 2)), 18: ((3, 6), (5, 4))}
# Where each seat's points stand in the small cross, in lines.
_CROSS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def compass_marks(
    records: Sequence[Record], turned: Collection[int], per_page: int, room: Size
) -> list[Mark]:
    columns, rows = _GRIDS[per_page][room.width > room.height]
    cell = Size(room.width / columns, min(room.height / rows, 1.2 * room.width / columns))
    marks: list[Mark] = []
    for place, record in enumerate(records):
        row, column = divmod(place, columns)
        marks += stacked(
            [Line(0, _board(record, turned, cell))], column * cell.width, row * cell.height
        )
    return marks


def _board(record: Record, turned: Collection[int], cell: Size) -> list[Mark]:
    size = max(9, int(min(cell.height / 16.5, cell.width / 21)))
    pad = size * 0.2 if size == 9 else size * 0.8
    pitch = (cell.height - 2 * pad) / 12
    hands = [None if seat in turned else hand for seat, hand in enumerate(record.hands)]

    def baseline(line: float) -> float:
        return pad + (line + 0.5) * pitch + size * 0.36

    corners = [Point(0, 0), Point(cell.width, 0), Point(*cell), Point(0, cell.height), Point(0, 0)]
    marks: list[Mark] = [Curve(0, 0, corners, Ink.GREY)]
    left = pad + 1.5
    roomy = size > 9 and all(max(shape(hand or ())) <= 6 for hand in hands)
    beside_title = (
        left + 2 + max(text_width(text, size) for text in board_lines(record))
    ) / cell.width
    middle = max(0.43, beside_title)
    for line, text in enumerate(board_lines(record)):
        marks.append(Text(left, baseline(line), text, size, bold=line == 0))
    # Where each hand's left edge would be, as a share of the width, and its first line.
    for hand, (share, first) in zip(
        hands, ((middle, 0), (0.66, 4), (middle, 8), (0, 4)), strict=True
    ):
        holdings = [_holding(hand, suit, roomy) for suit in BRIDGE_SUITS]
        width = size + max(text_width(text, size) for text in holdings)
        x = max(left, min(cell.width * share, cell.width - left - width))
        for line, (suit, text) in enumerate(zip(BRIDGE_SUITS, holdings, strict=True), first):
            ink = Ink.RED if suit in RED_SUITS else Ink.BLACK
            marks += [
                Text(x, baseline(line), SUIT_SYMBOLS[suit], size, ink),
                Text(x + size, baseline(line), text, size),
            ]

    def cross(texts: Sequence[str], x: float, line: float, reach: float) -> list[Mark]:
        return [
            Text(
                x + dx * reach - text_width(text, size) / 2,
                baseline(line + dy),
                text,
                size,
                Ink.GREY,
            )
            for text, (dx, dy) in zip(texts, _CROSS, strict=True)
        ]

    marks += cross(
        ["" if hand is None else str(points(hand)) for hand in hands],
        left + size * 2.3,
        9.9,
        size * 1.5,
    )
    if size > 9:  # with 18 to a page, a long suit needs the middle
        letters = translate("Bridge", "N E S W").split()
        marks += cross(letters, cell.width * 0.51, 5.5, size * 1.2)
    return marks


def _holding(hand: Sequence[Card] | None, suit: str, roomy: bool) -> str:
    if hand is None:
        return "?"
    ranks = [rank_text(card) for card in Sorting().arrange_cards(hand) if card.suit == suit]
    return (" " if roomy else "").join(ranks) or "—"
