"""A computer whose turn is run in a real worker process."""

import pytest

from tests.presenters.test_slow_replies import GAME, after_a_quick_reply, make_hard_slow


@pytest.mark.slow
def test_its_answer_is_dropped_by_undo_sought_again_after_a_restart_and_then_stored(
    launch, qtbot, monkeypatch
):
    make_hard_slow(monkeypatch)
    user = launch()
    user.click("show-matching")
    controller = user.activity.controller
    controller.play(GAME, seed="slow")
    user.settle()
    user.menu("play-card")
    user.click("undo")
    qtbot.waitUntil(lambda: controller.worker.is_idle)
    assert controller.view_of(user.activity.presenter).plays == 0
    user.menu("play-card")
    assert (user.activity.presenter.shown.plays, user.status) == (1, "The computer plays.")
    user.window.close()

    again, answered = launch(), after_a_quick_reply()
    qtbot.waitUntil(lambda: again.activity.presenter.shown == answered)
    again.settle()
    assert again.misplaced() == []
    again.window.close()
    assert launch().activity.presenter.shown == answered
