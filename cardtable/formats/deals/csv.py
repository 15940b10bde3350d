"""Our own CSV: a row for each deal and a column for each seat, as a spreadsheet may re-save it."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.bridge import read_dealer, read_vulnerable
from cardtable.formats.deals.contents import Contents, malformed
from cardtable.formats.deals.marks import encodable, marks_of

SIGN = re.compile(
    r'(?<![^\r\n,;\t|])[ "\xa0]{0,40}+deal[ "\xa0]{0,40}+([,;\t|])'
    r'|([,;\t|])[ "]{0,40}+deal[ "]{0,40}+(?=[\r\n])',
    re.IGNORECASE,
)
_LINE = re.compile(r"[^\r\n]++(?:\r*+\n|\r)?|\r\n?|\n")
_SEAT = re.compile(r"seat\s*+:\s*+", re.IGNORECASE)
_MARK_COLUMNS = {
    "title": "Title",
    "seed": "Seed",
    "fingerprint": "Fingerprint",
    "to_order": "To order",
}
_COLUMNS = frozenset(("deal", "dealer", "vulnerable", "rest", "cut", *_MARK_COLUMNS))
_UNKNOWN_HAND = "?"
_EMPTY_HAND = "none"  # the usual dash would begin a formula

# Where the list separator is not the comma, Excel starts a cell in the middle of a quoted one.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=['" ]*+[=+\-@])""")
_INNER_GUARD = re.compile(r"""(?<=[;\t\r\n])'(?=['" ]*+[=+\-@])""")


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    # Without the byte-order mark Excel reads the file in the system's code page.
    yield "\ufeff"
    marks = {name: mark for name, mark in marks_of(heading).items() if name in _MARK_COLUMNS}
    # Columns, filled in once, since rows above the header would upset other programs.
    mark_names = "".join(f",{_MARK_COLUMNS[name]}" for name in marks)
    mark_cells = "".join(f",{_mark_cell(mark)}" for mark in marks.values())
    no_marks = "," * len(marks)
    layout = None
    for record in records:
        any_pack.require_size(record)
        is_board = bool(record.dealer or record.vulnerable or record.seats == COMPASS)
        header = ""
        if layout != (record.seats, is_board):
            layout = (record.seats, is_board)
            seats = _seat_cells(record.seats)
            header = f"Deal,{'Dealer,Vulnerable,' * is_board}{seats},Rest,Cut{mark_names}\r\n"
        conditions = f"{record.dealer or ''},{record.vulnerable or ''}," if is_board else ""
        yield (
            f"{header}{record.number},{conditions}{','.join(map(_hand_cell, record.hands))},"
            f"{any_pack.codes(record.rest, ' ')},{record.cut or ''}{mark_cells}\r\n"
        )
        mark_cells = no_marks


def _hand_cell(hand: tuple[Card, ...] | None) -> str:
    return _UNKNOWN_HAND if hand is None else any_pack.codes(hand, " ") or _EMPTY_HAND


def _seat_cells(seats: tuple[str, ...]) -> str:
    """The word in front keeps any name from being a formula, a date, or another column's name."""
    # The reader puts moved compass columns back, unless they are guarded as names.
    look_moved = seats != COMPASS and sorted(seats) == sorted(COMPASS)
    return ",".join(
        _quoted("Seat: " + _guarded(name, look_moved or name[:1].isspace() or name[:1] == "'"))
        for name in seats
    )


def _mark_cell(mark: object) -> str:
    text = "yes" if mark is True else str(mark)
    # Excel makes something else of "=1+1", "007", "May 5" and "true".
    is_safe = text[:1].isalpha() and not re.search(r"\d|^(true|false)\s*$", text, re.IGNORECASE)
    return _quoted(_guarded(text, not is_safe))


def _guarded(text: str, in_front: bool) -> str:
    """With apostrophes that keep it as typed. One at the end saves a final space from trimming."""
    text = "'" * in_front + _INNER_FORMULA.sub("'", encodable(text))
    return text + "'" * text.rstrip("'")[-1:].isspace()


def _unguarded(text: str) -> str:
    if text.rstrip("'")[-1:].isspace():
        text = text[:-1]
    return _INNER_GUARD.sub("", text.removeprefix("'"))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', text) else text


