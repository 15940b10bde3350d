"""Ways to play that a person can copy: the chart, or the chart with Hi-Lo's indices and a ramp."""

from dataclasses import dataclass

from cardtable.engine.blackjack.betting import bet_at
from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices, ranked_moves
from cardtable.engine.blackjack.legal import legal_moves
from cardtable.engine.blackjack.position import Chart
from cardtable.engine.blackjack.rules import CHIP, Stakes, Strategy
from cardtable.engine.blackjack.strategy import choose, current_cell
from cardtable.engine.blackjack.table import Table

MAIN_PLAYS = 18  # the index plays that a counter is expected to know; insurance is one


@dataclass(frozen=True, slots=True)
class Ramp:
    units: tuple[int, ...] = (1, 2, 4, 8, 12)  # at a true count of 1 or less, 2, 3 and so on
    unit: int = 5 * CHIP

    def units_at(self, true_count: int) -> int:
        return int(bet_at(self.units, true_count))

    def chips_at(self, true_count: int, stakes: Stakes) -> int:
        return stakes.nearest(self.units_at(true_count) * self.unit)

    def bet(self, table: Table, true_count: int) -> int:
        """Return the bet on each hand, as far as the table's limits and the user's chips allow."""
        seat = table.seats[table.user]
        affordable = seat.funds // seat.spots // CHIP * CHIP
        return table.stakes.nearest(min(self.units_at(true_count) * self.unit, affordable))

    def bets(self, table: Table) -> set[int]:
        """Return the bets that are right, by either reading of the true count."""
        return {self.bet(table, reading) for reading in Count.for_a_bet(table).readings}


@dataclass(frozen=True, slots=True)
class Method:
    chart: Chart
    indices: Indices | None = None  # None is the chart alone

    def move(self, table: Table, true_count: int | None = None) -> Move:
        if self.indices is None:
            return choose(Strategy.BASIC, table, self.chart)
        legal = legal_moves(table)
        count = Count.of(table.shoe).floored if true_count is None else true_count
        if table.phase is Phase.INSURANCE:
            insures = count >= self.indices.insurance and Move.INSURE in legal
            return Move.INSURE if insures else Move.DECLINE
        ranked = ranked_moves(self.chart, self.indices, current_cell(table), count)
        return next(move for move in ranked if move in legal)

    def accepts(self, table: Table, move: Move) -> bool:
        """Whether a move is right by all the indices or the main ones, at either reading."""
        main = self.indices and self.indices._replace(plays=self.indices.plays[: MAIN_PLAYS - 1])
        return any(
            method.move(table, reading) is move
            for method in (self, Method(self.chart, main))
            for reading in Count.of(table.shoe).readings
        )

    def index_play(self, table: Table) -> IndexPlay | None:
        """Return the index that decides the hand in play, if one does."""
        if self.indices is None or table.phase is Phase.INSURANCE:
            return None
        move, count = self.move(table), Count.of(table.shoe).floored
        deciding = (
            play
            for play in self.indices.plays_for(current_cell(table))
            if play.move(count) is move
            and self.move(table, play.at) is not self.move(table, play.at - 1)
        )
        return next(deciding, None)
