"""Where a Hi-Lo counter departs from the chart. None of this loads NumPy."""

from typing import NamedTuple

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Cell, Chart, Kind


class IndexPlay(NamedTuple):
    cell: Cell
    at: int  # the true count at which the better of two moves changes
    at_or_above: Move
    below: Move
    value: float  # what it gains over the chart, in bets a round

    def move(self, true_count: int) -> Move:
        return self.at_or_above if true_count >= self.at else self.below


class Indices(NamedTuple):
    insurance: int  # insure at this true count or above
    plays: tuple[IndexPlay, ...]  # the most valuable first

    def plays_for(self, cell: Cell) -> list[IndexPlay]:
        """Return those for a cell. A pair that is not split is played as its total."""
        total = (
            Cell(Kind.SOFT, 12, cell.up)
            if cell.number == 1
            else Cell(Kind.HARD, 2 * cell.number, cell.up)
        )
        cells = (cell, total) if cell.kind is Kind.PAIR else (cell,)
        return [play for play in self.plays if play.cell in cells]


def ranked_moves(chart: Chart, indices: Indices, cell: Cell, true_count: int) -> tuple[Move, ...]:
    """Return a cell's moves from best to worst at a true count. A player takes the first legal one."""
    moves = list(chart[cell])
    for play in indices.plays_for(cell):
        better = play.move(true_count)
        worse = play.below if better is play.at_or_above else play.at_or_above
        if {better, worse} <= set(moves) and moves.index(better) > moves.index(worse):
            moves.remove(better)
            moves.insert(moves.index(worse), better)
    return tuple(moves)
