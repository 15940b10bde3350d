"""A fault under an event handler is reported, and does not crash the program."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def press_a_key(user):
    QTest.keyClick(user.felt, Qt.Key.Key_Left)


def click_on_the_rail_twice(user):
    user.activity.guard.admits = lambda *_, **__: False
    user.click("begin", settle=False)


def show_the_table(user):
    user.felt._laid_out_for = None
    user.felt.hide()
    user.felt.show()


def leave_the_table(user):
    user.activity.hide()


@pytest.mark.parametrize(
    ("act", "faulty"),
    [
        (press_a_key, "cardtable.ui.table.playback.Playback.finish"),
        (click_on_the_rail_twice, "cardtable.ui.table.playback.Playback.finish"),
        (show_the_table, "cardtable.ui.table.playback.Playback.redraw"),
        (leave_the_table, "cardtable.presenters.hearts.HeartsPresenter.leave"),
    ],
)
def test_the_fault_reaches_the_error_dialogs_hook(user, qtbot, act, faulty):
    user.click("show-hearts")
    user.wait_for_the_felt()
    with pytest.MonkeyPatch.context() as patch, qtbot.captureExceptions() as raised:
        patch.setattr(faulty, lambda *_: [][0])
        act(user)
    assert [kind for kind, *_ in raised] == [IndexError]
