"""A calendar that marks the days played, and in gold those with every game done."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QTableView

from cardtable.art.look import INK
from cardtable.ui.widgets.dates import Calendar
from cardtable.ui.widgets.theme import colour
from cardtable.wording.language import translate


class DaysCalendar(Calendar):
    def __init__(self) -> None:
        super().__init__()
        self.played: Collection[date] = ()
        self.full: Collection[date] = ()
        for widget in (self, *self.findChildren(QTableView)):
            widget.setAccessibleName(translate("Today", "Days played"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def mark(self, played: Collection[date], full: Collection[date]) -> None:
        self.played, self.full = played, full
        self.updateCells()

    def paintCell(self, painter: QPainter, cell: QRect, day: QDate) -> None:
        """Paint a marked day here: Qt would grey the figure of one from the month before."""
        if day.toPython() not in self.played:
            super().paintCell(painter, cell, day)
            return
        is_full, font = day.toPython() in self.full, self.font()
        font.setBold(is_full)
        painter.save()
        painter.fillRect(cell, colour("field"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(colour("gold" if is_full else "chosen"))
        is_selected = day == self.selectedDate()
        painter.setPen(QPen(colour("link"), 2) if is_selected else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(QRectF(cell).adjusted(1, 1, -1, -1), 5, 5)
        painter.setFont(font)
        painter.setPen(INK if is_full else colour("text"))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        painter.restore()
