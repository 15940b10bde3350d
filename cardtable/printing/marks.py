"""Measuring and drawing a page's marks on any device."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, qGray

from cardtable.art.deck import card_image, outline_image
from cardtable.art.fonts import sized_font
from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT
from cardtable.layout.pages import Curve, Ink, Mark, Patch, Picture, Rule, Text

POINTS_PER_INCH = 72
# Qt sizes a scalable font in whole units, so pages are drawn in tenths of a point.
_UNITS = 10
_MARKS_A_STEP = 200
_COLOURS = {Ink.BLACK: "#000000", Ink.GREY: "#4d4d4d", Ink.RED: "#b81c2b"}


@cache
def _font(size: float, bold: bool) -> QFont:
    return sized_font(size * _UNITS, bold=bold)


@lru_cache(maxsize=4096)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(size, bold)).horizontalAdvance(text) / _UNITS


def _draw_text(painter: QPainter, corner: QPointF, mark: Text) -> None:
    if mark.stretch == 1:
        painter.drawText(corner, mark.text)
        return
    # QFont.setStretch may pick another face, whose widths would not be those measured.
    painter.save()
    painter.translate(corner)
    painter.scale(mark.stretch, 1)
    painter.drawText(QPointF(), mark.text)
    painter.restore()


class Press:
    """Draws pages. A PDF stores an image once however often the same object is drawn."""

    def __init__(self, dots_per_inch: float, mono: bool = False) -> None:
        self.setting = (dots_per_inch, mono)
        self._mono = mono
        self._colours = dict.fromkeys(Ink, _COLOURS[Ink.BLACK]) if mono else _COLOURS
        self.scale = dots_per_inch / POINTS_PER_INCH
        self._picture_scale = min(dots_per_inch, 300) / POINTS_PER_INCH
        self._images: dict[tuple[Card | None, float], QImage] = {}

    def _tint(self, colour: QColor) -> QColor:
        pale = (qGray(colour.rgb()) + 255) // 2
        return QColor(pale, pale, pale) if self._mono else colour

    def draw_at_once(self, painter: QPainter, marks: Iterable[Mark]) -> None:
        for _ in self.draw(painter, marks):
            pass

    def draw(self, painter: QPainter, marks: Iterable[Mark]) -> Iterator[None]:
        """Draw one page, pausing after each slow step."""
        painter.resetTransform()
        painter.scale(self.scale / _UNITS, self.scale / _UNITS)
        hint = QPainter.RenderHint
        painter.setRenderHints(
            hint.Antialiasing | hint.SmoothPixmapTransform | hint.LosslessImageRendering
        )
        for done, mark in enumerate(marks, 1):
            if done % _MARKS_A_STEP == 0:
                yield
            corner = QPointF(mark.x, mark.y) * _UNITS
            match mark:
                case Text():
                    painter.setFont(_font(mark.size, mark.bold))
                    painter.setPen(QColor(self._colours[mark.ink]))
                    _draw_text(painter, corner, mark)
                case Rule():
                    painter.setPen(QPen(QColor("#999999"), 0.5 * _UNITS))
                    painter.drawLine(QLineF(corner, corner + QPointF(mark.width * _UNITS, 0)))
                case Curve():
                    style = Qt.PenStyle.DashLine if mark.dashed else Qt.PenStyle.SolidLine
                    painter.setPen(QPen(QColor(self._colours[mark.ink]), 0.8 * _UNITS, style))
                    painter.drawPolyline(
                        [corner + QPointF(*point) * _UNITS for point in mark.points]
                    )
                case Patch():
                    outline = QPen(QColor("#000000"), 2.2 * _UNITS)
                    painter.setPen(outline if mark.outlined else Qt.PenStyle.NoPen)
                    painter.setBrush(self._tint(QColor(mark.colour)))
                    painter.drawRect(QRectF(corner, QSizeF(mark.width, mark.height) * _UNITS))
                case Picture():
                    key, width = (mark.face, mark.width), mark.width * _UNITS
                    if key not in self._images:
                        yield
                        pixels = round(mark.width * self._picture_scale)
                        self._images[key] = (outline_image if self._mono else card_image)(
                            mark.face, pixels
                        )
                    box = QRectF(corner.x(), corner.y(), width, width * CARD_ASPECT)
                    painter.drawImage(box, self._images[key])
