"""A shoe against one up card: what standing brings back, with any cards in the player's hands.

A *return* is the expected chips handed back for a bet of 1, the stake included, so a bust hand's
is 0. A dealer's natural returns nothing, peek or no peek. The two tables differ only in the
*risk*, the chance that a chip staked now is in play at all: after a peek, the deals with a natural
are over already. A move's *worth* is its return less its risk, and worth divided by risk is its
expected value. Dividing last is what lets the peek bear on the player's draws.
"""

from dataclasses import dataclass

import numpy as np

from cardtable.engine.blackjack.analysis.dealer import DEALER_BUST, ENDINGS, Dealer, dealer_showing
from cardtable.engine.blackjack.analysis.hands import Floats, Ints
from cardtable.engine.blackjack.position import full_shoe
from cardtable.engine.blackjack.rules import Rules

LOST, WON = 0.0, 2.0

# What each total from 0 to 21 is handed back for each of the dealer's endings.
_PAID = np.zeros((22, ENDINGS))
_PAID[:, :5] = 1 + np.sign(np.arange(22)[:, None] - np.arange(17, 22))
_PAID[:, DEALER_BUST] = WON


@dataclass(frozen=True, slots=True)
class Matchup:
    """A shoe against an up card. In its methods, `left` counts each case's unseen cards."""

    rules: Rules
    up: int
    shoe: Ints  # without the up card, but with the player's cards put back
    if_dry: float = LOST  # the return to assume when the cards run out

    @property
    def dealer(self) -> Dealer:
        return dealer_showing(self.up, self.rules.hits_soft_17)

    def standing(self, left: Ints, totals: Ints) -> Floats:
        """Return the return of standing on each total."""
        paid = (_PAID - self.if_dry)[totals]
        returns: Floats = self.if_dry + np.einsum("se,se->s", self.dealer.chances(left), paid)
        return returns

    def no_natural(self, left: Ints) -> Floats:
        if self.up not in (1, 10):
            return np.ones(len(left))
        chances: Floats = 1 - left[:, 10 - self.up] / np.maximum(left.sum(axis=1), 1)
        return chances

    def risk(self, left: Ints) -> Floats:
        return self.no_natural(left) if self.rules.hole_card else np.ones(len(left))


def off_the_top(rules: Rules, up: int) -> Matchup:
    """Return the first round of a shoe."""
    shoe = np.array(full_shoe(rules.decks), np.int64)
    shoe[up - 1] -= 1
    return Matchup(rules, up, shoe)
