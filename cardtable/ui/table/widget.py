"""The felt in its rail, with the buttons that sit on the rail."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLayout,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.layout.geometry import clamp
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.mouse import ClickGuard
from cardtable.ui.widgets.controls import row
from cardtable.ui.widgets.errors import reports_errors
from cardtable.ui.widgets.focus import watch_focus
from cardtable.ui.widgets.theme import restyle

_LEAST_WIDTHS = {"chip": 0, "number": 2.6, "wide": 6.2}  # in heights of the text
_ROOMY = 52  # the width, in the same, below which buttons give up their padding


class TableWidget(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("table")
        watch_focus()
        self.guard = ClickGuard()
        self.felt = Felt(self.guard)
        self._rail = QWidget()
        self._rail.setObjectName("rail")
        # The buttons follow the table's size, and must not hold it at that size.
        self._rail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._rows = QVBoxLayout(self._rail)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self.controls = self.add_row()
        self._text_size = 0, False
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 8, 8, 4)
        layout.setSpacing(4)
        layout.addWidget(self.felt, 1)
        layout.addWidget(self._rail)

    def add_row(self, left: QWidget | None = None, right: QWidget | None = None) -> QHBoxLayout:
        """Add a centred row on top. What comes and goes beside it does not move it."""
        middle, whole = QHBoxLayout(), QHBoxLayout()
        for parts in ([None, left], [right, None]):
            holder = QWidget()
            holder.setLayout(row(*parts))
            holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            whole.addWidget(holder, 1)
        whole.insertLayout(1, middle)
        self._rows.insertLayout(0, whole)
        return middle

    def add_button(
        self, action: QAction, role: str = "", to: QLayout | None = None, repeats: bool = False
    ) -> QToolButton:
        """Add a button to the rail's `controls`, or to another layout there."""
        button = self.make_button(action, role, repeats)
        (self.controls if to is None else to).addWidget(button)
        return button

    def make_button(self, action: QAction, role: str = "", repeats: bool = False) -> QToolButton:
        """A "primary" `role` is gold, a "chip" a picture, a "number" narrow, and "wide" wide."""
        button = _RailButton(self, repeats or role == "chip")
        button.setObjectName(action.objectName())
        button.setProperty("role", role)
        button.setDefaultAction(action)
        if role != "chip":
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self._fit(button)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_single = self._rows.count() == 1
        size = round(clamp(min(self.width() / 62, self.height() / 46), 13 if is_single else 12, 34))
        is_tight = not is_single or self.width() < size * _ROOMY
        if (size, is_tight) != self._text_size:
            self._text_size = size, is_tight
            style = f"QToolButton, QLabel {{ font-size: {size}px; font-weight: bold }}"
            if is_tight:
                style += "QToolButton { padding-left: 2px; padding-right: 2px }"
            self._rail.setStyleSheet(style)
            self._rail.setFixedHeight(round(size * (3.9 if is_single else 5.9)))
            for layout in self._rail.findChildren(QLayout):
                layout.setSpacing(round(size * (0.3 if is_tight else 0.4)))
            for button in self._rail.findChildren(QToolButton):
                self._fit(button)
            self._column.activate()  # now, so that the felt is not first drawn at a passing size

    def _fit(self, button: QToolButton) -> None:
        (size, is_tight), is_single = self._text_size, self._rows.count() == 1
        usual = 4.4 if not is_single else 4 if is_tight else 5
        button.setIconSize(QSize(size, size) * (3.5 if is_single else 2.9))
        button.setMinimumHeight(round(size * (2.6 if is_single else 2.3)))
        button.setMinimumWidth(round(size * _LEAST_WIDTHS.get(button.property("role"), usual)))

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Qt also calls this when the focused button is disabled or hidden, as happens every round.
        if not self.isVisible():  # another activity is coming, and will take the focus
            return True
        button = self.window().focusWidget()
        if self.felt.isVisible() and button and not (button.isEnabled() and button.isVisible()):
            self.felt.setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.guard.admits(event)
        self.felt.playback.finish()


class _RailButton(QToolButton):
    def __init__(self, table: TableWidget, repeatable: bool) -> None:
        self._table = table
        super().__init__()
        self._repeatable = repeatable
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def event(self, event: QEvent) -> bool:
        pressed = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if pressed and isinstance(event, QMouseEvent) and not self.isEnabled():
            self._table.mousePressEvent(event)  # Qt would drop it, and it should hurry the cards
            return True
        return super().event(event)

    @reports_errors
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._table.guard.admits(event, repeatable=self._repeatable):
            super().mousePressEvent(event)
        else:
            self._table.felt.playback.finish()


def set_gold(button: QToolButton, is_gold: bool) -> None:
    if is_gold != (button.property("role") == "primary"):
        button.setProperty("role", "primary" if is_gold else "")
        restyle(button)
