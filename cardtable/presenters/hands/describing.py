"""A game of hands in words and sounds: its players, plays, hints, results and log."""

from collections.abc import Sequence
from typing import Any

from cardtable.art.labels import Tone
from cardtable.art.result_card import ResultCard
from cardtable.art.seat import SeatPlate
from cardtable.controllers.game import Guest
from cardtable.controllers.hands import HandsController
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint, T
from cardtable.engine.review import Mistake
from cardtable.engine.scoring import Verdict
from cardtable.presenters.hands.players import Players
from cardtable.presenters.log import LogModel
from cardtable.presenters.presenter import Presenter
from cardtable.printing.document import Document, Section
from cardtable.wording.cards import in_symbols, seat_name
from cardtable.wording.hands import NamedHand, labelled, seed_text
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.opponents import hand_title
from cardtable.wording.spoken import listed


class DescribingPresenter(Presenter[e.Action, e.Event, T]):
    """What is said of a table, whatever the viewer is doing. A game overrides what differs."""

    log_opening: type = e.Dealt  # the event that empties the log

    def __init__(self, controller: HandsController[T], guest: Guest | None) -> None:
        self.game = controller.game
        self.players = Players(controller, self.seat_names)
        milestones = e.Dealt, e.BiddingWon, e.TrickTaken, e.Scored
        super().__init__(controller, guest, LogModel(self.describe, self.log_opening, milestones))

    @staticmethod
    def title() -> str:
        raise NotImplementedError

    def name(self, table: T, seat: int) -> str:
        return self.players.name(table, seat)

    def seat_plate(self, table: T, seat: int) -> SeatPlate:
        return self.players.plate(table, seat, self.seat_detail(table, seat))

    def seat_names(self) -> Sequence[str]:
        """Return what people's seats are called, in the order of play from the felt's bottom."""
        return [seat_name(seat) for seat in self.game.bare.seats]

    def seat_detail(self, table: T, seat: int) -> str:
        """Return what a seat's plate says under its name."""
        return ""

    def bid_text(self, bid: int) -> str:
        if bid:
            return translate("Opponents", "Bid {bid}").format(bid=bid)
        return translate("Opponents", "No Bid")

    def cards_text(self, cards: e.Cards) -> str:
        return " ".join(map(in_symbols, cards))

    def certainty(self, table: T) -> str:
        """Return what is certain in a hand that can be claimed."""
        return translate("Opponents", "You are sure to win.")

    def advice(self, table: T) -> str:
        """Return a line on how to play."""
        return ""

    def explain_hint(self, reason: Any, names: Sequence[str]) -> str:
        """Return a hint that has a reason, given the name of each seat."""
        return str(reason)

    def hint_text(self, hint: Hint) -> str:
        if hint.reason:
            names = [self.name(self.shown, seat) for seat in self.shown.seats]
            return self.explain_hint(hint.reason, names)
        if isinstance(hint.move, e.Play):
            return labelled(
                translate("Opponents", "Hard’s choice"), self.cards_text(hint.move.cards)
            )
        sentence = translate("Opponents", "Hard’s call with these cards: {bid}.")
        return sentence.format(bid=self.bid_text(hint.move.bid))

    def mistake_texts(self, mistake: Mistake[T, e.Cards]) -> tuple[str, str]:
        """Return a costly play in a few words, and in a sentence."""
        return self.cards_text(mistake.played), self.hint_text(Hint(e.Play(mistake.better)))

    def result_title(self, table: T) -> str:
        if not table.winners:
            return translate("Opponents", "The hand is over.")
        titles = {
            Verdict.WON: translate("Opponents", "You win!"),
            Verdict.DRAWN: translate("Opponents", "A shared win"),
            Verdict.LOST: translate("Opponents", "Winner: {name}"),
        }
        verdict = Verdict.LOST if table.viewer is None else table.verdict(table.viewer)
        return titles[verdict].format(name=listed(self.name(table, seat) for seat in table.winners))

    def result_detail(self, table: T) -> str:
        """Return why the hand was scored as it was."""
        return ""

    def result_note(self, table: T, seat: int) -> str:
        """Return what stands between a seat's name and its score in the result."""
        return ""

    def went_well(self, table: T) -> bool:
        """Whether the viewer has won the game, or else had the best score of the hand."""
        return table.viewer in (table.winners or table.hand_winners)

    def result_card(self, table: T) -> ResultCard:
        """Return the result of the hand that is over."""
        rows = self.players.standings(table, [self.result_note(table, s) for s in table.seats])
        headings = "", "", translate("Opponents", "This hand"), translate("Opponents", "Total")
        tone = Tone.ACTIVE if self.went_well(table) else Tone.PLAIN
        return ResultCard(self.result_title(table), self.result_detail(table), headings, rows, tone)

    def result_line(self, table: T) -> str:
        return dotted(self.result_title(table), self.result_detail(table))

    def row_title(self, number: int) -> str:
        return str(number)

    def named_hands(self, table: T, as_dealt: bool) -> list[NamedHand]:
        hands = table.hands
        if as_dealt:
            hands = tuple(map(table.SORTING.arrange_cards, table.deals[-1].hands))
        return [NamedHand(self.name(table, seat), hands[seat]) for seat in table.clockwise]

    def dealt_document(self, table: T) -> Document:
        hands = self.named_hands(table, as_dealt=True)
        about, seed = translate("Opponents", "The hands as dealt"), seed_text(table.seed)
        return Document(self.title(), about, lambda: [Section(hands)], seed)

    def describe(self, moment: Moment[e.Event, T]) -> str:
        """Return an event's line in the log, if it has one."""
        event, table = moment
        match event:
            case e.Dealt(number):
                return hand_title(number)
            case e.BidMade(seat, bid):
                return labelled(self.name(table, seat), self.bid_text(bid))
            case e.Played(seat, cards):
                return labelled(self.name(table, seat), self.cards_text(cards))
            case e.Scored():
                return self.result_line(table)
        return ""

    def sound(self, moment: Moment[e.Event, T]) -> str:
        match moment.event:
            case e.Scored() if self.went_well(moment.view):
                return "win"
            case e.Scored():
                return "loss" if moment.view.winners else "push"
            case e.Dealt():
                return "shuffle"
            case e.BidMade(bid=bid) if bid:
                return "chip"
            case e.Played(cards=cards) if cards:
                return "card"
        return ""
