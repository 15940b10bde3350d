"""All that is inside the window, in one language and theme: menus, toolbar, table and panel."""

from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QStackedWidget,
    QWidget,
)

from cardtable.layout.geometry import clamp
from cardtable.ui.activities.activity import Activity, Model
from cardtable.ui.activities.dealing.filing import Filing
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.appearance.dresser import Dresser
from cardtable.ui.commands import Commands
from cardtable.ui.help_menu import help_menu
from cardtable.ui.paperwork import Paperwork
from cardtable.ui.settings import Settings
from cardtable.ui.theme import icon
from cardtable.ui.toolbar import Toolbar
from cardtable.ui.view_menu import preference_entries
from cardtable.ui.widgets import StatusLabel, label, row
from cardtable.wording.language import translate

_FILES = "deal"  # the activity that files of deals open in


class Room(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        settings: Settings,
        models: dict[str, Model],
        paperwork: Paperwork,
        dresser: Dresser,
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
        self._menus_after = [
            self._view_menu(dresser),
            help_menu(self, self._commands, self._all_menus),
        ]
        self._toolbar = Toolbar(
            [self._commands[f"show-{name}"] for name in ACTIVITIES], self._commands
        )

        window.addToolBar(self._toolbar)
        window.statusBar().addWidget(self._status, 1)
        window.statusBar().addPermanentWidget(self._tally)
        window.setCentralWidget(self)
        settings.changed.connect(self._refresh)
        paperwork.reported.connect(self._say)
        dresser.reported.connect(self._say)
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

    def _made(self, name: str) -> Activity:
        if name not in self._activities:
            made = self._activities[name] = ACTIVITIES[name](self._model_of(name), self._settings)
            made.changed.connect(self._refresh)
            made.paper_wanted.connect(self._paperwork.preview)
            self._tables.addWidget(made)
            self._panels.addWidget(made.panel)
        return self._activities[name]

    def _enter(self) -> None:
        self._made(self._name)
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

    def _view_menu(self, dresser: Dresser) -> QMenu:
        commands, settings = self._commands, self._settings
        titles = {name: kind.title() for name, kind in ACTIVITIES.items()}
        activities = commands.choices("show", titles, lambda: self._name, self.switch_to)
        for number, (name, action) in enumerate(zip(titles, activities, strict=True), 1):
            action.setShortcut(f"Ctrl+{number}")
            action.setIcon(icon(name, white_when_on=True))
            action.setIconVisibleInMenu(False)
        preferences = preference_entries(commands, settings, dresser)
        return commands.menu(translate("Window", "&View"), [*activities, None, *preferences])

    def _all_menus(self) -> dict[str, list[QMenu]]:
        own = {"": [*self._menus_before, *self._menus_after]}
        return own | {kind.title(): self._made(name).menus for name, kind in ACTIVITIES.items()}
