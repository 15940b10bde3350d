"""The felt: a view of the stage, with one scene unit to the pixel."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QMargins, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QScrollBar, QWidget

from cardtable.art.felt import cloth
from cardtable.art.labels import Plate
from cardtable.art.wardrobe import wardrobe
from cardtable.layout.geometry import Size, clamp
from cardtable.ui.announcer import announcer
from cardtable.ui.focus import STEERING, Ring, note_keyboard, uses_keyboard
from cardtable.ui.table.accessible import AccessibleFelt
from cardtable.ui.table.clicks import ClickGuard
from cardtable.ui.table.cursor import Cursor
from cardtable.ui.table.outline import Outline, Stop
from cardtable.ui.table.playback import Playback
from cardtable.ui.table.pointer import Pointer
from cardtable.ui.table.stage import Motion, Stage
from cardtable.ui.table.tableau import Frame, Sprawl, Tableau
from cardtable.wording.language import translate

_RESIZE_ENDS_AFTER = 120  # milliseconds
# Sprites get items only this near to the view, in heights of the view.
_REACH = 0.25
_CROWD = 300  # items


class Felt(QGraphicsView):
    pointed = Signal(object)  # the key of the usable sprite under the pointer or cursor, or None

    def __init__(self, guard: ClickGuard) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.tableau = Tableau([])
        self._outline: Outline | None = None
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.setAcceptDrops(False)  # so that a dropped file reaches the window
        self.viewport().setAcceptDrops(False)

        self.stage = Stage(scene)
        self.playback = Playback(self.stage, self._present)
        self.pointer = Pointer(self.stage)
        self.keys = Cursor(self.pointer, self.outline)
        self.keys.moved.connect(self._cursor_moved)
        self.pointer.clicked.connect(announcer().expect)
        self.playback.settled.connect(self._settled)
        self._ring = Ring(self)
        self._resumes_cursor = False
        self._resume = QTimer(self, singleShot=True)
        self._resume.timeout.connect(self._show_cursor)
        self.setAccessibleName(translate("Keys", "Table"))
        self.setAccessibleDescription(
            translate("Keys", "The arrow keys move among the cards, and Enter uses one.")
        )
        self._arranged: tuple[Frame, Size] | None = None
        self._staged_top: int | None = None
        self._guard = guard
        self._mouse: QPointF | None = None
        self._laid_out_for: tuple[Size, float] | None = None
        self._cloth = scene.addPixmap(QPixmap())
        self._cloth.setZValue(-1)
        self._sharpen = QTimer(self, singleShot=True, interval=_RESIZE_ENDS_AFTER)
        self._sharpen.timeout.connect(self._resize_ended)
        self._refit = QTimer(self, singleShot=True)
        self._refit.timeout.connect(self._resized)
        wardrobe().changed.connect(self._redress)

        # Qt's own bar would take width from the layout that decides whether it is needed.
        self._bar = QScrollBar(self)
        self._bar.setVisible(False)
        self._bar.valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_range_changed)
        # Last: Qt files it under the meta-object, which each connection to a method here replaces.
        self._accessible = AccessibleFelt(self)

    @property
    def table_size(self) -> Size:
        return Size(self.viewport().width(), self.viewport().height())

    def play(self, frames: Iterable[Frame]) -> None:
        self.pointer.let_go()
        self.playback.play(frames)
        announcer().hold(self.playback.is_busy)

    def outline(self) -> Outline:
        if self._outline is None:
            self._outline = Outline(self.tableau)
        return self._outline

    def box_of(self, stop: Stop) -> QRect:
        return self.outline().box(stop).translated(0, -self.verticalScrollBar().value()).toRect()

    def reach(self, stop: Stop, use: bool) -> None:
        """Put the cursor there for a screen reader."""
        self.playback.finish()
        if stop in self.outline():
            self.setFocus()
            self.keys.go_to(stop)
            if use:
                self.keys.use()

    def scroll_to(self, y: float) -> None:
        self.verticalScrollBar().setValue(round(y))

    def _present(self, frame: Frame, motion: Motion) -> None:
        if self._laid_out_for is None:  # not yet shown, so of no known size
            return
        self.pointer.hover(None)
        size = self.table_size
        if self._arranged != (frame, size):
            self._arranged, self.tableau = (frame, size), frame.arrange(size)
            self._outline = None
        self._staged_top = None  # a change of range may scroll
        self.setSceneRect(0, 0, size.width, max(size.height, int(self.tableau.height)))
        self._staged_top = top = self.verticalScrollBar().value()
        reach = size.height * _REACH
        window = QRectF(0, top, *size).adjusted(-reach, -reach, reach, reach)
        near = self.tableau
        if isinstance(near.sprites, Sprawl):
            near = replace(near, sprites=near.sprites.between(window.top(), window.bottom()))
        self.stage.show(near, motion, window, self.devicePixelRatioF())
        self._place_ring()

    def _settled(self) -> None:
        announcer().hold(False)
        if self.keys.is_shown:
            self.keys.show()
        self._accessible.follow_table()
        self._place_ring()
        self._hover()

    def _cursor_moved(self) -> None:
        if self.keys.stop is not None:
            box, margin = self.outline().box(self.keys.stop), 24
            top = self.verticalScrollBar().value()
            self.scroll_to(clamp(top, box.bottom() + margin - self.height(), box.top() - margin))
            self._accessible.follow_cursor()
        self._place_ring()
        self._hover()

    def _place_ring(self) -> None:
        stop = self.keys.stop
        if stop is None or self.stage.is_moving or stop not in self.outline():
            self._ring.hide()
            return
        box = self.box_of(stop) + QMargins(*[Ring.WIDTH - 1] * 4)
        is_round = isinstance(self.outline().sprite(stop).look, Plate)
        self._ring.surround(box, box.height() / 2 if is_round else 9)

    def _lay_out(self, draft: bool) -> None:
        wanted = (self.table_size, self.devicePixelRatioF())
        if wanted == self._laid_out_for:
            return
        self._laid_out_for = wanted
        self._cloth.setPixmap(cloth(*wanted))
        self._bar.setGeometry(self.width() - 14, 12, 12, self.height() - 24)
        self.playback.redraw(draft)

    def _redress(self) -> None:
        self.stage.undress()
        self._arranged = None
        if self._laid_out_for is not None:
            self._cloth.setPixmap(cloth(*self._laid_out_for))
            self.playback.redraw(draft=False)

    def _resized(self) -> None:
        # A crowd, or a run of resizes as when an edge is dragged, makes do with stretched cards.
        self._lay_out(draft=self._sharpen.isActive() or len(self.stage.actors) > _CROWD)
        self._sharpen.start()

    def _resize_ended(self) -> None:
        self.playback.redraw(draft=False)

    def _scrolled(self, top: int) -> None:
        self._cloth.setY(top)
        self._bar.setValue(top)
        if (
            self._staged_top is not None
            and abs(top - self._staged_top) > self.height() * _REACH / 2
        ):
            self.playback.redraw(draft=False)
        self._place_ring()
        self._hover()

    def _scroll_range_changed(self, low: int, high: int) -> None:
        self._bar.setRange(low, high)
        self._bar.setPageStep(self.viewport().height())
        self._bar.setVisible(high > low)

    def _in_scene(self, place: QPointF) -> QPointF:
        return place + QPointF(0, self.verticalScrollBar().value())

    def _hover(self) -> None:
        if self.pointer.is_dragging:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            return
        place = None if self._mouse is None or self.stage.is_moving else self._in_scene(self._mouse)
        key = self.pointer.hover(place)
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if key else Qt.CursorShape.ArrowCursor
        )
        self.pointed.emit(key if self.keys.stop is None else self.keys.usable)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._lay_out(draft=False)
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() in STEERING:
                note_keyboard(self, True)
            event.setAccepted(self.keys.answers(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # In a dialog, Escape must go on to close it.
        closes = event.key() == Qt.Key.Key_Escape and self.window().parentWidget() is not None
        if closes or not self.keys.answers(event):
            QWidget.keyPressEvent(self, event)
            bar = self.verticalScrollBar()
            pages = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
            self.scroll_to(bar.value() + bar.pageStep() * pages.get(Qt.Key(event.key()), 0))
            return
        note_keyboard(self, True)
        announcer().expect()
        self.playback.finish()
        self.keys.press(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        tabbed = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        handed_back = event.reason() == Qt.FocusReason.OtherFocusReason and uses_keyboard(self)
        self._resumes_cursor |= tabbed or handed_back
        if self._resumes_cursor:
            # Later, so that a screen reader hears of the card after it has heard of the felt.
            self._resume.start()

    def _show_cursor(self) -> None:
        if self.hasFocus() and self._resumes_cursor:
            self.keys.show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._resumes_cursor = self.keys.is_shown
        self.keys.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        announcer().hold(False)
        super().hideEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._refit.start()  # the panel and the rail follow the window, each with a resize

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._lay_out(draft=False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            note_keyboard(self, False)
            self._resumes_cursor = False
            self.keys.hide()
            self.playback.finish()
            if self._guard.admits(event):
                self.pointer.press(self._in_scene(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        self.pointer.move(self._in_scene(event.position()))
        self._hover()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(self._in_scene(event.position()))
            self._hover()

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        self._hover()
