"""`cardtable blackjack indices`."""

import json
from argparse import Namespace
from dataclasses import replace
from functools import partial

from cardtable.cli.arguments import Commands, Parser
from cardtable.cli.blackjack.rules import add_rules, chosen_rules
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import DEPTHS, Rules
from cardtable.wording.blackjack_rules import house_rules_text
from cardtable.wording.counting import index_play_text, insurance_index_text
from cardtable.wording.language import translate
from cardtable.workers.pool import map_in_parallel

_RANKS = dict(enumerate("A23456789T", 1))


def add_to(commands: Commands) -> None:
    about = translate("Commands", "the Hi-Lo true counts at which the best move changes")
    parser = commands.add_parser("indices", help=about, description=about)
    add_rules_and_depth(parser)
    parser.add_output(["text", "json"], _run)


def add_rules_and_depth(parser: Parser) -> None:
    add_rules(parser)
    about = translate("Commands", "percentage of the shoe in front of the cut card")
    parser.add_number("--depth", DEPTHS, Rules().depth, about)


def chosen_rules_and_depth(arguments: Namespace) -> Rules:
    return replace(chosen_rules(arguments), depth=arguments.depth)


def indices_with_progress(rules: Rules) -> Indices:
    """Return the indices, worked out on all processors."""
    from cardtable.engine.blackjack.analysis.indices import UP_CARDS, column_indices, gathered

    columns = []
    sentence = translate("Commands", "Indices: up card {number} of {count}")
    for column in map_in_parallel(partial(column_indices, rules), UP_CARDS, fewest_each=2):
        columns.append(column)
        show_progress(sentence, len(columns), len(UP_CARDS))
    return gathered(rules, columns)


def _run(arguments: Namespace) -> None:
    as_json, rules = chosen_format(arguments) == "json", chosen_rules_and_depth(arguments)
    insurance, plays = indices_with_progress(rules)
    if as_json:
        lines = [json.dumps({"insurance": insurance, "indices": list(map(_to_json, plays))})]
    else:
        lines = [house_rules_text(rules), insurance_index_text(insurance)]
        lines += map(index_play_text, plays)
    write_lines(lines, arguments.output)


def _to_json(play: IndexPlay) -> dict[str, object]:
    return {
        "hand": _hand_name(play.cell),
        "up": _RANKS[play.cell.up],
        "index": play.at,
        "at_or_above": play.at_or_above.name.lower(),
        "below": play.below.name.lower(),
    }


def _hand_name(cell: Cell) -> str:
    if cell.kind is Kind.PAIR:
        return 2 * _RANKS[cell.number]
    return f"A{_RANKS[cell.number - 11]}" if cell.kind is Kind.SOFT else str(cell.number)
