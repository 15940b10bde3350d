"""`cardtable guandan advise`."""

from typing import Any

import cardtable.wording.guandan_plays  # noqa: F401 - registers the sentences of the refusals
from cardtable.cli.advising import add_advise, bad_field, cards_in, plain_code, seat_in
from cardtable.cli.arguments import Commands
from cardtable.engine.guandan import players
from cardtable.engine.guandan.events import Lay
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.plays import LEVELS, SHAPES
from cardtable.engine.guandan.position import view_after
from cardtable.engine.guandan.table import SEATS, Table
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level

_PASS = "pass"


def add_to(commands: Commands) -> None:
    add_advise(commands, _answer)


def _answer(fields: dict[str, Any], level: Level, seed: str) -> dict[str, Any]:
    rank, plays = fields.get("level"), fields.get("plays")
    if not isinstance(rank, str) or plain_code(rank) not in list(LEVELS):
        raise bad_field("level")
    if not isinstance(plays, list):
        raise bad_field("plays")
    seat, leader = seat_in(fields, "seat", SEATS), seat_in(fields, "leader", SEATS)
    hand = _cards(fields, "hand")
    view = view_after(seat, plain_code(rank), hand, leader, list(map(_move, plays)))
    best = players.choose(view, level)
    return {
        "legal": list(map(_code, GUANDAN.legal(view, seat))),
        "best": {"play": _code(best), "cards": [card.code for card in best.cards]},
    }


def _code(move: e.Play) -> str:
    return move.shape.code if isinstance(move, Lay) and move.shape else _PASS


def _move(fields: object) -> e.Play:
    if not isinstance(fields, dict):
        raise bad_field("plays")
    code, cards = fields.get("play"), _cards(fields, "cards")
    if code == _PASS and not cards:
        return e.Play()
    if not (isinstance(code, str) and code in SHAPES and cards):
        raise bad_field("play")
    return Lay(cards, SHAPES[code])


def _cards(fields: dict[str, Any], name: str) -> e.Cards:
    if name not in fields:
        raise bad_field(name)
    return cards_in(fields, name, Table.SETUP.pack())
