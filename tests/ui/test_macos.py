"""What macOS does differently, with its events injected. None of it has been run there."""

import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from tests.ui.user import handle_events

SAVE = Path(__file__).parents[1] / "formats" / "fixtures" / "saves" / "matching-1.cardtable"


@pytest.fixture
def mac_user(launch, monkeypatch):
    user = launch(size=(1100, 720))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        user.window._rebuild_ui()
    user.settle()
    return user


def test_a_file_that_comes_before_the_window_opens_in_it(qapp, launch, monkeypatch):
    monkeypatch.setattr(qapp, "_window", None)
    qapp.sendEvent(qapp, QFileOpenEvent(str(SAVE)))
    user = launch()
    user.qtbot.waitUntil(lambda: user.status.startswith("Opened matching-1"))


def test_our_own_script_is_never_opened_but_a_later_file_is(qapp, user):
    for launch_ends_at in (float("inf"), 0):
        qapp._launch_ends_at = launch_ends_at
        qapp.sendEvent(qapp, QFileOpenEvent(sys.argv[0]))
        handle_events()
        assert user.messages() == []
    qapp.sendEvent(qapp, QFileOpenEvent(str(SAVE)))
    user.qtbot.waitUntil(lambda: user.window.central.showing == "matching")


def test_only_the_clipboards_items_are_left_to_be_known_by_their_text(mac_user):
    roles = {}
    for menus in mac_user.window.central._all_menus().values():
        for menu in (each for top in menus for each in (top, *top.findChildren(QMenu))):
            for action in menu.actions():
                if not action.isSeparator() and action.menuRole() != QAction.MenuRole.NoRole:
                    roles[action.text()] = action.menuRole().name
    assert roles == {
        "&Quit": "QuitRole",
        "&About Card Table": "AboutRole",
    } | dict.fromkeys(["Cut", "Copy", "Paste", "Select All"], "TextHeuristicRole")


def test_copy_and_paste_go_to_a_text_field_or_else_to_the_table(mac_user):
    user, clipboard = mac_user, QApplication.clipboard()
    for keys in (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Paste):
        actions = user.window.central.findChildren(QAction)
        assert len([each for each in actions if each.shortcut() == QKeySequence(keys)]) == 1
    user.felt.setFocus()
    user.menu("edit-copy")
    assert clipboard.text().startswith("Player 1:")
    user.menu("edit-paste")
    user.qtbot.waitUntil(lambda: user.status.startswith("Deals read: 1"))
    user.type("seed", "mine", enter=False)
    for name in ("edit-selectAll", "edit-cut"):
        user.menu(name)
    assert (clipboard.text(), user.widget("seed").text()) == ("mine", "")
