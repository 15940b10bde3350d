"""Telling a card from the name of its file."""

import re

from cardtable.engine.cards import BLACK_JOKER, RED_JOKER

BACK = "back"

_RANKS = {
    **{str(number): rank for number, rank in enumerate("TA23456789TJQKA")},  # 0 is a ten
    **{f"0{number}": rank for number, rank in enumerate("A23456789", 1)},
    **{rank.lower(): rank for rank in "ATJQK"},
    **dict(
        zip(
            "ace two three four five six seven eight nine ten jack queen king".split(),  # noqa: SIM905
            "A23456789TJQK",
            strict=True,
        )
    ),
}
_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = "(?P<suit>spades?|hearts?|clubs?|diamonds?|[shcd])"
# A last 2 marks a second drawing of the same card.
_FACES = (re.compile(f"{_RANK}(?:of)?{_SUIT}2?"), re.compile(f"{_SUIT}{_RANK}"))


def card_named(stem: str) -> str | None:
    """The code of the card, or BACK, for a file's name without its extension."""
    name = re.sub(r"^(?:playing)?card|[^a-z0-9]", "", re.sub(r"[\W_]", "", stem.lower()))
    for pattern in _FACES:
        if found := pattern.fullmatch(name):
            return _RANKS[found["rank"]] + found["suit"][0].upper()
    if "joker" in name or re.fullmatch("[12br]j|[jx][12]|0[12]z", name):
        return (RED_JOKER if re.search("red|colou?r|2|^rj", name) else BLACK_JOKER).code
    return BACK if "back" in name or re.fullmatch("[12]b", name) else None
