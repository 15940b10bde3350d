"""Formulas and partnerships, against Python's own `and`, `or` and `not` on plain shuffles."""

import random
import re
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.to_order import Order
from cardtable.engine.dealing.to_order import order as order_module
from cardtable.engine.refusal import Refusal
from cardtable.formats.conditions import read_conditions
from cardtable.wording import conditions  # noqa: F401  (it registers the sentences)
from cardtable.wording.refusals import explain
from tests.engine.test_shuffle import is_plausible
from tests.engine.test_to_order import frequency_of
from tests.engine.test_to_order_fairness import NEARLY_DEALT, is_uniform, trials
from tests.engine.test_to_order_steps import BRIDGE, dealt, shape_of

SUITS = ["spades", "hearts", "diamonds", "clubs"]
TERMS = "points=10- points=-7 points=0- points=18-24 spades=4- hearts=-2 clubs=3 diamonds=5-7 "
TERMS += "has=AS has=KH,2C has=QD"
SHAPES = "balanced shape=4432 shape=5332 shape=4-3-3-3"


def formulas(terms):
    def longer(parts):
        joined = st.tuples(parts, st.sampled_from([" and ", " or "]), parts).map("".join)
        return joined | joined.map("({})".format) | parts.map("not {}".format)

    return st.recursive(st.sampled_from(terms.split()), longer, max_leaves=6)


FORMULAS = formulas(f"{TERMS} {SHAPES}")


@cache
def in_python(formula):
    def term(found):
        word, _, value = found[0].partition("=")
        if word == "has":
            return f"({set(value.split(','))} <= codes)"
        if word == "shape":
            lengths = tuple(map(int, value.split("-") if "-" in value else value))
            return f"(shape == {lengths})" if "-" in value else f"(pattern == {sorted(lengths)})"
        low, high = value.split("-") if "-" in value else (value, value)
        return f"({low or 0} <= {word} <= {high or 99})"

    return compile(re.sub(r"\w+=[\w,-]+", term, formula), formula, "eval")


def points_in(hand):
    return sum("JQKA".find(card.rank) + 1 for card in hand)


def holds(formula, hand):
    shape = shape_of(hand)
    facts = dict(zip(SUITS, shape, strict=True), shape=shape, pattern=sorted(shape))
    facts["balanced"] = sorted(shape) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
    facts |= {"points": points_in(hand), "codes": {card.code for card in hand}}
    return eval(in_python(formula), facts)


def fits(texts, hands):
    for who, formula in (text.split(":") for text in texts):
        seats = ["NESW1234".index(seat) % 4 for seat in who.replace("+", "")]
        if not holds(formula, [card for seat in seats for card in hands[seat]]):
            return False
    return True


def order_for(texts, sizes=BRIDGE):
    seats = "NESW" if len(sizes) == 4 else "123"[: len(sizes)]
    return Order(sizes, read_conditions(texts, seats), seats)


@pytest.mark.slow
@settings(max_examples=40)
@given(st.permutations(DECK), FORMULAS, formulas(TERMS), st.sampled_from(["NS", "EW", "NE"]))
def test_what_one_deal_meets_is_never_refused_and_always_met(pack, own, joint, pair):
    hands = [pack[seat::4] for seat in range(4)]
    texts = [
        f"{who}:{formula}" if fits([f"{who}:{formula}"], hands) else f"{who}:not ({formula})"
        for who, formula in (("N", own), (pair, joint))
    ]
    assert all(fits(texts, deal) for deal in dealt(order_for(texts), 5))


