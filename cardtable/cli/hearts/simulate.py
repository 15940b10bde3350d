"""`cardtable hearts simulate`."""

import json
from argparse import Namespace
from functools import partial

from cardtable.cli.arguments import Commands, levels_in
from cardtable.cli.output import chosen_format, show_progress, write_lines
from cardtable.engine.hands.computers import Contest
from cardtable.engine.hearts.game import HEARTS, Table
from cardtable.engine.hearts.rules import SEATS, Rules, moon_shooter
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.cards import seat_name
from cardtable.wording.hands import seed_text
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.workers.pool import map_in_parallel

_HANDS = range(1, 1_000_001)


def add_to(commands: Commands) -> None:
    about = translate("Commands", "play many hands, and give each seat's mean points")
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--hands", _HANDS, 100, translate("Commands", "hands"))
    about = translate("Commands", "four of easy, medium and hard (default: all medium)")
    medium = (Level.MEDIUM,) * SEATS
    parser.add_argument("--players", type=_players, default=medium, metavar="A,B,C,D", help=about)
    about = translate("Commands", "the jack of diamonds takes off 10 points")
    parser.add_argument("--jack-of-diamonds", action="store_true", help=about)
    about = translate("Commands", "a moon takes 26 points off the shooter's score")
    parser.add_argument("--moon-subtracts", action="store_true", help=about)
    parser.add_seed()
    parser.add_output(["text", "json"], _run)


def _players(text: str) -> tuple[Level, ...]:
    wrong = translate("Commands", "--players takes four of easy, medium and hard, not “{text}”.")
    return levels_in(text, SEATS, wrong)


def _run(arguments: Namespace) -> None:
    as_json, hands = chosen_format(arguments) == "json", arguments.hands
    rules = Rules(
        jack_of_diamonds=arguments.jack_of_diamonds, moon_subtracts=arguments.moon_subtracts
    )
    contest = Contest(HEARTS, arguments.players, arguments.seed or fresh_seed(), rules)
    fewest_each = 4 if Level.HARD in contest.levels else 100
    totals, moons = [0] * SEATS, 0
    results = map_in_parallel(partial(_played, contest), range(hands), fewest_each)
    for number, (scores, is_moon) in enumerate(results, 1):
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        if is_moon:
            moons += 1
        show_progress(translate("Commands", "Hand {number} of {count}"), number, hands)
    means = [total / hands for total in totals]
    if as_json:
        fields = {"hands": hands, "mean_points": means, "moons": moons, "seed": contest.seed}
        lines = [json.dumps(fields)]
    else:
        line = translate("Commands", "{name} ({level}): {mean:.2f} points a hand")
        lines = [seed_text(contest.seed)] + [
            line.format(name=seat_name(seat), level=level_names()[level], mean=means[seat])
            for seat, level in enumerate(contest.levels)
        ]
        lines.append(translate("Commands", "Moons: {count}").format(count=moons))
    write_lines(lines, arguments.output)


def _played(contest: Contest[Table], number: int) -> tuple[tuple[int, ...], bool]:
    """Return a hand's scores, and whether anyone shot the moon."""
    table = contest.table_after(number)
    return table.scores[-1], moon_shooter(table.leader or 0, table.cards_played) is not None
