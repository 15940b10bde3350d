"""What a player's calls have shown of their hand."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MOST_CARDS,
    MOST_POINTS,
    POINT_COUNTS,
    SHAPE_POINTS,
    SUITS,
    Limit,
    Limits,
    Trait,
)
from cardtable.engine.bridge.bidding.meaning import LEEWAY, Meaning

_STRONGEST_ONE_BID = 21  # points


class Shown(NamedTuple):
    low: int = 0  # points, in the count that each call used
    high: int = MOST_POINTS
    shortest: Mapping[str, int] = dict.fromkeys(SUITS, 0)
    longest: Mapping[str, int] = dict.fromkeys(SUITS, MOST_CARDS)
    balanced: bool = False
    stoppers: frozenset[str] = frozenset()

    @property
    def is_unlimited(self) -> bool:
        """Whether the hand may be stronger than any opening of one of a suit."""
        return self.high > _STRONGEST_ONE_BID

    def allows(self, limits: Limits) -> bool:
        """Whether the suit lengths of these limits agree with those already shown."""
        return all(
            low <= self.longest[suit] and high >= self.shortest[suit]
            for trait, suit, low, high in limits
            if trait is Trait.LENGTH
        )

    def narrowed(self, meaning: Meaning) -> Meaning:
        """Return a meaning without the kinds of hand that this one has denied.

        If it has denied them all, the nearest stay. Where judgement can stretch to those, they ask
        for no more points than the hand may have.
        """
        shapes = [limits for limits in meaning.hands if self.allows(limits)] or meaning.hands
        lacking = {limits: max(map(self._lacks, limits), default=0) for limits in shapes}
        least = min(lacking.values())
        kinds = [limits for limits in shapes if lacking[limits] == least]
        if meaning.judged and 0 < least <= LEEWAY:
            kinds = [
                tuple(each._replace(low=each.low - self._lacks(each)) for each in limits)
                for limits in kinds
            ]
        return meaning._replace(hands=tuple(kinds))

    def _lacks(self, limit: Limit) -> int:
        """Return the points by which the hand at its best falls short of a limit."""
        if limit.trait not in POINT_COUNTS:
            return 0
        return max(limit.low - self.high - SHAPE_POINTS[limit.trait], 0)

    def after(self, hands: Iterable[Limits], denied: Iterable[Limits] = ()) -> "Shown":
        """Add that the hand is one of `hands` and none of `denied`, which overrule older calls."""
        kinds = list(hands)
        possible = [self._keeping(limits) for limits in kinds if self.allows(limits)]
        shown = _widest(possible or [self._keeping(limits) for limits in kinds])
        for limits in denied:
            shown = shown._denying(limits)
        return shown

    def _keeping(self, limits: Limits) -> "Shown":
        least, most, balanced, stoppers = self.low, self.high, self.balanced, self.stoppers
        shortest, longest = dict(self.shortest), dict(self.longest)
        for limit in limits:
            trait, suit, low, high = limit
            if trait in POINT_COUNTS:
                least, most = _overlap(least, most, low, high)
            elif trait is Trait.LENGTH:
                shortest[suit], longest[suit] = _overlap(shortest[suit], longest[suit], low, high)
            elif trait is Trait.STOPPER and low:
                stoppers |= {suit}
            elif trait is Trait.EVENNESS and low:
                balanced = balanced or limit == BALANCED
                for each in SUITS:
                    span = _overlap(shortest[each], longest[each], 2, 5 if balanced else 6)
                    shortest[each], longest[each] = span
        spare = max(0, MOST_CARDS - sum(shortest.values()))
        longest = {suit: min(longest[suit], shortest[suit] + spare) for suit in SUITS}
        return Shown(least, most, shortest, longest, balanced, stoppers)

    def _denying(self, limits: Limits) -> "Shown":
        """If all but one of the limits are known to hold, that one does not."""
        in_doubt = [limit for limit in limits if not self._is_sure_of(limit)]
        if len(in_doubt) != 1:
            return self
        trait, suit, low, high = in_doubt[0]
        if trait in POINT_COUNTS and self.low < low <= self.high <= high:
            return self._replace(high=low - 1)
        if trait is Trait.LENGTH and self.shortest[suit] < low <= self.longest[suit] <= high:
            return self._replace(longest={**self.longest, suit: low - 1})
        return self

    def _is_sure_of(self, limit: Limit) -> bool:
        trait, suit, low, high = limit
        if trait in POINT_COUNTS:
            return low <= self.low and self.high <= high
        if trait is Trait.LENGTH:
            return low <= self.shortest[suit] and self.longest[suit] <= high
        return trait is Trait.EVENNESS and high == BALANCED.high and self.balanced


def _overlap(least: int, most: int, low: int, high: int) -> tuple[int, int]:
    """Return what two ranges share, or else the end of the second that is nearest the first."""
    return min(max(least, low), high), max(min(most, high), low)


def _widest(kinds: list[Shown]) -> Shown:
    if len(kinds) == 1:
        return kinds[0]
    return Shown(
        min(kind.low for kind in kinds),
        max(kind.high for kind in kinds),
        {suit: min(kind.shortest[suit] for kind in kinds) for suit in SUITS},
        {suit: max(kind.longest[suit] for kind in kinds) for suit in SUITS},
        all(kind.balanced for kind in kinds),
        frozenset.intersection(*(kind.stoppers for kind in kinds)),
    )
