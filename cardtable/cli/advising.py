"""The `advise` command of a game, by which another program plays against the computer."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeAlias

from cardtable.cli.arguments import BadInput, Commands, Parser
from cardtable.cli.output import write_lines
from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

# From a position, the level and the seed. It raises `Refusal` or `BadInput` for a bad position.
Answer: TypeAlias = Callable[[dict[str, Any], Level, str], dict[str, Any]]

_LONGEST_LINE = 65_536


def add_advise(commands: Commands, answer: Answer) -> Parser:
    about = translate("Commands", "answer positions, one line of JSON each, from standard input")
    parser = commands.add_parser("advise", help=about, description=about)
    levels = [Level.HARD, Level.MEDIUM, Level.EASY]
    parser.add_choice("--level", levels, translate("Commands", "the computer's level"))
    parser.add_seed()
    parser.set_defaults(run=partial(_run, answer))
    return parser


def bad_field(name: str) -> BadInput:
    return BadInput(translate("Commands", "“{field}” is missing or wrong.").format(field=name))


def seat_in(fields: dict[str, Any], name: str, seats: int) -> int:
    """Return the seat that a field counts from 1, counted from 0."""
    number = fields.get(name)
    if type(number) is not int:
        raise bad_field(name)
    require_range(name, number, range(1, seats + 1))
    return number - 1


def words_in(fields: dict[str, Any], name: str) -> list[str]:
    """Return a field's list of strings, which is empty if the field is left out."""
    words = fields.get(name, [])
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise bad_field(name)
    return words


def cards_in(fields: dict[str, Any], name: str, pack: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards of a pack that a field lists by their codes."""
    cards, codes = {card.code: card for card in pack}, words_in(fields, name)
    for code in codes:
        if plain_code(code) not in cards:
            raise Refusal(Reason.IMPOSSIBLE_CARD, word=code[:20])
    return tuple(cards[plain_code(code)] for code in codes)


def plain_code(typed: str) -> str:
    """Return a card or a rank as its code is spelt: “10h” is “TH”."""
    return typed.upper().replace("10", "T")


def _run(answer: Answer, arguments: Namespace) -> None:
    level, seed = Level(arguments.level), arguments.seed or fresh_seed()
    for line in _lines():
        try:
            reply = answer(_position(line), level, seed)
        except Refusal as refusal:
            reply = {"error": explain(refusal)}
        except BadInput as error:
            reply = {"error": str(error)}
        write_lines([json.dumps(reply)], None)


def _lines() -> Iterator[bytes]:
    """Yield each line, cut off just past the limit."""
    while sys.stdin and (line := sys.stdin.buffer.readline(_LONGEST_LINE + 1)):
        yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(_LONGEST_LINE)


def _position(line: bytes) -> dict[str, Any]:
    if len(line) > _LONGEST_LINE:
        message = translate("Commands", "The line is longer than {most:,} bytes.")
        raise BadInput(message.format(most=_LONGEST_LINE))
    try:
        position = json.loads(line)
    except (ValueError, RecursionError):
        position = None
    if not isinstance(position, dict):
        raise BadInput(translate("Commands", "The line is not a JSON object."))
    return position
