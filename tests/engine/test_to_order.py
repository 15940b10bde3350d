from itertools import combinations, islice
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.cards import DECK, RED_JOKER
from cardtable.engine.dealing.demand import Demand
from cardtable.engine.dealing.to_order import MOST_TRIES, Order
from cardtable.engine.dealing.to_order import order as order_module
from cardtable.engine.refusal import Reason, Refusal
from cardtable.wording.refusals import explain
from tests.engine.test_to_order_steps import BRIDGE, dealt, meets, ordered

ALL_HANDS = comb(52, 13)


def frequency_of(order):
    sampling = order.frequency()
    while True:
        try:
            assert next(sampling) is None
        except StopIteration as stop:
            return stop.value


@st.composite
def orders_that_one_deal_meets(draw):
    pack = iter(draw(st.permutations(DECK)))
    sizes = draw(st.sampled_from([BRIDGE, (52,), (26, 26), (40, 1, 5), (2,) * 9, (1,) * 52]))
    hands = [list(islice(pack, size)) for size in sizes]
    demands = [Demand(cards=frozenset(hand[: draw(st.integers(0, 3))])) for hand in hands]
    for seat in draw(st.sets(st.integers(0, len(sizes) - 1), max_size=3)):
        points = sum("JQKA".find(card.rank) + 1 for card in hands[seat])
        shape = [sum(card.suit == suit for card in hands[seat]) for suit in "SHDC"]
        demands[seat] = Demand(
            (points - draw(st.integers(0, 4)), points + 2),
            tuple((length - draw(st.integers(0, 3)), length + 1) for length in shape),
            meets(hands[seat], Demand(balanced=True)),
            demands[seat].cards,
        )
    return sizes, demands


@given(orders_that_one_deal_meets())
def test_possible_conditions_are_never_refused_and_always_met(case):
    sizes, demands = case
    for deal in dealt(Order(sizes, demands, [str(size) for size in sizes]), 3):
        assert [len(hand) for hand in deal] == [*sizes, 52 - sum(sizes)]
        assert sorted(card for hand in deal for card in hand) == sorted(DECK)
        assert all(map(meets, deal, demands))


@pytest.mark.parametrize("text", ["N:points=37", "W:clubs=13", "E:points=37 E:balanced S:has=2S"])
def test_one_rare_seat_is_met_at_once(text, monkeypatch):
    monkeypatch.setattr(order_module, "MOST_TRIES", 1)
    order, demands = ordered(text)
    assert all(all(map(meets, deal, demands)) for deal in islice(order.deals("rare"), 50))


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("N:points=38-", "No hand of 13 cards can meet the conditions for seat N."),
        ("E:spades=7 E:hearts=7", "seat E"),
        ("E:spades=6 E:balanced", "seat E"),
        ("S:points=-9 S:points=10-", "seat S"),
        ("S:points=-3 S:has=AS", "seat S"),
        ("S:points=37 N:has=AS", "seat S"),
        ("W:has=AS,KS,QS,JS,TS,9S,8S,7S,6S,5S,4S,3S,2S,2H", "seat W"),
        ("N:has=AS,2C S:has=AS", "Seats N and S cannot both hold AS."),
        ("N:points=21- S:points=20-", "The seats need 41 points"),
        ("N:spades=13 S:points=16- E:points=15-", "The seats need 41 points"),
        ("N:points=-9 E:points=-9 S:points=-9 W:points=-9", "only 36 of the deck's 40"),
        ("N:points=0 E:points=0 S:points=0", "only 37 of the deck's 40"),
        ("N:diamonds=7- S:diamonds=7-", "14 cards of ♦"),
        ("N:clubs=10 S:balanced E:balanced", "14 cards of ♣"),
        ("N:hearts=-3 E:hearts=-3 S:hearts=-3 W:hearts=-3", "only 12 of the 13 cards of ♥"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(text, sentence):
    with pytest.raises(Refusal) as refused:
        ordered(text)
    assert sentence in explain(refused.value)


def test_the_undealt_rest_holds_what_it_can():
    text = "1:spades=-5 2:spades=-5"
    assert dealt(ordered(text, (24, 25))[0], 1)
    with pytest.raises(Refusal) as refused:
        ordered(text, (25, 25))
    assert refused.value.reason is Reason.SUIT_TOO_SHORT


@pytest.mark.parametrize(
    ("size", "demand", "reason"),
    [
        (12, Demand(balanced=True), Reason.IMPOSSIBLE_SEAT),
        (13, Demand(cards=frozenset([RED_JOKER])), Reason.NOT_A_CARD),
        (53, Demand(), Reason.OUT_OF_RANGE),
    ],
)
def test_what_one_deck_or_hand_cannot_be_is_refused(size, demand, reason):
    with pytest.raises(Refusal) as refused:
        Order([size], [demand], ["1"])
    assert refused.value.reason is reason


def test_a_hopeless_search_beats_and_then_gives_up(monkeypatch):
    assert MOST_TRIES == 2_000_000
    monkeypatch.setattr(order_module, "MOST_TRIES", 35_000)
    deals = ordered("N:spades=13 S:hearts=13")[0].deals("hopeless")
    assert list(islice(deals, 3)) == [None] * 3
    with pytest.raises(Refusal) as refused:
        next(deals)
    assert "35,000 tries" in explain(refused.value)


def test_each_deal_has_the_whole_bound(monkeypatch):
    monkeypatch.setattr(order_module, "MOST_TRIES", 500)
    assert len(dealt(ordered("N:points=22- S:spades=6-")[0], 200)) == 200


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("", 1),
        ("N:points=37", 4 / ALL_HANDS),
        ("W:points=0", comb(36, 13) / ALL_HANDS),
        ("S:spades=6", comb(13, 6) * comb(39, 7) / ALL_HANDS),
        ("E:balanced", (66_905_856_160 + 136_852_887_600 + 98_534_079_072) / ALL_HANDS),
        ("N:has=AS,KS S:has=2C", 13 / 52 * 12 / 51 * 13 / 50),
        ("N:spades=0 S:has=AS", comb(39, 13) / ALL_HANDS / 3),
    ],
)
def test_frequency_is_exact_for_one_seat(text, chance):
    assert frequency_of(ordered(text)[0]) == (pytest.approx(chance, rel=1e-12), True, False)


@pytest.mark.parametrize("text", ["1:points=4-7 1:hearts=1-", "1:has=QD 1:clubs=-1 1:points=5"])
def test_frequency_agrees_with_counting_every_hand(text):
    order, (demand,) = ordered(text, (3,))
    fitting = sum(meets(hand, demand) for hand in combinations(DECK, 3))
    assert frequency_of(order).chance == pytest.approx(fitting / comb(52, 3), rel=1e-12)


def test_frequency_is_sampled_for_two_seats():
    north = comb(13, 5) * comb(39, 8) / ALL_HANDS
    south = comb(8, 4) * comb(31, 9) / comb(39, 13)
    found = frequency_of(ordered("N:spades=5 S:spades=4")[0])
    assert found == (pytest.approx(north * south, rel=0.08), False, False)


def test_frequency_with_no_hit_is_an_upper_bound():
    found = frequency_of(ordered("N:spades=13 S:hearts=13")[0])
    assert (found.is_exact, found.is_upper_bound) == (False, True)
    assert 1 / ALL_HANDS / comb(39, 13) < found.chance < 1e-3 / ALL_HANDS
