"""The counter's move for every hand, up card and true count, as one table."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.index_plays import Indices, ranked_moves
from cardtable.engine.blackjack.legal import allowed_moves
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.shoe_simulator.totals import CARDS, HANDS, SOFT, TOTAL, Flags, Ints
from cardtable.engine.cards import DECK, Piece

Moves = NDArray[np.int8]
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(5)
_MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)

# How a hand of two cards came about: it was dealt, or split with or without room for another.
DEALT, AFTER_SPLIT, AFTER_LAST_SPLIT = range(3)

# What decides a hand's move, with the up card and the count: its chart row and its legal moves.
_Choice = tuple[Kind, int, tuple[Move, ...]]


class Decisions:
    """The first legal move of `ranked_moves`, for many hands at once."""

    def __init__(self, rules: Rules, chart: Chart, indices: Indices | None) -> None:
        self._insurance = indices.insurance if indices else None
        indices = indices or Indices(0, ())
        changes = [play.at for play in indices.plays] or [0]
        # No move changes outside these counts.
        self._counts = range(min(changes) - 1, max(changes) + 1)
        self._columns = np.arange(len(self._counts))
        choices = _choices(rules)
        rows = {choice: self._row(chart, indices, choice) for choice in set(choices)}
        self._moves = np.array([rows[choice] for choice in choices], np.int8).ravel()

    def _row(self, chart: Chart, indices: Indices, choice: _Choice | None) -> Ints:
        row = np.full((CARDS, len(self._counts)), STAND)
        if choice is None:
            return row
        kind, number, legal = choice
        for up in range(1, CARDS):
            cell = Cell(kind, number, up)
            own = indices._replace(plays=tuple(indices.plays_for(cell)))
            for count in sorted({self._counts.start, *(play.at for play in own.plays)}):
                best = next(move for move in ranked_moves(chart, own, cell, count) if move in legal)
                row[up, count - self._counts.start :] = _MOVES.index(best)
        return row

    def insures(self, true_counts: Ints) -> Flags:
        """Return whether the counter insures at each count."""
        if self._insurance is None:
            return np.zeros(len(true_counts), np.bool_)
        return true_counts >= self._insurance

    def for_two_cards(
        self, origin: int | Ints, first: Ints, second: Ints, ups: Ints, true_counts: Ints
    ) -> Moves:
        """Return the moves for hands of two cards. After a split, `first` is the pair's card."""
        return self._look_up(HANDS + (origin * CARDS + first) * CARDS + second, ups, true_counts)

    def after_hit(self, hands: Ints, ups: Ints, true_counts: Ints) -> Moves:
        """Return the moves for hands of three or more cards. One that is bust stands."""
        return self._look_up(hands, ups, true_counts)

    def _look_up(self, rows: Ints, ups: Ints, true_counts: Ints) -> Moves:
        columns = self._columns.take(true_counts - self._counts.start, mode="clip")
        moves: Moves = self._moves.take((rows * CARDS + ups) * len(self._counts) + columns)
        return moves


@cache
def _choices(rules: Rules) -> list[_Choice | None]:
    """Return the choice in each row of the table, or None where the hand takes no more cards."""
    after_hit: list[_Choice | None] = [
        (Kind.SOFT if soft else Kind.HARD, total, (Move.HIT, Move.STAND))
        if (12 if soft else 4) <= total < 21
        else None
        for total, soft in zip(TOTAL.tolist(), SOFT.tolist(), strict=True)
    ]
    starts = product((DEALT, AFTER_SPLIT, AFTER_LAST_SPLIT), range(CARDS), range(CARDS))
    return after_hit + [_two_card_choice(rules, *start) for start in starts]


def _two_card_choice(rules: Rules, origin: int, first: int, second: int) -> _Choice | None:
    if not (first and second):
        return None
    faces = {card.rank: card for card in DECK}
    pieces = tuple(Piece(0, faces["A23456789T"[card - 1]]) for card in (first, second))
    hand = Hand(pieces, from_split=origin != DEALT)
    if hand.total == 21:
        return None
    legal = allowed_moves(rules, hand)
    if Move.SPLIT in legal and origin != AFTER_LAST_SPLIT:
        return Kind.PAIR, first, legal
    return Kind.SOFT if hand.is_soft else Kind.HARD, hand.total, legal
