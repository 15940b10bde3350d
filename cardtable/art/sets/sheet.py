"""A KDE or Aisleriot set: one SVG file with an element for each card."""

import gzip
import zlib
from pathlib import Path
from statistics import median

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardtable.art.deck import clear_image
from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER
from cardtable.formats.card_sets import BACK, Flaw, Unusable, require_a_deck

_LARGEST = 64 * 2**20  # bytes, unpacked
_SUITS = {"S": "spade", "H": "heart", "C": "club", "D": "diamond"}
_RANKS = {"A": "1", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_IDS = {
    **{card.code: (_RANKS.get(card.rank, card.rank), _SUITS[card.suit]) for card in DECK},
    RED_JOKER.code: ("red", "joker"),
    BLACK_JOKER.code: ("black", "joker"),
    BACK: ("back",),
}
_TOLERANCE = 0.05  # by which the shapes of two sound cards of one set may differ
_SUPERSAMPLED_BELOW = 160  # pixels across


class Sheet:
    """Draws the cards of one SVG file.

    Qt ignores clipping paths. Where that matters, what should have been cut off sticks out of
    the card and changes its shape, so a card of another shape than the rest is not trusted.
    """

    def __init__(self, file: Path) -> None:
        self._renderer = renderer = read_drawing(file)
        ids = {
            code: name
            for code, words in _IDS.items()
            for name in ("_".join(words), "_".join(reversed(words)))
            if renderer.elementExists(name)
        }
        require_a_deck(set(ids))
        boxes = {code: renderer.boundsOnElement(name) for code, name in ids.items()}
        shapes = {code: box.width() / (box.height() or 1) for code, box in boxes.items()}
        self.shape = median(shapes[card.code] for card in DECK)
        self._ids = {
            code: name
            for code, name in ids.items()
            if abs(shapes[code] - self.shape) < _TOLERANCE * self.shape
        }
        if any(card.code not in self._ids for card in DECK):
            raise Unusable(Flaw.GARBLED)

    def image(self, code: str, size: QSize) -> QImage | None:
        return rendered(self._renderer, size, self._ids[code]) if code in self._ids else None


def read_drawing(file: Path) -> QSvgRenderer:
    try:
        with file.open("rb") as stream:
            is_packed = stream.peek(2)[:2] == b"\x1f\x8b"
            text = (gzip.GzipFile(fileobj=stream) if is_packed else stream).read(_LARGEST + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise Unusable(Flaw.DAMAGED, file.name) from None
    if len(text) > _LARGEST:
        raise Unusable(Flaw.TOO_LARGE, file.name)
    if b"<symbol" in text:  # Qt draws them at the wrong size, and reports nothing
        raise Unusable(Flaw.GARBLED)
    renderer = QSvgRenderer(text)
    if not renderer.isValid():
        raise Unusable(Flaw.DAMAGED, file.name)
    return renderer


def rendered(renderer: QSvgRenderer, size: QSize, element: str = "") -> QImage:
    # Qt shrinks a bitmap inside a drawing coarsely, so a small card is drawn large first.
    image = clear_image(size * 2 if size.width() < _SUPERSAMPLED_BELOW else size)
    with QPainter(image) as painter:
        if element:
            renderer.render(painter, element, QRectF(image.rect()))
        else:
            renderer.render(painter, QRectF(image.rect()))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
