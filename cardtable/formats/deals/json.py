"""Our own JSON, written and read one deal at a time."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from typing import Any

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats import fields as f
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.bridge import read_dealer, read_vulnerable
from cardtable.formats.deals.contents import Contents, malformed
from cardtable.formats.deals.marks import MARKS, as_json, encodable, marks_of

SIGN = re.compile(r'\{\s*+"[^"\n]{1,80}+"\s*+:')
_KEY = re.compile(r'[\s,]*+"((?:[^"\\]|\\.){0,200}+)"\s*+:\s*+')
_GAP = re.compile(r"[\s,]*+")
_END = re.compile(r"[\s,]*+\}\s*+\Z")
_NEXT_DEAL = re.compile(r'\{\s*+"number"')
_DEAL_KEYS = frozenset(("number", "dealer", "vulnerable", "cut", "hands", "rest"))
_CARDS = f.optional(
    f.by_type({list: f.Field(any_pack.read_codes), str: f.Field(any_pack.read_words)})
)
_SCALAR = f.optional(f.by_type(dict.fromkeys((str, int, float, bool), f.Field(str))))
# The decoder counts lines from the top for each error, so it cannot be allowed many.
_MOST_SYNTAX_ERRORS = 50
_decode = json.JSONDecoder(strict=False).raw_decode


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    yield as_json({"seed": None, **marks_of(heading)})[:-1] + ', "deals": ['
    separator = "\n"
    seats, openings = None, []
    for record in records:
        any_pack.require_size(record)
        if record.seats != seats:
            seats = record.seats
            openings = [f'{{"seat": {as_json(seat)}, "cards": ' for seat in seats]
        hands = "}, ".join(map(str.__add__, openings, map(_array, record.hands)))
        dealer = f'"dealer": "{record.dealer}", ' if record.dealer else ""
        vulnerable = f'"vulnerable": "{record.vulnerable}", ' if record.vulnerable else ""
        yield (
            f'{separator}{{"number": {record.number}, {dealer}{vulnerable}"cut": {record.cut}, '
            f'"hands": [{hands}}}], "rest": {_array(record.rest)}}}'
        )
        separator = ",\n"
    yield "\n]}\n"


def _array(cards: tuple[Card, ...] | None) -> str:
    if not cards:
        return "null" if cards is None else "[]"
    return '["' + any_pack.codes(cards, '", "') + '"]'


def read(contents: Contents) -> Iterator[int]:
    text = contents.text
    if not (opening := SIGN.search(text)):
        return
    contents.holds_more = bool(text[: opening.start()].strip())
    position = opening.start() + 1
    while key := _KEY.match(text, position):
        yield position
        if key[1] == "deals" and text.startswith("[", key.end()):
            position = yield from _read_list(contents, key.end() + 1)
            continue
        try:
            value, position = _decode(text, key.end())
        except (ValueError, RecursionError):
            break
        if key[1] in MARKS:
            contents.marks[key[1]] = value
        else:
            contents.holds_more = True
    if not _END.match(text, position):
        contents.holds_more = True


def _read_list(contents: Contents, position: int) -> Generator[int, None, int]:
    """Reads the deals, and returns the position after them."""
    text = contents.text
    errors = 0
    while True:
        yield position
        start = gap.end() if (gap := _GAP.match(text, position)) else position
        if text.startswith("]", start):
            return start + 1
        try:
            deal, position = _decode(text, start)
        except (ValueError, RecursionError):
            broken = malformed(text[start : start + 100] or "…")
            contents.leave_out(contents.place, contents.line_at(start), broken)
            errors += 1
            following = _NEXT_DEAL.search(text, start + 1)
            if not following or errors == _MOST_SYNTAX_ERRORS:
                return len(text)
            position = following.start()
        else:
            _read_deal(contents, deal, start, position)


def _read_deal(contents: Contents, deal: Any, start: int, end: int) -> None:
    number = contents.place
    try:
        number = _number(deal, "number", number)
        record = _record(number, deal)
    except Refusal as refusal:
        is_misshapen = refusal.reason is Reason.SAVE_BAD_FIELD
        cause = malformed(contents.text[start : min(end, start + 100)]) if is_misshapen else refusal
        contents.leave_out(number, contents.line_at(start), cause)
        return
    contents.keep(record)
    if not _DEAL_KEYS.issuperset(deal) or any(len(hand) > 2 for hand in deal["hands"]):
        contents.holds_more = True


def _record(number: int, deal: object) -> Record:
    hands = f.member(deal, "hands", f.ARRAY)
    any_pack.require_seats(len(hands))
    cards = tuple(f.member(hand, "cards", _CARDS) for hand in hands)
    seats = tuple(_text(hand, "seat", str(seat)) for seat, hand in enumerate(hands, 1))
    dealer = read_dealer(_text(deal, "dealer"))
    vulnerable = read_vulnerable(_text(deal, "vulnerable"))
    rest = f.member(deal, "rest", _CARDS, None) or ()
    cut = _number(deal, "cut", 0)
    return any_pack.checked(Record(number, seats, cards, rest, dealer, vulnerable, cut))


def _number(owner: object, key: str, default: int) -> int:
    text = _text(owner, key).strip()
    return any_pack.read_number(text, key) if text else default


def _text(owner: object, key: str, default: str = "") -> str:
    value = f.member(owner, key, _SCALAR, None)
    return default if value is None else encodable(value)