SMALL_CASES = [
    (["1:points=8 or hearts=2 and points=5-", "2:not (points=-2 or spades=1)"], (2, 1)),
    (["1+2:points=10- and not clubs=1-", "1:spades=1- or has=AH"], (2, 1)),  # the pair leads
    (["1+3:points=5- and not has=AS", "2:points=4 and hearts=1"], (1, 1, 1)),  # a seat does
    (["1+2:points=7-", "2+3:spades=2"], (1, 1, 1)),
    (
        [*NEARLY_DEALT.split(), "NS:points=21- or spades=7-", "EW:not has=JD,5C", "N:shape=4333"],
        BRIDGE,
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("texts", "sizes"), SMALL_CASES, ids=range(len(SMALL_CASES)))
def test_every_deal_is_equally_likely(texts, sizes):
    given = [demand.cards for demand in read_conditions(texts, "NESW")][: len(sizes)]
    free = [card for card in DECK if not any(card in cards for cards in given)]
    deals = [()]
    for seat, (size, cards) in enumerate(zip(sizes, given, strict=True), 1):
        hands = [cards.union(more) for more in combinations(free, size - len(cards))]
        due = [text for text in texts if text.split(":")[0][-1] == str(seat)]
        longer = (
            (*deal, hand) for deal in deals for hand in hands if all(map(hand.isdisjoint, deal))
        )
        deals = [deal for deal in longer if fits(due, deal)]
    deals = [deal for deal in deals if fits(texts, deal)]
    drawn = dealt(order_for(texts, sizes), trials(deals) // 2)
    assert is_uniform([tuple(map(frozenset, deal[:-1])) for deal in drawn], deals)


@pytest.mark.slow
@pytest.mark.parametrize(
    "texts",
    [
        ["N:points=12- and (spades=5- or hearts=5-)", "S:not (shape=4432 or has=AS)"],
        ["NS:points=23- or spades=9-", "N:not balanced", "EW:hearts=6-"],
    ],
)
def test_whole_boards_agree_with_plain_rejection(texts):
    chance, pack, plain, tries = random.Random(1), list(DECK), [], 0
    while len(plain) < 1_500:
        chance.shuffle(pack)
        tries += 1
        hands = [pack[seat::4] for seat in range(4)]
        plain += [hands] * fits(texts, hands)
    order = order_for(texts)
    ours = dealt(order, len(plain))
    for seat in range(4):
        for measure in (points_in, lambda hand: shape_of(hand)[:2]):
            a, b = (Counter(measure(deal[seat]) for deal in deals) for deals in (plain, ours))
            cells = [cell for cell, both in (a + b).items() if both >= 20]
            chi_square = sum((a[cell] - b[cell]) ** 2 / (a[cell] + b[cell]) for cell in cells)
            assert is_plausible(chi_square, len(cells))
    assert frequency_of(order).chance == pytest.approx(len(plain) / tries, rel=0.1)


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("N:shape=4441", 19_007_345_500 / comb(52, 13)),
        ("N:shape=4-4-1-4", 19_007_345_500 / 4 / comb(52, 13)),
        ("N:spades=13 or points=37", 5 / comb(52, 13)),
        ("NS:points=40", comb(36, 10) / comb(52, 26)),
        ("EW:not spades=-12", comb(39, 13) / comb(52, 26)),
    ],
)
def test_one_rare_seat_or_partnership_has_exact_odds_and_takes_one_try(text, chance, monkeypatch):
    monkeypatch.setattr(order_module, "MOST_TRIES", 1)
    order = order_for([text])
    assert frequency_of(order) == (pytest.approx(chance, rel=1e-12), True, False)
    assert all(fits([text], deal) for deal in dealt(order, 20))


@pytest.mark.parametrize(
    ("texts", "sentence"),
    [
        (["N:balanced and not balanced"], "seat N"),
        (["N:shape=4432 and shape=4333"], "seat N"),
        (["NS:balanced"], "N and S cannot meet"),
        (["NS:points=25-", "N:points=-12", "S:points=-12"], "N and S cannot meet"),
        (["NS:points=25-", "EW:points=16-"], "need 41 points"),
        (["NS:spades=9-", "E:spades=5-"], "14 cards of ♠"),
        (["NS:hearts=-6", "EW:hearts=-6"], "only 12 of the 13"),
        (["N:shape=5333"], "5-3-3-3 has 14 cards, but N is dealt 13"),
        (["N:balanced or shape=4-4-4-4"], "4-4-4-4 has 16 cards"),
        (["NS:not balanced"], "N+S is dealt 26"),
        (["N:" + "not (clubs=1 and (hearts=2 or " * 4 + "not balanced" + "))" * 4], "8 deep"),
    ],
)
def test_the_impossible_is_refused_with_its_reason(texts, sentence):
    with pytest.raises(Refusal) as refused:
        order_for(texts)
    assert sentence in explain(refused.value)
