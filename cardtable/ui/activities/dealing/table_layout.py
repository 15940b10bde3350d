"""Where a deal lies on the felt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.engine.cards import Piece
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.layout.seating import HandPlaces, Place, seat_hands
from cardtable.presenters.tableau import (
    Group,
    Key,
    LazySprites,
    Sprite,
    Tableau,
    backs,
    fanned,
    pile,
)
from cardtable.ui.activities.dealing.model import HandRow, HandsModel
from cardtable.wording.cards import card_count
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import face_down_text, listed

_PILE_SHOWS = 12  # cards; the others would be hidden beneath them
_DRAWN_OUT = 0.13  # of a card's width


@dataclass(frozen=True)
class SpreadLayout:
    """The hands round the table. The `picked` card is waiting for a new place."""

    hands: tuple[HandRow, ...]
    rest: HandRow | None
    board_lines: Sequence[str]
    dealing_order: Mapping[int, int]
    picked: int | None = None
    target: Key | None = None  # the card or the plate that a dragged card is over
    # While a card is on the move and none is undealt, the top of a place to put it aside.
    aside: float | None = None

    @classmethod
    def of(cls, model: HandsModel, picked: int | None = None) -> "SpreadLayout":
        rows = list(model.rows)
        rest = rows.pop() if rows and rows[-1].seat is None else None
        return cls(tuple(rows), rest, model.board_lines, model.dealing_order, picked)

    @property
    def is_rest_spread(self) -> bool:
        return self.rest is not None and not self.rest.hand.is_face_down

    def target_at(self, size: Size, point: Point) -> Key | None:
        """Return the card at a point, or else the plate of the hand or pile that it is near."""
        seats = self.places(size)
        if self.aside is not None and _is_over(point, *_aside_box(self.aside, seats.card, size)):
            return Key("rest")
        places = [
            (Key("seat", seat), row, place)
            for seat, (row, place) in enumerate(zip(self.hands, seats.hands, strict=True))
        ]
        if self.rest and seats.rest:
            places.insert(0, (Key("rest"), self.rest, seats.rest))
        near, card = None, Size(seats.card, seats.card * CARD_ASPECT)
        for plate, row, place in places:
            top = place.plate.y - seats.plate_height
            bottom = place.middle.y + place.fan.height / 2 + seats.card * 0.1
            reach = min(place.room, place.fan.width + seats.card * 2.4) / 2
            if top <= point.y <= bottom and abs(point.x - place.middle.x) <= reach:
                near = near or plate
                if not row.hand.is_face_down:
                    cards = list(zip(row.tokens, fanned(place.fan, place.middle), strict=True))
                    for token, centre in reversed(cards):
                        if _is_over(point, centre, card):
                            return Key("card", token)
        return near

    def places(self, size: Size) -> HandPlaces:
        counts = tuple(len(row.tokens) for row in self.hands)
        return seat_hands(
            counts, len(self.rest.tokens) if self.rest else 0, self.is_rest_spread, size
        )

    def __call__(self, size: Size) -> Tableau:
        layout = _Layout(self, size)
        gathering = layout.seats.rest.middle if layout.seats.rest else size.middle
        return Tableau(
            LazySprites(layout.between), {"card": gathering}, layout.seats.height, layout.groups
        )


@dataclass(frozen=True)
class PileLayout:
    """The pack in the middle of the table; `parted`, it is in two halves for the riffle."""

    spread: SpreadLayout
    parted: bool = False

    def __call__(self, size: Size) -> Tableau:
        card = self.spread.places(size).card
        sprites = pile("pack", backs(_PILE_SHOWS), card, size.middle)
        reach = card * 0.62 if self.parted else 0
        sprites = [
            sprite._replace(
                centre=sprite.centre.moved(dx=reach if level % 2 else -reach),
                order=level / _PILE_SHOWS,
            )
            for level, sprite in enumerate(sprites)
        ]
        return Tableau(sprites, {"card": size.middle})


class _Layout:
    def __init__(self, spread: SpreadLayout, size: Size) -> None:
        self._spread, self._middle = spread, size.middle
        self._is_dealt = any(row.seat is not None for row in spread.hands)
        self._size = size
        self._rest_key = Key("rest" if self._is_dealt else "pack plate")
        self.seats = seats = spread.places(size)
        self._look_of = cache(lambda face: CardLook(face, seats.card))

    def between(self, top: float, bottom: float) -> list[Sprite]:
        sprites = []
        for seat, (row, place) in enumerate(zip(self._spread.hands, self.seats.hands, strict=True)):
            places = place.fan.places_between(place.middle, top, bottom)
            if places or top <= place.plate.y <= bottom:
                tip = translate("Dealing", "{name}: click to turn the hand over")
                tip = tip.format(name=row.hand.name) if self._is_dealt else ""
                face_up = self._is_dealt and not row.hand.is_face_down
                sprites.append(self._plate(Key("seat", seat), row, place, tip))
                sprites += self._fan(row, place, places, face_up, face_up)
        if self._spread.rest and self.seats.rest:
            sprites += self._rest(self._spread.rest, self.seats.rest, top, bottom)
        return sprites + self._board() + self._aside()

    def groups(self) -> Iterator[Group]:
        if board := self._board():
            yield Group(board[0].key, name=listed(self._spread.board_lines))
        for seat, row in enumerate(self._spread.hands):
            hand, count = row.hand, card_count(len(row.tokens)) if row.tokens else ""
            face_down = face_down_text() if hand.is_face_down else ""
            name = listed([hand.name, count, hand.note, face_down])
            yield Group(Key("seat", seat), [Key("card", token) for token in row.tokens], name)
        if rest := self._spread.rest:
            shown = rest.tokens if self._spread.is_rest_spread else rest.tokens[:1]
            name = listed([rest.hand.name, card_count(len(rest.tokens))])
            yield Group(self._rest_key, [Key("card", token) for token in shown], name)
        elif aside := self._aside():
            yield Group(aside[0].key)

    def _fan(
        self, row: HandRow, place: Place, places: range, usable: bool, draggable: bool = False
    ) -> list[Sprite]:
        turns, sprites = self._spread.dealing_order, []
        for index, centre in zip(places, fanned(place.fan, place.middle, places), strict=True):
            token, look = row.tokens[index], self._look_of(row.hand.cards[index])
            if token == self._spread.picked or Key("card", token) == self._spread.target:
                # Drawn out as well as lit, so that it needs no colour to be told.
                look, centre = replace(look, lit=True), centre.moved(dy=-look.width * _DRAWN_OUT)
            order = min(1, turns.get(token, 0) / len(turns))
            sprites.append(
                Sprite(Key("card", token), look, centre, self._middle, order, usable, draggable)
            )
        return sprites

    def _rest(self, row: HandRow, place: Place, top: float, bottom: float) -> list[Sprite]:
        card = self.seats.card
        tip = translate("Dealing", "Click to spread or gather the undealt cards")
        plate = self._plate(self._rest_key, row, place, tip if self._is_dealt else "")
        if self._spread.is_rest_spread:
            places = place.fan.places_between(place.middle, top, bottom)
            return [plate, *self._fan(row, place, places, True, self._is_dealt)]
        pieces = [Piece(token, None) for token in row.tokens[:_PILE_SHOWS]]
        *under, first = pile("card", pieces, card, place.middle.moved(dy=card * 0.06))
        cards = (*under, first._replace(usable=True, tip=tip))
        return [plate, *(sprite._replace(origin=self._middle) for sprite in cards)]

    def _board(self) -> list[Sprite]:
        height, sprites = self.seats.plate_height, []
        for line, text in enumerate(self._spread.board_lines):
            look = Plate(text, height, tone=Tone.PLAIN if line else Tone.ACTIVE)
            corner = Point(14 + look.size().width / 2, 12 + height * (0.5 + 1.15 * line))
            sprites.append(Sprite(Key("board", line), look, corner))
        return sprites

    def _plate(self, key: Key, row: HandRow, place: Place, tip: str) -> Sprite:
        count, tone = len(row.tokens), Tone.BAD if row.is_vulnerable else Tone.PLAIN
        tone = Tone.ACTIVE if key == self._spread.target else tone
        detail = row.hand.note or card_count(count)
        look = Plate(row.hand.name, self.seats.plate_height, detail, tone, int(place.room))
        if look.size().width >= look.room:
            look = replace(
                look, detail=f"{count} {signed(row.excess)}" if row.excess else str(count)
            )
        return Sprite(key, look, place.plate, usable=bool(tip), tip=tip)

    def _aside(self) -> list[Sprite]:
        if self._spread.aside is None:
            return []
        centre, (width, height) = _aside_box(self._spread.aside, self.seats.card, self._size)
        tone = Tone.ACTIVE if self._spread.target == self._rest_key else Tone.PLAIN
        look = Plate(translate("Dealing", "Undealt"), int(height / 2), tone=tone, room=int(width))
        return [Sprite(self._rest_key, look, centre, usable=True)]


def _aside_box(top: float, card: int, table: Size) -> tuple[Point, Size]:
    size = Size(max(130, card * 1.5), max(56, card * 0.66))
    return Point(table.width - size.width / 2 - 6, top + size.height / 2), size


def _is_over(point: Point, centre: Point, size: Size) -> bool:
    return abs(point.x - centre.x) <= size.width / 2 and abs(point.y - centre.y) <= size.height / 2
