import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.coach import position_of
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.hand import points
from cardtable.engine.blackjack.legal import legal_moves
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import BANKROLL, Doubling, Payout, Rules, Strategy
from cardtable.engine.blackjack.state import stacked
from cardtable.engine.blackjack.strategy import choose, keep_playing
from cardtable.engine.cards import new_pack
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.typed_cards import read_cards
from tests.engine.turns import play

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
    depth=st.integers(50, 90),
)


def round_of(stack, moves="", bet=10, bankroll=1000, **rules):
    session = Session(
        BLACKJACK, "seed", start=stacked(Rules(**rules), read_cards(stack), bankroll * 100)
    )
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
    assert choose(Strategy.STAND_17, round_of(stack).view) == move


def test_a_fresh_bankroll_is_for_the_broke_alone():
    with pytest.raises(Refusal) as refusal:
        round_of("TS TD 8H TC", "stand", bankroll=11).play(e.Rebuy())
    assert refusal.value.reason is BlackjackReason.NOT_BROKE
    session = round_of("TS TD 8H TC", "stand", bankroll=10)
    assert keep_playing(session.view, Strategy.STAND_17) is None
    session.play(e.Rebuy())
    assert session.view.seats[0].chips == 100_000


def test_the_hole_card_and_the_shoe_never_reach_the_player():
    def seen(stack):
        session = Session(BLACKJACK, "seed", start=stacked(Rules(), read_cards(stack), BANKROLL))
        return play(session, e.Bet(1000)), play(session, e.Deal()), list(session.moments())

    assert seen("5S KD 6H 7C 2C 9D") == seen("5S KD 6H 9D 7C 2C")
    [_, shuffle, _] = play(Session(BLACKJACK, "seed"), e.StartOver())
    assert (shuffle.event.seed, shuffle.event.cards) == ("", ())


def test_a_dry_shoe_is_refilled_from_the_discards_alone():
    start = stacked(Rules(), read_cards("TS TD 2H TC"), BANKROLL)._replace(tray=read_cards("9C"))
    session = Session(BLACKJACK, "seed", start=start)
    for action in (e.Bet(1000), e.Deal(), Move.HIT):
        session.play(action)
    assert session.view.hands[0].cards == read_cards("TS 2H 9C")


def hidden_cards(state):
    in_shoe = state.cards[len(state.cards) - state.table.shoe.left :]
    return [*in_shoe, *([state.hole] if state.hole else [])]


def random_rounds(rules, computers, seed, rounds=8):
    """Yields the session and its latest moments. Every seat's moves are chosen at random."""
    choose = random.Random(seed)
    session = Session(BLACKJACK, str(seed))
    session.begin(e.StartOver())
    session.play(e.ChangeTable(rules, (Strategy.MIMIC,) * computers))
    for _ in range(rounds):
        if session.view.is_user_broke:
            session.play(e.Rebuy())
        chips = session.view.seats[session.view.user].chips // 100
        session.play(e.Bet(choose.randint(1, min(500, chips)) * 100))
        yield session, play(session, e.Deal())
        while moves := legal_moves(session.view):
            with pytest.raises(Refusal):
                session.play(choose.choice([move for move in Move if move not in moves]))
            yield session, play(session, choose.choice(moves))


tables = (any_rules, st.integers(0, 4), st.integers(0, 10**6))


@pytest.mark.slow
@given(*tables)
def test_cards_are_conserved_and_the_unseen_ones_are_counted_right(rules, computers, seed):
    for session, _ in random_rounds(rules, computers, seed):
        state, table = session.state, session.view
        lying = [card for hand in (*table.hands, table.dealer) for card in hand.cards]
        assert Counter([*lying, *state.tray, *hidden_cards(state)]) == Counter(
            new_pack(rules.decks)
        )
        burnt = [] if table.shoe.is_refilled else state.tray[:1]
        unseen = Counter(map(points, [*hidden_cards(state), *burnt]))
        assert table.shoe.unseen == tuple(unseen[value] for value in range(1, 11))
        assert table.shoe.discarded == len(state.tray)


