"""All that is inside the main window, in one language and theme: bars, tables and panels."""

from collections.abc import Generator
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStackedWidget, QWidget

from cardtable.layout.geometry import clamp
from cardtable.ui.activities.registry import ACTIVITIES, ON_TOOLBAR, START, WITH_SAVES
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.main_window import menus
from cardtable.ui.main_window.file_actions import FileActions
from cardtable.ui.main_window.notice_bar import NoticeBar
from cardtable.ui.main_window.services import Services
from cardtable.ui.main_window.status_bar import StatusBar
from cardtable.ui.main_window.toolbar import Toolbar
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import column, row
from cardtable.wording.language import translate
from cardtable.workers.step_runner import StepRunner

if TYPE_CHECKING:  # it brings the dealing engine
    from cardtable.engine.handover import DealToPlay


class CentralWidget(QWidget):
    switched = Signal()

    def __init__(self, window: QMainWindow, services: Services, activity: str) -> None:
        super().__init__()
        self._window, self._services, self._settings = window, services, services.settings
        self._views: dict[str, ActivityView] = {}
        self.showing = activity
        self._tables, self._panels = QStackedWidget(), QStackedWidget()
        self._panels.setObjectName("panel")
        self._notice = NoticeBar(services.autosave.dismiss_notice)
        self._row = row(column(self._notice, self._tables, spacing=0), self._panels, spacing=0)
        self.setLayout(self._row)
        self._status_bar = StatusBar()
        self._switching = StepRunner(self)
        self._switching.slice = 5  # since the step that ends a slice may take 60
        self._switching.finished.connect(self._arrive)
        self._action_set = actions = ActionSet(self, lambda: self.activity.refresh())
        self.files = FileActions(self, services.autosave, services.settings, lambda: self.showing)
        self.files.opening.connect(self._prepare_for_a_file)
        self.files.handed_over.connect(self._switch_soon)
        self._menus_before = [
            menus.file_menu(
                actions, services, self.files, lambda: self.activity, self._show_statistics
            ),
            menus.edit_menu(actions, lambda: self.activity),
        ]
        self._menus_after = [
            menus.view_menu(actions, services, self._on_toolbar, self._switch_soon),
            menus.help_menu(actions, self, self._all_menus, self._controller_of),
        ]
        activities = menus.activity_menu(actions)
        # The menu lies over the felt, which must not take the second half of a double click.
        activities.aboutToHide.connect(lambda: self.activity.guard.note_click(QCursor.pos()))
        self._toolbar = Toolbar(actions, activities, [each.title() for each in ACTIVITIES.values()])
        window.addToolBar(self._toolbar)
        window.setStatusBar(self._status_bar)
        window.setCentralWidget(self)
        self._show_activity()
        services.settings.changed.connect(self._refresh_later)
        # Not at once: the button that has led to it is in the view that goes.
        services.autosave.view_outdated.connect(
            self._renew_view, Qt.ConnectionType.QueuedConnection
        )
        services.autosave.trouble_changed.connect(self._refresh_later)
        for source in (self.files, services.print_actions, services.appearance):
            source.reported.connect(self._say)
        if window.isVisible():  # the bars first, so that the felt is laid out only once
            for widget in (window.menuBar(), self._toolbar, self._status_bar, self):
                widget.show()
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    @property
    def activity(self) -> ActivityView:
        return self._views[self.showing]

    def switch_to(self, name: str) -> None:
        self._switching.stop()
        if name != self.showing:
            view = self._view_of(name)  # first, so that nothing has changed if it fails
            view.guard.follow(self.activity.guard)
            self.activity.stop_motion()
            self._services.autosave.note_standing(self.showing)
            self.showing = name
            if ACTIVITIES[name].entered_from in ON_TOOLBAR:
                self._settings.change(playing_out=name)
            elif name != self._table_of(name):
                self._settings.change(playing_out="")
            self._show_activity()
            self.switched.emit()

    def tear_down(self) -> None:
        """Take everything out of the window."""
        self._switching.stop()
        for view in self._views.values():
            view.detach()
        self._window.menuBar().clear()
        self._window.removeToolBar(self._toolbar)
        self._toolbar.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._panels.setFixedWidth(round(clamp(self.width() * 0.21, 252, 400)))
        self._row.activate()  # now, so that the felt is not first drawn at a passing size

    def _on_toolbar(self) -> str:
        return ACTIVITIES[self.showing].entered_from or self.showing

    def _table_of(self, name: str) -> str:
        """Return the table at which an activity's deal is being played out, or else its own."""
        table = self._settings.now.playing_out
        return table if table in ACTIVITIES and ACTIVITIES[table].entered_from == name else name

    def _arrive(self, arrival: tuple[str, object, str]) -> None:
        name, handed, remark = arrival
        self.switch_to(name)
        if handed is not None or name == START:  # the house turns its page back too
            controller = self._services.autosave.controller(name)
            ACTIVITIES[name].load().receive(self.activity, controller, handed)
        if remark:
            self._say(remark)

    def _switch_soon(self, name: str, handed: object = None, remark: str = "") -> None:
        """Switch in steps, since loading, making and drawing an activity take over 100 ms."""
        # Deal would show the hidden hands.
        if handed is None and not remark and name != self._on_toolbar():
            name = self._table_of(name)

        def steps() -> Generator[object, None, tuple[str, object, str]]:
            yield from (import_module(f"cardtable.{part}") for part in ACTIVITIES[name].parts)
            yield ACTIVITIES[name].load()
            yield self._services.autosave.controller(name)
            yield self._view_of(name)
            return name, handed, remark

        self._switching.start(steps())
        self._switching.run_slice()

    def _play_out(self, deal: "DealToPlay") -> None:
        self._switch_soon(next(name for name, e in ACTIVITIES.items() if e.plays(deal)), deal)

    def _prepare_for_a_file(self, name: str) -> None:
        self.switch_to(name)
        self.activity.stop_motion()

    def _view_of(self, name: str) -> ActivityView:
        if name not in self._views:
            controller = self._services.autosave.controller(name)
            view = self._views[name] = ACTIVITIES[name].load().view(controller, self._settings)
            view.felt.playback.sounded.connect(self._services.sound.play)
            view.refreshed.connect(self._refresh)
            view.preview_requested.connect(self._services.print_actions.preview)
            view.games_by_preset = {
                e.preset: (n, e.title()) for n, e in ACTIVITIES.items() if e.preset
            }
            if daily := ACTIVITIES[name].daily:
                view.measure, view.streak = daily.measure, self._services.autosave.streak
            view.play_out_requested.connect(self._play_out)
            view.file_requested.connect(self.files.ask_to_open)
            view.handed_over.connect(self._switch_soon)
            view.sent_to.connect(lambda name, remark: self._switch_soon(name, None, remark))
            self._tables.addWidget(view)
            self._panels.addWidget(view.panel)
        return self._views[name]

    def _renew_view(self, name: str) -> None:
        if QApplication.activeModalWidget():  # it would go too, from under whoever awaits it
            QTimer.singleShot(100, self, lambda: self._renew_view(name))
        elif old := self._views.pop(name, None):
            old.detach()
            if name == self.showing:
                self._view_of(name).guard.follow(old.guard)
                self._show_activity()
            for widget in (old.tools, old.panel, old):
                widget.hide()
                widget.deleteLater()

    def _show_activity(self) -> None:
        view = self._view_of(self.showing)
        self._tables.setCurrentWidget(view)
        self._panels.setCurrentWidget(view.panel)
        entry = ACTIVITIES[self.showing]
        icon = "activities" if self.showing == START else entry.deal_of or self._on_toolbar()
        self._toolbar.show_activity(entry.title(), icon, view.tools)
        # Only menus on the bar have live shortcuts, so activities may use the same keys.
        self._window.menuBar().clear()
        for menu in (*self._menus_before, *view.menus, *self._menus_after):
            self._window.menuBar().addMenu(menu)
        view.felt.setFocus()
        view.refresh()

    def _refresh(self) -> None:
        self._action_set.refresh()
        self._toolbar.refresh()
        # Qt takes [*] in a title for its mark of unsaved changes, unless it is doubled.
        file = self._settings.file_name(self.activity.controller.identity).replace("[*]", "[*][*]")
        self._window.setWindowTitle(
            " — ".join(filter(None, [file, translate("Window", "Card Table")]))
        )
        focus = QApplication.focusWidget()
        if not self._settings.now.panel and focus and self._panels.isAncestorOf(focus):
            self.activity.felt.setFocus()  # or Qt would hand it to the next button
        self._panels.setVisible(self._settings.now.panel)
        self.activity.felt.playback.slowness = self._settings.now.speed.slowness
        self._notice.show_notice(self._services.autosave.notice)
        self._status_bar.refresh(self.activity, self._services.autosave.trouble(self.showing))

    def _refresh_later(self) -> None:
        self.activity.refresh_later()

    def _say(self, remark: str) -> None:
        self.activity.say(remark)

    def _show_statistics(self) -> None:
        self.activity.stop_motion()
        if show_own := ACTIVITIES[self.showing].load().show_statistics:
            show_own(self.activity)
            return
        from cardtable.ui.main_window.statistics_dialog import StatisticsDialog

        game = ACTIVITIES[self.showing].deal_of or self.showing
        StatisticsDialog(self, self._services.autosave, self._settings, game).open()

    def _controller_of(self, game: str) -> object:
        """Return the controller of a game, or of its deal for today if that is showing."""
        is_todays = ACTIVITIES[self.showing].deal_of == game
        return self._services.autosave.controller(self.showing if is_todays else game)

    def _all_menus(self) -> dict[str, list[QMenu]]:
        """The window's own menus under an empty title, then each activity's under its title."""
        own = {"": [*self._menus_before, *self._menus_after]}
        return own | {
            entry.title(): self._view_of(name).menus for name, entry in WITH_SAVES.items()
        }
