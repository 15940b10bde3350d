from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.cards import BLACK_JOKER, RED_JOKER
from cardtable.engine.dealing.deal import Method, Setup, deal
from cardtable.engine.dealing.desk import Desk, QuickSetup
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Chance
from cardtable.formats.typed_cards import read_cards

setups = st.builds(
    Setup.nearest,
    decks=st.integers(1, 4),
    jokers=st.integers(0, 4),
    players=st.integers(1, 100),
    cards_each=st.none() | st.integers(1, 60),
    method=st.sampled_from(Method),
    cut=st.none() | st.just("random") | st.integers(1, 300),
)


def unshuffled(**options):
    return deal(range(52), Setup(**options), None)


def test_rounds_go_one_card_at_a_time():
    dealt = unshuffled(players=3, cards_each=2)
    assert dealt.hands == ((0, 3), (1, 4), (2, 5))
    assert dealt.rest == tuple(range(6, 52))


def test_blocks_are_as_even_as_possible():
    hands = unshuffled(players=5, method=Method.BLOCK).hands
    assert [(hand[0], len(hand)) for hand in hands] == [
        (0, 10),
        (10, 10),
        (20, 11),
        (31, 10),
        (41, 11),
    ]


def test_a_cut_moves_the_top_cards_to_the_bottom():
    assert unshuffled(players=1, cut=50).hands[0][:4] == (50, 51, 0, 1)


@given(setups, st.text(min_size=1))
def test_every_card_is_dealt_once_and_hands_differ_by_one_at_most(setup, seed):
    dealt = deal(setup.pack(), setup, seed)
    assert Counter(card for hand in (*dealt.hands, dealt.rest) for card in hand) == Counter(
        setup.pack()
    )
    lengths = [len(hand) for hand in dealt.hands]
    assert len(lengths) == setup.players
    assert 1 <= min(lengths) >= max(lengths) - 1


@given(setups)
def test_the_shuffled_pack_depends_on_the_seed_and_the_pack_alone(setup):
    plain = Setup(setup.decks, setup.jokers, players=1)
    [pack] = deal(range(setup.size), plain, "seed").hands
    dealt = deal(range(setup.size), replace(setup, method=Method.BLOCK), "seed")
    assert sum((*dealt.hands, dealt.rest), ()) == pack[dealt.cut :] + pack[: dealt.cut]


def test_a_random_cut_falls_anywhere_from_1_to_51():
    setup = Setup(cut="random")
    assert {deal(range(52), setup, "cuts", n).cut for n in range(1, 800)} == set(range(1, 52))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"decks": 101}, Reason.OUT_OF_RANGE),
        ({"players": 0}, Reason.OUT_OF_RANGE),
        ({"cards_each": 0}, Reason.OUT_OF_RANGE),
        ({"players": 53}, Reason.MORE_PLAYERS_THAN_CARDS),
        ({"cards_each": 14}, Reason.PACK_TOO_SMALL),
        ({"cut": 52}, Reason.CUT_OUTSIDE_PACK),
        ({"cut": 0}, Reason.CUT_OUTSIDE_PACK),
    ],
)
def test_a_setup_that_cannot_be_dealt_is_refused(options, reason):
    with pytest.raises(Refusal) as refusal:
        Setup(**options)
    assert refusal.value.reason is reason


@pytest.mark.parametrize(
    ("by", "descending", "expected"),
    [
        (SortBy.SUIT, True, "RJ BJ AS 2S TH KC 2D"),
        (SortBy.SUIT, False, "2S AS TH KC 2D BJ RJ"),
        (SortBy.RANK, False, "2S 2D TH KC AS BJ RJ"),
        (SortBy.RANK, True, "RJ BJ AS KC TH 2S 2D"),
        (SortBy.NONE, False, "BJ 2D KC AS TH 2S RJ"),
        (SortBy.NONE, True, "RJ 2S TH AS KC 2D BJ"),
    ],
)
def test_sorting(by, descending, expected):
    hand = (BLACK_JOKER, *read_cards("2D KC AS TH 2S"), RED_JOKER)
    arranged = Sorting(by, descending).arrange(hand, lambda card: card)
    assert " ".join(card.code for card in arranged) == expected


def test_the_steps_give_the_deal_that_the_seed_and_setup_give():
    stepwise = Desk().shuffled("seed").cut_at(40).cut_at(30).dealt()
    assert stepwise.setup.cut == 18
    assert stepwise.hands == Desk(Plan(Setup(cut=18))).dealt_from("seed").hands


def test_a_first_random_cut_comes_from_the_seed():
    assert Desk().shuffled("card table").cut_at_random(Chance("other", "cut")).cut == 3


def test_cutting_back_to_the_start_is_no_cut():
    assert Desk().shuffled("seed").cut_at(2).cut_at(50).setup.cut is None


def test_a_turned_hand_and_the_undealt_pile_show_no_faces():
    desk = Desk(Plan(Setup(cards_each=2))).dealt_from("seed").turned_over(1)
    assert [all(face for _, face in hand) for hand in desk.visible_hands()] == [
        True,
        False,
        True,
        True,
    ]
    assert not any(face for _, face in (*desk.visible_hands()[1], *desk.visible_rest()))


def test_names_outlast_a_smaller_table():
    desk = (
        Desk().named(["  North  seat ", "", "", "West"]).set_up(Setup(players=2)).named(["N", ""])
    )
    assert [desk.name(seat) for seat in range(5)] == ["N", "", "", "West", ""]


@pytest.mark.parametrize(
    ("choice", "lengths", "shown_rest", "by"),
    [
        (QuickSetup.SHARED_OUT, [20, 21, 21, 21, 21], 0, SortBy.SUIT),
        (QuickSetup.THREE_OF_FIVE, [5, 5, 5], 37, SortBy.SUIT),
        (QuickSetup.FOUR_OF_THIRTEEN, [13] * 4, 0, SortBy.RANK),
    ],
)
def test_quick_setups(choice, lengths, shown_rest, by):
    desk = Desk(Plan(Setup(decks=2, players=5, cards_each=3))).quick(choice, "seed")
    assert [len(hand) for hand in desk.hands] == lengths
    assert sum(1 for _, face in desk.visible_rest() if face) == shown_rest
    assert desk.sorting.by is by
    assert bool(desk.cut) == (choice is QuickSetup.FOUR_OF_THIRTEEN)
