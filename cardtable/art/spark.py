"""A small star, of which a burst marks a win or a fine play."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardtable.art.look import CREAM, GOLD, Look
from cardtable.layout.geometry import Size


@dataclass(frozen=True, slots=True)
class Spark(Look):
    width: int
    is_gold: bool = True

    def size(self) -> Size:
        return Size(self.width, self.width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        centre, star = box.center(), QPainterPath()
        x, y = centre.x(), centre.y()
        star.moveTo(x, box.top())
        for tip in ((box.right(), y), (x, box.bottom()), (box.left(), y), (x, box.top())):
            star.quadTo(x, y, *tip)
        painter.fillPath(star, GOLD if self.is_gold else CREAM)
