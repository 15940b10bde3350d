"""The result of a hand: a title, why it came about, and a row for each seat."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen

from cardtable.art.fonts import elided, shrunk_to_fit, sized_font, text_width, wrapped_size
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, banner_shadow, faded
from cardtable.art.seat import Figure, paint_portrait
from cardtable.layout.geometry import Size

_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


class Row(NamedTuple):
    cells: tuple[str, ...]  # the name first
    figure: Figure | None = None
    is_own: bool = False


@dataclass(frozen=True, slots=True)
class ResultCard(Look):
    title: str
    detail: str
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    tone: Tone = Tone.PLAIN
    line: int = 21  # the height of a row
    room: int = 10_000

    def size(self) -> Size:
        return Size(self._width, ceil(self._head_height + self.line * (len(self.rows) + 1.2)))

    def margin(self) -> int:
        return ceil(self.line * 0.7)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.line * 0.6
        banner_shadow(painter, box, radius)
        painter.setBrush(Tone.PLAIN.colour)
        painter.drawRoundedRect(box, radius, radius)
        head = QRectF(box.left(), box.top(), box.width(), self._head_height)
        painter.save()
        painter.setClipRect(head)
        painter.setBrush(GOLD if self.tone is Tone.ACTIVE else faded("black", 70))
        painter.drawRoundedRect(box, radius, radius)
        painter.restore()
        self._paint_head(painter, head)
        top = head.bottom() + self.line * 0.9
        for number, row in enumerate(self.rows):
            self._paint_row(painter, row, box.left(), top + self.line * number)
        painter.setFont(self._small)
        painter.setPen(faded(CREAM, 190))
        self._paint_cells(painter, self.headings, box.left(), head.bottom())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(faded(GOLD, 210), max(1.2, self.line / 18)))
        painter.drawRoundedRect(box, radius, radius)

    def _paint_head(self, painter: QPainter, head: QRectF) -> None:
        inside = head.adjusted(self.line / 2, self.line * 0.15, -self.line / 2, 0)
        painter.setPen(INK if self.tone is Tone.ACTIVE else CREAM)
        title = QRectF(inside.left(), inside.top(), inside.width(), self.line * 1.4)
        font = shrunk_to_fit(self.title, self._large, title.width(), least=0.7)
        painter.setFont(font)
        text = elided(self.title, font, title.width())
        painter.drawText(title, Qt.AlignmentFlag.AlignCenter, text)
        painter.setFont(self._small)
        inside.setTop(title.bottom())
        painter.drawText(
            inside, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, self.detail
        )

    def _paint_row(self, painter: QPainter, row: Row, left: float, top: float) -> None:
        line = self.line
        if row.is_own:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(CREAM, 30))
            band = QRectF(left + line * 0.3, top, self._width - line * 0.6, line)
            painter.drawRoundedRect(band, line * 0.3, line * 0.3)
        if row.figure:
            square = QRectF(left + line * 0.5, top + line * 0.04, line * 0.92, line * 0.92)
            paint_portrait(painter, row.figure, square)
        painter.setFont(self._font(is_bold=row.is_own))
        painter.setPen(GOLD if row.is_own else CREAM)
        self._paint_cells(painter, row.cells, left, top)

    def _paint_cells(
        self, painter: QPainter, cells: tuple[str, ...], left: float, top: float
    ) -> None:
        right = left + self._width - self.line * 0.7
        for text, width in zip(cells[:0:-1], self._columns()[:0:-1], strict=True):
            cell = QRectF(right - width, top, width, self.line)
            painter.drawText(cell, _MIDDLE | Qt.AlignmentFlag.AlignRight, text)
            right -= width
        left += self.line * 1.7
        name = elided(cells[0], painter.font(), right - left + 1)
        painter.drawText(QRectF(left, top, right - left, self.line), _MIDDLE, name)

    def _columns(self) -> list[float]:
        bold, columns = self._font(is_bold=True), zip(*(r.cells for r in self.rows), strict=True)
        return [
            max(text_width(heading, self._small), *(text_width(cell, bold) for cell in cells))
            + self.line * 0.6
            for heading, cells in zip(self.headings, columns, strict=True)
        ]

    @property
    def _width(self) -> int:
        table, title = sum(self._columns()) + self.line * 2, text_width(self.title, self._large)
        return min(ceil(max(table, title + self.line * 1.5, self.line * 13)), self.room)

    @property
    def _head_height(self) -> float:
        if not self.detail:
            return self.line * 1.7
        detail = wrapped_size(self.detail, self._small, self._width - self.line)
        return self.line * 1.8 + detail.height

    @property
    def _large(self) -> QFont:
        return sized_font(self.line * 0.88, bold=True)

    @property
    def _small(self) -> QFont:
        return sized_font(max(11, self.line * 0.5))

    def _font(self, is_bold: bool) -> QFont:
        return sized_font(max(12, self.line * 0.54), bold=is_bold)
