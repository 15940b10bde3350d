"""Holding a hand of Guandan, and choosing from it a play or a tribute.

With wild cards the same cards may make several plays. Each is a reading, and the viewer picks one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardtable.engine.cards import SUITS, Card
from cardtable.engine.guandan import choosing, plays
from cardtable.engine.guandan.events import Laid, Lay
from cardtable.engine.guandan.game import Guandan
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.presenters.guandan.layout import flushes_by_suit
from cardtable.presenters.hands.columns import ColumnsPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Key
from cardtable.wording import guandan as words
from cardtable.wording.guandan_plays import rank_name, shape_text
from cardtable.wording.language import translate


class ChoosingPresenter(ColumnsPresenter[Table]):
    game: Guandan
    _readings: Sequence[Lay] = ()  # of the chosen cards, while the viewer is asked for one

    # Holding the cards.

    def column_of(self, table: Table, card: Card) -> object:
        return card == table.wild, card.suit and card.rank

    def pile_order(self, table: Table, cards: e.Cards, is_group: bool) -> Any:
        """Bombs that are set apart stand on the left, and other groups of several ranks right."""
        readings = plays.readings(cards, table.rank) if is_group else []
        if readings and (shape := readings[0][0]).power:
            return 0, -shape.power, -shape.height(table.rank)
        if is_group and len({card.rank for card in cards}) > 1:
            return 2, len(cards), -readings[0][0].height(table.rank) if readings else 0
        return 1, -plays.height(cards[0], table.rank), cards[0] != table.wild

    def as_a_group(self, table: Table, cards: e.Cards) -> e.Cards:
        readings = plays.readings(cards, table.rank)
        return readings[0][1] if readings else super().as_a_group(table, cards)

    def planned_groups(self, table: Table) -> Iterable[e.Cards]:
        return choosing.arranged(table.held(table.seat), table.rank)

    # Choosing a play.

    def offered_readings(self, table: Table) -> list[Laid]:
        return [_laid(table, lay) for lay in self._readings]

    def forget(self) -> None:
        super().forget()
        self._readings = ()

    def choose(self, cards: e.Cards) -> None:
        super().choose(cards)
        self._readings = ()

    def tap_in_play(self, key: Key | None) -> None:
        table, readings, self._readings = self.shown, self._readings, ()
        if key and key.kind == "reading":
            if key.number < len(readings):  # a phone's tap may come after they were put away
                self.play(readings[key.number])
        elif key and key.kind == "flush":
            self._choose_next_flush(SUITS[key.number])
        elif readings and not key:
            self.redraw()
        elif key and table.is_bidding and self.is_own_turn and len(self.chosen) == 1:
            self.choice.choose({key.number} - self.choice.tokens)
            self.redraw(70)
        else:
            super().tap_in_play(key)

    def _choose_next_flush(self, suit: str) -> None:
        """Choose each straight flush of a suit in turn, and after the last one nothing."""
        table = self.shown
        found = flushes_by_suit(table.held(table.seat), table.rank)[suit]
        hands = [sorted(cards) for cards in found]
        now = hands.index(sorted(self.chosen)) if sorted(self.chosen) in hands else -1
        self.choose([*found, ()][now + 1])
        self.redraw(70)

    def play_chosen(self) -> None:
        """Play the chosen cards, having asked what they count as if there is a choice."""
        table, cards = self.shown, self.cards_to_play
        readings = [] if table.is_bidding else self.game.readings(table, cards)
        if self.hint and self.is_hint_chosen:
            self.play(self.hint.move)
        elif len(readings) > 1 and not self._readings:
            self._readings = readings
            self.redraw()
            self.display.lead_cursor([Key("reading")])
        else:
            self.play(readings[0] if readings else e.Play(cards))

    @property
    def cards_to_play(self) -> e.Cards:
        """A tribute that can be only one card need not be chosen."""
        table = self.shown
        givable = table.givable(table.seat) if table.is_bidding and self.is_own_turn else ()
        return self.chosen or (givable if len(givable) == 1 else ())

    def play_buttons(self) -> list[Button]:
        table, short = self.shown, ""
        if table.viewer in table.to_pay:
            short = translate("Guandan", "Pay Tribute")
        elif table.viewer in table.to_return:
            short = translate("Guandan", "Give Back")
        buttons = super().play_buttons()
        return [replace(b, short=short) if b.name == "play-cards" else b for b in buttons]

    def buttons(self) -> list[Button]:
        reason = "" if self._readings else translate("Guandan", "Nothing is being asked.")
        cancel = Button(
            "cancel-reading", translate("Guandan", "Cancel"), partial(self.tap, None), reason
        )
        return [*super().buttons(), cancel]

    def play_rail(self) -> tuple[Sequence[str], str]:
        rail, gold = super().play_rail()
        if self._readings:
            rail = ["cancel-reading" if name == "group-cards" else name for name in rail]
        return rail, gold

    def prompt(self) -> str:
        table = self.shown
        if self._readings:
            return translate("Guandan", "These cards can count in several ways. Click one.")
        if table.is_bidding:
            obstacle = self.obstacle(e.Play(self.chosen)) if self.choice else ""
            return obstacle or self.tribute_prompt(table)
        if self.choice and not self.obstacle(e.Play(self.chosen)):
            readings = self.game.readings(table, self.chosen)
            if self.hint and self.is_hint_chosen and isinstance(self.hint.move, Lay):
                readings = [self.hint.move]
            if len(readings) > 1:
                return " / ".join(shape_text(lay.shape) for lay in readings)
            return words.play_text(_laid(table, readings[0]), table)
        if not (self.choice or self.looks_back or self.cannot_beat()) and (last := table.last_play):
            sentence = translate("Guandan", "Your turn. Beat {play}, or pass.")
            if last.seat == table.partner(table.seat):
                sentence = translate("Guandan", "Your turn. {play} is your partner’s.")
            return sentence.format(play=shape_text(table.shape_to_beat))
        return super().prompt()

    def cards_text(self, cards: e.Cards) -> str:
        table = self.on_screen
        if not cards or table.is_bidding:
            return " ".join(map(words.card_text, cards)) or shape_text(None)
        readings = self.game.readings(table, cards)
        if readings:
            return words.play_text(_laid(table, readings[0]), table)
        return super().cards_text(cards)

    def recipient(self, table: Table, seat: int) -> str:
        """Return a seat's name as it stands after “to”."""
        return translate("Guandan", "you") if seat == table.viewer else self.name(table, seat)

    def tribute_prompt(self, table: Table) -> str:
        tribute = next((each for each in table.tributes if each.taker == table.viewer), None)
        if tribute is None or tribute.card is None:
            name = translate("Guandan", "the winners")
            if len(table.tributes) == 1:
                name = self.name(table, table.last_order[0])
            sentence = translate(
                "Guandan",
                "You were last, so you pay {name} your highest card, wild ones apart: {rank}.",
            )
            return sentence.format(name=name, rank=rank_name(table.givable(table.seat)[0].rank[0]))
        sentence = translate("Guandan", "Tribute from {name}: {card}. Give back a 10 or lower.")
        name = self.name(table, tribute.payer)
        return sentence.format(name=name, card=words.card_text(tribute.card))


def _laid(table: Table, lay: Lay) -> Laid:
    assert lay.shape
    return Laid(table.turn or 0, lay.cards, lay.shape)
