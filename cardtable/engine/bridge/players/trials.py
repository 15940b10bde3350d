"""Each card tried double dummy on deals that fit, until the best is clear or the work is done."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.bidding.sampling import Reals
from cardtable.engine.bridge.contract import TRICKS, Contract
from cardtable.engine.bridge.players.guesses import two_way_guess
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.sampling import layouts
from cardtable.engine.bridge.position import Hands
from cardtable.engine.bridge.score import imps, is_vulnerable, score
from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


class Effort(NamedTuple):
    """Work is counted in DDS's nodes, of which it looks at about 2.6 million a second."""

    least: int  # is spent on every choice
    most: int  # is spent on a close one
    fewest_deals: int  # are tried even past that, up to twice the work
    most_deals: int


EFFORTS = {
    Level.MEDIUM: Effort(30_000, 150_000, 5, 12),
    Level.HARD: Effort(200_000, 2_600_000, 20, 240),
}
_OVERHEAD = 800  # the work of setting up a deal
_BATCH = 4  # deals between looks at the result
_TRICK = 0.5  # IMPs that a trick counts for beside its score
_HABIT = 25  # deals at which a reluctance counts in full. With more, the trials count for more
_FOUND_OUT = 0.2  # the share of guesses that later play settles
_SETTLED = 0.03  # IMPs. An error below this is not worth more work


class Gap(NamedTuple):
    """By how much one card does worse than another, in IMPs."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.mean > 2 * self.error


class Trials:
    def __init__(
        self, outlook: Outlook, reluctance: Mapping[Card, float], chance: Chance, level: Level
    ) -> None:
        """`reluctance` has the cards to try, each with the IMPs that it must gain to be chosen."""
        self._outlook, self._cards = outlook, list(reluctance)
        self._reluctance = np.array(list(reluctance.values()))
        self._guess = two_way_guess(outlook)
        self._solved: dict[Hands, dict[Card, int]] = {}
        # For each deal: the tricks of each card, the same after a wrong guess, and whom to guess.
        self._rows: list[tuple[list[int], list[int], str | None]] = []
        self._work = 0
        effort, deals = EFFORTS[level], layouts(outlook, chance)
        solver.forget()
        while self._goes_on(effort):
            self._try(next(deals))
        self._sum_up()

    @property
    def best(self) -> Card:
        return self._cards[self._best]

    def tricks(self, card: Card) -> float:
        """Return the tricks that the player's side ends with, on average."""
        return float((self._tricks * self._shares).sum(axis=0)[:, self._cards.index(card)].mean())

    def success(self, card: Card) -> float:
        """Return the share of deals on which the player's side makes the contract, or sets it."""
        is_enough = self._tricks >= self._outlook.won + self._outlook.needed
        return float((is_enough * self._shares).sum(axis=0)[:, self._cards.index(card)].mean())

    def gap(self, card: Card) -> Gap:
        """Return what a card loses beside the best."""
        gaps = self._losses[:, self._cards.index(card)] - self._losses[:, self._best]
        return Gap(float(gaps.mean()), float(gaps.std()) / sqrt(max(1, len(gaps) - 1)))

    def _goes_on(self, effort: Effort) -> bool:
        deals = len(self._rows)
        if deals < effort.fewest_deals:
            return self._work < 2 * effort.most or not deals
        if deals >= effort.most_deals or self._work >= effort.most:
            return False
        if self._work < effort.least or deals % _BATCH:
            return True
        self._sum_up()
        for place, card in enumerate(self._cards):
            mean, error = self.gap(card)
            lead = mean + self._handicaps[place] - self._handicaps[self._best]
            if error > _SETTLED and lead < 1.7 * error:
                return True
        return False

    def _try(self, hands: Hands) -> None:
        guess, values = self._guess, self._solve(hands)
        right = wrong = [values[card] for card in self._cards]
        holder = guess.holder(hands) if guess else None
        if guess and holder:
            values = self._solve(guess.misguessed(hands))
            # Playing one of the winners over the honour leaves only one way to finesse.
            wrong = [
                tricks if card in guess.renamed else min(tricks, values[card])
                for card, tricks in zip(self._cards, right, strict=True)
            ]
        self._rows.append((right, wrong, holder))

    def _solve(self, hands: Hands) -> dict[Card, int]:
        if hands not in self._solved:
            trick = self._outlook.trick
            self._solved[hands], nodes = solver.search(
                hands, trick.trumps, trick.leader, trick.cards
            )
            self._work += nodes + _OVERHEAD
        return self._solved[hands]

    def _sum_up(self) -> None:
        """Work out each card's loss on each deal, with any guess made in one way for them all."""
        outlook = self._outlook
        right, wrong, holders = zip(*self._rows, strict=True)
        self._tricks = np.array([right, wrong]) + outlook.won  # then by deal, and by card
        seen = outlook.seen
        table = _loss_table(
            seen.contract, is_vulnerable(outlook.declarer, seen.vulnerable), outlook.declares
        )
        losses = table[self._tricks[0].max(axis=1)[None, :, None], self._tricks]
        is_left = np.array([holder == outlook.opponents[0] for holder in holders])[:, None]
        costs = losses[1] - losses[0]
        plays_left = (costs * ~is_left).sum(axis=0) <= (costs * is_left).sum(axis=0)
        misguessed = np.where(is_left == plays_left, 0, 1 - _FOUND_OUT)
        self._shares = np.array([1 - misguessed, misguessed])
        self._losses = (losses * self._shares).sum(axis=0)
        self._handicaps = self._reluctance * (0.4 + 0.6 * _HABIT / max(_HABIT, len(right)))
        self._best = int(np.argmin(self._losses.mean(axis=0) + self._handicaps))


@cache
def _loss_table(contract: Contract, vulnerable: bool, declares: bool) -> Reals:
    """Return the IMPs lost, by the tricks that a side could take and by those that it takes."""
    scores = [
        score(contract, taken, vulnerable)
        if declares
        else -score(contract, TRICKS - taken, vulnerable)
        for taken in range(TRICKS + 1)
    ]
    return np.array(
        [
            [imps(best - own) + _TRICK * (could - took) for took, own in enumerate(scores)]
            for could, best in enumerate(scores)
        ]
    )
