"""Using the window with keys alone, sent the way the system sends them."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def press(user, keys):
    """Keys such as "Down Shift+Right Return", each after the cards have come to rest."""
    for name in keys.split():
        combination = QKeySequence(name)[0]
        QApplication.processEvents()
        QTest.keyClick(
            QApplication.focusWindow(), combination.key(), combination.keyboardModifiers()
        )
        user.settle()
        QApplication.processEvents()


def tab_to(user, name):
    for _ in range(60):
        press(user, "Tab")
        if QApplication.focusWidget().objectName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def tab_round(user):
    """The controls that Tab visits before it comes back."""
    visited = []
    while (focus := QApplication.focusWidget()) not in visited:
        visited.append(focus)
        press(user, "Tab")
    assert focus is visited[0], f"Tab is trapped at {focus}"
    return visited


def at_cursor(user):
    return user.felt.outline().name(user.felt.keys.stop)
