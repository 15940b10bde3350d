"""The first pack of a run, drawn on another core while the window is still being put together."""

import sys
from threading import Thread

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader

from cardtable.art.deck import drawing_of
from cardtable.art.wardrobe import Outfit
from cardtable.engine.cards import DECK, Card

# The thread needs Python's lock for a moment at each card, and would usually wait 5 ms for it.
_SWITCH_INTERVAL = 0.0002


class HeadStart:
    def __init__(self, size: QSize, outfit: Outfit) -> None:
        self._size, self._outfit = size, outfit
        self._drawn: dict[Card | None, QImage] = {}
        Thread(target=self._draw).start()

    def take(self, face: Card | None, size: QSize, outfit: Outfit) -> QImage | None:
        """The face, if the guess was right and it is ready."""
        return self._drawn.pop(face, None) if (size, outfit) == (self._size, self._outfit) else None

    def _draw(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        for face in sorted(DECK, key=lambda card: card.rank not in "JQK"):  # the slowest first
            source = QBuffer()
            source.setData(drawing_of(face, self._outfit).encode())
            # Unlike QSvgRenderer, an image reader lets go of Python's lock while it draws.
            reader = QImageReader(source, b"svg")
            reader.setScaledSize(self._size)
            if not (image := reader.read()).isNull():
                self._drawn[face] = image
        sys.setswitchinterval(usual)
