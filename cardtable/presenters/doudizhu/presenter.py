"""The landlord, the stake, the card counter, and the sentences of Dou Dizhu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardtable.art.labels import Tone
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import is_bomb, ranks_of
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.review import Mistake
from cardtable.presenters.doudizhu.layout import TableLayout, play_name, role_name, warning_text
from cardtable.presenters.flourish import flourish
from cardtable.presenters.hands.climbing import ClimbingPresenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.trick_layout import Label
from cardtable.wording.doudizhu_advice import hint_text, play_text
from cardtable.wording.hands import NamedHand, signed
from cardtable.wording.language import translate


@dataclass(frozen=True)
class Options:
    card_counter: bool = True


class DoudizhuPresenter(ClimbingPresenter[Table]):
    level_pictures = "3C 3H", "AS AH 2D", "BJ RJ*"
    log_opening = e.Started

    def title(self) -> str:
        return translate("Doudizhu", "Dou Dizhu")

    def level_details(self) -> tuple[str, str]:
        return (
            translate("Doudizhu", "Plans its hand, and helps its partner."),
            translate("Doudizhu", "Counts the cards, and thinks the deal through."),
        )

    def seat_names(self) -> Sequence[str]:
        """The next to play sits on the right."""
        bottom = translate("Doudizhu", "Bottom")
        return bottom, translate("Doudizhu", "Right"), translate("Doudizhu", "Left")

    def explain_hint(self, reason: Any, names: Sequence[str]) -> str:
        return hint_text(reason)

    def cards_text(self, cards: e.Cards) -> str:
        return play_name(cards)

    def game_layout(self, table: Table, event: e.Event | None) -> Layout:
        names = [self.name(table, seat) for seat in table.seats]
        bids = {each.seat: self.bid_text(each.bid) for each in table.bids if table.is_bidding}
        layout = TableLayout(table, names, bids)
        if table.is_hand_over:
            tone = Tone.ACTIVE if self.went_well(table) else Tone.PLAIN
            banner = Label(self.result_title(table), self.result_detail(table), tone)
            layout = replace(layout, banner=banner)
        if self.review:
            better = self.mistake.better if self.mistake else ()
            return replace(layout, chosen=better, lit=self.reviewed_play, is_review=True)
        if event == e.BiddingWon(table.viewer or 0):
            layout = replace(layout, lit=table.kitty)
        return replace(layout, has_counter=self._has_counter, chosen=self.chosen)

    def play_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        pause = 0 if table.is_hand_over or table.viewer in table.to_act else 550
        match event:
            case e.Dealt():
                return [Frame(layout, stagger=600, hold=pause)]
            case e.BiddingWon():
                return [Frame(layout, flight=350, hold=pause * 2)]
            case e.Played(seat, cards) if is_bomb(ranks_of(cards)):
                return [Frame(layout), *flourish(layout, Key("latest", seat), 36, flight=500)]
        return [Frame(layout, hold=pause)]

    def describe(self, moment: Moment[e.Event, Table]) -> str:
        event, table = moment
        match event:
            case e.Dealt(number=1):
                return translate("Doudizhu", "Dealt")
            case e.Dealt():
                return translate("Doudizhu", "Nobody bid, so the cards are dealt again")
            case e.BiddingWon(seat):
                sentence = translate("Doudizhu", "Landlord: {name}. Kitty: {cards}")
                kitty = play_text(ranks_of(table.kitty))
                return sentence.format(name=self.name(table, seat), cards=kitty)
            case e.Played(seat, cards) if cards and (warning := warning_text(table, seat)):
                return f"{super().describe(moment)} · {warning}"
        return super().describe(moment)

    def result_title(self, table: Table) -> str:
        if table.viewer in table.winners:
            return super().result_title(table)
        if table.leader in table.winners:
            return translate("Doudizhu", "The landlord wins")
        return translate("Doudizhu", "The peasants win")

    def result_detail(self, table: Table) -> str:
        bottom = table.clockwise[0]
        parts = [
            _stake_text(table),
            f"{self.name(table, bottom)} {signed(table.scores[-1][bottom])}",
        ]
        if table.settled and table.settled.is_spring:
            springs = translate("Doudizhu", "Spring"), translate("Doudizhu", "Anti-spring")
            parts.insert(0, springs[0] if table.leader in table.winners else springs[1])
        return " · ".join(parts)

    def result_line(self, table: Table) -> str:
        return f"{self.result_title(table)} · {self.result_detail(table)}"

    def row_title(self, number: int) -> str:
        return translate("Doudizhu", "Deal")

    def new_game_text(self) -> str:
        return translate("Opponents", "Next Hand")

    def bid_prompt(self) -> str:
        return translate("Doudizhu", "Bid to be the landlord, or pass.")

    def advice(self) -> str:
        return translate("Doudizhu", "The side of whoever first runs out of cards wins.")

    def tally(self) -> str:
        return _stake_text(self.on_screen) if self.on_screen.stake else ""

    def mistake_texts(self, mistake: Mistake[Table, e.Cards]) -> tuple[str, str]:
        details = {
            "play": self.cards_text(mistake.played),
            "better": self.cards_text(mistake.better),
            "share": f"{mistake.cost:.0%}",
        }
        short = translate("Doudizhu", "About {share}: {play}")
        full = translate(
            "Doudizhu",
            "You chose {play}. From what you could see, Hard chooses {better}, and expects to win "
            "about {share} more often.",
        )
        return short.format(**details), full.format(**details)

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        usual = super().named_hands(table, as_dealt)
        hands = [
            replace(hand, note=role_name(table, seat), is_pile=all(hand.cards))
            for seat, hand in zip(table.clockwise, usual, strict=True)
        ]
        if table.kitty:
            hands.append(NamedHand(translate("Doudizhu", "Kitty"), table.kitty, is_pile=True))
        return hands

    def play_buttons(self) -> list[Button]:
        text = translate("Doudizhu", "Card &Counter")
        counter = Button(
            "counter",
            text,
            self._switch_counter,
            keys="C",
            icon="chart",
            is_checked=self._has_counter,
        )
        return [*super().play_buttons(), counter]

    @property
    def _has_counter(self) -> bool:
        return self.display.options(Options).card_counter

    def _switch_counter(self) -> None:
        self.display.set_options(card_counter=not self._has_counter)
        self.display.finish_frames()
        self.redraw()


def _stake_text(table: Table) -> str:
    text = translate("Doudizhu", "Stake {stake} × {multiplier}")
    return text.format(stake=table.stake, multiplier=table.multiplier)
