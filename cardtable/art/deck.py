"""Our own SVG deck."""

from functools import cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen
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


def outline_image(face: Card | None, width: int) -> QImage:
    """A card for little ink: its edge and its corner index, in grey."""
    whole = card_image(face, width)
    index = QRect(*(round(part * width) for part in (0.02, 0.028, 0.186, 0.41)))
    image = QImage(whole.size(), whole.format())
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(Qt.GlobalColor.darkGray, width / 100))
        painter.setBrush(Qt.GlobalColor.white)
        edge, radius = width / 200, width * CORNER_RADIUS
        painter.drawRoundedRect(
            QRectF(image.rect()).adjusted(edge, edge, -edge, -edge), radius, radius
        )
        if face is not None:
            painter.drawImage(
                index, whole.copy(index).convertToFormat(QImage.Format.Format_Grayscale8)
            )
    return image


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "cards" / f"{name}.svg"))
