"""Bridge at a table of hands, from the contract on: the seats, dummy, the tricks and a slam."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.art.announcements import EventSign
from cardtable.art.labels import Tone
from cardtable.art.seat import SeatPlate
from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge.contract import TRICKS
from cardtable.engine.bridge_match.game import sure_tricks
from cardtable.engine.bridge_match.review import BoardReview
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.game import Moment
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.presenters.announcements import event_frames
from cardtable.presenters.bridge.auction_layout import AuctionLayout
from cardtable.presenters.bridge.bidding import BiddingPresenter
from cardtable.presenters.bridge.layout import in_order
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.trick_layout import Label, Seat, TrickLayout, card_key, card_of
from cardtable.wording import bridge_match as words
from cardtable.wording.bridge import bid_text, contract_text, seat_letter
from cardtable.wording.bridge_play import side_name
from cardtable.wording.cards import suit_name
from cardtable.wording.hands import compass_names, vulnerability_names
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text
from cardtable.wording.spoken import listed
from cardtable.wording.together import offline_text

_SLAM = 6  # the level
_FEW_TRICKS = 2  # a claim of all but so many is offered on the rail


class PlayingPresenter(BiddingPresenter):
    controller: MatchController
    layout_type = AuctionLayout
    shows_auction = False  # during the play
    _cursor_was_at: tuple[int, ...] = ()

    def seat_names(self) -> Sequence[str]:
        return [compass_names()[self.shown.point(seat)] for seat in self.shown.clockwise]

    def name(self, table: MatchTable, seat: int) -> str:
        point, person = compass_names()[table.point(seat)], self.controller.names.get(seat)
        if self._is_elsewhere:
            return point
        if seat == table.viewer:
            return translate("Opponents", "You")
        both = translate("BridgePlay", "{name} ({seat})")
        return both.format(name=person, seat=point) if person else point

    def heading(self, table: MatchTable, seat: int) -> str:
        return self.name(table, seat) if self._is_elsewhere else super().heading(table, seat)

    def felt_order(self, table: MatchTable) -> list[int]:
        seats = table.clockwise
        return [*seats[2:], *seats[:2]] if self._is_turned(table) else seats

    def seat_on_felt(self, table: MatchTable, seat: int) -> Seat:
        point, role = compass_names()[table.point(seat)], self._role(table, seat)
        cards, is_in_turn = in_order(table.held(seat), table.trumps), seat == table.turn
        if seat == table.viewer:
            own = translate("Opponents", "You")
            if self._is_elsewhere or self._is_turned(table):
                own = translate("BridgeMatch", "Your cards")
            return Seat(own, dotted(point, role), cards, is_in_turn)
        if cards or self.review:  # an open hand leaves no room for a portrait
            person = None if self._is_elsewhere else self.controller.names.get(seat)
            name = dotted(seat_letter(table.point(seat)), person) if person else point
            if person and seat in self.controller.absent:
                offline = SeatPlate(name, offline_text(), "", tone=Tone.BAD)
                return Seat(name, listed([role, offline.detail]), cards, is_in_turn, offline)
            return Seat(name, role, cards, is_in_turn)
        plate = replace(self.seat_plate(table, seat), is_crowned=seat == table.declarer)
        if self.players.figure(seat):  # whose title would be taken for a card
            plate = replace(plate, text=point, detail=_relation(table, seat))
        else:
            plate = replace(plate, text=self.controller.names.get(seat, ""), detail=point)
        if plate.tone is not Tone.BAD:  # which says, in place of a total, that they are offline
            plate = replace(plate, total="", tone=Tone.ACTIVE if is_in_turn else Tone.PLAIN)
        spoken = listed([plate.detail, role, plate.total])
        return Seat(plate.text, spoken, len(table.hands[seat]), is_in_turn, plate)

    def game_layout(self, table: MatchTable, event: e.Event | None) -> TrickLayout:
        layout = super().game_layout(table, event)
        assert isinstance(layout, AuctionLayout)
        left, right = self._corners(table)
        layout = replace(layout, left=left, right=right)
        if layout.result:
            return layout
        if not table.plays or (self.shows_auction and not event):
            has_box = table.is_bidding and table.viewer is not None and not self.review
            box = self.bidding_box(table) if has_box else ()
            return replace(layout, auction=self.auction(table), box=box, trick=(), caption="")
        if table.declares(table.viewer) and not table.takers:  # declarer plans with every card
            layout = replace(layout, is_planning=True)
        trick = table.last_trick if layout.caption else table.trick
        if trick.is_full and not self.review:
            return replace(layout, lit=[trick.by_seat[trick.winner]])
        return layout

    def felt_note(self, table: MatchTable) -> str:
        if note := self.call_note(table):
            return note
        if self._is_turned(table) and len(table.plays) == 1 and not self.hint:
            sentence = translate(
                "BridgeMatch",
                "Your partner is declarer, so you take {seat}’s seat and play both hands. "
                "Your own cards are dummy, at the top.",
            )
            return sentence.format(seat=compass_names()[table.point(self.felt_order(table)[0])])
        if self.hint or self.mistake or not table.is_bidding:
            return super().felt_note(table) if self.hint or self.review else ""
        if self.review:
            return self.call_line(table, len(table.bids) - 1) if table.bids else ""
        return self.latest_calls_note(table) or super().felt_note(table)

    def play_frames(self, event: e.Event, table: MatchTable, layout: Layout) -> list[Frame]:
        is_own_turn = table.viewer in table.to_act
        match event:
            case e.BidMade():
                return [Frame(layout, hold=0 if is_own_turn else 450 if table.to_act else 900)]
            case e.BiddingWon():
                return [Frame(layout, flight=300, hold=0 if is_own_turn else 1000)]
            case e.Played() if table.to_act:
                return [Frame(layout, hold=0 if is_own_turn else 350)]
            case e.Played():
                return [Frame(layout, hold=900)]
        return super().play_frames(event, table, layout)

    def event_frames(self, event: e.Event, table: MatchTable, layout: Layout) -> list[Frame]:
        if not (table.is_played_out and isinstance(event, e.TrickTaken)):
            return []
        contract, tricks, *_ = table.outcome
        if contract.level < _SLAM or tricks < contract.target:
            return []
        title = translate("BridgeMatch", "Small slam!")
        if contract.target == TRICKS:
            title = translate("BridgeMatch", "Grand slam!")
        return event_frames(
            layout, EventSign("slam", title, contract_text(contract, tricks)), "flourish"
        )

    def describe(self, moment: Moment[e.Event, MatchTable]) -> str:
        event, table = moment
        match event:
            case e.Dealt():
                dealer = translate("Bridge", "Dealer {seat}").format(
                    seat=compass_names()[table.deal.dealer]
                )
                return dotted(words.board_text(table), dealer, _vulnerability(table))
            case e.BidMade():
                return self.call_line(table, len(table.bids) - 1)
            case e.BiddingWon() if table.contract:
                return contract_text(table.contract)
        return super().describe(moment)

    def prompt(self) -> str:
        table = self.shown
        assert table.contract and table.turn is not None
        if not table.plays:
            sentence = translate("BridgeMatch", "The contract is {contract}. Click a card to lead.")
            return sentence.format(contract=contract_text(table.contract))
        if table.turn == self.felt_order(table)[0]:
            return super().prompt()
        hand, cards = compass_names()[table.point(table.turn)], table.trick.cards
        if not cards:
            return translate("BridgeMatch", "Lead from {seat}’s hand: click a card there.").format(
                seat=hand
            )
        sentence = translate("BridgeMatch", "Play from {seat}’s hand. The suit led is {suit}.")
        return sentence.format(seat=hand, suit=suit_name(cards[0].suit))

    def tally(self) -> str:
        table = self.on_screen
        if not table.deals:
            return ""
        return dotted(words.board_text(table), "" if table.is_played_out else super().tally())

    def certainty(self, table: MatchTable) -> str:
        return translate("BridgeMatch", "Your side takes every trick that is left.")

    def play_buttons(self) -> list[Button]:
        def switch() -> None:
            self.shows_auction, self.looks_back = not self.shows_auction, False
            self.redraw(160)

        table = self.on_screen
        has_gone = table.plays and not table.is_played_out
        auction = Button(
            "auction",
            translate("BridgeMatch", "A&uction"),
            switch,
            "" if has_gone else translate("BridgeMatch", "This is for during the play."),
            keys="B",
            tip=translate("BridgeMatch", "Look at the bidding again"),
            is_checked=self.shows_auction,
            finishes_frames=True,
        )
        return [auction, *super().play_buttons(), self._claim_button()]

    def look_back_button(self, text: str, reason: str) -> Button:
        def switch() -> None:
            self.shows_auction = False
            button.press()

        button = super().look_back_button(text, reason)
        return replace(button, press=switch)

    def play_rail(self) -> tuple[Sequence[str], str]:
        return ("hint", "last-trick", "auction"), ""

    def rail(self) -> Sequence[str]:
        rail = super().rail()
        if "hint" in rail and self._nearly_all():  # in the place of Auto-play, so that none moves
            return ["claim-some" if name == "auto-play" else name for name in rail]
        return rail

    def tap_in_play(self, key: Key | None) -> None:
        self.shows_auction = False
        super().tap_in_play(key)

    def miss(self, key: Key) -> None:
        """Name the rule that keeps a card of the viewer's side from being played."""
        card, table = card_of(key), self.shown
        if card and not self.review and table.viewer is not None:
            hands = table.side(table.seat) if table.declares(table.seat) else [table.seat]
            if any(card in table.hands[seat] for seat in hands):
                self.name_rule(self.obstacle(e.Play((card,))))

    def settle(self) -> None:
        """At each new turn, lead the keyboard's cursor to the hand that is to play."""
        table = self.shown
        turn = table.number, len(table.bids), len(table.plays)
        if self.is_own_turn and not table.is_bidding and turn != self._cursor_was_at:
            plays = self.game.legal_plays(table, table.hand_in_turn(table.seat))
            if self.display.lead_cursor([card_key(cards[0]) for cards in plays]):
                self._cursor_was_at = turn

    def show_hint(self, hint: Hint) -> None:
        if isinstance(hint.move, e.Play):
            self.display.lead_cursor([card_key(card) for card in hint.move.cards])
        super().show_hint(hint)

    def forget(self) -> None:
        super().forget()
        self.shows_auction = False

    def show_step(self, moments: list[Moment[e.Event, MatchTable]]) -> None:
        self.shows_auction = False  # since the card that comes is shown in its place
        super().show_step(moments)

    @property
    def _is_elsewhere(self) -> bool:
        """Whether the felt shows the other table."""
        return isinstance(self.review, BoardReview) and self.review.is_elsewhere

    def _is_turned(self, table: MatchTable) -> bool:
        """Whether the viewer, who is dummy, sits in declarer's place to play the hand."""
        return bool(table.plays) and not self.review and table.viewer == table.dummy == table.player

    def _nearly_all(self) -> int:
        """Return the viewer's sure tricks, if they are most of the rest but not all."""
        table = self.shown
        if not self.is_own_turn or table.is_bidding:
            return 0
        sure = sure_tricks(table, _FEW_TRICKS)
        return sure if table.tricks_left / 2 < sure < table.tricks_left else 0

    def _claim_button(self) -> Button:
        def claim() -> None:
            sure = sure_tricks(table)
            question = translate(
                "BridgeMatch",
                "Of the last {left} tricks, you can take {sure} at once for certain. "
                "Claim those, and let the rest be played out with no thought?",
            )
            if offered or self.display.confirm(question.format(sure=sure, left=left)):
                self.controller.claim(table.seat, left - sure)

        table, offered = self.shown, self._nearly_all()
        left, reason = table.tricks_left, ""
        if table.is_bidding or not self.is_own_turn:
            reason = translate("BridgeMatch", "Claim when it is your turn to play a card.")
        elif not (offered or self.display.has_desk):  # a phone cannot be asked
            reason = reason_text(e.HandReason.NOT_CERTAIN)
        return Button(
            "claim-some",
            translate("BridgeMatch", "Claim Some, or Concede…"),
            claim,
            reason,
            short=translate("BridgeMatch", "Claim {sure} of {left}").format(
                sure=offered, left=left
            ),
            tip=translate("BridgeMatch", "Take the tricks that are certain, and end the play"),
        )

    def _role(self, table: MatchTable, seat: int) -> str:
        if table.is_bidding and (hand := table.held(seat)):
            return words.points_text(hand)
        roles = {
            table.declarer: translate("BridgeMatch", "Declarer"),
            table.dummy: translate("BridgePlay", "Dummy"),
        }
        return roles.get(seat, "")

    def _corners(self, table: MatchTable) -> tuple[list[Label], list[Label]]:
        own, contract = table.viewer or 0, table.contract
        board, tone = (
            Label(words.board_text(table)),
            Tone.BAD if table.is_vulnerable(own) else Tone.PLAIN,
        )
        vulnerability, score = Label(_vulnerability(table), tone=tone), []
        if table.results and table.board_count > 1 and table.has_other_table:
            score = [Label(translate("BridgeMatch", "IMPs"), words.match_score_text(table))]
        if contract is None or not contract.level:
            return [board, vulnerability], score
        counts = []
        for seat in own, table.after(own):
            name, count = side_name(table.point(seat)), str(table.tricks_of(seat))
            if table.declares(seat) and table.tricks_of(seat) <= contract.target:
                needed = translate("BridgePlay", "{won} of {needed}")
                count = needed.format(won=count, needed=contract.target)
            counts.append(Label(name, count))
        played = Label(bid_text(contract), compass_names()[contract.declarer], Tone.ACTIVE)
        board = Label(translate("Bridge", "Board {number}").format(number=table.deal.board))
        return [played, vulnerability, board], [*counts, *score]


def _relation(table: MatchTable, seat: int) -> str:
    if table.viewer is None:
        return translate("BridgePlay", "Computer")
    if seat in table.side(table.viewer):
        return translate("BridgeMatch", "Partner")
    return translate("BridgeMatch", "Opponent")


def _vulnerability(table: MatchTable) -> str:
    return vulnerability_names()[table.deal.vulnerable]
