"""A board with two figures to compare, and the verdict between them."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.art.fonts import shrunk_to_fit, sized_font
from cardtable.art.look import CREAM, GOLD, INK, Look, banner_shadow, faded
from cardtable.layout.geometry import Size

_SIDE = 1.12  # the width of each figure's column, in heights of the board
_QUIET = QColor("#55594f")


@dataclass(frozen=True, slots=True)
class Scoreboard(Look):
    title: str
    detail: str
    footnote: str
    left: tuple[str, str]  # a name and its figure
    right: tuple[str, str]
    height: int
    left_is_gold: bool = False

    def size(self) -> Size:
        return Size(round(self.height * 6.2), self.height)

    def margin(self) -> int:
        return ceil(self.height * 0.22)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, side = self.height * 0.2, self.height * _SIDE
        banner_shadow(painter, box, radius)
        painter.setBrush(CREAM)
        painter.drawRoundedRect(box, radius, radius)
        left = QRectF(box.left(), box.top(), side, self.height)
        right = left.translated(box.width() - side, 0)
        if self.left_is_gold:
            painter.setClipRect(left)
            painter.setBrush(GOLD)
            painter.drawRoundedRect(box, radius, radius)
            painter.setClipping(False)
        painter.setPen(QPen(faded(INK, 45), 1))
        for x in (left.right(), right.left()):
            painter.drawLine(QLineF(x, box.top(), x, box.bottom()))
        for column, (name, figure) in ((left, self.left), (right, self.right)):
            self._write(painter, column, name, 0.24, 0.18, INK)
            self._write(painter, column, figure, 0.63, 0.44, INK, bold=True)
        middle = box.adjusted(side, 0, -side, 0)
        self._write(painter, middle, self.title, 0.26, 0.27, INK, bold=True)
        self._write(painter, middle, self.detail, 0.57, 0.175, _QUIET)
        self._write(painter, middle, self.footnote, 0.8, 0.175, _QUIET)

    def _write(
        self,
        painter: QPainter,
        column: QRectF,
        text: str,
        level: float,
        size: float,
        ink: QColor,
        bold: bool = False,
    ) -> None:
        """Centre a line in a column, smaller if it must be. `level` and `size` are in heights."""
        font, room = sized_font(self.height * size, bold=bold), column.width() - self.height * 0.12
        painter.setFont(shrunk_to_fit(text, font, room))
        painter.setPen(ink)
        line = column.translated(0, (level - 0.5) * self.height)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)
