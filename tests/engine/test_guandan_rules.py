import json
from dataclasses import replace

import pytest

from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Laid
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.plays import SHAPES
from cardtable.engine.guandan.refusals import GuandanReason as Why
from cardtable.engine.guandan.table import Rules
from cardtable.engine.hands import computers
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.guandan import NOTATION
from tests.engine.guandan_tables import (
    REFERENCE,
    after,
    cards,
    code_of,
    dealt,
    later_deal,
    move_of,
    played,
)


@pytest.mark.parametrize("deal", REFERENCE, ids=lambda deal: deal["level"])
def test_turns_and_legal_plays_are_those_of_another_engine(deal):
    table = dealt(*deal["hands"], rank=deal["level"], leader=deal["leader"] - 1)
    for turn in deal["turns"]:
        seat = turn["seat"] - 1
        assert table.to_act == (seat,)
        legal = GUANDAN.legal(GUANDAN.view(table, seat), seat)
        assert sorted(map(code_of, legal)) == turn["legal"].split()
        table = after(table, seat, move_of(turn["cards"], turn["play"]))
    assert table.is_hand_over
    order = [seat - 1 for seat in deal["order"]]
    assert list(table.out) == order[: len(table.out)]
    gain = 4 - order.index((order[0] + 2) % 4)
    assert table.scores == (tuple(gain if s % 2 == order[0] % 2 else 0 for s in range(4)),)


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("5H", {"single:5": "5H"}),
        ("5H 5H", {"pair:5": "5H 5H"}),
        ("5H 9S", {"pair:9": "9S 9H"}),
        ("5H 9S 9C KS KC", {"full-house:K": "KS KC KH 9S 9C", "full-house:9": "9S 9C 9H KS KC"}),
        ("5H 5H 9S 9C 9D", {"bomb5:9": "9S 9C 9D 9H 9H", "full-house:9": "9S 9C 9D 5H 5H"}),
        ("5H 9S 9C RJ RJ", {"full-house:9": "9S 9C 9H RJ RJ"}),
        (
            "5H AS 2S 3S 4S",
            {"straight-flush:A": "AS 2S 3S 4S 5S", "straight:A": "AS 2S 3S 4S 5H"},
        ),
        (
            "5H 5H 8S 8C 9S 9C",
            {
                "pairs:8": "8S 8C 9S 9C TH TH",
                "trios:8": "8S 8C 8H 9S 9C 9H",
                "pairs:7": "7H 7H 8S 8C 9S 9C",
            },
        ),
        ("BJ RJ BJ RJ", {"jokers": "RJ RJ BJ BJ"}),
    ],
)
def test_readings_come_strongest_first_and_say_what_wild_cards_stand_for(hand, expected):
    found = plays.readings(cards(hand), "5")
    meant = [(shape.code, Laid(0, laid, shape).stands_for) for shape, laid in found]
    assert meant == [(code, cards(text)) for code, text in expected.items()]


@pytest.mark.parametrize(
    ("hand", "to_beat", "reason"),
    [
        ("", None, Why.MUST_LEAD),
        ("3S 4S", None, Why.NOT_A_PAIR),
        ("3S 3S 4S", None, Why.NOT_A_TRIO),
        ("3S 3S 3C 4S", None, Why.NOT_A_PLAY_OF_FOUR),
        ("3S 3S 4C 4S 7S", None, Why.NOT_A_PLAY_OF_FIVE),
        ("3S 4S 5C 6S 7S 8S", None, Why.NOT_A_PLAY_OF_SIX),
        ("3S 3S 4C 4S 5S 5S 6S 6S", None, Why.NOT_A_LONG_BOMB),
        ("5H RJ", None, Why.WILD_AS_JOKER),
        ("BJ RJ", None, Why.MIXED_JOKERS),
        ("QS KS AC 2S 3S", None, Why.TURNS_THE_CORNER),
        ("3S 3S", "single:2", Why.OTHER_KIND),
        ("9S", "single:9", Why.TOO_LOW),
        ("AS", "single:5", Why.LEVEL_IS_HIGHER),
        ("3S 3S 3C AS AS", "full-house:4", Why.TRIO_TOO_LOW),
        ("5S 6S 7C 8S 9S", "straight:6", Why.SEQUENCE_TOO_LOW),
        ("RJ RJ", "bomb4:2", Why.NEEDS_BOMB),
        ("AS AS AC AC AD", "straight-flush:A", Why.BOMB_TOO_LOW),
        ("TS JS QS KS AS", "bomb6:2", Why.BOMB_TOO_LOW),
        ("AS AS AC AC AD AD AH AH 5H 5H", "jokers", Why.JOKERS_ARE_HIGHEST),
    ],
)
def test_a_refusal_names_the_rule(hand, to_beat, reason):
    assert plays.obstacle(cards(hand), "5", SHAPES.get(to_beat)).reason is reason


