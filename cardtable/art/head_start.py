"""The first pack of a run, drawn on another core while the window is still being put together."""

import sys
from threading import Thread

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QImageReader

from cardtable.engine.cards import DECK, Card
from cardtable.layout.geometry import CARD_ASPECT
from cardtable.resources import RESOURCES

# The thread needs Python's lock for a moment at each card, and would usually wait 5 ms for it.
_SWITCH_INTERVAL = 0.0002

_drawn: dict[Card | None, QImage] = {}


def draw_ahead(width: int, ratio: float) -> Thread:
    """Our plain faces, at a width that is likely to be wanted in a moment."""
    size = QSize(round(width * ratio), round(width * CARD_ASPECT * ratio))
    thread = Thread(target=_draw, args=(size,))
    thread.start()
    return thread


def drawn_ahead(face: Card | None, size: QSize) -> QImage | None:
    """The face, once, if it is ready and the guess was right."""
    image = _drawn.pop(face, None)
    return image if image is not None and image.size() == size else None


def _draw(size: QSize) -> None:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_INTERVAL)
    for face in sorted(DECK, key=lambda card: card.rank not in "JQK"):  # the slowest first
        # Unlike QSvgRenderer, an image reader lets go of Python's lock while it draws. It must
        # read a file: a QBuffer would ask for that lock while holding Qt's, and deadlock.
        reader = QImageReader(str(RESOURCES / "cards" / f"{face.code}.svg"), b"svg")
        reader.setScaledSize(size)
        _drawn[face] = reader.read()
    sys.setswitchinterval(usual)
