"""`cardtable guandan simulate`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands, levels_in
from cardtable.cli.output import chosen_format, write_lines
from cardtable.cli.simulating import add_simulate, played_deals
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.hands.computers import Contest
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names

_SIDES = 2


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many single deals, and count each side's wins")
    players_help = translate("Commands", "two of easy, medium and hard (default: both medium)")
    add_simulate(commands, about, _SIDES, players_help, _run)


def _run(arguments: Namespace) -> None:
    as_json, deals = chosen_format(arguments) == "json", arguments.deals
    wrong = translate("Commands", "--players takes two of easy, medium and hard, not “{text}”.")
    sides = levels_in(arguments.players, _SIDES, wrong)
    contest = Contest(GUANDAN, sides * 2, arguments.seed or fresh_seed())
    wins, levels = [0] * _SIDES, [0] * _SIDES
    for _, scores in played_deals(contest, deals, fewest_each=5):
        winner = scores.index(max(scores))
        wins[winner] += 1
        levels[winner] += scores[winner]
    if as_json:
        lines = [json.dumps({"deals": deals, "wins": wins, "levels": levels, "seed": contest.seed})]
    else:
        line = translate("Commands", "Seats {0} and {1} ({2}): Wins {3} · Levels {4}")
        lines = [seed_text(contest.seed)] + [
            line.format(side + 1, side + 3, level_names()[level], wins[side], levels[side])
            for side, level in enumerate(sides)
        ]
    write_lines(lines, arguments.output)
