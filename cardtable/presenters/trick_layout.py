"""The sprites of any trick-taking game for four: hands, name plates, the trick and a banner."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.fonts import sized_font
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.art.look import CREAM, INK, Look, faded
from cardtable.art.result_card import ResultCard
from cardtable.art.seat import SeatPlate
from cardtable.engine.cards import DECK, Card
from cardtable.layout.geometry import CARD_ASPECT, Size, clamp
from cardtable.layout.trick_table import BOTTOM, LEFT, PLACES, RIGHT, TOP, Spread, TrickTable
from cardtable.presenters.announcements import note_sprite, result_sprite, spoken_groups
from cardtable.presenters.card_choice import raised
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.cards import card_count
from cardtable.wording.language import translate
from cardtable.wording.spoken import in_words, listed


def card_key(card: Card) -> Key:
    return Key("card", DECK.index(card))


def card_of(key: Key | None) -> Card | None:
    """Return the face-up card that a key stands for. A back's key says only where it lies."""
    return DECK[key.number] if key and key.kind == "card" else None


class Seat(NamedTuple):
    name: str
    detail: str
    cards: Sequence[Card] | int  # in the order shown, or how many backs
    is_in_turn: bool = False
    plate: SeatPlate | None = None  # in place of a plain one with the name and the detail


class Label(NamedTuple):
    """The text of a mark on a card, of a plate in a corner, or of the banner."""

    text: str
    detail: str = ""  # of a mark, it is the tool tip and what a screen reader says
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class _Badge(Look):
    text: str
    width: int
    height: int
    tone: Tone

    def size(self) -> Size:
        return Size(self.width, self.height)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(self.tone.colour)
        painter.setPen(QPen(faded(INK, 150), 1))
        painter.drawRoundedRect(box, self.height * 0.25, self.height * 0.25)
        painter.setPen(INK if self.tone is Tone.ACTIVE else CREAM)
        painter.setFont(sized_font(max(10, min(self.height, self.width) * 0.68), bold=True))
        painter.drawText(box.adjusted(-2, 0, 2, 0), Qt.AlignmentFlag.AlignCenter, self.text)


