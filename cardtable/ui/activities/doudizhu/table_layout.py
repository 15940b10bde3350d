"""Where the cards of Dou Dizhu lie, and how each event moves and sounds."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from cardtable.art.cards import CardLook
from cardtable.art.counter import CardCounter
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.cards import Card
from cardtable.engine.doudizhu import events as e
from cardtable.engine.doudizhu.plays import RANKS, is_bomb, ranks_of
from cardtable.engine.doudizhu.state import SEATS, SETUP, Table
from cardtable.engine.opponents import PERSON, faces
from cardtable.engine.steps import Moment
from cardtable.layout.doudizhu import Seating
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.presenters.flourish import flourish
from cardtable.presenters.tableau import Frame, Group, Key, Sprite, Tableau, fanned
from cardtable.ui.activities.game.card_choice import raised
from cardtable.wording import doudizhu as words
from cardtable.wording.cards import card_count
from cardtable.wording.doudizhu_advice import kind_name, play_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

PACK = SETUP.pack()  # a face-up card's token is its place here


def _key(card: Card) -> Key:
    return Key("card", PACK.index(card))


@dataclass(frozen=True)
class TableLayout:
    table: Table
    has_counter: bool = False
    chosen: Collection[Card] = ()
    lit: Collection[Card] = ()
    is_review: bool = False

    def __call__(self, size: Size) -> Tableau:
        seating, table = Seating(size), self.table
        sprites = [] if self.is_review or table.is_hand_over else list(self._top(seating))
        for seat in (*SEATS[1:], PERSON):
            sprites += [*self._latest(seating, seat), *self._hand(seating, seat)]
        if table.scored:
            tone = Tone.ACTIVE if table.scored.scores[PERSON] > 0 else Tone.PLAIN
            look = Banner(*words.result_texts(table), round(max(64, seating.unit * 0.15)), tone)
            # Clear of the play that ended it.
            is_own = table.plays[-1].seat == PERSON
            y = seating.play(SEATS[1] if is_own else PERSON, 1)[1].y
            sprites.append(Sprite(Key("banner"), look, size.middle._replace(y=y)))
        return Tableau(sprites, groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        table, names = self.table, words.player_names()
        yield Group(Key("banner"))
        unseen = (f"{play_text(rank)} × {count}" for rank, count in table.unseen(PERSON).items())
        yield Group(
            Key("counter"), name=labelled(translate("Doudizhu", "Not yet seen"), listed(unseen))
        )
        kitty = labelled(translate("Doudizhu", "Kitty"), play_text(ranks_of(table.kitty)))
        yield Group(Key("kitty"), name=kitty)
        for seat in (*reversed(SEATS[1:]), PERSON):
            if play := self._last_play(seat):
                yield Group(
                    Key("latest", seat), name=labelled(names[seat], words.cards_text(play.cards))
                )
            hand, turn = table.hands[seat], translate("Tricks", "to play") * (seat == table.turn)
            name = listed([names[seat], words.role_name(table, seat), card_count(len(hand)), turn])
            yield Group(Key("plate", seat), list(map(_key, faces(hand))), name)

    def _top(self, seating: Seating) -> Iterator[Sprite]:
        table, (fan, middle) = self.table, seating.kitty()
        for number, centre in enumerate(fanned(fan, middle)):
            face = table.kitty[number] if table.kitty else None
            yield Sprite(Key("kitty", number), CardLook(face, int(fan.card)), centre)
        if self.has_counter:
            (centre, size), unseen = seating.counter, table.unseen(PERSON)
            jokers = dict(zip("BR", translate("Doudizhu", "☆ ★").split(), strict=True))
            counts = tuple((jokers.get(r) or play_text(r), unseen[r]) for r in reversed(RANKS))
            tip = translate("Doudizhu", "The cards that the other two may still hold")
            yield Sprite(Key("counter"), CardCounter(counts, *map(round, size)), centre, tip=tip)

    def _hand(self, seating: Seating, seat: int) -> Iterator[Sprite]:
        table, hand = self.table, self.table.hands[seat]
        fan, middle = seating.hand(seat, len(hand), is_open=all(hand))
        is_usable = seat == PERSON and not (self.is_review or table.is_bidding or table.scored)
        for number, (card, centre) in enumerate(zip(hand, fanned(fan, middle), strict=True)):
            key = _key(card) if card else Key("back", number * len(SEATS) + seat)
            look = CardLook(card, int(fan.card), lit=card in self.lit)
            origin = centre if card and seat != PERSON else seating.kitty()[1]
            sprite = Sprite(key, look, centre, origin, number / len(hand), is_usable, lifts=False)
            sprite = sprite._replace(sweeps=True)
            yield raised(sprite) if card in self.chosen else sprite
        name = words.player_names()[seat]
        if seat == table.landlord:
            name = f"♛ {name}"
        tone = Tone.ACTIVE if seat == table.turn else Tone.PLAIN
        detail = " · ".join(filter(None, [words.role_name(table, seat), str(len(hand))]))
        room = seating.plate_room if seat else 10_000
        plate = Plate(name, seating.plate_height, detail, tone, room)
        if plate.size().width >= room:
            plate = replace(plate, detail=str(len(hand)))
        yield Sprite(Key("plate", seat), plate, seating.plate(seat, plate.size().width))
        if seat != PERSON and 0 < len(hand) <= words.MOST_WARNED_OF and not all(hand):
            alarm = Plate(words.warning_text(len(hand)), seating.plate_height, tone=Tone.BAD)
            centre = seating.plate(seat, alarm.size().width)._replace(y=middle.y + fan.card * 0.3)
            yield Sprite(Key("warning", seat), alarm, centre)

    def _last_play(self, seat: int) -> e.Played | None:
        plays = self.table.plays[-1 if self.table.scored else -len(SEATS) :]
        return next((play for play in plays if play.seat == seat), None)

    def _latest(self, seating: Seating, seat: int) -> Iterator[Sprite]:
        """A seat's last bid or play. A play that has been beaten is dimmed."""
        table, play, height = self.table, self._last_play(seat), seating.plate_height
        bids = [each.bid for each in table.bids if each.seat == seat and table.is_bidding]
        if not (play and play.cards):
            if play or bids:
                text = words.pass_text() if play else words.bid_text(bids[0])
                yield Sprite(
                    Key("latest", seat), Plate(text, round(height * 1.3)), seating.play(seat, 0)[1]
                )
            return
        standing = next(each for each in reversed(table.plays) if each.cards)
        fan, middle = seating.play(seat, len(play.cards))
        origin = seating.hand(seat, 1, is_open=False)[1]
        for card, centre in zip(play.cards, fanned(fan, middle), strict=True):
            yield Sprite(
                _key(card), CardLook(card, int(fan.card), dim=play != standing), centre, origin
            )
        ranks = ranks_of(play.cards)
        name = Plate(
            kind_name(ranks), round(height * 0.9), tone=Tone.BAD if is_bomb(ranks) else Tone.PLAIN
        )
        yield Sprite(
            Key("latest", seat),
            name,
            middle.moved(dy=fan.height / 2 - fan.card * CARD_ASPECT * 0.13),
        )


