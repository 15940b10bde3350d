"""Boards set for a lesson: a diagram, the auction and the contract, and where it fits a note."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.dealing.annotations import ending
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Block, Ink, Line, Rule, Text, side_by_side, stacked, taken
from cardtable.layout.wrapping import elide, wrapped
from cardtable.printing.compass import BoardGrid, box
from cardtable.printing.hands import GAP, SMALL, continued
from cardtable.printing.marks import text_width
from cardtable.printing.text import BODY, CONDENSED, LEADING, coloured, fitted, text_lines
from cardtable.wording.bridge import call_text, contract_text, suggested_text, with_suit_symbols
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import board_lines, ending_text
from cardtable.wording.hands import compass_names, labelled, signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

_DIAGRAM = Size(264, 180)
_NARROWEST_AUCTION, _WIDEST_AUCTION = 180, 240
_PADDING, _SMALL_DIAGRAM = 9.0, 168  # the second is a height
_COLUMNS = ("W", "N", "E", "S")


def board_blocks(
    record: Record, turned: Collection[int], names: Sequence[str], room: Size
) -> Iterator[Block]:
    """Return a bridge board: the auction stands beside the diagram, and so does a short note."""
    diagram = BoardGrid(_DIAGRAM, bool(record.makeable)).marks(record, turned)
    x = _DIAGRAM.width + GAP
    if room.width - x < _NARROWEST_AUCTION:  # a printer's small paper
        x = 0
    width = room.width - x
    bidding = []
    if record.suggested:
        bidding = [Line(SMALL * LEADING, [Text(0, SMALL, suggested_text(), SMALL, Ink.GREY)])]
    bidding += _auction(record, names, min(width, _WIDEST_AUCTION), _labels(record))
    bidding += _meanings(record, width)
    if bidding:
        bidding.append(Line(6))
    bidding += text_lines("\n".join(_outcome_texts(record)), width)

    note = with_suit_symbols(record.note)

    def with_note() -> Iterator[Line]:
        return chain(bidding, [Line(8)] if bidding else [], text_lines(note, width))

    is_short = Block(taken(with_note(), _DIAGRAM.height)).height <= _DIAGRAM.height
    below: Iterable[Line] = ()
    if is_short or width > _DIAGRAM.width:  # lines across a turned page are too long to read
        side = with_note()
    else:
        side, below = iter(bidding), chain([Line(8)], text_lines(note, room.width))
    # What stands beside the diagram goes with it; any more may be parted by a page break.
    beside = taken(side, _DIAGRAM.height) if x else [Line(_DIAGRAM.height + 8)]
    top = Line(max(Block(beside).height, _DIAGRAM.height), [*diagram, *stacked(beside, x)])
    lines = chain([top], (Line(line.height, stacked([line], x)) for line in side), below)
    heading = continued(board_lines(record)[0], room.width)
    yield Block(taken(lines, room.height), heading, more=lines)


def boards_with_auctions(
    records: Iterable[Record], turned: Collection[int], room: Size
) -> Iterator[Block]:
    """Yield rows of two boards, two rows to a page. Only a very long auction makes a row taller."""
    cell = Size(room.width / 2, (room.height - GAP) / 2 - 0.5)
    if cell.height > cell.width:  # the bidding stands below the diagram, and else beside it
        diagram = Size(cell.width, min(_SMALL_DIAGRAM, cell.height * 0.5))
        x, y = _PADDING, diagram.height
    else:
        diagram = Size(cell.width * 0.58, cell.height)
        x, y = diagram.width, _PADDING
    unset = iter(records)
    while four := list(islice(unset, 4)):
        grid = BoardGrid(diagram, any(record.makeable for record in four))
        texts = _short_biddings(four, Size(cell.width - x - _PADDING, cell.height - y - 2))
        boards = []
        for record, lines in zip(four, texts, strict=True):
            marks = [*grid.marks(record, turned, is_framed=False), *stacked(lines, x, y)]
            boards.append(Block([Line(max(cell.height, y + Block(lines).height), marks)]))
        for pair in filter(None, (boards[:2], boards[2:])):
            row = side_by_side(pair, cell.width)
            frames = [
                box(n * cell.width, 0, Size(cell.width, row.height)) for n in range(len(pair))
            ]
            yield Block([Line(row.height, [*frames, *stacked(row.lines)])])


def _short_biddings(records: Sequence[Record], room: Size) -> list[list[Line]]:
    """Return each board's auction, contract and note, with meanings as full as all can have."""
    for alike in zip(*(_ways_to_set(record, room) for record in records), strict=True):
        if all(Block(lines).height <= room.height for lines in alike):
            break
    return list(alike)


