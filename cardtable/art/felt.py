"""The cloth, and what is printed on it."""

import random
from dataclasses import dataclass
from functools import cache
from math import degrees, hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from cardtable.art.fonts import sized_font
from cardtable.art.look import CREAM, GOLD, Look, faded
from cardtable.layout.geometry import Size

RAIL = QColor("#35231a")
_CLOTH = ((0.0, "#248a57"), (0.55, "#177046"), (1.0, "#0b4a2e"))
_CORNER = 16


def cloth(size: Size, ratio: float) -> QPixmap:
    """Green baize, lit from above the middle, with rounded corners that show the rail."""
    pixmap = QPixmap(round(size.width * ratio) + 1, round(size.height * ratio) + 1)
    pixmap.setDevicePixelRatio(ratio)
    box = QRectF(0, 0, *size)
    light = QRadialGradient(QPointF(size.width / 2, size.height * 0.45), hypot(*size) * 0.56)
    for position, colour in _CLOTH:
        light.setColorAt(position, QColor(colour))
    with QPainter(pixmap) as painter:
        painter.fillRect(box.adjusted(0, 0, 1, 1), light)
        painter.fillRect(box, QBrush(_grain(ratio)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for width in (20, 14, 9, 5):
            painter.setPen(QPen(faded("black", 17), width))
            painter.drawRoundedRect(box, _CORNER, _CORNER)
        outside = QPainterPath()
        outside.addRect(box.adjusted(-2, -2, 2, 2))
        outside.addRoundedRect(box, _CORNER, _CORNER)
        painter.fillPath(outside, RAIL)
        painter.setPen(QPen(QColor("#a5843f"), 1.2))
        painter.drawRoundedRect(box.adjusted(0.6, 0.6, -0.6, -0.6), _CORNER, _CORNER)
    return pixmap


@cache
def _grain(ratio: float) -> QImage:
    side = 192
    specks = random.Random(0).randbytes(side * side)
    image = QImage(specks, side, side, QImage.Format.Format_Indexed8)
    shades = [faded("black", value // 7) for value in range(128)]
    shades += [faded("white", value // 16) for value in range(128)]
    image.setColorTable([shade.rgba() for shade in shades])
    grain = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    grain.setDevicePixelRatio(ratio)
    return grain


@dataclass(frozen=True, slots=True)
class Spot(Look):
    """The outline of a place for cards or, if it is round, for a bet."""

    width: int
    height: int
    radius: int
    label: str = ""

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(faded(CREAM, 62), max(1.2, self.height / 110)))
        painter.setBrush(faded("black", 18))
        painter.drawRoundedRect(box, self.radius, self.radius)
        painter.setPen(faded(CREAM, 140))
        painter.setFont(sized_font(max(11, min(self.width, self.height) * 0.17)))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.label)


@dataclass(frozen=True, slots=True)
class Inscription(Look):
    """A title and two lines of small print in an arc, as on a casino table."""

    title: str
    details: tuple[str, str]
    width: int
    height: int

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # The radius that lets the ends of the full width rise by a quarter of the height.
        radius = self.width**2 / (8 * self.height * 0.25)
        centre = QPointF(box.center().x(), box.top() + self.height * 0.42 - radius)
        title = sized_font(self.height * 0.25, bold=True)
        _along_arc(painter, self.title.upper(), title, faded(GOLD, 215), centre, radius, 1.12)
        small = sized_font(max(11, self.height * 0.145))
        for text, drop in zip(self.details, (0.29, 0.49), strict=True):
            _along_arc(
                painter, text, small, faded(CREAM, 200), centre, radius + self.height * drop, 1
            )
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(faded(GOLD, 110), max(1, self.height / 70)))
        for line in (radius + self.height * 0.09, radius + self.height * 0.575):
            half = round(degrees(self.width / 2 / line) * 16)
            ring = QRectF(centre.x() - line, centre.y() - line, 2 * line, 2 * line)
            painter.drawArc(ring, 270 * 16 - half, 2 * half)


def _along_arc(
    painter: QPainter,
    text: str,
    font: QFont,
    colour: QColor,
    centre: QPointF,
    radius: float,
    spacing: float,
) -> None:
    metrics = QFontMetricsF(font)
    advances = [metrics.horizontalAdvance(letter) * spacing for letter in text]
    along = -sum(advances) / 2
    for letter, advance in zip(text, advances, strict=True):
        outline = QPainterPath()
        outline.addText(-advance / spacing / 2, radius, font, letter)
        painter.save()
        painter.translate(centre)
        painter.rotate(-degrees((along + advance / 2) / radius))
        painter.fillPath(outline, colour)
        painter.restore()
        along += advance
