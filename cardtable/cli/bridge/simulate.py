"""`cardtable bridge simulate`."""

import json
from argparse import Namespace
from functools import partial

from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.bridge import solver
from cardtable.engine.bridge_match.computers import simulate_board
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.solver import unavailable_text
from cardtable.workers.pool import map_in_parallel

_BOARDS = range(1, 100_001)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "let four computers bid and play, and compare them with par")
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--boards", _BOARDS, 16, translate("Commands", "boards"))
    parser.add_computers_level()
    parser.add_seed()
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    as_json, boards = chosen_format(arguments) == "json", arguments.boards
    if lack := solver.why_unavailable():
        raise BadInput(unavailable_text(lack))
    seed, results = arguments.seed or fresh_seed(), []
    play = partial(simulate_board, seed, Level(arguments.level))
    for result in map_in_parallel(play, range(boards), fewest_each=2):
        results.append(result)
        show_progress(translate("BridgeMatch", "Board {number} of {count}"), len(results), boards)
    figures = {
        "boards": boards,
        "passed_out": sum(1 for result in results if result.is_passed_out),
        "made": sum(1 for result in results if result.is_made),
        "mean_imps_from_par": sum(result.imps_from_par for result in results) / boards,
    }
    if as_json:
        lines = [json.dumps(figures | {"seed": seed})]
    else:
        counts = translate("Commands", "Boards: {boards}. Passed out: {passed_out}. Made: {made}.")
        mean = translate("Commands", "From par: {mean_imps_from_par:.2f} IMPs a board")
        lines = [seed_text(seed), counts.format(**figures), mean.format(**figures)]
    write_lines(lines, arguments.output)
