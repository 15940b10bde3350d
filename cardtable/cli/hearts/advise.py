"""`cardtable hearts advise`."""

from typing import Any

import cardtable.wording.hearts_refusals  # noqa: F401 - registers the sentences of the refusals
from cardtable.cli.advising import add_advise, bad_field, cards_in, seat_in
from cardtable.cli.arguments import Commands
from cardtable.engine.cards import DECK
from cardtable.engine.hearts.inference import PositionReason, check
from cardtable.engine.hearts.players import choose
from cardtable.engine.hearts.rules import SEATS, Direction, Position, Rules
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal, require_range
from cardtable.engine.shuffle import Chance

_MOST_POINTS = 10_000


def add_to(commands: Commands) -> None:
    add_advise(commands, _answer)


def _answer(fields: dict[str, Any], level: Level, seed: str) -> dict[str, Any]:
    position = _position(fields)
    check(position)
    best = choose(position, level, Chance(seed, "hearts advice", len(position.plays)))
    return {"legal": [card.code for card in position.legal()], "best": [card.code for card in best]}


def _position(fields: dict[str, Any]) -> Position:
    if fields.get("pass") not in list(Direction):
        raise bad_field("pass")
    rules = Rules(
        _target(fields), _flag(fields, "jack_of_diamonds"), _flag(fields, "moon_subtracts")
    )
    return Position(
        seat_in(fields, "seat", SEATS),
        cards_in(fields, "dealt", DECK),
        Direction(fields["pass"]),
        cards_in(fields, "passed", DECK),
        cards_in(fields, "received", DECK),
        None if fields.get("leader") is None else seat_in(fields, "leader", SEATS),
        cards_in(fields, "plays", DECK),
        rules,
        _totals(fields, rules.target),
    )


def _target(fields: dict[str, Any]) -> int:
    target = fields.get("target")
    if target is None:
        return Rules.target
    if type(target) is not int:
        raise bad_field("target")
    require_range("target", target, range(1, _MOST_POINTS + 1))
    return target


def _totals(fields: dict[str, Any], target: int) -> tuple[int, ...] | None:
    totals = fields.get("totals")
    if totals is None:
        return None
    is_four = isinstance(totals, list) and len(totals) == SEATS
    if not is_four or any(type(total) is not int or total < -_MOST_POINTS for total in totals):
        raise bad_field("totals")
    if max(totals) >= target:
        raise Refusal(PositionReason.GAME_OVER, target=target)
    return tuple(totals)


def _flag(fields: dict[str, Any], name: str) -> bool:
    flag = fields.get(name, False)
    if not isinstance(flag, bool):
        raise bad_field(name)
    return flag
