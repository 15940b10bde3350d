"""The tricks of the deals that have been solved, and how a save holds them.

A deal is known by a digest of its cards, so a save gives away no deal of another set. Par is not
kept: it takes no search, and so follows a change of dealer or vulnerability at once.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import blake2b
from itertools import islice

from cardtable.engine.bridge.contract import STRAINS
from cardtable.engine.cards import DECK
from cardtable.engine.dealing.record import Record, is_full_bridge_deal
from cardtable.formats import fields

_KEY_SIZE, _ENTRY_SIZE = 8, 18  # bytes: after the key comes a hex digit for each number of tricks
_MOST_KEPT, _MOST_STORED = 30_000, 100_000
_SPARE = 100  # stored beyond the set, for Undo
_BITS = {card: 1 << place for place, card in enumerate(DECK)}


def deal_key(record: Record) -> bytes | None:
    """Return what identifies a deal's cards, or None if it is not a full bridge deal."""
    if not is_full_bridge_deal(record):
        return None
    hands = (sum(map(_BITS.__getitem__, hand or ())).to_bytes(7) for hand in record.hands)
    return blake2b(b"".join(hands), digest_size=_KEY_SIZE).digest()


class SolvedDeals:
    """The tricks of solved deals. Those last used are stored, and are forgotten last."""

    def __init__(self) -> None:
        self.set_size = 0
        self._entries: dict[bytes, bytes] = {}

    def tricks(self, key: bytes) -> tuple[tuple[int, ...], ...] | None:
        if key not in self._entries:
            return None
        digits = (int(digit, 16) for digit in self._entries[key][_KEY_SIZE:].hex())
        return tuple(zip(*[digits] * len(STRAINS), strict=True))

    def use(self, key: bytes) -> bool:
        """Count a deal as the last used, and return whether it has been solved."""
        if key in self._entries:
            self._entries[key] = self._entries.pop(key)
        return key in self._entries

    def add(self, key: bytes, tricks: tuple[tuple[int, ...], ...]) -> None:
        self._entries[key] = key + bytes.fromhex("".join(f"{n:x}" for row in tricks for n in row))
        self._trim()

    def to_json(self, only: Iterable[Record] | None = None) -> bytes:
        count = min(self.set_size + _SPARE, _MOST_STORED)
        last = list(islice(reversed(self._entries.values()), count))
        if last and only is not None:
            keys = set(map(deal_key, only))
            last = [entry for entry in last if entry[:_KEY_SIZE] in keys]
        return b'"%s"' % b64encode(b"".join(reversed(last)))

    def restore(self, value: object) -> None:
        """Add what `to_json` wrote. None is nothing, and anything else is refused."""
        field = fields.optional(fields.TEXT.then(_entries_in))
        entries = fields.member({"solved": value}, "solved", field) or []
        for entry in entries:
            key = entry[:_KEY_SIZE]
            self._entries[key] = self._entries.pop(key, entry)
        self.set_size = max(self.set_size, len(entries) - _SPARE)
        self._trim()

    def _trim(self) -> None:
        surplus = len(self._entries) - max(_MOST_KEPT, 2 * self.set_size + _SPARE)
        for key in list(islice(self._entries, max(0, surplus))):
            del self._entries[key]


def _entries_in(text: str) -> list[bytes]:
    fields.check(len(text) <= _MOST_STORED * _ENTRY_SIZE * 4 // 3)
    try:
        data = b64decode(text, validate=True)
    except ValueError:
        raise fields.Invalid from None
    digits = b"".join(data[place::_ENTRY_SIZE] for place in range(_KEY_SIZE, _ENTRY_SIZE)).hex()
    fields.check(len(data) % _ENTRY_SIZE == 0 and "e" not in digits and "f" not in digits)
    return [data[start : start + _ENTRY_SIZE] for start in range(0, len(data), _ENTRY_SIZE)]
