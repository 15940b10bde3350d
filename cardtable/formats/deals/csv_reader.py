"""Reads a table of deals, as we write one, a spreadsheet saves it again, or a teacher types it."""

import csv
import re
from collections.abc import Iterator

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.board_heading import read_heading, topics_in, vulnerability
from cardtable.formats.deals.bridge import (
    bridge_record,
    is_ticked,
    read_dealer,
    read_pbn_hands,
    read_vulnerable,
)
from cardtable.formats.deals.contents import Contents, malformed
from cardtable.formats.deals.csv import UNKNOWN_HAND, unguarded
from cardtable.formats.deals.csv_header import LINE, Header, find_header, names_columns, read_header
from cardtable.formats.deals.unused import heading_in, pass_over
from cardtable.formats.deals.words import COLUMNS, DOTTED_HAND, TICKS, key, looks_like_cards
from cardtable.formats.typed_cards import SEATS, plain

_MARKS = ("title", "seed", "fingerprint", "to_order", "unseeded", "event", "site", "date")


def find_sign(text: str, latest: int) -> int | None:
    return found[0] if (found := find_header(text, latest)) else None


def read(contents: Contents) -> Iterator[int]:
    text = contents.text
    if not (found := find_header(text)):
        return
    position, delimiter = found
    above = LINE.findall(text, 0, position)
    if any(line.strip(' ",;\t|\r\n') and not line.startswith("sep=") for line in above):
        pass_over(contents, 0, position)

    def lines() -> Iterator[str]:
        nonlocal position
        for line in LINE.finditer(text, position):
            position = contents.reach(line.end())
            yield line[0]

    rows = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
    table = _Table(contents, heading_in(contents, 0, position))
    contents.on_stop = table.finish
    while True:
        yield (start := position)
        line = len(above) + rows.line_num + 1
        try:
            row = list(map(str.strip, next(rows)))
        except StopIteration:
            break
        except csv.Error:
            contents.leave_out(contents.place, line, malformed(text[start : start + 100]))
            continue
        if any(cell.strip("-:") for cell in row):  # Markdown rules a line under the header
            row[0] = row[0].lstrip("\ufeff")  # two files that were joined
            table.add(row, line, is_ended=text[position - 1] in "\r\n")
    table.finish()


class _Table:
    def __init__(self, contents: Contents, heading: dict[str, str]) -> None:
        self._contents = contents
        self._heading = heading  # what a row above says of the next deal
        self._names: list[str] = []  # a header's row, until its first deal shows what they mean
        self._header: Header | None = None
        self._fewest_cards = 0  # in the deals under this header
        self._reported: set[int] = set()  # unused columns
        self._gathered: list[tuple[dict[str, str], int]] = []  # a deal's rows, one for each hand

    def add(self, row: list[str], line: int, is_ended: bool) -> None:
        if not (self._header or self._names) or names_columns(row):
            self.finish()
            self._names, self._header = row, None
            return
        if not row[0].isdecimal() and not looks_like_cards(note := " ".join(row)):
            heading = read_heading(plain(note).strip())
            if heading.facts and not any(re.search(r"\w", piece) for piece in heading.pieces):
                self.finish()
                self._heading |= heading.facts
                self._contents.holds_more = True
                return
        header = self._header or read_header(self._names, row)
        cells = {name: row[at] for name, at in header.columns.items() if at < len(row) and row[at]}
        hands = [_hand_text(header, row, at) for at in header.seat_columns if at < len(row)]
        for name in cells.keys() & _MARKS:
            is_set = cells[name].lower() not in ("no", "false", "0")
            mark = is_set if name == "to_order" else unguarded(cells[name])
            self._contents.marks.setdefault(name, mark)
        if not (
            any(hands) or cells.get("number", "").isdecimal() or cells.keys() & {"seat", "whole"}
        ):
            self._contents.holds_more = True  # a note between the deals or below them
            if looks_like_cards(note := " ".join(row)):
                self._contents.warn_unused(line, note)
            return
        if self._header is None:
            self._header, self._fewest_cards, self._reported = header, 0, set()
        self._note_unused(header, row, line)
        cells, self._heading = self._heading | cells, {}
        if header.has_a_row_for_each_hand:
            self._gather(cells, line)
            return
        number = self._contents.place
        try:
            number, cells = _number(cells, number), cells | _conditions(cells)
            if "whole" in header.columns:
                self._contents.keep(_whole_deal(number, cells))
                return
            # Commas between the cards have moved them into other columns.
            if len(hands) < len(header.seats) or not any(hands) or _has_cards(row[header.width :]):
                raise malformed(",".join(row)) if is_ended else Refusal(Reason.CUT_OFF)
            record = _record(number, header.seats, hands, cells)
            self._check_is_whole(header, record, len(row), is_ended)
            record = any_pack.checked(any_pack.at_the_compass(record, header.is_our_export))
        except Refusal as refusal:
            if refusal.reason is Reason.TOO_MANY_DEALS:
                raise
            self._contents.leave_out(number, line, refusal)
        else:
            self._contents.keep(record)

    def finish(self) -> None:
        """Keep the deal whose hands have been gathered, if there is one."""
        rows, self._gathered = self._gathered, []
        if not rows:
            return
        cells = {name: cell for each, _ in reversed(rows) for name, cell in each.items()}
        number, hands = self._contents.place, []
        try:
            number = _number(cells, number)
            cells |= _ticked([each for each, _ in rows])
            cells |= _conditions(cells)
            for each, _ in rows:
                seat = each.get("seat", "")
                cards = each.get("cards") or " ".join(f"{s} {each.get(s, '')}" for s in "SHDC")
                if COLUMNS.get(key(seat)) == "rest":
                    cells["rest"] = cards
                else:
                    hands.append((seat, cards))
            record = _record(number, tuple(s for s, _ in hands), [c for _, c in hands], cells)
            record = any_pack.checked(any_pack.at_the_compass(record, is_our_export=False))
        except Refusal as refusal:
            self._contents.leave_out(number, rows[0][1], refusal)
        else:
            self._contents.keep(record)

    def _gather(self, cells: dict[str, str], line: int) -> None:
        if self._gathered:
            number = self._gathered[0][0].get("number")
            seats = (each.get("seat") for each, _ in self._gathered[: any_pack.MOST_SEATS])
            if cells.get("number", number) != number or cells.get("seat") in seats:
                self.finish()
        self._gathered.append((cells, line))

    def _note_unused(self, header: Header, row: list[str], line: int) -> None:
        for at in (*header.others, *range(header.width, len(row))):
            if at < len(row) and row[at]:
                self._contents.holds_more = True
                if at >= header.width or at in self._reported:
                    continue
                if (DOTTED_HAND.search if at in header.notes else looks_like_cards)(row[at]):
                    self._reported.add(at)
                    self._contents.warn_unused(line, row[at])
                elif set(topics_in(self._names[at])) - header.columns.keys():
                    self._reported.add(at)
                    self._contents.warn_unclear(line, f"{self._names[at]} {row[at]}")

    def _check_is_whole(self, header: Header, record: Record, cells: int, is_ended: bool) -> None:
        """Refuse a last row that stops in the middle, which would pass for a short deal."""
        sizes = [len(hand or ()) for hand in record.hands]
        count = sum(sizes) + len(record.rest)
        if not is_ended:
            last, others = cells - 1, [size for size in sizes[:-1] if size]
            stops_in_a_hand = last in header.seat_columns and 0 < sizes[-1] < min(others or [0])
            stops_in_the_rest = last == header.columns.get("rest") and "cut" in header.columns
            is_open = last in (*header.seat_columns, header.columns.get("rest"))
            if stops_in_a_hand or (is_open and count < self._fewest_cards):
                raise Refusal(Reason.CUT_OFF)
            if stops_in_the_rest and not self._fewest_cards and header.columns["cut"] > last:
                raise Refusal(Reason.CUT_OFF)
        self._fewest_cards = min(self._fewest_cards or count, count)


