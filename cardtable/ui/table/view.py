"""The graphics view that draws and animates a tableau, with one scene unit to the pixel."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf, prod
from time import perf_counter

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPixmap, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QScrollBar, QWidget

from cardtable.art.appearance import current_appearance
from cardtable.art.card_renderer import card_renderer
from cardtable.art.felt import cloth
from cardtable.layout.geometry import Size, table_in
from cardtable.presenters.outline import Outline, Stop
from cardtable.presenters.tableau import Frame, LazySprites, Tableau
from cardtable.ui.table.mouse import MouseInput
from cardtable.ui.table.playback import Playback
from cardtable.ui.table.scene import Motion, TableScene
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.errors import reports_errors

_RESIZE_ENDS_AFTER = 120  # milliseconds
# Sprites get items only this near to the view, in heights of the view.
_REACH = 0.25
_MANY_ITEMS = 300
# After a resize, no more is drawn in one turn of the event loop. Both are in device pixels.
_CLOTH_AT_ONCE = 3_000_000
_CARDS_AT_ONCE = 800_000
_NEXT_CARDS_AFTER = 10  # milliseconds


class TableauView(QGraphicsView):
    sprites_moved = Signal()  # by a new frame, or by scrolling

    def __init__(self) -> None:
        super().__init__()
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
        self.table_scene = TableScene(scene)
        self.playback = Playback(self.table_scene, self._present)
        self.playback.settled.connect(lambda: announcer().hold(False))
        self.mouse = MouseInput(self.table_scene)
        self._arranged: tuple[Frame, Size] | None = None
        self._presented_top: int | None = None
        self._laid_out_for: tuple[Size, float] | None = None
        self._cloth = scene.addPixmap(QPixmap())
        self._cloth.setZValue(-1)
        self._resize_end = QTimer(self, singleShot=True)
        self._resize_end.timeout.connect(self._redraw_stretched)
        self._refit = QTimer(self, singleShot=True)
        self._refit.timeout.connect(self._resized)
        self._hidden = QTimer(self, singleShot=True)
        self._hidden.timeout.connect(self._drop_cloth)
        current_appearance().changed.connect(self._reload_pixmaps)
        # Qt's own bar would take width from the layout that decides whether it is needed.
        self._bar = QScrollBar(self)
        self._bar.setVisible(False)
        self._bar.valueChanged.connect(self.verticalScrollBar().setValue)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_range_changed)

    @property
    def table_size(self) -> Size:
        return table_in(self.viewport().width(), self.viewport().height())

    @property
    def is_resizing(self) -> bool:
        """Whether stretched pictures may still be waiting to be drawn for the present size."""
        return self._resize_end.isActive()

    def play(self, frames: Iterable[Frame], *, queued: bool = False) -> None:
        """Show frames in place of those that are running, or if `queued`, after them."""
        self.mouse.let_go()
        self.playback.play(frames, queued=queued)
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
        self.mouse.hover(None)
        size = self.table_size
        if self._arranged != (frame, size):
            self._arranged, self.tableau = (frame, size), frame.arrange(size)
            self._outline = None
        self._presented_top = None  # a change of range may scroll
        self.setSceneRect(0, 0, size.width, max(size.height, int(self.tableau.height)))
        self._presented_top = top = self.verticalScrollBar().value()
        reach = size.height * _REACH
        window = QRectF(0, top, *size).adjusted(-reach, -reach, reach, reach)
        near = self.tableau
        if isinstance(near.sprites, LazySprites):
            near = replace(near, sprites=near.sprites.between(window.top(), window.bottom()))
        self.table_scene.show(near, motion, window, self.devicePixelRatioF())
        self.sprites_moved.emit()

    def _lay_out(self, pixels: float = inf, stretch_cloth: bool = False) -> None:
        wanted = (self.table_size, self.devicePixelRatioF())
        if wanted == self._laid_out_for:
            return
        self._laid_out_for = wanted
        if stretch_cloth and self._has_cloth():
            size, drawn = wanted[0], self._cloth.pixmap().deviceIndependentSize()
            factors = (size.width + 1) / drawn.width(), (size.height + 1) / drawn.height()
            self._cloth.setTransform(QTransform.fromScale(*factors))
        else:
            self._draw_cloth()
        self._bar.setGeometry(self.width() - 14, 12, 12, self.height() - 24)
        self.playback.redraw(pixels)

    def _has_cloth(self) -> bool:
        return not self._cloth.pixmap().isNull()

    def _draw_cloth(self) -> None:
        if self._laid_out_for is None or not self.isVisible():
            return
        began = perf_counter()
        self._cloth.setPixmap(cloth(*self._laid_out_for))
        self._cloth.resetTransform()
        # At 4K that takes 25 ms, and painting it as long again.
        card_renderer().note_other_work(2 * (perf_counter() - began))

    def _drop_cloth(self) -> None:
        """Free a hidden table's cloth, which takes 30 MB at 4K."""
        if not self.isVisible():  # a minimised window's felt still is
            self._cloth.setPixmap(QPixmap())
            self._cloth.resetTransform()

    def _reload_pixmaps(self) -> None:
        self.table_scene.reload_pixmaps()
        self._arranged = None
        if self._laid_out_for is not None:
            self._draw_cloth()
            self.playback.redraw()

    def _resized(self) -> None:
        """Stretch what there is if the felt is large, has many cards or is resized repeatedly."""
        if self._laid_out_for is None:
            self._lay_out()
        else:
            is_large = prod(self.table_size) * self.devicePixelRatioF() ** 2 > _CLOTH_AT_ONCE
            are_many = len(self.table_scene.sprite_items) > _MANY_ITEMS
            pixels = 0 if is_large or are_many or self.is_resizing else _CARDS_AT_ONCE
            self._lay_out(pixels, stretch_cloth=is_large)
        self._resize_end.start(_RESIZE_ENDS_AFTER)

    def _redraw_stretched(self) -> None:
        """Draw the cloth or some of the cards for their new size, and come back for the rest."""
        if self._cloth.transform().isScaling():
            self._draw_cloth()
        elif not self.table_scene.has_stretched_cards:
            return
        elif not card_renderer().is_busy:
            self.playback.redraw(_CARDS_AT_ONCE)
        self._resize_end.start(_NEXT_CARDS_AFTER)

    def _scrolled(self, top: int) -> None:
        self._cloth.setY(top)
        self._bar.setValue(top)
        if (
            self._presented_top is not None
            and abs(top - self._presented_top) > self.height() * _REACH / 2
        ):
            self.playback.redraw()
        self.sprites_moved.emit()

    def _scroll_range_changed(self, low: int, high: int) -> None:
        self._bar.setRange(low, high)
        self._bar.setPageStep(self.viewport().height())
        self._bar.setVisible(high > low)

    def hideEvent(self, event: QHideEvent) -> None:
        announcer().hold(False)
        self._hidden.start()  # not at once: a view that is being destroyed has lost its items
        super().hideEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_resizing:
            self._resize_end.start(_RESIZE_ENDS_AFTER)
        if self.isVisible():
            self._refit.start()  # the panel and the rail follow the window, each with a resize

    @reports_errors
    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.window().windowHandle().isExposed():
            self._lay_out()
        else:
            self._refit.start()  # a window that is only now opening has yet to find its size
        if not self._has_cloth():
            self._draw_cloth()
