"""A game's side panel: its notes, the controls of a review, and the log."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QAbstractItemModel, QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolButton, QWidget

from cardtable.engine.review import MOST_MISTAKES
from cardtable.presenters.screen import Notes, Timeline
from cardtable.ui.activities.game.log_view import LogView
from cardtable.ui.widgets.controls import column, label, row, tool_button
from cardtable.wording.language import translate


class NotesPanel(QWidget):
    """The top of the panel, which each kind of game lays out in its own way."""

    fills_panel = False  # it takes all the room that the log leaves

    def show_notes(self, notes: Notes) -> None:
        raise NotImplementedError


class GamePanel(QWidget):
    def __init__(self, notes: NotesPanel, log: QAbstractItemModel, copy: QAction) -> None:
        super().__init__()
        self._notes = notes
        layout = self._layout = column(notes, parent=self)
        layout.setContentsMargins(12, 6, 12, 4)
        layout.addSpacing(4)
        heading, button = label(translate("Game", "Log"), "heading"), tool_button(copy, text=True)
        layout.addLayout(row(heading, None, button))
        self.log_view = LogView(log)
        layout.addWidget(self.log_view, 1)
        layout.addStretch()
        self._log_parts = heading, button, self.log_view

    def show_log(self, on: bool) -> None:
        self._layout.setStretchFactor(self._notes, 1 if self._notes.fills_panel else 0)
        for widget in self._log_parts:
            widget.setVisible(on)


class ReviewControls(QWidget):
    """A slider over a game's plays, and links to the plays that cost most."""

    def __init__(self, look_at: Callable[[int], None]) -> None:
        super().__init__()
        self._look_at = look_at
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setObjectName("plays")
        self._slider.setToolTip(translate("Game", "Drag to go back through the plays"))
        self._slider.setAccessibleName(self._slider.toolTip())
        self._slider.valueChanged.connect(look_at)
        self._verdict = label("", "heading", wrap=True)
        self._verdict.setObjectName("verdict")
        self._buttons = [self._button(number) for number in range(MOST_MISTAKES)]
        self._links: Sequence[tuple[int, str]] = ()
        links = column(*self._buttons, spacing=0)
        layout = column(self._slider, self._verdict, links, parent=self, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)

    def show_timeline(self, timeline: Timeline | None) -> None:
        self.setVisible(timeline is not None)
        place, last, verdict, self._links = timeline or Timeline(0, 0)
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(last)
            self._slider.setValue(place)
        self._verdict.setText(verdict)
        self._verdict.setVisible(bool(verdict))
        for number, button in enumerate(self._buttons):
            button.setVisible(number < len(self._links))
        for button, (at, text) in zip(self._buttons, self._links, strict=False):
            button.setText(text)
            button.setChecked(at == place)

    def _button(self, number: int) -> QToolButton:
        button = QToolButton()
        button.setObjectName(f"mistake-{number + 1}")
        button.setProperty("role", "link")
        button.setCheckable(True)
        button.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        button.clicked.connect(partial(self._choose, number))
        return button

    def _choose(self, number: int) -> None:
        self._look_at(self._links[number][0])
