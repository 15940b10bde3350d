"""叫地主, 抢地主, 加倍 and 明牌. The scores are worked from the guide's rules."""

import pytest

from cardtable.engine.doudizhu import choosing, rules
from cardtable.engine.doudizhu.auction import Question
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session


def after(bids, **house_rules):
    """Return a session, and who was asked what. Seats count from the first to bid."""
    session, asked = Session(DOUDIZHU, "auction"), []
    session.play(e.Started(Level.EASY, Rules(**house_rules)))
    first = session.state.turn
    for bid in bids:
        table = session.state
        asked.append(f"{(table.turn - first) % 3} {table.question.name.lower()}")
        session.play(e.Bid(int(bid)), table.turn)
    return session, asked, first


@pytest.mark.parametrize(
    ("bids", "turns", "landlord", "stake"),
    [
        ("100", "0 call, 1 rob, 2 rob", 0, 1),
        ("001", "0 call, 1 call, 2 call", 2, 1),
        ("0110", "0 call, 1 call, 2 rob, 1 rob", 2, 2),
        ("1101", "0 call, 1 rob, 2 rob, 0 rob", 0, 4),
        ("1110", "0 call, 1 rob, 2 rob, 0 rob", 2, 4),
        ("1111", "0 call, 1 rob, 2 rob, 0 rob", 0, 8),
    ],
)
def test_the_last_to_rob_is_the_landlord_and_each_robbery_doubles(bids, turns, landlord, stake):
    session, asked, first = after(bids, robbing=True)
    table = session.state
    assert ", ".join(asked) == turns and not table.is_bidding
    assert (table.leader, table.turn) == ((first + landlord) % 3,) * 2
    assert (table.raised_stake, len(table.hands[table.leader])) == (stake, 20)


def test_the_cards_are_dealt_again_if_nobody_calls():
    table = after("000", robbing=True)[0].state
    assert (table.number, table.question, table.auction.calls) == (2, Question.CALL, ())


def test_the_peasants_double_before_the_landlord_who_may_then_show():
    session, asked, first = after("31011", doubling=True, showing=True)
    table = session.state
    assert asked == ["0 points", "1 double", "2 double", "0 double", "0 show"]
    assert [table.at_stake((first + seat) % 3) for seat in (1, 2)] == [24, 12]
    assert table.seen_by(None).hands[first] == table.hands[first]
    assert not any(table.seen_by(None).hands[(first + 1) % 3])


def test_the_kitty_shows_and_no_card_is_played_while_seats_may_double():
    session, _, first = after("3", doubling=True)
    table = session.state
    assert len(table.seen_by(None).kitty) == 3 and not any(table.seen_by(None).hands[first])
    for move in (e.Play(table.held(table.turn)[:1]), e.Bid(2)):
        with pytest.raises(Refusal):
            session.play(move, table.turn)


@pytest.mark.parametrize(
    ("doubled", "scores"),
    [((), (-2, 4, -2)), ((0,), (-4, 6, -2)), ((1,), (-4, 8, -4)), ((1, 2), (-4, 12, -8))],
)
def test_a_double_counts_between_that_seat_and_its_opponents(doubled, scores):
    assert rules.settlement(2, 1, ["3", "4", "", "5", "", "", "6"], doubled).scores == scores


@pytest.mark.parametrize(
    ("swept", "to_beat", "meant"),
    [
        ("3344566777", "", "34567"),
        ("334455667", "", "33445566"),
        ("4777", "", "4777"),
        ("3477", "", "3477"),
        ("5556667", "", "555666"),
        ("99TJJ", "TT", "JJ"),
        ("9999TT", "88", "99"),
        ("9999", "88", "9999"),
        ("345", "TT", "345"),
    ],
)
def test_a_sweep_takes_the_play_within_it(swept, to_beat, meant):
    assert choosing.swept_play(swept, to_beat) == meant


@pytest.mark.parametrize(
    ("rank", "hand", "to_beat", "meant"),
    [
        ("J", "35JJJK", "88", "JJ"),
        ("J", "355JJJK", "4888", "3JJJ"),
        ("5", "355JJJK", "88", ""),
        ("5", "5555J", "88", "5555"),
        ("9", "456789KK", "34567", "56789"),
        ("R", "3BR", "88", "BR"),
    ],
)
def test_a_click_takes_the_answer_that_has_that_rank(rank, hand, to_beat, meant):
    assert choosing.answer_with(rank, hand, to_beat) == meant
