"""The basic-strategy chart: one list of moves for all the hands with the same total.

A total's best move is the best on average over the hands that make it, each weighted by how often
it comes up. That in turn depends on the chart, so a column is redrawn until it stops changing.
"""

from functools import partial

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    BUST,
    CARDS,
    EMPTY,
    PAIRS,
    SIZE,
    SOFT,
    TOTAL,
    Flags,
    Floats,
    Ints,
    chance_in_order,
    count_orders,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup, off_the_top
from cardtable.engine.blackjack.analysis.play import Play, Strategy, may_double
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.rules import Rules

_TOTALS = [(Kind.HARD, total) for total in range(4, 21)] + [
    (Kind.SOFT, total) for total in range(12, 21)
]
# Hands with the same number here share a row of the chart.
_ROW = TOTAL + 22 * SOFT
# A pair that is split hardly counts towards its total, yet hard 4 and soft 12 have no other hand.
_SELDOM = 1e-6
# Columns settle in two or three drafts; the limit only guards against a tie that goes to and fro.
_DRAFTS = 8

_Column = dict[Cell, tuple[Move, ...]]


def chart(rules: Rules) -> Chart:
    """Return the moves for each total and pair against each up card, best first."""
    cells: _Column = {}
    for up in range(1, 11):
        cells |= chart_column(off_the_top(rules, up))
    return cells


def chart_column(matchup: Matchup) -> _Column:
    play = Play(matchup)
    in_order = chance_in_order(matchup.shoe, CARDS)
    totals: _Column = {}
    pairs: _Column = {}
    for _ in range(_DRAFTS):
        weights = in_order * ways_to_hands(totals | pairs)
        worths = play.worths(partial(_hit_by_total, weights))
        draft = {
            Cell(kind, total, matchup.up): _ranked(matchup.rules, worths, weights, kind, total)
            for kind, total in _TOTALS
        }
        if draft == totals:
            break
        totals, pairs = draft, _pairs(matchup, worths, _strategy(draft))
    return totals | pairs


def _hit_by_total(weights: Floats, hands: Ints, gains: Floats) -> Flags:
    hits: Flags = np.bincount(_ROW[hands], weights[hands] * gains)[_ROW[hands]] > 0
    return hits


def _pairs(matchup: Matchup, worths: dict[Move, Floats], strategy: Strategy) -> _Column:
    rules = matchup.rules
    cells = {}
    for card, pair in PAIRS.items():
        values = {move: float(worths[move][pair]) for move in _moves(rules, pair)}
        if rules.max_hands > 1:
            values[Move.SPLIT] = Split(matchup, card, strategy).best_worth(most_hands(rules, card))
        cells[Cell(Kind.PAIR, card, matchup.up)] = _best_first(values)
    return cells


def hands_in_row(kind: Kind, total: int) -> Flags:
    row = total + 22 if kind is Kind.SOFT else total
    hands: Flags = (row == _ROW) & (SIZE >= 2)
    return hands


def _moves(rules: Rules, two_cards: int) -> list[Move]:
    allowed = {Move.DOUBLE: may_double(rules)[two_cards], Move.SURRENDER: rules.surrender}
    return [Move.STAND, Move.HIT, *(move for move in allowed if allowed[move])]


def _ranked(
    rules: Rules, worths: dict[Move, Floats], weights: Floats, kind: Kind, total: int
) -> tuple[Move, ...]:
    """Measure each move against the better of hit and stand, over the hands that may make it."""

    def average(table: Floats, among: Ints) -> float:
        return float(table[among] @ weights[among] / weights[among].sum())

    hands = np.flatnonzero(hands_in_row(kind, total))
    plain = max((Move.STAND, Move.HIT), key=lambda move: average(worths[move], hands))
    two_cards = hands[SIZE[hands] == 2]
    gains = {}
    for move in _moves(rules, two_cards[0]):
        among = hands if move in (Move.STAND, Move.HIT) else two_cards
        gains[move] = average(worths[move], among) - average(worths[plain], among)
    return _best_first(gains)


def _best_first(values: dict[Move, float]) -> tuple[Move, ...]:
    return tuple(sorted(values, key=values.__getitem__, reverse=True))


def _strategy(totals: _Column) -> Strategy:
    """Return how the rows of totals play a hand that may not surrender."""
    doubles, hits = np.zeros(BUST, np.bool_), np.zeros(BUST, np.bool_)
    for (kind, total, _), moves in totals.items():
        if kind is not Kind.PAIR:
            hands = hands_in_row(kind, total)
            first = next(move for move in moves if move is not Move.SURRENDER)
            doubles[hands] = first is Move.DOUBLE
            hits[hands] = moves.index(Move.HIT) < moves.index(Move.STAND)
    return Strategy(doubles & (SIZE == 2), hits)


def ways_to_hands(column: _Column) -> Floats:
    """Return in how many orders each hand reaches a player who follows the column."""
    hits = _strategy(column).hits
    splits = []
    for (kind, number, _), moves in column.items():
        hands = [PAIRS[number]] if kind is Kind.PAIR else hands_in_row(kind, number) & (SIZE == 2)
        hits[hands] = moves[0] is Move.HIT
        if moves[0] is Move.SPLIT:
            splits.append(PAIRS[number])
    orders = count_orders(np.array([EMPTY]), hits | (SIZE < 2))
    orders[splits] *= _SELDOM
    return orders
