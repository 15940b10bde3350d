"""A deal set for a lesson: its diagram, auction and contract, and then its note."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, zip_longest

from cardtable.engine.dealing.annotations import ending
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Block, Ink, Line, Rule, Text, elide, stacked, taken
from cardtable.printing.compass import BoardGrid
from cardtable.printing.hands import GAP, SMALL, continued
from cardtable.printing.marks import text_width
from cardtable.printing.text import BODY, LEADING, coloured, fitted, text_lines
from cardtable.wording.bridge import call_text, contract_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import board_lines, ending_text
from cardtable.wording.hands import compass_names, labelled, signed
from cardtable.wording.language import translate

_DIAGRAM = Size(264, 180)
_NARROWEST_AUCTION, _WIDEST_AUCTION = 180, 240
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
    bidding = [*_auction(record, names, min(width, _WIDEST_AUCTION)), *_meanings(record, width)]
    if bidding:
        bidding.append(Line(6))
    bidding += _outcome(record, width)

    def with_note() -> Iterator[Line]:
        return chain(bidding, [Line(8)] if bidding else [], text_lines(record.note, width))

    is_short = Block(taken(with_note(), _DIAGRAM.height)).height <= _DIAGRAM.height
    below: Iterable[Line] = ()
    if is_short or width > _DIAGRAM.width:  # lines across a turned page are too long to read
        side = with_note()
    else:
        side, below = iter(bidding), chain([Line(8)], text_lines(record.note, room.width))
    # What stands beside the diagram goes with it; any more may be parted by a page break.
    beside = taken(side, _DIAGRAM.height) if x else [Line(_DIAGRAM.height + 8)]
    top = Line(max(Block(beside).height, _DIAGRAM.height), [*diagram, *stacked(beside, x)])
    lines = chain([top], (Line(line.height, stacked([line], x)) for line in side), below)
    heading = continued(board_lines(record)[0], room.width)
    yield Block(taken(lines, room.height), heading, more=lines)


def _auction(record: Record, names: Sequence[str], room: float) -> list[Line]:
    if not record.auction:
        return []
    pitch = room / len(_COLUMNS)
    seats = [
        Text(place * pitch, BODY, compass_names()[seat], BODY, bold=True)
        for place, seat in enumerate(_COLUMNS)
    ]
    lines = [Line(BODY * LEADING, seats)]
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
    labels = _labels(record)
    first = _COLUMNS.index(record.conditions[0])
    rows: dict[int, list[Text]] = {}
    for turn, call in enumerate(record.auction):
        row, place = divmod(first + turn, len(_COLUMNS))
        text = call_text(call.code) + ("!" if call.alerted else "")
        marks = rows.setdefault(row, [])
        marks += coloured(text, place * pitch, BODY, BODY)
        if label := labels.get(turn):
            x = place * pitch + text_width(text, BODY) + 1
            stretch = fitted(label, SMALL, (place + 1) * pitch - x - 1)
            marks.append(Text(x, BODY - 2.5, label, SMALL, Ink.GREY, stretch=stretch))
    return lines + [Line(BODY * LEADING, marks) for marks in rows.values()]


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
        for line in text_lines(labelled(call_text(call.code), call.meaning), room - indent, SMALL):
            lines.append(Line(line.height, [*marks, *stacked([line], indent)]))
            marks = []
    return [Line(4), *lines] if lines else []


def _outcome(record: Record, room: float) -> list[Line]:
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
    return list(text_lines("\n".join(texts), room))
