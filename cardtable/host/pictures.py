"""The pictures that a phone is sent: cards as our SVG drawings, and all else as painted here."""

import struct
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPixmap

from cardtable.art.appearance import Appearance, current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.deck import drawing
from cardtable.art.felt import cloth
from cardtable.art.look import Look, drawn
from cardtable.layout.geometry import Size

_SVG, _PNG, _JPEG = range(3)  # the first byte of a picture's message; then its number, and itself
_KEPT = 600  # by each phone


class Album:
    """The pictures that one phone has. Their numbers tell only the order in which it got them."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._keys: OrderedDict[int, Hashable] = OrderedDict()  # the longest unused first
        self._count = 0
        self._unsent: list[bytes] = []

    def number_of(self, look: Look, ratio: float) -> int:
        appearance = current_appearance().appearance
        if isinstance(look, CardLook):  # at any size, and lit or dimmed by the page
            face, appearance = look.face, look.adapted(appearance)
            return self._number(
                (face, appearance), _SVG, lambda: drawing(face, appearance).encode()
            )
        key = look, ratio, appearance
        return self._number(key, _PNG, partial(_painted, *key))

    def cloth(self) -> int:
        appearance = current_appearance().appearance
        return self._number(appearance, _JPEG, partial(_cloth, appearance))

    def take_new(self) -> list[bytes]:
        """Return the messages that bring the pictures which have been numbered since."""
        unsent, self._unsent = self._unsent, []
        return unsent

    def forget_oldest(self) -> list[int]:
        """Return the numbers of pictures that the phone may let go."""
        spare = max(0, len(self._keys) - _KEPT)
        return [self._numbers.pop(self._keys.popitem(last=False)[1]) for _ in range(spare)]

    def _number(self, key: Hashable, kind: int, data: Callable[[], bytes]) -> int:
        if number := self._numbers.get(key):
            self._keys.move_to_end(number)
            return number
        self._count += 1
        self._numbers[key], self._keys[self._count] = self._count, key
        self._unsent.append(struct.pack(">BI", kind, self._count) + data())
        return self._count


@contextmanager
def our_own_deck() -> Iterator[None]:
    """Fan cards for our deck, which phones show whatever set the window has."""
    appearance = current_appearance()
    usual, appearance.fans_leftward = appearance.fans_leftward, False
    try:
        yield
    finally:
        appearance.fans_leftward = usual


@lru_cache(maxsize=500)
def _painted(look: Look, ratio: float, appearance: Appearance) -> bytes:
    return _encoded(drawn(look, ratio, look.paint), "PNG", 80)  # which is quick, and lossless


@lru_cache(maxsize=1)
def _cloth(appearance: Appearance) -> bytes:
    return _encoded(cloth(Size(700, 700), 1), "JPEG", 80)


def _encoded(pixmap: QPixmap, kind: str, quality: int) -> bytes:
    buffer = QBuffer()
    pixmap.save(buffer, kind, quality)
    return bytes(buffer.data().data())
