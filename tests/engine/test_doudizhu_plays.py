import hashlib
import json
import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.cards import new_pack
from cardtable.engine.doudizhu import rules
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.plays import (
    PACK,
    Kind,
    in_order,
    is_bomb,
    kind_of,
    obstacle,
    plays_in,
    ranks_of,
    without,
)
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.engine.hands.events import BidMade, Dealt
from cardtable.wording.doudizhu_plays import kind_name, play_text
from cardtable.wording.refusals import explain, reason_text

RLCARD = json.loads((Path(__file__).parents[1] / "reference" / "doudizhu-legal.json").read_text())
THEIR_NAMES = (
    "solo pair trio trio_solo trio_pair solo_chain pair_chain trio_chain trio_solo_chain "
    "trio_pair_chain four_two_solo four_two_pair bomb rocket"
)


@pytest.fixture(scope="module")
def every_play():
    return set(plays_in(PACK))


@pytest.mark.slow
def test_the_plays_and_their_kinds_are_those_of_rlcard(every_play):
    assert len(every_play) == 27_471
    digest = hashlib.sha256(" ".join(sorted(every_play)).encode()).hexdigest()
    assert digest == RLCARD["sha256_of_sorted_plays"]
    names = dict(zip(Kind, THEIR_NAMES.split(), strict=True))
    assert Counter(names[kind_of(play)] for play in every_play) == RLCARD["plays_by_kind"]


def test_legal_moves_are_those_that_rlcard_gave():
    for row in RLCARD["positions"]:
        position = Position(row["seat"] - 1, 0, row["kitty"], row["hand"], tuple(row["plays"]))
        position.check()
        assert sorted(position.legal()) == row["legal"]
        tried = ["", *plays_in(position.hand)]
        assert sorted(p for p in tried if not obstacle(p, position.to_beat)) == row["legal"]
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.slow
@given(st.randoms(use_true_random=False))
def test_cards_near_a_play_are_a_play_only_if_listed(every_play, random):
    play = random.choice(plays_in(in_order(random.sample(PACK, 34))))
    for rank in set(without(PACK, play)):
        for cards in (in_order(play + rank), in_order(play[1:] + rank)):
            refusal = obstacle(cards, "")
            assert (refusal is None) == (cards in every_play)


@pytest.mark.parametrize(
    ("play", "to_beat", "reason"),
    [
        ("", "", "MUST_LEAD"),
        ("3x", "", "NOT_RANKS"),
        ("BB", "", "TOO_MANY_OF_RANK"),
        ("333444555666777888999", "", "TOO_MANY_CARDS"),
        ("2B", "", "NOT_A_PAIR"),
        ("3456", "", "SHORT_STRAIGHT"),
        ("3344", "", "SHORT_PAIR_CHAIN"),
        ("JQKA2", "", "HIGH_CARD_IN_CHAIN"),
        ("KKAA22", "", "HIGH_CARD_IN_CHAIN"),
        ("AAA222", "", "HIGH_CARD_IN_CHAIN"),
        ("34568", "", "GAP_IN_CHAIN"),
        ("334466", "", "GAP_IN_CHAIN"),
        ("333555", "", "GAP_IN_CHAIN"),
        ("33345", "", "TRIO_KICKERS"),
        ("3334445", "", "PLANE_KICKERS"),
        ("333444556", "", "PLANE_KICKERS"),
        ("33334", "", "FOUR_KICKERS"),
        ("3333BR", "", "ROCKET_AS_KICKERS"),
        ("333444BR", "", "ROCKET_AS_KICKERS"),
        ("33334444", "", "BOMB_IN_PLANE"),
        ("345567", "", "NO_PLAY"),
        ("44", "3", "OTHER_KIND"),
        ("44455", "3336", "OTHER_KIND"),
        ("456789", "34567", "OTHER_LENGTH"),
        ("333A", "3444", "TOO_LOW"),
        ("5", "5", "TOO_LOW"),
        ("3333", "4444", "TOO_LOW"),
        ("345555", "4444", "NEEDS_BOMB"),
        ("2222", "BR", "ROCKET_IS_HIGHEST"),
    ],
)
def test_a_refusal_names_the_rule(play, to_beat, reason):
    refusal = obstacle(play, to_beat)
    assert refusal.reason.name == reason
    assert "{" not in explain(refusal)


def test_refusals_and_plays_in_words():
    assert len({reason_text(reason) for reason in DoudizhuReason}) == len(DoudizhuReason)
    assert (kind_name("3444"), kind_name("34"), kind_name("")) == ("Trio with a single", "", "Pass")
    assert play_text("3TTT") == "10 10 10 3"
    assert play_text("BR") == "Small joker Big joker"


def test_ranks_of_a_pack():
    assert ranks_of(new_pack(jokers=2)) == PACK
    assert [is_bomb(play) for play in ("3333", "BR", "333344", "")] == [True, True, False, False]


@pytest.mark.parametrize(
    ("plays", "expected"),
    [
        (["3", "4", "", "5"], ((-2, 4, -2), 1, False)),
        (["3333", "", "", "BR"], ((-16, 32, -16), 8, True)),
        (["3", "4", "", "", "5"], ((4, -8, 4), 2, True)),
        (["3", "4", "", "5", "", "6666"], ((4, -8, 4), 2, False)),
    ],
)
def test_settlement(plays, expected):
    assert rules.settlement(2, 1, plays) == expected


def test_bidding():
    def after(bids):
        table = DOUDIZHU.evolve(DOUDIZHU.bare, Dealt(1, "", ((), (), ()), first=2))
        for bid in bids:
            table = DOUDIZHU.evolve(table, BidMade(table.turn, bid))
        return table

    turns = [after(bids).turn for bids in ([], [1], [1, 0], [1, 0, 2], [3], [0, 3])]
    assert turns == [2, 0, 1, None, None, None]
    assert [DOUDIZHU.legal_bids(after(bids)) for bids in ([], [2, 0])] == [[0, 1, 2, 3], [0, 3]]
    assert [DOUDIZHU.highest_bidder(after(bids)) for bids in ([1, 2, 0], [0, 0, 0])] == [0, None]
