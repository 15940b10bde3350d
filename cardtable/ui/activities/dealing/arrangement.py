"""Where a deal lies on the felt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, zip_longest

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.engine.cards import Piece
from cardtable.engine.dealing.deal import Method
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.layout.geometry import Point, Size
from cardtable.layout.seating import Place, Seating, seat_hands
from cardtable.ui.table.tableau import Group, Key, Sprawl, Sprite, Tableau, backs, fanned, pile
from cardtable.wording.cards import card_count
from cardtable.wording.dealing import board_lines, desk_naming, pack_name, rest_name
from cardtable.wording.language import translate
from cardtable.wording.spoken import face_down_text, listed

_PILE_SHOWS = 12  # cards; the others would be hidden beneath them
_DRAWN_OUT = 0.13  # of a card's width


def seating(desk: Desk, size: Size) -> Seating:
    spread = desk.rest_spread or not desk.is_dealt
    return seat_hands(tuple(map(len, desk.hands)), len(desk.rest), spread, size)


@dataclass(frozen=True)
class Squared:
    """The pack in the middle of the table; `parted`, it is in two halves for the riffle."""

    desk: Desk
    parted: bool = False

    def __call__(self, size: Size) -> Tableau:
        card = seating(self.desk, size).card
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


@dataclass(frozen=True)
class Laid:
    """The desk as it is. The `picked` card is waiting to be given a new place in its hand."""

    desk: Desk
    picked: int | None = None

    def __call__(self, size: Size) -> Tableau:
        layout = _Layout(self, size)
        gathering = layout.seats.rest.middle if layout.seats.rest else size.middle
        return Tableau(
            Sprawl(layout.between), {"card": gathering}, layout.seats.height, layout.groups
        )

    @cached_property
    def record(self) -> Record:
        return self.desk.record(self.desk.index)

    @cached_property
    def turns(self) -> dict[int, int]:
        """When each card left the pack. Reading it off the hands saves shuffling again."""
        desk = self.desk
        in_blocks = desk.setup.method is Method.BLOCK and not desk.written
        runs = desk.as_dealt if in_blocks else zip_longest(*desk.as_dealt, fillvalue=-1)
        return {token: turn for turn, token in enumerate(chain(*runs, desk.rest))}


class _Layout:
    def __init__(self, laid: Laid, size: Size) -> None:
        self._laid, self._desk, self._middle = laid, laid.desk, size.middle
        self.seats = seats = seating(laid.desk, size)
        self._look_of = cache(lambda face: CardLook(face, seats.card))

    def between(self, top: float, bottom: float) -> list[Sprite]:
        desk, sprites = self._desk, []
        for seat, (hand, place) in enumerate(zip(desk.hands, self.seats.hands, strict=True)):
            places = place.fan.places_between(place.middle, top, bottom)
            if places or top <= place.plate.y <= bottom:
                face_up = seat not in desk.turned
                sprites.append(self._seat_plate(seat, place))
                sprites += self._spread(hand, place, places, face_up, face_up, face_up)
        if self.seats.rest is not None:
            sprites += self._rest(self.seats.rest, top, bottom)
        return sprites + self._board()

    def groups(self) -> Iterator[Group]:
        desk, record, naming = self._desk, self._laid.record, desk_naming(self._desk)
        if board := self._board():
            yield Group(board[0].key, name=listed(board_lines(record)))
        for seat, hand in enumerate(desk.hands):
            named = naming.hand(record, seat)
            name = listed(
                [
                    named.name,
                    card_count(len(hand)) * bool(hand),
                    named.note,
                    face_down_text() * named.is_face_down,
                ]
            )
            yield Group(Key("seat", seat), [Key("card", token) for token in hand], name)
        if desk.rest:
            shown = desk.rest if desk.rest_spread or not desk.is_dealt else desk.rest[:1]
            name = listed([self._rest_name(), card_count(len(desk.rest))])
            yield Group(self._rest_key(), [Key("card", token) for token in shown], name)

    def _spread(
        self,
        tokens: Sequence[int],
        place: Place,
        places: range,
        face_up: bool,
        usable: bool,
        draggable: bool = False,
    ) -> list[Sprite]:
        faces, turns, sprites = self._desk.faces, self._laid.turns, []
        for index, centre in zip(places, fanned(place.fan, place.middle, places), strict=True):
            token = tokens[index]
            look = self._look_of(faces[token] if face_up else None)
            if token == self._laid.picked:
                # Drawn out as well as lit, so that it needs no colour to be told.
                look, centre = replace(look, lit=True), centre.moved(dy=-look.width * _DRAWN_OUT)
            order = min(1, turns[token] / len(faces))
            sprites.append(
                Sprite(Key("card", token), look, centre, self._middle, order, usable, draggable)
            )
        return sprites

    def _seat_plate(self, seat: int, place: Place) -> Sprite:
        record = self._laid.record
        named = desk_naming(self._desk).hand(record, seat)
        tip = translate("Dealing", "{name}: click to turn the hand over").format(name=named.name)
        return _plate(
            Key("seat", seat),
            named.name,
            len(self._desk.hands[seat]),
            place,
            self.seats,
            tip,
            named.note,
            _is_vulnerable(record, seat),
        )

    def _rest_key(self) -> Key:
        return Key("rest" if self._desk.is_dealt else "pack plate")

    def _rest_name(self) -> str:
        return rest_name(self._desk.plan) if self._desk.is_dealt else pack_name(self._desk)

    def _rest(self, place: Place, top: float, bottom: float) -> list[Sprite]:
        desk, card = self._desk, self.seats.card
        tip = translate("Dealing", "Click to spread or gather the undealt cards") * desk.is_dealt
        plate = _plate(self._rest_key(), self._rest_name(), len(desk.rest), place, self.seats, tip)
        if desk.rest_spread or not desk.is_dealt:
            places = place.fan.places_between(place.middle, top, bottom)
            return [plate, *self._spread(desk.rest, place, places, True, not desk.is_dealt)]
        pieces = [Piece(token, None) for token in desk.rest[:_PILE_SHOWS]]
        *under, first = pile("card", pieces, card, place.middle.moved(dy=card * 0.06))
        cards = (*under, first._replace(usable=True, tip=tip))
        return [plate, *(sprite._replace(origin=self._middle) for sprite in cards)]

    def _board(self) -> list[Sprite]:
        height, sprites = self.seats.plate_height, []
        if self._desk.is_dealt and self._laid.record.seats == COMPASS:
            for line, text in enumerate(board_lines(self._laid.record)):
                look = Plate(text, height, tone=Tone.PLAIN if line else Tone.ACTIVE)
                corner = Point(14 + look.size().width / 2, 12 + height * (0.5 + 1.15 * line))
                sprites.append(Sprite(Key("board", line), look, corner))
        return sprites


def _is_vulnerable(record: Record, seat: int) -> bool:
    sides = {"All": "NESW", "NS": "NS", "EW": "EW"}.get(record.vulnerable or "", "")
    return record.seats == COMPASS and record.seats[seat] in sides


def _plate(
    key: Key,
    name: str,
    count: int,
    place: Place,
    seats: Seating,
    tip: str = "",
    note: str = "",
    red: bool = False,
) -> Sprite:
    look = Plate(
        name,
        seats.plate_height,
        note or card_count(count),
        Tone.BAD if red else Tone.PLAIN,
        int(place.room),
    )
    if look.size().width >= look.room:
        look = replace(look, detail=str(count))
    return Sprite(key, look, place.plate, usable=bool(tip), tip=tip)
