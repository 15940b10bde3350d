"""The first pack of a run, drawn on another core while the window is still being put together."""

import sys
from threading import Thread

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from cardtable.art.wardrobe import Outfit
from cardtable.engine.cards import DECK, Card
from cardtable.resources import RESOURCES

# The thread needs Python's lock for a moment at each card, and would usually wait 5 ms for it.
_SWITCH_INTERVAL = 0.0002


class HeadStart:
    def __init__(self, size: QSize) -> None:
        self._size = size
        self._drawn: dict[Card | None, QImage] = {}
        Thread(target=self._draw).start()

    def take(self, face: Card | None, size: QSize, outfit: Outfit) -> QImage | None:
        """The face, if the guess was right and it is ready."""
        return (
            self._drawn.pop(face, None) if size == self._size and outfit.has_plain_faces else None
        )

    def _draw(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        for face in sorted(DECK, key=lambda card: card.rank not in "JQK"):  # the slowest first
            # Unlike QSvgRenderer, an image reader lets go of Python's lock while it draws. It must
            # read a file: a QBuffer would ask for that lock while holding Qt's, and deadlock.
            reader = QImageReader(str(RESOURCES / "cards" / f"{face.code}.svg"), b"svg")
            reader.setScaledSize(self._size)
            if not (image := reader.read()).isNull():
                self._drawn[face] = image
        sys.setswitchinterval(usual)
