"""What standing, hitting, doubling and surrendering are worth, for all hands at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    BUST,
    CARDS,
    EMPTY,
    LEVELS,
    SIZE,
    TOTAL,
    Flags,
    Floats,
    Ints,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.rules import Doubling, Rules

# Figures closer than this differ by rounding alone.
ROUNDING = 1e-12

_DOUBLE_TOTALS = {
    Doubling.ANY: range(21),
    Doubling.NINE_TO_ELEVEN: range(9, 12),
    Doubling.TEN_TO_ELEVEN: range(10, 12),
}

# Given some hands and what each gains by a hit over standing: which of them hit?
_Chooser = Callable[[Ints, Floats], Flags]


class Strategy(NamedTuple):
    """For every hand: whether it doubles if it may, and otherwise whether it hits."""

    doubles: Flags
    hits: Flags


def may_double(rules: Rules) -> Flags:
    totals = _DOUBLE_TOTALS[rules.doubling]
    allowed: Flags = (SIZE == 2) & (totals.start <= TOTAL) & (totals.stop > TOTAL)
    return allowed


def _hit_if_better(hands: Ints, gains: Floats) -> Flags:
    return gains > ROUNDING


class Play:
    """The hands that the shoe can make from `start`. Tables hold zeros for all other hands."""

    def __init__(self, matchup: Matchup, start: int = EMPTY) -> None:
        hands = np.flatnonzero(((CARDS[start] <= CARDS) & (matchup.shoe >= CARDS)).all(axis=1))
        left = matchup.shoe - CARDS[hands]
        self._hands = hands
        self._risk = matchup.risk(left)
        self._no_natural = matchup.no_natural(left)
        self._standing = np.zeros(BUST + 1)
        self._standing[hands] = matchup.standing(left, TOTAL[hands])

        # The hole card is unseen, but the player cannot draw it.
        unseen = left.sum(axis=1)
        can_draw = unseen > (1 if matchup.rules.hole_card else 0)
        self._next_card = left * (can_draw / np.maximum(unseen, 1))[:, None]
        self._dry = ~can_draw * matchup.if_dry * self._risk
        self._after = AFTER[hands]

    def worths(self, choose: _Chooser = _hit_if_better) -> dict[Move, Floats]:
        """Return each move's worth for every hand, allowed or not, if `choose` plays on."""
        doubling = 2 * self._one_card(slice(None), self._standing) - self._risk
        returns = {
            Move.STAND: self._standing[self._hands],
            Move.HIT: self._hitting(choose),
            Move.DOUBLE: doubling,
            Move.SURRENDER: self._no_natural / 2,
        }
        worths = {move: np.zeros(BUST) for move in returns}
        for move, table in worths.items():
            table[self._hands] = returns[move] - self._risk
        return worths

    def _one_card(self, rows: slice, returns: Floats) -> Floats:
        drawn = np.einsum("hc,hc->h", self._next_card[rows], returns[self._after[rows]])
        total: Floats = drawn + self._dry[rows]
        return total

    def _hitting(self, choose: _Chooser) -> Floats:
        hitting = np.zeros(len(self._hands))
        played = self._standing.copy()
        ends = np.searchsorted(self._hands, [(level.start, level.stop) for level in LEVELS])
        for start, stop in reversed(ends.tolist()):
            if start < stop:
                rows = slice(start, stop)
                hands = self._hands[rows]
                hitting[rows] = self._one_card(rows, played)
                hits = choose(hands, hitting[rows] - played[hands]) & (TOTAL[hands] < 21)
                played[hands[hits]] = hitting[rows][hits]
        return hitting


def best_strategy(rules: Rules, worths: dict[Move, Floats]) -> Strategy:
    stand, hit, double = worths[Move.STAND], worths[Move.HIT], worths[Move.DOUBLE]
    return Strategy(
        doubles=may_double(rules) & (double > np.maximum(stand, hit) + ROUNDING),
        hits=(TOTAL < 21) & (hit > stand + ROUNDING),
    )
