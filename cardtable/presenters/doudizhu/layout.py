"""Where the cards of Dou Dizhu lie, with the viewer's at the bottom."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardtable.art.cards import CardLook
from cardtable.art.counter import CardCounter
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.cards import Card
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import RANKS, is_bomb, ranks_of
from cardtable.engine.hands import events as e
from cardtable.layout.doudizhu import DoudizhuTable
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.presenters.card_choice import raised
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau, fanned
from cardtable.presenters.trick_layout import Label
from cardtable.wording.cards import card_count
from cardtable.wording.doudizhu_advice import kind_name, play_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

_PACK = Table.SETUP.pack()


def play_name(cards: e.Cards) -> str:
    """Return a play with its kind, or else a pass."""
    ranks = ranks_of(cards)
    return f"{kind_name(ranks)} {play_text(ranks)}" if ranks else translate("Climbing", "Pass")


def role_name(table: Table, seat: int) -> str:
    if table.leader is None:
        return ""
    if seat == table.leader:
        return translate("Doudizhu", "Landlord")
    return translate("Doudizhu", "Peasant")


def warning_text(table: Table, seat: int) -> str:
    """Return the warning that a seat is nearly out, if it is."""
    warnings = {1: translate("Doudizhu", "1 card left!"), 2: translate("Doudizhu", "2 cards left!")}
    return warnings.get(len(table.hands[seat]), "")


def _key(card: Card) -> Key:
    return Key("card", _PACK.index(card))


@dataclass(frozen=True)
class TableLayout:
    table: Table
    names: Sequence[str]  # by seat
    bids: Mapping[int, str]
    banner: Label | None = None
    has_counter: bool = False
    chosen: Collection[Card] = ()
    lit: Collection[Card] = ()
    is_review: bool = False

    def __call__(self, size: Size) -> Tableau:
        places, (bottom, *others) = DoudizhuTable(size), self.table.clockwise
        sprites = [] if self.is_review or self.banner else list(self._top(places))
        for seat in (*others, bottom):
            sprites += [*self._latest(places, seat), *self._hand(places, seat)]
        if self.banner:
            title, detail, tone = self.banner
            look = Banner(title, detail, round(max(64, places.unit * 0.15)), tone)
            # Clear of the play that ended it.
            y = places.play(1 if self.table.plays[-1].seat == bottom else 0, 1)[1].y
            sprites.append(Sprite(Key("banner"), look, size.middle._replace(y=y)))
        return Tableau(sprites, groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        table = self.table
        yield Group(Key("banner"))
        unseen = listed(f"{play_text(rank)} × {count}" for rank, count in table.unseen().items())
        yield Group(Key("counter"), name=labelled(translate("Doudizhu", "Not yet seen"), unseen))
        kitty = labelled(translate("Doudizhu", "Kitty"), play_text(ranks_of(table.kitty)))
        yield Group(Key("kitty"), name=kitty)
        for seat in reversed(table.clockwise):
            name = self.names[seat]
            if play := self._last_play(seat):
                yield Group(Key("latest", seat), name=labelled(name, play_name(play.cards)))
            turn = translate("Tricks", "to play") if seat == table.turn else ""
            name = listed([name, role_name(table, seat), card_count(len(table.hands[seat])), turn])
            yield Group(Key("plate", seat), list(map(_key, table.held(seat))), name)

    def _top(self, places: DoudizhuTable) -> Iterator[Sprite]:
        table, (fan, middle) = self.table, places.kitty()
        for number, centre in enumerate(fanned(fan, middle)):
            face = table.kitty[number] if table.kitty else None
            yield Sprite(Key("kitty", number), CardLook(face, int(fan.card)), centre)
        if self.has_counter:
            (centre, size), unseen = places.counter, table.unseen()
            jokers = dict(zip("BR", translate("Doudizhu", "☆ ★").split(), strict=True))
            counts = tuple((jokers.get(r) or play_text(r), unseen[r]) for r in reversed(RANKS))
            tip = translate("Doudizhu", "The cards that the other two may still hold")
            yield Sprite(Key("counter"), CardCounter(counts, *map(round, size)), centre, tip=tip)

    def _hand(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        table, hand, place = self.table, self.table.hands[seat], self.table.clockwise.index(seat)
        fan, middle = places.hand(place, len(hand), is_open=all(hand))
        is_usable = seat == table.viewer and not (self.is_review or table.is_bidding or self.banner)
        for number, (card, centre) in enumerate(zip(hand, fanned(fan, middle), strict=True)):
            key = _key(card) if card else Key("back", number * len(table.seats) + seat)
            look = CardLook(card, int(fan.card), lit=card in self.lit)
            origin = centre if card and place else places.kitty()[1]
            order = number / len(hand)
            sprite = Sprite(key, look, centre, origin, order, is_usable, lifts=False, sweeps=True)
            yield raised(sprite) if card in self.chosen else sprite
        name = f"♛ {self.names[seat]}" if seat == table.leader else self.names[seat]
        tone = Tone.ACTIVE if seat == table.turn else Tone.PLAIN
        detail = " · ".join(filter(None, [role_name(table, seat), str(len(hand))]))
        room = places.plate_room if place else 10_000
        plate = Plate(name, places.plate_height, detail, tone, room)
        if plate.size().width >= room:
            plate = replace(plate, detail=str(len(hand)))
        yield Sprite(Key("plate", seat), plate, places.plate(place, plate.size().width))
        if place and not all(hand) and (warning := warning_text(table, seat)):
            alarm = Plate(warning, places.plate_height, tone=Tone.BAD)
            centre = places.plate(place, alarm.size().width)._replace(y=middle.y + fan.card * 0.3)
            yield Sprite(Key("warning", seat), alarm, centre)

    def _last_play(self, seat: int) -> e.Played | None:
        plays = self.table.plays[-1 if self.banner else -len(self.table.seats) :]
        return next((play for play in plays if play.seat == seat), None)

    def _latest(self, places: DoudizhuTable, seat: int) -> Iterator[Sprite]:
        """Yield a seat's last bid or play. A play that has been beaten is dimmed."""
        table, play, height = self.table, self._last_play(seat), places.plate_height
        key, place = Key("latest", seat), table.clockwise.index(seat)
        if not (play and play.cards):
            if text := play_name(()) if play else self.bids.get(seat):
                yield Sprite(key, Plate(text, round(height * 1.3)), places.play(place, 0)[1])
            return
        is_beaten = play != next(each for each in reversed(table.plays) if each.cards)
        fan, middle = places.play(place, len(play.cards))
        origin = places.hand(place, 1, is_open=False)[1]
        for card, centre in zip(play.cards, fanned(fan, middle), strict=True):
            yield Sprite(_key(card), CardLook(card, int(fan.card), dim=is_beaten), centre, origin)
        ranks = ranks_of(play.cards)
        tone = Tone.BAD if is_bomb(ranks) else Tone.PLAIN
        below = middle.moved(dy=fan.height / 2 - fan.card * CARD_ASPECT * 0.13)
        yield Sprite(key, Plate(kind_name(ranks), round(height * 0.9), tone=tone), below)
