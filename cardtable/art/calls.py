"""A bridge call as a card from a bidding box, and the board on which an auction is laid out."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.art.fonts import CENTRED, elided, sized_font, text_width
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, INK, Look, faded, halo
from cardtable.engine.bridge.auction import DOUBLE, PASS, REDOUBLE
from cardtable.layout.geometry import Size

_COLOURS = {PASS: "#2f7d4b", DOUBLE: "#b3262f", REDOUBLE: "#2a5da8"}
_RED = QColor("#c0212b")


@dataclass(frozen=True, slots=True)
class CallCard(Look):
    call: str
    text: str
    width: int
    height: int
    lit: bool = False
    dim: bool = False
    is_alerted: bool = False  # it has a dot, since it does not mean what it says

    def size(self) -> Size:
        return Size(self.width, self.height)

    def margin(self) -> int:
        return 5

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, is_bid = self.height * 0.17, self.call not in _COLOURS
        ink = INK if is_bid else CREAM
        if self.lit:
            halo(painter, box, radius, 4, faded(GOLD, 90))
        painter.setOpacity(0.3 if self.dim else 1)
        painter.setBrush(QColor(_COLOURS.get(self.call, GOLD if self.lit else CREAM)))
        painter.setPen(QPen(GOLD, 2.5) if self.lit else QPen(faded(ink, 90), 1))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        pixels = max(12, min(self.height * (0.58 if is_bid else 0.5), self.width * 0.46))
        wanted = text_width(self.text, sized_font(pixels, bold=True))
        font = sized_font(int(pixels * min(1, (self.width - 4) / wanted)), bold=True)
        painter.setFont(font)
        parts = [self.text[0], self.text[1:]] if is_bid else [self.text]
        left = box.center().x() - text_width(self.text, font) / 2
        for part in parts:
            painter.setPen(_RED if part in "♥♦" else ink)
            line = QRectF(left, box.top(), text_width(part, font), box.height())
            painter.drawText(line, CENTRED, part)
            left = line.right()
        if self.is_alerted:
            dot = max(3, self.height * 0.13)
            painter.setPen(QPen(CREAM, 1))
            painter.setBrush(QColor(_COLOURS[REDOUBLE]))
            painter.drawEllipse(box.topRight() + QPointF(-dot * 0.6, dot * 0.6), dot, dot)


class Column(NamedTuple):
    name: str
    letter: str  # for where the name does not fit
    is_vulnerable: bool
    is_in_turn: bool
    absence: str = ""  # the word for a player who has dropped out, shown under the name


@dataclass(frozen=True, slots=True)
class CallBoard(Look):
    """What calls lie on. An auction's has a heading for each seat, in red if it is vulnerable."""

    width: int
    height: int
    columns: tuple[Column, ...] = ()
    heading: int = 0  # the height of those
    padding: int = 0

    def size(self) -> Size:
        return Size(self.width, self.height)

    def margin(self) -> int:
        return ceil(self.padding * 1.5) + 2

    def paint(self, painter: QPainter, box: QRectF) -> None:
        pad, radius = self.padding, self.padding * 1.6 + 2
        halo(painter, box.translated(0, pad / 4), radius, pad, faded("black", 14))
        painter.setBrush(Tone.PLAIN.colour)
        painter.setPen(QPen(faded(GOLD, 130), 1))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        pitch = (self.width - 2 * pad) / max(1, len(self.columns))
        pixels = max(11, min(self.heading * 0.5, pitch * 0.26))
        is_narrow = pitch < 44
        for place, (name, letter, is_vulnerable, is_in_turn, absence) in enumerate(self.columns):
            cell = QRectF(box.left() + pad + place * pitch, box.top() + pad, pitch, self.heading)
            cell.adjust(1.5, 1, -1.5, -2)
            painter.setBrush(Tone.BAD.colour if is_vulnerable else faded(CREAM, 28))
            painter.setPen(QPen(GOLD, 2) if is_in_turn else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(cell, self.heading * 0.2, self.heading * 0.2)
            painter.setPen(GOLD if is_in_turn else CREAM)
            lines = [letter if is_narrow else name]
            if absence:
                lines.append(absence)
            line = QRectF(cell.left(), cell.top(), cell.width(), cell.height() / len(lines))
            font = sized_font(min(pixels, max(10, line.height() * 0.9)), bold=not absence)
            painter.setFont(font)
            for text in lines:
                painter.drawText(line, CENTRED, elided(text, font, cell.width()))
                line.translate(0, line.height())
