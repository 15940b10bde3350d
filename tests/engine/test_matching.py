import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.matching.game import MATCHING, NewGame, Play, front_card
from cardtable.engine.matching.state import Rules, State, Table
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.typed_cards import from_one_deck, read_cards


def game(one, other, again=False, computer=lambda _: None):
    hands = from_one_deck([read_cards(hand, suits_optional=True) for hand in (one, other)])
    session = Session(MATCHING, State(Table(Rules(again))), "seed", computer)
    session.begin(NewGame(hands, first=0))
    return session


def test_a_capture_joins_the_queue_played_card_first_then_newest_to_oldest():
    session = game("9S 5S 2S 3S", "7S 8S 7H 4S")
    for _ in range(6):
        session.play(Play())
    table = session.uncovered().table
    assert [face.code for _, face in table.queues[1]] == ["4S", "7H", "2S", "8S", "5S", "7S"]
    assert ([face.code for _, face in table.row], table.turn) == (["9S"], 0)


def test_a_last_card_that_captures_keeps_its_player_in():
    session = game("5 6 7", "5")
    session.play(Play())
    session.play(Play())
    assert (session.view.is_over, len(session.view.queues[1])) == (False, 2)


def test_a_player_left_with_no_cards_loses():
    session = game("5", "6 7")
    session.play(Play())
    assert (session.view.is_over, session.view.winner) == (True, 1)
    with pytest.raises(Refusal):
        session.play(Play())


@pytest.mark.parametrize(
    "deal", [("3 2 4 4", "2 A A 3", False), ("3 A 2 3 2 A", "3 2 2 A 3 A", True)]
)
def test_a_game_that_would_loop_is_a_draw(deal):
    session = game(*deal)
    session.play(Play(), stand_in=front_card)
    assert (session.view.is_over, session.view.winner) == (True, None)


def test_the_queues_never_reach_the_players():
    one, other = game("2S 3S 4S", "5S 6S 7S"), game("2S 7S 6S", "4S 3S 5S")
    assert one.play(Play()) == other.play(Play())
    assert list(one.moments()) == list(other.moments())


def test_the_coin_is_fair():
    def first(seed):
        return Session(MATCHING, State(), str(seed)).begin(NewGame())[-1].view.turn

    assert 450 < sum(map(first, range(1000))) < 550  # three standard deviations is 47


def test_undo_takes_back_the_computers_reply_too():
    session = game("2 3 4", "5 6 7", computer=lambda table: Play() if table.turn else None)
    assert not session.can_undo
    session.play(Play())
    after = session.view
    session.undo()
    assert (after.plays, session.view.plays, session.can_undo) == (2, 0, False)
    session.redo()
    assert (session.view, session.can_redo) == (after, False)


def test_undo_cannot_buy_a_different_shuffle():
    session = game("2", "3")
    session.play(NewGame())
    dealt = session.uncovered()
    session.undo()
    session.play(NewGame())
    assert session.uncovered() == dealt


@given(st.integers(0, 10**6), st.booleans())
def test_cards_are_conserved_and_the_row_holds_no_rank_twice(seed, again):
    session = Session(MATCHING, State(Table(Rules(again))), str(seed))
    session.begin(NewGame())
    assert [len(queue) for queue in session.view.queues] == [26, 26]
    while not session.view.is_over and session.view.plays < 80:
        session.play(Play())
        table = session.uncovered().table
        assert len({face for line in (*table.queues, table.row) for _, face in line}) == 52
        assert len({face.rank for _, face in table.row}) == len(table.row)
