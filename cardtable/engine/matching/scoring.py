"""How the matching game is scored: a result for each game of a person against the computer."""

from cardtable.engine.matching.state import Dealt, Ended, Event, Played, Table
from cardtable.engine.scoring import Result, Scoring, Verdict
from cardtable.engine.steps import Moment

CLASSIC = "classic"  # where the computer has no choice, and so no level


def _result(moment: Moment[Event, Table]) -> Result | None:
    event, table = moment
    if not isinstance(event, Ended):
        return None
    if event.winner is None:
        return _game(table, Verdict.DRAWN)
    return _game(table, Verdict.LOST if table.players[event.winner] else Verdict.WON)


def _forfeit(table: Table) -> Result | None:
    # The first play may have been the computer's, made before the person did anything.
    return _game(table, Verdict.LEFT) if table.plays > 1 and not table.is_over else None


def _game(table: Table, verdict: Verdict) -> Result | None:
    levels = [level.value for level in table.players if level]
    if len(levels) != 1:
        return None
    return Result(verdict, CLASSIC if table.rules.is_classic else levels[0], (table.plays,))


SCORING: Scoring[Event, Table] = Scoring(
    figures=("plays",),
    opening=Dealt,
    reveals=lambda event: isinstance(event, Dealt | Played),
    result=_result,
    forfeit=_forfeit,
    waits_in_a_save=True,
    progress=lambda table: repr((table.rules, table.players, table.queues, table.plays)),
)
