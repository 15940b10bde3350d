"""`cardtable doudizhu advise`."""

from typing import Any

import cardtable.wording.doudizhu_plays  # noqa: F401 - registers the sentences of the refusals
from cardtable.cli.advising import add_advise, bad_field, seat_in
from cardtable.cli.arguments import Commands
from cardtable.engine.doudizhu.players import choose
from cardtable.engine.doudizhu.plays import check_cards, in_order
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def add_to(commands: Commands) -> None:
    add_advise(commands, _answer)


def _answer(fields: dict[str, Any], level: Level, seed: str) -> dict[str, Any]:
    seat, landlord = seat_in(fields, "seat", SEATS), seat_in(fields, "landlord", SEATS)
    if not isinstance(fields.get("plays"), list):
        raise bad_field("plays")
    position = Position(
        seat,
        landlord,
        _cards("kitty", fields.get("kitty")),
        _cards("hand", fields.get("hand")),
        tuple(_cards("plays", play) for play in fields["plays"]),
        _cards("shown", fields.get("shown", "")),
    )
    position.check()
    best = choose(position, level, Chance(seed, "doudizhu advice", len(position.plays)))
    return {"legal": position.legal(), "best": best}


def _cards(name: str, ranks: object) -> str:
    if not isinstance(ranks, str):
        raise bad_field(name)
    check_cards(ranks)
    return in_order(ranks)
