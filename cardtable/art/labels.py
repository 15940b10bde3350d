"""Name plates, totals and banners. Their text is drawn as it is, never read as markup."""

from dataclasses import dataclass
from enum import Enum
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from cardtable.art.appearance import current_appearance
from cardtable.art.fonts import elided, sized_font, text_width
from cardtable.art.look import CREAM, GOLD, INK, Look, banner_shadow, faded
from cardtable.art.marks import paint_mark, split_mark
from cardtable.layout.geometry import Size, clamp

_MARK_SIDE, _MARK_GAP = 0.85, 0.35  # of the type's size


class Tone(Enum):
    PLAIN = ""
    ACTIVE = "#f0c75e"
    BAD = "#8e2430"

    @property
    def colour(self) -> QColor:
        """Return the tone's colour. The plain one is a deep shade of the felt."""
        if self is not Tone.PLAIN:
            return QColor(self.value)
        appearance = current_appearance().appearance
        hue = QColor(appearance.cloth).hsvHue()
        saturation = QColor(appearance.cloth).hsvSaturation()
        return QColor.fromHsv(hue, 0 if appearance.felt_photo else saturation * 9 // 10, 54)


@dataclass(frozen=True, slots=True)
class Plate(Look):
    """A name or a total, with a quieter detail after it. A name too long for `room` is cut.

    A mark from `marks.py` at the start of the text is drawn as a shape.
    """

    text: str
    height: int
    detail: str = ""
    tone: Tone = Tone.PLAIN
    room: int = 10_000
    is_name: bool = False  # which is all text, whatever it begins with

    def size(self) -> Size:
        name, detail = self._fonts()
        words = text_width(self._split()[1], name)
        wanted = self._mark_width(name) + words + self._detail_width(detail) + self.height + 1
        return Size(min(ceil(wanted), self.room), self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        active = self.tone is Tone.ACTIVE
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(faded(GOLD, 255 if active else 95), 1))
        painter.drawRoundedRect(
            box.adjusted(0.5, 0.5, -0.5, -0.5), self.height / 2, self.height / 2
        )
        name, detail = self._fonts()
        inside = box.adjusted(self.height / 2, 0, -self.height / 2, 0)
        mark, words = self._split()
        if mark:
            side = name.pixelSize() * _MARK_SIDE
            square = QRectF(inside.left(), inside.center().y() - side / 2, side, side)
            paint_mark(painter, mark, square, INK if active else CREAM)
            inside.adjust(self._mark_width(name), 0, 0, 0)
        taken = self._detail_width(detail)
        if self.is_name:  # the detail may be a name too, so neither takes all the room
            taken = min(taken, max(inside.width() * 0.6, inside.width() - text_width(words, name)))
        room = inside.width() - taken + 1
        text = elided(words, name, room)
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setFont(name)
        painter.setPen(INK if active else CREAM)
        painter.drawText(inside.adjusted(0, 0, 2, 0), middle | Qt.AlignmentFlag.AlignLeft, text)
        painter.setFont(detail)
        painter.setPen(INK if active else GOLD)
        text = elided(self.detail, detail, taken - self.height * 0.35 + 1)
        painter.drawText(inside, middle | Qt.AlignmentFlag.AlignRight, text)

    def _split(self) -> tuple[str, str]:
        return ("", self.text) if self.is_name else split_mark(self.text)

    def _fonts(self) -> tuple[QFont, QFont]:
        pixels = clamp(self.height * 0.6, 11, max(12, self.height * 0.52))
        return sized_font(pixels, bold=True), sized_font(pixels)

    def _mark_width(self, font: QFont) -> float:
        mark, words = self._split()
        if not mark:
            return 0
        return font.pixelSize() * (_MARK_SIDE + _MARK_GAP if words else _MARK_SIDE)

    def _detail_width(self, font: QFont) -> float:
        return text_width(self.detail, font) + self.height * 0.35 if self.detail else 0


@dataclass(frozen=True, slots=True)
class NameTag(Plate):
    """A plate for a finger. It fills its `room`, and has the detail under the name."""

    def size(self) -> Size:
        return Size(self.room, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        active, radius = self.tone is Tone.ACTIVE, self.height * 0.24
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(faded(GOLD, 255 if active else 95), 1))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        name = sized_font(self.height * 0.34, bold=True)
        detail = sized_font(max(12, self.height * 0.25))
        mark, words = split_mark(self.text)
        room, indent = self.room - radius, self._mark_width(name)
        words = elided(words, name, room - indent)
        line = box.adjusted(indent, 0, 0, -self.height * 0.38 if self.detail else 0)
        if mark:
            side = name.pixelSize() * _MARK_SIDE
            left = line.center().x() - text_width(words, name) / 2 - indent
            square = QRectF(left, line.center().y() - side / 2, side, side)
            paint_mark(painter, mark, square, INK if active else CREAM)
        painter.setFont(name)
        painter.setPen(INK if active else CREAM)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
        painter.setFont(detail)
        painter.setPen(INK if active else GOLD)
        below = box.adjusted(0, self.height * 0.45, 0, 0)
        painter.drawText(below, Qt.AlignmentFlag.AlignCenter, elided(self.detail, detail, room))


@dataclass(frozen=True, slots=True)
class Banner(Look):
    """A large plate that announces a result."""

    title: str
    detail: str
    height: int
    tone: Tone = Tone.PLAIN

    def size(self) -> Size:
        title, detail = self._fonts()
        text = max(text_width(self.title, title), text_width(self.detail, detail))
        return Size(ceil(max(text + self.height * 0.7, self.height * 3)), self.height)

    def margin(self) -> int:
        return ceil(self.height * 0.22)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.height * 0.2
        banner_shadow(painter, box, radius)
        won = self.tone is Tone.ACTIVE
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(CREAM if won else faded(GOLD, 190), max(1.2, self.height / 50)))
        painter.drawRoundedRect(box, radius, radius)
        title, detail = self._fonts()
        split = self.height * (0.66 if self.detail else 1)
        painter.setPen(INK if won else CREAM)
        painter.setFont(title)
        painter.drawText(
            box.adjusted(0, 0, 0, split - self.height), Qt.AlignmentFlag.AlignCenter, self.title
        )
        painter.setFont(detail)
        painter.drawText(
            box.adjusted(0, split * 0.78, 0, 0), Qt.AlignmentFlag.AlignCenter, self.detail
        )

    def _fonts(self) -> tuple[QFont, QFont]:
        return sized_font(self.height * 0.36, bold=True), sized_font(max(12, self.height * 0.19))
