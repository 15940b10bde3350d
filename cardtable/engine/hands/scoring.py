"""How a game of hands is scored: a result for each whole game, and perhaps for each hand."""

from collections.abc import Iterator

from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame, T
from cardtable.engine.scoring import Result, Scoring, Verdict

ONE_HAND = "hand-"  # before the level, in the result of a hand that is part of a game


class HandsScoring(Scoring[e.Event, T]):
    def __init__(self, game: HandsGame[T]) -> None:
        self._game = game
        self.figures = game.figure_names

    def reveals(self, event: e.Event) -> bool:
        return not isinstance(event, self._game.silent_events)

    def results(self, moment: Moment[e.Event, T]) -> Iterator[Result]:
        event, table = moment
        if isinstance(event, e.Scored) and self._game.records_hands:
            verdict = table.verdict(table.seat, for_the_hand=True)
            yield Result(verdict, f"{ONE_HAND}{table.level}", (event.scores[table.seat], 1))
        if isinstance(event, e.Scored) and table.winners:
            yield Result(table.verdict(table.seat), str(table.level), self._game.figures(table))

    def forfeit(self, table: T) -> Result | None:
        if (table.is_committed or any(table.scores)) and not table.winners:
            return Result(Verdict.LEFT, str(table.level), self._game.figures(table))
        return None

    def progress(self, table: T) -> str:
        return repr(self._game.progress(table))
