import random
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest

from cardtable.engine.cards import DECK
from tests.engine.test_shuffle import is_plausible
from tests.engine.test_to_order_steps import BRIDGE, dealt, meets, ordered

pytestmark = pytest.mark.slow

TIMES_EACH = 20
# Given cards leave AS KS 2S QH 3H JD 4D 5C free, so that full hands can be enumerated too.
NEARLY_DEALT = (
    "N:has=QS,JS,TS,AH,2H,4H,2D,3D,2C,3C,4C E:has=9S,8S,7S,KH,5H,6H,AD,5D,6D,6C,7C "
    "S:has=6S,5S,JH,7H,8H,KD,7D,8D,AC,8C,9C W:has=4S,3S,TH,9H,QD,TD,9D,KC,QC,JC,TC"
)
SMALL_CASES = [
    ("1:points=7- 2:points=4", (2, 1)),
    ("1:spades=1 2:spades=1- 2:points=7- 2:hearts=0", (1, 2)),
    ("1:has=KS 1:points=6- 2:points=3- 3:points=3- 3:clubs=0", (2, 1, 1)),
    (f"{NEARLY_DEALT} N:balanced N:points=9-12 E:points=10- S:spades=3-", BRIDGE),
]


@cache
def every_deal(text, sizes):
    demands = ordered(text, sizes)[1]
    free = [card for card in DECK if not any(card in demand.cards for demand in demands)]
    deals = [()]
    for size, demand in zip(sizes, demands, strict=True):
        hands = (demand.cards.union(more) for more in combinations(free, size - len(demand.cards)))
        fitting = [hand for hand in hands if meets(hand, demand)]
        deals = [(*d, hand) for d in deals for hand in fitting if all(map(hand.isdisjoint, d))]
    return deals


def is_uniform(drawn, deals):
    counts, expected = Counter(drawn), len(drawn) / len(deals)
    assert set(counts) <= set(deals)
    chi_square = sum((counts[deal] - expected) ** 2 / expected for deal in deals)
    return is_plausible(chi_square, len(deals) - 1)


def trials(deals):
    return max(TIMES_EACH * len(deals), 3_000)


@pytest.mark.parametrize(("text", "sizes"), SMALL_CASES, ids=range(len(SMALL_CASES)))
def test_every_deal_is_equally_likely(text, sizes):
    deals = every_deal(text, sizes)
    drawn = dealt(ordered(text, sizes)[0], trials(deals))
    assert is_uniform([tuple(map(frozenset, deal[:-1])) for deal in drawn], deals)


@pytest.mark.parametrize(("text", "sizes"), SMALL_CASES, ids=range(len(SMALL_CASES)))
def test_that_check_rejects_filling_seat_by_seat(text, sizes):
    deals, chance = every_deal(text, sizes), random.Random(1)
    next_hands = defaultdict(dict)
    for deal in deals:
        for seat, hand in enumerate(deal):
            next_hands[deal[:seat]][hand] = None

    def seat_by_seat():
        deal = ()
        for _ in sizes:
            deal += (chance.choice(list(next_hands[deal])),)
        return deal

    assert not is_uniform([seat_by_seat() for _ in range(trials(deals))], deals)


def test_souths_long_spades_shorten_norths():
    deals = dealt(ordered("N:points=15-17 S:spades=6-")[0], 10_000)
    spades = fmean(sum(card.suit == "S" for card in deal[0]) for deal in deals)
    assert spades == pytest.approx(2.27, abs=0.05)


def test_each_hand_and_the_rest_come_in_a_random_order():
    deals = dealt(ordered("N:points=12- E:has=AS,2H S:hearts=3-", (8, 8, 8, 8))[0], 3_000)
    for seat in range(5):
        size = len(deals[0][seat])
        for extreme in (min, max):
            places = Counter(deal[seat].index(extreme(deal[seat])) for deal in deals)
            expected = len(deals) / size
            chi_square = sum((places[place] - expected) ** 2 / expected for place in range(size))
            assert is_plausible(chi_square, size - 1)
