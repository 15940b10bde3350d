"""How a person has put a hand in order. It is no part of the game, but is stored beside it."""

from dataclasses import dataclass

from cardtable.formats import fields as f

_MOST = 200  # cards, or groups


@dataclass(frozen=True)
class Arrangement:
    """Cards go by the numbers of their keys. Groups keep those played, for the sake of Undo."""

    deal: str  # its fingerprint
    groups: tuple[tuple[int, ...], ...] = ()
    spent: tuple[int, ...] = ()  # of two copies of a card, the one that was played first
    is_planned: bool = False  # the groups are the computer's


_NUMBERS = f.several(f.COUNT, _MOST)
_MEMBERS = {
    "deal": f.TEXT,
    "groups": f.several(_NUMBERS, _MOST),
    "spent": _NUMBERS,
    "is_planned": f.FLAG,
}
BY_SEAT = f.several(f.row(f.COUNT, f.record(Arrangement, _MEMBERS)), _MOST)
