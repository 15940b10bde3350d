"""Where the cards of Dou Dizhu lie, with the viewer's at the bottom."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cardtable.art.cards import CardLook
from cardtable.art.counter import CardCounter
from cardtable.art.labels import Plate, Tone
from cardtable.art.look import Look
from cardtable.art.result_card import ResultCard
from cardtable.art.seat import SeatPlate
from cardtable.engine.cards import Card
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import RANKS, is_bomb, ranks_of
from cardtable.engine.hands import events as e
from cardtable.layout.doudizhu import DoudizhuTable
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.layout.phone import is_sideways
from cardtable.presenters.announcements import note_room, note_sprite, result_sprite, spoken_groups
from cardtable.presenters.card_choice import raised
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau, fanned
from cardtable.wording.cards import card_count
from cardtable.wording.doudizhu_advice import kind_name, play_text
from cardtable.wording.doudizhu_calls import doublings, stake_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

_PACK = Table.SETUP.pack()


def play_name(cards: e.Cards) -> str:
    """Return a play with its kind, or else a pass."""
    ranks = ranks_of(cards)
    return f"{kind_name(ranks)} {play_text(ranks)}" if ranks else translate("Climbing", "Pass")


def warning_text(table: Table, seat: int) -> str:
    """Return the warning that a seat is nearly out, if it is."""
    warnings = {1: translate("Doudizhu", "1 card left!"), 2: translate("Doudizhu", "2 cards left!")}
    return warnings.get(len(table.hands[seat]), "")


def _key(card: Card) -> Key:
    return Key("card", _PACK.index(card))


@dataclass(frozen=True)
class TableLayout:
    table: Table
    plates: Sequence[SeatPlate]  # by seat
    said: Mapping[int, str]  # each seat's last call or pass, if it is to be shown
    note: str = ""
    result: ResultCard | None = None
    has_counter: bool = False
    chosen: Collection[Card] = ()
    lit: Collection[Card] = ()
    is_review: bool = False
    is_past: bool = False  # the plays are those of the last round

    def __call__(self, size: Size) -> Tableau:
        places, (bottom, *others) = self._places(size), self.table.clockwise
        sprites = [] if self._is_all_open else list(self._top(places))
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
            caption = Plate(
                translate("Climbing", "Last round"), places.plate_height, tone=Tone.ACTIVE
            )
            sprites.append(Sprite(Key("caption"), caption, places.counter[0]))
        if self.note:
            foot, room = places.above_own_hand, note_room(size)
            sprites.append(note_sprite(self.note, foot, places.plate_height, room))
        return Tableau(sprites, groups=self._groups)

    def _places(self, size: Size) -> DoudizhuTable:
        own, *others = (self.table.held(seat) for seat in self.table.clockwise)
        ranks = [len(list(cards)) for _, cards in groupby(own, lambda card: card.rank)]
        has_open_hand = any(others) and not self._is_all_open
        return DoudizhuTable(size, ranks, has_open_hand, self._is_all_open)

    @property
    def _is_all_open(self) -> bool:
        return self.is_review or self.result is not None

    def _groups(self) -> Iterator[Group]:
        table = self.table
        yield from spoken_groups(self.result, self.note)
        unseen = listed(f"{play_text(rank)} × {count}" for rank, count in table.unseen().items())
        yield Group(Key("counter"), name=labelled(translate("Doudizhu", "Not yet seen"), unseen))
        kitty = labelled(translate("Doudizhu", "Kitty"), play_text(ranks_of(table.kitty)))
        yield Group(Key("kitty"), name=kitty)
        yield Group(Key("stake"))
        for seat in reversed(table.clockwise):
            plate, play = self.plates[seat], self._last_play(seat)
            latest = play_name(play.cards) if play and play.cards else self.said.get(seat, "")
            yield Group(Key("latest", seat), name=labelled(plate.text, latest))
            turn = translate("Tricks", "to play") if seat == table.turn else ""
            name = listed(
                [plate.text, plate.detail, card_count(plate.count or 0), plate.total, turn]
            )
            yield Group(Key("plate", seat), list(map(_key, table.held(seat))), name)

    def _top(self, places: DoudizhuTable) -> Iterator[Sprite]:
        table, (fan, middle) = self.table, places.kitty()
        for number, centre in enumerate(fanned(fan, middle)):
            face = table.kitty[number] if table.kitty else None
            tip = translate("Doudizhu", "The kitty, which the landlord takes")
            yield Sprite(Key("kitty", number), CardLook(face, int(fan.card)), centre, tip=tip)
        if self.has_counter:
            (centre, size), unseen = places.counter, table.unseen()
            jokers = dict(zip("BR", translate("Doudizhu", "☆ ★").split(), strict=True))
            counts = tuple((jokers.get(r) or play_text(r), unseen[r]) for r in reversed(RANKS))
            tip = translate("Doudizhu", "The cards that the other two may still hold")
            yield Sprite(Key("counter"), CardCounter(counts, *map(round, size)), centre, tip=tip)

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
        is_usable = seat == table.viewer and not (self._is_all_open or table.is_bidding)
        for number, (card, centre) in enumerate(zip(hand, fanned(fan, middle), strict=True)):
            key = _key(card) if card else Key("back", number * len(table.seats) + seat)
            look = CardLook(card, int(fan.card), lit=card in self.lit)
            origin = centre if card and place else places.kitty()[1]
            order = number / len(hand)
            sprite = Sprite(key, look, centre, origin, order, is_usable, lifts=False, sweeps=True)
            yield raised(sprite) if card in self.chosen else sprite

    def _plates(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        table, hand, place = self.table, self.table.hands[seat], self.table.clockwise.index(seat)
        fan, _ = places.hand(place, len(hand), all(hand))
        plate = self._plate(places, seat)
        yield Sprite(Key("plate", seat), plate, places.plate(place, plate.size(), fan))
        if place and not self._is_all_open and (warning := warning_text(table, seat)):
            alarm = Plate(warning, places.plate_height, tone=Tone.BAD)
            centre = places.beside(place, fan, alarm.size().width)
            if centre or not all(hand):  # it may lie on backs, but not on faces
                centre = centre or places.over(place, alarm.size().width)
                yield Sprite(Key("warning", seat), alarm, centre)

    def _plate(self, places: DoudizhuTable, seat: int) -> Look:
        if seat == self.table.viewer:
            return self.plates[seat].in_one_line(places.plate_height)
        return replace(self.plates[seat], height=2 * places.plate_height, room=places.plate_room)

    def _last_play(self, seat: int) -> e.Played | None:
        """Return a seat's play of this round, which is cleared when its turn comes again."""
        plays = self.table.plays[-1 if self.result else -len(self.table.seats) :]
        if seat == self.table.turn:
            return None
        return next((play for play in plays if play.seat == seat), None)

    def _latest(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        """Yield a seat's last call or play. A play that has been beaten is dimmed."""
        table, play, height = self.table, self._last_play(seat), places.plate_height
        key, place = Key("latest", seat), table.clockwise.index(seat)
        if not (play and play.cards):
            if seat in self.said and seat != table.turn and not self.result:
                plate = Plate(self.said[seat], round(height * 1.3))
                yield Sprite(key, plate, places.play(place, 0)[1])
            return
        is_beaten = play != next(each for each in reversed(table.plays) if each.cards)
        fan, middle = places.play(place, len(play.cards))
        if self.result:  # which lies over the middle, while the hand's place is empty
            fan, middle = places.hand(place, len(play.cards), is_open=True)
        origin = places.hand(place, 1, is_open=False)[1]
        for card, centre in zip(play.cards, fanned(fan, middle), strict=True):
            yield Sprite(_key(card), CardLook(card, int(fan.card), dim=is_beaten), centre, origin)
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