@dataclass(frozen=True)
class TrickLayout:
    seats: Sequence[Seat]  # clockwise from the bottom, which is also how places are numbered
    trick: Sequence[tuple[int, Card]] = ()  # each card with its place, in the order played
    usable: Collection[Card] = ()
    dimmed: Collection[Card] = ()  # they answer the mouse too, so that the game can say why not
    chosen: Collection[Card] = ()
    lit: Collection[Card] = ()
    marks: Mapping[Card, Label] = field(default_factory=dict)
    swept_to: int | None = None  # the place that has just taken the trick
    caption: str = ""  # of a trick that is not the present one
    left: Sequence[Label] = ()  # up to three plates in each top corner
    right: Sequence[Label] = ()
    banner: Label | None = None
    banner_is_usable: bool = False
    result: ResultCard | None = None
    note: str = ""

    def __call__(self, size: Size) -> Tableau:
        table = TrickTable(size)
        sprites = [self._mat(table), *self._corners(table)]
        for place in (TOP, LEFT, RIGHT, BOTTOM):
            sprites += self._hand(table, place)
        for place, card in self.trick:
            look = CardLook(card, table.trick_card, lit=card in self.lit)
            centre, origin = table.trick_centre(place), table.hand_centre(place)
            sprites.append(
                Sprite(card_key(card), look, centre, origin, note=self.seats[place].name)
            )
        if self.caption:
            plate = Plate(self.caption, table.plate_height)
            sprites.append(Sprite(Key("caption"), plate, table.caption(plate.size().width)))
        if self.note:
            is_narrow = not isinstance(self.seats[LEFT].cards, int)  # those hands reach far down
            room = table.middle_width if is_narrow else min(size.width * 0.9, table.unit * 1.25)
            sprites.append(note_sprite(self.note, table.above_own_hand, table.plate_height, room))
        if self.result:
            room = size.width * 0.94
            line = table.plate_height * 1.3
            sprites.append(result_sprite(self.result, table.middle, line, room))
        if self.banner:
            sprites.append(self._banner(table, self.banner))
        exits = {} if self.swept_to is None else {"card": table.hand_centre(self.swept_to)}
        return Tableau(sprites, exits, groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        yield from spoken_groups(self.result, self.note)
        yield from (Group(Key("corner", n)) for n in range(len(self.left) + len(self.right)))
        for place in (TOP, LEFT, RIGHT, None, BOTTOM):
            if place is None:
                name = self.caption or translate("Tricks", "The trick")
                yield Group(Key("mat"), [card_key(card) for _, card in self.trick], name)
                continue
            name, detail, cards, is_in_turn, _ = self.seats[place]
            count, faces = (cards, ()) if isinstance(cards, int) else (len(cards), cards)
            turn = translate("Tricks", "to play") if is_in_turn else ""
            spoken = in_words(listed([name, detail, card_count(count), turn]))
            yield Group(Key("plate", place), list(map(card_key, faces)), spoken)

    def _mat(self, table: TrickTable) -> Sprite:
        card = table.trick_card
        spot = Spot(round(card * 3.3), round(card * 2.98), round(card * 0.5))
        return Sprite(Key("mat"), spot, table.middle)

    def _corners(self, table: TrickTable) -> Iterator[Sprite]:
        lines = [(LEFT, *each) for each in enumerate(self.left)]
        lines += [(RIGHT, *each) for each in enumerate(self.right)]
        room = table.corner_room(is_top_open=not isinstance(self.seats[TOP].cards, int))
        for number, (side, line, (text, detail, tone)) in enumerate(lines):
            plate = Plate(text, table.plate_height, detail, tone, room)
            yield Sprite(Key("corner", number), plate, table.corner(side, line, plate.size().width))

    def _hand(self, table: TrickTable, place: int) -> Iterator[Sprite]:
        name, detail, cards, is_in_turn, seat_plate = self.seats[place]
        suits = []
        if isinstance(cards, int):
            spread = table.closed(place, cards)
            for number, centre in enumerate(spread.centres):
                key = Key("back", number * len(PLACES) + place)
                yield Sprite(key, CardLook(None, spread.card), centre)
        else:
            suits = [len(list(suit)) for _, suit in groupby(cards, lambda card: card.suit)]
            yield from self._faces(cards, table.opened(place, suits), table.hand_centre(place).x)
        if self.result:  # which says all that the plate would
            return
        if seat_plate and place == BOTTOM:
            own = seat_plate.in_one_line(table.plate_height)
            yield Sprite(Key("plate", place), own, table.plate_centre(place, len(suits)))
            return
        if seat_plate:
            seat_plate = replace(seat_plate, height=2 * table.plate_height)
            centre = table.seat_centre(place, len(suits), seat_plate.size().width)
            yield Sprite(Key("plate", place), seat_plate, centre)
            return
        tone = Tone.ACTIVE if is_in_turn else Tone.PLAIN
        plate = Plate(name, table.plate_height, detail, tone, table.plate_room(place))
        yield Sprite(Key("plate", place), plate, table.plate_centre(place, len(suits)))

    def _faces(self, cards: Sequence[Card], spread: Spread, middle: float) -> Iterator[Sprite]:
        way, width = -1 if current_appearance().fans_leftward else 1, spread.card
        badges = []
        for number, (card, at) in enumerate(zip(cards, spread.centres, strict=True)):
            centre = at._replace(x=middle + (at.x - middle) * way)
            is_dim, mark = card in self.dimmed, self.marks.get(card, Label(""))
            answers = is_dim or card in self.usable
            sprite = Sprite(
                card_key(card),
                CardLook(card, width, lit=card in self.lit, dim=is_dim),
                centre,
                origin=centre,  # so that it turns over where it lies
                order=number / len(cards),
                usable=answers,
                draggable=answers,
                tip=mark.detail,
                note=translate("Tricks", "cannot be played") if is_dim else mark.detail,
                lifts=not is_dim,
            )
            yield raised(sprite) if card in self.chosen else sprite
            if mark.text:
                across = round(clamp(spread.step - 2, 14, width * 0.36))
                badge = _Badge(mark.text, across, round(max(14, width * 0.3)), mark.tone)
                below = centre.moved(way * (across + 2 - width) / 2, -width * CARD_ASPECT * 0.065)
                badges.append(Sprite(Key("mark", DECK.index(card)), badge, below, tip=mark.detail))
        yield from badges

    def _banner(self, table: TrickTable, label: Label) -> Sprite:
        look = Banner(label.text, label.detail, round(max(64, table.unit * 0.15)), label.tone)
        while look.size().width > table.middle_width and look.height > 48:
            look = replace(look, height=look.height * 9 // 10)
        return Sprite(Key("banner"), look, table.middle, usable=self.banner_is_usable)
