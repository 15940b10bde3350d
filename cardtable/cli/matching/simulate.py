"""`cardtable matching simulate`."""

import json
from argparse import Namespace
from collections import Counter

from cardtable.cli.arguments import Commands
from cardtable.cli.matching.rules import add_rules, chosen_players, chosen_rules
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.matching.players import Contest
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.matching import setup_text
from cardtable.workers.pool import map_in_parallel

_GAMES = range(1, 1_000_001)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many games, with the start alternating, and count the wins")
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--games", _GAMES, 100, translate("Commands", "games"))
    parser.add_seed()
    add_rules(parser)
    parser.add_output(["text", "json"], _run)


def _run(arguments: Namespace) -> None:
    as_json, games = chosen_format(arguments) == "json", arguments.games
    contest = Contest(
        chosen_rules(arguments), chosen_players(arguments), arguments.seed or fresh_seed()
    )
    winners: Counter[int | None] = Counter()
    plays = 0
    for winner, length in map_in_parallel(contest.play, range(games), fewest_each=25):
        winners[winner] += 1
        plays += length
        show_progress(translate("Commands", "Game {number} of {count}"), winners.total(), games)
    wins, draws, mean = [winners[0], winners[1]], winners[None], plays / games
    if as_json:
        lines = [
            json.dumps(
                {
                    "games": games,
                    "wins": wins,
                    "draws": draws,
                    "mean_plays": mean,
                    "seed": contest.seed,
                }
            )
        ]
    else:
        result = translate(
            "Commands", "Wins {0} to {1} · Draws {draws} · Plays per game {mean:.0f}"
        )
        lines = [
            setup_text(contest.rules, contest.players),
            seed_text(contest.seed),
            result.format(*wins, draws=draws, mean=mean),
        ]
    write_lines(lines, arguments.output)
