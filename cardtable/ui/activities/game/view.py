"""The one view of every game. It shows a presenter's `Screen`, and passes taps back to it."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QHideEvent
from PySide6.QtWidgets import QDialog, QMenu, QSlider, QToolButton, QWidget

from cardtable.controllers.game import GameController
from cardtable.layout.geometry import Size
from cardtable.presenters.presenter import Presenter, offered
from cardtable.presenters.screen import (
    PACE,
    SPEED,
    Button,
    Display,
    Menu,
    Options,
    Screen,
    plain_text,
)
from cardtable.presenters.tableau import Frame, Key
from cardtable.printing.document import Document
from cardtable.ui.activities.game.deal_check import DealCheckDialog
from cardtable.ui.activities.game.panel import GamePanel, NotesPanel
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import PACES, Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.controls import label, menu_button, row, tool_button
from cardtable.ui.widgets.day_watch import DayWatch
from cardtable.ui.widgets.errors import reports_errors
from cardtable.wording.language import translate

_FASTEST_PACE = 24


class GameView(ActivityView, Display):
    panel: GamePanel

    def __init__(
        self,
        controller: GameController[Any, Any, Any, Any],
        settings: Settings,
        notes: Callable[["GameView"], NotesPanel],
        dialogs: Mapping[str, Callable[[QWidget, Any], QDialog]] | None = None,
    ) -> None:
        """`notes` makes the top of the side panel. Each of the `dialogs` is given the presenter."""
        super().__init__(controller, settings)
        self.presenter: Presenter[Any, Any, Any] = controller.presenter
        self.presenter.display.finish_frames()
        self.presenter.display = self
        self._dialogs = {"verify-deal": DealCheckDialog, **(dialogs or {})}
        self._screen: Screen = self.presenter.screen()
        self._menus: list[tuple[Menu, QMenu]] = []
        self._on_rail: dict[str, QWidget] = {}
        self._rail_order: Sequence[str] = ()
        self._next_move = QTimer(self, singleShot=True)
        self._next_move.timeout.connect(self._auto_play_once)
        self._pace = self._make_pace()
        self._actions = self._make_actions(self.presenter.all_buttons())
        self.menus = list(map(self._make_menu, self.presenter.all_menus()))
        self._tools = [(entry, self._make_tool(entry)) for entry in self.presenter.all_tools()]
        self._heading = label("", "heading", name="day-heading")
        self.tools.setLayout(row(*(tool for _, tool in self._tools), self._heading))
        self._notes = notes(self)
        self.panel = GamePanel(self._notes, self.presenter.log, self._actions["copy-log"])
        self._listen()
        self.presenter.show_present()

    # What the window asks of an activity.

    def refresh(self) -> None:
        self._screen = self.presenter.screen()
        super().refresh()

    def update_controls(self) -> None:
        screen = self._screen
        for name, action in self._actions.items():
            action.setVisible(name in screen.buttons)
            if button := screen.buttons.get(name):
                action.setText(button.text)
                action.setIconText((button.short or plain_text(button.text)).replace("&", "&&"))
        for entry, menu in self._menus:
            menu.menuAction().setVisible(bool(offered([entry], screen.buttons)))
        for tool_entry, tool in self._tools:
            tool.setVisible(tool_entry in screen.tools)
        self._heading.setText(screen.heading)
        self._heading.setVisible(bool(screen.heading))
        self.show_rail(screen.rail, screen.gold)
        self._notes.show_notes(screen.notes)
        self.panel.show_log(screen.notes.has_log)
        if not (self.is_busy or self.presenter.is_behind):
            self.presenter.settle()

    def show_rail(self, names: Sequence[str], gold: str) -> None:
        if names != self._rail_order:
            self._rail_order = names
            for place, name in enumerate(names):
                if name not in self._on_rail:
                    self._on_rail[name] = self._make_rail_part(name)
                self.controls.insertWidget(place, self._on_rail[name])
            for name, part in self._on_rail.items():
                part.setVisible(name in names)
            for earlier, later in pairwise([self.felt, *map(self._on_rail.__getitem__, names)]):
                self.setTabOrder(earlier, later)
        for name in names:
            if isinstance(part := self._on_rail[name], QToolButton):
                set_gold(part, name == gold)

    def status(self) -> str:
        return self._screen.status

    def tally(self) -> str:
        return self._screen.tally

    def print_disabled_reason(self) -> str:
        return self.presenter.not_begun()

    def document(self) -> Document:
        self.stop_motion()
        return self.presenter.document()

    def receive(self, handed: object) -> None:
        self.presenter.receive(handed)

    def undo(self) -> None:
        self.set_auto_play(False)
        self.presenter.undo()

    def redo(self) -> None:
        self.set_auto_play(False)
        self.presenter.redo()

    def stop_motion(self) -> None:
        self.set_auto_play(False)
        super().stop_motion()

    def detach(self) -> None:
        super().detach()
        if self.presenter.display is self:
            self.presenter.display = Display()

    @reports_errors
    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.presenter.leave()

    # What a presenter asks of its display.

    @property
    def felt_size(self) -> Size:
        return self.felt.table_size

    @property
    def is_busy(self) -> bool:
        return self.felt.playback.is_busy

    def show_frames(self, frames: Iterable[Frame], queued: bool = False) -> None:
        self.felt.play(frames, queued=queued)
        if queued and not self.isVisible():
            self.finish_frames()

    def adjust(self, frame: Frame) -> None:
        self.felt.playback.play([frame])

    def update_felt(self, frame: Frame) -> None:
        if frame.arrange != self.felt.playback.frame.arrange:
            self.adjust(frame)

    def finish_frames(self) -> None:
        self.felt.playback.finish()

    def set_auto_play(self, on: bool) -> None:
        self.is_auto_playing = on
        self._next_move.stop()
        self._set_pace()
        if on and not self.is_busy:
            self._next_move.start(0)
        self.refresh_later()

    def confirm(self, question: str, answers: Sequence[str] = (), harmless: bool = False) -> bool:
        return confirm(self, question, is_harmless=harmless, answers=tuple(answers))

    def open_dialog(self, name: str) -> None:
        self._dialogs[name](self, self.presenter).open()

    def run_with_progress(self, title: str, steps: Generator[int, None, None]) -> None:
        run_with_progress(self, title, steps)

    def preview(self, document: Document) -> None:
        self.preview_requested.emit(document)

    def go_to(self, activity: str, handed: object = None) -> None:
        self.handed_over.emit(activity, handed)

    def scroll_to(self, y: float) -> None:
        self.felt.scroll_to(y)

    def lead_cursor(self, keys: Sequence[Key]) -> bool:
        if self.felt.keys.is_shown:
            outline = self.felt.outline()
            self.felt.keys.go_to(next((s for s in outline if outline.sprite(s).key in keys), None))
        return self.felt.keys.is_shown

    def options(self, kind: type[Options]) -> Options:
        return self.settings.of(kind)

    def set_options(self, **values: Any) -> None:
        self.settings.change(**values)

    def go_on_playing(self) -> None:
        """Have auto-play make its next move after a pause, if it is on."""
        if self.is_auto_playing:
            pause = self.presenter.auto_play_pause() / self.felt.playback.pace
            self._next_move.start(round(pause))
        self.refresh_later()

    # Making the widgets.

    def _make_actions(self, buttons: Iterable[Button]) -> dict[str, QAction]:
        def reason(name: str) -> str:
            return button.reason if (button := self._screen.buttons.get(name)) else ""

        def is_checked(name: str) -> bool:
            return name in self._screen.buttons and bool(self._screen.buttons[name].is_checked)

        actions, groups = {}, dict[str, QActionGroup]()
        for button in buttons:
            actions[button.name] = action = self.action_set.add(
                button.name,
                button.text,
                partial(self.presenter.press, button.name),
                keys=button.keys,
                icon=button.icon,
                tip=button.tip,
                disabled_reason=partial(reason, button.name),
                checked=None if button.is_checked is None else partial(is_checked, button.name),
            )
            if button.group:
                if button.group not in groups:
                    groups[button.group] = QActionGroup(self)
                groups[button.group].addAction(action)
        return actions

    def _make_menu(self, menu: Menu) -> QMenu:
        entries = [
            self._make_menu(entry) if isinstance(entry, Menu) else self._actions.get(entry)
            for entry in menu.entries
            if isinstance(entry, Menu) or entry in ("", *self._actions)
        ]
        made = self.action_set.menu(menu.title, entries)
        self._menus.append((menu, made))
        return made

    def _make_tool(self, entry: str | Menu) -> QWidget:
        if isinstance(entry, Menu):
            return menu_button(entry.name, entry.short, self._make_menu(entry))
        if entry == PACE:
            return self._pace
        action = self._actions[entry]
        return (
            tool_button(action, role="link")
            if action.icon().isNull()
            else tool_button(action, text=True)
        )

    def _make_rail_part(self, name: str) -> QWidget:
        if name == PACE:
            return self._pace
        if name == SPEED:
            return label(translate("Game", "Speed"), name=SPEED)
        return self.make_button(self._actions[name], repeats=self._screen.buttons[name].repeats)

    def _make_pace(self) -> QSlider:
        (unplaced := QWidget(self)).hide()  # a game may have no use for the slider
        slider = QSlider(Qt.Orientation.Horizontal, unplaced)
        slider.setMaximum(PACES[-1])
        slider.setPageStep(2)
        slider.setObjectName(PACE)
        slider.setValue(self.settings.now.pace)
        slider.setToolTip(translate("Game", "Auto-play speed"))
        slider.setAccessibleName(slider.toolTip())
        slider.setMinimumWidth(40)
        slider.setMaximumWidth(90)
        slider.valueChanged.connect(lambda pace: self.settings.adjust(pace=pace))
        return slider

    def _listen(self) -> None:
        presenter, felt, mouse = self.presenter, self.felt, self.felt.mouse
        mouse.clicked.connect(self._tap)
        mouse.missed.connect(presenter.miss)
        mouse.dragged.connect(lambda key, _: presenter.drag(key, mouse.pointer))
        mouse.dropped.connect(lambda key, centre: presenter.drop(key, centre, mouse.pointer))
        mouse.swept.connect(lambda first, last: presenter.sweep(first, last, mouse.sweeps_begun))
        self.panel.log_view.clicked.connect(lambda index: presenter.look_at_row(index.row()))
        felt.right_clicked.connect(presenter.right_click)
        felt.pointed.connect(presenter.point)
        felt.keys.nudged.connect(presenter.nudge)
        felt.keys.moved.connect(self.refresh_later)  # which may lead the cursor on
        felt.playback.settled.connect(self.go_on_playing)
        presenter.controller.worker.failing_changed.connect(self.refresh_later)
        self.settings.changed.connect(self._set_pace)
        if presenter.controller.today:
            DayWatch(self).changed.connect(self.refresh)

    def _tap(self, key: Key | None) -> None:
        self.say()
        self.presenter.tap(key)

    def _set_pace(self) -> None:
        self._pace.setValue(self.settings.now.pace)
        pace = _FASTEST_PACE ** (self._pace.value() / PACES[-1])
        self.felt.playback.pace = pace if self.is_auto_playing else 1

    def _auto_play_once(self) -> None:
        if not self.is_busy:
            self.presenter.auto_play_once()
