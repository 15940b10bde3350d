"""Cards for the felt, without the wait: one that is not ready has a stand-in until it is.

Our own deck is drawn here, a slice at a time. Any other set is drawn in the studio.
"""

from dataclasses import replace
from functools import cache, lru_cache, partial
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPixmap

from cardtable.art.cards import CardLook, is_drawn_for
from cardtable.art.deck import blank_image, own_image
from cardtable.art.head_start import drawn_ahead
from cardtable.art.look import Look, album, drawn, picture
from cardtable.art.wardrobe import GREEN, Outfit, wardrobe
from cardtable.engine.cards import Card

_SLICE = 0.02  # seconds of drawing between two turns of the event loop
_BLANK_HASTE = 2.5  # longer slices while cards are blank, since each slice costs a repaint
_GATHER = 30  # milliseconds for which the studio's cards are gathered, to repaint once for all
_PICTURES_KEPT = 70  # a pack, and a few that are lit


class _Order(NamedTuple):
    look: CardLook
    ratio: float
    outfit: Outfit


class Easel(QObject):
    sharpened = Signal(object)  # pictures, by the cache keys of their stand-ins
    polled = Signal(object)  # a set, to which the cache keys of all pictures in use must be added
    failed = Signal(object, object)  # the path of the set, and why it is Unusable

    def __init__(self) -> None:
        super().__init__()
        self._delivered: dict[Card | None, tuple[Outfit, QImage]] = {}  # by the studio
        self._last: dict[CardLook, QPixmap] = {}  # of each recent look, whatever its width
        self._owed: dict[_Order, QPixmap] = {}  # and their stand-ins
        self._ready: dict[int, QPixmap] = {}
        self._spent = 0.0  # in this slice
        self._is_asking = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def is_busy(self) -> bool:
        return bool(self._owed or self._ready)

    def picture(self, look: Look, ratio: float) -> QPixmap:
        """The picture, or a stand-in of the same size that `sharpened` will replace."""
        if not isinstance(look, CardLook):
            return picture(look, ratio)
        order = _Order(look, ratio, _outfit_for(look.face))
        if pixmap := album.find(order):
            return pixmap
        self._timer.start(0)  # which also ends this slice
        if order not in self._owed:
            if pixmap := self._attempt(order):
                return pixmap
            self._owed[order] = self._stand_in(look, ratio)
        return self._owed[order]

    def charge(self, seconds: float) -> None:
        """Other work takes this much of the present slice."""
        self._spent += seconds
        self._timer.start(0)

    def _attempt(self, order: _Order) -> QPixmap | None:
        """The picture, if it can be had within this slice."""
        look, ratio, outfit = order
        size, any_width, began = look.pixels(ratio), replace(look, width=0), perf_counter()
        if outfit.card_set:
            worn, image = self._delivered.get(look.face, (None, QImage()))
            if worn != outfit or not is_drawn_for(image, size):
                return None
        elif self._spent < _SLICE * (1 if any_width in self._last else _BLANK_HASTE):
            self._delivered.clear()
            ready = drawn_ahead(look.face, size) if outfit.has_plain_faces else None
            image = ready or own_image(look.face, size, outfit)
        else:
            return None
        pixmap = drawn(look, ratio, partial(look.paint_with, image))
        self._last.pop(any_width, None)
        self._last[any_width] = pixmap
        if len(self._last) > _PICTURES_KEPT:
            del self._last[next(iter(self._last))]
        album.room = _PICTURES_KEPT * 4 * pixmap.width() * pixmap.height()
        self._spent += perf_counter() - began
        return album.keep(order, pixmap)

    def _stand_in(self, look: CardLook, ratio: float) -> QPixmap:
        """The card as it last looked, stretched, or else a blank one."""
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
        if self._owed:
            in_use: set[int] = set()
            self.polled.emit(in_use)
            self._owed = {o: p for o, p in self._owed.items() if p.cacheKey() in in_use}
        self._pay()
        ready, self._ready = self._ready, {}
        if ready:
            self.sharpened.emit(ready)
        self._spent = 0
        if any(not order.outfit.card_set for order in self._owed):
            self._timer.start(0)

    def _pay(self) -> None:
        """Draw what can be drawn, and ask the studio for the first of the rest."""
        for order in list(self._owed):
            if pixmap := self._attempt(order):
                self._ready[self._owed.pop(order).cacheKey()] = pixmap
            elif order.outfit.card_set and not self._is_asking:
                self._ask(order.look.face, order.look.pixels(order.ratio), order.outfit)

    def _ask(self, face: Card | None, size: QSize, outfit: Outfit) -> None:
        from cardtable.art.sets import tasks
        from cardtable.art.sets.studio import studio

        def arrived(pixels: tasks.Pixels) -> None:
            self._is_asking = False
            self._delivered[face] = outfit, pixels.image()
            if not self._timer.isActive():
                self._timer.start(_GATHER)
            self._pay()

        def refused(why: Exception) -> None:
            self._is_asking = False
            self._owed = {o: p for o, p in self._owed.items() if o.outfit != outfit}
            self.failed.emit(outfit.card_set, why)
            self._timer.start(0)

        self._is_asking = True
        studio().ask(partial(tasks.card, face, size, outfit), arrived, refused, urgent=True)


@lru_cache(maxsize=1)
def _blank(width: int, height: int) -> QImage:
    return blank_image(QSize(width, height))


def _outfit_for(face: Card | None) -> Outfit:
    """Only the part of the outfit that this card shows: a new felt or back redraws no face."""
    return _shown_of(wardrobe().outfit, face is None)


@cache
def _shown_of(outfit: Outfit, is_back: bool) -> Outfit:
    cards = replace(outfit, cloth=GREEN, felt_photo=None)
    return cards if is_back else replace(cards, back="", back_photo=None)


@cache
def easel() -> Easel:
    return Easel()
