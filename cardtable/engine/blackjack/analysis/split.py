"""What splitting a pair is worth, when every hand that comes of it follows one strategy.

With the strategy fixed, the cards that the other hands hit do not change a hand's expectation:
to that hand they are as good as burnt unseen. Only the others' second cards matter, since they
decide how many hands there are, and only in whether they pair. So a split is a weighted sum of
single hands, each played with a few more of the pair's cards out of the shoe.
"""

from collections.abc import Iterator
from functools import cache
from math import comb

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    BUST,
    CARDS,
    SIZE,
    TOTAL,
    Floats,
    Ints,
    chance_in_order,
    count_orders,
    hand_of,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.analysis.play import Strategy
from cardtable.engine.blackjack.rules import Rules


def most_hands(rules: Rules, card: int, hands: int = 1) -> int:
    """Return how many hands a pair may become, at a seat that has `hands` now."""
    if card == 1 and not rules.resplit_aces:
        return 2
    return max(2, rules.max_hands - hands + 1)


def after_split(rules: Rules, card: int, strategy: Strategy) -> Strategy:
    """Return the strategy, less what the rules forbid a split hand."""
    is_free = card != 1
    doubles = strategy.doubles & (is_free and rules.double_after_split)
    return Strategy(doubles, strategy.hits & ~doubles & is_free)


class Split:
    """The worth of splitting a pair of `card`. The matchup's shoe holds both of its cards."""

    def __init__(self, matchup: Matchup, card: int, strategy: Strategy) -> None:
        self._matchup = matchup
        self._one = CARDS[hand_of([card])]
        self._card = card
        self._strategy = after_split(matchup.rules, card, strategy)

    def best_worth(self, limit: int) -> float:
        """Return the better of never splitting again, and always doing so up to `limit` hands."""
        second_cards = AFTER[hand_of([self._card])]
        # Rows: a hand with any second card, and the part of it whose second card pairs.
        bets = np.array([self._bets(second_cards), self._bets(second_cards[[self._card - 1]])])
        shares = _shares(limit)
        singles = self._single_hands(bets, shares.shape[1])
        return float(max(2 * singles[0, 0], (shares * singles).sum()))

    def _bets(self, starts: Ints) -> Floats:
        """Return each hand's bets that stand and bets put down, summed over the ways to it."""
        doubles, hits = self._strategy
        orders = count_orders(starts, hits)
        standing = np.append(orders * ~(hits | doubles), 0)
        for hand in starts[doubles[starts]]:
            standing[AFTER[hand]] += 2
        return np.array([standing[:BUST], orders * (SIZE == 2) * (1 + doubles)])

    def _single_hands(self, bets: Floats, depth: int) -> Floats:
        """Return each hand's worth jointly with k other cards being of the pair, in column k."""
        hands = np.flatnonzero(bets[0].any(axis=0))
        unseen = self._matchup.shoe - 2 * self._one
        others = np.arange(-1, depth - 1)[:, None, None] * self._one
        drawn = (CARDS[hands] + others).reshape(-1, 10)
        chances = chance_in_order(unseen, drawn)
        # A hand that the shoe cannot make has no chance, so any harmless counts will do for it.
        left = np.maximum(unseen - drawn, 0)
        returns = chances * self._matchup.standing(left, np.tile(TOTAL[hands], depth))
        risks = chances * self._matchup.risk(left)
        standing, staked = bets[:, 0, hands], bets[:, 1, hands]
        worths: Floats = standing @ returns.reshape(depth, -1).T
        return worths - staked @ risks.reshape(depth, -1).T


@cache
def _shares(limit: int) -> Floats:
    """Return the weights of `Split._single_hands` if pairs always split, up to `limit` hands."""
    shares = np.zeros((2, 2 * limit - 3))
    for paired, unpaired, unasked in _second_cards(limit):
        if unpaired:
            # Such a hand is one with any second card, less one whose second card pairs.
            share = unpaired * _in_pair_cards(paired, unpaired - 1, shares.shape[1])
            shares += [share, -share]
        if unasked:
            shares[0] += unasked * _in_pair_cards(paired, unpaired, shares.shape[1])
    return shares


def _second_cards(limit: int, paired: int = 0, unpaired: int = 0) -> Iterator[tuple[int, int, int]]:
    """Yield each course of a split: cards that paired, those that did not, hands at the limit."""
    hands = 2 + paired
    if hands in (limit, unpaired):
        yield paired, unpaired, hands - unpaired
    else:
        yield from _second_cards(limit, paired + 1, unpaired)
        yield from _second_cards(limit, paired, unpaired + 1)


def _in_pair_cards(paired: int, unpaired: int, depth: int) -> Floats:
    """Expand p^paired (1-p)^unpaired: a card that does not pair is any less one that does."""
    terms = np.zeros(depth)
    for more in range(unpaired + 1):
        terms[paired + more] = (-1) ** more * comb(unpaired, more)
    return terms
