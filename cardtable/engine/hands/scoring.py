"""How a game of hands is scored: a result for each whole game."""

from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame, T
from cardtable.engine.scoring import Result, Scoring, Verdict


class HandsScoring(Scoring[e.Event, T]):
    def __init__(self, game: HandsGame[T]) -> None:
        self._game = game
        self.figures = game.figure_names

    def reveals(self, event: e.Event) -> bool:
        return not isinstance(event, self._game.silent_events)

    def result(self, moment: Moment[e.Event, T]) -> Result | None:
        event, table = moment
        if isinstance(event, e.Scored) and table.winners:
            return Result(table.verdict(table.seat), str(table.level), self._game.figures(table))
        return None

    def forfeit(self, table: T) -> Result | None:
        has_played = any(play.seat == table.seat for play in table.plays)
        has_won_bidding = table.bids and table.leader == table.seat
        if (has_played or has_won_bidding or any(table.scores)) and not table.winners:
            return Result(Verdict.LEFT, str(table.level), self._game.figures(table))
        return None

    def progress(self, table: T) -> str:
        return repr(self._game.progress(table))
