"""A discard tray seen from the side, with its cards as thick as real ones."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from cardtable.art.fonts import sized_font
from cardtable.art.look import CREAM, GOLD, Look, faded
from cardtable.engine.cards import DECK
from cardtable.layout.geometry import Size

# A deck is 15 mm thick, and a card 88 mm long.
DECK_HEIGHT = 15 / 88
_TALLEST = 8.25  # decks
_WALL = 0.045


@dataclass(frozen=True, slots=True)
class DiscardTray(Look):
    discards: int
    decks: int  # of the shoe, whose whole height has a mark
    width: int  # of the cards
    has_scale: bool = False  # a line for each deck

    def size(self) -> Size:
        return Size(self.width * (1 + 2 * _WALL), self.width * (DECK_HEIGHT * _TALLEST + _WALL))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        wall, deck = self.width * _WALL, self.width * DECK_HEIGHT
        painter.setBrush(faded("black", 46))
        painter.setPen(QPen(faded(CREAM, 90), max(1, wall / 5)))
        painter.drawRoundedRect(box, wall, wall)
        inside = box.adjusted(wall, 0, -wall, -wall)
        self._paint_cards(painter, inside, deck / len(DECK))
        painter.setFont(sized_font(max(11, deck * 0.42), bold=True))
        for number in range(1 if self.has_scale else self.decks, self.decks + 1):
            y = inside.bottom() - number * deck
            is_covered = (number - 0.3) * len(DECK) <= self.discards  # its figure, at least
            painter.setPen(
                QPen(GOLD.darker(190) if is_covered else faded(GOLD, 210), 1, Qt.PenStyle.DashLine)
            )
            painter.drawLine(QLineF(box.left(), y, box.right(), y))
            if self.has_scale:
                painter.drawText(QRectF(inside.left() + wall, y, deck, deck), str(number))

    def _paint_cards(self, painter: QPainter, inside: QRectF, thickness: float) -> None:
        height = self.discards * thickness
        stack = QRectF(inside.left(), inside.bottom() - height, inside.width(), height)
        light = QLinearGradient(stack.topLeft(), stack.topRight())
        for place, shade in ((0, "#c9c4b6"), (0.06, "#f4f1e8"), (0.94, "#ebe7dc"), (1, "#bdb8aa")):
            light.setColorAt(place, QColor(shade))
        painter.fillRect(stack, light)
        # Edges of cards, unevenly dark as in a real stack, and never so even as to be counted.
        for card in range(1, self.discards, max(1, round(1.3 / thickness))):
            y = stack.bottom() - card * thickness
            edge = faded("#4a463c", 14 + card * card * 37 % 61)
            painter.fillRect(QRectF(stack.left(), y, stack.width(), 0.6), edge)
