"""The tasks of the card-set worker. The window only names them, so it never loads Pillow."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from cardtable.art.appearance import Appearance
from cardtable.art.deck import own_image
from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER, Card
from cardtable.formats.card_sets import BACK, sheet_of

SAMPLE = (None, Card("A", "C"), Card("Q", "D"))

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SHAPES_OURS_CAN_TAKE = (0.55, 0.85)


class Pixels(NamedTuple):
    """An image that can go through a pipe."""

    width: int
    height: int
    data: bytes

    @classmethod
    def of(cls, image: QImage) -> "Pixels":
        image = image.convertToFormat(_FORMAT)
        return cls(image.width(), image.height(), bytes(image.constBits()))

    def image(self) -> QImage:
        return QImage(self.data, self.width, self.height, _FORMAT).copy()


class _Pictures(Protocol):
    shape: float  # width over height

    def image(self, code: str, size: QSize) -> QImage | None: ...


def card(face: Card | None, room: QSize, appearance: Appearance) -> Pixels:
    """Draw a card of the chosen set to fit `room`. What the set lacks comes from our deck."""
    assert appearance.card_set is not None
    return _card(_open_in_use(appearance.card_set), face, room, appearance)


def sample(path: Path, room: QSize) -> list[Pixels]:
    """Read a set afresh and draw a few of its cards, or raise `Unusable`."""
    pictures = _open(path)
    return [_card(pictures, face, room, Appearance(path)) for face in SAMPLE]


def keep_photo(file: Path, copy: Path, is_back: bool) -> None:
    from cardtable.art.sets import photos

    photos.keep_photo(file, copy, is_back)


def _card(pictures: _Pictures, face: Card | None, room: QSize, appearance: Appearance) -> Pixels:
    if face not in (None, RED_JOKER, BLACK_JOKER, *DECK):
        return Pixels.of(own_image(face, room, appearance))
    wide, high = room.width(), room.height()
    size = QSize(round(high * pictures.shape) or 1, high)
    if size.width() > wide:
        size = QSize(wide, min(high, round(wide / pictures.shape)) or 1)
    is_chosen = face is None and (appearance.back or appearance.back_photo)
    image = None if is_chosen else pictures.image(face.code if face else BACK, size)
    if image is None:
        low, top = _SHAPES_OURS_CAN_TAKE
        image = own_image(face, size if low < pictures.shape < top else room, appearance)
    return Pixels.of(image)


def _open(path: Path) -> _Pictures:
    if file := sheet_of(path):
        from cardtable.art.sets.sheet import Sheet

        return Sheet(file)
    from cardtable.art.sets.folder import Folder

    return Folder(path)


_open_in_use = lru_cache(maxsize=1)(_open)
