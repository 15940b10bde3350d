"""A computer whose turn is run in the worker. The matching game's Hard level plays the part."""

import pytest

from cardtable.engine.levels import Level
from cardtable.engine.matching.game import NewGame, Play
from cardtable.engine.matching.players import any_seat
from cardtable.engine.matching.rules import Rules
from cardtable.ui.activities.matching.controller import MatchingController
from tests.games import kit_of

pytestmark = pytest.mark.slow

GAME = NewGame(first=0, rules=Rules(choose=3), players=(None, Level.HARD))


@pytest.fixture(autouse=True)
def _hard_is_slow(monkeypatch):
    def slow_player(controller, table):
        return any_seat if table.turn == 1 and table.rules == GAME.rules else None

    monkeypatch.setattr("cardtable.ui.activities.matching.controller.reply", lambda *_: None)
    monkeypatch.setattr(MatchingController, "_slow_player", slow_player)


@pytest.fixture
def thinking(user):
    """The user has played, and the computer has not yet answered."""
    user.click("classic-game")
    user.activity.controller.play(GAME, "slow")
    user.menu("play-card")
    assert (user.activity.model.shown.plays, user.status) == (1, "The computer plays.")
    return user


def after_a_quick_reply():
    session = kit_of("matching").new_session("any")
    session.play(GAME, seed="slow")
    session.play(Play(0))
    return session.view


def test_its_move_is_the_one_that_it_would_make_at_once_and_is_part_of_the_step(thinking, qtbot):
    model = thinking.activity.model
    qtbot.waitUntil(lambda: model.shown == after_a_quick_reply())
    thinking.settle()
    assert thinking.misplaced() == []
    thinking.click("undo")
    assert model.shown.plays == 0
    thinking.click("redo")
    assert model.shown == after_a_quick_reply()


@pytest.mark.parametrize("way_out", ["undo", "new game"])
def test_undo_or_a_new_game_drops_its_answer(thinking, qtbot, way_out):
    controller = thinking.activity.controller
    thinking.click("undo") if way_out == "undo" else controller.play(GAME, "another")
    qtbot.waitUntil(lambda: controller.worker.is_idle)
    thinking.settle()
    assert controller.model.shown.plays == controller._session.view.plays == 0


def test_it_thinks_again_after_a_restart(thinking, launch, qtbot):
    thinking.window.close()
    again = launch()
    qtbot.waitUntil(lambda: again.activity.model.shown == after_a_quick_reply())
    again.window.close()
    assert launch().activity.model.shown == after_a_quick_reply()
