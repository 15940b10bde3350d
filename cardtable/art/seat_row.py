"""A seat at a shared table, as the host sees it before a game and beside one."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cardtable.art.fonts import elided, sized_font, text_width
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded
from cardtable.layout.geometry import Size

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True, slots=True)
class SeatRow(Look):
    label: str
    name: str
    action: str  # on a button at its end, if there is room
    tone: Tone
    is_empty: bool
    width: int
    height: int

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height, is_gold = self.height, self.tone is Tone.ACTIVE
        style = Qt.PenStyle.DashLine if self.is_empty else Qt.PenStyle.SolidLine
        painter.setBrush(faded("black", 40) if self.is_empty else self.tone.colour)
        painter.setPen(QPen(faded(GOLD, 170), 1, style))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), height / 5, height / 5)
        small, large = (
            sized_font(max(11, height * 0.22)),
            sized_font(max(13, height * 0.32), bold=True),
        )
        words, ink = box.adjusted(height * 0.25, 0, -height * 0.15, 0), INK if is_gold else CREAM
        button = text_width(self.action, small) + height * 0.4
        if self.action and button < self.width * 0.42:
            pill = QRectF(words.right() - button, box.top() + height * 0.24, button, height * 0.52)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(faded(ink, 190), 1))
            painter.drawRoundedRect(pill, height * 0.14, height * 0.14)
            painter.setFont(small)
            painter.setPen(ink)
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, self.action)
            words.setRight(pill.left() - 4)
        painter.setFont(small)
        painter.setPen(INK if is_gold else GOLD)
        upper = words.adjusted(0, height * 0.08, 0, -height * 0.56)
        painter.drawText(upper, _LEFT, elided(self.label, small, words.width()))
        painter.setFont(large)
        painter.setPen(faded(ink, 190 if self.is_empty else 255))
        lower = words.adjusted(0, height * 0.38, 0, -height * 0.08)
        painter.drawText(lower, _LEFT, elided(self.name, large, words.width()))
