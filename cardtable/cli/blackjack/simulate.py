"""`cardtable blackjack simulate`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands
from cardtable.cli.blackjack.rules import add_rules, chosen_rules
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.simulation import Simulation, Tally
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.blackjack_rules import house_rules_text, strategy_names
from cardtable.wording.hands import seed_text, signed
from cardtable.wording.language import translate
from cardtable.workers.pool import map_in_parallel

_ROUNDS = range(1, 1_000_000_001)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many rounds and report the average result")
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--rounds", _ROUNDS, 100_000, translate("Commands", "rounds"))
    parser.add_choice("--player", list(Strategy), translate("Commands", "how the hands are played"))
    parser.add_seed()
    fresh = translate("Commands", "shuffle before each round")
    parser.add_flag("--fresh-shoe", fresh)
    add_rules(parser)
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    as_json, rules = chosen_format(arguments) == "json", chosen_rules(arguments)
    strategy, seed, basic = Strategy(arguments.player), arguments.seed or fresh_seed(), None
    if strategy is Strategy.BASIC:
        from cardtable.engine.blackjack.analysis import chart

        basic = chart(rules)
    tally = Tally()
    simulation = Simulation(rules, strategy, basic, arguments.rounds, seed, arguments.fresh_shoe)
    for batch in map_in_parallel(simulation.play, simulation.batches, fewest_each=2):
        tally += batch
        show_progress(
            translate("Commands", "Round {number} of {count}"), tally.rounds, arguments.rounds
        )
    error = tally.standard_error
    if as_json:
        figures = {"rounds": tally.rounds, "player_ev": tally.mean, "standard_error": error}
        lines = [json.dumps(figures | {"seed": seed})]
    else:
        result = translate(
            "Commands", "{strategy} · Rounds {rounds:,} · Average result {mean}% of the bet"
        )
        lines = [house_rules_text(rules), seed_text(seed)]
        lines.append(
            result.format(
                strategy=strategy_names()[strategy],
                rounds=tally.rounds,
                mean=signed(100 * tally.mean, 3),
            )
        )
        if error is not None:
            lines.append(translate("Commands", "Standard error {error:.3%}").format(error=error))
    write_lines(lines, arguments.output)
