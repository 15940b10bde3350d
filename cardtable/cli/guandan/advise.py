"""`cardtable guandan advise`."""

from typing import Any

import cardtable.wording.guandan_advice  # noqa: F401 - registers the sentences of the refusals
from cardtable.cli.advising import add_advise, bad_field
from cardtable.cli.arguments import Commands
from cardtable.engine.guandan import players
from cardtable.engine.guandan.events import Lay
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.plays import LEVELS, SHAPES
from cardtable.engine.guandan.position import view_after
from cardtable.engine.guandan.table import SEATS, Table
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require_range

_CARDS = {card.code: card for card in Table.SETUP.pack()}
_PASS = "pass"


def add_to(commands: Commands) -> None:
    add_advise(commands, _answer)


def _answer(fields: dict[str, Any], level: Level, seed: str) -> dict[str, Any]:
    rank, plays = _plain(fields.get("level")), fields.get("plays")
    if rank not in list(LEVELS):
        raise bad_field("level")
    if not isinstance(plays, list):
        raise bad_field("plays")
    seat, leader, hand = _seat(fields, "seat"), _seat(fields, "leader"), _cards(fields, "hand")
    view = view_after(seat, rank, hand, leader, list(map(_move, plays)))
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


def _seat(fields: dict[str, Any], name: str) -> int:
    number = fields.get(name)
    if type(number) is not int:
        raise bad_field(name)
    require_range(name, number, range(1, SEATS + 1))
    return number - 1


def _cards(fields: dict[str, Any], name: str) -> e.Cards:
    codes = fields.get(name)
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise bad_field(name)
    for code in codes:
        if _plain(code) not in _CARDS:
            raise Refusal(Reason.IMPOSSIBLE_CARD, word=code[:20])
    return tuple(_CARDS[_plain(code)] for code in codes)


def _plain(text: object) -> str:
    return text.upper().replace("10", "T") if isinstance(text, str) else ""
