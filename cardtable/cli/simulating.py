"""What the `simulate` commands of the climbing games share: their flags, and playing the deals."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from typing import Any

from cardtable.cli.arguments import Commands
from cardtable.cli.output import show_progress
from cardtable.engine.hands.computers import Contest
from cardtable.engine.levels import Level
from cardtable.wording.language import translate
from cardtable.workers.pool import map_in_parallel

_DEALS = range(1, 1_000_001)


def add_simulate(
    commands: Commands,
    about: str,
    players: int,
    players_help: str,
    run: Callable[[Namespace], None],
) -> None:
    """Add the command, whose `--players` names so many levels."""
    parser = commands.add_parser("simulate", help=about, description=about)
    parser.add_number("--deals", _DEALS, 100, translate("Commands", "deals"))
    medium, letters = ",".join([Level.MEDIUM] * players), ",".join("ABCD"[:players])
    parser.add_argument("--players", default=medium, metavar=letters, help=players_help)
    parser.add_seed()
    parser.add_output(["text", "json"], run)


def played_deals(
    contest: Contest[Any], deals: int, fewest_each: int
) -> Iterator[tuple[int | None, tuple[int, ...]]]:
    """Yield each deal's leader and scores, with progress. A process plays `fewest_each` or more."""
    for number, result in enumerate(map_in_parallel(contest.play, range(deals), fewest_each), 1):
        yield result
        show_progress(translate("Commands", "Deal {number} of {count}"), number, deals)
