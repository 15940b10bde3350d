"""The felt: a view of a tableau that also answers the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from cardtable.ui.table.cursor import KeyboardCursor
from cardtable.ui.table.keyboard import KeyboardInput
from cardtable.ui.table.mouse import ClickGuard
from cardtable.ui.table.view import TableauView
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.errors import reports_errors


class Felt(TableauView):
    pointed = Signal(object)  # the key of the usable sprite under the pointer or cursor, or None
    right_clicked = Signal()

    def __init__(self, guard: ClickGuard) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.viewport().setMouseTracking(True)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.viewport().setAcceptDrops(False)
        self._guard = guard
        self._mouse_position: QPointF | None = None
        self.keys = KeyboardCursor(self.mouse, self.outline)
        self.keys.moved.connect(self._hover)
        self.mouse.clicked.connect(announcer().expect)
        self.playback.settled.connect(self._settled)
        self.verticalScrollBar().valueChanged.connect(self._hover)
        # Last: it registers with Qt's accessibility under this class's meta-object, which PySide
        # replaces whenever a signal is connected to another of its methods.
        self._keyboard = KeyboardInput(self, self.keys)

    def _settled(self) -> None:
        self._keyboard.settle()
        self._hover()

    def _in_scene(self, place: QPointF) -> QPointF:
        return place + QPointF(0, self.verticalScrollBar().value())

    def _hover(self) -> None:
        if self.mouse.is_dragging:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            return
        place = (
            None
            if self._mouse_position is None or self.table_scene.is_moving
            else self._in_scene(self._mouse_position)
        )
        key = self.mouse.hover(place)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if key else Qt.CursorShape.ArrowCursor
        )
        self.pointed.emit(key if self.keys.stop is None else self.keys.usable)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._lay_out()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(self._keyboard.claims(event))
            return True
        return super().event(event)

    @reports_errors
    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keyboard.press(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._keyboard.focus_came(event.reason())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._keyboard.focus_went()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._keyboard.yield_to_mouse()
            self.playback.finish()
            if self._guard.admits(event):
                self.mouse.press(self._in_scene(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse_position = event.position()
        self.mouse.move(self._in_scene(event.position()))
        self._hover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.mouse.release(self._in_scene(event.position()))
            self._hover()
        elif event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse_position = None
        self._hover()
