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
        if not (isinstance(event, e.Scored) and self._has_had_a_say(table)):
            return
        if self._game.records_hands:
            verdict = table.verdict(table.seat, for_the_hand=True)
            yield Result(verdict, f"{ONE_HAND}{table.level}", (event.scores[table.seat], 1))
        if table.winners:
            yield Result(table.verdict(table.seat), str(table.level), self._game.figures(table))

    def forfeit(self, table: T) -> Result | None:
        if not table.winners and (any(table.scores) or self._game.has_played(table)):
            return Result(Verdict.LEFT, str(table.level), self._game.figures(table))
        return None

    def progress(self, table: T) -> str:
        return repr(self._game.progress(table))

    def _has_had_a_say(self, table: T) -> bool:
        """Whether the user chose anything before a hand ended, or it played itself."""
        has_bid = any(made.seat == table.seat for made in table.bids)
        return table.number > 1 or has_bid or self._game.has_played(table)
