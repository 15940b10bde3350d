"""The menus that every activity has: File, Edit, View and Help."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from cardtable.ui.activities.registry import ACTIVITIES, IN_THE_MENU, START, TOGETHER
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.appearance.preferences import speed_names
from cardtable.ui.dialogs.about import show_about
from cardtable.ui.main_window.file_actions import FileActions
from cardtable.ui.main_window.services import Services
from cardtable.ui.settings import Language
from cardtable.ui.widgets.actions import CLIPBOARD_KEYS, ActionSet, Entry
from cardtable.ui.widgets.theme import Theme, icon
from cardtable.wording.language import LANGUAGES, translate


def file_menu(
    actions: ActionSet,
    services: Services,
    files: FileActions,
    view: Callable[[], ActivityView],
    show_statistics: Callable[[], None],
) -> QMenu:
    opening = files.menu_entries(actions)
    printing = services.print_actions.menu_entries(actions, view)
    statistics = actions.add(
        "statistics",
        translate("Statistics", "S&tatistics…"),
        show_statistics,
        keys="Ctrl+I",
        icon="statistics",
    )
    leave = actions.add(
        "quit",
        translate("Window", "&Quit"),
        lambda: services.confirm_quit() and view().window().close(),
        keys="Ctrl+Q",
    )
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    entries = [*opening, None, *printing, None, statistics, None, leave]
    return actions.menu(translate("Window", "&File"), entries)


def edit_menu(actions: ActionSet, view: Callable[[], ActivityView]) -> QMenu:
    no_undo = translate("Window", "There is nothing to undo.")
    no_redo = translate("Window", "There is nothing to redo.")
    undo = actions.add(
        "undo",
        translate("Window", "&Undo"),
        lambda: view().undo(),
        keys=QKeySequence.StandardKey.Undo,
        icon="undo",
        disabled_reason=lambda: "" if view().controller.can_undo else no_undo,
    )
    redo = actions.add(
        "redo",
        translate("Window", "&Redo"),
        lambda: view().redo(),
        keys=QKeySequence.StandardKey.Redo,
        icon="redo",
        disabled_reason=lambda: "" if view().controller.can_redo else no_redo,
    )
    clipboard = [None, *_clipboard_entries(actions, view)] if sys.platform == "darwin" else []
    return actions.menu(translate("Window", "&Edit"), [undo, redo, *clipboard])


def _clipboard_entries(actions: ActionSet, view: Callable[[], ActivityView]) -> list[QAction]:
    """Cut, Copy, Paste and Select All. The file panels of macOS have them only from this menu."""

    def pass_on(keys: QKeySequence.StandardKey, slot: str) -> None:
        ours = actions.clipboard_actions | view().action_set.clipboard_actions
        if hasattr(focus := QApplication.focusWidget(), slot):
            getattr(focus, slot)()
        elif keys in ours:
            ours[keys].trigger()

    entries = []
    for keys, (name, slot) in CLIPBOARD_KEYS.items():
        # Qt knows these four only by their text, in its own translation.
        context = "QCocoaMenuItem"
        action = QAction(QCoreApplication.translate(context, name), actions)
        action.setObjectName(f"edit-{slot}")
        action.setShortcuts(keys)
        action.triggered.connect(partial(pass_on, keys, slot))
        entries.append(action)
    return entries


def view_menu(
    actions: ActionSet, services: Services, showing: Callable[[], str], show: Callable[[str], None]
) -> QMenu:
    settings = services.settings
    titles = {name: ACTIVITIES[name].title() for name in (START, *IN_THE_MENU)}
    activities = actions.choices("show", titles, showing, show)
    for number, (name, action) in enumerate(zip(titles, activities, strict=True)):
        action.setShortcut("Ctrl+T" if name == TOGETHER else f"Ctrl+{number}")
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        action.setIcon(icon(name))
        action.setIconVisibleInMenu(True)
    panel = actions.add(
        "side-panel",
        translate("Window", "Side &Panel"),
        lambda: settings.change(panel=not settings.now.panel),
        keys="F9",
        icon="panel",
        checked=lambda: settings.now.panel,
    )
    appearance = actions.add(
        "appearance", translate("Appearance", "&Appearance…"), services.appearance.open_dialog
    )
    system = translate("Window", "Follow the System")
    languages = {Language.SYSTEM: system} | {
        Language(code): name for code, name in LANGUAGES.items()
    }
    themes = {
        Theme.SYSTEM: system,
        Theme.LIGHT: translate("Window", "Light"),
        Theme.DARK: translate("Window", "Dark"),
    }
    preferences = [
        actions.menu(
            translate("Window", "&Motion"), settings.choices(actions, "speed", speed_names())
        ),
        actions.menu(translate("Window", "&Theme"), settings.choices(actions, "theme", themes)),
        actions.menu(
            translate("Window", "&Language / 语言"),
            settings.choices(actions, "language", languages),
        ),
    ]
    entries = [*activities, None, panel, appearance, *preferences, services.sound.menu(actions)]
    return actions.menu(translate("Window", "&View"), entries)


def activity_menu(actions: ActionSet) -> QMenu:
    """Return the toolbar's menu, of the actions that `view_menu` has made."""
    menu = actions.menu("", [actions[f"show-{name}"] for name in IN_THE_MENU])
    menu.setObjectName("activity-menu")
    return menu


def help_menu(
    actions: ActionSet,
    parent: QWidget,
    all_menus: Callable[[], dict[str, list[QMenu]]],
    controller_of: Callable[[str], object],
) -> QMenu:
    def show_guide(name: str, title: str) -> None:
        from cardtable.ui.dialogs.how_to_play import HowToPlay

        guide = ACTIVITIES[name].load().guide
        assert guide
        HowToPlay(parent, title, guide(controller_of(name))).show()

    def show_shortcuts() -> None:
        from cardtable.ui.dialogs.shortcuts import ShortcutsDialog

        ShortcutsDialog(parent, all_menus()).show()

    guides: list[Entry] = [
        actions.add(
            f"guide-{name}", entry.guide_title(), partial(show_guide, name, entry.guide_title())
        )
        for name, entry in ACTIVITIES.items()
        if entry.is_game
    ]
    keys = actions.add(
        "shortcuts",
        translate("Keys", "&Keyboard Shortcuts"),
        show_shortcuts,
        keys=QKeySequence.StandardKey.HelpContents,
    )
    about = actions.add(
        "about", translate("Window", "&About Card Table"), lambda: show_about(parent)
    )
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return actions.menu(translate("Window", "He&lp"), [*guides, keys, None, about])
