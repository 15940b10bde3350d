"""Finds the header of a table of deals, and works out what each of its columns holds."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from cardtable.engine.cards import Card
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.csv import unguarded
from cardtable.formats.deals.words import COLUMNS, key, looks_like_cards
from cardtable.formats.seats import SEATS
from cardtable.formats.typed_cards import plain

LINE = re.compile(r"[^\r\n]{1,1000001}+(?:\r{0,9}+\n|\r)?|\r\n?|\n")
_MOST_LINES_ABOVE = 1000
_BY_HAND = ("seat", "cards", *"SHDC")
_WIDEST = 300  # columns
_DELIMITERS = ",;\t|，"
_SEAT = re.compile(r"(?:seat|座位)\s*+[:：]\s*+", re.IGNORECASE)
_NUMBERED_SEAT = re.compile(r"(?:seat|player|hand|p|玩家|第)\d+(?:个人)?")
_CARD_LIKE = re.compile(r"[2-9♠-♧]|10|\.|[AKQJT][SHDC]|[RB]J|\d[RYGB]|W[W4]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Header:
    columns: dict[str, int]  # by what they hold, as in `words.COLUMNS`
    seats: tuple[str, ...]
    seat_columns: tuple[int, ...]
    others: tuple[int, ...]  # named, and not used
    width: int

    @property
    def has_a_row_for_each_hand(self) -> bool:
        return not self.seats

    @property
    def is_our_export(self) -> bool:
        """Whether we wrote it, for a game other than bridge."""
        return "cut" in self.columns and "dealer" not in self.columns


def find_header(text: str) -> tuple[int, str] | None:
    """Return the position of the first header, and its delimiter."""
    every = islice(LINE.finditer(text, 0, 1_000_000), _MOST_LINES_ABOVE)
    lines = [line for line in every if line[0].strip(f' "\r\n{_DELIMITERS}')]
    for place, line in enumerate(lines):
        for delimiter in sorted(_DELIMITERS, key=line[0].count, reverse=True):
            if 0 < line[0].count(delimiter) < 20 * _WIDEST:
                row, *below = _rows([each[0] for each in lines[place : place + 40]], delimiter)
                if _is_header(row, below):
                    return line.start(), delimiter
    return None


def names_columns(row: Sequence[str]) -> bool:
    """Whether a row is a header by its words alone."""
    # A first deal that is titled "Deal" and seeded "Seat: 1" has the makings of a header.
    if row[0].isdecimal():
        return False
    names = [key(cell) for cell in row[:_WIDEST]]
    held = {COLUMNS.get(name) for name in names}
    if any(map(_SEAT.match, row)):
        return "number" in held or not any(map(_is_hand, row))
    seats = sum(bool(SEATS.get(name) or _NUMBERED_SEAT.fullmatch(name)) for name in names)
    is_by_hand = "seat" in held and ("cards" in held or held >= set("SHDC"))
    return (seats > 1 or is_by_hand) and not any(map(looks_like_cards, row))


def read_header(row: Sequence[str], first_deal: Sequence[str]) -> Header:
    """A column with a name of its own is a seat if it has cards, unless the compass is complete."""
    columns: dict[str, int] = {}
    seats: dict[int, str] = {}
    unknown: dict[int, str] = {}
    for column, cell in enumerate(row[:_WIDEST]):
        name = key(cell)
        if seat := _SEAT.match(cell):
            seats[column] = unguarded(cell[seat.end() :])
        elif name in SEATS or _NUMBERED_SEAT.fullmatch(name):
            seats[column] = cell
        elif COLUMNS.get(name, "note") != "note" and COLUMNS[name] not in columns:
            columns[COLUMNS[name]] = column
        elif COLUMNS.get(name) != "note":
            unknown[column] = cell
    below = dict(enumerate(first_deal))
    if "cards" in columns and below.get(columns["cards"], "").isdecimal():
        columns.setdefault("number", columns.pop("cards"))  # "Hand" is also a word for a deal
    if "seat" in columns and ("cards" in columns or columns.keys() >= set("SHDC")):
        seats = {}
    else:
        unknown |= {columns.pop(n): row[at] for n, at in list(columns.items()) if n in _BY_HAND}
        if len({SEATS.get(key(seat)) for seat in seats.values()} - {None}) < 4:
            seats |= {at: name for at, name in unknown.items() if _is_hand(below.get(at, ""))}
        if "number" not in columns and 0 in unknown and below.get(0, "").isdecimal():
            columns["number"] = 0
    order = sorted(seats)
    others = tuple(at for at in range(len(row)) if at not in seats and at not in columns.values())
    return Header(columns, tuple(seats[at] for at in order), tuple(order), others, len(row))


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    """Return a line's cells, and those of the next few rows."""
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return [[cell.strip() for cell in row[:_WIDEST]] for row in islice(rows, 4)]
    except csv.Error:
        return [[""]]


def _is_header(row: list[str], below: list[list[str]]) -> bool:
    if _is_diagram(below[:2]):
        return False
    if names_columns(row):
        cells = [cell for each in below for cell in each]
        is_by_suit = any(COLUMNS.get(key(cell)) == "S" for cell in row)
        return is_by_suit or any(map(_SEAT.match, row)) or any(map(_is_hand, cells))
    # Names alone make a header if a row of hands, and little else, stands right under them.
    if not below or len(row) < len(below[0]) or any(map(_is_hand, row)):
        return False
    hands = sum(map(_is_hand, below[0]))
    has_number = any(COLUMNS.get(key(cell)) == "number" for cell in row)
    is_plain = all(not cell or cell.isdecimal() or _is_hand(cell) for cell in below[0])
    is_table = hands > 0 if has_number else hands > 1 and is_plain
    return is_table and not looks_like_cards(" ".join(row))


def _is_diagram(below: list[list[str]]) -> bool:
    """Whether a row of spades has a row of hearts under it, which the reader of text knows."""
    marks = [
        {plain(cell)[:1] for cell in row if re.fullmatch(r"[♠♥♤♡][^♠-♧]*", cell)} for row in below
    ]
    return marks == [{"♠"}, {"♥"}]


def _is_hand(cell: str) -> bool:
    return bool(_CARD_LIKE.search(cell) and _cards(cell))


def _cards(cell: str) -> tuple[Card, ...]:
    try:
        return any_pack.read_words(cell[:100_000])
    except Refusal:
        return ()
