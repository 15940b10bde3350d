"""Where the matching game lies on the felt. The first seat is at the bottom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.cards import Card
from cardtable.engine.matching.state import Captured, Event, Played, Table
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.ui.table.tableau import Group, Key, Sprite, Tableau, backs, card_spot, fanned, pile
from cardtable.wording import matching as words
from cardtable.wording.cards import card_count
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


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
    faces: Sequence[Card] | None = None  # by token, when the queues are shown face up
    marked: int | None = None  # the place of the card that is pointed at or suggested
    is_past: bool = False
    gathered: bool = False  # the pack before it is dealt

    def __call__(self, size: Size) -> Tableau:
        across = 7 if self.table.rules.is_classic else 8.2
        # A queue that is spread may need two lines.
        card = int(min(size.width / across, size.height / (5.3 if self.faces is None else 7.0)))
        lane = Spot(round(size.width * 0.94), round(card * (CARD_ASPECT + 0.2)), round(card * 0.16))
        sprites = [Sprite(Key("lane"), lane, size.middle)]
        if self.gathered:
            sprites += pile("pack", backs(8), card, size.middle)
        else:
            for seat in (1, 0):
                if self.table.winner in (None, seat):
                    sprites += self._queue(seat, card, size)
            sprites += self._row(card, size)
            if self.table.is_over:
                sprites.append(self._banner(card, size))
        return Tableau(sprites, {"card": size.middle}, groups=self._groups)

    def _groups(self) -> Iterator[Group]:
        """Yield the reading order from the top down, with only the top card of a pile."""
        table = self.table
        in_view = None if self.faces else 1 if table.rules.is_classic else table.rules.choose
        near, far = (
            Group(Key("plate", seat), [Key("card", token) for token in queue[:in_view]])
            for seat, queue in enumerate(table.queues)
        )
        row = listed([words.row_name(), card_count(len(table.row))])
        yield Group(Key("banner"))
        yield from (far, Group(Key("lane"), [Key("card", t) for t in table.row], row), near)

    def _queue(self, seat: int, card: int, size: Size) -> list[Sprite]:
        table, side, height = self.table, -1 if seat else 1, _plate_height(card)
        pieces, choose = table.pieces(seat), table.rules.choose
        tone = Tone.ACTIVE if table.turn == seat else Tone.PLAIN
        plate = Plate(words.player_name(table.players, seat), height, card_count(len(pieces)), tone)
        inner = card * (CARD_ASPECT / 2 + 0.1)
        outer = size.height / 2 - (0 if self.faces is None else height * 1.35)
        middle = size.middle.moved(dy=side * (inner + outer) / 2 + card * 0.03)
        fixtures = []
        if self.faces is not None:
            centres = fanned(Fan.within(len(pieces), card, size.width * 0.94), middle)
            cards = [
                Sprite(Key("card", t), CardLook(self.faces[t], card), at)
                for (t, _), at in zip(pieces, centres, strict=True)
            ]
            beside = size.middle.moved(dy=side * (outer + height / 2))
        else:
            # The cards to choose from lie side by side, with the rest in a pile behind them.
            laid_out = 0 if table.rules.is_classic else choose
            centres = [middle.moved(dx=(place - 0.65) * card * 1.12) for place in range(laid_out)]
            stack = centres[-1].moved(dx=card * 1.35) if centres else middle
            cards = [
                Sprite(Key("card", t), CardLook(face, card), at)
                for (t, face), at in zip(pieces, centres, strict=False)
            ]
            cards += reversed(pile("card", pieces[laid_out:], card, stack))
            fixtures.append(card_spot(Key("spot", seat), card, stack))
            beside = [*centres, stack][0].moved(dx=-card * 0.68 - plate.size().width / 2)
        swept = len(self.event.cards) if isinstance(self.event, Captured) else len(cards)
        cards = [
            sprite._replace(origin=size.middle, order=max(0, 1 - (len(cards) - place) / swept))
            for place, sprite in enumerate(cards)
        ]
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
        ]

    def _awaits(self, seat: int) -> bool:
        is_persons_turn = self.table.turn == seat and self.table.players[seat] is None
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
            note.append(
                Sprite(
                    Key("note"), look, size.middle.moved(dy=card * (-0.9 if table.turn else 0.9))
                )
            )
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
        if table.winner is None:
            tone, detail, side = Tone.PLAIN, words.repetition_text(table.rules), -1
        else:
            lost_to_computer = None in table.players and table.players[table.winner] is not None
            counts = (
                labelled(words.player_name(table.players, seat), card_count(len(queue)))
                for seat, queue in enumerate(table.queues)
            )
            # It takes the place of the empty queue, and leaves the last row in view.
            tone = Tone.BAD if lost_to_computer else Tone.ACTIVE
            detail = " · ".join(counts)
            side = 1 if table.winner else -1
        look = Banner(words.result_title(table), detail, round(max(64, card * 0.85)), tone)
        return Sprite(Key("banner"), look, size.middle.moved(dy=side * size.height * 0.3))
