"""A computer whose turn is run in the worker. The matching game's Hard level plays the part."""

import pytest

from cardtable.controllers.matching import MatchingController
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MATCHING, NewGame, Play
from cardtable.engine.matching.players import any_seat, reply
from cardtable.engine.matching.rules import Rules
from cardtable.engine.session import Session
from cardtable.presenters.matching.presenter import MatchingPresenter
from tests.presenters.person import Person

GAME = NewGame(first=0, rules=Rules(choose=3), players=(None, Level.HARD))


def make_hard_slow(monkeypatch):
    def slow_player(controller, seat):
        return any_seat if seat == 1 else None

    monkeypatch.setattr("cardtable.engine.matching.players.reply", lambda *_: None)
    monkeypatch.setattr(MatchingController, "_slow_player", slow_player)


def after_a_quick_reply():
    session = Session(MATCHING, "slow", reply)
    session.play(GAME)
    session.play(Play(0), 0)
    return MATCHING.view(session.state, 0)


@pytest.fixture
def thinking(monkeypatch):
    """The person has played, and the computer has not yet answered."""
    make_hard_slow(monkeypatch)
    person = Person(MatchingPresenter(MatchingController()))
    person.controller.play(GAME, seed="slow")
    person.press("play-card")
    assert (person.presenter.shown.plays, person.status) == (1, "The computer plays.")
    return person


def test_its_move_is_the_one_that_it_would_make_at_once_and_is_part_of_the_step(thinking):
    presenter = thinking.presenter
    thinking.wait()
    assert presenter.shown == after_a_quick_reply()
    presenter.undo()
    assert presenter.shown.plays == 0
    presenter.redo()
    assert presenter.shown == after_a_quick_reply()


@pytest.mark.parametrize("way_out", ["undo", "new game"])
def test_undo_or_a_new_game_drops_its_answer(thinking, way_out):
    controller, presenter = thinking.controller, thinking.presenter
    if way_out == "undo":
        presenter.undo()
    else:
        controller.play(GAME, seed="another")
    thinking.wait()
    assert presenter.shown.plays == controller.view_of(presenter).plays == 0


def test_it_thinks_again_after_a_restart(thinking):
    again = thinking.after_a_restart()
    again.wait()
    assert again.presenter.shown == after_a_quick_reply()