def _ways_to_set(record: Record, room: Size) -> Iterator[list[Line]]:
    """Yield a board's text with every meaning, with only the alerted, and with their names."""
    small = partial(text_lines, room=room.width, size=SMALL, stretch=CONDENSED)
    table = _auction(record, (), room.width, {}, SMALL)
    whose = suggested_text() if record.suggested else ""
    outcome = [Line(2), *small(dotted(*_outcome_texts(record), whose))]
    spare = int((room.height - Block([*table, *outcome]).height - 2) / (SMALL * LEADING))
    explained = [call for call in record.auction if call.meaning.strip()]
    alerted = [_meaning_text(call) for call in explained if call.alerted]
    names = (re.split("[:：]", each)[0] for each in alerted)  # as in "4NT = Blackwood"
    least = _cut_short(" · ".join(names), room.width, min(2, spare - 1))
    note = _cut_short(with_suit_symbols(record.note), room.width, max(1, spare - len(least)))
    for meanings in (map(_meaning_text, explained), alerted):
        yield [*table, Line(2), *small("\n".join(meanings)), *outcome, *note]
    yield [*table, Line(2), *least, *outcome, *note]


def _cut_short(text: str, room: float, most: int) -> list[Line]:
    """Return small type as one paragraph, which ends in "…" if it needs over `most` lines."""
    lines = wrapped(" ".join(text.split()), room / CONDENSED, partial(text_width, size=SMALL))
    kept = list(islice(lines, max(0, most)))
    if kept and next(lines, None) is not None:
        kept[-1] = f"{kept[-1][:-2]}…"
    return list(text_lines("\n".join(kept), room, SMALL, CONDENSED))


def _auction(
    record: Record, names: Sequence[str], room: float, labels: dict[int, str], size: float = BODY
) -> list[Line]:
    if not record.auction:
        return []
    pitch = room / len(_COLUMNS)
    seats = [
        Text(place * pitch, size, compass_names()[seat], size, bold=True)
        for place, seat in enumerate(_COLUMNS)
    ]
    lines = [Line(size * LEADING, seats)]
    players = [own or given for own, given in zip_longest(names, record.players, fillvalue="")]
    if any(players):
        by_seat = dict(zip(COMPASS, players, strict=False))
        marks = []
        for place, seat in enumerate(_COLUMNS):
            name = " ".join(by_seat.get(seat, "").split())
            name = elide(name, (pitch - 4) / 0.8, partial(text_width, size=SMALL))
            stretch = fitted(name, SMALL, pitch - 4)
            marks.append(Text(place * pitch, SMALL, name, SMALL, Ink.GREY, stretch=stretch))
        lines.append(Line(SMALL * LEADING, marks))
    lines.append(Line(3, [Rule(0, 1, room)]))
    first = _COLUMNS.index(record.conditions[0])
    rows: dict[int, list[Text]] = {}
    for turn, call in enumerate(record.auction):
        row, place = divmod(first + turn, len(_COLUMNS))
        text = call_text(call.code) + ("!" if call.alerted else "")
        marks = rows.setdefault(row, [])
        marks += coloured(text, place * pitch, size, size)
        if label := labels.get(turn):
            x = place * pitch + text_width(text, size) + 1
            stretch = fitted(label, SMALL, (place + 1) * pitch - x - 1)
            marks.append(Text(x, size - 2.5, label, SMALL, Ink.GREY, stretch=stretch))
    return lines + [Line(size * LEADING, marks) for marks in rows.values()]


def _labels(record: Record) -> dict[int, str]:
    """Return the number of each meaning, by the turn of its call."""
    turns = (turn for turn, call in enumerate(record.auction) if call.meaning.strip())
    return {turn: f"({number})" for number, turn in enumerate(turns, 1)}


def _meanings(record: Record, room: float) -> list[Line]:
    labels, lines = _labels(record), []
    indent = 4 + max((text_width(label, SMALL) for label in labels.values()), default=0)
    for turn, label in labels.items():
        call = record.auction[turn]
        marks = [Text(0, SMALL, label, SMALL, Ink.GREY)]
        for line in text_lines(_meaning_text(call), room - indent, SMALL):
            lines.append(Line(line.height, [*marks, *stacked([line], indent)]))
            marks = []
    return [Line(4), *lines] if lines else []


def _meaning_text(call: Call) -> str:
    return f"{call_text(call.code)} = {with_suit_symbols(call.meaning)}"


def _outcome_texts(record: Record) -> list[str]:
    contract, texts = record.contract_played, []
    if contract:
        texts.append(labelled(translate("Paper", "Contract"), contract_text(contract)))
    elif end := ending(record):
        texts.append(ending_text(end))
    if record.play:
        texts.append(labelled(translate("Paper", "Lead"), in_symbols(record.play[0])))
    if contract and contract.level and record.result is not None:
        margin = record.result - contract.target
        result = translate("Paper", "Tricks: {count} ({margin})")
        texts.append(result.format(count=record.result, margin=signed(margin) if margin else "="))
    return texts