@dataclass(frozen=True, slots=True)
class _Header:
    columns: dict[str, int]
    seats: tuple[str, ...]
    seat_columns: tuple[int, ...]
    known: frozenset[int]


def read(contents: Contents) -> Iterator[int]:
    text = contents.text
    for lines_above, line in enumerate(_LINE.finditer(text)):
        yield line.start()
        if (sign := SIGN.search(line[0])) and _SEAT.search(line[0]):
            yield from _read_table(contents, line.start(), lines_above, sign[1] or sign[2])
            return
        if line[0].strip(' ",;\t|\r\n') and not line[0].startswith("sep="):
            contents.holds_more = True


def _read_table(contents: Contents, start: int, lines_above: int, delimiter: str) -> Iterator[int]:
    position = start

    def lines() -> Iterator[str]:
        nonlocal position
        for line in _LINE.finditer(contents.text, start):
            position = line.end()
            yield line[0]

    rows = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    header = None
    while True:
        yield position
        line = lines_above + rows.line_num + 1
        row_start = position
        try:
            row = list(map(str.strip, next(rows)))
        except StopIteration:
            return
        except csv.Error:
            broken = malformed(contents.text[row_start : row_start + 100])
            contents.leave_out(contents.place, line, broken)
            continue
        if any(row):
            if another := _read_header(row):
                header = another
            elif header:
                is_ended = contents.text[position - 1] in "\r\n"
                _read_row(contents, header, row, line, is_ended)


def _read_header(row: list[str]) -> _Header | None:
    row = [row[0].lstrip("\ufeff"), *row[1:]]  # two files that were joined
    if "deal" not in map(str.lower, row):
        return None
    columns: dict[str, int] = {}
    seats = {}
    for column, cell in enumerate(row):
        if seat := _SEAT.match(cell):
            seats[column] = cell[seat.end() :]
        elif (name := "_".join(cell.lower().split())) in _COLUMNS:
            columns.setdefault(name, column)
    # A first deal that is titled "Deal" and seeded "Seat: 1" has the makings of a header.
    if not seats or row[0].isdecimal():
        return None
    if sorted(seats.values()) == sorted(COMPASS):
        seats = dict(sorted(seats.items(), key=lambda seat: COMPASS.index(seat[1])))
    known = frozenset((*columns.values(), *seats))
    return _Header(columns, tuple(map(_unguarded, seats.values())), tuple(seats), known)


def _read_row(
    contents: Contents, header: _Header, row: list[str], line: int, is_ended: bool
) -> None:
    cells = {name: row[at] for name, at in header.columns.items() if at < len(row) and row[at]}
    hands = [row[at] for at in header.seat_columns[: any_pack.MOST_SEATS] if at < len(row)]
    for name in _MARK_COLUMNS.keys() & cells.keys():
        is_set = cells[name].lower() not in ("no", "false", "0")
        contents.marks.setdefault(name, is_set if name == "to_order" else _unguarded(cells[name]))
    if not any(hands) and not cells.get("deal", "").isdecimal():
        contents.holds_more = True  # a note between the deals or below them
        return
    if any(cell and column not in header.known for column, cell in enumerate(row)):
        contents.holds_more = True
    number = contents.place
    try:
        if "deal" in cells:
            number = any_pack.read_number(cells["deal"], "Deal")
        any_pack.require_seats(len(header.seats))
        # A file that stops in the middle of its last hand must not pass for a short hand.
        stops_early = not is_ended and len(row) - 1 in header.seat_columns
        is_cut_off = stops_early and len(row[-1]) < max(map(len, hands))
        if len(hands) < len(header.seats) or not any(hands) or is_cut_off:
            raise malformed(",".join(row))
        record = any_pack.checked(
            Record(
                number,
                header.seats,
                tuple(map(_read_hand, hands)),
                _read_hand(cells.get("rest", "")) or (),
                read_dealer(cells.get("dealer", "")),
                read_vulnerable(cells.get("vulnerable", "")),
                any_pack.read_number(cells["cut"], "Cut") if "cut" in cells else 0,
            )
        )
    except Refusal as refusal:
        contents.leave_out(number, line, refusal)
    else:
        contents.keep(record)


def _read_hand(cell: str) -> tuple[Card, ...] | None:
    if cell in ("", _UNKNOWN_HAND):
        return None
    return () if cell.lower() == _EMPTY_HAND else any_pack.read_words(cell)
