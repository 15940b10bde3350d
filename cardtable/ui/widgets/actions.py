"""Makes the `QAction`s of menus and buttons. Each says why it is disabled, in its tool tip."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSpinBox, QWidget

from cardtable.presenters.screen import plain_text
from cardtable.ui.widgets import theme
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.focus import back_to_table

T = TypeVar("T")

Entry = QAction | QMenu | None  # None is a separator
# Each with its name in Qt, and the slot of a text field that does it.
CLIPBOARD_KEYS = {
    QKeySequence.StandardKey.Cut: ("Cut", "cut"),
    QKeySequence.StandardKey.Copy: ("Copy", "copy"),
    QKeySequence.StandardKey.Paste: ("Paste", "paste"),
    QKeySequence.StandardKey.SelectAll: ("Select All", "selectAll"),
}


class ActionSet(QObject):
    def __init__(self, owner: QWidget, after_trigger: Callable[[], None] | None = None) -> None:
        """`after_trigger` must lead to a `refresh`, which is all that is done without it."""
        super().__init__(owner)
        self._after_trigger = after_trigger or self.refresh
        self._owner = owner
        self._actions: dict[str, QAction] = {}
        self.clipboard_actions: dict[QKeySequence.StandardKey, QAction] = {}
        self._updates: list[Callable[[], None]] = []

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def add(
        self,
        name: str,
        text: str,
        run: Callable[[], object],
        *,
        keys: str | QKeySequence.StandardKey = "",
        icon: str = "",
        tip: str = "",
        disabled_reason: Callable[[], str] = str,
        checked: Callable[[], bool] | None = None,
    ) -> QAction:
        """Make an action. `disabled_reason` says why it cannot be used, or nothing if it can."""
        action = self._actions[name] = QAction(text, self)
        action.setObjectName(name)
        action.setCheckable(checked is not None)
        action.setMenuRole(QAction.MenuRole.NoRole)  # or macOS would go by its text, as with Cut
        if isinstance(keys, str):
            action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        elif sys.platform == "darwin" and keys in CLIPBOARD_KEYS:
            self.clipboard_actions[keys] = action  # the Edit menu passes these keys on
        else:
            action.setShortcuts(keys)
        if icon:
            action.setIcon(theme.icon(icon))
            action.setIconVisibleInMenu(False)
        action.setIconText(plain_text(text))
        tip = tip or action.iconText()
        if shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            tip = f"{tip} ({shortcut})"

        def update() -> None:
            reason = disabled_reason()
            action.setEnabled(not reason)
            action.setToolTip(reason or tip)
            if checked is not None:
                action.setChecked(checked())

        def trigger() -> None:
            if isinstance(typing := QApplication.focusWidget(), QSpinBox):
                back_to_table(typing)  # a number typed without Enter counts too
            announcer().expect()
            if not disabled_reason():  # a refresh may still be due
                run()
            self._after_trigger()

        action.triggered.connect(trigger)
        self._updates.append(update)
        return action

    def choices(
        self,
        name: str,
        texts: Mapping[T, str],
        current: Callable[[], T],
        choose: Callable[[T], object],
        disabled_reason: Callable[[T], str] = lambda _: "",
    ) -> list[QAction]:
        """A radio item for each value, named `name`-value."""
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for value, text in texts.items():
            action = self.add(
                f"{name}-{value}".lower(),
                text,
                partial(choose, value),
                disabled_reason=partial(disabled_reason, value),
                checked=partial(lambda value: current() == value, value),
            )
            group.addAction(action)
        return group.actions()

    def menu(self, title: str, entries: Iterable[Entry]) -> QMenu:
        menu = QMenu(title, self._owner)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, QMenu):
                menu.addMenu(entry)
            else:
                menu.addAction(entry)
        return menu

    def refresh(self) -> None:
        for update in self._updates:
            update()


def rename(action: QAction, text: str) -> None:
    """Give an action other words, on its buttons too."""
    action.setText(text)
    action.setIconText(plain_text(text))
