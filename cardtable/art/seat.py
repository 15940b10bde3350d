"""A player at the table: a court figure's portrait or a person's initial, and their plate."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QLinearGradient, QPainter, QPen, QTransform

from cardtable.art.deck import portrait_image
from cardtable.art.fonts import elided, sized_font, text_width
from cardtable.art.labels import Plate, Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded, halo, picture
from cardtable.art.marks import paint_mark
from cardtable.engine.cards import Card
from cardtable.layout.geometry import Size

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
_DISCS = "#2f6fb5", "#b8492f", "#7a4fb0", "#1f8a8a"  # by seat


class Initial(NamedTuple):
    """What stands for a person, who has no portrait."""

    letter: str
    seat: int  # which gives it its colour

    @classmethod
    def of(cls, name: str, seat: int) -> "Initial":
        letter = next((letter for letter in name if letter.isalnum()), name[:1])
        return cls(letter.upper()[:1], seat)


Figure = Card | Initial


@dataclass(frozen=True, slots=True)
class Portrait(Look):
    figure: Figure
    width: int

    def size(self) -> Size:
        return Size(self.width, self.width)

    def margin(self) -> int:
        return 0

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = max(1, self.width / 28)
        painter.setBrush(self._brush(box, painter.device().devicePixelRatioF()))
        painter.setPen(QPen(GOLD.darker(115), line))
        painter.drawEllipse(box.adjusted(line / 2, line / 2, -line / 2, -line / 2))
        if isinstance(self.figure, Initial):
            painter.setFont(sized_font(max(11, self.width * 0.5), bold=True))
            painter.setPen(CREAM)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.figure.letter)

    def _brush(self, box: QRectF, ratio: float) -> QBrush:
        if isinstance(self.figure, Initial):
            colour = QColor(_DISCS[self.figure.seat % len(_DISCS)])
            light = QLinearGradient(box.topLeft(), box.bottomLeft())
            light.setStops([(0, colour.lighter(118)), (1, colour.darker(135))])
            return QBrush(light)
        brush = QBrush(portrait_image(self.figure, QSize(self.width, self.width) * ratio))
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        return brush


def paint_portrait(painter: QPainter, figure: Figure, square: QRectF) -> None:
    portrait = Portrait(figure, round(square.width()))
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(square.topLeft().toPoint(), picture(portrait, ratio))


@dataclass(frozen=True, slots=True)
class SeatPlate(Look):
    """A portrait beside two lines: a name with any count of cards, and a detail with a total.

    Where `room` is short the portrait is small, and the second line runs under it.
    """

    text: str
    detail: str
    total: str
    figure: Figure | None = None
    count: int | None = None
    is_crowned: bool = False
    tone: Tone = Tone.PLAIN
    height: int = 42
    room: int = 10_000

    def size(self) -> Size:
        (name, small), gap = self._fonts(), self.height * 0.16
        upper = self._indent + text_width(self.text, name) + self._count_width
        lower = self._lower_indent + text_width(self.detail, small)
        if self.total:
            lower += gap + text_width(self.total, small)
        wanted = max(upper, lower) + self.height * 0.18 + 1
        return Size(min(ceil(wanted), self.room), self.height)

    def margin(self) -> int:
        return ceil(self.height * 0.2)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        is_active, height = self.tone is Tone.ACTIVE, self.height
        left = height / 3 if self.figure and not self._is_narrow else 0.5
        plate = box.adjusted(left, height * 0.1, -0.5, -height * 0.1)
        if is_active:
            halo(painter, plate, height * 0.25, height * 0.17, faded(GOLD, 26))
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(faded(GOLD, 255 if is_active else 95), 1))
        painter.drawRoundedRect(plate, height * 0.25, height * 0.25)
        if self.figure:
            side = self._portrait_side
            top = box.top() - height * 0.1 if self._is_narrow else box.top()
            paint_portrait(painter, self.figure, QRectF(box.left(), top, side, side))
        if self.is_crowned:
            self._paint_crown(painter, box)
        upper = box.adjusted(self._indent, height * 0.14, -height * 0.18, -height * 0.48)
        lower, (name, small) = upper.translated(0, height * 0.34), self._fonts()
        lower.setLeft(box.left() + self._lower_indent)
        painter.setFont(name)
        painter.setPen(INK if is_active else CREAM)
        room = upper.width() - self._count_width + 1
        painter.drawText(upper, _LEFT, elided(self.text, name, room))
        if self.count is not None:
            self._paint_count(painter, upper)
        painter.setFont(small)
        painter.drawText(lower, _RIGHT, self.total)
        painter.setPen(INK if is_active else GOLD)
        room = lower.width() - text_width(self.total, small)
        painter.drawText(lower, _LEFT, elided(self.detail, small, room))

    def _paint_count(self, painter: QPainter, line: QRectF) -> None:
        """Paint the number after a small card."""
        painter.drawText(line, _RIGHT, str(self.count))
        pixels = painter.font().pixelSize()
        card = QRectF(0, 0, pixels * 0.62, pixels * 0.86)
        card.moveCenter(line.center())
        card.moveRight(line.right() - text_width(str(self.count), painter.font()) - pixels * 0.3)
        painter.setBrush(Tone.BAD.colour)
        painter.drawRoundedRect(card, pixels * 0.1, pixels * 0.1)

    def _paint_crown(self, painter: QPainter, box: QRectF) -> None:
        side = self.height * 0.46
        badge = QRectF(box.left() - side * 0.2, box.top() - side * 0.2, side, side)
        if self._is_narrow:  # on the portrait's shoulder, so as not to hide it
            side = self.height * 0.34
            badge = QRectF(box.left() + side * 1.2, box.top() - side * 0.55, side, side)
        painter.setBrush(Tone.BAD.colour)
        painter.setPen(QPen(GOLD, 1))
        painter.drawEllipse(badge)
        inset = side * 0.2
        paint_mark(painter, "♛", badge.adjusted(inset, inset, -inset, -inset), GOLD)

    @property
    def _is_narrow(self) -> bool:
        return self.room < self.height * 4 + self._count_width / 2

    @property
    def _portrait_side(self) -> float:
        return self.height * 0.6 if self._is_narrow else self.height

    @property
    def _indent(self) -> float:
        return self._portrait_side + self.height * 0.08 if self.figure else self.height * 0.2

    @property
    def _lower_indent(self) -> float:
        return self.height * 0.18 if self.figure and self._is_narrow else self._indent

    @property
    def _count_width(self) -> float:
        """The room for any count of two digits, so that the plate keeps its size."""
        name = self._fonts()[0]
        return 0 if self.count is None else text_width("00", name) + name.pixelSize() * 1.5

    def _fonts(self) -> tuple[QFont, QFont]:
        name = sized_font(max(11, self.height * 0.25), bold=True)
        return name, sized_font(max(11, self.height * 0.22))

    def in_one_line(self, height: int, room: int = 10_000) -> Plate:
        """Return the plate without its portrait, for one's own seat."""
        name = f"♛ {self.text}" if self.is_crowned else self.text
        detail = " · ".join(filter(None, [self.detail, self.total]))
        return Plate(name, height, detail, self.tone, room)
