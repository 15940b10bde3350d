"""Cards as they lie on the felt."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen

from cardtable.art.appearance import Appearance, current_appearance
from cardtable.art.deck import CORNER_RADIUS, own_image
from cardtable.art.look import GOLD, Look, faded, halo, picture
from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT, Size


class Index(Enum):
    """How a card of our own deck shows its rank and suit."""

    AS_CHOSEN = auto()
    LARGE = auto()  # for a small card in a fan
    ON_TOP = auto()  # for a card in a column


@dataclass(frozen=True, slots=True)
class CardLook(Look):
    face: Card | None
    width: int
    lit: bool = False
    shadow: bool = True  # off inside a pile, where the shadows would add up to black
    dim: bool = False  # it is out of play
    index: Index = Index.AS_CHOSEN
    cut_off: float = 0  # the pixels at its foot that are left out, so that rows do not overlap

    def adapted(self, appearance: Appearance) -> Appearance:
        """Return the appearance with this card's own kind of index."""
        if self.index is Index.AS_CHOSEN or appearance.card_set:
            return appearance
        return replace(appearance, large_index=True, index_on_top=self.index is Index.ON_TOP)

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT - self.cut_off)

    def margin(self) -> int:
        return ceil(self.width * (0.1 if self.lit else 0.06))

    def pixels(self, ratio: float) -> QSize:
        """Return the size of the whole card's image."""
        return QSize(round(self.width * ratio), round(self.width * CARD_ASPECT * ratio))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = self.pixels(painter.device().devicePixelRatioF())
        appearance = self.adapted(current_appearance().appearance)
        self.paint_with(own_image(self.face, size, appearance), painter, box)

    def paint_with(self, image: QImage, painter: QPainter, box: QRectF) -> None:
        """Paint a card from an image, which keeps its shape even if that is not ours."""
        ratio = painter.device().devicePixelRatioF()
        room = self.pixels(ratio)
        size = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        if is_drawn_for(image, room):
            size = image.size()
        spare = room - size
        corner = box.topLeft() + QPointF(spare.width() // 2, spare.height() // 2) / ratio
        whole = QRectF(corner, QSizeF(size) / ratio)
        card, radius = whole.adjusted(0, 0, 0, -self.cut_off), self.width * CORNER_RADIUS
        if self.lit or self.shadow:
            under = _Underlay(card.width(), card.height(), self.margin(), self.width, self.lit)
            margin = ceil(self.margin() * ratio) / ratio
            painter.drawPixmap(corner - QPointF(margin, margin), picture(under, ratio))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, size != image.size())
        if self.cut_off:
            outline = QPainterPath()
            outline.addRoundedRect(card, radius, radius)
            painter.setClipPath(outline)
        painter.drawImage(whole, image)
        painter.setClipping(False)
        if self.dim:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded("#1c2420", 105))
            painter.drawRoundedRect(card, radius, radius)
        if self.lit:
            painter.setPen(QPen(GOLD.darker(112), max(2, self.width * 0.025)))
            painter.setBrush(faded(GOLD, 42) if self.face else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(card, radius, radius)


def is_drawn_for(image: QImage, room: QSize) -> bool:
    """Whether the image fills the room one way, and fits it the other."""
    return min(room.width() - image.width(), room.height() - image.height()) == 0


@dataclass(frozen=True, slots=True)
class _Underlay(Look):
    """A shadow or a glow. It costs more to draw than most faces, so all cards share it."""

    width: float
    height: float
    reach: int
    card: int
    lit: bool

    def size(self) -> Size:
        return Size(self.width, self.height)

    def margin(self) -> int:
        return self.reach

    def paint(self, painter: QPainter, box: QRectF) -> None:
        radius = self.card * CORNER_RADIUS
        if self.lit:
            halo(painter, box, radius, self.card * 0.095, faded(GOLD, 58))
        else:
            below = box.translated(0, self.card * 0.012)
            halo(painter, below, radius, self.card * 0.042, faded("black", 13))


@dataclass(frozen=True, slots=True)
class CutCard(Look):
    """The blank card that marks where a shoe ends."""

    width: int

    def size(self) -> Size:
        return Size(self.width, self.width * CARD_ASPECT)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(GOLD.darker(150), 1))
        painter.setBrush(GOLD)
        painter.drawRoundedRect(box, self.width * CORNER_RADIUS, self.width * CORNER_RADIUS)
