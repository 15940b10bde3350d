"""Where the matching game lies on the felt. The viewer is at the bottom."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.cards import Card, Piece
from cardtable.engine.matching.state import Captured, Event, Played, Table
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.presenters.tableau import (
    BANNER,
    Group,
    Key,
    Sprite,
    Tableau,
    backs,
    card_spot,
    fanned,
    pile,
)
from cardtable.wording import matching as words
from cardtable.wording.cards import card_count
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed
from cardtable.wording.together import offline_text


def is_over_row(centre: Point, size: Size) -> bool:
    """Whether a dropped card counts as on the row: anywhere in the middle band of the table."""
    return abs(centre.y - size.height / 2) < size.height * 0.17 and 0 < centre.x < size.width


def _plate_height(card: int) -> int:
    return round(clamp(card * 0.26, 22, 60))


def _capture_text(run: int) -> str:
    if not run:
        return translate("Matching", "No capture")
    return translate("Matching", "Captures {cards}").format(cards=card_count(run))


@dataclass(frozen=True)
class TableLayout:
    table: Table
    event: Event | None = None
    bottom: int = 0  # the seat there
    own: Collection[int] = ()  # the seats that the viewer plays
    faces: Sequence[Card] | None = None  # by token, when the queues are shown face up
    marked: int | None = None  # the place of the card that is pointed at or suggested
    is_past: bool = False
    played_instead: int | None = None  # in a review, the place of the card that was played
    gathered: bool = False  # the pack before it is dealt
    absent: Collection[int] = ()  # the seats whose people are not connected

    def __call__(self, size: Size) -> Tableau:
        rules = self.table.rules
        across = 7 if rules.is_classic else 9 if rules.quick else 8.2
        # A queue that is spread may need two lines.
        down = 7.0 if self.faces else 5.6 if rules.quick else 5.3
        if self._is_upright(size):
            across, down = 5.1, 7.5
        card = int(min(size.width / across, size.height / down))
        lane = Spot(round(size.width * 0.94), round(card * (CARD_ASPECT + 0.2)), round(card * 0.16))
        sprites = [Sprite(Key("lane"), lane, size.middle)]
        if self.gathered:
            sprites += pile("pack", backs(8), card, size.middle)
        else:
            for seat in (1 - self.bottom, self.bottom):
                if rules.quick or self.table.winner in (None, seat):
                    sprites += self._queue(seat, card, size)
            if not (rules.quick and self.table.is_over):  # what is left then counts for no one
                sprites += self._row(card, size)
            if rules.quick and self.table.plays_left:
                look = Plate(words.plays_left_text(self.table.plays_left), _plate_height(card))
                corner = size.middle.moved(
                    (lane.width - look.size().width) / 2 - card * 0.2, -card * 0.87
                )
                if self._is_upright(size):
                    corner = corner._replace(x=size.width - corner.x)
                sprites.append(Sprite(Key("left"), look, corner))
            if self.table.is_over:
                sprites.append(self._banner(card, size))
        return Tableau(sprites, {"card": size.middle}, groups=self._groups)

    def _is_upright(self, size: Size) -> bool:
        """Whether each name and score pile go between the cards and the row, as on a phone."""
        rules = self.table.rules
        is_quick_choice = rules.quick and not rules.is_classic and self.faces is None
        return is_quick_choice and size.width < size.height * 0.9

    def _groups(self) -> Iterator[Group]:
        """Yield the reading order from the top down, with only the top card of a pile."""
        table = self.table
        in_view = None if self.faces else 1 if table.rules.is_classic else table.rules.choose
        seats = self.bottom, 1 - self.bottom
        near, far = (
            Group(Key("plate", seat), [Key("card", t) for t in table.queues[seat][:in_view]])
            for seat in seats
        )
        row = listed([words.row_name(), card_count(len(table.row))])
        counts = list(map(card_count, table.scores))
        yield Group(BANNER)
        near_pile, far_pile = (
            Group(Key("score", seat), name=listed([words.pile_name(table, seat), counts[seat]]))
            for seat in seats
        )
        lane = Group(Key("lane"), [Key("card", t) for t in table.row], row)
        yield from (far_pile, far, Group(Key("left")), lane, near, near_pile)

    def _queue(self, seat: int, card: int, size: Size) -> list[Sprite]:
        table, side, height = self.table, 1 if seat == self.bottom else -1, _plate_height(card)
        pieces, choose = table.pieces(seat), table.rules.choose
        tone = Tone.ACTIVE if table.turn == seat else Tone.PLAIN
        # In a quick game the number that matters is on the score pile.
        count = "" if table.rules.quick else card_count(len(pieces))
        if seat in self.absent:
            count, tone = offline_text(), Tone.BAD
        plate = Plate(words.player_name(table, seat), height, count, tone)
        edge = size.width * 0.03 + (card * 1.3 if table.rules.quick else 0)  # past the score pile
        inner = card * (CARD_ASPECT / 2 + 0.1)
        outer = size.height / 2 - (0 if self.faces is None else height * 1.35)
        middle = size.middle.moved(dy=side * (inner + outer) / 2 + card * 0.03)
        fixtures, pile_card, is_upright = [], card, self._is_upright(size)
        if is_upright:
            middle = size.middle.moved(dy=side * min(outer - card * 0.92, card * 3.3))
        if self.faces is not None:
            room = size.width * 0.97 - edge
            centres = fanned(Fan.within(len(pieces), card, room), Point(edge + room / 2, middle.y))
            cards = [
                Sprite(Key("card", t), CardLook(self.faces[t], card), at)
                for (t, _), at in zip(pieces, centres, strict=True)
            ]
            beside = size.middle.moved(dy=side * (outer + height / 2))
            pile_at = Point(edge - card * 0.7, middle.y)
        else:
            # The cards to choose from lie side by side, with the rest in a pile behind them.
            laid_out = 0 if table.rules.is_classic else choose
            first = -0.35 if table.rules.quick else -0.65
            if is_upright:
                first = -1.6
            centres = [middle.moved(dx=(first + place) * card * 1.12) for place in range(laid_out)]
            stack = centres[-1].moved(dx=card * 1.35) if centres else middle
            cards = [
                Sprite(Key("card", t), CardLook(face, card), at)
                for (t, face), at in zip(pieces, centres, strict=False)
            ]
            cards += reversed(pile("card", pieces[laid_out:], card, stack))
            if not (table.rules.quick and table.is_over):
                fixtures.append(card_spot(Key("spot", seat), card, stack))
            right = [*centres, stack][0].x - card * 0.68
            left = max(edge, right - card * 2.2) if table.rules.quick else edge
            plate = replace(plate, room=int(right - left))
            beside = Point(right - plate.size().width / 2, middle.y)
            pile_at = Point(left - card * 0.7, middle.y)
            if is_upright:
                pile_card, y = round(card * 0.62), middle.y - side * card * 1.3
                left = centres[0].x - card / 2
                plate = replace(plate, height=round(height * 1.3), room=round(card * 2.9))
                beside = Point(left + plate.size().width / 2, y + side * card * 0.2)
                pile_at = Point(stack.x, y - card * (0.04 if side < 0 else 0.2))
        cards = self._in_turn(cards, size)
        if table.rules.quick:
            fixtures += self._score_pile(seat, pile_card, pile_at, size)
        tags = self._verdict(cards, card) if seat == table.turn else []
        if self._awaits(seat):
            for place, sprite in enumerate(cards[:choose]):
                assert isinstance(sprite.look, CardLook)
                look = CardLook(
                    sprite.look.face,
                    card,
                    lit=place == self.marked
                    or (self.marked is None and (choose == 1 or self.faces is not None)),
                )
                face = pieces[place].face
                note = _capture_text(table.run_of(face)) if face else ""
                cards[place] = sprite._replace(look=look, usable=True, draggable=True, note=note)
        return [
            *fixtures,
            Sprite(Key("plate", seat), plate, beside),
            *(cards[::-1] if self.faces is None else cards),
            *tags,
        ]

    def _in_turn(self, cards: list[Sprite], size: Size) -> list[Sprite]:
        """Have the cards set off one after another: those just captured, or else all."""
        moving = len(self.event.cards) if isinstance(self.event, Captured) else len(cards)
        return [
            sprite._replace(origin=size.middle, order=max(0, 1 - (len(cards) - place) / moving))
            for place, sprite in enumerate(cards)
        ]

    def _score_pile(self, seat: int, card: int, centre: Point, size: Size) -> list[Sprite]:
        table = self.table
        pieces = [Piece(token, table.shown[token]) for token in reversed(table.piles[seat])]
        tone = Tone.ACTIVE if table.winner == seat else Tone.PLAIN
        unit = translate("Matching", "taken")
        score = Plate(str(len(pieces)), round(_plate_height(card) * 1.1), unit, tone)
        return [
            card_spot(Key("pile", seat), card, centre),
            *self._in_turn(pile("card", pieces, card, centre), size),
            Sprite(Key("score", seat), score, centre.moved(dy=card * 0.7)),
        ]

    def _verdict(self, cards: list[Sprite], card: int) -> list[Sprite]:
        """In a review, light the better card, and return tags for it and the one played."""
        if self.played_instead is None or self.marked is None:
            return []
        better = cards[self.marked]
        assert isinstance(better.look, CardLook)
        cards[self.marked] = better._replace(look=replace(better.look, lit=True))
        tags = (
            (self.marked, translate("Matching", "Better"), Tone.PLAIN),
            (self.played_instead, translate("Matching", "Played"), Tone.BAD),
        )
        return [
            Sprite(
                Key("tag", number),
                Plate(text, _plate_height(card), tone=tone),
                cards[place].centre.moved(dy=card * 0.15),
            )
            for number, (place, text, tone) in enumerate(tags)
        ]

    def _awaits(self, seat: int) -> bool:
        is_persons_turn = self.table.turn == seat and seat in self.own
        return (
            is_persons_turn and not self.is_past and not isinstance(self.event, Played | Captured)
        )

    def _row(self, card: int, size: Size) -> list[Sprite]:
        table, note = self.table, []
        lit = self.event.run if isinstance(self.event, Played) else 0
        if self.marked is not None and table.turn is not None:
            run = table.run_of(table.offers[table.turn][self.marked])
            lit = max(0, run - 1)
            look = Plate(
                _capture_text(run), _plate_height(card), tone=Tone.ACTIVE if run else Tone.PLAIN
            )
            # Above the row, since a card lifts toward the top, unless the count of plays is there.
            rise = -0.87 if self._is_upright(size) else 0.87
            note.append(Sprite(Key("note"), look, size.middle.moved(dy=-card * rise)))
        centres = fanned(
            Fan.within(len(table.row), card, size.width * 0.94 - card * 0.3, 1.1), size.middle
        )
        cards = [
            Sprite(
                Key("card", token),
                CardLook(table.shown[token], card, lit=len(table.row) - place <= lit),
                centre,
            )
            for place, (token, centre) in enumerate(zip(table.row, centres, strict=True))
        ]
        return cards + note

    def _banner(self, card: int, size: Size) -> Sprite:
        table = self.table
        detail = " · ".join(
            labelled(words.player_name(table, seat), card_count(score))
            for seat, score in enumerate(table.scores)
        )
        if table.winner is None:
            tone, side = Tone.PLAIN, -1
            detail = detail if table.rules.quick else words.repetition_text(table.rules)
        else:
            # It takes the place of the empty queue, and leaves the last row in view.
            tone = Tone.BAD if table.is_against_the_viewer(table.winner) else Tone.ACTIVE
            side = -1 if table.winner == self.bottom else 1
        look = Banner(words.result_title(table), detail, round(max(64, card * 0.85)), tone)
        if look.size().width > size.width:  # with two long names
            look = replace(look, detail=words.score_text(table))
        rise = 0 if table.rules.quick else side * size.height * 0.3
        return Sprite(BANNER, look, size.middle.moved(dy=rise))
