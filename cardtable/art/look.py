"""A look is a small frozen value that says how one thing on the felt is drawn."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from cardtable.layout.geometry import Size, clamp

GOLD = QColor("#f0c75e")
CREAM = QColor("#f7f2e2")
INK = QColor("#20231f")

_MEGABYTE = 2**20


class Look(ABC):
    __slots__ = ()

    @abstractmethod
    def size(self) -> Size:
        """Return the size without the margin."""

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...

    def margin(self) -> int:
        """Return the room round the edge for a shadow or a glow."""
        return 2


class _PixmapCache:
    """The pictures last used, up to `room` bytes, within limits.

    QPixmapCache would keep a timer running, and every size that a resize passed through.
    """

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._bytes = 0
        self.room = 0

    def find(self, key: Hashable) -> QPixmap | None:
        if key in self._pictures:
            self._pictures.move_to_end(key)
        return self._pictures.get(key)

    def keep(self, key: Hashable, pixmap: QPixmap) -> QPixmap:
        if key not in self._pictures:
            self._pictures[key] = pixmap
            self._bytes += _weight(pixmap)
        while self._bytes > clamp(self.room, 8 * _MEGABYTE, 64 * _MEGABYTE):
            self._bytes -= _weight(self._pictures.popitem(last=False)[1])
        return pixmap

    def clear(self) -> None:
        self._pictures.clear()
        self._bytes = 0


def _weight(pixmap: QPixmap) -> int:
    return pixmap.width() * pixmap.height() * 4


pixmap_cache = _PixmapCache()


def picture(look: Look, ratio: float) -> QPixmap:
    """Return a look as a pixmap at a device pixel ratio, from the cache if it is there.

    Cards are from our own deck: only the card renderer waits for those of another set.
    """
    return pixmap_cache.find((look, ratio)) or pixmap_cache.keep(
        (look, ratio), drawn(look, ratio, look.paint)
    )


def drawn(look: Look, ratio: float, paint: Callable[[QPainter, QRectF], None]) -> QPixmap:
    # Whole device pixels all round keep the edges sharp at fractional scale factors.
    width, height = (round(length * ratio) for length in look.size())
    margin = ceil(look.margin() * ratio)
    pixmap = QPixmap(width + 2 * margin, height + 2 * margin)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        paint(painter, QRectF(margin / ratio, margin / ratio, width / ratio, height / ratio))
    return pixmap


def faded(colour: QColor | str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def halo(painter: QPainter, box: QRectF, radius: float, reach: float, colour: QColor) -> None:
    """Paint a soft edge round a rounded box, from layers of a faint colour."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for layer in range(1, 7):
        grow = reach * (layer / 6) ** 1.6
        painter.drawRoundedRect(
            box.adjusted(-grow, -grow, grow, grow), radius + grow, radius + grow
        )


def banner_shadow(painter: QPainter, box: QRectF, radius: float) -> None:
    """Paint the shadow of a large rounded box that lies over the cards."""
    halo(painter, box.translated(0, radius / 4), radius, radius * 0.8, faded("black", 17))