def test_a_straight_flush_may_be_played_as_a_straight_but_as_nothing_else():
    table = dealt("3S 4S 5S 6S 7S 9S", "4C 5S 6S 7S 8S 9S", "KS", "KS")
    assert played(table, "3S 4S 5S 6S 7S").shape_to_beat.code == "straight-flush:3"
    assert after(table, 0, move_of("3S 4S 5S 6S 7S", "straight:3")).shape_to_beat.power == 0
    with pytest.raises(Refusal) as refused:
        after(table, 0, move_of("3S 4S 5S 6S 7S", "straight:4"))
    assert refused.value.reason is Why.NOT_THAT_PLAY


def test_straight_flushes_are_found_with_and_without_wild_cards():
    found = plays.straight_flushes(cards("3S 4S 5S 6S 7S 9C TC JC KD 2H"), "2")
    assert found == [cards("3S 4S 5S 6S 7S"), cards("4S 5S 6S 7S 2H"), cards("2H 3S 4S 5S 6S")]


def test_the_partner_leads_when_nobody_beats_a_last_play():
    table = played(dealt("AS", "3S 4S", "5S 6S", "7S 8S"), "AS", "", "")
    assert (table.turn, table.is_partners_lead) == (3, False)
    table = played(table, "")
    assert (table.turn, table.is_partners_lead, table.to_beat) == (2, True, ())
    assert not played(table, "5S", "", "").is_partners_lead


THIRD, DOUBLE = ([(0, 1, 2)], [(2, 0, 2, 0)]), ([(0, 2)], [(3, 0, 3, 0)])


def test_the_last_player_pays_the_highest_card_but_a_wild_one_and_leads():
    table = later_deal(*THIRD, "3S 4S JS", "5S", "6S", "4H AS AC 7S")
    assert (table.rank, table.to_act, table.givable(3)) == ("4", (3,), cards("AS AC"))
    assert GUANDAN.refusal_of(table, 3, move_of("4H")).reason is Why.PAY_HIGHEST
    table = played(table, "AC")
    assert table.givable(0) == cards("3S")
    assert GUANDAN.refusal_of(table, 0, move_of("4S")).reason is Why.RETURN_LOW
    table = played(table, "3S")
    assert (table.held(0), table.held(3), table.turn) == (
        cards("AC JS 4S"),
        cards("AS 7S 4H 3S"),
        3,
    )


def test_with_no_ten_or_lower_the_lowest_card_is_returned():
    table = played(later_deal(*THIRD, "4S QS KS", "5S", "6S", "AS 7S"), "AS")
    assert table.givable(0) == cards("QS")


@pytest.mark.parametrize(("second", "fourth", "leader"), [("KS", "5S", 3), ("AS", "AC", 1)])
def test_of_two_tributes_the_first_out_takes_the_higher_or_the_next_seats(second, fourth, leader):
    table = later_deal(*DOUBLE, "2S", f"{second} 7S", "3S", f"{fourth} 8S")
    table = played(table, second, fourth, "2S", "3S")
    assert table.turn == leader
    assert table.held(0) == cards({1: second, 3: fourth}[leader])
    assert cards("2S")[0] in table.held(leader)
    assert cards("3S")[0] in table.held(4 - leader)


def test_payers_with_both_big_jokers_refuse():
    table = later_deal(*DOUBLE, "2S", "RJ", "3S", "RJ")
    assert (table.resisters, table.tributes, table.turn) == ((1, 3), (), 0)
    assert later_deal(*THIRD, "2S", "RJ", "3S", "RJ").to_pay == (3,)


@pytest.mark.parametrize(
    ("last_winner", "totals", "plays_made", "winners"),
    [
        (0, (13, 3), ["QS", "", "AC"], [0, 2]),
        (0, (12, 3), ["3S", "KS", "AC"], [0, 2]),
        (0, (12, 3), ["3S", "KS", "", "AD"], []),  # the partner is last
        (1, (12, 3), ["QS", "", "AC"], []),  # at the others' level
        (0, (11, 3), ["QS", "", "AC"], []),  # at kings
    ],
)
def test_a_side_wins_only_at_its_own_aces(last_winner, totals, plays_made, winners):
    order = last_winner, last_winner + 2
    hands = [plays_made[0], "KS", "AC", "AD"]
    for payer in {0, 1, 2, 3} - set(order):
        hands[payer] += " RJ"
    table = later_deal([order], [totals * 2], *hands)
    for seat in table.resisters:
        table = table.without(seat, cards("RJ"))
    table = played(replace(table, turn=0), *plays_made)
    assert table.is_hand_over
    assert (table.winners, table.side_levels[0]) == (winners, "A")


def reopened(text):
    reading = read_steps(NOTATION, json.loads(text))
    while True:
        try:
            next(reading)
        except StopIteration as done:
            return done.value.current.state


def test_a_game_is_saved_with_its_tributes_and_readings():
    session = Session(
        GUANDAN, "saved", lambda view, chance: computers.move(GUANDAN, None, view, chance)
    )
    session.play(e.Started(Level.EASY, Rules(to_ace=True)))
    for _ in range(3):
        session.play(e.NextHand())
    members = GameWriter(NOTATION).to_json(session.history, None)
    text = "{" + ",".join(f'"{key}":{value.decode()}' for key, value in members.items()) + "}"
    assert '"returned"' in text
    assert reopened(text) == session.state
    with pytest.raises(Refusal):
        reopened(text.replace('"single:', '"pair:', 1))