def _hand_text(header: Header, row: list[str], at: int) -> str:
    if suits := header.by_suit.get(at):
        return " ".join(f"{suit} {''.join(row[n : n + 1])}" for suit, n in suits.items())
    return row[at]


def _conditions(cells: dict[str, str]) -> dict[str, str]:
    """Return the dealer and vulnerability, where one cell has both or each side has a cell."""
    if both := cells.get("conditions"):
        dealer, _, vulnerable = re.sub(r"[\s,/]+", " ", plain(both), count=1).partition(" ")
        return {"dealer": dealer, "vulnerable": vulnerable}
    if "vulnerable-NS" in cells or "vulnerable-EW" in cells:
        sides = (is_ticked(cells.get(f"vulnerable-{side}", "")) for side in ("NS", "EW"))
        return {"vulnerable": vulnerability(*sides)}
    return {}


def _ticked(rows: list[dict[str, str]]) -> dict[str, str]:
    """Return the dealer and vulnerability, where each hand's row says yes or no to them."""
    found = {}
    for name in ("dealer", "vulnerable"):
        marks = {SEATS.get(key(row.get("seat", ""))): row[name] for row in rows if name in row}
        if marks and None not in marks and all(key(mark) in TICKS for mark in marks.values()):
            seats = "".join(seat for seat in COMPASS if is_ticked(marks.get(seat, "")))
            sides = vulnerability(bool(set(seats) & set("NS")), bool(set(seats) & set("EW")))
            found[name] = seats if name == "dealer" else sides
    return found


def _whole_deal(number: int, cells: dict[str, str]) -> Record:
    conditions = cells.get("dealer", ""), cells.get("vulnerable", "")
    return bridge_record(number, read_pbn_hands(cells.get("whole", "")), *conditions)


def _number(cells: dict[str, str], place: int) -> int:
    return any_pack.read_number(plain(cells["number"]), "Deal") if "number" in cells else place


def _record(number: int, seats: tuple[str, ...], hands: list[str], cells: dict[str, str]) -> Record:
    any_pack.require_seats(len(seats))
    return Record(
        number,
        seats,
        tuple(map(_read_hand, hands)),
        _read_hand(cells.get("rest", "")) or (),
        read_dealer(cells.get("dealer", "")),
        read_vulnerable(cells.get("vulnerable", "")),
        any_pack.read_number(cells["cut"], "Cut") if "cut" in cells else 0,
        edited=cells.get("edited", "").lower() in ("yes", "true", "entered"),
        entered=cells.get("edited", "").lower() == "entered",
    )


def _read_hand(cell: str) -> tuple[Card, ...] | None:
    return None if cell in ("", UNKNOWN_HAND, "？") else any_pack.read_words(cell)


def _has_cards(cells: list[str]) -> bool:
    try:
        return any(any_pack.read_words(cell) for cell in cells if cell)
    except Refusal:
        return looks_like_cards(" ".join(cells))
