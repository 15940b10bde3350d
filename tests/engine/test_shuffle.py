"""The pinned values come from a JavaScript program of the steps in docs/reference/shuffle.md."""

import random
import secrets
from collections import Counter
from itertools import permutations
from statistics import NormalDist

import pytest

from cardtable.engine.blackjack.events import StartOver
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.dealing.deal import Setup, cut_position, deal
from cardtable.engine.matching.game import MATCHING, NewGame
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance, clean_seed, fresh_seed


def codes(cards):
    return " ".join(card.code for card in cards)


def pack(seed, number=1, **options):
    setup = Setup(players=1, **options)
    return deal(setup.pack(), setup, seed, number).hands[0]


def test_a_seed_gives_the_same_deal_for_ever():
    assert codes(pack("card table")) == (
        "KH 2C QS 8D 3D 5H JC AC KD AD QC 6S 4S 4C 9S 9C 3H JD 4D 4H 6D 6H 3S 7D 3C TD "
        "2D 7H KS 5S 8H 9D QH QD TH JH 7C 2H TC TS 6C 5D 8S KC 7S 8C AH 9H JS 5C 2S AS"
    )
    assert codes(pack("card table", 2)[:10]) == "7C JC 2D 6S JH KD 8C 2H 9H QH"
    assert codes(pack("小猫钓鱼", decks=100, jokers=2)[:10]) == "7S 3S JH 4D 6H JH 8S BJ 4D 9H"
    assert cut_position(Setup(cut="random"), "card table") == 3


def test_a_seed_gives_the_same_games_for_ever():
    matching = Session(MATCHING, "card table")
    matching.begin(NewGame())
    fronts = [hand[:3] for hand in matching.state.deal.hands]
    assert (codes(fronts[0]), codes(fronts[1]), matching.view.turn) == ("8D 4H KS", "5C AD 4S", 0)
    blackjack = Session(BLACKJACK, "card table")
    blackjack.begin(StartOver())
    assert codes(blackjack.state.cards[:8]) == "5S 4C KD 4D TS 9S 6D TD"


def test_words_past_the_last_whole_multiple_are_rejected():
    # Three words in ten are rejected at this limit, where a modulo would be badly biased.
    chance = Chance("reject", "x")
    expected = [604496113, 1115700937, 197263398, 2046227681, 521818572, 926111858]
    assert [chance.below(3_000_000_000) for _ in expected] == expected


def test_a_fresh_seed_is_256_bits_from_the_operating_system(monkeypatch):
    monkeypatch.setattr(secrets, "token_bytes", lambda count: bytes(range(count)))
    assert bytes.fromhex(fresh_seed()) == bytes(range(32))


def test_a_pasted_seed_is_the_seed_that_was_copied():
    assert clean_seed("  cafe\u0301\n") == "caf\u00e9"
    with pytest.raises(Refusal):
        clean_seed(" \n")


def ours(size, trial):
    return Chance("fairness", "deal", trial).shuffled(range(size))


def never_itself(size, trial):
    """The classic fault of a swap index that excludes the card itself."""
    order, chance = list(range(size)), random.Random(trial)
    for place in range(size - 1, 0, -1):
        other = chance.randrange(place)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def random_swaps(size, trial):
    """The classic fault of swapping two random cards, once for each card."""
    order, chance = list(range(size)), random.Random(trial)
    for _ in range(size):
        one, other = chance.randrange(size), chance.randrange(size)
        order[one], order[other] = order[other], order[one]
    return tuple(order)


def each_with_any(size, trial):
    """Its subtler cousin: each card in turn is swapped with any card."""
    order, chance = list(range(size)), random.Random(trial)
    for place in range(size):
        other = chance.randrange(size)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def is_plausible(chi_square, freedom):
    """Within the middle 99.98% of the chi-square distribution, by Wilson and Hilferty."""
    variance = 2 / (9 * freedom)
    normal = NormalDist(1 - variance, variance**0.5)
    return 1e-4 < normal.cdf((chi_square / freedom) ** (1 / 3)) < 1 - 1e-4


def positions_are_fair(shuffle, size=52, trials=10_400):
    counts = Counter(pair for trial in range(trials) for pair in enumerate(shuffle(size, trial)))
    expected = trials / size
    cells = [counts[place, card] for place in range(size) for card in range(size)]
    chi_square = sum((count - expected) ** 2 / expected for count in cells)
    # Each trial fills every row and column once, which scales the statistic by n / (n - 1).
    return is_plausible(chi_square * (size - 1) / size, (size - 1) ** 2)


def permutations_are_fair(shuffle, size=5, trials=18_000):
    counts = Counter(shuffle(size, trial) for trial in range(trials))
    orders = list(permutations(range(size)))
    expected = trials / len(orders)
    return is_plausible(
        sum((counts[o] - expected) ** 2 / expected for o in orders), len(orders) - 1
    )


@pytest.mark.slow
@pytest.mark.parametrize("is_fair", [positions_are_fair, permutations_are_fair])
@pytest.mark.parametrize("shuffle", [ours, never_itself, random_swaps, each_with_any])
def test_the_counts_pass_our_shuffle_and_reject_the_classic_faults(is_fair, shuffle):
    assert is_fair(shuffle) == (shuffle is ours)
