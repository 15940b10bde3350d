"""Where the cards of a free table lie, and what is at a point of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.art.look import GOLD, INK, Look
from cardtable.engine.cards import Piece
from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.layout.free_table import Arrangement, Box, PlacedFan, arrange
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.presenters.card_choice import raised
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau, fanned, pile
from cardtable.wording.cards import card_count
from cardtable.wording.free_table import out_text, player_name, stock_name, trick_count
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed
from cardtable.wording.together import offline_text

_PILE_SHOWS = 8


def key_of(place: Place) -> Key:
    """Return the key of the plate or the spot that stands for a place."""
    return Key(place.zone.value, place.seat)


@dataclass(frozen=True, slots=True)
class Mark(Look):
    """A gold dot with a plus, on a card that has just been taken."""

    width: int

    def size(self) -> Size:
        return Size(self.width, self.width)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(GOLD)
        painter.setPen(QPen(INK, max(1, self.width / 14)))
        painter.drawEllipse(box.adjusted(1, 1, -1, -1))
        arm, (x, y) = self.width * 0.24, (box.center().x(), box.center().y())
        painter.fillRect(QRectF(x - arm, y - arm / 4, arm * 2, arm / 2), INK)
        painter.fillRect(QRectF(x - arm / 4, y - arm, arm / 2, arm * 2), INK)


@dataclass(frozen=True)
class TableLayout:
    table: Table
    is_waiting: bool = False  # for the player in turn, whose hand the viewer cannot use
    chosen: frozenset[int] = frozenset()
    target: Place | None = None  # of a drag
    absent: frozenset[int] = frozenset()  # the seats whose people are not connected

    def arrangement(self, size: Size) -> Arrangement:
        table = self.table
        seats = range(len(table.hands))
        melds = tuple(
            tuple(len(run.tokens) for run in table.fronts if run.seat == s) for s in seats
        )
        counts = tuple(len(table.hands[seat]) for seat in seats)
        return arrange(counts, melds, max(*counts, self.usual_hand), size)

    @property
    def usual_hand(self) -> int:
        """The cards that a hand needs room for: those dealt, and one that is drawn."""
        dealt = max(1, *self.table.players.hand_sizes)
        return dealt + 1 if self.table.has_stock else dealt

    def drawing(self, places: Arrangement) -> "Drawing":
        return Drawing(self, places)

    def target_at(self, size: Size, point: Point) -> tuple[Place, int | None] | None:
        """Return the place at a point, and the card there if it is in a meld."""
        places = self.arrangement(size)
        card = Size(places.card, places.card * CARD_ASPECT)
        for seat, at in enumerate(places.seats):
            front = Place(Zone.FRONT, seat)
            for token, centre in zip(self.table.at(front), centres(at.melds), strict=False):
                if Box(centre, card).holds(point):
                    return front, token
            if at.front.holds(point):
                return front, None
            if at.area.holds(point) or at.plate.holds(point):
                return Place(Zone.HAND, seat), None
        piles = {
            Zone.STOCK: places.stock,
            Zone.DISCARDS: places.discards,
            Zone.MIDDLE: places.middle,
        }
        return next(((Place(zone), None) for zone, box in piles.items() if box.holds(point)), None)

    def __call__(self, size: Size) -> Tableau:
        if not self.table.hands:
            return Tableau([])
        drawn = self.drawing(self.arrangement(size))
        return Tableau(drawn.sprites(), {}, drawn.places.height, drawn.groups)


def gathered(table: Table) -> Table:
    """Return the table before the deal, with every card face down in the stock."""
    stock, faces = tuple(range(len(table.faces))), (None,) * len(table.faces)
    return replace(table, hands=((),) * len(table.hands), stock=stock, faces=faces)


class Drawing:
    def __init__(self, layout: TableLayout, places: Arrangement) -> None:
        self._layout, self._table, self.places = layout, layout.table, places
        self._plays = places.plays([len(run.tokens) for run in self._table.middle])
        self._seats = range(len(self._table.hands))

    def sprites(self) -> list[Sprite]:
        table, places = self._table, self.places
        upcard = self._upcard_text() if table.awaits_upcard else ""
        under = [
            self._spot(Zone.MIDDLE, places.middle, translate("Playing", "Play cards here")),
            self._spot(Zone.STOCK, places.stock),
            self._spot(Zone.DISCARDS, places.discards, upcard),
            *chain(*map(self._front_spot, self._seats)),
        ]
        cards = [
            *self._pile(table.stock, places.stock, translate("Playing", "Click to draw a card")),
            *self._pile(table.discards, places.discards, translate("Playing", "Click to take it")),
            *self._middle(),
        ]
        for seat in self._seats:
            cards += [*self._tricks(seat), *self._seats_cards(seat)]
        return [*under, *cards, *self._labels(), *map(self._plate, self._seats)]

    def groups(self) -> Iterator[Group]:
        table = self._table
        for seat in self._seats:
            yield self._hand_group(seat)
            yield from self._front_groups(seat)
        shown = table.middle[len(table.middle) - len(self._plays) :]
        middle = keys_of(tuple(chain(*(run.tokens for run in shown))))
        yield Group(key_of(Place(Zone.MIDDLE)), middle, translate("Playing", "The middle"))
        for zone, name in self._pile_names().items():
            tokens = table.at(Place(zone))
            yield Group(
                key_of(Place(zone)), keys_of(tokens[:1]), listed([name, card_count(len(tokens))])
            )

    def _hand_group(self, seat: int) -> Group:
        table = self._table
        in_turn = translate("Playing", "to play") if seat == table.turn else ""
        name = listed([player_name(table, seat), *self._counts(seat), in_turn])
        return Group(key_of(Place(Zone.HAND, seat)), self._hand_keys(seat), name)

    def _hand_keys(self, seat: int) -> list[Key] | None:
        return keys_of(self._table.hands[seat])

    def _front_groups(self, seat: int) -> Iterator[Group]:
        front = Place(Zone.FRONT, seat)
        yield Group(key_of(front), keys_of(self._table.at(front)), self._front_name(seat))

    def _front_name(self, seat: int) -> str:
        name = player_name(self._table, seat)
        return translate("Playing", "In front of {name}").format(name=name)

    def _upcard_text(self) -> str:
        return "" if self._table.is_shared else translate("Playing", "Click for\nan upcard")

    def _seats_cards(self, seat: int) -> list[Sprite]:
        table, at = self._table, self.places.seats[seat]
        is_usable = not table.is_private or (seat == table.turn and not self._layout.is_waiting)
        return [
            *self._cards(table.at(Place(Zone.FRONT, seat)), at.melds),
            *self._cards(table.hands[seat], [at.hand], is_usable),
            *self._new_marks(seat),
            *self._out_banner(seat),
        ]

    def _pile_names(self) -> dict[Zone, str]:
        return {
            Zone.STOCK: stock_name(self._table),
            Zone.DISCARDS: translate("Playing", "Discards"),
        }

    def _counts(self, seat: int) -> list[str]:
        tricks = self._table.tricks_of(seat)
        held = card_count(len(self._table.hands[seat]))
        if seat in self._table.out:
            held = out_text(self._table, seat)
        if seat in self._layout.absent:
            return [offline_text()]
        return [held, trick_count(tricks)] if tricks else [held]

    def _is_new(self, token: int) -> bool:
        """A covered hand has no marks, which would show where a card was sorted to."""
        return token in self._table.new and self._table.faces[token] is not None

    def _new_marks(self, seat: int) -> list[Sprite]:
        hand = self.places.seats[seat].hand
        card = hand.fan.card
        look = Mark(max(12, round(card * 0.2)))
        across = (look.width - card) / 2 + card * 0.03
        across *= -1 if current_appearance().fans_leftward else 1
        return [
            Sprite(Key("new", token), look, centre.moved(across))
            for token, centre in zip(self._table.hands[seat], centres([hand]), strict=True)
            if self._is_new(token) and token not in self._layout.chosen
        ]

    def _out_banner(self, seat: int) -> list[Sprite]:
        table, at = self._table, self.places.seats[seat]
        if seat not in table.out:
            return []
        tone = Tone.ACTIVE if table.out[0] == seat else Tone.PLAIN
        height = round(min(self.places.card * 0.6, at.area.size.width / 5))
        return [
            Sprite(
                Key("out", seat), Banner(out_text(table, seat), "", height, tone), at.hand.middle
            )
        ]

    def _plate(self, seat: int) -> Sprite:
        table, box, hand = self._table, self.places.seats[seat].plate, Place(Zone.HAND, seat)
        marked = self._layout.target or Place(Zone.HAND, table.turn)
        is_marked = marked.seat == seat and marked.zone in (Zone.HAND, Zone.TRICKS)
        name = player_name(table, seat)
        text = f"▶ {name}" if seat == table.turn else name
        tone = Tone.ACTIVE if is_marked else Tone.PLAIN
        look = self._plate_look(seat, text, tone, int(box.size.width))
        if seat in self._layout.absent:
            look = replace(look, detail=offline_text(), tone=Tone.BAD)
        if self._layout.chosen:
            tip = translate("Playing", "Click to give the chosen cards to {name}")
        else:
            tip = translate("Playing", "Click to give {name} the turn")
        tip = tip.format(name=name)
        return Sprite(key_of(hand), look, box.centre, usable=True, tip=tip, lifts=False)

    def _plate_look(self, seat: int, name: str, tone: Tone, room: int) -> Plate:
        look = Plate(name, self.places.plate_height, " · ".join(self._counts(seat)), tone, room)
        return replace(look, detail=self._figures(seat)) if look.size().width >= room else look

    def _figures(self, seat: int) -> str:
        """Return a seat's counts with no words, for a plate that is short of room."""
        held, tricks = len(self._table.hands[seat]), self._table.tricks_of(seat)
        return f"{held} · ✓{tricks}" if tricks else str(held)

    def _labels(self) -> list[Sprite]:
        """The piles' names and counts, and who made each play."""
        table, places = self._table, self.places
        height = max(18, round(places.plate_height * 0.82))
        y = places.middle.centre.y - places.middle.size.height / 2 - height * 0.62
        sprites = []
        for box, (zone, name) in zip(
            (places.stock, places.discards), self._pile_names().items(), strict=True
        ):
            count = len(table.at(Place(zone)))
            look = Plate(name, height, str(count or ""), self._tone(Place(zone)))
            half, right = (
                look.size().width / 2 + 8,
                places.stock.centre.x + places.discards.centre.x,
            )
            sprites.append(
                Sprite(Key(f"{zone} name"), look, Point(clamp(box.centre.x, half, right - half), y))
            )
        return [*sprites, *self._players_labels(height, y)]

    def _players_labels(self, height: int, y: float) -> list[Sprite]:
        table, places, sprites = self._table, self.places, []
        first = len(table.middle) - len(self._plays)
        for number, (fan, middle) in enumerate(self._plays, first):
            name = player_name(table, table.middle[number].seat)
            look = Plate(name, height, room=int(fan.width + places.card * 0.12))
            if (
                look.size().width >= look.room
                and not table.players.names[table.middle[number].seat]
            ):
                look = replace(look, text=table.players.seats[table.middle[number].seat])
            sprites.append(Sprite(Key("player", number), look, Point(middle.x, y)))
        return sprites

    def _tone(self, place: Place) -> Tone:
        return Tone.ACTIVE if self._layout.target == place else Tone.PLAIN

    def _spot(self, zone: Zone, box: Box, label: str = "") -> Sprite:
        label = "" if self._table.at(Place(zone)) else label
        look = self._spot_look(box.size.width, box.size.height, label)
        return Sprite(key_of(Place(zone)), look, box.centre, usable=True, lifts=False)

    def _spot_look(self, width: float, height: float, label: str) -> Spot:
        card = self.places.card
        return Spot(round(width), round(height), card // 10, label, max(11, round(card * 0.115)))

    def _front_spot(self, seat: int) -> list[Sprite]:
        """Between a hand and the middle, it shows only if it has cards or may be given some."""
        place, box = Place(Zone.FRONT, seat), self.places.seats[seat].front
        if not (self._layout.chosen or self._table.at(place) or len(self._seats) <= 2):
            return []
        label = "" if self._table.at(place) else translate("Playing", "Lay down here")
        look = self._spot_look(box.size.width, box.size.height - 2, label)
        return [
            Sprite(key_of(place), look, box.centre, usable=bool(self._layout.chosen), lifts=False)
        ]

    def _pile(self, tokens: Tokens, box: Box, tip: str) -> list[Sprite]:
        pieces = [Piece(token, self._table.faces[token]) for token in tokens[:_PILE_SHOWS]]
        sprites = pile("card", pieces, self.places.card, box.centre)
        top = (each._replace(usable=True, draggable=True, tip=tip) for each in sprites[-1:])
        return [each._replace(origin=box.centre) for each in (*sprites[:-1], *top)]

    def _middle(self) -> list[Sprite]:
        """Plays that no longer fit lie hidden beneath the oldest that does."""
        table = self._table
        tokens = table.at(Place(Zone.MIDDLE))
        hidden = len(tokens) - sum(spread.fan.count for spread in self._plays)
        shown = self._cards(tokens[hidden:], self._plays)
        return [*self._beneath(tokens[:hidden], shown[0].centre if shown else None), *shown]

    def _beneath(self, tokens: Tokens, centre: Point | None) -> list[Sprite]:
        look = CardLook(None, self.places.card, shadow=False)
        return [Sprite(Key("card", t), look, centre) for t in tokens[-_PILE_SHOWS:] if centre]

    def _tricks(self, seat: int) -> list[Sprite]:
        """The last trick goes to its taker's plate, and is too small to see there."""
        runs = self._table.tricks[-1:]
        tokens = runs[0].tokens if runs and runs[0].seat == seat else ()
        look = CardLook(None, self.places.plate_height // 2, shadow=False)
        return [Sprite(Key("card", t), look, self.places.seats[seat].plate.centre) for t in tokens]

    def _cards(
        self, tokens: Tokens, spreads: Sequence[PlacedFan], is_usable: bool = True
    ) -> list[Sprite]:
        table, places, sprites = self._table, self.places, []
        origin, last = places.stock.centre, table.last
        if last and last.source.zone is Zone.HAND:  # whose cards may have had no sprites
            origin = places.seats[last.source.seat].hand.middle
        widths = [round(fan.card) for fan, _ in spreads for _ in range(fan.count)]
        for token, centre, width in zip(tokens, centres(spreads), widths, strict=True):
            look, order = CardLook(table.faces[token], width), token / len(table.faces)
            sprite = Sprite(Key("card", token), look, centre, origin, order, is_usable, is_usable)
            if self._is_new(token):
                sprite = sprite._replace(note=translate("Playing", "just taken"))
            sprites.append(raised(sprite) if token in self._layout.chosen else sprite)
        return sprites


def centres(spreads: Sequence[PlacedFan]) -> list[Point]:
    return [centre for fan, middle in spreads for centre in fanned(fan, middle)]


def keys_of(tokens: Tokens) -> list[Key]:
    return [Key("card", token) for token in tokens]
