"""A written deal in a save, with whatever has been said about it."""

from dataclasses import replace
from typing import Any

from cardtable.engine.bridge.auction import CALLS, MOST_CALLS, Call, legal_part
from cardtable.engine.bridge.contract import COMPASS, LEVELS, STRAINS, TRICKS, Contract
from cardtable.engine.dealing.deal import PLAYERS
from cardtable.engine.dealing.record import VULNERABILITIES, Record, Tag
from cardtable.formats import fields as f

_MOST_TAGS = 100_000


def _legal(auction: tuple[Call, ...]) -> tuple[Call, ...]:
    f.check(legal_part(auction) == auction)
    return auction


CONTRACT = f.row(
    f.number(0, LEVELS[-1]), f.one_of(*STRAINS), f.one_of(*COMPASS), f.number(0, 2)
).then(Contract._make)
_CARDS = f.record(
    Record,
    {
        "number": f.COUNT,
        "seats": f.several(f.TEXT, PLAYERS[-1]),
        "hands": f.several(f.optional(f.CARDS), PLAYERS[-1]),
        "rest": f.CARDS,
        "dealer": f.one_of(None, *COMPASS),
        "vulnerable": f.one_of(None, *VULNERABILITIES),
        "cut": f.COUNT,
    },
)
_CALL = f.row(f.keyed({code: code for code in CALLS}), f.FLAG, f.TEXT).then(Call._make)
# Each is written only if the deal has it.
_OPTIONAL = {
    "edited": f.FLAG,
    "entered": f.FLAG,
    "suggested": f.FLAG,
    "order": f.COUNT,
    "origin": f.COUNT,
    "note": f.TEXT,
    "players": f.several(f.TEXT, PLAYERS[-1]),
    "auction": f.several(_CALL, MOST_CALLS).then(_legal),
    "contract": CONTRACT,
    "play": f.CARDS,
    "result": f.number(0, TRICKS),
    "tags": f.several(f.row(f.TEXT, f.TEXT, f.TEXT).then(Tag._make), _MOST_TAGS),
}
_BARE = Record(0, (), ())


def record_data(record: Record) -> dict[str, Any]:
    data: dict[str, Any] = _CARDS.write(record)
    for key, field in _OPTIONAL.items():
        if (value := getattr(record, key)) != getattr(_BARE, key):
            data[key] = field.write(value)
    return data


def read_record(data: dict[str, Any]) -> Record:
    record: Record = _CARDS.read(data)
    more = {key: f.member(data, key, field) for key, field in _OPTIONAL.items() if key in data}
    return replace(record, **more) if more else record
