"""An order for deals: its endless supply, and how often chance alone would meet it."""

from collections.abc import Generator, Iterator, Sequence
from math import perm, prod
from typing import NamedTuple

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.demand import Demand
from cardtable.engine.dealing.to_order.hands import Hands
from cardtable.engine.dealing.to_order.refusals import given_cards, require_possible
from cardtable.engine.dealing.to_order.search import Deal, Search
from cardtable.engine.dealing.to_order.stream import Stream
from cardtable.engine.dealing.to_order.suits import free_suits
from cardtable.engine.refusal import Reason, Refusal, require_range

MOST_TRIES = 2_000_000

# The engine has no clock, so it counts work, in rough microseconds. No deal depends on that.
_HEARTBEAT_WORK = 20_000
_SAMPLE_HEARTBEATS = 10
# This many hits put the standard error of a sampled rate under 2% of it.
_ENOUGH_HITS = 2_500


class Frequency(NamedTuple):
    """How often a random deal meets the conditions."""

    chance: float
    is_exact: bool
    is_upper_bound: bool


class Order:
    """Conditions on hands from one deck, refused at once if they plainly cannot be met."""

    def __init__(
        self, sizes: Sequence[int], demands: Sequence[Demand], seats: Sequence[str]
    ) -> None:
        require_range("players", len(sizes), range(1, len(DECK) + 1))
        require_range("cards", sum(sizes), range(len(DECK) + 1))
        given = given_cards(demands, seats)
        suits = free_suits(given)
        seated = [Hands(size, demand, suits) for size, demand in zip(sizes, demands, strict=True)]
        rest = Hands(len(DECK) - sum(sizes), Demand(), suits)
        require_possible(seated, rest, seats)
        self._search = Search(seated, rest, suits)

        lead = self._search.lead
        places = prod(perm(hands.wanted + len(hands.given), len(hands.given)) for hands in seated)
        self._exact_part = places * lead.count / (perm(len(DECK), len(given)) * lead.out_of)
        others = len(self._search.others)
        self._shapes_work, self._honours_work = 2 + others // 2, 11 + 2 * others

    def deals(self, seed: str) -> Iterator[Deal | None]:
        """Deals without end: the hands, then the undealt rest. None says "still searching"."""
        search, stream = self._search, Stream(seed, "order")
        below = stream.below
        while True:
            work = 0
            for _ in range(MOST_TRIES):
                if shapes := search.try_shapes(below):
                    if fit := search.try_honours(shapes, below):
                        yield search.finish(fit, stream)
                        break
                    work += self._honours_work
                work += self._shapes_work
                if work >= _HEARTBEAT_WORK:
                    work = 0
                    yield None
            else:
                raise Refusal(Reason.SEARCH_GAVE_UP, tries=MOST_TRIES)

    def frequency(self) -> Generator[None, None, Frequency]:
        """Yields as `deals` does while it samples. The same order always gives the same answer."""
        search, below = self._search, Stream("", "frequency").below
        if not search.others:
            return Frequency(self._exact_part, is_exact=True, is_upper_bound=False)
        tries = hits = 0
        for _ in range(_SAMPLE_HEARTBEATS):
            work = 0
            while work < _HEARTBEAT_WORK:
                tries += 1
                work += self._shapes_work
                if shapes := search.try_shapes(below):
                    work += self._honours_work
                    hits += search.try_honours(shapes, below) is not None
            if hits >= _ENOUGH_HITS:
                break
            yield None
        # With no hit, a rate of 3 in that many tries is the 95% confidence bound.
        chance = self._exact_part * (hits or 3) / tries
        return Frequency(chance, is_exact=False, is_upper_bound=not hits)
