"""Cards that contradict each other, against trying every holder for every card."""

import random
from itertools import product

import pytest

from cardtable.engine.cards import DECK
from cardtable.engine.refusal import Refusal
from cardtable.wording.refusals import explain
from tests.engine.test_to_order_formulas import fits, order_for
from tests.engine.test_to_order_steps import dealt

EITHER_ACE = "has=AS or has=AH"
BYSTANDERS = " and ".join(f"(has={rank}C or has={rank}D)" for rank in "23456789")


@pytest.mark.parametrize(
    ("texts", "seats", "cards"),
    [
        (["NS:has=AS", "EW:has=AS"], "N+S, E+W", "AS"),
        (["NS:has=AS", "E:has=AS,2C"], "N+S, E", "AS"),
        (["N:has=AS", "N:not has=AS"], "N", "AS"),
        (["N:has=AS", "NS:not has=AS"], "N, N+S", "AS"),
        (["NS:has=AS", "N:not has=AS", "S:not (has=AS or has=2C)"], "N, N+S, S", "AS"),
        (["NS:not has=AS", "EW:not has=AS"], "N+S, E+W", "AS"),
        (["NS:has=AS", "NE:has=AS", "N:not has=AS"], "N, N+E, N+S", "AS"),
        ([f"N:{EITHER_ACE}", "S:has=AS,AH"], "N, S", "AS, AH"),
        ([f"{seat}:{EITHER_ACE}" for seat in "NES"], "N, E, S", "AS, AH"),
        (["N:has=AS or spades=5", "N:spades=4", "EW:has=AS"], "N, E+W", "AS"),
        ([f"N:{BYSTANDERS}", *(f"{seat}:{EITHER_ACE}" for seat in "ESW")], "E, S, W", "AS, AH"),
    ],
)
def test_a_contradiction_is_refused_with_its_seats_and_cards(texts, seats, cards):
    with pytest.raises(Refusal) as refused:
        order_for(texts)
    assert explain(refused.value) == (
        f"The conditions for {seats} contradict each other about who holds {cards}."
    )


def test_a_card_may_stay_undealt_and_a_hand_has_only_so_much_room():
    assert dealt(order_for(["1:not has=AS", "2:not has=AS"], (25, 26)), 1)
    two_cards = [f"1:{EITHER_ACE}", "1:has=2C or has=2D"]
    assert dealt(order_for(two_cards, (2, 2)), 1)
    with pytest.raises(Refusal, match="CARDS_CONTRADICT"):
        order_for(two_cards, (1, 2))


def test_just_those_conditions_are_refused_that_no_placing_meets():
    chance, codes = random.Random(1), ["2S", "3H", "4D"]
    cards = [card for card in DECK if card.code in codes]

    def formula(depth):
        if depth == 0 or chance.random() < 0.3:
            return f"has={chance.choice(codes)}"
        pattern = chance.choice(["({} or {})", "({} and {})", "not ({} or {})", "not ({} and {})"])
        return pattern.format(formula(depth - 1), formula(depth - 1))

    def hands(holders):
        return [[c for c, at in zip(cards, holders, strict=True) if at == s] for s in range(4)]

    refusals = 0
    for _ in range(60):
        texts = [f"{who}:{formula(2)}" for who in chance.sample(["N", "E", "NS", "EW", "NE"], 3)]
        if any(fits(texts, hands(holders)) for holders in product(range(4), repeat=3)):
            order_for(texts)
        else:
            refusals += 1
            with pytest.raises(Refusal, match=r"CARDS_CONTRADICT|CLASHING_CARD"):
                order_for(texts)
    assert 15 < refusals < 45
