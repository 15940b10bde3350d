"""Hi-Lo indices: the true counts at which the chart's moves stop being best.

A cell's indices are found in the order in which `ranked_moves` applies them, each for one move
against what the counter would otherwise do. See docs/reference/counting.md.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from cardtable.engine.blackjack.analysis.basic_strategy import (
    chart_column,
    hands_in_row,
    ways_to_hands,
)
from cardtable.engine.blackjack.analysis.by_count import (
    DECK_SIZE,
    TAGS,
    TRUE_COUNTS,
    by_count,
    count_shares,
)
from cardtable.engine.blackjack.analysis.hands import (
    CARDS,
    PAIRS,
    SIZE,
    Floats,
    Ints,
    chance_in_order,
)
from cardtable.engine.blackjack.analysis.matchup import off_the_top
from cardtable.engine.blackjack.betting import USUAL_RAMP, bet_at
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.index_plays import (
    OPTIONS,
    IndexPlay,
    Indices,
    most_valuable_first,
    ranked_moves,
)
from cardtable.engine.blackjack.position import Cell, Kind, full_shoe
from cardtable.engine.blackjack.rules import Rules

UP_CARDS = range(1, 11)
_LISTED = range(-6, 9)
_BETS = np.array([bet_at(USUAL_RAMP, count) for count in TRUE_COUNTS])
_STAGES = (Move.HIT, Move.STAND, *OPTIONS)


def indices(rules: Rules) -> Indices:
    """Return the insurance index and every index play, the most valuable first."""
    return gathered(rules, (column_indices(rules, up) for up in UP_CARDS))


def gathered(rules: Rules, columns: Iterable[Iterable[IndexPlay]]) -> Indices:
    """Return what `indices` does, from all the `column_indices` in any order."""
    plays = sorted(chain.from_iterable(columns), key=lambda play: play.cell.up)
    return Indices(insurance_index(rules), most_valuable_first(plays))


def insurance_index(rules: Rules) -> int:
    """Return the lowest true count at which over a third of the unseen cards are tens."""
    shoe = off_the_top(rules, 1).shoe
    means = count_shares(rules.decks, rules.depth, int(TAGS[0])).means
    high_cards = (shoe[TAGS != 0].sum() / shoe.sum() + means / DECK_SIZE) / 2
    tens = high_cards * shoe[9] / shoe[TAGS < 0].sum()
    return TRUE_COUNTS[int(np.argmax(tens > 1 / 3))]


def column_indices(rules: Rules, up: int) -> tuple[IndexPlay, ...]:
    """Return the index plays against one up card, the most valuable first."""
    column = _Column(rules, up)
    plays: list[IndexPlay] = []
    # Totals come first, because a pair that is not split follows its total's indices.
    for cell in sorted(column.chart, key=lambda cell: cell.kind is Kind.PAIR):
        for option in column.options(cell):
            if play := column.index(cell, option, Indices(0, tuple(plays))):
                plays.append(play)
    return most_valuable_first(plays)


class _Column:
    def __init__(self, rules: Rules, up: int) -> None:
        matchup = off_the_top(rules, up)
        self._rules = rules
        self.chart = chart_column(matchup)
        shares, self._worths = by_count(matchup)
        shoe = full_shoe(rules.decks)
        in_order = shoe[up - 1] / sum(shoe) * chance_in_order(matchup.shoe, CARDS)
        # How often, in a round, each hand is held at each count: as a pair, and as a total.
        self._as_pair: Floats = in_order[:, None] * shares
        self._as_total: Floats = ways_to_hands(self.chart)[:, None] * self._as_pair

    def options(self, cell: Cell) -> Iterator[Move]:
        """Yield the moves that may have an index in a cell."""
        if cell.kind is Kind.PAIR:
            moves: tuple[Move, ...] = (Move.SPLIT,)
        elif (cell.kind, cell.number) == (Kind.SOFT, 12) and self._rules.max_hands > 1:
            moves = ()  # two aces are always dealt with as a pair
        else:
            moves = _STAGES[1:]
        return (move for move in moves if move in self.chart[cell])

    def index(self, cell: Cell, option: Move, known: Indices) -> IndexPlay | None:
        """Return the index of a move against the earlier stages, if it is in the listed range."""
        earlier = _STAGES[: _STAGES.index(option)]
        known = known._replace(plays=tuple(known.plays_for(cell)))
        rivals = [
            next(move for move in ranked_moves(self.chart, known, cell, count) if move in earlier)
            for count in TRUE_COUNTS
        ]
        hands = self._hands(cell, option)
        gains = self._gains(cell, hands, option, rivals)
        place, is_above = _best_threshold(gains.sum(axis=0))
        at = TRUE_COUNTS.start + place
        if at not in _LISTED:
            return None

        usual = self.chart[cell]
        by_chart = not set(earlier) & set(usual[: usual.index(option)])
        by_index = (np.array(TRUE_COUNTS) >= at) == is_above
        if option is Move.STAND and usual[0] in OPTIONS:
            gains = gains[SIZE[hands] > 2]  # a hand of two cards has a better move than either
        departures = by_index - (1.0 if by_chart else 0.0)
        value = max(0.0, float(gains.sum(axis=0) * _BETS @ departures))
        if is_above:
            return IndexPlay(cell, at, option, rivals[place - 1], value)
        return IndexPlay(cell, at, rivals[place], option, value)

    def _hands(self, cell: Cell, option: Move) -> Ints:
        if cell.kind is Kind.PAIR:
            return np.array([PAIRS[cell.number]])
        may = (SIZE == 2) | (option is Move.STAND)
        return np.flatnonzero(hands_in_row(cell.kind, cell.number) & may)

    def _gains(self, cell: Cell, hands: Ints, option: Move, rivals: list[Move]) -> Floats:
        """Return what a move adds to a round, for each hand at each count."""
        otherwise = [self._worths[rival][hands, place] for place, rival in enumerate(rivals)]
        held = self._as_pair if cell.kind is Kind.PAIR else self._as_total
        gains: Floats = held[hands] * (self._worths[option][hands] - np.array(otherwise).T)
        return gains


def _best_threshold(gains: Floats) -> tuple[int, bool]:
    """Return where to divide the counts for the most gain, and whether it lies above there."""
    below = np.append(0, gains.cumsum())
    above = np.append(gains[::-1].cumsum()[::-1], 0)
    is_above = bool(above.max() >= below.max())
    return int(np.argmax(above if is_above else below)), is_above
