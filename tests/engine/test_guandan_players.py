import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from cardtable.engine.guandan import choosing, players, plays
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.players import moves, views
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from tests.engine.guandan_tables import (
    REFERENCE,
    after,
    cards,
    code_of,
    dealt,
    ending,
    later_deal,
    move_of,
    played,
)

THINKERS = Level.MEDIUM, Level.HARD


@cache
def recorded(number):
    """Return the table before each turn of a deal of random play."""
    deal = REFERENCE[number]
    tables = [dealt(*deal["hands"], rank=deal["level"], leader=deal["leader"] - 1)]
    for turn in deal["turns"][:-1]:
        move = move_of(turn["cards"], turn["play"])
        tables.append(after(tables[-1], turn["seat"] - 1, move))
    return tables


def own_view(table):
    return GUANDAN.view(table, table.to_act[0])


def choice(table, level):
    return code_of(players.choose(own_view(table), level))


@pytest.mark.parametrize("number", range(len(REFERENCE)))
def test_the_players_moves_are_the_legal_plays(number):
    for table, turn in list(zip(recorded(number), REFERENCE[number]["turns"], strict=True))[::3]:
        seen = views.situation_of(own_view(table))
        found = moves.moves_in(seen.hand, moves.runs_in(seen.hand, seen.level), seen.last)
        codes = {views.shape_of(move, table.rank).code for move in found}
        legal = set(turn["legal"].split()) - {"pass"}
        # A long hand is spared the full houses that it could make only by wasting cards.
        assert codes <= legal
        assert all(code.startswith("full-house") and seen.hand.size > 10 for code in legal - codes)


def shuffled(table, dice):
    """Return the table with the other three hands dealt afresh, as they were and as they are."""
    others = [seat for seat in table.seats if seat != table.turn]
    pool, hands = [card for seat in others for card in table.hands[seat]], list(table.hands)
    dice.shuffle(pool)
    for seat in others:
        hands[seat] = tuple(pool.pop() for _ in table.hands[seat])
    gone = [sum((p.cards for p in table.plays if p.seat == seat), ()) for seat in table.seats]
    deal = table.deals[0]
    as_dealt = tuple(hands[s] + gone[s] if s in others else deal.hands[s] for s in table.seats)
    return replace(table, hands=tuple(hands), deals=(replace(deal, seed="other", hands=as_dealt),))


@pytest.mark.parametrize("level", Level)
def test_a_player_makes_a_legal_play_whatever_the_others_hold(level):
    dice, tables = random.Random(1), recorded(7)[::2]
    twins = [shuffled(table, dice) for table in tables]
    assert sum(1 for a, b in zip(tables, twins, strict=True) if a.hands != b.hands) > 40
    for table, twin in zip(tables, twins, strict=True):
        assert own_view(twin) == own_view(table)
        move = players.choose(own_view(table), level)
        assert GUANDAN.refusal_of(table, table.turn, move) is None
        # Even if it were handed every card, it would look at none but its own.
        assert players.choose(replace(twin, viewer=twin.turn), level) == move


@pytest.mark.parametrize("level", Level)
def test_a_partners_high_play_is_left_alone(level):
    table = played(
        ending("KS 3S 4C 7D 9D JC QD", 12, "AS RJ 5S 5S 5C 5D 8C 9C JD 4D", 12), "KS", ""
    )
    assert choice(table, level) == "pass"


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("partner", "lead"), [("KD", "single:4"), ("KD KD", "pair:6")])
def test_a_partner_who_is_nearly_out_is_fed(level, partner, lead):
    assert choice(ending("4S 6S 6C 8D 9D 9C JS JC QD", 12, partner, 12), level) == lead


@pytest.mark.parametrize("level", THINKERS)
def test_an_opponent_with_one_card_is_led_no_single(level):
    assert choice(ending("3S 6S 6C 9D 9C JS", "KD", 12, 12), level).startswith("pair")


@pytest.mark.parametrize("level", THINKERS)
def test_an_opponent_who_is_about_to_go_out_is_bombed(level):
    table = played(ending("AS AC 3D", 12, 12, "7S 7S 7C 7D 4S 4C 9D 9S"), "AS AC", "", "")
    assert choice(table, level) == "bomb4:7"


