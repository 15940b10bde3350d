"""Where the cards of Guandan lie, with the viewer's in columns at the bottom."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from math import ceil

from cardtable.art.appearance import current_appearance
from cardtable.art.card_marks import CardMark, CountCard, SuitChip, Tray, Wash
from cardtable.art.cards import CardLook, Index
from cardtable.art.labels import Plate, Tone
from cardtable.art.look import Look
from cardtable.art.seat import Initial, Portrait, SeatPlate
from cardtable.art.tile import Tile
from cardtable.engine.cards import SUITS, Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Laid
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size
from cardtable.layout.guandan import GuandanTable
from cardtable.layout.phone import RAISED, is_phone, is_sideways
from cardtable.presenters.announcements import clear_note_sprite, result_sprite
from cardtable.presenters.hands.card_keys import Numbered
from cardtable.presenters.hands.climbing_layout import ClimbingLayout
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau, fanned
from cardtable.wording import guandan as words
from cardtable.wording.cards import RED_SUITS, SUIT_SYMBOLS, suit_name
from cardtable.wording.guandan_plays import kind_name, rank_name, shape_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import in_words, listed

_SMALL_CARD = 62  # pixels, below which a card in a fan has the large index


@lru_cache(maxsize=16)
def flushes_by_suit(hand: e.Cards, level: str) -> dict[str, list[e.Cards]]:
    """Return the different sets of cards that make a straight flush, for each suit with any."""
    wild, found = plays.wild_card(level), defaultdict[str, list[e.Cards]](list)
    for cards in plays.straight_flushes(hand, level):
        same_suit = found[next(card.suit for card in cards if card != wild)]
        if sorted(cards) not in map(sorted, same_suit):
            same_suit.append(cards)
    return dict(found)


@dataclass(frozen=True)
class TableLayout(ClimbingLayout[Table]):
    piles: Sequence[Numbered] = ()  # the viewer's hand
    readings: Sequence[Laid] = ()  # what the chosen cards can count as, while the viewer is asked
    # The tribute that lies before each seat, with ever shorter captions.
    given: Mapping[int, tuple[Card, Sequence[str]]] = field(default_factory=dict)

    def __call__(self, size: Size) -> Tableau:
        table, is_watched = self.table, self.table.viewer is None and not self.is_all_open
        places = GuandanTable(
            size, list(map(len, self.piles)), self.is_all_open, is_watched, self.is_review
        )
        sprites = [*self._level(places), *(() if self.is_all_open else self._aids(places))]
        for place, seat in reversed(list(enumerate(table.clockwise))):
            if not self.readings:  # which lie over the plays
                sprites += self._latest(places, place, seat)
            sprites += self._hand(places, place, seat)
            sprites += self._plate(places, place, seat)
        if self.result:
            line = places.plate_height * (0.88 if is_sideways(size) else 1.1)
            sprites.append(result_sprite(self.result, places.result, line, size))
        if self.readings:
            sprites += self._readings(places)
        elif self.note:
            sprites.append(clear_note_sprite(self.note, sprites, places.plate_height, size))
        return Tableau(sprites, groups=self.groups)

    @cached_property
    def flushes(self) -> Collection[str]:
        """The suits in which the viewer has a straight flush."""
        table = self.table
        return flushes_by_suit(table.held(table.seat), table.rank) if self.piles else ()

    def own_groups(self) -> Iterator[Group]:
        yield Group(Key("level"), name=in_words(listed(words.level_texts(self.table))))
        for number, suit in enumerate(SUITS):
            if suit in self.flushes:
                name = labelled(translate("Guandan", "Straight flush"), suit_name(suit))
                yield Group(Key("flush", number), name=name)
        for number, reading in enumerate(self.readings):
            yield Group(Key("reading", number), name=in_words(words.play_text(reading, self.table)))

    def reading_order(self, seat: int) -> Sequence[int]:
        if seat == self.table.viewer and not self.is_all_open:
            return [number for pile in self.piles for number in pile]
        held = self.keys.held[seat]
        return sorted(held, key=lambda number: -plays.height(held[number], self.table.rank))

    def _level(self, places: GuandanTable) -> Iterator[Sprite]:
        """Yield the level of the deal, as a plate or where room is short as a disc."""
        disc, height = Initial(rank_name(self.table.rank), seat=1), 2 * places.plate_height
        look: Look = Portrait(disc, places.bar_height - 2)
        if not (self.is_all_open or is_sideways(places.size)):
            texts = words.level_texts(self.table)
            look = SeatPlate(*texts, "", disc, height=height, room=places.level_room)
        elif not (self.piles or self.is_all_open):  # the viewer's place needs its room
            return
        yield Sprite(Key("level"), look, places.level(look.size()), tip=words.level_tip())

    def _aids(self, places: GuandanTable) -> Iterator[Sprite]:
        """Yield the counter, and the suits of straight flushes."""
        if self.is_past:
            yield self.past_sprite(places.counter[0], places.plate_height)
        elif self.unseen:
            yield self.counter_sprite(*places.counter)
        if self.piles:
            side = places.bar_height - 4
            tray = Tray(translate("Guandan", "Straight flush"), places.bar_height, 4 * side + 3)
            centre = places.tray(tray.size().width)
            tip = translate("Guandan", "A suit lights up if you hold one. Click it to choose it.")
            yield Sprite(Key("tray"), tray, centre, tip=tip)
            for number, suit in enumerate(SUITS):
                chip = SuitChip(SUIT_SYMBOLS[suit], suit in RED_SUITS, suit in self.flushes, side)
                at = centre.moved(tray.size().width / 2 - 3 - (3.5 - number) * side)
                yield Sprite(Key("flush", number), chip, at, usable=chip.is_on, tip=tip)

    def _plate(self, places: GuandanTable, place: int, seat: int) -> Iterator[Sprite]:
        """Yield a seat's plate, and beside it the count of a hand that is nearly out."""
        plate, height, count = self.plates[seat], places.plate_height, None
        is_own = seat == self.table.viewer
        if plate.count and not (is_own or self.is_all_open):
            count = CountCard(plate.count, round(height * 1.15))
        beside = count.width + 2 if count else 0
        if is_own:
            look: Look = Plate(plate.detail or plate.text, height, tone=plate.tone)
        elif places.is_watched or (place and places.has_portraits):
            detail = "" if count and plate.total and is_phone(places.size) else plate.detail
            room = places.plate_room - beside
            look = replace(plate, detail=detail, count=None, height=2 * height, room=room)
        else:
            look = Plate(plate.text, height, plate.detail, plate.tone, places.plate_room, True)
        width = look.size().width
        centre = places.plate(place, Size(width + beside, look.size().height))
        way = -1 if place == 1 else 1  # towards the middle
        yield Sprite(Key("plate", seat), look, centre.moved(-way * beside / 2))
        if count:
            yield Sprite(Key("count", seat), count, centre.moved(way * (width / 2 + 1)))

    def _hand(self, places: GuandanTable, place: int, seat: int) -> Iterator[Sprite]:
        if self.is_all_open:
            held = self.keys.held[seat]
            in_order = {number: held[number] for number in self.reading_order(seat)}
            yield from self._fan(in_order, *places.hand(place, len(held)))
        elif seat == self.table.viewer:
            yield from self._columns(places)

    def _columns(self, places: GuandanTable) -> Iterator[Sprite]:
        """Yield the viewer's hand, each card with its tint and label."""
        table, (columns, foot) = self.table, places.columns
        cards = [(pile, *numbered) for pile in self.piles for numbered in pile.items()]
        is_giving = table.is_bidding and table.viewer in table.to_act
        givable = table.givable(table.seat) if is_giving else ()
        origin, width = places.play(2, 0)[1], int(columns.card)
        for (pile, number, card), centre in zip(cards, columns.centres(foot), strict=True):
            if current_appearance().fans_leftward:
                centre = Point(2 * foot.x - centre.x, centre.y)
            is_chosen, is_dim = number in self.chosen, is_giving and card not in givable
            look = CardLook(card, width, dim=is_dim and number not in self.lit, index=Index.ON_TOP)
            wash, label = self._wash(card, number), words.card_label(card, table)
            note = listed([label, translate("Spoken", "chosen") if is_chosen else ""])
            if centre.y + look.size().height / 2 < foot.y - 1:  # only the lowest shows its body
                label = ""
            elif name := words.pile_name(tuple(pile.values()), table):
                label, note = name, listed([note, name])
            order = self.piles.index(pile) / len(self.piles)
            sprite = Sprite(Key("card", number), look, centre, origin, order, True, note=note)
            yield sprite._replace(lifts=False, sweeps=True)
            heading = words.joker_heading(card, is_short=columns.step < width * 0.95)
            mark = CardMark(width, wash, label, heading=heading)
            if mark != CardMark(width):
                yield Sprite(Key("mark", number), mark, centre, order=order)

    def _wash(self, card: Card, number: int | None) -> Wash:
        """Return a card's tint. Only one in a hand has a number."""
        if number in self.chosen:
            return Wash.CHOSEN
        if number in self.lit:
            return Wash.NOTED
        if card.rank != self.table.rank:
            return Wash.NONE
        return Wash.WILD if card == self.table.wild else Wash.PROMOTED

    def _fan(
        self,
        cards: Numbered,
        fan: Fan,
        middle: Point,
        origin: Point | None = None,
        play: Laid | None = None,
        is_dim: bool = False,
        kind: str = "card",
    ) -> Iterator[Sprite]:
        """Yield cards side by side, each with its mark. A wild card says what it is played as."""
        width, meant = int(fan.card), play.stands_for if play else cards.values()
        index = Index.LARGE if width < _SMALL_CARD else Index.AS_CHOSEN
        for number, other, centre in zip(cards, meant, fanned(fan, middle), strict=True):
            card, is_held = cards[number], kind == "card" and not play
            look = CardLook(card, width, dim=is_dim, index=index)
            wash = self._wash(card, number if is_held else None)
            if wash is Wash.CHOSEN:  # what Hard prefers, in a review
                centre = centre.moved(dy=-width * RAISED)
            yield Sprite(Key(kind, number), look, centre, origin or centre)
            if wash is not Wash.NONE:
                mark = CardMark(width, wash, "", "" if other == card else rank_name(other.rank))
                yield Sprite(
                    Key("mark" if kind == "card" else kind + "-mark", number), mark, centre, origin
                )

    def _latest(self, places: GuandanTable, place: int, seat: int) -> Iterator[Sprite]:
        """Yield a seat's last play, pass or tribute. A play that has been beaten is dimmed."""
        last, height = self.play_before(seat), places.plate_height
        play = None if last is None else self.table.plays[last]
        origin = places.plate(place, Size(places.plate_room, height))
        if last is not None and isinstance(play, Laid):
            fan, middle = (places.hand if self.result else places.play)(place, len(play.cards))
            cards = self.keys.played[last]
            yield from self._fan(cards, fan, middle, origin, play, self.is_beaten(last))
            tone = Tone.BAD if play.shape.power else Tone.PLAIN
            text = translate("Guandan", "Last play") if self.result else kind_name(play.shape)
            caption = Plate(text, round(height * 0.86), tone=tone)
        elif seat in self.given:
            (card, texts), (fan, middle) = self.given[seat], places.play(place, 1)
            yield from self._fan({seat: card}, fan, middle, origin, kind="given")
            plates = [Plate(text, round(height * 0.86), is_name=True) for text in texts]
            room = places.play_room(place)
            caption = next((each for each in plates if each.size().width <= room), plates[-1])
        else:
            yield from self.said_sprites(seat, height, places.play(place, 0)[1])
            return
        below = middle.moved(dy=fan.height / 2 - caption.height * 0.4)
        reach = (places.size.width - caption.size().width) / 2 - 2
        x = min(max(below.x, places.size.width / 2 - reach), places.size.width / 2 + reach)
        yield Sprite(Key("latest", seat), caption, Point(x, below.y))

    def _readings(self, places: GuandanTable) -> Iterator[Sprite]:
        """Yield a tile for each way in which the chosen cards can count, with the cards on it."""
        width = round(min(max(164, places.unit * 0.36), places.size.width / 2 - 10))
        across = min(len(self.readings), 3, int(places.size.width / (width + 6)))
        rows, card = ceil(len(self.readings) / across), int(width * 0.27)
        picture = round(card * 1.4 + width * 0.08)
        height = round(picture + width * 0.15 + max(20, width * 0.11))
        top = max(4, places.size.height * 0.4 - rows * (height + 6) / 2)
        for number, reading in enumerate(self.readings):
            row, column = divmod(number, across)
            x = places.size.width / 2 + (column - (across - 1) / 2) * (width + 6)
            centre = Point(x, top + row * (height + 6) + height / 2)
            detail = words.wild_text(reading, self.table) or shape_text(reading.shape)
            title = kind_name(reading.shape)
            tile = Tile(title, detail, width, height, picture, is_suggested=not number)
            yield Sprite(Key("reading", number), tile, centre, usable=True, lifts=False)
            cards = dict(enumerate(reading.cards, 10 * number))
            fan = Fan.within(len(cards), card, width * 0.9, 0.46)
            middle = centre.moved(dy=(picture - height) / 2 + width * 0.015)
            yield from self._fan(cards, fan, middle, play=reading, kind="sample")
