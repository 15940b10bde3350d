"""The landlord, the stake, the card counter, and the sentences of Dou Dizhu."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardtable.art.announcements import EventSign
from cardtable.art.seat import SeatPlate
from cardtable.engine.doudizhu.auction import NO, YES, Question
from cardtable.engine.doudizhu.game import Table
from cardtable.engine.doudizhu.plays import RANKS, ROCKET, is_bomb, ranks_of
from cardtable.engine.doudizhu.rules import is_spring
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.review import Mistake
from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.announcements import event_frames
from cardtable.presenters.doudizhu.layout import TableLayout, play_name, warning_text
from cardtable.presenters.hands.climbing import ClimbingPresenter
from cardtable.presenters.hands.climbing_layout import Unseen, unseen_ranks
from cardtable.presenters.hands.presenter import HouseRule, shared_game
from cardtable.presenters.tableau import Frame, Layout
from cardtable.wording.doudizhu_calls import (
    answer_text,
    doublings,
    question_text,
    spring_name,
    stake_text,
)
from cardtable.wording.doudizhu_hints import hint_text
from cardtable.wording.doudizhu_plays import kind_name, play_text
from cardtable.wording.hands import NamedHand, labelled
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names


class DoudizhuPresenter(ClimbingPresenter[Table]):
    level_pictures = "3C 3H", "AS AH 2D", "BJ RJ*"
    log_opening = e.Started

    @staticmethod
    def title() -> str:
        return translate("Doudizhu", "Dou Dizhu")

    def level_details(self) -> tuple[str, str]:
        return (
            translate("Doudizhu", "Plans its hand, and helps its partner."),
            translate("Doudizhu", "Counts the cards, and thinks the deal through."),
        )

    def seat_names(self) -> Sequence[str]:
        """Return the seats in the order of play, which goes to the right."""
        bottom = translate("Doudizhu", "Bottom")
        return bottom, translate("Doudizhu", "Right"), translate("Doudizhu", "Left")

    def explain_hint(self, reason: Any, names: Sequence[str]) -> str:
        return hint_text(reason)

    def cards_text(self, cards: e.Cards) -> str:
        return play_name(cards)

    def house_rules(self) -> Sequence[HouseRule]:
        biddings = {
            False: translate("Doudizhu", "Bid 1, 2 or 3 points"),
            True: translate("Doudizhu", "Call and rob: each robbery doubles"),
        }
        return [
            HouseRule("robbing", translate("Doudizhu", "Bidding"), biddings),
            HouseRule("doubling", translate("Doudizhu", "Each player may double after the kitty")),
            HouseRule(
                "showing", translate("Doudizhu", "The landlord may play face up, for double")
            ),
        ]

    def seat_detail(self, table: Table, seat: int) -> str:
        """Return the seat's role, or until it has one a computer's level."""
        if table.leader is None and table.level and self.players.figure(seat):
            return level_names()[table.level]
        return self.result_note(table, seat)

    def seat_plate(self, table: Table, seat: int) -> SeatPlate:
        plate = super().seat_plate(table, seat)
        return replace(plate, count=len(table.hands[seat]), is_crowned=seat == table.leader)

    def bare_layout(self, table: Table, event: e.Event | None) -> TableLayout:
        plates, said = self.plates(table), self.said(table)
        layout = TableLayout(table, plates, said, lambda play: play_name(play.cards))
        if event == e.BiddingWon(table.viewer or 0):
            return replace(layout, lit=layout.keys.find(table.clockwise[0], table.kitty))
        return layout

    def said(self, table: Table) -> dict[int, str]:
        """Return what each seat has last called at this stage, or its pass."""
        if not table.plays:
            stage = (Question.DOUBLE, Question.SHOW) if table.kitty else tuple(Question)
            calls = [call for call in table.auction.calls if call.question in stage]
            return {call.seat: answer_text(call.question, call.bid) for call in calls}
        return super().said(table)

    def unseen(self, table: Table) -> list[Unseen]:
        names = {rank: play_text(rank) for rank in reversed(RANKS)}
        return unseen_ranks(names, table.unseen(), "BR")

    def play_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        if isinstance(event, e.BiddingWon):
            return [Frame(layout, flight=350, hold=self.pause(table) * 2)]
        return super().play_frames(event, table, layout)

    def event_frames(self, event: e.Event, table: Table, layout: Layout) -> list[Frame]:
        if not isinstance(event, e.Played):
            return []
        frames, ranks = [], ranks_of(event.cards)
        if is_bomb(ranks):
            emblem = "rocket" if ranks == ROCKET else "bomb"
            sign = EventSign(emblem, f"{kind_name(ranks)} ×2", stake_text(table))
            frames += event_frames(layout, sign, "bomb")
        if not table.hands[event.seat] and is_spring(table.ranks_played):
            why = translate("Doudizhu", "The landlord played only once")
            if event.seat == table.leader:
                why = translate("Doudizhu", "The peasants never played a card")
            sign = EventSign("spring", f"{spring_name(event.seat == table.leader)} ×2", why)
            frames += event_frames(layout, sign, "flourish")
        return frames

    def describe(self, moment: Moment[e.Event, Table]) -> str:
        event, table = moment
        match event:
            case e.Dealt(number=1):
                return translate("Doudizhu", "Dealt")
            case e.Dealt():
                return translate("Doudizhu", "Nobody bid, so the cards are dealt again")
            case e.BidMade(seat, bid):
                question = table.auction.calls[-1].question
                return labelled(self.name(table, seat), answer_text(question, bid))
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
        stake = translate("Doudizhu", "Stake {stake}").format(stake=table.stake)
        return " · ".join([stake, *doublings(table)])

    def result_note(self, table: Table, seat: int) -> str:
        if seat in table.auction.accepted(Question.DOUBLE):
            return translate("Doudizhu", "{role} ×2").format(role=_role_name(table, seat))
        return _role_name(table, seat)

    def row_title(self, number: int) -> str:
        return translate("Doudizhu", "Deal")

    def new_game_text(self) -> str:
        return translate("Opponents", "Next Hand")

    def bid_text(self, bid: int) -> str:
        return answer_text(self._question, bid)

    def bids_on_the_rail(self) -> Sequence[int]:
        return super().bids_on_the_rail() if self._question is Question.POINTS else (NO, YES)

    def bid_prompt(self) -> str:
        return question_text(self._question)

    def advice(self, table: Table) -> str:
        return translate(
            "Doudizhu",
            "Be the first to play all your cards. The landlord plays alone; the two peasants both "
            "win if either goes out first.",
        )

    def felt_note(self, table: Table) -> str:
        if table.question not in (None, Question.POINTS, Question.CALL) and not self.hint:
            return question_text(table.question) if table.viewer in table.to_act else ""
        return super().felt_note(table)

    def tally(self) -> str:
        return stake_text(self.on_screen) if self.on_screen.stake else ""

    def mistake_texts(self, mistake: Mistake[Table, e.Cards]) -> tuple[str, str]:
        details = {
            "play": self.cards_text(mistake.played),
            "better": self.cards_text(mistake.better),
            "points": f"{mistake.cost:.1f}",
        }
        short = translate("Doudizhu", "About {points} points: {play}")
        full = translate(
            "Doudizhu",
            "You chose {play}. From what you could see, Hard chooses {better}, and expects to "
            "score about {points} points more.",
        )
        return short.format(**details), full.format(**details)

    def named_hands(self, table: Table, as_dealt: bool) -> list[NamedHand]:
        usual = super().named_hands(table, as_dealt)
        hands = [
            replace(hand, note=_role_name(table, seat), is_pile=all(hand.cards))
            for seat, hand in zip(table.clockwise, usual, strict=True)
        ]
        if table.kitty:
            hands.append(NamedHand(translate("Doudizhu", "Kitty"), table.kitty, is_pile=True))
        return hands

    @property
    def _question(self) -> Question:
        """The one that is being asked, or else the last that was."""
        calls = self.shown.auction.calls
        return self.shown.question or (calls[-1].question if calls else Question.POINTS)


def _role_name(table: Table, seat: int) -> str:
    if table.leader is None:
        return ""
    if seat == table.leader:
        return translate("Doudizhu", "Landlord")
    return translate("Doudizhu", "Peasant")


SHARED = shared_game(NOTATION, DoudizhuPresenter)
