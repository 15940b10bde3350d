"""The keyboard's focus: a ring that shows it on any control, and the keys that a control keeps."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFocusFrame,
    QMenu,
    QMenuBar,
    QTabBar,
    QToolButton,
    QWidget,
)

_BY_KEYBOARD = "by-keyboard"  # a property of a window
FOCUS_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Alt)  # keys that no mouse user needs
_FELT = "felt"
_PAGING = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_INK, _CHALK = "#10130f", "#ffffff"


class FocusRing(QFocusFrame):
    """The ring round the focused control: a dark line and a light one, to show on any ground.

    It is a `QFocusFrame` because screen readers and the mouse pass over those.
    """

    WIDTH = 5

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("ring")
        self.hide()
        self._radius = 0.0

    def surround(self, box: QRect, radius: float) -> None:
        self._radius = radius
        self.setGeometry(box)
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_dark = self.palette().window().color().lightness() < 128
        # The outer line is the one that stands out from the window, or on the table the inner one.
        outer, inner = (_CHALK, _INK) if is_dark else (_INK, _CHALK)
        lines = [(outer, 1.0, 2.0), (inner, 2.5, 1.0)]
        if (parent := self.parentWidget()) and _is_on_table(parent):
            lines = [(_CHALK, 1.0, 2.0), (_INK, 3.5, 3.0)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ink, inset, width in lines:
                painter.setPen(QPen(QColor(ink), width))
                box = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(box, self._radius - inset, self._radius - inset)


def _is_on_table(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    return parent is not None and parent.objectName() in ("table", "rail")


def back_to_table(widget: QWidget) -> None:
    """Hand the keys back to the felt, if this window has one."""
    felts = [felt for felt in widget.window().findChildren(QWidget, _FELT) if felt.isVisible()]
    if felts and felts[0].window() is widget.window():
        felts[0].setFocus()
    else:
        widget.clearFocus()


def uses_keyboard(widget: QWidget | None) -> bool:
    """Whether the focus has been moved by a key in this window, or in the one that opened it."""
    if widget is None:
        return False
    window = widget.window()
    return bool(window.property(_BY_KEYBOARD)) or uses_keyboard(window.parentWidget())


def note_keyboard(widget: QWidget, is_used: bool) -> None:
    widget.window().setProperty(_BY_KEYBOARD, is_used)


def note_click() -> None:
    """Note that the mouse is in use, for buttons, which a click does not give the focus."""
    if QApplication.mouseButtons() and (window := QApplication.activeWindow()):
        note_keyboard(window, False)


class _FocusFilter(QObject):
    """Filters the events of the focused control; those of the whole program would be too slow."""

    def follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and QApplication.mouseButtons():
            note_keyboard(new, False)
        if new is not None and new.objectName() != _FELT and not isinstance(new, QMenu | QMenuBar):
            new.installEventFilter(self)
            self._draw(new)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        kind = event.type()
        if not isinstance(control, QWidget):
            return False
        if kind == QEvent.Type.FocusOut and not control.hasFocus():
            control.removeEventFilter(self)
            self._draw(control)
        elif kind in (QEvent.Type.Resize, QEvent.Type.KeyRelease):
            self._draw(control)
        elif kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if _keeps(control, event):
                event.accept()
                return True
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._press(control, event)
        return False

    def _press(self, control: QWidget, event: QKeyEvent) -> bool:
        if event.key() in FOCUS_KEYS:
            note_keyboard(control, True)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # In a dialog, Enter is for the default button, unless it has a table of its own.
            if isinstance(control, QToolButton) and (
                control.defaultAction() or control.window().parentWidget() is None
            ):
                if event.isAutoRepeat():
                    return True
                if control.menu():
                    control.showMenu()
                else:
                    control.click()
                return True
        elif event.key() == Qt.Key.Key_Escape and control.window().parentWidget() is None:
            back_to_table(control)
            return True
        return False

    def _draw(self, control: QWidget) -> None:
        ring = control.findChild(FocusRing, options=Qt.FindChildOption.FindDirectChildrenOnly)
        is_popup = control.window().windowType() == Qt.WindowType.Popup
        if control.hasFocus() and uses_keyboard(control) and not is_popup:
            box = control.rect()
            if isinstance(control, QTabBar):
                box = control.tabRect(control.currentIndex())
            (ring or FocusRing(control)).surround(box, 7)
        elif ring is not None:
            ring.hide()


def _keeps(control: QWidget, event: QKeyEvent) -> bool:
    """Whether a key works the control, and so must not set off a shortcut of the table."""
    if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
        return False
    if event.key() == Qt.Key.Key_Space:
        return isinstance(control, QAbstractButton | QComboBox)
    return event.key() in _PAGING and isinstance(control, QAbstractScrollArea | QAbstractSlider)


@cache
def watch_focus() -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.focusChanged.connect(_FocusFilter(app).follow)
