"""How the matching game is scored: a result for each game of a person against the computer."""

from collections.abc import Sequence
from itertools import pairwise

from cardtable.engine.game import Moment
from cardtable.engine.levels import Level
from cardtable.engine.matching.state import Dealt, Ended, Event, Played, Table
from cardtable.engine.scoring import Result, Scoring, Verdict

CLASSIC = "classic"  # where the computer has no choice, and so no level
QUICK = "quick-"  # before the level of a quick game
WINS_TO_MOVE_UP = 3


def next_level(table: Table, results: Sequence[Result]) -> Level | None:
    """Return the level to offer, if this game was the last of enough wins running at its own."""
    this, latest = _game(table, Verdict.WON), results[-WINS_TO_MOVE_UP:]
    if (
        this is None
        or table.rules.is_classic
        or table.winner is None
        or table.players[table.winner]
    ):
        return None
    if [result[:2] for result in latest] != [this[:2]] * WINS_TO_MOVE_UP:
        return None
    return next((higher for lower, higher in pairwise(Level) if lower in table.players), None)


class MatchingScoring(Scoring[Event, Table]):
    figures = ("plays",)

    def reveals(self, event: Event) -> bool:
        return isinstance(event, Dealt | Played)

    def results(self, moment: Moment[Event, Table]) -> list[Result | None]:
        event, table = moment
        if not isinstance(event, Ended):
            return []
        if event.winner is None:
            return [_game(table, Verdict.DRAWN)]
        return [_game(table, Verdict.LOST if table.players[event.winner] else Verdict.WON)]

    def forfeit(self, table: Table) -> Result | None:
        # The first play may have been the computer's, made before the person did anything.
        return _game(table, Verdict.LEFT) if table.plays > 1 and not table.is_over else None

    def progress(self, table: Table) -> str:
        return _length(table) + repr((table.rules, table.players, table.queues, table.plays))


def _game(table: Table, verdict: Verdict) -> Result | None:
    levels = [level.value for level in table.players if level]
    if len(levels) != 1:
        return None
    level = CLASSIC if table.rules.is_classic else levels[0]
    return Result(verdict, _length(table) + level, (table.plays,))


def _length(table: Table) -> str:
    return QUICK if table.rules.quick else ""
