"""Several hands at once, and the table's limits. Each result was worked out by hand."""

import pytest

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import legal_moves, obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import Rules, Stakes, Strategy
from cardtable.engine.blackjack.state import stacked
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.typed_cards import read_cards
from tests.games.blackjack import new_session


def hands_of_ten(count, stack, moves="", bankroll=1000, **rules):
    session = Session(
        BLACKJACK, "seed", start=stacked(Rules(**rules), read_cards(stack), bankroll * 100)
    )
    for action in (e.PlayHands(count), e.Bet(1000), e.Deal(), *map(Move, moves.split())):
        session.play(action)
    return session.view


def held(table):
    hands = table.seats[table.user].hands
    return [" ".join(card.code for card in hand.cards) for hand in hands]


def test_each_hand_is_dealt_in_turn_and_played_and_paid_by_itself():
    stack = "5S 8S AS 6D 6H 8H KH TC 9C TD 2D 5D 2C"
    table = hands_of_ten(3, stack, "double split stand hit stand")
    assert held(table) == ["5S 6H 9C", "8S TD", "8H 2D 5D", "AS KH"]
    assert table.dealer.total == 18
    assert table.seats[0].chips == 100 * (1000 + 20 + 0 - 10 + 15)


def test_the_limit_on_splits_is_for_each_first_hand():
    table = hands_of_ten(2, "8S 9S 6D 8H 9H TC 8D 2C", "split", max_hands=2)
    assert Move.SPLIT not in legal_moves(table)
    table = hands_of_ten(2, "8S 9S 6D 8H 9H TC 8D 2C", "split stand stand", max_hands=2)
    assert Move.SPLIT in legal_moves(table)


def test_a_split_of_one_hand_leaves_the_next_free_to_surrender():
    table = hands_of_ten(
        2, "8S TS 9D 8H 6H TC TD TH", "split stand stand surrender", surrender=True
    )
    assert table.seats[0].chips == 100 * (1000 - 10 - 10 - 5)


@pytest.mark.parametrize(("moves", "net"), [("insure", 0), ("decline", -30)])
def test_insurance_is_asked_once_and_covers_every_hand(moves, net):
    table = hands_of_ten(3, "5S 8S 9S AD 6H 8H KH TC", moves)
    assert (table.between_rounds, table.seats[0].chips) == (True, 100 * (1000 + net))


def test_every_hand_needs_its_chips():
    with pytest.raises(Refusal) as refused:
        hands_of_ten(3, "5S", bankroll=29)
    assert refused.value.reason is BlackjackReason.NOT_ENOUGH_CHIPS
    assert legal_moves(hands_of_ten(3, "5S 8S 9S AD 6H 8H KH TC", bankroll=44)) == [Move.DECLINE]


def test_hands_and_computers_share_five_places():
    session = new_session("places")
    session.play(e.PlayHands(3))
    session.play(e.ChangeTable(Rules(), (Strategy.MIMIC,) * 3))
    table = session.view
    assert table.seats[table.user].spots == 2
    assert obstacle(table, e.PlayHands(3)) is BlackjackReason.NO_FREE_PLACE
    assert obstacle(new_session("alone").view, e.PlayHands(4)) is BlackjackReason.NO_FREE_PLACE


def test_choosing_the_same_number_of_hands_leaves_no_empty_step_for_a_save_to_refuse():
    session = new_session("same")
    session.play(e.PlayHands(1))
    assert session.history.current.events


def test_a_bet_is_built_up_to_the_minimum_and_stops_at_the_maximum():
    session = new_session("limits")
    session.play(e.ChangeTable(Rules(), (Strategy.MIMIC,), Stakes(2500, 10_000)))
    session.play(e.Bet(500))
    assert obstacle(session.view, e.Deal()) is BlackjackReason.UNDER_THE_LIMIT
    assert obstacle(session.view, e.Bet(10_100)) is BlackjackReason.OVER_THE_LIMIT
    session.play(e.Bet(10_000))
    session.play(e.Deal())
    assert sorted(seat.last_bet for seat in session.view.seats) == [2500, 10_000]


def test_a_waiting_bet_over_a_new_maximum_is_handed_back():
    session = new_session("limits")
    session.play(e.Bet(20_000))
    session.play(e.ChangeTable(Rules(), (), Stakes(100, 10_000)))
    assert (session.view.seats[0].wager, session.view.seats[0].chips) == (0, 100_000)


def test_a_new_game_starts_with_the_chips_that_were_chosen():
    session = new_session("bankroll")
    session.play(e.ChangeTable(Rules(), (), Stakes(bankroll=20_000)))
    session.play(e.StartOver())
    assert session.view.seats[0].chips == 20_000


@pytest.mark.parametrize("stakes", [(0, None, 100), (500, 400, 1000), (500, None, 400)])
def test_limits_that_allow_no_bet_are_refused(stakes):
    with pytest.raises(Refusal):
        Stakes(*stakes)
