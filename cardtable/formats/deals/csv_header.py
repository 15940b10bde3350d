"""Finds the header of a table of deals, and works out what each of its columns holds."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from cardtable.engine.cards import Card
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.board_heading import read_heading, topics_in
from cardtable.formats.deals.csv import unguarded
from cardtable.formats.deals.prose import is_worded
from cardtable.formats.deals.words import (
    BOARD_WORDS,
    COLUMNS,
    DOTTED_HAND,
    key,
    looks_like_cards,
    seat_in,
)
from cardtable.formats.typed_cards import SEATS, plain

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
    notes: tuple[int, ...]  # those of `others` where cards are expected, as in an auction
    by_suit: dict[int, dict[str, int]]  # for a seat that has a column for each suit: them all

    @property
    def has_a_row_for_each_hand(self) -> bool:
        return not self.seats and "whole" not in self.columns

    @property
    def is_our_export(self) -> bool:
        """Whether we wrote it, for a game other than bridge."""
        return "cut" in self.columns and "dealer" not in self.columns


def find_header(text: str, latest: int = 1_000_000) -> tuple[int, str] | None:
    """Return the position of the first header, up to `latest`, and its delimiter."""
    every = islice(LINE.finditer(text, 0, 1_000_000), _MOST_LINES_ABOVE)
    lines = [line for line in every if line[0].strip(f' "\r\n{_DELIMITERS}')]
    for place, line in enumerate(takewhile(lambda line: line.start() <= latest, lines)):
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
    seats = sum(1 for name in names if SEATS.get(name) or _NUMBERED_SEAT.fullmatch(name))
    is_by_hand = ("seat" in held and "cards" in held) or (held >= set("SHDC") and len(row) > 4)
    return (seats > 1 or is_by_hand) and not any(map(looks_like_cards, row))


def read_header(row: Sequence[str], first_deal: Sequence[str]) -> Header:
    """Work out the columns. An unknown one with cards is a seat, unless the compass is whole."""
    columns: dict[str, int] = {}
    seats: dict[int, str] = {}
    unknown: dict[int, str] = {}
    below = dict.fromkeys(range(len(row)), "") | dict(enumerate(first_deal))
    for column, cell in enumerate(row[:_WIDEST]):
        meaning = "whole" if is_whole_deal(below[column]) else _meaning(cell)
        if seat := _SEAT.match(cell):
            seats[column] = unguarded(cell[seat.end() :])
        elif seat_in(cell) or _NUMBERED_SEAT.fullmatch(key(cell)):
            seats[column] = cell
        elif meaning == "number" and any(word in key(cell) for word in BOARD_WORDS):
            columns[meaning] = column
        elif meaning not in (None, "note", *columns):
            columns[str(meaning)] = column
        elif meaning != "note":
            unknown[column] = cell
    if "cards" in columns and below[columns["cards"]].isdecimal():
        columns.setdefault("number", columns.pop("cards"))  # "Hand" is also a word for a deal
    if 0 in unknown and columns.keys() >= set("SHDC") and key(below[0]) in SEATS:
        columns.setdefault("seat", 0)
    by_suit = _gather_suits(seats)
    if "whole" in columns or (
        "seat" in columns and ("cards" in columns or columns.keys() >= set("SHDC"))
    ):
        seats = {}
    else:
        unknown |= {columns.pop(n): row[at] for n, at in list(columns.items()) if n in _BY_HAND}
        points = [seat_in(seat) for seat in seats.values()]
        if len(set(points) - {None}) < 4:
            seats |= {at: name for at, name in unknown.items() if _is_hand(below[at])}
        elif len(points) > 4:  # the players' names have columns too
            holders = {at for at in seats if _SEAT.match(row[at]) or _is_hand(below[at])}
            seats = {at: seats[at] for at in holders} or seats
        if "number" not in columns and 0 in unknown and any_pack.is_a_number(below[0]):
            columns["number"] = 0
    used = {*seats, *columns.values(), *(at for suits in by_suit.values() for at in suits.values())}
    others = tuple(at for at in range(len(row)) if at not in used)
    notes = tuple(at for at in others if _meaning(row[at]) == "note")
    order = tuple(sorted(seats))
    return Header(
        columns, tuple(seats[at] for at in order), order, others, len(row), notes, by_suit
    )


def is_whole_deal(cell: str) -> bool:
    """Whether a cell has all the hands, as PBN gives them."""
    return bool(re.match(r"[NESW] ?:", cell)) and len(DOTTED_HAND.findall(cell[:200])) > 1


def _meaning(cell: str) -> str | None:
    """Return what a column holds, as in `COLUMNS`, from its name or from the words in that."""
    if meaning := COLUMNS.get(key(cell)) or {"d": "dealer", "v": "vulnerable"}.get(key(cell)):
        return meaning
    words = re.findall(r"[a-z]+|[一-鿿]+", plain(cell[:100]).lower())
    if (topics := topics_in(" ".join(words))) and not re.search(r"\d", cell):
        side = {"ns", "ew", "南北", "东西"} & {key(cell)[:2], key(cell)[-2:]}
        if side and topics == ["vulnerable"]:
            return "vulnerable-" + ("NS" if side & {"ns", "南北"} else "EW")
        return "conditions" if len(topics) > 1 else topics[0]
    meanings = {COLUMNS.get(word) for word in words}  # as when it is named in two languages
    return meanings.pop() if len(meanings) == 1 and not re.search(r"\d", cell) else None


def _suit_in(cell: str) -> str | None:
    suits = {COLUMNS.get(word) for word in re.findall(r"[a-z]+|[♠♥♦♣]|\w\w\Z", plain(cell).lower())}
    return next((suit for suit in "SHDC" if suit in suits), None)


def _gather_suits(seats: dict[int, str]) -> dict[int, dict[str, int]]:
    """Return the columns of seats that have one a suit, leaving only the first in `seats`."""
    columns: dict[str, dict[str, int]] = {}
    for at, name in seats.items():
        if (seat := seat_in(name)) and (suit := _suit_in(name)):
            columns.setdefault(seat, {})[suit] = at
    by_suit = {}
    for seat, suits in columns.items():
        if len(suits) == 4:
            for at in suits.values():
                del seats[at]
            seats[min(suits.values())], by_suit[min(suits.values())] = seat, suits
    return by_suit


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
    if any(read_heading(plain(cell[:100])).facts.keys() - {"vulnerable"} for cell in row):
        return False  # "Board 3, dealer East" heads one deal, and names no columns
    line = plain(" ".join(row)[:500])
    if topics_in(line) and is_worded(line) and not any(key(cell) in COLUMNS for cell in row):
        return False  # nor does a sentence with a comma in it
    if sum(1 for cell in row if seat_in(cell) and _suit_in(cell)) > 7:
        return True
    hands = sum(1 for cell in below[0] if _is_hand(cell) or is_whole_deal(cell))
    has_number = any(_meaning(cell) in ("number", "dealer") for cell in row)
    is_plain = all(not cell or cell.isdecimal() or _is_hand(cell) for cell in below[0])
    is_table = hands > 0 if has_number else hands > 1 and is_plain
    return is_table and not looks_like_cards(" ".join(row))


def _is_diagram(below: list[list[str]]) -> bool:
    """Whether a row of spades has a row of hearts under it, which the reader of text knows."""
    marks = [
        {cell[:1] for cell in map(plain, row) if re.fullmatch(r"[♠♥][^♠-♧]*", cell)}
        for row in below
    ]
    return marks == [{"♠"}, {"♥"}]


def _is_hand(cell: str) -> bool:
    return bool(_CARD_LIKE.search(cell) and _cards(cell))


def _cards(cell: str) -> tuple[Card, ...]:
    try:
        return any_pack.read_words(cell[:100_000])
    except Refusal:
        return ()
