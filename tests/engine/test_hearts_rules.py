import json
from dataclasses import replace
from pathlib import Path

import pytest

from cardtable.engine.cards import DECK, Card
from cardtable.engine.hearts.inference import check, infer
from cardtable.engine.hearts.rules import Position
from cardtable.engine.hearts.refusals import HeartsReason
from cardtable.engine.hearts.rules import (
    Direction,
    Rules,
    hand_points,
    hand_scores,
    moon_shooter,
    turn,
)

HANDS = json.loads((Path(__file__).parents[1] / "reference" / "hearts-hands.json").read_text())


def cards(text):
    return tuple(Card(*code) for code in text.split())


def view(hand, seat, count):
    direction, passed = Direction(hand["pass"]), [cards(text) for text in hand["passed"]]
    exchange = passed[seat], passed[seat - direction.offset]
    plays = cards(hand["plays"])[:count]
    return Position(
        seat, cards(hand["dealt"][seat]), direction, *exchange, hand["leader"] - 1, plays
    )


@pytest.mark.parametrize("hand", HANDS)
def test_legal_cards_and_scores_are_openspiels(hand):
    leader, plays = hand["leader"] - 1, cards(hand["plays"])
    for count, legal in enumerate(hand["legal"]):
        position = view(hand, turn(leader, plays[:count]), count)
        assert set(position.legal()) == set(cards(legal))
    assert list(hand_scores(leader, plays, Rules())) == hand["scores"]


@pytest.mark.parametrize("hand", HANDS)
def test_a_real_position_is_accepted_and_no_real_card_is_ruled_out(hand):
    for count in range(0, 52, 5):
        position = view(hand, turn(hand["leader"] - 1, cards(hand["plays"])[:count]), count)
        check(position)
        for seat, possible in enumerate(infer(position).possible):
            assert set(view(hand, seat, count).hand) <= possible


def test_the_options_change_the_score_of_a_moon():
    # Seat 0 has all the clubs, and so takes every trick.
    plays = [Card(rank, suit) for rank in "23456789TJQKA" for suit in "CDHS"]
    assert moon_shooter(0, plays) == 0
    assert moon_shooter(0, plays[:-1]) is None
    assert hand_points(0, plays[:43], Rules(jack_of_diamonds=True)) == (0, 0, 0, 0)
    assert hand_points(0, plays[:44], Rules()) == (24, 0, 0, 0)
    assert hand_scores(0, plays, Rules()) == (0, 26, 26, 26)
    assert hand_scores(0, plays, Rules(moon_subtracts=True)) == (-26, 0, 0, 0)
    assert hand_scores(0, plays, Rules(jack_of_diamonds=True)) == (-10, 26, 26, 26)
    assert hand_scores(0, plays, Rules(100, True, True)) == (-36, 0, 0, 0)


@pytest.mark.parametrize(
    ("club", "plays", "card", "reason"),
    [
        ("2C", "", "AC", HeartsReason.NOT_IN_HAND),
        ("2C", "", "2D", HeartsReason.TWO_OF_CLUBS_LEADS),
        ("AC", "2C", "2D", HeartsReason.MUST_FOLLOW_SUIT),
        ("AD", "2C", "QS", HeartsReason.NO_POINTS_ON_FIRST_TRICK),
        ("AC", "2C AC 3C 4C", "2H", HeartsReason.HEARTS_NOT_BROKEN),
        ("AC", "2C AC 3C 4C", "QS", None),
    ],
)
def test_the_rule_that_forbids_a_card_is_named(club, plays, card, reason):
    dealt = cards(f"{club} QS 2H 3H 4H 2D 3D 4D 5D 6D 7D 8D 9D")
    assert Position(1, dealt, leader=0, plays=cards(plays)).obstacle(Card(*card)) is reason


def test_any_card_of_the_hand_may_be_passed():
    position = Position(0, DECK[::4], Direction.LEFT)
    assert position.legal() == DECK[::4]
    assert [card for card in DECK if position.obstacle(card) is None] == list(DECK[::4])
    assert not replace(position, direction=Direction.NONE).is_passing
