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
from cardtable.layout.fan import TIGHTEST_STEP
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.layout.phone import is_upright
from cardtable.layout.trick_table import BOTTOM, LEFT, PLACES, RIGHT, SIDES, TOP, Spread, TrickTable
from cardtable.presenters.announcements import note_room, note_sprite, result_sprite, spoken_groups
from cardtable.presenters.card_choice import raised
from cardtable.presenters.tableau import BANNER, Group, Key, Sprite, Tableau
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
        painter.setFont(sized_font(max(11, min(self.height, self.width) * 0.68), bold=True))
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
    is_planning: bool = False  # so that the `dimmed` cards stay bright, and are only spoken of

    @property
    def open_places(self) -> list[int]:
        return [place for place in PLACES if not isinstance(self.seats[place].cards, int)]

    def __call__(self, size: Size) -> Tableau:
        table = TrickTable(size, self.open_places)
        sprites = [] if self.result else [self._mat(table)]
        sprites += self.corner_sprites(table)
        for place in (TOP, LEFT, RIGHT, BOTTOM):
            sprites += self.hand_sprites(table, place)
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
            sprites.append(self._note(table))
        if self.result:
            line = table.plate_height * 1.3
            sprites.append(result_sprite(self.result, table.result, line, size))
        if self.banner:
            sprites.append(self._banner(table, self.banner))
        exits = {} if self.swept_to is None else {"card": table.hand_centre(self.swept_to)}
        return Tableau(sprites, exits, groups=self.groups)

    def groups(self) -> Iterator[Group]:
        yield from spoken_groups(self.result, self.note)
        yield from (Group(Key("corner", n)) for n in range(len(self.left) + len(self.right)))
        for place in (TOP, LEFT, RIGHT, None, BOTTOM):
            if place is None:
                yield from self.middle_groups()
                continue
            name, detail, cards, is_in_turn, _ = self.seats[place]
            count, faces = (cards, ()) if isinstance(cards, int) else (len(cards), cards)
            turn = translate("Tricks", "to play") if is_in_turn else ""
            spoken = in_words(listed([name, detail, card_count(count), turn]))
            yield Group(Key("plate", place), list(map(card_key, faces)), spoken)

    def middle_groups(self) -> Iterator[Group]:
        name = self.caption or translate("Tricks", "The trick")
        yield Group(Key("mat"), [card_key(card) for _, card in self.trick], name)

    def _mat(self, table: TrickTable) -> Sprite:
        spot = Spot(round(table.mat.width), round(table.mat.height), round(table.trick_card * 0.5))
        return Sprite(Key("mat"), spot, table.middle)

    def corner_sprites(self, table: TrickTable) -> Iterator[Sprite]:
        lines = [(LEFT, *each) for each in enumerate(self.left)]
        lines += [(RIGHT, *each) for each in enumerate(self.right)]
        for number, (side, line, (text, detail, tone)) in enumerate(lines):
            plate = Plate(text, table.plate_height, detail, tone, table.corner_room)
            yield Sprite(Key("corner", number), plate, table.corner(side, line, plate.size().width))

    def hand_sprites(self, table: TrickTable, place: int) -> Iterator[Sprite]:
        cards, suits = self.seats[place].cards, []
        if isinstance(cards, int):
            spread = table.closed(place, cards)
            for number, centre in enumerate(spread.centres):
                key = Key("back", number * len(PLACES) + place)
                # The shadows of cards that are squared up would add up to grey.
                has_shadow = number == 0 or spread.step > 3
                yield Sprite(key, CardLook(None, spread.card, shadow=has_shadow), centre)
        else:
            suits = [len(list(suit)) for _, suit in groupby(cards, lambda card: card.suit)]
            yield from self._faces(cards, table.opened(place, suits), table.hand_centre(place).x)
        if not self.result:  # which says all that the plate would
            plate = self._plate(table, place)
            centre = table.plate_centre(place, len(suits), plate.size())
            yield Sprite(Key("plate", place), plate, centre)

    def _plate(self, table: TrickTable, place: int) -> Look:
        """Return a seat's plate: two lines for a portrait, or at the side of an upright phone."""
        name, detail, _, is_in_turn, plate = self.seats[place]
        height, room = table.plate_height, table.plate_room(place)
        is_narrow = place in SIDES and is_upright(table.size)
        if plate and not (plate.figure or is_narrow):
            return plate.in_one_line(height, room if place in SIDES else int(table.size.width))
        if not plate:
            tone = Tone.ACTIVE if is_in_turn else Tone.PLAIN
            if not (detail and is_narrow):
                return Plate(name, height, detail, tone, room, is_name=True)
            plate = SeatPlate(name, detail, "", tone=tone)
        return replace(plate, height=2 * height, room=room)

    def _note(self, table: TrickTable) -> Sprite:
        """Return the note in the first place where it hides no card's index."""
        foot, height, wide = table.above_own_hand, table.plate_height, note_room(table.size)
        if BOTTOM in dict(self.trick):  # or a sliver of that card would show beneath the note
            foot = table.over_own_play
        # The last card of the trick may be covered up to its index.
        below_trick = table.trick_centre(BOTTOM).y - table.trick_card * 0.25
        for room, limit in (wide, table.below_open_sides), (table.middle_width, below_trick):
            note = note_sprite(self.note, foot, height, room)
            if foot.y - note.look.size().height >= limit:
                return note
        return note_sprite(self.note, Point(foot.x, table.size.height - 2), height, wide)

    def _faces(self, cards: Sequence[Card], spread: Spread, middle: float) -> Iterator[Sprite]:
        way, width = -1 if current_appearance().fans_leftward else 1, spread.card
        badges = []
        for number, (card, at) in enumerate(zip(cards, spread.centres, strict=True)):
            centre = at._replace(x=middle + (at.x - middle) * way)
            is_illegal, mark = card in self.dimmed, self.marks.get(card, Label(""))
            is_dim = is_illegal and not self.is_planning
            answers, shown = is_dim or card in self.usable, centre.moved(dy=-spread.cut_off / 2)
            sprite = Sprite(
                card_key(card),
                CardLook(card, width, lit=card in self.lit, dim=is_dim, cut_off=spread.cut_off),
                shown,
                origin=shown,  # so that it turns over where it lies
                order=number / len(cards),
                usable=answers,
                draggable=answers,
                tip=mark.detail,
                note=translate("Tricks", "cannot be played") if is_illegal else mark.detail,
                lifts=not is_dim,
            )
            yield raised(sprite) if card in self.chosen else sprite
            if mark.text:
                badge, offset = _badge(mark, spread)
                spot = centre.moved(way * offset.x, offset.y)
                badges.append(Sprite(Key("mark", DECK.index(card)), badge, spot, tip=mark.detail))
        yield from badges

    def _banner(self, table: TrickTable, label: Label) -> Sprite:
        look = Banner(label.text, label.detail, round(max(64, table.unit * 0.15)), label.tone)
        while look.size().width > table.middle_width and look.height > 48:
            look = replace(look, height=look.height * 9 // 10)
        centre = table.middle
        if is_upright(table.size) and look.size().width > table.middle_width:
            centre = Point(table.size.width / 2, table.size.height - look.height / 2 - 2)
        return Sprite(BANNER, look, centre, usable=self.banner_is_usable)


def _badge(mark: Label, spread: Spread) -> tuple[_Badge, Point]:
    """Return a card's mark, and its way from the card's centre: under the index, or beside it."""
    width = spread.card
    indent, rise = (width * TIGHTEST_STEP, 0.33) if spread.is_wrapped else (0, 0.065)
    across = round(clamp(spread.step - indent - 2, 14, width * 0.36))
    badge = _Badge(mark.text, across, round(max(14, width * 0.3)), mark.tone)
    return badge, Point(indent + (across + 2 - width) / 2, -width * CARD_ASPECT * rise)
