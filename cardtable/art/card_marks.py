"""Marks for a long hand: tints and labels on its cards, its count, and its straight flushes."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.art.deck import CORNER_RADIUS
from cardtable.art.fonts import CENTRED, sized_font, text_width
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded
from cardtable.layout.geometry import CARD_ASPECT, Size

_BLUE = "#1f5fbf"


class Wash(Enum):
    """A tint over a whole card, so that it shows on whatever part is not covered."""

    NONE = "#00000000"
    PROMOTED = "#38ffd23c"  # its rank is the highest for this deal
    WILD = "#78ff9d1e"
    NOTED = "#602fbf71"  # it has just come, or in a review is about to go
    CHOSEN = "#6c1f6fe0"


@dataclass(frozen=True, slots=True)
class CardMark(Look):
    """What is laid over one card, whichever card set it is from."""

    width: int  # the card's
    wash: Wash = Wash.NONE
    label: str = ""  # down the left edge, below the index
    stands_for: str = ""  # the rank that a wild card is played as
    heading: str = ""  # beside the index

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        width = self.width
        painter.setBrush(QColor(self.wash.value))
        if self.wash is Wash.CHOSEN:  # an edge too, so that it needs no colour
            painter.setPen(QPen(QColor(_BLUE), max(2, width * 0.04)))
        painter.drawRoundedRect(box, width * CORNER_RADIUS, width * CORNER_RADIUS)
        if self.label:
            strip = QRectF(box.left() + width * 0.05, box.top() + width * 0.48, width * 0.29, 0)
            strip.setBottom(box.bottom() - width * 0.05)
            self._paint_label(painter, strip)
        if self.heading:
            beside = QRectF(box.left() + width * 0.35, box.top(), width * 0.62, width * 0.47)
            painter.setFont(
                sized_font(width * (0.2 if self.heading.isascii() else 0.27), bold=True)
            )
            painter.setPen(INK)
            painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, self.heading)
        if self.stands_for:
            side = max(15, width * 0.36)
            tag = QRectF(box.left(), box.top() + width * 0.58, side, side)
            painter.setBrush(Tone.BAD.colour)
            painter.setPen(QPen(GOLD, 1))
            painter.drawRoundedRect(tag, side / 4, side / 4)
            painter.setFont(
                sized_font(side * (0.8 if len(self.stands_for) < 2 else 0.62), bold=True)
            )
            painter.setPen(CREAM)
            painter.drawText(tag, CENTRED, self.stands_for)

    def _paint_label(self, painter: QPainter, strip: QRectF) -> None:
        """Paint Chinese one sign under another, and letters on their side."""
        is_upright = not self.label[-1].isascii()
        font = sized_font(strip.width() * 0.8, bold=True)
        length = font.pixelSize() * len(self.label) * 1.05
        if not is_upright:
            length = text_width(self.label, font)
        padding = strip.width() * 0.24
        fit = min(1, (strip.height() - padding) / length)
        font = sized_font(font.pixelSize() * fit, bold=True)
        strip.setTop(strip.bottom() - length * fit - padding)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Tone.BAD.colour if self.wash is Wash.WILD else Tone.PLAIN.colour)
        painter.drawRoundedRect(strip, padding, padding)
        painter.setFont(font)
        painter.setPen(CREAM)
        if is_upright:
            line = length * fit / len(self.label)
            for place, sign in enumerate(self.label):
                top = strip.top() + padding / 2 + place * line
                painter.drawText(QRectF(strip.left(), top, strip.width(), line), CENTRED, sign)
        else:
            painter.translate(strip.center())
            painter.rotate(-90)
            painter.drawText(QRectF(-1, -1, 2, 2), CENTRED, self.label)


@dataclass(frozen=True, slots=True)
class CountCard(Look):
    """A small back that says how many cards a hand has left."""

    count: int
    width: int

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        line = max(1.5, self.width / 16)
        painter.setBrush(QColor("#b01f2e"))
        painter.setPen(QPen(CREAM, line))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), line * 2, line * 2)
        painter.setFont(sized_font(self.width * (0.8 if self.count < 10 else 0.6), bold=True))
        painter.drawText(box, CENTRED, str(self.count))


@dataclass(frozen=True, slots=True)
class SuitChip(Look):
    """A suit's sign, which is on while the hand has a straight flush in that suit."""

    symbol: str
    is_red: bool
    is_on: bool
    side: int

    def size(self) -> Size:
        return Size(self.side, self.side)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(CREAM if self.is_on else faded("black", 45))
        painter.setPen(QPen(faded(GOLD, 255 if self.is_on else 40), 2 if self.is_on else 1))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), self.side / 4, self.side / 4)
        painter.setFont(sized_font(self.side * 0.72))
        ink = QColor("#c4202f") if self.is_red else INK
        painter.setPen(ink if self.is_on else faded(CREAM, 70))
        painter.drawText(box, CENTRED, self.symbol)


@dataclass(frozen=True, slots=True)
class Tray(Look):
    """A strip with a caption at its left, on which chips lie."""

    caption: str
    height: int
    length: int  # of the part for the chips

    def size(self) -> Size:
        return Size(self._caption_width + self.length, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Tone.PLAIN.colour)
        painter.setPen(QPen(faded(GOLD, 95), 1))
        radius = self.height / 6
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.setFont(sized_font(self._pixels))
        painter.setPen(CREAM)
        words = QRectF(box.left(), box.top(), self._caption_width, self.height)
        painter.drawText(words, CENTRED, self.caption.replace(" ", "\n"))

    @property
    def _pixels(self) -> float:
        return max(11, self.height * (0.29 if " " in self.caption else 0.35))

    @property
    def _caption_width(self) -> int:
        longest = max(text_width(word, sized_font(self._pixels)) for word in self.caption.split())
        return round(longest + self._pixels)
