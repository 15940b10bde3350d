"""`cardtable hearts advise`."""

from typing import Any

import cardtable.wording.hearts_advice  # noqa: F401 - registers the sentences of the refusals
from cardtable.cli.advising import add_advise, bad_field
from cardtable.cli.arguments import Commands
from cardtable.engine.cards import DECK, Card
from cardtable.engine.hearts.inference import PositionReason, check
from cardtable.engine.hearts.players import choose
from cardtable.engine.hearts.rules import SEATS, Direction, Position, Rules
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.engine.shuffle import Chance

_CARDS = {card.code: card for card in DECK}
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
        _seat(fields, "seat"),
        _cards(fields, "dealt"),
        Direction(fields["pass"]),
        _cards(fields, "passed"),
        _cards(fields, "received"),
        None if fields.get("leader") is None else _seat(fields, "leader"),
        _cards(fields, "plays"),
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


def _seat(fields: dict[str, Any], name: str) -> int:
    number = fields.get(name)
    if type(number) is not int:
        raise bad_field(name)
    require_range(name, number, range(1, SEATS + 1))
    return number - 1


def _flag(fields: dict[str, Any], name: str) -> bool:
    flag = fields.get(name, False)
    if not isinstance(flag, bool):
        raise bad_field(name)
    return flag


def _cards(fields: dict[str, Any], name: str) -> tuple[Card, ...]:
    codes = fields.get(name, [])
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise bad_field(name)
    cards = [_CARDS.get(code.upper().replace("10", "T")) for code in codes]
    if None in cards:
        raise Refusal(Reason.IMPOSSIBLE_CARD, word=codes[cards.index(None)][:20])
    return tuple(filter(None, cards))
