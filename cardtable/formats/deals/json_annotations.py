"""A deal's note, players, auction, play and tags as keys of our JSON."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardtable.engine.bridge.auction import MOST_CALLS, Call, final_contract
from cardtable.engine.bridge.contract import COMPASS, STRAINS
from cardtable.engine.dealing.record import Heading, Record, Tag
from cardtable.engine.refusal import Refusal
from cardtable.formats import fields as f
from cardtable.formats.deals import calls
from cardtable.formats.deals.contents import unreadable
from cardtable.formats.deals.marks import encodable, read_tags
from cardtable.formats.deals.tags import current_tags


def keys_of(record: Record, heading: Heading) -> dict[str, object]:
    """Return the keys that have something to say."""
    contract = record.contract_played
    keys: dict[str, object] = {
        "edited": record.edited,
        "entered": record.entered,
        "note": record.note,
        "players": dict(zip(COMPASS, record.players, strict=False)),
        "auction": list(map(_call_keys, record.auction)),
        "suggested": record.suggested,
        "contract": contract and contract.code,
        "declarer": contract and contract.level and contract.declarer,
        "play": [card.code for card in record.play],
    }
    keys = {name: value for name, value in keys.items() if value}
    if record.result is not None:
        keys["result"] = record.result
    if makeable := record.makeable:
        rows = zip(COMPASS, makeable.tricks, strict=True)
        keys["tricks"] = {seat: dict(zip(STRAINS, row, strict=True)) for seat, row in rows}
        keys["par"] = makeable.par
    if tags := current_tags(record, heading):
        keys["tags"] = tags
    return keys


def annotated(record: Record, deal: dict[str, Any], warn: Callable[[Refusal], None]) -> Record:
    """Return the record with what these keys say, and take those that were used out of `deal`.

    Other programs have keys of the same names and other shapes, so none makes a bad board.
    """
    found: dict[str, Any] = {}
    for name, field in (_BRIDGE_FIELDS if record.seats == COMPASS else _FIELDS).items():
        if name in deal:
            with suppress(Refusal):
                found[name] = f.member(deal, name, field)
    text, declarer = found.pop("contract", ""), found.pop("declarer", "")
    contract = calls.read_contract(text, declarer)
    used = {*found, "contract", "declarer"} if contract else set(found)
    found["note"], note_warning = calls.checked_note(found.get("note", ""))
    found["auction"], call_warning = calls.checked_auction(found.get("auction", ()))
    found["suggested"] = bool(found["auction"] and found.get("suggested"))
    reached = final_contract(found["auction"], record.conditions[0])
    record = replace(record, **found, contract=None if contract == reached else contract)
    warnings = {"note": note_warning, "auction": call_warning}
    for name in used:
        if not warnings.get(name):
            deal.pop(name, None)
    for name in ("auction", "contract", "play", "result"):
        if deal.get(name) and name not in used:
            warn(unreadable(f"{name} {deal[name]}"))
    for warning in filter(None, (*warnings.values(), calls.play_warning(record))):
        warn(warning)
    return record


def _call_keys(call: Call) -> dict[str, object]:
    keys = {"call": call.code, "alerted": call.alerted, "meaning": call.meaning}
    return {name: value for name, value in keys.items() if value}


def _call(keys: dict[str, Any]) -> Call:
    code, meaning = f.member(keys, "call", _TEXT), f.member(keys, "meaning", _TEXT, "")
    alerted = f.member(keys, "alerted", f.FLAG, False)
    return Call(calls.read_call(code), alerted, calls.read_meaning(meaning))


def _players(names: dict[str, Any]) -> tuple[str, ...]:
    f.check(names.keys() <= set(COMPASS))
    return calls.read_players([f.member(names, seat, _TEXT, "") for seat in COMPASS])


def _card(word: str) -> object:
    f.check(card := calls.read_card(word))
    return card


def _tricks(value: object) -> int | None:
    f.check((tricks := calls.read_tricks(str(value).strip().removesuffix(".0"))) is not None)
    return tricks


def _tags(rows: object) -> tuple[Tag, ...] | None:
    f.check((tags := read_tags(rows)) is not None)
    return tags


_TEXT = f.TEXT.then(encodable)
_CALL = f.by_type({dict: f.Field(_call), str: f.Field(lambda code: _call({"call": code}))})
_FIELDS = {"edited": f.FLAG, "entered": f.FLAG, "note": _TEXT}
_BRIDGE_FIELDS = _FIELDS | {
    "players": f.OBJECT.then(_players),
    "auction": f.several(_CALL, MOST_CALLS),
    "suggested": f.FLAG,
    "contract": _TEXT,
    "declarer": _TEXT,
    "play": f.several(f.TEXT.then(_card), calls.WHOLE_PLAY),
    "result": f.Field(_tricks),
    "tags": f.Field(_tags),
}