def paid(hand, dealer, rules):
    """The hand's result, worked out apart from the engine."""

    def total(cards):
        low = sum(min(10, "_A23456789TJQK".index(card.rank)) for card in cards)
        return low + 10 if low < 12 and "A" in [card.rank for card in cards] else low

    mine, theirs = total(hand.cards), total(dealer.cards)
    natural = mine == 21 and len(hand.cards) == 2 and not hand.from_split
    if theirs == 21 and len(dealer.cards) == 2:
        return 0 if natural else -hand.bet
    if natural:
        return hand.bet * 3 // 2 if rules.payout == "3:2" else hand.bet * 6 // 5
    if hand.surrendered:
        return -hand.bet // 2
    if mine > 21 or mine < theirs <= 21:
        return -hand.bet
    return 0 if mine == theirs else hand.bet


@given(*tables)
def test_chips_are_conserved_and_every_hand_is_paid_right(rules, computers, seed):
    for session, moments in random_rounds(rules, computers, seed):
        for moment in moments:
            assert all(seat.chips >= 0 for seat in moment.view.seats)
            if isinstance(moment.event, e.Began):
                before = [seat.chips + seat.last_bet for seat in moment.view.seats]
        table = session.view
        if table.phase is Phase.SETTLED:
            assert [seat.chips - seat.net for seat in table.seats] == before
            assert all(hand.net == paid(hand, table.dealer, rules) for hand in table.hands)
            assert all(len(seat.hands) <= rules.max_hands for seat in table.seats)


@given(*tables)
def test_a_new_shoe_comes_between_rounds_once_the_cut_card_is_out(rules, computers, seed):
    *_, (session, _) = random_rounds(rules, computers, seed)
    behind = rules.decks * 52 - rules.decks * 52 * rules.depth // 100
    for moment in session.moments():
        if isinstance(moment.event, e.Shuffled):
            assert not moment.view.hands
        if isinstance(moment.event, e.Began):
            assert moment.view.shoe.left > behind
        if isinstance(moment.event, e.ShoeEnded) and moment.view.round:
            assert moment.view.shoe.left <= behind or moment.view.shoe.is_refilled


@given(*tables)
def test_permuting_the_unseen_cards_changes_nothing_shown_or_advised(rules, computers, seed):
    for session, _ in random_rounds(rules, computers, seed, rounds=3):
        state = session.state
        if state.table.phase is not Phase.PLAYING:
            continue
        hidden = hidden_cards(state)
        random.Random(seed).shuffle(hidden)
        hole = hidden.pop() if state.hole else None
        other = Session(
            BLACKJACK, "another seed", start=state._replace(cards=tuple(hidden), hole=hole)
        )
        assert other.view == session.view
        assert position_of(other.view) == position_of(session.view)
        # Nor does anything that follows differ, until a card is turned.
        [first, *_] = play(other, Move.STAND)
        assert first == play(session, Move.STAND)[0]
        session.undo()


def test_a_seed_gives_the_same_shoes_however_the_game_goes():
    def fingerprints(*actions):
        session = Session(BLACKJACK, "seed")
        for action in (e.StartOver(), *actions, e.NewShoe(), e.NewShoe()):
            session.play(action)
        return [m.event.fingerprint for m in session.moments() if isinstance(m.event, e.Shuffled)]

    assert fingerprints() == fingerprints(e.Bet(100), e.Bet(500))
    assert len(set(fingerprints())) == 3


@pytest.mark.parametrize(("hits_soft_17", "move"), [(True, "hit"), (False, "stand")])
def test_the_mimic_plays_soft_17_as_the_dealer_does(hits_soft_17, move):
    assert choose(Strategy.MIMIC, round_of("AS 9D 6H 7C", hits_soft_17=hits_soft_17).view) == move
