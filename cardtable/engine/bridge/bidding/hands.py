"""Many hands at once, as arrays, and how well they keep a call's limits."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.bridge.bidding.limits import POINT_COUNTS, SUITS, Limit, Limits, Trait
from cardtable.engine.bridge.bidding.meaning import LEEWAY, Force, Idea, Rule
from cardtable.engine.cards import RANKS, Card

Numbers: TypeAlias = NDArray[np.int64]
Reals: TypeAlias = NDArray[np.float64]
Truths: TypeAlias = NDArray[np.bool_]

# A holding is a suit's cards as bits, from the deuce up. These tables have a row for each holding.
WHOLE_SUIT = (1 << len(RANKS)) - 1
HAS = np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(len(RANKS)) & 1
LENGTH = HAS.sum(axis=1)
_TEN, _JACK, _QUEEN, _KING, _ACE = HAS[:, -5:].T
HIGH_CARDS = 4 * _ACE + 3 * _KING + 2 * _QUEEN + _JACK
_SHORTNESS = np.maximum(3 - LENGTH, 0)
_IS_GOOD = (HAS[:, -3:].sum(axis=1) >= 2) | (HAS[:, -5:].sum(axis=1) >= 3)
_IS_STOPPER = (HIGH_CARDS > 0) & (HIGH_CARDS + LENGTH >= 5) & ((LENGTH > 1) | (_ACE > 0))
_OF_A_SUIT = {
    Trait.LENGTH: LENGTH,
    Trait.STOPPER: np.where(_IS_STOPPER, 1, 0),
    Trait.QUALITY: np.select([_IS_GOOD, HIGH_CARDS + _TEN >= 3], [2, 1]),
    Trait.CONTROL: np.where((_ACE + _KING > 0) | (LENGTH < 2), 1, 0),
}
_SUMMED = {
    Trait.HIGH_CARDS: HIGH_CARDS,
    Trait.POINTS: HIGH_CARDS + np.maximum(LENGTH - 4, 0),
    Trait.ACES: _ACE,
    Trait.KINGS: _KING,
}
# To miss a limit by one card, ace or king is as bad as to miss it by so many points.
_GRAVITY = {Trait.LENGTH: 3, Trait.ACES: 6, Trait.KINGS: 6} | dict.fromkeys(POINT_COUNTS, 1)
_OTHER_GRAVITY = 2


def holdings_of(cards: Iterable[Card]) -> Numbers:
    holdings = np.zeros(len(SUITS), np.int64)
    for card in cards:
        holdings[SUITS.index(card.suit)] |= 1 << RANKS.index(card.rank)
    return holdings


def _reluctance(rule: Rule) -> int:
    """Return the points that count against a rule, for a hand that no rule suits.

    It is then safer to settle for partner's contract than to force.
    """
    if rule.idea in (Idea.CONTENT, Idea.DECLINING):
        return -LEEWAY
    return 1 if rule.force in (Force.ROUND, Force.GAME) else 0


class Hands:
    """One seat's hand in each of many deals. Every answer is an array, with an entry for each."""

    def __init__(self, holdings: Numbers) -> None:
        self.holdings = holdings  # by suit, then by hand
        self.count = holdings.shape[1]
        self._traits: dict[tuple[Trait, str], Numbers] = {}
        self._kept: dict[Limit, Truths] = {}

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Hands":
        return cls(holdings_of(cards)[:, None])

    def trait(self, trait: Trait, suit: str = "") -> Numbers:
        if (trait, suit) not in self._traits:
            self._traits[trait, suit] = self._counted(trait, suit)
        return self._traits[trait, suit]

    def keep(self, limits: Limits, among: Truths | None = None) -> Truths:
        """Return which hands keep all the limits."""
        keeping = np.ones(self.count, np.bool_) if among is None else among
        for limit in limits:
            if limit not in self._kept:
                values = self.trait(limit.trait, limit.suit)
                self._kept[limit] = (limit.low <= values) & (values <= limit.high)
            keeping = keeping & self._kept[limit]
        return keeping

    def distance(self, limits: Limits) -> Numbers:
        """Return how far each hand is from keeping the limits, in points."""
        total = np.zeros(self.count, np.int64)
        for trait, suit, low, high in limits:
            values = self.trait(trait, suit)
            miss = np.maximum(np.maximum(low - values, values - high), 0)
            total += miss * _GRAVITY.get(trait, _OTHER_GRAVITY)
        return total

    def choices(self, rules: Sequence[Rule], among: Truths | None = None) -> Numbers:
        """Return the place of each hand's rule: the first that suits it, or else the nearest."""
        chosen = np.full(self.count, -1)
        left = np.ones(self.count, np.bool_) if among is None else among
        for place, each in enumerate(rules):
            suited = self.keep(each.limits + each.when, left)
            if np.count_nonzero(suited):
                chosen[suited] = place
                left = left ^ suited
                if not np.count_nonzero(left):
                    return chosen
        distances = [self.distance(each.limits) + _reluctance(each) for each in rules]
        return np.where(left, np.argmin(distances, axis=0), chosen)

    def _counted(self, trait: Trait, suit: str) -> Numbers:
        counted: Numbers
        if trait in _OF_A_SUIT:
            counted = _OF_A_SUIT[trait][self.holdings[SUITS.index(suit)]]
        elif trait in _SUMMED:
            counted = _SUMMED[trait][self.holdings].sum(axis=0)
        elif trait is Trait.SUPPORT:
            side_suits = np.delete(self.holdings, SUITS.index(suit), axis=0)
            counted = self.trait(Trait.HIGH_CARDS) + _SHORTNESS[side_suits].sum(axis=0)
            counted += np.maximum(self.trait(Trait.LENGTH, suit) - 5, 0)
        elif trait is Trait.LONGER_BY:
            side_suits = np.delete(self.holdings, SUITS.index(suit), axis=0)
            counted = self.trait(Trait.LENGTH, suit) - LENGTH[side_suits].max(axis=0)
        elif trait is Trait.EVENNESS:
            lengths = LENGTH[self.holdings]
            is_even = (lengths.min(axis=0) >= 2) & (lengths.max(axis=0) <= 6)
            shortness = _SHORTNESS[self.holdings].sum(axis=0)
            counted = np.select([shortness == 0, shortness == 1, is_even], [3, 2, 1])
        else:
            high = self.trait(Trait.HIGH_CARDS)
            two_longest = np.sort(LENGTH[self.holdings], axis=0)[-2:].sum(axis=0)
            counted = np.where((high >= 12) | ((high >= 10) & (high + two_longest >= 20)), 1, 0)
        return counted
