"""Our own JSON, written and read one deal at a time."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from typing import Any

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats import fields as f
from cardtable.formats.deals import any_pack, json_annotations
from cardtable.formats.deals.board_heading import topics_in, vulnerability
from cardtable.formats.deals.bridge import is_annotated, is_ticked, read_dealer, read_vulnerable
from cardtable.formats.deals.contents import LONGEST_GAP, Contents, malformed, unreadable
from cardtable.formats.deals.csv_header import is_whole_deal
from cardtable.formats.deals.marks import MARKS, as_json, encodable, marks_of, read_date
from cardtable.formats.deals.unused import pass_over
from cardtable.formats.deals.words import COLUMNS, key, looks_like_cards
from cardtable.formats.typed_cards import SEATS

_SIGN = re.compile(r'\{\s{0,200}+"[^"\n]{1,80}+"\s{0,200}+:')
_KEY = re.compile(r'[\s,]*+"((?:[^"\\]|\\.){0,200}+)"\s*+:\s*+')
_GAP = re.compile(r"[\s,]*+")
_CLOSING = re.compile(r"[\s,]*+\}")
_NEXT_DEAL = re.compile(r'\{\s*+"(?:number|board)"', re.IGNORECASE)
_WHOLE_DEAL = re.compile(r'"[NESW]:[\w-]*\.[\w-]*\.[\w-]*\.[\w-]* ')
_OUR_KEYS = frozenset(("number", "dealer", "vulnerable", "cut", "hands", "rest"))
_HAND_KEYS = frozenset(("seat", "cards"))
_QUOTED_CARDS = re.compile(r'"[2-9TJQKA][SHDC]",\s*"[2-9TJQKA][SHDC]"')
_CARDS = f.optional(
    f.by_type({list: f.Field(any_pack.read_codes), str: f.Field(any_pack.read_words)})
)
_SCALAR = f.optional(f.by_type(dict.fromkeys((str, int, float, bool), f.Field(str))))
_USUAL_DEAL = 4096  # characters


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
        keys = json_annotations.keys_of(record, heading) if is_annotated(record) else None
        more = f", {as_json(keys)[1:-1]}" if keys else ""
        yield (
            f'{separator}{{"number": {record.number}, {dealer}{vulnerable}"cut": {record.cut}, '
            f'"hands": [{hands}}}], "rest": {_array(record.rest)}{more}}}'
        )
        separator = ",\n"
    yield "\n]}\n"


def _array(cards: tuple[Card, ...] | None) -> str:
    if not cards:
        return "null" if cards is None else "[]"
    return '["' + any_pack.codes(cards, '", "') + '"]'


def find_sign(text: str) -> int | None:
    return found.start() if (found := _SIGN.search(text)) else None


def read(contents: Contents) -> Iterator[int]:
    """Read each set, list of deals or lone deal, so that files which were joined lose nothing."""
    text, position = contents.text, 0
    while opening := _SIGN.search(text, position, position + LONGEST_GAP):
        start = opening.start()
        yield contents.reach(start)
        if text[position:start].strip("[], \t\n"):
            pass_over(contents, position, start)
        position = yield from _read_object(contents, start)
    if text[position : position + LONGEST_GAP].strip("] \t\n"):
        pass_over(contents, position, len(text))
    contents.reach(len(text))


def _read_object(contents: Contents, start: int) -> Generator[int, None, int]:
    """Read a set, or else one deal, and return the position after it."""
    text, position, passed = contents.text, start + 1, []
    while member := _KEY.match(text, position):
        yield contents.reach(position)
        name = key(member[1])
        if name in ("deals", "boards") and text.startswith("[", member.end()):
            position = yield from _read_list(contents, member.end() + 1)
        elif name == "hands" or name in SEATS or _WHOLE_DEAL.match(text, member.end()):
            return _read_deal(contents, start)
        elif name.isdecimal() and len(name) < 10 and text.startswith("{", member.end()):
            position = _read_deal(contents, member.end(), int(name))
        elif decoded := _decode(text, member.end()):
            value, position = decoded
            if member[1] not in MARKS:
                passed.append((member.start(), position))
            elif contents.marks.setdefault(member[1], value) != value:
                contents.holds_more = True
            elif member[1] == "date" and value and not read_date(str(value)):
                contents.warn(contents.line_at(member.end()), unreadable(f"date {value}"))
        else:
            break
    for span in passed:
        pass_over(contents, *span)
        if _QUOTED_CARDS.search(text, *span):
            contents.warn_unused(contents.line_at(span[0]), text[span[0] : span[0] + 100])
    return closing.end() if (closing := _CLOSING.match(text, position)) else position


def _read_list(contents: Contents, position: int) -> Generator[int, None, int]:
    """Read the deals, and return the position after them."""
    text = contents.text
    while True:
        start = gap.end() if (gap := _GAP.match(text, position)) else position
        yield contents.reach(start)
        if text.startswith("]", start):
            return start + 1
        if (position := _read_deal(contents, start)) == len(text):
            return position


def _decode(text: str, start: int) -> tuple[Any, int] | None:
    """Return a value and its end. Given the whole text, junk would cost time and memory."""
    for length in (_USUAL_DEAL, LONGEST_GAP):
        with suppress(ValueError, RecursionError):
            value, end = _DECODER.raw_decode(text[start : start + length])
            return value, start + end
    return None


def _members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(members := dict(pairs)) < len(pairs):
        raise ValueError  # or the last would silently take the place of the first
    return members


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_members)


def _read_deal(contents: Contents, start: int, number: int = 0) -> int:
    """Read one deal, and return where the next may begin. `number` is the key that it is under."""
    text, number = contents.text, number or contents.place
    if not (decoded := _decode(text, start)):
        broken = malformed(text[start : start + 100] or "…")
        contents.leave_out(number, contents.line_at(start), broken)
        following = _NEXT_DEAL.search(text, start + 1, start + 2 * LONGEST_GAP)
        return following.start() if following else len(text)
    deal, end = decoded
    try:
        if has_more := type(deal) is dict and not _OUR_KEYS.issuperset(deal):
            deal = _in_our_keys(deal)
        number = _number(deal, "number", number)
        record = _record(number, deal)
        if has_more:
            record = json_annotations.annotated(
                record, deal, lambda warning: contents.warn(contents.line_at(start), warning)
            )
        contents.keep(record)
    except Refusal as refusal:
        if refusal.reason is Reason.TOO_MANY_DEALS:
            raise
        is_misshapen = refusal.reason is Reason.SAVE_BAD_FIELD
        cause = malformed(text[start : min(end, start + 100)]) if is_misshapen else refusal
        contents.leave_out(number, contents.line_at(start), cause)
        return end
    others = [value for name, value in deal.items() if name not in _OUR_KEYS]
    if type(deal["hands"]) is list:
        for hand in deal["hands"]:
            if type(hand) is dict and hand.keys() - _HAND_KEYS:
                others += [value for name, value in hand.items() if _name(name) not in _HAND_KEYS]
    for name in deal.keys() - _OUR_KEYS:
        if set(topics_in(name.replace("_", " "))) - deal.keys():
            contents.warn_unclear(contents.line_at(start), name)
    if others:
        contents.holds_more = True
        if looks_like_cards(unused := as_json(others)[1:-1].replace('"', "")):
            contents.warn_unused(contents.line_at(start), unused)
    return end


def _name(typed: str) -> str:
    name = COLUMNS.get(key(typed), typed)
    return typed if name == "note" else name  # which stands for auctions and results too


def _in_our_keys(deal: dict[str, Any]) -> dict[str, Any]:
    """Understand "Board" or "vul", and hands that stand under their seats' names."""
    ours: dict[str, Any] = {}
    deal = _flattened(deal)
    by_seat = {name: value for name, value in deal.items() if key(name) in SEATS}
    for typed, value in deal.items():
        if typed not in by_seat or "hands" in map(key, deal):
            name = "hands" if key(typed) == "hands" else _name(typed)
            ours[typed if name != typed and name in deal else name] = value
    return ({"hands": by_seat} if by_seat else {}) | ours


