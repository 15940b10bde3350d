"""The Help menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from cardtable.ui.activities.registry import ACTIVITIES, Guide
from cardtable.ui.commands import Commands, Entry
from cardtable.wording.language import translate

# The window's own menus under an empty title, then each activity's under its title.
_AllMenus = Callable[[], dict[str, list[QMenu]]]


def help_menu(window: QWidget, commands: Commands, all_menus: _AllMenus) -> QMenu:
    def explain(guide: Guide) -> None:
        from cardtable.ui.how_to_play import HowToPlay

        HowToPlay(window, guide.title(), guide.topics()).show()

    def list_keys() -> None:
        from cardtable.ui.shortcuts import ShortcutsDialog

        ShortcutsDialog(window, all_menus()).show()

    def introduce() -> None:
        from cardtable.ui.about import show_about

        show_about(window)

    about = translate("Window", "&About Card Table")
    entries: list[Entry] = [
        commands.add(f"guide-{name}", kind.guide.title(), partial(explain, kind.guide))
        for name, kind in ACTIVITIES.items()
        if kind.guide
    ]
    keys = commands.add(
        "shortcuts",
        translate("Keys", "&Keyboard Shortcuts"),
        list_keys,
        keys=QKeySequence.StandardKey.HelpContents,
    )
    entries += [keys, None, commands.add("about", about, introduce)]
    return commands.menu(translate("Window", "He&lp"), entries)
