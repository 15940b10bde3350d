import json
from dataclasses import replace
from pathlib import Path

import pytest

from cardtable.engine.cards import DECK, Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.events import HandReason
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.hearts.inference import check, infer
from cardtable.engine.hearts.rules import (
    Direction,
    HeartsReason,
    Position,
    Rules,
    hand_points,
    hand_scores,
    moon_shooter,
    obstacle,
)
from cardtable.engine.session import Session
from cardtable.engine.tricks import tricks

HANDS = json.loads((Path(__file__).parents[1] / "reference" / "hearts-hands.json").read_text())


def cards(text):
    return tuple(Card(*code) for code in text.split())


def turn(leader, plays):
    *_, trick = tricks(leader, plays)
    return trick.turn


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
def test_the_table_offers_and_scores_as_openspiel_does(hand):
    number = list(Direction).index(Direction(hand["pass"])) + 1
    table = HEARTS.evolve(HEARTS.bare, e.Dealt(number, "", tuple(map(cards, hand["dealt"]))))
    session = Session(HEARTS, "seed", start=table)
    for seat, passed in enumerate(hand["passed"]):
        if passed:
            session.play(e.Play(cards(passed)), seat)
    for card, legal in zip(cards(hand["plays"]), hand["legal"], strict=True):
        [seat] = session.to_act
        assert {move.cards[0] for move in HEARTS.legal(session.state, seat)} == set(cards(legal))
        session.play(e.Play((card,)), seat)
    assert list(session.state.scores[-1]) == hand["scores"]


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
        ("2C", "", "AC", HandReason.NOT_HELD),
        ("2C", "", "2D", HeartsReason.TWO_OF_CLUBS_LEADS),
        ("AC", "2C", "2D", HandReason.MUST_FOLLOW_SUIT),
        ("AD", "2C", "QS", HeartsReason.NO_POINTS_ON_FIRST_TRICK),
        ("AC", "2C AC 3C 4C", "2H", HeartsReason.HEARTS_NOT_BROKEN),
        ("AC", "2C AC 3C 4C", "QS", None),
    ],
)
def test_the_rule_that_forbids_a_card_is_named(club, plays, card, reason):
    dealt = cards(f"{club} QS 2H 3H 4H 2D 3D 4D 5D 6D 7D 8D 9D")
    position = Position(1, dealt, leader=0, plays=cards(plays))
    assert obstacle(Card(*card), position.hand, position.plays) is reason


def test_any_card_of_the_hand_may_be_passed():
    position = Position(0, DECK[::4], Direction.LEFT)
    assert position.legal() == DECK[::4]
    assert not replace(position, direction=Direction.NONE).is_passing
    table = HEARTS.evolve(HEARTS.bare, e.Dealt(1, "", tuple(DECK[seat::4] for seat in range(4))))

    def may_be_passed(card):
        others = [other for other in DECK[::4] if other != card]
        return HEARTS.refusal_of(table, 0, e.Play((card, *others[:2]))) is None

    assert tuple(filter(may_be_passed, DECK)) == DECK[::4]
