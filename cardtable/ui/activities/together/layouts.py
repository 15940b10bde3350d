"""The host's pages on the felt: an open table's code and seats, and a table to reopen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from cardtable.art.labels import Banner, Plate, Tone
from cardtable.art.qr_code import QrCode
from cardtable.art.seat_row import SeatRow
from cardtable.layout.geometry import Point, Size, clamp
from cardtable.presenters.announcements import NOTE, note_sprite
from cardtable.presenters.tableau import BANNER, Group, Key, Sprite, Tableau
from cardtable.wording.spoken import listed

_IN_A_COLUMN = 5


class Place(NamedTuple):
    label: str  # of the seat, with any news of its sitter
    name: str
    action: str  # what a click does, if anything
    tone: Tone
    is_empty: bool


@dataclass(frozen=True)
class SeatsLayout:
    title: str
    detail: str
    link: str
    address: str
    places: Sequence[Place]
    note: str

    def __call__(self, size: Size) -> Tableau:
        line = round(clamp(size.height * 0.052, 21, 60))
        note = note_sprite(
            self.note, Point(size.width / 2, size.height - line * 0.5), line, size.width * 0.94
        )
        top, bottom = line * 2.1, size.height - max(note.look.size().height, line * 1.7) - line
        columns = ceil(len(self.places) / _IN_A_COLUMN)
        code = round(min((bottom - top) / 1.1, size.width * (0.42 if columns == 1 else 0.32)))
        gap = line * 0.6
        seats = min(size.width - code - gap * 3, line * 14 * columns)
        left, middle = (size.width - code - gap - seats) / 2, (top + bottom) / 2
        heading = Plate(self.title, round(line * 1.25), self.detail, room=int(size.width))
        sprites = [
            Sprite(Key("heading"), heading, Point(size.width / 2, line * 1.1)),
            Sprite(
                Key("code"), QrCode(self.link, self.address, code), Point(left + code / 2, middle)
            ),
        ]
        rows = ceil(len(self.places) / columns)
        pitch, width = min((bottom - top) / rows, line * 2.7), seats / columns
        for seat, place in enumerate(self.places):
            column, row = divmod(seat, rows)
            look = SeatRow(*place, round(width - 5), round(pitch * 0.88))
            x, y = (
                left + code + gap + width * (column + 0.5),
                middle + (row - (rows - 1) / 2) * pitch,
            )
            usable, tip = bool(place.action), place.action
            sprites.append(Sprite(Key("seat", seat), look, Point(x, y), usable=usable, tip=tip))
        return Tableau([*sprites, note], groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        yield Group(Key("heading"))
        yield Group(Key("code"), name=self.address)
        for seat, place in enumerate(self.places):
            yield Group(Key("seat", seat), name=listed(place[:3]))
        yield Group(NOTE, name=self.note)


@dataclass(frozen=True)
class BannerLayout:
    title: str
    detail: str

    def __call__(self, size: Size) -> Tableau:
        banner = Banner(self.title, self.detail, round(clamp(size.width * 0.11, 64, 200)))
        sprite = Sprite(BANNER, banner, size.middle, usable=True)
        return Tableau([sprite], groups=lambda: [Group(sprite.key)])