def _flattened(deal: dict[str, Any]) -> dict[str, Any]:
    """Take apart a deal in PBN's form, a board that is an object, and a flag for each side."""
    flat: dict[str, Any] = {}
    for name, value in deal.items():
        if type(value) is str and is_whole_deal(value) and "hands" not in deal:
            first, hands = COMPASS.index(value[0]), value.partition(":")[2].split()
            if len(hands) > len(COMPASS):
                raise malformed(value)
            flat["hands"] = {
                COMPASS[(first + n) % 4]: None if h == "-" else h for n, h in enumerate(hands)
            }
        elif type(value) is dict and _name(name) == "number":
            flat |= value
        elif type(value) is dict and _name(name) == "vulnerable":
            flat |= {f"{side}_vul": flag for side, flag in value.items()}
        else:
            flat[name] = value
    sides = {key(name)[:2]: name for name in flat if re.fullmatch(r"(ns|ew)vul\w*", key(name))}
    if sides:
        flags = (is_ticked(str(flat.pop(sides.get(side, ""), ""))) for side in ("ns", "ew"))
        flat["vulnerable"] = vulnerability(*flags)
    if type(flat.get("id")) is int and "number" not in map(_name, flat):
        flat["number"] = flat["id"]
    return flat


def _record(number: int, deal: dict[str, Any]) -> Record:
    hands = f.member(deal, "hands", f.by_type({list: f.ARRAY, dict: f.OBJECT}))
    any_pack.require_seats(len(hands))
    if type(hands) is dict:
        hands = [{"seat": seat, "cards": cards} for seat, cards in hands.items()]
    hands = [_hand_in_our_keys(hand) for hand in hands]
    cards = tuple(f.member(hand, "cards", _CARDS) for hand in hands)
    seats = tuple(_text(hand, "seat", str(seat)) for seat, hand in enumerate(hands, 1))
    dealer = read_dealer(_text(deal, "dealer"))
    vulnerable = read_vulnerable(_text(deal, "vulnerable"))
    rest = f.member(deal, "rest", _CARDS, None) or ()
    record = Record(number, seats, cards, rest, dealer, vulnerable, _number(deal, "cut", 0))
    return any_pack.checked(any_pack.at_the_compass(record, "cut" in deal and not dealer))


def _hand_in_our_keys(hand: object) -> object:
    if not isinstance(hand, dict):
        return {"cards": hand}
    if hand.keys() != _HAND_KEYS:
        hand = {_name(name): hand[name] for name in hand} | hand
    if type(by_suit := hand.get("cards")) is dict:
        hand = hand | {"cards": re.sub(r"[\W_]+|null", " ", as_json(by_suit))}
    return hand


def _number(owner: object, key: str, default: int) -> int:
    text = _text(owner, key).strip()
    return any_pack.read_number(text, key) if text else default


def _text(owner: object, key: str, default: str = "") -> str:
    value = f.member(owner, key, _SCALAR, None)
    return default if value is None else encodable(value)