@pytest.mark.parametrize("level", Level)
def test_no_bomb_or_wild_card_is_spent_on_a_first_low_pair(level):
    hand = "2H 3S 3C 4D 5S 7S 7S 7C 7D 8C 9D TC JH QS KD AC BJ"
    table = played(
        ending("6S 6C 3D 4S 5C 8D 9S TD JS QC KS AD 2S 2C 9H 8H 4H 5H", hand, 20, 20), "6S 6C"
    )
    assert choice(table, level) == "pass"


@pytest.mark.parametrize("level", THINKERS)
def test_the_card_returned_breaks_up_nothing(level):
    hand = "3S 3S 3C 3D 5C 6C 7C 8C 9C TD KS KS"
    table = played(later_deal([(0, 1, 2)], [(2, 0, 2, 0)], hand, "5S", "6S", "AS 7S"), "AS")
    assert players.choose(own_view(table), level) == e.Play(cards("TD"))


def test_a_claim_needs_plays_that_no_unseen_cards_could_beat():
    assert code_of(GUANDAN.sure_move(own_view(ending("RJ 3S", 3, 9, 3)))) == "single:R"
    assert GUANDAN.sure_move(own_view(ending("RJ 3S", 4, 9, 3))) is None  # four may be a bomb
    assert GUANDAN.sure_move(own_view(ending("BJ 3S", 3, 9, 3))) is None


def test_a_hand_is_arranged_as_its_best_plays():
    hand = cards("2H 3S 4S 5S 7S 9C 9C 9D 9H JS JC JD 6D 6C KD RJ")
    expected = "3S 4S 5S 2H 7S", "9H 9C 9C 9D", "JS JC JD 6C 6D", "RJ", "KD"
    assert choosing.arranged(hand, "2") == tuple(map(cards, expected))


@pytest.mark.parametrize("deal", REFERENCE, ids=lambda deal: deal["level"])
def test_an_arranged_hand_has_each_card_once_and_only_plays(deal):
    for hand in map(cards, deal["hands"]):
        groups = choosing.arranged(hand, deal["level"])
        assert Counter(sum(groups, ())) == Counter(hand)
        assert all(plays.readings(group, deal["level"]) for group in groups)


def test_a_click_a_sweep_and_the_next_hint_find_the_likely_play():
    view = own_view(played(ending("6S 6C 3D", "5S 5S 5C 5D 9S 9C 9D KS KC 4D", 9, 9), "6S 6C"))
    nine, four = cards("9S 4D")
    assert nine in GUANDAN.answer_with(view, nine)
    assert [card.rank for card in GUANDAN.answer_with(view, nine)] == ["9", "9"]
    assert GUANDAN.answer_with(view, four) == ()
    assert GUANDAN.swept_play(view, cards("KS KC 4D")) == cards("KS KC")
    assert [play[0].rank for play in GUANDAN.suggestions(view)] == ["9", "K", "5"]
    lead = own_view(ending("3S 4C 4D 5S 6D 7D 7C KS", 9, 9, 9))
    assert GUANDAN.swept_play(lead, cards("3S 4C 4D 5S 6D 7D 7C")) == cards("3S 4C 5S 6D 7D")


def test_the_review_puts_a_cost_on_a_blunder_and_none_on_hards_play():
    view = own_view(ending("3S 6S 6C AD AC", "KD", 12, 12))
    better, cost = players.cost(view, cards("3S"))
    assert len(better) == 2
    assert cost > 0.2
    assert players.cost(view, better) == (better, 0)


def test_a_tribute_spares_a_straight_flush_that_the_plan_does_not_use():
    hand = "AS AC AD AH 2S 2C 2D 2H 3S 3C 3C 3H 4S 4D 5S 5C 5D 5H"
    table = later_deal([(0, 1, 2)], [(2, 0, 2, 0)], "3S", "5S", "6S", hand)
    assert players.choose(own_view(table), Level.HARD) == e.Play(cards("4D"))


def test_a_hint_takes_the_loose_card_and_not_its_like_from_an_arranged_straight():
    for suit in "SHD":
        table = played(ending("4D 9D", f"4S 5C 5{suit} 6H 7S 8D KS KC", 9, 9), "4D")
        [loose] = [group for group in choosing.arranged(table.held(1), "2") if len(group) == 1]
        assert GUANDAN.suggestions(own_view(table))[0] == loose
