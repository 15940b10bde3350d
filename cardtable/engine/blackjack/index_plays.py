"""Where a Hi-Lo counter departs from the chart. None of this loads NumPy."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Cell, Chart, Kind

# What a counter weighs against all the moves before it, once hit or stand is decided.
OPTIONS = (Move.DOUBLE, Move.SURRENDER, Move.SPLIT)


class IndexPlay(NamedTuple):
    cell: Cell
    at: int  # the true count at which the better of two moves changes
    at_or_above: Move
    below: Move
    value: float  # what it gains over the chart with the usual ramp, in units a round

    def move(self, true_count: int) -> Move:
        return self.at_or_above if true_count >= self.at else self.below

    @property
    def option(self) -> Move:
        """The move that the index is for: the later of the two in `OPTIONS`, or else Stand."""
        moves = (self.at_or_above, self.below)
        return next((move for move in reversed(OPTIONS) if move in moves), Move.STAND)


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


def most_valuable_first(plays: Iterable[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(sorted(plays, key=lambda play: -play.value))


def ranked_moves(chart: Chart, indices: Indices, cell: Cell, true_count: int) -> tuple[Move, ...]:
    """Return a cell's moves from best to worst at a true count. A player takes the first legal one.

    Hit and stand are ranked first, then each of `OPTIONS` against the moves before it. So an index
    for standing never overrules a surrender, nor does one for a total overrule a split.
    """
    usual = chart[cell]
    plays = {play.option: play for play in indices.plays_for(cell)}
    moves = [Move.HIT]
    for option in (Move.STAND, *OPTIONS):
        if option not in usual:
            continue
        better = [move for move in usual[: usual.index(option)] if move in moves]
        if play := plays.get(option):
            chosen = play.move(true_count)
            if chosen is option:
                better = []
            elif chosen in moves:
                better.append(chosen)
        moves.insert(max((moves.index(move) + 1 for move in better), default=0), option)
    return tuple(moves)
