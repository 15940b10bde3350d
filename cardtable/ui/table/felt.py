"""The felt: a view of the stage, with one scene unit to the pixel."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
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

from cardtable.art.cards import CardLook
from cardtable.art.felt import cloth
from cardtable.art.wardrobe import wardrobe
from cardtable.layout.geometry import Size, table_in
from cardtable.ui.announcer import announcer
from cardtable.ui.table.clicks import ClickGuard
from cardtable.ui.table.cursor import Cursor
from cardtable.ui.table.outline import Outline, Stop
from cardtable.ui.table.playback import Playback
from cardtable.ui.table.pointer import Pointer
from cardtable.ui.table.stage import Motion, Stage
from cardtable.ui.table.steering import Steering
from cardtable.ui.table.tableau import Frame, Sprawl, Tableau

_RESIZE_ENDS_AFTER = 120  # milliseconds
# Sprites get items only this near to the view, in heights of the view.
_REACH = 0.25
_MOST_OF_A_PACK = 20
_CROWD = 300  # items


class Felt(QGraphicsView):
    pointed = Signal(object)  # the key of the usable sprite under the pointer or cursor, or None

    def __init__(self, guard: ClickGuard) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.tableau = Tableau([])
        self._outline: Outline | None = None
        self.setViewport(QWidget())  # for one of Qt's own, PySide would load every kind of widget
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
        self.keys.moved.connect(self._hover)
        self.pointer.clicked.connect(announcer().expect)
        self.playback.settled.connect(self._settled)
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
        # Last: it registers with Qt's accessibility under this class's meta-object, which PySide
        # replaces whenever a signal is connected to another of its methods.
        self._steering = Steering(self)

    @property
    def table_size(self) -> Size:
        return table_in(self.viewport().width(), self.viewport().height())

    @property
    def pack_width(self) -> int:
        """The width of the cards, if most of our plain pack lies face up; else 0."""
        looks = {actor.look for actor in self.stage.actors.values()}
        is_plain = wardrobe().outfit.has_plain_faces
        widths = [look.width for look in looks if isinstance(look, CardLook)]
        return max(widths) if len(widths) > _MOST_OF_A_PACK and is_plain else 0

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
        self._steering.place_ring()

    def _settled(self) -> None:
        announcer().hold(False)
        self._steering.settle()
        self._hover()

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
        self._steering.place_ring()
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
            event.setAccepted(self._steering.claims(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._steering.press(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._steering.focus_came(event.reason())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._steering.focus_went()

    def hideEvent(self, event: QHideEvent) -> None:
        announcer().hold(False)
        super().hideEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._refit.start()  # the panel and the rail follow the window, each with a resize

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.window().windowHandle().isExposed():
            self._lay_out(draft=False)
        else:
            self._refit.start()  # a window that is only now opening has yet to find its size

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._steering.yield_to_mouse()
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
