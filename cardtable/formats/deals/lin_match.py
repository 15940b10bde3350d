"""The pairs that head a broadcast match in LIN: its teams, and the result in each room."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardtable.engine.bridge.contract import PASSED_OUT, Contract
from cardtable.engine.dealing.record import Heading, Record
from cardtable.formats.deals import calls
from cardtable.formats.deals.lin_play import escaped
from cardtable.formats.deals.tags import LIN

KEYS = ("vg", "rs", "pw", "mp", "bn")
_SCORE = re.compile(r"([1-7][SHDCN])([NESW])(X{0,2})(=|[+-]\d\d?)")
_FIRST_BOARD = re.compile(r"(?:[^,]*+,){3}\s*+(\d{1,4})\s*+,")


def is_a_match(heading: Heading) -> bool:
    return any(tag.name.startswith(LIN) for tag in heading.tags)


def is_closed(record: Record) -> bool:
    return record.room == "closed"


def with_score(record: Record, pairs: Mapping[str, str]) -> Record:
    """Return the record with the contract and result that only the list of results gives."""
    scores, place = pairs.get("rs", "")[:10_000].split(","), _place(record, pairs)
    if place not in range(len(scores)):
        return record
    contract, result = _read_score(scores[place])
    if contract and not record.contract_played:
        record = replace(record, contract=contract)
    is_missing = record.result is None and contract == record.contract_played
    return replace(record, result=result) if is_missing else record


def opening(heading: Heading, records: Sequence[Record]) -> str:
    """Return the pairs, with today's event, and the result that each board now has."""
    kept = {tag.name: tag.body.replace("|", " ") for tag in heading.tags}
    pairs = {key: kept[LIN + key] for key in KEYS if LIN + key in kept}
    if "vg" in pairs:
        pairs["vg"] = f"{escaped(heading.event)},{pairs['vg']}"
    if "rs" in pairs:
        scores = pairs["rs"].split(",")
        for record in records:
            now, place = (record.contract_played, record.result), _place(record, pairs)
            if place in range(len(scores)) and _read_score(scores[place]) != now:
                scores[place] = _score(*now)
        pairs["rs"] = ",".join(scores)
    return "".join(f"{key}|{value}|\r\n" for key, value in pairs.items())


def _place(record: Record, pairs: Mapping[str, str]) -> int:
    """Return a board's place in the list of results, which has both rooms of each board."""
    first = _FIRST_BOARD.match(pairs.get("vg", ""))
    room = 1 if is_closed(record) else 0
    return 2 * (record.number - int(first[1])) + room if first else -1


def _read_score(text: str) -> tuple[Contract | None, int | None]:
    if not (found := _SCORE.fullmatch(text.strip().upper())):
        return calls.read_contract(text, ""), None
    contract = calls.read_contract(found[1] + found[3], found[2])
    over = 0 if found[4] == "=" else int(found[4])
    return contract, calls.read_tricks(str(contract.target + over)) if contract else None


def _score(contract: Contract | None, result: int | None) -> str:
    if not contract or result is None:
        return "PASS" if contract == PASSED_OUT else ""
    over = f"{result - contract.target:+}".replace("+0", "=")
    return f"{contract.level}{contract.strain[0]}{contract.declarer}{'x' * contract.doubled}{over}"
