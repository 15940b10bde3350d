"""`cardtable blackjack count`."""

import json
from argparse import Namespace
from math import isfinite

from cardtable.cli.arguments import Commands
from cardtable.cli.blackjack.indices import (
    add_rules_and_depth,
    chosen_rules_and_depth,
    indices_with_progress,
)
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.blackjack.betting import (
    USUAL_BANKROLL,
    USUAL_RAMP,
    CountTally,
    Outlook,
    read_bankroll,
    read_ramp,
)
from cardtable.engine.blackjack.shoe_simulator import CountSimulation
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording import counting as words
from cardtable.wording.blackjack_rules import house_rules_text
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.workers.pool import map_in_parallel

_ROUNDS = range(1, 100_000_000_001)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many shoes as a Hi-Lo counter and report on a betting plan")
    parser = commands.add_parser("count", help=about, description=about)
    about = translate(
        "Commands", "bets at a true count of 1 or less, 2, 3 and so on (default: 1,2,4,8,12)"
    )
    parser.add_argument("--ramp", type=read_ramp, default=USUAL_RAMP, metavar="BETS", help=about)
    about = translate("Commands", "departures from the chart, and insurance")
    parser.add_choice("--indices", ["hi-lo", "none"], about)
    about = translate("Commands", "units, for the risk of ruin (default: 1000)")
    parser.add_argument(
        "--bankroll", type=read_bankroll, default=USUAL_BANKROLL, metavar="N", help=about
    )
    parser.add_number("--rounds", _ROUNDS, 20_000_000, translate("Commands", "rounds"))
    parser.add_seed()
    add_rules_and_depth(parser)
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    from cardtable.engine.blackjack.analysis import chart

    as_json, rules = chosen_format(arguments) == "json", chosen_rules_and_depth(arguments)
    seed = arguments.seed or fresh_seed()
    indices = indices_with_progress(rules) if arguments.indices == "hi-lo" else None
    simulation = CountSimulation(rules, chart(rules), indices, arguments.rounds, seed)
    tally = CountTally()
    for batch in map_in_parallel(simulation.play, simulation.batches, fewest_each=2):
        tally += batch
        show_progress(
            translate("Commands", "Round {number} of {count}"), tally.rounds, arguments.rounds
        )
    outlook = tally.outlook(arguments.ramp, arguments.bankroll)
    if as_json:
        lines = [json.dumps(_to_json(outlook) | {"seed": seed})]
    else:
        lines = [
            house_rules_text(rules),
            words.plan_text(rules.depth, arguments.ramp, indices is not None),
            seed_text(seed),
            words.plan_figures_text(outlook),
            "",
            words.plan_result_text(outlook),
        ]
        if outlook.sd_per_round:
            lines += [words.luck_text(outlook), words.ruin_text(outlook, arguments.bankroll)]
        lines += ["", *words.true_count_lines(outlook)]
    write_lines(lines, arguments.output)


def _to_json(outlook: Outlook) -> dict[str, object]:
    return outlook._asdict() | {
        "standard_error": outlook.standard_error if isfinite(outlook.standard_error) else None,
        "verdict": outlook.verdict.name.lower(),
        "by_true_count": [row._asdict() for row in outlook.by_true_count],
    }
