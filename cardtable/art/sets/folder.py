"""A PySolFC set or a plain folder: a file for each card."""

from pathlib import Path
from statistics import median

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from cardtable.art.deck import blank_image
from cardtable.art.sets.photos import opened, read_picture
from cardtable.art.sets.sheet import read_drawing, rendered
from cardtable.formats.card_sets import DRAWINGS, files_of


class Folder:
    def __init__(self, folder: Path) -> None:
        self._files = files_of(folder)
        self.shape = median(map(_shape_of, self._files.values()))

    def image(self, code: str, size: QSize) -> QImage | None:
        if code not in self._files:
            return None
        file = self._files[code]
        if file.suffix.lower() in DRAWINGS:
            image = rendered(read_drawing(file), size)
        else:
            picture = read_picture(file).resize(size.toTuple(), Image.Resampling.LANCZOS)
            image = QImage(picture.tobytes(), *picture.size, QImage.Format.Format_RGBA8888).copy()
        if image.pixelColor(size.width() // 2, size.height() // 25).alpha() > 0:
            return image
        paper = blank_image(size)  # some sets are only the ink
        with QPainter(paper) as painter:
            painter.drawImage(0, 0, image)
        return paper


def _shape_of(file: Path) -> float:
    if file.suffix.lower() in DRAWINGS:
        box = read_drawing(file).viewBoxF()
        return box.width() / (box.height() or 1)
    with opened(file) as picture:
        return picture.width / picture.height
