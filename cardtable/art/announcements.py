"""Passing words on the felt: a note such as a hint, and the sign for a bomb or a moon."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from cardtable.art.fonts import CENTRED, shrunk_to_fit, sized_font, text_width, wrapped_size
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded, halo
from cardtable.layout.geometry import Size
from cardtable.layout.wrapping import unbroken
from cardtable.resources import RESOURCES


@dataclass(frozen=True, slots=True)
class Note(Look):
    """A few sentences, wrapped to fit `room`."""

    text: str
    pixels: int  # of the type
    room: int

    def size(self) -> Size:
        padding = self.pixels * 1.4
        font = sized_font(self.pixels)
        width, height = wrapped_size(unbroken(self.text), font, self.room - padding)
        return Size(ceil(width + padding), ceil(height + self.pixels * 0.7))

    def margin(self) -> int:
        return ceil(self.pixels * 0.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.pixels * 0.6
        halo(painter, box.translated(0, 1), radius, radius * 0.7, faded("black", 15))
        painter.setBrush(CREAM)
        painter.setPen(QPen(GOLD.darker(120), 1))
        painter.drawRoundedRect(box, radius, radius)
        lines = QRectF(0, 0, self.room - self.pixels * 1.4, box.height())
        lines.moveCenter(box.center())
        painter.setFont(sized_font(self.pixels))
        painter.setPen(INK)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(lines, flags, unbroken(self.text))


@dataclass(frozen=True, slots=True)
class EventSign(Look):
    """A picture from `resources/emblems`, and beside it the event's name over what it brings."""

    emblem: str
    title: str
    detail: str
    height: int = 80
    room: int = 10_000

    @property
    def wanted_width(self) -> int:
        title, detail = self._fonts()
        words = max(text_width(self.title, title), text_width(self.detail, detail))
        return ceil(words + self.height * 1.5)

    def size(self) -> Size:
        return Size(min(self.wanted_width, self.room), self.height)

    def margin(self) -> int:
        return ceil(self.height * 0.2)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        height, radius = self.height, self.height * 0.2
        ribbon = box.adjusted(height / 2, height * 0.1, 0, -height * 0.1)
        halo(painter, ribbon, radius, radius * 0.9, faded(GOLD, 30))
        painter.setBrush(Tone.BAD.colour)
        painter.setPen(QPen(GOLD, max(1.5, height / 40)))
        painter.drawRoundedRect(ribbon, radius, radius)
        emblem = QSvgRenderer((RESOURCES / "emblems" / f"{self.emblem}.svg").read_bytes())
        emblem.render(painter, QRectF(box.left(), box.top(), height, height))
        words, (title, detail) = ribbon.adjusted(height / 2, 0, 0, 0), self._fonts()
        room = words.width() - height * 0.15
        title = shrunk_to_fit(self.title, title, room, least=0.55)
        lines = wrapped_size(self.detail, detail, room).height
        split = min(height * 0.5, words.height() - lines - 2)
        painter.setFont(title)
        painter.setPen(GOLD)
        upper = QRectF(words.left(), words.top() + 1, words.width(), split)
        text = QFontMetricsF(title).elidedText(self.title, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(upper, CENTRED, text)
        painter.setFont(detail)
        painter.setPen(CREAM)
        lower = QRectF(words.center().x() - room / 2, words.top() + split, room, lines)
        painter.drawText(
            lower, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.detail
        )

    def _fonts(self) -> tuple[QFont, QFont]:
        return sized_font(self.height * 0.32, bold=True), sized_font(max(12, self.height * 0.16))
