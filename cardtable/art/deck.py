"""Our own SVG deck."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT
from cardtable.resources import RESOURCES

CORNER_RADIUS = 16 / 250  # of the card's width


def paint_card(painter: QPainter, face: Card | None, box: QRectF) -> None:
    """Draw the face, or the back for None, as vectors."""
    _renderer(face.code if face else "back").render(painter, box)


def card_image(face: Card | None, width: int) -> QImage:
    image = QImage(width, round(width * CARD_ASPECT), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_card(painter, face, QRectF(image.rect()))
    return image


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "cards" / f"{name}.svg"))
