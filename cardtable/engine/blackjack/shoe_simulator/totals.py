"""Hands as small numbers, and what a finished hand wins.

A *hand* is its hard total, plus 32 if it holds an ace. An *ending* is a finished hand's total, or
one of the three numbers above 21.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.blackjack.rules import Payout

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

HANDS = 64
CARDS = 11  # a card is its points, so row 0 of a table by card is unused
BUST, NATURAL, SURRENDERED = 22, 23, 24
ENDINGS = 25
ACE_AND_TEN = 32 + 11
UNIT = 10  # half a bet, 3:2 and 6:5 are all whole tenths

_HAS_ACE, _HARD = np.divmod(np.arange(HANDS), 32)
SOFT: Flags = (_HAS_ACE == 1) & (_HARD <= 11)
TOTAL: Ints = np.minimum(_HARD + 10 * SOFT, BUST)

_POINTS = np.arange(CARDS)
_AFTER: Ints = (
    np.minimum(_HARD[:, None] + _POINTS, BUST) + 32 * (_HAS_ACE[:, None] | (_POINTS == 1))
).ravel()


def with_card(hands: Ints, cards: Ints) -> Ints:
    """Return each hand with one more card."""
    return _AFTER.take(hands * CARDS + cards)


def two_cards(first: Ints, second: Ints) -> Ints:
    """Return the hands that these cards make."""
    return with_card(_AFTER.take(first), second)


@cache
def dealer_draws(hits_soft_17: bool) -> Flags:
    """Return, for each hand, whether the dealer draws to it."""
    draws: Flags = (TOTAL < 17) | (hits_soft_17 & SOFT & (TOTAL == 17))
    return draws


@cache
def winnings(payout: Payout) -> Ints:
    """Return what a bet of one `UNIT` wins, at the player's ending × `ENDINGS` + the dealer's."""
    endings = np.arange(ENDINGS)
    won: Ints = UNIT * np.sign(endings[:, None] - endings)
    # Each line overrules those before it.
    won[:, BUST] = UNIT
    won[NATURAL] = int(UNIT * payout.odds)
    won[SURRENDERED] = -UNIT // 2
    won[:, NATURAL] = -UNIT
    won[NATURAL, NATURAL] = 0
    won[BUST] = -UNIT
    return won.ravel()
