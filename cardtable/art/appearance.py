"""The chosen card set, back and felt, and the signal that they have changed."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader

from cardtable.art.look import pixmap_cache

GREEN = "#177046"


class Photo(NamedTuple):
    path: Path
    written: int  # so that a new photo in the same file is another photo

    def covering(self, size: QSize) -> QImage:
        """Read the photo just large enough to cover `size`; the image is null if that fails."""
        reader = QImageReader(str(self.path))
        whole = reader.size()
        if whole.isEmpty():
            return QImage()
        scale = max(size.width() / whole.width(), size.height() / whole.height())
        most = (size * (2 / scale)).expandedTo(QSize(1, 1))
        part = QRect(QPoint(), whole.boundedTo(most))
        part.moveCenter(QRect(QPoint(), whole).center())
        reader.setClipRect(part)
        reader.setScaledSize(
            part.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        reader.setQuality(100)  # or it would be scaled coarsely
        return reader.read()


@dataclass(frozen=True, slots=True)
class Appearance:
    card_set: Path | None = None  # None is our own deck
    four_colour: bool = False
    large_index: bool = False
    index_on_top: bool = False  # which only a card in a column asks for
    back: str = ""  # one of ours; empty for the one that comes with the set
    back_photo: Photo | None = None
    cloth: str = GREEN
    felt_photo: Photo | None = None


class CurrentAppearance(QObject):
    changed = Signal()  # every picture on a table must be fetched again

    def __init__(self) -> None:
        super().__init__()
        self.appearance = Appearance()
        self.fans_leftward = False  # for cards whose index is at the top right

    def apply(self, appearance: Appearance, *, fans_leftward: bool = False) -> None:
        if (appearance, fans_leftward) != (self.appearance, self.fans_leftward):
            self.appearance, self.fans_leftward = appearance, fans_leftward
            pixmap_cache.clear()
            self.changed.emit()


@cache
def current_appearance() -> CurrentAppearance:
    return CurrentAppearance()
