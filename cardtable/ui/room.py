"""All that is inside the window, in one language and theme: menus, toolbar, table and panel."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QMenu,
    QStackedWidget,
    QWidget,
)

from cardtable.layout.geometry import clamp
from cardtable.ui.activities.activity import Activity
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.commands import Commands
from cardtable.ui.files import Files
from cardtable.ui.help_menu import help_menu
from cardtable.ui.staff import Staff
from cardtable.ui.status_line import StatusLine
from cardtable.ui.theme import icon
from cardtable.ui.toolbar import Toolbar
from cardtable.ui.view_menu import preference_entries
from cardtable.ui.widgets import row
from cardtable.wording.language import translate


class Room(QWidget):
    switched = Signal()

    def __init__(self, window: QMainWindow, staff: Staff, activity: str) -> None:
        super().__init__()
        self._window, self._staff, self._settings = window, staff, staff.settings
        self._activities: dict[str, Activity] = {}
        self.showing = activity
        self._stages: list[Callable[[], object]] = []
        self._tables = QStackedWidget()
        self._panels = QStackedWidget()
        self._panels.setObjectName("panel")
        self._row = row(self._tables, self._panels, spacing=0)
        self.setLayout(self._row)
        self._status = StatusLine(window.statusBar())
        self._commands = Commands(self)
        self.files = Files(self, staff.keeper, staff.settings, lambda: self.showing)
        self.files.opening.connect(self._clear_for_a_file)
        self._menus_before = [self._file_menu(), self._edit_menu()]
        self._menus_after = [self._view_menu(), help_menu(self, self._commands, self._all_menus)]
        self._toolbar = Toolbar(
            [self._commands[f"show-{name}"] for name in ACTIVITIES], self._commands
        )

        window.addToolBar(self._toolbar)
        window.setCentralWidget(self)
        staff.settings.changed.connect(self._refresh)
        staff.keeper.changed.connect(self._refresh_later)
        for source in (self.files, staff.paperwork, staff.dresser):
            source.reported.connect(self._say)
        self._enter()
        if window.isVisible():  # the bars first, so that the felt is laid out only once
            for widget in (window.menuBar(), self._toolbar, window.statusBar(), self):
                widget.show()
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    @property
    def activity(self) -> Activity:
        return self._activities[self.showing]

    @property
    def is_switching(self) -> bool:
        return bool(self._stages)

    def switch_to(self, name: str) -> None:
        self._stages = []
        if name != self.showing:
            self.activity.leave()
            self.showing = name
            self._enter()
            self.switched.emit()

    def vacate(self) -> None:
        """Take everything out of the window."""
        self._stages = []
        for activity in self._activities.values():
            activity.retire()
        self._window.menuBar().clear()
        self._window.removeToolBar(self._toolbar)
        self._toolbar.deleteLater()
        self._status.remove()

    def _ask_for(self, name: str) -> None:
        """The first visit is made in stages, which together would stall the window."""
        self._stages = [partial(self.switch_to, name)]
        if name not in self._activities:
            self._stages[:0] = [
                *(partial(import_module, part) for part in ACTIVITIES[name].heavy_parts),
                ACTIVITIES[name].load,
                partial(self._staff.keeper.model, name),
                partial(self._made, name),
            ]
        self._next_stage()

    def _next_stage(self) -> None:
        if self._stages:
            self._stages.pop(0)()
            QTimer.singleShot(1, self, self._next_stage)

    def _clear_for_a_file(self, name: str) -> None:
        self.switch_to(name)
        self.activity.leave()

    def _made(self, name: str) -> Activity:
        if name not in self._activities:
            model = self._staff.keeper.model(name)
            made = self._activities[name] = ACTIVITIES[name].load()(model, self._settings)
            made.felt.playback.sounded.connect(self._staff.speaker.play)
            made.changed.connect(self._refresh)
            made.paper_wanted.connect(self._staff.paperwork.preview)
            self._tables.addWidget(made)
            self._panels.addWidget(made.panel)
        return self._activities[name]

    def _enter(self) -> None:
        self._made(self.showing)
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
        self._status.refresh(self.activity, self._staff.keeper.trouble(self.showing))

    def _refresh_later(self) -> None:
        """A model that is being stored is still in the middle of its change."""
        QTimer.singleShot(0, self, self._refresh)

    def _say(self, remark: str) -> None:
        self.activity.say(remark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panels.setFixedWidth(round(clamp(self.width() * 0.21, 252, 400)))
        self._row.activate()  # now, so that the felt is not first drawn at a passing size

    def _file_menu(self) -> QMenu:
        commands = self._commands
        files = self.files.menu_entries(commands)
        printing = self._staff.paperwork.menu_entries(
            commands, lambda: self.activity.print_obstacle()
        )
        statistics = commands.add(
            "statistics",
            translate("Statistics", "S&tatistics…"),
            self._show_statistics,
            keys="Ctrl+I",
            icon="statistics",
        )
        leave = commands.add(
            "quit",
            translate("Window", "&Quit"),
            lambda: self._staff.may_go() and self._window.close(),
            keys="Ctrl+Q",
        )
        entries = [*files, None, *printing, None, statistics, None, leave]
        return commands.menu(translate("Window", "&File"), entries)

    def _show_statistics(self) -> None:
        from cardtable.ui.statistics import StatisticsDialog

        self.activity.leave()
        StatisticsDialog(self, self._staff.keeper, self._settings, self.showing).open()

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
        activities = commands.choices("show", titles, lambda: self.showing, self._ask_for)
        for number, (name, action) in enumerate(zip(titles, activities, strict=True), 1):
            action.setShortcut(f"Ctrl+{number}")
            action.setIcon(icon(name, white_when_on=True))
            action.setIconVisibleInMenu(False)
        preferences = preference_entries(commands, settings, self._staff.dresser)
        return commands.menu(
            translate("Window", "&View"),
            [*activities, None, *preferences, self._staff.speaker.menu(commands)],
        )

    def _all_menus(self) -> dict[str, list[QMenu]]:
        own = {"": [*self._menus_before, *self._menus_after]}
        return own | {kind.title(): self._made(name).menus for name, kind in ACTIVITIES.items()}
