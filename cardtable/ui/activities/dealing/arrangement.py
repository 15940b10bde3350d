"""Where a deal lies on the felt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.engine.cards import Piece
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.layout.geometry import Point, Size
from cardtable.layout.seating import Place, Seating, seat_hands
from cardtable.ui.table.tableau import Key, Sprite, Tableau, backs, pile
from cardtable.wording.cards import card_count
from cardtable.wording.dealing import board_lines, desk_naming, pack_name, rest_name
from cardtable.wording.language import translate

_PILE_SHOWS = 12  # cards; the others would be hidden beneath them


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
        desk, seats = self.desk, seating(self.desk, size)
        pack, middle = desk.pack_order, size.middle
        look_of = cache(lambda face, lit: CardLook(face, seats.card, lit))
        order = {token: place / len(pack) for place, token in enumerate(pack)}
        naming, record = desk_naming(desk), desk.record(desk.index)
        sprites: list[Sprite] = []

        def spread(pieces: Sequence[Piece], place: Place, usable: bool, draggable: bool) -> None:
            for (token, face), centre in zip(pieces, place.fan.centres(place.middle), strict=True):
                look = look_of(face, token == self.picked)
                sprites.append(
                    Sprite(
                        Key("card", token),
                        look,
                        centre,
                        middle,
                        order[token],
                        usable,
                        draggable,
                    )
                )

        for seat, (hand, place) in enumerate(zip(desk.visible_hands(), seats.hands, strict=True)):
            named, face_up = naming.hand(record, seat), seat not in desk.turned
            tip = translate("Dealing", "{name}: click to turn the hand over").format(
                name=named.name
            )
            sprites.append(
                _plate(
                    Key("seat", seat),
                    named.name,
                    len(hand),
                    place,
                    seats,
                    tip,
                    named.note,
                    _is_vulnerable(record, seat),
                )
            )
            spread(hand, place, face_up, face_up)
        if seats.rest is not None:
            place = seats.rest
            rest = desk.visible_rest()
            if not desk.is_dealt:
                sprites.append(_plate(Key("pack plate"), pack_name(desk), len(rest), place, seats))
                spread(rest, place, True, False)
            else:
                tip = translate("Dealing", "Click to spread or gather the undealt cards")
                sprites.append(
                    _plate(Key("rest"), rest_name(desk.plan), len(rest), place, seats, tip)
                )
                if desk.rest_spread:
                    spread(rest, place, False, False)
                else:
                    *under, top = pile(
                        "card",
                        rest[:_PILE_SHOWS],
                        seats.card,
                        place.middle.moved(dy=seats.card * 0.06),
                    )
                    sprites += [
                        sprite._replace(origin=middle)
                        for sprite in (*under, top._replace(usable=True, tip=tip))
                    ]
        if desk.is_dealt and record.seats == COMPASS:
            height = seats.plate_height
            for line, text in enumerate(board_lines(record)):
                look = Plate(text, height, tone=Tone.PLAIN if line else Tone.ACTIVE)
                corner = Point(14 + look.size().width / 2, 12 + height * (0.5 + 1.15 * line))
                sprites.append(Sprite(Key("board", line), look, corner))
        gathering = seats.rest.middle if seats.rest else middle
        return Tableau(sprites, {"card": gathering}, seats.height)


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
