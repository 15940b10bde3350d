"""The felt in its rail, with the buttons that sit on the rail."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from cardtable.layout.geometry import clamp
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.mouse import ClickGuard
from cardtable.ui.widgets.focus import watch_focus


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
        self.controls = QHBoxLayout()
        centred = QHBoxLayout(self._rail)
        centred.setContentsMargins(0, 0, 0, 0)
        centred.addStretch()
        centred.addLayout(self.controls)
        centred.addStretch()
        self._text_size = 0
        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 8, 8, 4)
        layout.setSpacing(4)
        layout.addWidget(self.felt, 1)
        layout.addWidget(self._rail)

    def add_button(self, action: QAction, role: str = "") -> QToolButton:
        """Add a button to the rail. A "primary" `role` is gold, and a "chip" is a picture."""
        button = _RailButton(self, role == "chip")
        button.setObjectName(action.objectName())
        button.setProperty("role", role)
        button.setDefaultAction(action)
        if role != "chip":
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.controls.addWidget(button)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = round(clamp(min(self.width() / 62, self.height() / 46), 13, 34))
        if size != self._text_size:
            self._text_size = size
            self._rail.setStyleSheet(
                f"QToolButton, QLabel {{ font-size: {size}px; font-weight: bold }}"
            )
            self._rail.setFixedHeight(round(size * 3.9))
            self.controls.setSpacing(round(size * 0.4))
            for button in self._rail.findChildren(QToolButton):
                button.setIconSize(QSize(size, size) * 3.5)
                button.setMinimumHeight(round(size * 2.6))
                button.setMinimumWidth(0 if button.property("role") == "chip" else size * 5)
            self._column.activate()  # now, so that the felt is not first drawn at a passing size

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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._table.guard.admits(event, repeatable=self._repeatable):
            super().mousePressEvent(event)
        else:
            self._table.felt.playback.finish()
