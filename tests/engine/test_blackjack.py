import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import legal_moves
from cardtable.engine.blackjack.rules import BANKROLL, Doubling, Payout, Rules
from cardtable.engine.blackjack.state import Seat, State, Table, stacked
from cardtable.engine.blackjack.strategy import keep_playing, stand_on_17
from cardtable.engine.cards import new_pack
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.session import Session
from cardtable.formats.typed_cards import read_cards

any_rules = st.builds(
    Rules,
    decks=st.integers(1, 2),
    hits_soft_17=st.booleans(),
    doubling=st.sampled_from(Doubling),
    double_after_split=st.booleans(),
    max_hands=st.integers(1, 4),
    resplit_aces=st.booleans(),
    surrender=st.booleans(),
    payout=st.sampled_from(Payout),
    hole_card=st.booleans(),
)


def round_of(stack, moves="", bet=10, bankroll=1000, **rules):
    session = Session(BLACKJACK, stacked(Rules(**rules), read_cards(stack), bankroll * 100), "seed")
    for action in (e.Bet(bet * 100), e.Deal(), *map(Move, moves.split())):
        session.play(action)
    return session


@pytest.mark.parametrize(
    ("stack", "moves", "options", "legal"),
    [
        ("5S 9D 6H 7C", "", {}, "hit stand double"),
        ("5S 9D 6H 7C", "", {"bankroll": 19}, "hit stand"),
        ("5S 9D 6H 7C", "", {"bankroll": 20}, "hit stand double"),
        ("2S 9D 3H 7C 4C", "hit", {"surrender": True}, "hit stand"),
        ("KS 9D TH 7C", "", {"surrender": True}, "hit stand double split surrender"),
        ("KS 9D TH 7C", "", {"max_hands": 1}, "hit stand double"),
        ("AS 9D 8H 7C", "", {"doubling": Doubling.NINE_TO_ELEVEN}, "hit stand"),
        ("5S 9D 4H 7C", "", {"doubling": Doubling.NINE_TO_ELEVEN}, "hit stand double"),
        ("5S 9D 4H 7C", "", {"doubling": Doubling.TEN_TO_ELEVEN}, "hit stand"),
        ("8S 9D 8H 7C 3C", "split", {"double_after_split": False, "surrender": True}, "hit stand"),
        ("AS 9D AH 7C AC", "split", {"resplit_aces": True}, "stand split"),
        ("5S AD 6H 7C", "", {}, "insure decline"),
        ("5S AD 6H 7C", "", {"bankroll": 14}, "decline"),
    ],
)
def test_legal_moves(stack, moves, options, legal):
    assert legal_moves(round_of(stack, moves, **options).view) == legal.split()


@pytest.mark.parametrize(
    ("stack", "moves", "net", "dealer_cards"),
    [
        ("AS 9D KH", "", 15, 1),
        ("AS TD KH 6C", "", 15, 2),
        ("TS TD 6H AC", "surrender", -10, 2),
        ("TS TD 6H 2C", "surrender", -5, 2),
        ("TS 9D 6H", "surrender", -5, 1),
        ("TS TD 6H KC", "hit", -10, 1),
        ("TS AD 6H KC KD", "insure hit", 0, 2),
        ("TS AD 6H KC 2D", "insure hit", -15, 2),
        ("8S TD 8H TC TH AC", "split stand stand", -20, 2),
    ],
)
def test_with_no_hole_card_the_dealer_draws_only_what_is_needed(stack, moves, net, dealer_cards):
    table = round_of(stack, moves, hole_card=False, surrender=True).view
    assert table.phase is Phase.SETTLED
    assert (table.seats[0].net, len(table.dealer.cards)) == (net * 100, dealer_cards)


@pytest.mark.parametrize(
    ("stack", "move"),
    [
        ("TS 9D 6H 7C", "hit"),
        ("TS 9D 7H 7C", "stand"),
        ("AS 9D 6H 7C", "stand"),
        ("AS 9D 5H 7C", "hit"),
        ("TS AD 6H 7C", "decline"),
    ],
)
def test_the_simple_strategy(stack, move):
    assert stand_on_17(round_of(stack).view) == move


def test_a_fresh_bankroll_is_for_the_broke_alone():
    with pytest.raises(Refusal) as refusal:
        round_of("TS TD 8H TC", "stand", bankroll=11).play(e.Rebuy())
    assert refusal.value.reason is Reason.NOT_BROKE
    session = round_of("TS TD 8H TC", "stand", bankroll=10)
    assert keep_playing(session.view) is None
    session.play(e.Rebuy())
    assert session.view.seats[0].chips == 100_000


def test_the_hole_card_and_the_shoe_never_reach_the_player():
    def seen(stack):
        session = Session(BLACKJACK, stacked(Rules(), read_cards(stack), BANKROLL), "seed")
        return session.play(e.Bet(1000)), session.play(e.Deal()), list(session.moments())

    assert seen("5S KD 6H 7C 2C 9D") == seen("5S KD 6H 9D 7C 2C")
    [_, shuffle, _] = Session(BLACKJACK, State(), "seed").begin(e.StartOver())
    assert (shuffle.event.seed, shuffle.event.cards) == ("", ())


def test_a_dry_shoe_is_refilled_from_the_discards_alone():
    start = replace(stacked(Rules(), read_cards("TS TD 2H TC"), BANKROLL), tray=read_cards("9C"))
    session = Session(BLACKJACK, start, "seed")
    for action in (e.Bet(1000), e.Deal(), Move.HIT):
        session.play(action)
    assert session.view.hands[0].cards == read_cards("TS 2H 9C")


def all_cards(state):
    table = state.table
    lying = [card for hand in (*table.hands, table.dealer) for card in hand.cards]
    hole = [state.hole] if state.hole else []
    return Counter([*lying, *hole, *state.tray, *state.shoe[len(state.shoe) - table.in_shoe :]])


@given(any_rules, st.integers(1, 5), st.integers(0, 10**6))
def test_random_play_conserves_cards_and_chips(rules, seats, seed):
    choose = random.Random(seed)
    session = Session(BLACKJACK, State(Table(rules, (Seat(),) * seats)), str(seed))
    session.begin(e.StartOver())
    for _ in range(6):
        before = [seat.chips for seat in session.view.seats]
        if min(before) < 100:
            break
        for seat, chips in enumerate(before):
            session.play(e.Bet(choose.randint(1, min(300, chips // 100)) * 100, seat))
        session.play(e.Deal())
        while moves := legal_moves(session.view):
            with pytest.raises(Refusal):
                session.play(choose.choice([move for move in Move if move not in moves]))
            moments = session.play(choose.choice(moves))
            assert not any(
                isinstance(m.event, e.Shuffled) and not m.event.discards_only for m in moments
            )
            assert all(seat.chips >= 0 for m in moments for seat in m.view.seats)
            assert all_cards(session.uncovered()) == Counter(new_pack(rules.decks))
        assert session.view.phase is Phase.SETTLED
        assert [seat.chips - seat.net for seat in session.view.seats] == before
