"""Moves, flips, scales or fades one item of the scene."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem


def set_pixmap(item: QGraphicsPixmapItem, pixmap: QPixmap) -> None:
    """Show the pixmap centred on the item's position, on whole device pixels."""
    ratio = pixmap.devicePixelRatio()
    item.setPixmap(pixmap)
    item.setOffset(-(pixmap.width() // 2) / ratio, -(pixmap.height() // 2) / ratio)


@dataclass(slots=True)
class ItemAnimation:
    item: QGraphicsPixmapItem
    start: QPointF
    end: QPointF
    delay: float = 0
    pixmap: QPixmap | None = None  # put on at the flip's midpoint, or else on landing
    flips: bool = False
    narrows: bool = True  # as it flips; among many the picture is only swapped
    scale: float = 1  # at the start; it ends at 1
    opacity: tuple[float, float] | None = None

    def advance(self, progress: float) -> None:
        eased = 1 - (1 - progress) ** 3
        self.item.setVisible(True)
        self.item.setPos(self.start + (self.end - self.start) * eased)
        if self.opacity:
            first, last = self.opacity
            # Late either way: a total must not appear before its card has turned.
            self.item.setOpacity(first + (last - first) * max(0, 2 * progress - 1))
        if self.scale != 1:
            self.item.setScale(self.scale + (1 - self.scale) * eased)
        if self.flips:
            if self.narrows:
                self.item.setTransform(QTransform.fromScale(max(0.04, abs(1 - 2 * progress)), 1))
            if self.pixmap is not None and progress >= 0.5:
                set_pixmap(self.item, self.pixmap)
                self.pixmap = None

    def settle(self) -> None:
        """Take on the final appearance, wherever the item has got to."""
        if self.pixmap is not None:
            set_pixmap(self.item, self.pixmap)
        self.item.setVisible(True)
        self.item.setOpacity(1)
        self.item.setScale(1)
        self.item.resetTransform()
        self.item.setTransformationMode(Qt.TransformationMode.FastTransformation)

    def land(self) -> None:
        self.settle()
        self.item.setPos(self.end)
