"""Where the matching game lies on the felt."""

from collections.abc import Mapping
from dataclasses import dataclass

from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.labels import Banner, Plate, Tone
from cardtable.engine.cards import Card
from cardtable.engine.matching.state import Captured, Event, Played, Table
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size, clamp
from cardtable.ui.table.tableau import Key, Sprite, Tableau, backs, card_spot, pile
from cardtable.wording.cards import card_count
from cardtable.wording.language import translate
from cardtable.wording.matching import repetition_text

USER, COMPUTER = 0, 1


def seat_names() -> list[str]:
    return [translate("Matching", "You"), translate("Matching", "Computer")]


def result_title(table: Table) -> str:
    if table.winner is None:
        return translate("Matching", "A draw")
    if table.winner == USER:
        return translate("Matching", "You win!")
    return translate("Matching", "The computer wins")


def is_over_row(centre: Point, size: Size) -> bool:
    """Generous: anywhere in the middle band of the table."""
    return abs(centre.y - size.height / 2) < size.height * 0.17 and 0 < centre.x < size.width


@dataclass(frozen=True)
class Arrangement:
    table: Table
    event: Event | None
    faces: Mapping[int, Card | None] | None  # by token, when the queues are shown face up
    gathered: bool = False  # the pack before it is dealt

    def __call__(self, size: Size) -> Tableau:
        # A queue that is spread may need two lines.
        card = int(min(size.width / 7, size.height / (5.3 if self.faces is None else 7.0)))
        lane = Spot(round(size.width * 0.94), round(card * (CARD_ASPECT + 0.2)), round(card * 0.16))
        sprites = [Sprite(Key("lane"), lane, size.middle)]
        if self.gathered:
            return Tableau(
                [*sprites, *pile("pack", backs(8), card, size.middle)], {"card": size.middle}
            )
        for seat in (COMPUTER, USER):
            if self.table.winner in (None, seat):
                sprites += self._queue(seat, card, size)
        sprites += self._row(card, size)
        if self.table.is_over:
            sprites.append(self._banner(card, size))
        return Tableau(sprites, {"card": size.middle})

    def _queue(self, seat: int, card: int, size: Size) -> list[Sprite]:
        table, side = self.table, 1 if seat == USER else -1
        queue = table.queues[seat]
        plate_height = round(clamp(card * 0.26, 22, 60))
        tone = Tone.ACTIVE if table.turn == seat else Tone.PLAIN
        plate = Plate(seat_names()[seat], plate_height, card_count(len(queue)), tone)
        # The plate stands beside a pile, and beyond a queue that is spread.
        inner = card * (CARD_ASPECT / 2 + 0.1)
        outer = size.height / 2 - (0 if self.faces is None else plate_height * 1.35)
        middle = size.middle.moved(dy=side * (inner + outer) / 2 + card * 0.03)
        if self.faces is None:
            beside = middle.moved(dx=-card * 0.8 - plate.size().width / 2)
        else:
            beside = size.middle.moved(dy=side * (outer + plate_height / 2))
        fixtures = [Sprite(Key("plate", seat), plate, beside)]
        its_turn = (
            seat == USER and table.turn == USER and not isinstance(self.event, Played | Captured)
        )
        if self.faces is None:
            fixtures.append(card_spot(Key("spot", seat), card, middle))
            cards = pile("card", queue, card, middle)[::-1]
        else:
            centres = Fan.within(len(queue), card, size.width * 0.94).centres(middle)
            cards = [
                Sprite(Key("card", token), CardLook(self.faces[token], card), centre)
                for (token, _), centre in zip(queue, centres, strict=True)
            ]
        swept = len(self.event.cards) if isinstance(self.event, Captured) else len(queue)
        cards = [
            sprite._replace(origin=size.middle, order=max(0, 1 - (len(cards) - place) / swept))
            for place, sprite in enumerate(cards)
        ]
        if its_turn:
            lit = CardLook(self.faces[queue[0].token] if self.faces else None, card, lit=True)
            cards[0] = cards[0]._replace(look=lit, usable=True, draggable=True)
        return fixtures + (cards[::-1] if self.faces is None else cards)

    def _row(self, card: int, size: Size) -> list[Sprite]:
        row = self.table.row
        lit_from = len(row) - (self.event.run if isinstance(self.event, Played) else 0)
        centres = Fan.within(len(row), card, size.width * 0.94 - card * 0.3, 1.1).centres(
            size.middle
        )
        return [
            Sprite(Key("card", token), CardLook(face, card, lit=place >= lit_from), centre)
            for place, ((token, face), centre) in enumerate(zip(row, centres, strict=True))
        ]

    def _banner(self, card: int, size: Size) -> Sprite:
        table = self.table
        tone = {USER: Tone.ACTIVE, COMPUTER: Tone.BAD, None: Tone.PLAIN}[table.winner]
        counts = (
            f"{name} {card_count(len(queue))}"
            for name, queue in zip(seat_names(), table.queues, strict=True)
        )
        detail = repetition_text() if table.winner is None else " · ".join(counts)
        # It takes the place of the empty queue, and leaves the last row in view.
        side = -1 if table.winner == USER else 0 if table.winner is None else 1
        look = Banner(result_title(table), detail, round(max(64, card * 0.85)), tone)
        return Sprite(Key("banner"), look, size.middle.moved(dy=side * size.height * 0.28))
