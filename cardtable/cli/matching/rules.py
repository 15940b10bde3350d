"""The flags for the rules and the players, which both matching commands take."""

import sys
from argparse import Namespace

from cardtable.cli.arguments import Parser, levels_in
from cardtable.engine.levels import Level
from cardtable.engine.matching.rules import CHOICES, Players, Rules
from cardtable.wording.language import translate
from cardtable.wording.matching import house_rules, quick_rule_text


def add_rules(parser: Parser) -> None:
    parser.add_choice(
        "--choose", list(map(str, CHOICES)), translate("Commands", "front cards to choose from")
    )
    about = translate("Commands", "two of easy, medium and hard (default: medium,medium)")
    parser.add_argument("--players", type=_players, metavar="A,B", help=about)
    parser.add_flag("--quick", quick_rule_text())
    for field, (_, meaning) in house_rules().items():
        parser.add_flag(f"--{field.replace('_', '-')}", meaning)


def chosen_players(arguments: Namespace) -> Players:
    if arguments.players and arguments.choose == "1":
        print(
            translate(
                "Commands",
                "Without --choose 3 there is nothing to choose, so the levels play alike.",
            ),
            file=sys.stderr,
        )
    players: Players = arguments.players or (Level.MEDIUM,) * 2
    return players


def chosen_rules(arguments: Namespace) -> Rules:
    flags = {field: getattr(arguments, field) for field in ("quick", *house_rules())}
    return Rules(int(arguments.choose), **flags)


def _players(text: str) -> Players:
    wrong = translate("Commands", "--players takes two of easy, medium and hard, not “{text}”.")
    return levels_in(text, 2, wrong)
