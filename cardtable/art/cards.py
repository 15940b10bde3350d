"""Cards as they lie on the felt."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cardtable.art.deck import CORNER_RADIUS, paint_card
from cardtable.art.look import GOLD, Look, faded, halo
from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT, Size


@dataclass(frozen=True, slots=True)
class CardLook(Look):
    face: Card | None
    width: int
    lit: bool = False
    shadow: bool = True  # off inside a pile, where the shadows would add up to black

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT)

    def margin(self) -> int:
        return ceil(self.width * (0.1 if self.lit else 0.06))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.width * CORNER_RADIUS
        if self.lit:
            halo(painter, box, radius, self.width * 0.095, faded(GOLD, 58))
        elif self.shadow:
            below = box.translated(0, self.width * 0.012)
            halo(painter, below, radius, self.width * 0.042, faded("black", 13))
        paint_card(painter, self.face, box)
        if self.lit:
            painter.setPen(QPen(GOLD.darker(112), max(2, self.width * 0.025)))
            painter.setBrush(faded(GOLD, 42) if self.face else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, radius, radius)


@dataclass(frozen=True, slots=True)
class CutCard(Look):
    """The blank card that marks where a shoe ends."""

    width: int

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(GOLD.darker(150), 1))
        painter.setBrush(GOLD)
        painter.drawRoundedRect(box, self.width * CORNER_RADIUS, self.width * CORNER_RADIUS)
