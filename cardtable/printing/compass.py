"""Bridge hand records: a compass diagram for each board."""

from collections.abc import Collection, Sequence

from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS
from cardtable.engine.dealing.measures import points
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.sorting import Sorting
from cardtable.layout.geometry import Point, Size, clamp
from cardtable.layout.pages import Curve, Ink, Line, Mark, Text, stacked
from cardtable.printing.marks import text_width
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, rank_text
from cardtable.wording.dealing import board_lines
from cardtable.wording.language import translate

# Columns and rows on an upright page, and on one that is turned.
_GRIDS = {1: ((1, 1), (1, 1)), 4: ((2, 2), (2, 2)), 18: ((3, 6), (5, 4))}
# Where each seat's points stand in the small cross, in lines.
_CROSS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_TIGHTEST_SPACED = 0.85  # ranks lose their spaces before they are condensed further than this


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
    is_small = size == 9  # with 18 to a page, a long suit needs the compass's place
    pad = size * (0.2 if is_small else 0.8)
    band = (cell.height - 2 * pad) / 3
    pitch = min(band / 4, size * 1.35)
    hands = [None if seat in turned else hand for seat, hand in enumerate(record.hands)]
    left, right = pad + 1.5, cell.width - pad - 1.5
    compass = 0 if is_small else size * 3.4
    gap = size * 0.4

    def baseline(row: int, line: float) -> float:
        return pad + (row + 0.5) * band + (line - 1.5) * pitch + size * 0.36

    titles = [
        Text(left, baseline(0, line), text, size, bold=line == 0)
        for line, text in enumerate(board_lines(record))
    ]
    # North and South keep clear of the titles and of the points.
    inner = left + gap + max(size * 4.5, *(text_width(t.text, size, t.bold) for t in titles))
    sides = right - left - compass - 2 * gap
    for space in ("",) if is_small else (" ", ""):
        holdings = [[_holding(hand, suit, space) for suit in BRIDGE_SUITS] for hand in hands]
        north, east, south, west = (
            size + max(text_width(text, size) for text in holding) for holding in holdings
        )
        if min(sides / (west + east), (right - inner) / max(north, south)) >= _TIGHTEST_SPACED:
            break
    if west + east > sides:  # the longer gives way first
        west = min(west, max(sides / 2, sides - east))
        east = sides - west
    middle = max(inner, min(cell.width * 0.43, right - max(north, south)))
    east_x = clamp(cell.width * 0.66, left + west + compass + 2 * gap, right - east)
    places = ((middle, right, 0), (east_x, right, 1), (middle, right, 2), (left, left + west, 1))

    marks: list[Mark] = [_box(0, 0, cell), *titles]
    for holding, (x, end, row) in zip(holdings, places, strict=True):
        for line, (suit, text) in enumerate(zip(BRIDGE_SUITS, holding, strict=True)):
            ink = Ink.RED if suit in RED_SUITS else Ink.BLACK
            stretch = min(1, round((end - x - size) / text_width(text, size), 3))
            marks += [
                Text(x, baseline(row, line), SUIT_SYMBOLS[suit], size, ink),
                Text(x + size, baseline(row, line), text, size, stretch=stretch),
            ]
    counts = ["" if hand is None else str(points(hand)) for hand in hands]
    marks += _cross(counts, Point(left + size * 2.3, baseline(2, 1.9)), size, size * 1.5, pitch)
    if compass:
        x = clamp((cell.width - compass) / 2, left + west + gap, east_x - gap - compass)
        letters = translate("Bridge", "N E S W").split()
        marks.append(_box(x, (cell.height - compass) / 2, Size(compass, compass)))
        small = max(9, round(size * 0.8))
        centre = Point(x + compass / 2, cell.height / 2 + small * 0.36)
        marks += _cross(letters, centre, small, size * 1.05, size * 1.05)
    return marks


def _cross(
    texts: Sequence[str], centre: Point, size: float, across: float, down: float
) -> list[Mark]:
    places = (centre.moved(dx * across, dy * down) for dx, dy in _CROSS)
    return [
        Text(x - text_width(text, size) / 2, y, text, size, Ink.GREY)
        for text, (x, y) in zip(texts, places, strict=True)
    ]


def _box(x: float, y: float, size: Size) -> Curve:
    corners = [Point(0, 0), Point(size.width, 0), Point(*size), Point(0, size.height), Point(0, 0)]
    return Curve(x, y, corners, Ink.GREY)


def _holding(hand: Sequence[Card] | None, suit: str, space: str) -> str:
    if hand is None:
        return "?"
    ranks = [rank_text(card) for card in Sorting().arrange_cards(hand) if card.suit == suit]
    return space.join(ranks) or "—"
