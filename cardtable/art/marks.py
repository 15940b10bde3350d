"""Marks that are drawn as shapes, because fonts lack them or differ widely in their look."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

# The corners of each, in a square of side 10, by the character that stands for it in a text.
_OUTLINES: dict[str, list[tuple[float, float]]] = {
    "▶": [(1.5, 0.5), (9.5, 5), (1.5, 9.5)],
    "♛": [(1, 9), (0, 2), (3, 5), (5, 0.5), (7, 5), (10, 2), (9, 9)],
    "✓": [(0, 5.6), (1.4, 4.2), (3.7, 6.5), (8.6, 0.8), (10, 2.1), (3.8, 9.4)],
}


def split_mark(text: str) -> tuple[str, str]:
    """Return the mark that a text begins with, or nothing, and the rest of the text."""
    if text[:1] in _OUTLINES:
        return text[0], text[1:].lstrip()
    return "", text


def paint_mark(painter: QPainter, mark: str, square: QRectF, ink: QColor) -> None:
    scale = square.width() / 10
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon([square.topLeft() + QPointF(*point) * scale for point in _OUTLINES[mark]])
