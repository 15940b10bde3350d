"""A strip that counts the cards of each rank that have yet to be seen."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from cardtable.art.fonts import CENTRED, sized_font
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, Look, faded
from cardtable.layout.geometry import Size

_BOMB = 4


@dataclass(frozen=True, slots=True)
class CardCounter(Look):
    counts: tuple[tuple[str, int], ...]
    width: int
    height: int

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Tone.PLAIN.colour)
        painter.setPen(QPen(faded(GOLD, 95), 1))
        painter.drawRoundedRect(
            box.adjusted(0.5, 0.5, -0.5, -0.5), self.height / 6, self.height / 6
        )
        pitch = (self.width - self.height / 4) / len(self.counts)
        for place, (rank, count) in enumerate(self.counts):
            cell = QRectF(
                box.x() + self.height / 8 + place * pitch, box.y() + 2, pitch, self.height / 2 - 2
            )
            painter.setFont(sized_font(max(11, self.height * 0.3)))
            painter.setPen(faded(CREAM, 230 if count else 90))
            painter.drawText(cell, CENTRED, rank)
            painter.setFont(sized_font(max(12, self.height * 0.34), bold=True))
            painter.setPen(GOLD if count >= _BOMB else faded(CREAM, 255 if count else 90))
            painter.drawText(cell.translated(0, cell.height()), CENTRED, str(count))
