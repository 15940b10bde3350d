"""Writes CSV that a spreadsheet leaves as it is: a row for each deal, a column for each seat."""

import re
from collections.abc import Iterable, Iterator

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.marks import as_runs, encodable, marks_of

_MARK_COLUMNS = {
    "title": "Title",
    "seed": "Seed",
    "fingerprint": "Fingerprint",
    "to_order": "To order",
    "unseeded": "Unseeded",
    "event": "Set event",
    "site": "Set site",
    "date": "Set date",
}
UNKNOWN_HAND = "?"
_EMPTY_HAND = "none"  # the usual dash would begin a formula

# Where the list separator is not the comma, Excel starts a cell in the middle of a quoted one.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=['" ]*+[=+\-@])""")
_INNER_GUARD = re.compile(r"""(?<=[;\t\r\n])'(?=['" ]*+[=+\-@])""")


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    # Without the byte-order mark Excel reads the file in the system's code page.
    yield "\ufeff"
    marks = {name: mark for name, mark in marks_of(heading).items() if name in _MARK_COLUMNS}
    if heading.unseeded:
        marks["unseeded"] = as_runs(heading.unseeded)
    # Columns, filled in once, since rows above the header would upset other programs.
    mark_names = "".join(f",{_MARK_COLUMNS[name]}" for name in marks)
    mark_cells = "".join(f",{_mark_cell(mark)}" for mark in marks.values())
    no_marks = "," * len(marks)
    layout, has_edits = None, bool(heading.unseeded)
    for record in records:
        any_pack.require_size(record)
        is_board = bool(record.dealer or record.vulnerable or record.seats == COMPASS)
        header = ""
        has_edits |= record.edited
        if layout != (record.seats, is_board, has_edits):
            layout = (record.seats, is_board, has_edits)
            seats = _seat_cells(record.seats)
            header = f"Deal,{'Dealer,Vulnerable,' if is_board else ''}{seats},Rest,Cut"
            header += f"{',Edited' if has_edits else ''}{mark_names}\r\n"
        edited = ""
        if has_edits:
            edited = ",entered" if record.entered else ",yes" if record.edited else ","
        conditions = f"{record.dealer or ''},{record.vulnerable or ''}," if is_board else ""
        yield (
            f"{header}{record.number},{conditions}{','.join(map(_hand_cell, record.hands))},"
            f"{any_pack.codes(record.rest, ' ')},{record.cut or ''}{edited}{mark_cells}\r\n"
        )
        mark_cells = no_marks


def _hand_cell(hand: tuple[Card, ...] | None) -> str:
    return UNKNOWN_HAND if hand is None else any_pack.codes(hand, " ") or _EMPTY_HAND


def _seat_cells(seats: tuple[str, ...]) -> str:
    """Return the seats' headings. "Seat:" keeps a name from being a formula, date or column."""
    return ",".join(
        _quoted("Seat: " + _guarded(name, name[:1].isspace() or name[:1] == "'")) for name in seats
    )


def _mark_cell(mark: object) -> str:
    text = "yes" if mark is True else str(mark)
    # Excel makes something else of "=1+1", "007", "May 5" and "true".
    is_safe = text[:1].isalpha() and not re.search(r"\d|^(true|false)\s*$", text, re.IGNORECASE)
    return _quoted(_guarded(text, not is_safe))


def _guarded(text: str, in_front: bool) -> str:
    """Add apostrophes that keep a cell as typed. One at the end saves a final space."""
    text = ("'" if in_front else "") + _INNER_FORMULA.sub("'", encodable(text))
    return text + "'" if text.rstrip("'")[-1:].isspace() else text


def unguarded(text: str) -> str:
    if text.rstrip("'")[-1:].isspace():
        text = text[:-1]
    return _INNER_GUARD.sub("", text.removeprefix("'"))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', text) else text
