"""Where a deal lies on the felt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.engine.cards import Piece
from cardtable.layout.geometry import Point, Size
from cardtable.layout.seating import Place, Seating, seat_hands
from cardtable.ui.activities.dealing.model import HandRow, HandsModel
from cardtable.ui.table.tableau import Group, Key, LazySprites, Sprite, Tableau, backs, fanned, pile
from cardtable.wording.cards import card_count
from cardtable.wording.language import translate
from cardtable.wording.spoken import face_down_text, listed

_PILE_SHOWS = 12  # cards; the others would be hidden beneath them
_DRAWN_OUT = 0.13  # of a card's width


@dataclass(frozen=True)
class SpreadLayout:
    """The hands round the table. The `picked` card is waiting for a new place in its hand."""

    hands: tuple[HandRow, ...]
    rest: HandRow | None
    board_lines: Sequence[str]
    dealing_order: Mapping[int, int]
    picked: int | None = None

    @classmethod
    def of(cls, model: HandsModel, picked: int | None = None) -> "SpreadLayout":
        rows = model.rows()
        rest = rows.pop() if rows and rows[-1].seat is None else None
        return cls(tuple(rows), rest, model.board_lines, model.dealing_order, picked)

    @property
    def is_rest_spread(self) -> bool:
        return self.rest is not None and not self.rest.hand.is_face_down

    def seating(self, size: Size) -> Seating:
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
        card = self.spread.seating(size).card
        sprites = pile("pack", backs(_PILE_SHOWS), card, size.middle)
        reach = card * 0.62 * self.parted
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
        self._is_dealt = bool(spread.hands)
        self._rest_key = Key("rest" if self._is_dealt else "pack plate")
        self.seats = seats = spread.seating(size)
        self._look_of = cache(lambda face: CardLook(face, seats.card))

    def between(self, top: float, bottom: float) -> list[Sprite]:
        sprites = []
        for seat, (row, place) in enumerate(zip(self._spread.hands, self.seats.hands, strict=True)):
            places = place.fan.places_between(place.middle, top, bottom)
            if places or top <= place.plate.y <= bottom:
                tip = translate("Dealing", "{name}: click to turn the hand over")
                face_up = not row.hand.is_face_down
                sprites.append(
                    _plate(
                        Key("seat", seat), row, place, self.seats, tip.format(name=row.hand.name)
                    )
                )
                sprites += self._fan(row, place, places, face_up, face_up)
        if self._spread.rest and self.seats.rest:
            sprites += self._rest(self._spread.rest, self.seats.rest, top, bottom)
        return sprites + self._board()

    def groups(self) -> Iterator[Group]:
        if board := self._board():
            yield Group(board[0].key, name=listed(self._spread.board_lines))
        for seat, row in enumerate(self._spread.hands):
            hand, count = row.hand, card_count(len(row.tokens)) * bool(row.tokens)
            name = listed([hand.name, count, hand.note, face_down_text() * hand.is_face_down])
            yield Group(Key("seat", seat), [Key("card", token) for token in row.tokens], name)
        if rest := self._spread.rest:
            shown = rest.tokens if self._spread.is_rest_spread else rest.tokens[:1]
            name = listed([rest.hand.name, card_count(len(rest.tokens))])
            yield Group(self._rest_key, [Key("card", token) for token in shown], name)

    def _fan(
        self, row: HandRow, place: Place, places: range, usable: bool, draggable: bool = False
    ) -> list[Sprite]:
        turns, sprites = self._spread.dealing_order, []
        for index, centre in zip(places, fanned(place.fan, place.middle, places), strict=True):
            token, look = row.tokens[index], self._look_of(row.hand.cards[index])
            if token == self._spread.picked:
                # Drawn out as well as lit, so that it needs no colour to be told.
                look, centre = replace(look, lit=True), centre.moved(dy=-look.width * _DRAWN_OUT)
            order = min(1, turns[token] / len(turns))
            sprites.append(
                Sprite(Key("card", token), look, centre, self._middle, order, usable, draggable)
            )
        return sprites

    def _rest(self, row: HandRow, place: Place, top: float, bottom: float) -> list[Sprite]:
        card = self.seats.card
        tip = translate("Dealing", "Click to spread or gather the undealt cards") * self._is_dealt
        plate = _plate(self._rest_key, row, place, self.seats, tip)
        if self._spread.is_rest_spread:
            places = place.fan.places_between(place.middle, top, bottom)
            return [plate, *self._fan(row, place, places, not self._is_dealt)]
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


def _plate(key: Key, row: HandRow, place: Place, seats: Seating, tip: str) -> Sprite:
    count, tone = len(row.tokens), Tone.BAD if row.is_vulnerable else Tone.PLAIN
    detail = row.hand.note or card_count(count)
    look = Plate(row.hand.name, seats.plate_height, detail, tone, int(place.room))
    if look.size().width >= look.room:
        look = replace(look, detail=str(count))
    return Sprite(key, look, place.plate, usable=bool(tip), tip=tip)
