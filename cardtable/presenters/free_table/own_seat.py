"""The sprites of a free table as one player sees it, with their own hand at the bottom."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from cardtable.art.cards import CardLook
from cardtable.art.fonts import sized_font, text_width
from cardtable.art.labels import NameTag, Plate, Tone
from cardtable.engine.free_table.table import Place, Tokens, Zone
from cardtable.layout.free_table import Arrangement, Box
from cardtable.layout.geometry import Point, Size
from cardtable.layout.own_seat import LABEL, arrange
from cardtable.presenters.free_table.layout import Drawing, TableLayout, key_of, keys_of
from cardtable.presenters.tableau import Group, Key, Sprite, fanned
from cardtable.wording.free_table import player_name
from cardtable.wording.language import translate

_MIDDLE = Place(Zone.MIDDLE)


@dataclass(frozen=True)
class OwnSeatLayout(TableLayout):
    own: int = 0

    def shown(self, seat: int) -> Tokens:
        """Return the cards that another player has turned up. They lie with their melds."""
        held = () if seat == self.own else self.table.hands[seat]
        return tuple([token for token in held if token in self.table.flipped])

    def arrangement(self, size: Size) -> Arrangement:
        table = self.table
        seats = [*range(self.own + 1, len(table.hands)), *range(self.own + 1)]
        counts = tuple(len(table.hands[seat]) - len(self.shown(seat)) for seat in seats)
        melds = tuple(map(self._meld_lengths, seats))
        places = arrange(counts, melds, max(counts[-1], self.usual_hand), size)
        return places._replace(seats=[places.seats[seats.index(seat)] for seat in sorted(seats)])

    def drawing(self, places: Arrangement) -> Drawing:
        return _OwnDrawing(self, places)

    def target_at(self, size: Size, point: Point) -> tuple[Place, int | None] | None:
        lay = self.arrangement(size).lay
        if lay and lay.holds(point):
            return Place(Zone.FRONT, self.own), None
        return super().target_at(size, point)

    def _meld_lengths(self, seat: int) -> tuple[int, ...]:
        melds = [run.tokens for run in self.table.fronts if run.seat == seat]
        return tuple([len(tokens) for tokens in (*melds, self.shown(seat)) if tokens])


class _OwnDrawing(Drawing):
    _layout: OwnSeatLayout

    def sprites(self) -> list[Sprite]:
        """While cards are chosen the middle lies over its cards, so that any of it takes them."""
        sprites = super().sprites()
        if self._layout.chosen and self._table.middle:
            [spot] = [each for each in sprites if each.key == key_of(_MIDDLE)]
            top = keys_of(self._table.at(_MIDDLE))[-1]
            sprites.remove(spot)
            sprites.insert([each.key for each in sprites].index(top), spot)
        return sprites

    def _hand_keys(self, seat: int) -> list[Key] | None:
        return super()._hand_keys(seat) if seat == self._layout.own else None

    def _front_groups(self, seat: int) -> Iterator[Group]:
        """Melds are read under their tray. Only the viewer has a place to lay down more."""
        front = Place(Zone.FRONT, seat)
        if self.places.seats[seat].melds:
            laid = keys_of((*self._table.at(front), *self._layout.shown(seat)))
            yield Group(Key("tray", seat), laid, self._front_name(seat))
        if seat == self._layout.own:
            yield Group(key_of(front), name=translate("Playing", "Lay down here"))

    def _upcard_text(self) -> str:
        return translate("Playing", "Upcard")

    def _front_spot(self, seat: int) -> list[Sprite]:
        at, lay, sprites = self.places.seats[seat], self.places.lay, []
        if at.melds:
            tray = self._spot_look(*at.front.size, "")
            sprites.append(Sprite(Key("tray", seat), tray, at.front.centre))
        if lay and seat == self._layout.own:
            look = self._spot_look(*lay.size, translate("Playing", "Lay down here"))
            key, is_usable = key_of(Place(Zone.FRONT, seat)), bool(self._layout.chosen)
            sprites.append(Sprite(key, look, lay.centre, usable=is_usable, lifts=False))
        return sprites

    def _seats_cards(self, seat: int) -> list[Sprite]:
        table, at = self._table, self.places.seats[seat]
        if seat != self._layout.own and not at.melds:
            return self._backs(seat, table.hands[seat])
        shown = self._layout.shown(seat)
        laid = table.at(Place(Zone.FRONT, seat))
        melds = self._cards(laid, at.melds[:-1] if shown else at.melds)
        if seat == self._layout.own:
            hand = map(self._marked_if_shown, self._cards(table.hands[seat], [at.hand]))
            return [*melds, *hand, *self._new_marks(seat), *self._out_banner(seat)]
        backs = tuple(token for token in table.hands[seat] if token not in shown)
        turned = self._cards(shown, at.melds[-1:] if shown else (), is_usable=False)
        return [*melds, *map(self._marked_if_shown, turned), *self._backs(seat, backs)]

    def _backs(self, seat: int, tokens: Tokens) -> list[Sprite]:
        """Return another's hand. Of one that its name covers, only a card that may be moving."""
        table, (fan, middle) = self._table, self.places.seats[seat].hand
        look = partial(CardLook, width=round(fan.card), shadow=False)
        faces = table.faces
        is_covered = middle == self.places.seats[seat].plate.centre
        moving = (*tokens[-1:], *(table.last.tokens if table.last else ()))
        origin = None if is_covered and table.last else self.places.stock.centre
        return [
            Sprite(Key("card", token), look(faces[token]), centre, origin, token / len(faces))
            for token, centre in zip(tokens, fanned(fan, middle), strict=True)
            if token in moving or not is_covered
        ]

    def _marked_if_shown(self, card: Sprite) -> Sprite:
        if card.key.number not in self._table.flipped:
            return card
        assert isinstance(card.look, CardLook)
        note = translate("Playing", "shown from the hand")
        return card._replace(look=replace(card.look, lit=True), note=note)

    def _pile(self, tokens: Tokens, box: Box, tip: str) -> list[Sprite]:
        """A pile starts low in its place, so that it does not rise into its name."""
        lower = box._replace(centre=box.centre.moved(dy=self.places.card * 0.04))
        return super()._pile(tokens, lower, tip)

    def _middle(self) -> list[Sprite]:
        """The middle is taken whole, so only its top card is a handle."""
        cards = super()._middle()
        return [*(card._replace(usable=False, draggable=False) for card in cards[:-1]), *cards[-1:]]

    def _plate_look(self, seat: int, name: str, tone: Tone, room: int) -> Plate:
        height, counts = self.places.plate_height, " · ".join(self._counts(seat))
        is_too_long = text_width(counts, sized_font(max(12, height * 0.25))) > room - height / 4
        return NameTag(name, height, self._figures(seat) if is_too_long else counts, tone, room)

    def _labels(self) -> list[Sprite]:
        table, places, sprites = self._table, self.places, []
        room = int(places.discards.centre.x - places.stock.centre.x) - 2
        piles = zip((places.stock, places.discards), self._pile_names().items(), strict=True)
        for box, (zone, name) in piles:
            count = len(table.stock) if zone is Zone.STOCK else 0
            look = Plate(name, LABEL, str(count or ""), self._tone(Place(zone)), room)
            sprites.append(Sprite(Key(f"{zone} name"), look, _above(box)))
        for seat, at in enumerate(places.seats):
            if at.melds:
                look = Plate(player_name(table, seat), LABEL - 2, room=int(at.front.size.width))
                centre = at.front.centre.moved(dy=(LABEL - at.front.size.height) / 2)
                sprites.append(Sprite(Key("tray name", seat), look, centre))
        return [*sprites, *self._players_labels(LABEL, _above(places.middle).y)]


def _above(box: Box) -> Point:
    return box.centre.moved(dy=-(box.size.height + LABEL) / 2 - 2)
