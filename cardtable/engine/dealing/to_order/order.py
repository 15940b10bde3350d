"""An order for deals: its endless supply, and how often chance alone would meet it."""

from collections.abc import Generator, Iterator, Sequence
from itertools import count
from math import perm, prod
from typing import NamedTuple

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.demand import Demand, Seats, by_seats
from cardtable.engine.dealing.stalls import stall_handler
from cardtable.engine.dealing.to_order.fitting import meets
from cardtable.engine.dealing.to_order.hands import Hands
from cardtable.engine.dealing.to_order.named_cards import require_places_for_cards
from cardtable.engine.dealing.to_order.partnerships import PartnershipSearch
from cardtable.engine.dealing.to_order.refusals import (
    given_cards,
    require_possible,
    require_shapes_of,
    require_within_limits,
)
from cardtable.engine.dealing.to_order.search import Deal, Search
from cardtable.engine.dealing.to_order.stream import Stream
from cardtable.engine.dealing.to_order.suits import free_suits
from cardtable.engine.refusal import Reason, Refusal, require_range

MOST_TRIES = 2_000_000  # for one deal, where there is no `on_stall` handler to say when to stop

# A search stalls once its tries for one deal weigh this much, which takes about 15 CPU s. Each
# random word weighs 1. The other weights are fitted to tests/benchmarks/fruitless_search.py.
_STALL_WEIGHT = 21_000_000
_SEAT_WEIGHTS = 1, 11  # of any try, and what is added if it gets as far as the honours
_PARTNERSHIP_WEIGHTS = 7, 29
_PART_WEIGHT = 7  # for each part of a condition that a finished deal is checked against

# The engine has no clock, so it counts work, in rough microseconds. No deal depends on that.
_HEARTBEAT_WORK = 20_000
_SAMPLE_HEARTBEATS = 10
_CHECK_WORK = 150
# This many hits put the standard error of a sampled rate under 2% of it.
_ENOUGH_HITS = 2_500
# A context variable, since any number of generators lie between a search and whoever runs it.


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
        asked = by_seats(demands)
        require_within_limits(asked)
        given = given_cards(demands, seats)
        for group, demand in asked.items():
            name = "+".join(seats[seat] for seat in group)
            require_shapes_of(sum(sizes[seat] for seat in group), demand, name)
        require_places_for_cards(sizes, asked, seats)
        suits = free_suits(given)
        groups: dict[Seats, Hands] = {}
        for group in dict.fromkeys([*((seat,) for seat in range(len(sizes))), *asked]):
            size, demand = sum(sizes[seat] for seat in group), asked.get(group, Demand())
            held = {card for seat in group for card in demands[seat].cards}
            groups[group] = Hands(size, demand, held, suits)
        rest = Hands(len(DECK) - sum(sizes), Demand(), set(), suits)
        require_possible(groups, rest, seats)
        seated = [hands for group, hands in groups.items() if not group[1:]]
        pairs = {group: hands for group, hands in groups.items() if group[1:]}
        self._search = (
            PartnershipSearch(seated, pairs, rest, suits) if pairs else Search(seated, rest, suits)
        )
        self._in_doubt = [
            (group, asked[group], _PART_WEIGHT * len(list(asked[group].walk())))
            for group in groups
            if groups[group].is_in_doubt
        ]

        lead = self._search.lead
        places = prod(perm(hands.wanted + len(hands.given), len(hands.given)) for hands in seated)
        self._exact_part = places * lead.count / (perm(len(DECK), len(given)) * lead.out_of)
        others = len(self._search.others)
        self._weights = _PARTNERSHIP_WEIGHTS if pairs else _SEAT_WEIGHTS
        slowness = 3 if pairs else 1
        self._shapes_work = slowness * (2 + others // 2)
        self._honours_work = slowness * (11 + 2 * others)

    def deals(self, seed: str) -> Iterator[Deal | None]:
        """Yield deals without end, as hands and then the rest. None says "still searching"."""
        stream = Stream(seed, "order")
        while True:
            yield (yield from self._find(stream))

    def frequency(self) -> Generator[None, None, Frequency]:
        """Return how often chance meets the order, always alike. Yields while it samples."""
        search, stream = self._search, Stream("", "frequency")
        below = stream.below
        if not search.others and not self._in_doubt:
            return Frequency(self._exact_part, is_exact=True, is_upper_bound=False)
        tries = hits = 0
        for _ in range(_SAMPLE_HEARTBEATS):
            work = 0
            while work < _HEARTBEAT_WORK:
                tries += 1
                work += self._shapes_work
                if shapes := search.try_shapes(below):
                    work += self._honours_work
                    fit = search.try_honours(shapes, below)
                    if fit and self._in_doubt:
                        work += _CHECK_WORK
                        if self._check_cards(search.finish(fit, stream))[0]:
                            hits += 1
                    elif fit is not None:
                        hits += 1
            if hits >= _ENOUGH_HITS:
                break
            yield None
        # With no hit, a rate of 3 in that many tries is the 95% confidence bound.
        chance = self._exact_part * (hits or 3) / tries
        return Frequency(chance, is_exact=False, is_upper_bound=not hits)

    def _find(self, stream: Stream) -> Generator[None, None, Deal]:
        search, below = self._search, stream.below
        try_weight, honours_weight = self._weights
        honours_weight += len(search.others)
        stalls_at, has_stalled = stream.words_made + _STALL_WEIGHT, False
        work = weight = 0
        for tries in count(1):
            if shapes := search.try_shapes(below):
                if fit := search.try_honours(shapes, below):
                    deal = search.finish(fit, stream)
                    has_its_cards, check_weight = self._check_cards(deal)
                    if has_its_cards:
                        break
                    work += _CHECK_WORK
                    weight += check_weight
                work += self._honours_work
                weight += honours_weight
            work += self._shapes_work
            if work >= _HEARTBEAT_WORK:
                work = 0
                is_overdue = tries * try_weight + weight + stream.words_made >= stalls_at
                if is_overdue and not has_stalled and (handler := stall_handler()):
                    has_stalled = True
                    handler(tries)
                yield None
            if tries == MOST_TRIES and stall_handler() is None:
                raise Refusal(Reason.SEARCH_GAVE_UP, tries=MOST_TRIES)
        return deal

    def _check_cards(self, deal: Deal) -> tuple[bool, int]:
        """Return whether a deal meets what shape and points leave open, and the check's weight."""
        total = 0
        for group, demand, weight in self._in_doubt:
            total += weight
            if not meets([card for seat in group for card in deal[seat]], demand):
                return False, total
        return True, total
