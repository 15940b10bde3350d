"""What the table is wearing: its cards, their back and the felt."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader

from cardtable.art.look import album

GREEN = "#177046"


class Photo(NamedTuple):
    path: Path
    written: int  # so that a new photo in the same file is another photo

    def covering(self, size: QSize) -> QImage:
        """Just large enough to cover `size`, less the ends of a long one; null if unreadable."""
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
class Outfit:
    card_set: Path | None = None  # None is our own deck
    four_colour: bool = False
    large_index: bool = False
    back: str = ""  # one of ours; empty for the one that comes with the set
    back_photo: Photo | None = None
    cloth: str = GREEN
    felt_photo: Photo | None = None

    @property
    def has_plain_faces(self) -> bool:
        return not (self.card_set or self.four_colour or self.large_index)


class Wardrobe(QObject):
    changed = Signal()  # every picture on a table must be fetched again

    def __init__(self) -> None:
        super().__init__()
        self.outfit = Outfit()
        self.fans_leftward = False  # for cards whose index is at the top right

    def wear(self, outfit: Outfit, *, fans_leftward: bool = False) -> None:
        if (outfit, fans_leftward) != (self.outfit, self.fans_leftward):
            self.outfit, self.fans_leftward = outfit, fans_leftward
            album.clear()
            self.changed.emit()


@cache
def wardrobe() -> Wardrobe:
    return Wardrobe()
