"""A look is a small frozen value that says how one thing on the felt is drawn."""

from abc import ABC, abstractmethod
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from cardtable.layout.geometry import Size

GOLD = QColor("#f0c75e")
CREAM = QColor("#f7f2e2")
INK = QColor("#20231f")

_CACHE_KILOBYTES = 64 * 1024


class Look(ABC):
    __slots__ = ()

    @abstractmethod
    def size(self) -> Size:
        """Without the margin."""

    @abstractmethod
    def paint(self, painter: QPainter, box: QRectF) -> None: ...

    def margin(self) -> int:
        """Room round the edge for a shadow or a glow."""
        return 2


def picture(look: Look, ratio: float) -> QPixmap:
    """The look at a device pixel ratio, drawn once and cached."""
    key = f"{look!r}@{ratio}"
    pixmap = QPixmap()
    if QPixmapCache.find(key, pixmap):
        return pixmap
    # Whole device pixels all round keep the edges sharp at fractional scale factors.
    width, height = (round(length * ratio) for length in look.size())
    margin = ceil(look.margin() * ratio)
    pixmap = QPixmap(width + 2 * margin, height + 2 * margin)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        look.paint(painter, QRectF(margin / ratio, margin / ratio, width / ratio, height / ratio))
    QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
    QPixmapCache.insert(key, pixmap)
    return pixmap


def faded(colour: QColor | str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def halo(painter: QPainter, box: QRectF, radius: float, reach: float, colour: QColor) -> None:
    """A soft edge round a rounded box, from layers of a faint colour."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    for layer in range(1, 7):
        grow = reach * (layer / 6) ** 1.6
        painter.drawRoundedRect(
            box.adjusted(-grow, -grow, grow, grow), radius + grow, radius + grow
        )
