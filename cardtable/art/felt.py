"""The cloth, and what is printed on it."""

import random
from dataclasses import dataclass
from functools import cache, lru_cache
from math import degrees, hypot

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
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

from cardtable.art.appearance import GREEN, Photo, current_appearance
from cardtable.art.fonts import sized_font
from cardtable.art.look import CREAM, GOLD, Look, faded
from cardtable.layout.geometry import Size

RAIL = QColor("#35231a")
CLOTHS = {
    "green": GREEN,
    "teal": "#13686c",
    "blue": "#1f5590",
    "purple": "#573a82",
    "red": "#86222f",
    "brown": "#6a4a2e",
    "grey": "#454c55",
}
# The relative luminance up to which cream print stands out even where the lamp is brightest.
_LIGHTEST = 0.135
_CORNER = 16
_PHOTO_STEP = 640  # pixels


def dark_enough(colour: QColor) -> QColor:
    """Return the colour, darkened if need be until what is printed on it can be read."""
    while _luminance(colour) > _LIGHTEST:
        colour = colour.darker(103)
    return colour


def _luminance(colour: QColor) -> float:
    channels = {0.2126: colour.redF(), 0.7152: colour.greenF(), 0.0722: colour.blueF()}
    return float(sum(share * ((level + 0.055) / 1.055) ** 2.4 for share, level in channels.items()))


def cloth(size: Size, ratio: float) -> QPixmap:
    """Draw baize or a photo, lit from above the middle, with corners that show the rail."""
    appearance = current_appearance().appearance
    pixmap = QPixmap(round(size.width * ratio) + 1, round(size.height * ratio) + 1)
    pixmap.setDevicePixelRatio(ratio)
    box = QRectF(0, 0, *size)
    light = QRadialGradient(QPointF(size.width / 2, size.height * 0.45), hypot(*size) * 0.56)
    steps = (min(pixmap.width() // _PHOTO_STEP + 1, 4), min(pixmap.height() // _PHOTO_STEP + 1, 3))
    dye, photo = QColor(appearance.cloth), _photo(appearance.felt_photo, steps)
    if photo is None:
        light.setStops([(0, dye.lighter(123)), (0.55, dye), (1, dye.darker(151))])
    else:
        light.setStops(
            [(0, faded("black", 60)), (0.55, faded("black", 80)), (1, faded("black", 140))]
        )
    with QPainter(pixmap) as painter:
        if photo is not None:
            part = QRectF(
                QPointF(), box.size().scaled(photo.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            part.moveCenter(QRectF(photo.rect()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box.adjusted(0, 0, 1, 1), photo, part)
        painter.fillRect(box.adjusted(0, 0, 1, 1), light)
        if photo is None:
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


@lru_cache(maxsize=1)
def _photo(photo: Photo | None, steps: tuple[int, int]) -> QImage | None:
    """Return the felt's photo, read in coarse steps of size so that a resize seldom reads it."""
    if photo is None:
        return None
    image = photo.covering(QSize(*steps) * _PHOTO_STEP)
    return None if image.isNull() else image


def _backing(alpha: int) -> QColor:
    """Return the shade behind print on the felt. A photo needs far more of it than baize does."""
    return faded("black", 165 if current_appearance().appearance.felt_photo else alpha)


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
    label_size: int = 0  # in pixels, if it should not grow with the spot

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(faded(CREAM, 62), max(1.2, self.height / 110)))
        painter.setBrush(_backing(18))
        painter.drawRoundedRect(box, self.radius, self.radius)
        painter.setPen(faded(CREAM, 225))
        painter.setFont(sized_font(self.label_size or max(11, min(self.width, self.height) * 0.17)))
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
        if current_appearance().appearance.felt_photo:
            painter.setBrush(_backing(0))
            painter.drawRoundedRect(box, self.height * 0.12, self.height * 0.12)
        title = sized_font(self.height * 0.25, bold=True)
        _along_arc(painter, self.title.upper(), title, GOLD.lighter(122), centre, radius, 1.12)
        small = sized_font(max(11, self.height * 0.145))
        for text, drop in zip(self.details, (0.29, 0.49), strict=True):
            _along_arc(painter, text, small, CREAM, centre, radius + self.height * drop, 1)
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
