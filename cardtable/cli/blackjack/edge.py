"""`cardtable blackjack edge`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands
from cardtable.cli.blackjack.rules import add_rules, chosen_rules
from cardtable.cli.output import chosen_format, write_lines
from cardtable.wording.blackjack_rules import edge_text, house_rules_text
from cardtable.wording.language import translate


def add_to(commands: Commands) -> None:
    about = translate("Commands", "the exact house edge with best play from a full shoe")
    parser = commands.add_parser("edge", help=about, description=about)
    add_rules(parser)
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    from cardtable.engine.blackjack.analysis import edge

    as_json, rules = chosen_format(arguments) == "json", chosen_rules(arguments)
    value = edge(rules)
    lines = (
        [json.dumps({"player_ev": value})]
        if as_json
        else [house_rules_text(rules), edge_text(value)]
    )
    write_lines(lines, arguments.output)
