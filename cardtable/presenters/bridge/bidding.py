"""Bridge at a table of hands, up to the contract: the auction, the bidding box, and meanings."""

from functools import partial

from cardtable.art.calls import Column
from cardtable.engine.bridge.auction import BIDS, CALLS, DOUBLE, PASS, REDOUBLE
from cardtable.engine.bridge.bidding.reading import meaning_of
from cardtable.engine.bridge.contract import LEVELS
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.presenters.bridge.auction_layout import MADE, OFFERED, Auction, ShownCall
from cardtable.presenters.hands.trick_taking import TrickPresenter
from cardtable.presenters.screen import Button, Right
from cardtable.presenters.tableau import Key
from cardtable.wording import bridge_hints
from cardtable.wording import bridge_match as words
from cardtable.wording.bidding import meaning_text
from cardtable.wording.bridge import call_text, seat_letter
from cardtable.wording.hands import compass_names, labelled
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.wording.together import offline_text


class BiddingPresenter(TrickPresenter[MatchTable]):
    """A click makes a call. Where nothing can be pointed at, a first tap only explains it."""

    chosen_call: int | None = None
    _asked: Key | None = None  # the call, made or on offer, that was last pointed at or tapped
    _clicked: Key | None = None  # a pointer that only rests on this call is not asking about it

    def meaning(self, table: MatchTable, turn: int, call: str) -> str:
        """Return what a call means at a turn of the auction, whether or not it was made."""
        return meaning_text(meaning_of(table.calls[:turn], call))

    def call_line(self, table: MatchTable, turn: int) -> str:
        """Return a call that has been made, with who made it and what it means."""
        call, name = table.calls[turn], self.name(table, table.bids[turn].seat)
        return labelled(name, dotted(call_text(call), self.meaning(table, turn, call)))

    def auction(self, table: MatchTable) -> Auction:
        seats = [*table.clockwise[1:], table.clockwise[0]]
        turn = table.turn if table.is_bidding else None
        columns = (
            Column(
                self.heading(table, s),
                seat_letter(table.point(s)),
                table.is_vulnerable(s),
                s == turn,
                offline_text() if s in self.controller.absent else "",
            )
            for s in seats
        )
        calls = [
            ShownCall(
                call,
                self.call_line(table, at),
                is_alerted=meaning_of(table.calls[:at], call).artificial,
                lit=self._asked == Key(MADE, at),
            )
            for at, call in enumerate(table.calls)
        ]
        return Auction(tuple(columns), seats.index(table.deal.first), calls)

    def heading(self, table: MatchTable, seat: int) -> str:
        """Return what stands over a seat's calls."""
        if seat == table.viewer:
            return translate("Opponents", "You")
        return self.controller.names.get(seat) or compass_names()[table.point(seat)]

    def bidding_box(self, table: MatchTable) -> list[ShownCall]:
        """Return every call. Those that the viewer cannot make now are dim, and say why."""
        legal = self.game.legal_bids(table) if table.viewer in table.to_act else ()
        return [
            ShownCall(
                call,
                self._offer_line(table, bid),
                lit=bid in legal and (bid == self.chosen_call or self._asked == Key(OFFERED, bid)),
                dim=bid not in legal,
            )
            for bid, call in enumerate(CALLS)
        ]

    def call_note(self, table: MatchTable) -> str:
        """Return the meaning of the call that the viewer is asking about, if there is one."""
        asked = self._asked
        if asked and asked.kind == MADE and asked.number < len(table.bids):
            return self.call_line(table, asked.number)
        bid = asked.number if asked and asked.kind == OFFERED else self.chosen_call
        if bid is None or not table.is_bidding or table.viewer not in table.to_act:
            return ""
        if self.hint and self.hint.move == e.Bid(bid):
            return self.hint_text(self.hint)
        return self._offer_line(table, bid)

    def latest_calls_note(self, table: MatchTable) -> str:
        """Return the meanings of up to two of the last three calls, leaving out passes."""
        turns = range(len(table.bids))[-3:]
        told = [turn for turn in turns if table.calls[turn] != PASS]
        return "\n".join(self.call_line(table, turn) for turn in told[-2:])

    def bid_text(self, bid: int) -> str:
        return call_text(CALLS[bid])

    def bid_prompt(self) -> str:
        if self.chosen_call is not None:
            sentence = translate(
                "BridgeMatch", "Click the gold button for {call}, or choose another."
            )
            return sentence.format(call=self.bid_text(self.chosen_call))
        if self.display.has_tips:
            return translate("BridgeMatch", "Your call. Click one in the bidding box.")
        return translate("BridgeMatch", "Your call. Click one to see what it means.")

    def hint_text(self, hint: Hint) -> str:
        table = self.shown
        if isinstance(hint.move, e.Play):
            return bridge_hints.hint_text(hint.reason)
        advice = labelled(translate("BridgeMatch", "Hint"), self._offer_line(table, hint.move.bid))
        return f"{advice}\n{words.grounds_text(table)}"

    def bid_buttons(self) -> list[Button]:
        chosen, legal = self.chosen_call, self.game.legal_bids(self.shown)
        made = CALLS.index(PASS) if chosen is None else chosen
        short, reason = self.bid_text(made), self.obstacle(e.Bid(made))
        if CALLS[made] in BIDS:
            short = translate("BridgeMatch", "Bid {call}").format(call=short)
        text = translate("BridgeMatch", "&Make the Call: {call}").format(call=self.bid_text(made))
        double = CALLS.index(REDOUBLE if CALLS.index(REDOUBLE) in legal else DOUBLE)
        buttons = [
            Button("make-call", text, partial(self.play, e.Bid(made)), reason, short=short),
            self._key_button("pass", translate("BridgeMatch", "&Pass"), CALLS.index(PASS), "P"),
            self._key_button(
                "double", translate("BridgeMatch", "&Double or Redouble"), double, "X"
            ),
        ]
        for level in LEVELS:
            bids = [bid for bid, call in enumerate(CALLS) if call[0] == str(level)]
            later = [
                bid for bid in bids if bid in legal and bid > (chosen if chosen in bids else 0)
            ]
            bid = next(iter(later or [bid for bid in bids if bid in legal] or bids))
            text = translate("BridgeMatch", "Next Bid at Level &{level}").format(level=level)
            buttons.append(self._key_button(f"level-of-{level}", text, bid, str(level)))
        return buttons

    def tap(self, key: Key | None) -> None:
        if key and key.kind == MADE:
            self._asked = key
            self.redraw()
        elif key and key.kind == OFFERED:
            self._tap_in_the_box(key.number)
        else:
            self._asked = None
            super().tap(key)

    def point(self, key: Key | None) -> None:
        if key not in (None, self._clicked):
            self._clicked = None
        asked = key if key and key != self._clicked and self._has_a_meaning(key) else None
        if asked != self._asked and not self.display.is_busy:
            self._asked = asked
            self.redraw(0)
        super().point(key)

    def show_hint(self, hint: Hint) -> None:
        if isinstance(hint.move, e.Bid):
            self._single_out(hint.move.bid)
        super().show_hint(hint)

    def forget(self) -> None:
        super().forget()
        self.chosen_call = self._asked = None

    def _has_a_meaning(self, key: Key) -> bool:
        return key.kind == MADE or (key.kind == OFFERED and not self.obstacle(e.Bid(key.number)))

    def _offer_line(self, table: MatchTable, bid: int) -> str:
        """Return a call with what it would mean, or with why the viewer cannot make it."""
        refusal = self.game.refusal_of(table, table.viewer, e.Bid(bid))
        about = explain(refusal) if refusal else self.meaning(table, len(table.bids), CALLS[bid])
        return dotted(self.bid_text(bid), about)

    def _key_button(self, name: str, text: str, bid: int, key: str) -> Button:
        press, reason = partial(self._choose_call, bid), self.obstacle(e.Bid(bid))
        return Button(name, text, press, reason, Right.USE_THE_DESK, keys=key)

    def _choose_call(self, bid: int) -> None:
        self._single_out(bid)
        self.redraw(0)  # or a quick Space would only finish the motion

    def _single_out(self, bid: int) -> None:
        """Choose a call, and let neither the cursor nor a resting pointer light another."""
        self._clicked = self._asked or self._clicked
        self.chosen_call, self._asked = bid, None
        self.display.lead_cursor([Key(OFFERED, bid)])

    def _tap_in_the_box(self, bid: int) -> None:
        if obstacle := self.obstacle(e.Bid(bid)):
            self.display.say(obstacle)
        elif self.display.has_tips or bid == self.chosen_call:
            self._clicked = Key(OFFERED, bid)
            self.play(e.Bid(bid))
        else:
            self._choose_call(bid)
