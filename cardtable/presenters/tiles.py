"""Things to choose from, as tiles on the felt that are pictured with cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.art.tile import Tile
from cardtable.engine.cards import KNOWN_CARDS
from cardtable.layout.geometry import Point, Size, clamp
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

_IN_A_ROW = 3
_PITCH = 1.1  # from one tile to the next, in tiles
# Each card's code, with ? for a back and * for a lit one, and its offset in cards' widths.
Picture = tuple[tuple[str, float, float], ...]


class Offer(NamedTuple):
    title: str
    detail: str
    picture: Picture
    tag: str = ""  # on its top edge
    is_honoured: bool = False  # then the tag is gold


def fan_of(codes: str) -> Picture:
    """Return a picture of these cards side by side."""
    cards = codes.split()
    step = min(0.7, 1.24 / max(1, len(cards) - 1))
    return tuple((code, step * (n - (len(cards) - 1) / 2), 0) for n, code in enumerate(cards))


@dataclass(frozen=True)
class TileLayout:
    offers: Sequence[Offer]
    pointed: int | None = None
    suggested: int | None = 0
    heading: str = ""  # on a plate above them
    is_complete: bool = False  # then that plate is gold

    def __call__(self, felt: Size) -> Tableau:
        sprites: list[Sprite] = []
        top = 0.0
        if self.heading:
            tone = Tone.ACTIVE if self.is_complete else Tone.PLAIN
            line = round(clamp(min(felt.height * 0.065, felt.width * 0.055), 26, 90))
            plate = Plate(self.heading, line, tone=tone, room=int(felt.width))
            sprites.append(Sprite(Key("heading"), plate, Point(felt.width / 2, line * 0.85)))
            top = line * 1.3
        size = Size(felt.width, felt.height - top)
        rows = ceil(len(self.offers) / _IN_A_ROW)
        across = ceil(len(self.offers) / rows)
        width = round(min(size.width / (across * _PITCH + 0.12), size.height * 0.6))
        if rows == 1:
            picture, text = width * 0.8, max(width * 0.5, 115)  # a title and five lines
        elif rows == 2:
            height = min(width * 1.3, size.height / (rows * _PITCH + 0.1))
            width = round(min(width, height * 1.1))
            picture = height - (text := max(width * 0.37, 76))
        else:  # low and wide, with a title and two lines
            height = size.height / (rows * _PITCH + 0.14)
            width = round(min(width, height * 1.55))
            picture = height - (text := max(height * 0.38, 54))
        tile = Tile("", "", width, round(picture + text), round(max(1, picture)))
        drop = tile.height * 0.02 if rows > 1 else 0  # room for the tags
        for number in range(len(self.offers)):
            row, column = divmod(number, across)
            beside = min(across, len(self.offers) - row * across)
            centre = size.middle.moved(
                (column - (beside - 1) / 2) * width * _PITCH,
                (row - (rows - 1) / 2) * tile.height * _PITCH + drop + top,
            )
            sprites += self._tile(number, tile, centre)
        return Tableau(sprites, groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        yield Group(Key("heading"))
        for number, offer in enumerate(self.offers):
            yield Group(Key("tile", number), name=listed([offer.title, offer.detail, offer.tag]))

    def _tile(self, number: int, blank: Tile, centre: Point) -> Iterator[Sprite]:
        offer, card = (
            self.offers[number],
            max(1, round(min(blank.width * 0.37, blank.picture * 0.52))),
        )
        is_suggested, is_pointed = number == self.suggested, number == self.pointed
        look = replace(
            blank, title=offer.title, detail=offer.detail, is_suggested=is_suggested, lit=is_pointed
        )
        yield Sprite(Key("tile", number), look, centre, usable=True, lifts=False)
        middle = centre.moved(dy=look.picture * 0.57 - look.height / 2)
        spread = card * (1.1 if is_pointed else 1)
        for place, (code, dx, dy) in enumerate(offer.picture):
            face = CardLook(KNOWN_CARDS.get(code.rstrip("*")), card, lit=code.endswith("*"))
            yield Sprite(
                Key("sample", 10 * number + place), face, middle.moved(dx * spread, dy * spread)
            )
        if offer.tag or is_suggested:
            text = offer.tag or translate("Start", "Start here")
            height = round(clamp(min(look.width, look.height) * 0.11, 21, 60))
            tone = Tone.ACTIVE if is_suggested or offer.is_honoured else Tone.PLAIN
            tag = Plate(text, height, tone=tone, room=look.width)
            yield Sprite(Key("tag", number), tag, centre.moved(dy=-look.height / 2))
