"""Casino chips."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen

from cardtable.art.fonts import sized_font
from cardtable.art.look import CREAM, INK, Look, faded, halo, picture
from cardtable.layout.geometry import Size

# Face value: the colour of the clay, and of the marks on its edge.
_CLAY = {
    500: ("#6b3fa0", "#f7f2e2"),
    100: ("#23262b", "#f7f2e2"),
    25: ("#1d9a6c", "#f7f2e2"),
    5: ("#c22f3a", "#f7f2e2"),
    1: ("#ece7d8", "#2f5fa8"),
}
_TALLEST = 10


def stacks_for(amount: int) -> dict[int, int]:
    """Return how many chips of each value make up an amount, as far as a stack can show."""
    stacks = {}
    for value in _CLAY:
        if value <= 100 or amount > 100 * _TALLEST:  # change is handier than one big chip
            count, amount = divmod(amount, value)
            stacks[value] = min(count, _TALLEST)
    return dict([stack for stack in stacks.items() if stack[1]][:4])


def chips_for(amount: int) -> list[int]:
    """Return the chips of one mixed stack that make up an amount, largest first."""
    values = [value for value, count in stacks_for(amount).items() for _ in range(count)]
    return values[:_TALLEST] or [1]


@dataclass(frozen=True, slots=True)
class Chip(Look):
    value: int
    diameter: int
    level: int = 0  # in its stack; each is turned a little from the one below

    def size(self) -> Size:
        return Size(self.diameter, self.diameter)

    def margin(self) -> int:
        return ceil(self.diameter * 0.11)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        side = self.diameter
        if self.level == 0:
            halo(
                painter, box.translated(0, side * 0.05), side / 2, side * 0.055, faded("black", 20)
            )
        _paint_chip(painter, box, self.value, self.level * 23)


def chip_icon(value: int) -> QIcon:
    look = Chip(value, 128, level=1)
    trim = look.margin() - 6
    pixmap = picture(look, 1)
    return QIcon(pixmap.copy(pixmap.rect().adjusted(trim, trim, -trim, -trim)))


def _paint_chip(painter: QPainter, disc: QRectF, value: int, turned: int) -> None:
    clay, marks = map(QColor, _CLAY[value])
    side, centre = disc.width(), disc.center()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(clay.darker(175))
    painter.drawEllipse(disc.translated(QPointF(0, side * 0.04)))
    painter.setBrush(clay)
    painter.drawEllipse(disc)
    edge = side * 0.065
    painter.setPen(QPen(marks, 2 * edge, c=Qt.PenCapStyle.FlatCap))
    for angle in range(turned, turned + 360, 60):
        painter.drawArc(disc.adjusted(edge, edge, -edge, -edge), (angle - 11) * 16, 22 * 16)
    painter.setPen(QPen(marks, side * 0.018))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, side * 0.335, side * 0.335)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(CREAM)
    painter.drawEllipse(centre, side * 0.295, side * 0.295)
    painter.setPen(INK)
    painter.setFont(sized_font(side * (0.255 if value >= 100 else 0.33), bold=True))
    painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, str(value))
