"""Menu items and buttons, declared once. Their state is asked for, never stored."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QSpinBox, QWidget

from cardtable.ui import theme
from cardtable.ui.announcer import announcer
from cardtable.ui.focus import back_to_table

T = TypeVar("T")

Entry = QAction | QMenu | None  # None is a separator


def plain_text(text: str) -> str:
    """Without its menu marks, which in Chinese look like 打印(&P)…."""
    return re.sub(r"\(&.\)|&|…", "", text)


class Commands(QObject):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._actions: dict[str, QAction] = {}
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
        obstacle: Callable[[], str] = str,
        checked: Callable[[], bool] | None = None,
    ) -> QAction:
        """`obstacle` says why the command cannot be used just now, or nothing if it can."""
        action = self._actions[name] = QAction(text, self)
        action.setObjectName(name)
        action.setCheckable(checked is not None)
        if isinstance(keys, str):
            action.setShortcut(QKeySequence(keys))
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
            reason = obstacle()
            action.setEnabled(not reason)
            action.setToolTip(reason or tip)
            if checked is not None:
                action.setChecked(checked())

        def trigger() -> None:
            if isinstance(typing := QApplication.focusWidget(), QSpinBox):
                back_to_table(typing)  # a number typed without Enter counts too
            announcer().expect()
            run()
            self.refresh()

        action.triggered.connect(trigger)
        self._updates.append(update)
        return action

    def choices(
        self,
        name: str,
        texts: Mapping[T, str],
        current: Callable[[], T],
        choose: Callable[[T], object],
        obstacle: Callable[[T], str] = lambda _: "",
    ) -> list[QAction]:
        """A radio item for each value, named `name`-value."""
        group = QActionGroup(self)
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        for value, text in texts.items():
            action = self.add(
                f"{name}-{value}".lower(),
                text,
                partial(choose, value),
                obstacle=partial(obstacle, value),
                checked=partial(lambda value: current() == value, value),
            )
            group.addAction(action)
        return group.actions()

    def menu(self, title: str, entries: Iterable[Entry]) -> QMenu:
        menu = QMenu(title, self._owner)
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
