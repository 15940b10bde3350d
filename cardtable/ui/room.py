"""All that is inside the window, in one language and theme: menus, toolbar, table and panel."""

from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QStackedWidget,
    QWidget,
)

from cardtable.layout.geometry import clamp
from cardtable.ui.about import show_about
from cardtable.ui.activities.activity import Activity, Model
from cardtable.ui.activities.dealing.filing import Filing
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.commands import Commands, Entry
from cardtable.ui.how_to_play import HowToPlay, Topic
from cardtable.ui.paperwork import Paperwork
from cardtable.ui.settings import Language, Settings, Speed
from cardtable.ui.theme import Theme, icon
from cardtable.ui.toolbar import Toolbar
from cardtable.ui.widgets import StatusLabel, label, row
from cardtable.wording.language import LANGUAGES, translate

_FILES = "deal"  # the activity that files of deals open in


class Room(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        settings: Settings,
        models: dict[str, Model],
        paperwork: Paperwork,
        activity: str | None,
    ) -> None:
        super().__init__()
        self._window, self._settings, self._models = window, settings, models
        self._paperwork = paperwork
        self._activities: dict[str, Activity] = {}
        self._name = activity or next(iter(ACTIVITIES))
        self._tables = QStackedWidget()
        self._panels = QStackedWidget()
        self._panels.setObjectName("panel")
        self._row = row(self._tables, self._panels, spacing=0)
        self.setLayout(self._row)
        self._status, self._tally = StatusLabel(), label("", "")
        self._tally.setObjectName("tally")
        self._commands = Commands(self)
        desks = self._model_of(_FILES)
        assert isinstance(desks, DeskModel)
        self.filing = Filing(self, desks, settings)
        self.filing.opened.connect(lambda: self.switch_to(_FILES))
        self.filing.reported.connect(self._say)
        self._menus_before = [self._file_menu(paperwork), self._edit_menu()]
        self._menus_after = [self._view_menu(), self._help_menu()]
        self._toolbar = Toolbar(
            [self._commands[f"show-{name}"] for name in ACTIVITIES], self._commands
        )

        window.addToolBar(self._toolbar)
        window.statusBar().addWidget(self._status, 1)
        window.statusBar().addPermanentWidget(self._tally)
        window.setCentralWidget(self)
        settings.changed.connect(self._refresh)
        paperwork.reported.connect(self._say)
        self._enter()

    @property
    def activity(self) -> Activity:
        return self._activities[self._name]

    def switch_to(self, name: str) -> None:
        if name != self._name:
            self.activity.leave()
            self._name = name
            self._enter()

    def vacate(self) -> str:
        """Take everything out of the window, and say which activity was showing."""
        self.activity.leave()
        self._window.menuBar().clear()
        self._window.removeToolBar(self._toolbar)
        self._window.statusBar().removeWidget(self._status)
        self._window.statusBar().removeWidget(self._tally)
        for widget in (self._toolbar, self._status, self._tally):
            widget.deleteLater()
        return self._name

    def _model_of(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = ACTIVITIES[name].new_model()
        return self._models[name]

    def _enter(self) -> None:
        if self._name not in self._activities:
            kind = ACTIVITIES[self._name]
            made = self._activities[self._name] = kind(self._model_of(self._name), self._settings)
            made.changed.connect(self._refresh)
            made.paper_wanted.connect(self._paperwork.preview)
            self._tables.addWidget(made)
            self._panels.addWidget(made.panel)
        self._tables.setCurrentWidget(self.activity)
        self._panels.setCurrentWidget(self.activity.panel)
        self._toolbar.show_tools(self.activity.tools)
        # Only menus on the bar have live shortcuts, so activities may use the same keys.
        self._window.menuBar().clear()
        for menu in (*self._menus_before, *self.activity.menus, *self._menus_after):
            self._window.menuBar().addMenu(menu)
        self.activity.felt.setFocus()
        self.activity.refresh()

    def _refresh(self) -> None:
        self._commands.refresh()
        self._toolbar.refresh()
        focus = QApplication.focusWidget()
        if not self._settings.now.panel and focus and self._panels.isAncestorOf(focus):
            self.activity.felt.setFocus()  # or Qt would hand it to the next button
        self._panels.setVisible(self._settings.now.panel)
        self.activity.felt.playback.slowness = self._settings.now.speed.slowness
        self._status.setText(self.activity.remark or self.activity.status())
        self._tally.setText(self.activity.tally())

    def _say(self, remark: str) -> None:
        self.activity.say(remark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panels.setFixedWidth(round(clamp(self.width() * 0.21, 252, 400)))
        self._row.activate()  # now, so that the felt is not first drawn at a passing size

    def _file_menu(self, paperwork: Paperwork) -> QMenu:
        files = self.filing.menu_entries(self._commands, lambda: self._name == _FILES)
        printing = paperwork.menu_entries(self._commands, lambda: self.activity.print_obstacle())
        leave = self._commands.add(
            "quit", translate("Window", "&Quit"), self._window.close, keys="Ctrl+Q"
        )
        return self._commands.menu(
            translate("Window", "&File"), [*files, None, *printing, None, leave]
        )

    def _edit_menu(self) -> QMenu:
        no_undo = translate("Window", "There is nothing to undo.")
        no_redo = translate("Window", "There is nothing to redo.")
        undo = self._commands.add(
            "undo",
            translate("Window", "&Undo"),
            lambda: self.activity.undo(),
            keys=QKeySequence.StandardKey.Undo,
            icon="undo",
            obstacle=lambda: "" if self.activity.model.can_undo else no_undo,
        )
        redo = self._commands.add(
            "redo",
            translate("Window", "&Redo"),
            lambda: self.activity.redo(),
            keys=QKeySequence.StandardKey.Redo,
            icon="redo",
            obstacle=lambda: "" if self.activity.model.can_redo else no_redo,
        )
        return self._commands.menu(translate("Window", "&Edit"), [undo, redo])

    def _view_menu(self) -> QMenu:
        commands, settings = self._commands, self._settings
        titles = {name: kind.title() for name, kind in ACTIVITIES.items()}
        activities = commands.choices("show", titles, lambda: self._name, self.switch_to)
        for number, (name, action) in enumerate(zip(titles, activities, strict=True), 1):
            action.setShortcut(f"Ctrl+{number}")
            action.setIcon(icon(name, white_when_on=True))
            action.setIconVisibleInMenu(False)
        panel = commands.add(
            "side-panel",
            translate("Window", "Side &Panel"),
            lambda: settings.change(panel=not settings.now.panel),
            keys="F9",
            icon="panel",
            checked=lambda: settings.now.panel,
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
        speeds = {
            Speed.SLOW: translate("Window", "Slow"),
            Speed.NORMAL: translate("Window", "Normal"),
            Speed.FAST: translate("Window", "Fast"),
            Speed.OFF: translate("Window", "Off"),
        }
        return commands.menu(
            translate("Window", "&View"),
            [
                *activities,
                None,
                panel,
                commands.menu(
                    translate("Window", "&Motion"), settings.choices(commands, "speed", speeds)
                ),
                commands.menu(
                    translate("Window", "&Theme"), settings.choices(commands, "theme", themes)
                ),
                commands.menu(
                    translate("Window", "&Language / 语言"),
                    settings.choices(commands, "language", languages),
                ),
            ],
        )

    def _help_menu(self) -> QMenu:
        about = translate("Window", "&About Card Table")
        entries: list[Entry] = [
            self._commands.add(f"guide-{name}", guide[0], partial(self._explain, *guide))
            for name, kind in ACTIVITIES.items()
            if (guide := kind.guide())
        ]
        entries += [None, self._commands.add("about", about, partial(show_about, self._window))]
        return self._commands.menu(translate("Window", "He&lp"), entries)

    def _explain(self, title: str, topics: list[Topic]) -> None:
        HowToPlay(self, title, topics).show()
