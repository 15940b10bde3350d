"""A player at the table: a court figure's portrait, and the plate that carries it."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QFont, QPainter, QPen, QTransform

from cardtable.art.deck import portrait_image
from cardtable.art.fonts import elided, sized_font, text_width
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded, halo, picture
from cardtable.art.marks import paint_mark
from cardtable.engine.cards import Card
from cardtable.layout.geometry import Size

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


@dataclass(frozen=True, slots=True)
class Portrait(Look):
    figure: Card
    width: int

    def size(self) -> Size:
        return Size(self.width, self.width)

    def margin(self) -> int:
        return 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        brush = QBrush(portrait_image(self.figure, QSize(self.width, self.width) * ratio))
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        line = max(1, self.width / 28)
        painter.setBrush(brush)
        painter.setPen(QPen(GOLD.darker(115), line))
        painter.drawEllipse(box.adjusted(line / 2, line / 2, -line / 2, -line / 2))


def paint_portrait(painter: QPainter, figure: Card, square: QRectF) -> None:
    portrait = Portrait(figure, round(square.width()))
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(square.topLeft().toPoint(), picture(portrait, ratio))


@dataclass(frozen=True, slots=True)
class SeatPlate(Look):
    """A portrait, a name over a detail, and a total under its caption."""

    text: str
    detail: str
    caption: str
    total: str
    figure: Card | None = None
    is_crowned: bool = False
    tone: Tone = Tone.PLAIN
    height: int = 42
    room: int = 10_000

    def size(self) -> Size:
        name, small = self._fonts()
        words = max(text_width(self.text, name), text_width(self.detail, small))
        wanted = self._indent + words + self._total_width + self.height * 0.3 + 1
        return Size(min(ceil(wanted), self.room), self.height)

    def margin(self) -> int:
        return ceil(self.height * 0.2)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        is_active, height = self.tone is Tone.ACTIVE, self.height
        plate = box.adjusted(0.5, height * 0.1, -0.5, -height * 0.1)
        if self.figure:
            plate.setLeft(box.left() + height / 3)
        if is_active:
            halo(painter, plate, height * 0.25, height * 0.17, faded(GOLD, 26))
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(faded(GOLD, 255 if is_active else 95), 1))
        painter.drawRoundedRect(plate, height * 0.25, height * 0.25)
        if self.figure:
            paint_portrait(painter, self.figure, QRectF(box.left(), box.top(), height, height))
        if self.is_crowned:
            self._paint_crown(painter, box)
        right = box.right() - height * 0.18 - self._total_width
        upper = QRectF(box.left() + self._indent, box.top() + height * 0.14, 0, height * 0.38)
        upper.setRight(right - height * 0.08)
        lower, (name, small) = upper.translated(0, height * 0.34), self._fonts()
        strong, quiet = (INK, INK) if is_active else (CREAM, GOLD)
        for line, text, total, font, ink in (
            (upper, self.text, self.total, name, strong),
            (lower, self.detail, self.caption, small, quiet),
        ):
            painter.setFont(font)
            painter.setPen(ink)
            painter.drawText(line, _LEFT, elided(text, font, line.width() + 1))
            column = QRectF(right, line.top(), self._total_width, line.height())
            painter.drawText(column, _CENTRED, total)

    def _paint_crown(self, painter: QPainter, box: QRectF) -> None:
        side = self.height * 0.46
        badge = QRectF(box.left() - side * 0.2, box.top() - side * 0.2, side, side)
        painter.setBrush(Tone.BAD.colour)
        painter.setPen(QPen(GOLD, 1))
        painter.drawEllipse(badge)
        inset = side * 0.2
        paint_mark(painter, "♛", badge.adjusted(inset, inset, -inset, -inset), GOLD)

    @property
    def _indent(self) -> float:
        return self.height * (1.1 if self.figure else 0.44 if self.is_crowned else 0.24)

    @property
    def _total_width(self) -> float:
        name, small = self._fonts()
        width = max(text_width(self.total, name), text_width(self.caption, small))
        return width + self.height * 0.1

    def _fonts(self) -> tuple[QFont, QFont]:
        name = sized_font(max(11, self.height * 0.25), bold=True)
        return name, sized_font(max(11, self.height * 0.22))
