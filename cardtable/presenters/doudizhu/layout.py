"""Where the cards of Dou Dizhu lie, with the viewer's at the bottom."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate, Tone
from cardtable.art.look import Look
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import is_bomb, ranks_of
from cardtable.engine.hands import events as e
from cardtable.layout.doudizhu import DoudizhuTable
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.layout.phone import is_sideways
from cardtable.presenters.announcements import note_room, note_sprite, result_sprite
from cardtable.presenters.card_choice import raised
from cardtable.presenters.hands.climbing_layout import ClimbingLayout
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau, fanned
from cardtable.wording.doudizhu_calls import doublings, stake_text
from cardtable.wording.doudizhu_plays import kind_name, play_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


def play_name(cards: e.Cards) -> str:
    """Return a play with its kind, or else a pass."""
    ranks = ranks_of(cards)
    return f"{kind_name(ranks)} {play_text(ranks)}" if ranks else translate("Climbing", "Pass")


def warning_text(table: Table, seat: int) -> str:
    """Return the warning that a seat is nearly out, if it is."""
    warnings = {1: translate("Doudizhu", "1 card left!"), 2: translate("Doudizhu", "2 cards left!")}
    return warnings.get(len(table.hands[seat]), "")


@dataclass(frozen=True)
class TableLayout(ClimbingLayout[Table]):
    def __call__(self, size: Size) -> Tableau:
        places, (bottom, *others) = self._places(size), self.table.clockwise
        sprites = [] if self.is_all_open else list(self._top(places))
        for seat in (*others, bottom):
            sprites += [*self._latest(places, seat), *self._hand(places, seat)]
            if not (self.result and is_sideways(size)):  # the result would cut across them
                sprites += self._plates(places, seat)
        if self.result:
            line = places.plate_height * 1.1
            sprites.append(result_sprite(self.result, places.result, line, size))
        elif self.table.stake:
            sprites.append(self._stake(places))
        if self.is_past:
            sprites.append(self.past_sprite(places.counter[0], places.plate_height))
        if self.note:
            foot, room = places.above_own_hand, note_room(size)
            sprites.append(note_sprite(self.note, foot, places.plate_height, room))
        return Tableau(sprites, groups=self.groups)

    def _places(self, size: Size) -> DoudizhuTable:
        own, *others = (self.table.held(seat) for seat in self.table.clockwise)
        ranks = [len(list(cards)) for _, cards in groupby(own, lambda card: card.rank)]
        has_open_hand = any(others) and not self.is_all_open
        return DoudizhuTable(size, ranks, has_open_hand, self.is_all_open)

    def own_groups(self) -> Iterator[Group]:
        kitty = labelled(translate("Doudizhu", "Kitty"), play_text(ranks_of(self.table.kitty)))
        yield Group(Key("kitty"), name=kitty)
        yield Group(Key("stake"))

    def _top(self, places: DoudizhuTable) -> Iterator[Sprite]:
        table, (fan, middle) = self.table, places.kitty()
        for number, centre in enumerate(fanned(fan, middle)):
            face = table.kitty[number] if table.kitty else None
            tip = translate("Doudizhu", "The kitty, which the landlord takes")
            yield Sprite(Key("kitty", number), CardLook(face, int(fan.card)), centre, tip=tip)
        name = Plate(translate("Doudizhu", "Kitty"), round(max(16, fan.card * 0.36)))
        yield Sprite(Key("kitty name"), name, middle.moved(dy=fan.height / 2))
        if self.unseen:
            yield self.counter_sprite(*places.counter)

    def _stake(self, places: DoudizhuTable) -> Sprite:
        """Return the stake with as many of its latest doublings as there is room for."""
        causes = doublings(self.table)
        plate = Plate(stake_text(self.table), places.plate_height)
        room = places.stake_room(self._plate(places, self.table.clockwise[0]).size().width)
        for first in range(len(causes)):
            detail = " · ".join(["…", *causes[first:]] if first else causes)
            if replace(plate, detail=detail).size().width <= room:
                plate = replace(plate, detail=detail)
                break
        centre = places.stake(plate.size().width)
        return Sprite(Key("stake"), plate, centre, tip=" · ".join(causes))

    def _hand(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        table, hand, place = self.table, self.table.hands[seat], self.table.clockwise.index(seat)
        fan, middle = places.hand(place, len(hand), all(hand))
        is_usable = seat == table.viewer and not (self.is_all_open or table.is_bidding)
        keys = [Key("card", number) for number in self.keys.held[seat]]
        keys = keys or [Key("back", n * len(table.seats) + seat) for n in range(len(hand))]
        cards = zip(keys, hand, fanned(fan, middle), strict=True)
        for number, (key, card, centre) in enumerate(cards):
            look = CardLook(card, int(fan.card), lit=bool(card) and key.number in self.lit)
            origin = centre if card and place else places.kitty()[1]
            order = number / len(hand)
            sprite = Sprite(key, look, centre, origin, order, is_usable, lifts=False, sweeps=True)
            yield raised(sprite) if card and key.number in self.chosen else sprite

    def _plates(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        table, hand, place = self.table, self.table.hands[seat], self.table.clockwise.index(seat)
        fan, _ = places.hand(place, len(hand), all(hand))
        plate = self._plate(places, seat)
        yield Sprite(Key("plate", seat), plate, places.plate(place, plate.size(), fan))
        if place and not self.is_all_open and (warning := warning_text(table, seat)):
            alarm = Plate(warning, places.plate_height, tone=Tone.BAD)
            centre = places.beside(place, fan, alarm.size().width)
            if centre or not all(hand):  # it may lie on backs, but not on faces
                centre = centre or places.over(place, alarm.size().width)
                yield Sprite(Key("warning", seat), alarm, centre)

    def _plate(self, places: DoudizhuTable, seat: int) -> Look:
        if seat == self.table.viewer:
            return self.plates[seat].in_one_line(places.plate_height)
        return replace(self.plates[seat], height=2 * places.plate_height, room=places.plate_room)

    def _latest(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        """Yield a seat's last call or play. A play that has been beaten is dimmed."""
        table, last, height = self.table, self.play_before(seat), places.plate_height
        key, place = Key("latest", seat), table.clockwise.index(seat)
        if last is None:
            yield from self.said_sprites(seat, height, places.play(place, 0)[1])
            return
        play = table.plays[last]
        fan, middle = places.play(place, len(play.cards))
        if self.result:  # which lies over the middle, while the hand's place is empty
            fan, middle = places.hand(place, len(play.cards), is_open=True)
        origin = places.hand(place, 1, is_open=False)[1]
        cards = self.keys.played[last].items()
        for (number, card), centre in zip(cards, fanned(fan, middle), strict=True):
            look = CardLook(card, int(fan.card), dim=self.is_beaten(last))
            yield Sprite(Key("card", number), look, centre, origin)
        if self.result:
            plate = Plate(translate("Doudizhu", "Last play"), round(height * 0.9))
            centre = middle.moved(dy=fan.height / 2 - height)
            if place:
                centre = places.beside(place, fan, plate.size().width) or centre
            yield Sprite(key, plate, centre)
        else:
            ranks = ranks_of(play.cards)
            tone = Tone.BAD if is_bomb(ranks) else Tone.PLAIN
            below = middle.moved(dy=fan.height / 2 - fan.card * CARD_ASPECT * 0.13)
            yield Sprite(key, Plate(kind_name(ranks), round(height * 0.9), tone=tone), below)
