"""The real app, which also answers on standard output where things are on the screen."""

import json
import os
import re
import threading
import time

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QMainWindow,
    QTabBar,
    QToolButton,
    QWidget,
)

from cardtable.__main__ import main
from cardtable.art.cards import CardLook


def visible(kind, test=lambda widget: True):
    [widget] = [
        w for w in QApplication.allWidgets() if isinstance(w, kind) and w.isVisible() and test(w)
    ]
    return widget


def plain(text):
    """Without its menu mark, which in Chinese looks like 打印(&P)…."""
    return re.sub(r"\(&.\)|&", "", text)


def look(kind, name):
    if kind == "text":
        return [visible(QWidget, lambda widget: widget.objectName() == name).text()]
    if kind == "missing signs":
        from tests.ui.test_fonts import boxes_after_chinese

        return boxes_after_chinese(visible(QMainWindow))
    if kind == "felt":
        felt = visible(QMainWindow).central.activity.felt
        return [*felt.viewport().mapToGlobal(QPoint()).toTuple(), *felt.table_size]
    if kind == "rail":
        parts = visible(QWidget, lambda widget: widget.objectName() == "rail").children()
        buttons = [each for each in parts if isinstance(each, QToolButton) and each.isVisible()]
        return [(each.objectName(), each.text(), each.property("role")) for each in buttons]
    if kind == "box":
        widget = visible(QWidget, lambda widget: widget.objectName() == name)
        return QRect(widget.mapToGlobal(QPoint()), widget.size()).getCoords()
    return locate(kind, name).toTuple()


def locate(kind, name):
    if kind == "widget":
        widget = visible(QWidget, lambda widget: widget.objectName() == name)
        return widget.mapToGlobal(widget.rect().center())
    if kind == "menu":
        menu = QApplication.activePopupWidget() or visible(QMainWindow).menuBar()
        [action] = [action for action in menu.actions() if plain(action.text()) == name]
        return menu.mapToGlobal(menu.actionGeometry(action).center())
    if kind == "action":
        menu = QApplication.activePopupWidget()
        [action] = [action for action in menu.actions() if action.objectName() == name]
        return menu.mapToGlobal(menu.actionGeometry(action).center())
    if kind == "item":
        box = visible(QComboBox, lambda box: box.view().isVisible())
        place = box.view().visualRect(box.model().index(box.findText(name), 0)).center()
        return box.view().viewport().mapToGlobal(place)
    if kind == "row":
        rows = visible(QListWidget)
        [item] = rows.findItems(name, Qt.MatchFlag.MatchExactly)
        return rows.viewport().mapToGlobal(rows.visualItemRect(item).center())
    if kind == "tab":
        tabs = visible(QTabBar)
        return tabs.mapToGlobal(tabs.tabRect(name).center())
    if kind in ("accept", "yes"):
        buttons = visible(QDialogButtonBox)
        role = f"{kind.capitalize()}Role"
        [button] = [b for b in buttons.buttons() if buttons.buttonRole(b).name == role]
        return button.mapToGlobal(button.rect().center())
    if kind == "field":
        field = visible(QLineEdit, QApplication.activeModalWidget().isAncestorOf)
        return field.mapToGlobal(field.rect().center())
    felt = visible(QMainWindow).central.activity.felt
    sprites = [shown.sprite for shown in felt.table_scene.sprite_items.values()]
    return felt.viewport().mapToGlobal(QPoint(*map(round, on_the_felt(sprites, kind, name))))


def on_the_felt(sprites, kind, name):
    if kind == "tile":
        return [each for each in sprites if each.key.kind == "tile"][name].centre
    if kind == "call":  # in the bidding box
        [call] = [each for each in sprites if each.key.kind == "box" and each.look.call == name]
        return call.centre
    if kind == "legal card":  # by its index, which its neighbour leaves uncovered
        cards = [each for each in sprites if each.usable and isinstance(each.look, CardLook)]
        card = [each for each in cards if not each.look.dim][name]
        return card.centre.moved(-card.look.width * 0.4, -card.look.size().height * 0.357)
    named = (each for each in sprites if each.key.kind == name)
    return next(each for each in named if each.usable or name == "lane").centre


def answer(question):
    try:
        print(json.dumps(look(*json.loads(question))), flush=True)
    except Exception as error:
        print(json.dumps(repr(error)), flush=True)


def questions():
    """Return standard input as another file. On Windows a wait on it stops libraries loading."""
    copy = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return copy


def listen(lines):
    while QApplication.instance() is None:  # or an early question would be lost
        time.sleep(0.05)
    for question in lines:
        QTimer.singleShot(0, QApplication.instance(), lambda question=question: answer(question))


if __name__ == "__main__":
    threading.Thread(target=listen, args=[questions()], daemon=True).start()
    main()
