"""`cardtable doudizhu simulate`."""

import json
from argparse import Namespace

from cardtable.cli.arguments import Commands, levels_in
from cardtable.cli.output import chosen_format, write_lines
from cardtable.cli.simulating import add_simulate, played_deals
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.rules import SEATS
from cardtable.engine.hands.computers import Contest
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.cards import seat_name
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names


def add_to(commands: Commands) -> None:
    about = translate("Commands", "bid and play many deals, and count each seat's wins")
    players_help = translate("Commands", "three of easy, medium and hard (default: all medium)")
    add_simulate(commands, about, SEATS, players_help, _run)


def _levels(text: str) -> tuple[Level, ...]:
    wrong = translate("Commands", "--players takes three of easy, medium and hard, not “{text}”.")
    return levels_in(text, SEATS, wrong)


def _run(arguments: Namespace) -> None:
    as_json, deals = chosen_format(arguments) == "json", arguments.deals
    contest = Contest(DOUDIZHU, _levels(arguments.players), arguments.seed or fresh_seed())
    fewest_each = 3 if Level.HARD in contest.levels else 50
    totals = {name: [0] * SEATS for name in ("wins", "landlord", "scores")}
    for landlord, scores in played_deals(contest, deals, fewest_each):
        totals["landlord"][landlord or 0] += 1
        for seat, score in enumerate(scores):
            if score > 0:
                totals["wins"][seat] += 1
            totals["scores"][seat] += score
    if as_json:
        lines = [json.dumps({"deals": deals, **totals, "seed": contest.seed})]
    else:
        line = translate("Commands", "{0} ({1}): Wins {2} · Times landlord {3} · Score {4:+}")
        lines = [seed_text(contest.seed)] + [
            line.format(seat_name(seat), level_names()[level], *figures)
            for seat, (level, *figures) in enumerate(
                zip(contest.levels, *totals.values(), strict=True)
            )
        ]
    write_lines(lines, arguments.output)
