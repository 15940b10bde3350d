"""`cardtable guandan simulate`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands, levels_in
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.hands.computers import Contest
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.opponents import level_names
from cardtable.workers.pool import map_in_parallel

_DEALS = range(1, 1_000_001)
_SIDES = 2


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many single deals, and count each side's wins")
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--deals", _DEALS, 100, translate("Commands", "deals"))
    about = translate("Commands", "two of easy, medium and hard (default: both medium)")
    parser.add_argument("--players", default="medium,medium", metavar="A,B", help=about)
    parser.add_seed()
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    as_json, deals = chosen_format(arguments) == "json", arguments.deals
    wrong = translate("Commands", "--players takes two of easy, medium and hard, not “{text}”.")
    sides = levels_in(arguments.players, _SIDES, wrong)
    contest = Contest(GUANDAN, sides * 2, arguments.seed or fresh_seed())
    wins, levels = [0] * _SIDES, [0] * _SIDES
    for number, (_, scores) in enumerate(map_in_parallel(contest.play, range(deals), 5), 1):
        winner = scores.index(max(scores))
        wins[winner] += 1
        levels[winner] += scores[winner]
        show_progress(translate("Commands", "Deal {number} of {count}"), number, deals)
    if as_json:
        lines = [json.dumps({"deals": deals, "wins": wins, "levels": levels, "seed": contest.seed})]
    else:
        line = translate("Commands", "Seats {0} and {1} ({2}): Wins {3} · Levels {4}")
        lines = [seed_text(contest.seed)] + [
            line.format(side + 1, side + 3, level_names()[level], wins[side], levels[side])
            for side, level in enumerate(sides)
        ]
    write_lines(lines, arguments.output)