def frames_of(moment: Moment[e.Event, Table], layout: TableLayout) -> list[Frame]:
    event, table = moment
    pause = 0 if table.turn == PERSON else 550
    match event:
        case e.Started():
            return [Frame(lambda _: Tableau([]), flight=120)]
        case e.Dealt():
            return [Frame(layout, stagger=600, hold=pause)]
        case e.KittyTaken(seat):
            return [
                Frame(
                    replace(layout, lit=table.kitty * (seat == PERSON)), flight=350, hold=pause * 2
                )
            ]
        case e.Played(seat, cards) if is_bomb(ranks_of(cards)):
            return [Frame(layout), *flourish(layout, Key("latest", seat), 36, flight=500)]
        case e.Scored(scores) if scores[PERSON] > 0:
            return [Frame(layout), *flourish(layout, Key("banner"), 70, flight=800)]
    return [Frame(layout, hold=pause * (not table.scored))]


def sound_of(moment: Moment[e.Event, Table]) -> str:
    match moment.event:
        case e.Scored(scores):
            return "win" if scores[PERSON] > 0 else "loss"
        case e.Dealt():
            return "shuffle"
        case e.BidMade(bid=bid):
            return "chip" * bool(bid)
        case e.Played(cards=cards):
            return "card" * bool(cards)
    return ""
