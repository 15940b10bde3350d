"""What the studio does. The window only names these, so Pillow is imported inside them."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from cardtable.art.deck import own_image
from cardtable.art.wardrobe import Outfit
from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER, Card
from cardtable.formats.card_sets.finding import sheet_of
from cardtable.formats.card_sets.naming import BACK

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


def card(face: Card | None, room: QSize, outfit: Outfit) -> Pixels:
    """As large as fits in `room`. What the set lacks comes from our deck."""
    assert outfit.card_set is not None
    return _card(_worn(outfit.card_set), face, room, outfit)


def sample(path: Path, room: QSize) -> list[Pixels]:
    """A few cards of a set that has been read afresh, and found fit to use."""
    pictures = _open(path)
    return [_card(pictures, face, room, Outfit(path)) for face in SAMPLE]


def keep_photo(file: Path, copy: Path, is_back: bool) -> None:
    from cardtable.art.sets import photos

    photos.keep_photo(file, copy, is_back)


def _card(pictures: _Pictures, face: Card | None, room: QSize, outfit: Outfit) -> Pixels:
    if face not in (None, RED_JOKER, BLACK_JOKER, *DECK):
        return Pixels.of(own_image(face, room, outfit))
    wide, high = room.width(), room.height()
    size = QSize(round(high * pictures.shape) or 1, high)
    if size.width() > wide:
        size = QSize(wide, min(high, round(wide / pictures.shape)) or 1)
    is_chosen = face is None and (outfit.back or outfit.back_photo)
    image = None if is_chosen else pictures.image(face.code if face else BACK, size)
    if image is None:
        low, top = _SHAPES_OURS_CAN_TAKE
        image = own_image(face, size if low < pictures.shape < top else room, outfit)
    return Pixels.of(image)


def _open(path: Path) -> _Pictures:
    if file := sheet_of(path):
        from cardtable.art.sets.sheet import Sheet

        return Sheet(file)
    from cardtable.art.sets.folder import Folder

    return Folder(path)


_worn = lru_cache(maxsize=1)(_open)
