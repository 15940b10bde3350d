"""Ctrl+1 to 7 and Save As, from every activity."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from cardtable.engine.scoring import Practice
from cardtable.formats.saves.save_file import read_save
from cardtable.ui.activities.registry import ACTIVITIES, TODAYS
from tests.ui.test_together import arrived, host_of, open_hearts
from tests.ui.user import handle_events

pytestmark = pytest.mark.slow

BY_NUMBER = ["deal", "blackjack", "matching", "hearts", "doudizhu", "bridge-match", "guandan"]
NO_SAVE = {"today-blackjack": "not a game", "together": "No game has begun"}
# The start screen stands for the last game used that has begun.
SAVED_AS = {"start": "blackjack"} | {name: name.removeprefix("today-") for name in TODAYS}


def go_to(user, name):
    if name in TODAYS:
        user.window.central.switch_to("start")
        user.menu(name)
    else:
        user.window.central.switch_to(name)
    user.settle()
    assert user.window.central.showing == name


def press(user, key):
    user.window.activateWindow()
    handle_events()
    QTest.keyClick(user.window.windowHandle(), key, Qt.KeyboardModifier.ControlModifier)
    user.settle()


def save_as(user, path):
    press(user, "s")
    [dialog] = [found for found in user.window.findChildren(QFileDialog) if found.isVisible()]
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    user.qtbot.waitUntil(path.exists)
    return read_save(path.read_bytes())["activity"]


def open_file(user, path):
    user.window.central.files.open(path)
    user.wait_for_jobs()
    return user.messages()


def play_a_hand(user, controller):
    """With the first legal move each time."""
    while True:
        user.qtbot.waitUntil(lambda: controller.is_round_over or 0 in controller.to_act)
        if controller.is_round_over:
            return
        table = controller.view_of(controller.presenter)
        controller.play(controller.game.legal(table, 0)[-1], 0)


def test_the_keys_and_save_as_work_from_every_activity(user, tmp_path, subtests):
    """In one window, which is so much quicker than a window for each."""
    for name in ACTIVITIES:
        with subtests.test(name):
            go_to(user, name)
            if name in NO_SAVE:
                assert not user.action("save").isEnabled()
                assert NO_SAVE[name] in user.action("save").toolTip()
            else:
                assert save_as(user, tmp_path / f"{name}.cardtable") == SAVED_AS.get(name, name)
            for number, wanted in enumerate(BY_NUMBER, 1):
                go_to(user, name)
                user.activity.settings.change(playing_out="")  # which would stand in for its game
                press(user, str(number))
                assert user.window.central.showing == wanted


@pytest.mark.parametrize("game", ["matching", "hearts", "doudizhu", "bridge-match", "guandan"])
def test_a_save_of_todays_deal_is_no_way_to_see_it_during_the_first_try(user, tmp_path, game):
    go_to(user, f"today-{game}")
    with user.qtbot.waitSignal(user.window.central.files.reported) as reported:
        user.window.central.files.save(path := tmp_path / "today.cardtable")
    assert "once you have finished" in reported.args[0]
    [refusal] = open_file(user, path)
    assert "Finish that first" in refusal and user.window.central.showing == f"today-{game}"
    user.window.services.autosave.controller("start").days.begun.clear()  # as on another computer
    assert open_file(user, path) == [] and user.window.central.showing == game
    assert user.activity.controller.scorer.practice is Practice.SAVE
    if game == "bridge-match":  # a day has one board, and no match has
        user.menu("setup")
        assert (
            user.widget("boards").value == user.activity.controller.new_game().options.boards == 8
        )


def test_a_save_of_todays_deal_is_practice_and_leaves_the_days_result(user, tmp_path):
    go_to(user, "today-doudizhu")
    autosave, at_first = user.window.services.autosave, user.faces()
    user.window.central.files.save(path := tmp_path / "today.cardtable")
    play_a_hand(user, user.activity.controller)
    results = autosave.controller("start").days.results
    own = results[date.today(), "today-doudizhu"].own
    assert open_file(user, path) == [] and user.window.central.showing == "doudizhu"
    assert user.faces() == at_first
    play_a_hand(user, user.activity.controller)
    assert [result.own for result in results.values()] == [own]
    assert autosave.results("doudizhu") == []


def test_a_shared_table_says_why_a_save_waits_and_is_saved_after_the_hand(user, tmp_path):
    open_hearts(user)
    assert "No game has begun" in user.action("save").toolTip()
    user.click("go-on")
    arrived(user)
    assert not user.action("save").isEnabled()
    assert "waits until the hand is over" in user.action("save").toolTip()
    play_a_hand(user, host_of(user).table.controller)
    arrived(user)
    assert save_as(user, path := tmp_path / "table.cardtable") == "hearts"
    assert open_file(user, path) == [] and user.window.central.showing == "hearts"
    assert sum(user.activity.presenter.shown.totals) in (26, 78)
