"""The list of keys, read off the menus themselves so that it cannot fall behind them."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHeaderView, QMenu, QTabWidget, QTreeWidget, QTreeWidgetItem, QWidget

from cardtable.presenters.screen import plain_text
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.widgets.controls import column
from cardtable.wording.language import translate

_Rows = list[tuple[str, str]]


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, menus: Mapping[str, Sequence[QMenu]]) -> None:
        """A page for the felt, and one for each title of `menus`; the window's own has none."""
        super().__init__(parent, translate("Keys", "Keyboard Shortcuts"))
        pages = {translate("Keys", "On the Table"): _felt_rows()}
        for title, own in menus.items():
            pages[title or translate("Keys", "Everywhere")] = [
                (plain_text(action.text()), _keys_text(action))
                for menu in own
                for action in _actions(menu)
                if action.shortcuts()
            ]
        tabs = QTabWidget()
        tabs.tabBar().setAccessibleName(self.windowTitle())
        for title, rows in pages.items():
            tabs.addTab(_page(title, rows), title)
        column(tabs, self.buttons, parent=self)
        self.resize(780, 540)


def _felt_rows() -> _Rows:
    return [
        (translate("Keys", "Next or previous card"), _native("Right", "Left")),
        (translate("Keys", "Next or previous hand, or line of a long hand"), _native("Down", "Up")),
        (
            translate("Keys", "Play a card, pick it up, put it down, or cut there"),
            _native("Enter", "Space"),
        ),
        (translate("Keys", "On a name: turn the hand over"), _native("Enter", "Space")),
        (translate("Keys", "Move a card along its hand"), _native("Shift+Right", "Shift+Left")),
        (translate("Keys", "Put a card back, or return to the table"), _native("Esc")),
        (translate("Keys", "Next or previous control"), _native("Tab", "Shift+Tab")),
        (translate("Keys", "Press the button that has the focus"), _native("Space")),
    ]


def _native(*keys: str) -> str:
    return "  /  ".join(
        QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys
    )


def _keys_text(action: QAction) -> str:
    """Name an action's first two shortcuts, leaving out keys that few keyboards have."""
    usual = [keys for keys in action.shortcuts() if keys[0].key() <= Qt.Key.Key_F12]  # type: ignore[index]
    return _native(*(keys.toString() for keys in usual[:2]))


def _actions(menu: QMenu) -> Iterator[QAction]:
    for action in menu.actions():
        # Not `action.menu()`, which in PySide hands the menu to the action's wrapper to delete.
        submenu = QMenu.menuInAction(action)
        yield from _actions(submenu) if submenu else [action]


def _page(title: str, rows: _Rows) -> QTreeWidget:
    page = QTreeWidget()
    page.setRootIsDecorated(False)
    page.setAlternatingRowColors(True)
    page.setObjectName("shortcuts")
    page.setAccessibleName(title)
    page.setHeaderLabels([translate("Keys", "To do this"), translate("Keys", "Press")])
    page.header().setStretchLastSection(False)
    page.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    page.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    bold = page.font()
    bold.setBold(True)
    for row in rows:
        QTreeWidgetItem(page, list(row)).setFont(1, bold)
    return page
