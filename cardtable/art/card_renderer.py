"""Draws cards for the felt without stalling it: one that is not ready has a placeholder.

Our own deck is drawn here, a slice at a time. Any other set is drawn in the card-set worker.
"""

from dataclasses import replace
from functools import cache, lru_cache, partial
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPixmap

from cardtable.art.appearance import GREEN, Appearance, current_appearance
from cardtable.art.cards import CardLook, is_drawn_for
from cardtable.art.deck import blank_image, cached_image
from cardtable.art.look import Look, drawn, picture, pixmap_cache
from cardtable.art.sets import tasks
from cardtable.art.sets.worker import card_set_worker
from cardtable.engine.cards import Card

_SLICE = 0.02  # seconds of drawing between two turns of the event loop
_FIRST_SLICE = 0.25  # so that the window opens on whole cards, and sooner
_BLANK_HASTE = 1.5  # longer slices while cards are blank, since each slice costs a repaint
_GATHER = 30  # milliseconds for which the worker's cards are gathered, to repaint once for all
_PICTURES_KEPT = 70  # a pack, and a few that are lit


class _Request(NamedTuple):
    look: CardLook
    ratio: float
    appearance: Appearance


class CardRenderer(QObject):
    pixmaps_ready = Signal(object)  # pictures, by the cache keys of their placeholders
    usage_requested = Signal(
        object
    )  # a set, to which the cache keys of all pictures in use must be added
    failed = Signal(object, object)  # the path of the set, and why it is Unusable

    def __init__(self) -> None:
        super().__init__()
        self._delivered: dict[Card | None, tuple[Appearance, QImage]] = {}  # by the worker
        self._last: dict[CardLook, QPixmap] = {}  # of each recent look, whatever its width
        self._pending: dict[_Request, QPixmap] = {}  # and their placeholders
        self._ready: dict[int, QPixmap] = {}
        self._spent = -_FIRST_SLICE  # in this slice
        self._is_asking = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def is_busy(self) -> bool:
        return bool(self._pending or self._ready)

    def picture(self, look: Look, ratio: float) -> QPixmap:
        """Return the pixmap, or a placeholder of its size that `pixmaps_ready` will replace."""
        if not isinstance(look, CardLook):
            return picture(look, ratio)
        request = _Request(look, ratio, look.adapted(_appearance_for(look.face)))
        if pixmap := pixmap_cache.find(request):
            return pixmap
        self._timer.start(0)  # which also ends this slice
        if request not in self._pending:
            if pixmap := self._attempt(request):
                return pixmap
            self._pending[request] = self._placeholder(look, ratio)
        return self._pending[request]

    def note_other_work(self, seconds: float) -> None:
        """Shorten the present slice of drawing by the time that other work takes."""
        self._spent += seconds
        self._timer.start(0)

    def _attempt(self, request: _Request) -> QPixmap | None:
        """Return the pixmap, if it can be had within this slice."""
        look, ratio, appearance = request
        size, any_width, began = look.pixels(ratio), replace(look, width=0), perf_counter()
        if appearance.card_set:
            drawn_in, image = self._delivered.get(look.face, (None, QImage()))
            if drawn_in != appearance or not is_drawn_for(image, size):
                return None
        elif self._spent < _SLICE * (1 if any_width in self._last else _BLANK_HASTE):
            self._delivered.clear()
            image = cached_image(look.face, size, appearance)
        else:
            return None
        pixmap = drawn(look, ratio, partial(look.paint_with, image))
        self._last.pop(any_width, None)
        self._last[any_width] = pixmap
        if len(self._last) > _PICTURES_KEPT:
            del self._last[next(iter(self._last))]
        pixmap_cache.room = _PICTURES_KEPT * 4 * pixmap.width() * pixmap.height()
        self._spent += perf_counter() - began
        return pixmap_cache.keep(request, pixmap)

    def _placeholder(self, look: CardLook, ratio: float) -> QPixmap:
        """Return the card as it last looked, stretched, or else a blank one."""
        last = self._last.get(replace(look, width=0))

        def paint(painter: QPainter, box: QRectF) -> None:
            if last is not None:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                margin = box.left()
                painter.drawPixmap(
                    box.adjusted(-margin, -margin, margin, margin), last, last.rect()
                )
            else:
                look.paint_with(_blank(*look.pixels(ratio).toTuple()), painter, box)

        return drawn(look, ratio, paint)

    def _work(self) -> None:
        self._spent = 0
        if self._pending:
            in_use: set[int] = set()
            self.usage_requested.emit(in_use)
            self._pending = {o: p for o, p in self._pending.items() if p.cacheKey() in in_use}
        self._draw_pending()
        ready, self._ready = self._ready, {}
        if ready:
            self.pixmaps_ready.emit(ready)
        self._spent = 0
        if any(not request.appearance.card_set for request in self._pending):
            self._timer.start(0)

    def _draw_pending(self) -> None:
        """Draw what can be drawn, and ask the worker for the first of the rest."""
        for request in list(self._pending):
            if pixmap := self._attempt(request):
                self._ready[self._pending.pop(request).cacheKey()] = pixmap
            elif request.appearance.card_set and not self._is_asking:
                self._ask_worker(
                    request.look.face, request.look.pixels(request.ratio), request.appearance
                )

    def _ask_worker(self, face: Card | None, size: QSize, appearance: Appearance) -> None:
        def arrived(pixels: tasks.Pixels) -> None:
            self._is_asking = False
            self._delivered[face] = appearance, pixels.image()
            if not self._timer.isActive():
                self._timer.start(_GATHER)
            self._draw_pending()

        def refused(why: Exception) -> None:
            self._is_asking = False
            self._pending = {o: p for o, p in self._pending.items() if o.appearance != appearance}
            self.failed.emit(appearance.card_set, why)
            self._timer.start(0)

        self._is_asking = True
        card_set_worker().ask(
            partial(tasks.card, face, size, appearance), arrived, refused, urgent=True
        )


@lru_cache(maxsize=1)
def _blank(width: int, height: int) -> QImage:
    return blank_image(QSize(width, height))


def _appearance_for(face: Card | None) -> Appearance:
    """Return what this card shows of the appearance, so that a new felt or back redraws no face."""
    return _shown_of(current_appearance().appearance, face is None)


@cache
def _shown_of(appearance: Appearance, is_back: bool) -> Appearance:
    cards = replace(appearance, cloth=GREEN, felt_photo=None)
    return cards if is_back else replace(cards, back="", back_photo=None)


@cache
def card_renderer() -> CardRenderer:
    return CardRenderer()
