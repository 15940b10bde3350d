"""A panel on the felt that offers a game. Its picture is cards, which are sprites of their own."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cardtable.art.fonts import sized_font
from cardtable.art.labels import Tone
from cardtable.art.look import CREAM, GOLD, Look, faded, halo
from cardtable.layout.geometry import Size


@dataclass(frozen=True, slots=True)
class Tile(Look):
    title: str
    detail: str
    width: int
    height: int
    picture: int  # the height that is left for it, above the text
    is_suggested: bool = False
    lit: bool = False

    def size(self) -> Size:
        return Size(self.width, self.height)

    def margin(self) -> int:
        return ceil(self.width * 0.06)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius, inset = self.width * 0.07, self.width * 0.05
        glow = faded(GOLD, 34) if self.lit else faded("black", 12)
        halo(painter, box, radius, self.width * 0.045, glow)
        painter.setBrush(Tone.PLAIN.colour.lighter(135 if self.lit else 108))
        is_gold = self.lit or self.is_suggested
        painter.setPen(
            QPen(faded(GOLD, 255 if is_gold else 90), self.width / (90 if is_gold else 190))
        )
        painter.drawRoundedRect(box, radius, radius)
        text = box.adjusted(inset, self.picture, -inset, 0)
        title = min(self.width * 0.1, self.height * 0.115)
        painter.setFont(sized_font(title, bold=True))
        painter.setPen(GOLD if is_gold else CREAM)
        painter.drawText(text, Qt.AlignmentFlag.AlignHCenter, self.title)
        painter.setFont(sized_font(max(12, title * 0.6)))
        painter.setPen(CREAM)
        painter.drawText(
            text.adjusted(0, title * 1.4, 0, 0),
            Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap,
            self.detail,
        )
