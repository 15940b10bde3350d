"""A bidding box, which offers only the legal calls, beside the auction that it makes."""

from functools import partial
from html import escape

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from cardtable.engine.bridge.auction import (
    BIDS,
    DOUBLE,
    PASS,
    REDOUBLE,
    Call,
    final_contract,
    legal_calls,
    passed_to_the_end,
)
from cardtable.engine.bridge.contract import COMPASS, STRAINS, seat_after
from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal_editing import with_bidding
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.dealing.suggesting import can_be_bid, suggested_calls
from cardtable.ui.activities.dealing.auction_actions import not_full_text
from cardtable.ui.activities.dealing.auction_table import AuctionTable
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.buttons import check_box, disable_for, push_button
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label, row
from cardtable.ui.widgets.theme import colour
from cardtable.wording.auctions import explained, standard_meaning
from cardtable.wording.bridge import call_text, contract_text, suggested_text
from cardtable.wording.cards import RED_SUITS, in_symbols
from cardtable.wording.dealing import desk_naming
from cardtable.wording.editing import typed_text
from cardtable.wording.hands import compass_names, labelled
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

_LONGEST_MEANING = 200


class BiddingDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        super().__init__(parent, translate("Editing", "Auction"), Button.Ok | Button.Cancel)
        self._controller, record = controller, controller.model.desk.current
        self._dealer = record.conditions[0]
        self._calls = list(record.auction)
        self._suggested = record.auction if record.suggested else None  # the computer's calls
        self._chosen = -1  # the call that the meaning is for
        self._table = AuctionTable("bidding")
        self._table.view.selectionModel().currentChanged.connect(self._choose)
        self._turn, self._hand = LiveLabel("whose-call", "heading", wrap=False), label("", "")
        self._alert = check_box("alert", translate("Editing", "Alert"))
        self._meaning = QLineEdit()
        self._meaning.setObjectName("meaning")
        self._alert.clicked.connect(self._explain)
        self._meaning.textEdited.connect(self._explain)
        self._box: dict[str, QPushButton] = {}
        box = self._bidding_box()
        self._back = self.add_button(
            "take-back", translate("Editing", "Take Back"), self._take_back, Role.ResetRole
        )
        self._clear = self.add_button(
            "clear-auction", translate("Editing", "Clear"), lambda: self._show([]), Role.ResetRole
        )
        self._suggest = self.add_button(
            "suggest-rest",
            translate("Lesson", "Suggest the Rest"),
            self._suggest_the_rest,
            Role.ResetRole,
        )
        lead = translate("Lesson", "Opening lead")
        self._lead = Choice[Card | None]("opening-lead", lead, {}, self._choose_lead)
        self._lead.setMaxVisibleItems(14)
        self._led = record.play[0] if record.play else None
        meaning = row(self._meaning, self._alert, spacing=6)
        self._remark = LiveLabel("call-remark", "caption")
        self._remark.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        leads = row(label(lead, ""), self._lead, None, spacing=6)
        auction = column(
            self._turn, self._hand, self._table.view, meaning, self._remark, leads, spacing=6
        )
        column(row(box, auction, spacing=14), self.buttons, parent=self, spacing=10)
        self._table.view.setMinimumWidth(290)
        self.buttons.button(Button.Ok).setDefault(True)
        self._show(self._calls)

    def accept(self) -> None:
        super().accept()
        desk, auction = self._controller.model.desk, tuple(self._calls)
        # With hands turned over the lead is not on show, and so stays as it is.
        lead = self._lead.value if self._lead.isEnabled() else self._led
        if auction != desk.current.auction and not self._lead.isEnabled():
            lead = None
        self._controller.edit(with_bidding(desk, auction, auction == self._suggested, lead))

    def _suggest_the_rest(self) -> None:
        start, record = tuple(self._calls), self._controller.model.desk.current
        codes = suggested_calls(record, [call.code for call in start])
        whole = start + explained(codes)[len(start) :]
        is_computers = start == (self._suggested or ())[: len(start)]
        self._suggested = whole if is_computers else None
        self._show(list(whole))

    def _choose_lead(self, card: Card | None) -> None:
        self._led = card

    def _show_leads(self) -> None:
        """Offer the cards of the hand that is on lead, if there is a contract."""
        desk = self._controller.model.desk
        record = desk.current
        cards: tuple[Card, ...] = ()
        contract = final_contract(self._calls, self._dealer)
        if [c.code for c in self._calls] == [c.code for c in record.auction]:
            contract = record.contract_played
        reason = translate("Lesson", "Finish the auction first.")
        if desk.turned:
            reason = translate("Editing", "Turn all the hands face up first.")
        elif contract and contract.level:
            cards = record.hands[COMPASS.index(seat_after(contract.declarer))] or ()
        texts: dict[Card | None, str] = {None: translate("Lesson", "The Computer’s Choice")}
        texts |= {card: in_symbols(card) for card in Sorting().arrange_cards(cards)}
        self._lead.offer(texts)
        for place, card in enumerate(texts):
            if card and card.suit in RED_SUITS:
                self._lead.setItemData(place, colour("red"), Qt.ItemDataRole.ForegroundRole)
        self._lead.show_value(self._led if self._led in texts else None)
        disable_for("" if cards else reason, self._lead)

    def _show_calls(self) -> None:
        calls = self._calls
        tips = [standard_meaning(calls[:turn], call.code) for turn, call in enumerate(calls)]
        self._table.show(calls, self._dealer, bool(legal_calls(calls)), tips)

    def _bidding_box(self) -> QGridLayout:
        grid, group = QGridLayout(), QButtonGroup(self, exclusive=False)
        grid.setSpacing(3)
        places = {code: (*divmod(place, len(STRAINS)), 1, 1) for place, code in enumerate(BIDS)}
        places |= {PASS: (7, 0, 1, 3), DOUBLE: (7, 3, 1, 1), REDOUBLE: (7, 4, 1, 1)}
        for code, place in places.items():
            button = push_button(f"call-{code}", call_text(code), partial(self._call, code))
            self._box[code] = button
            button.setProperty("role", "red call" if code[1:] in RED_SUITS else "call")
            group.addButton(button)  # in a group, the arrow keys move about the grid
            grid.addWidget(button, *place)
        self._all_pass = QPushButton(translate("Editing", "All Pass"), autoDefault=False)
        self._all_pass.setObjectName("all-pass")
        self._all_pass.clicked.connect(lambda: self._show(list(passed_to_the_end(self._calls))))
        grid.addWidget(self._all_pass, 8, 0, 1, len(STRAINS))
        return grid

    def _call(self, code: str, _: bool = False) -> None:
        """Add a call. Among explained ones it gets the system's meaning, if the system makes it."""
        call, turn = Call(code), len(self._calls)
        if any(each.meaning for each in self._calls) and self._computers_call(turn) == code:
            call = explained([*(each.code for each in self._calls), code])[-1]
        self._show([*self._calls, call])

    def _take_back(self) -> None:
        """Take back the chosen call, which is the last unless another was clicked."""
        self._show(self._calls[: self._chosen])

    def _computers_call(self, turn: int) -> str | None:
        """Return the system's call at a turn, unless that would tell of a hidden hand."""
        desk = self._controller.model.desk
        if desk.turned or not can_be_bid(desk.current):
            return None
        return suggested_calls(desk.current, [call.code for call in self._calls[:turn]])[turn]

    def _choose(self, cell: QModelIndex) -> None:
        turn = self._table.turn_at(cell.row(), cell.column())
        if cell.isValid() and turn in range(len(self._calls)):
            self._show_meaning(turn)

    def _explain(self) -> None:
        call = self._calls[self._chosen]
        self._calls[self._chosen] = Call(
            call.code, self._alert.isChecked(), self._meaning.text().strip()
        )
        self._show_calls()

    def _show(self, calls: list[Call]) -> None:
        self._calls, legal = calls, legal_calls(calls)
        self._show_calls()
        self._show_leads()
        self._table.view.scrollToBottom()
        over = translate("Editing", "The auction is over.")
        reasons = {
            DOUBLE: translate("Editing", "Only an opponent’s bid can be doubled."),
            REDOUBLE: translate("Editing", "Only an opponent’s double can be redoubled."),
        }
        too_low = translate("Editing", "A bid must be higher than the last one.")
        for code, button in self._box.items():
            reason = reasons.get(code, too_low) if legal else over
            disable_for("" if code in legal else reason, button)
            if code in legal:
                button.setToolTip(f"<p>{escape(standard_meaning(calls, code))}</p>")
        self._all_pass.setEnabled(bool(legal))
        self._back.setEnabled(bool(calls))
        self._clear.setEnabled(bool(calls))
        seat, desk = seat_after(self._dealer, len(calls)), self._controller.model.desk
        if desk.turned:
            obstacle = translate("Editing", "Turn all the hands face up first.")
        else:
            obstacle = "" if can_be_bid(desk.current) else not_full_text()
        disable_for(obstacle if legal else over, self._suggest)
        if contract := final_contract(calls, self._dealer):
            whose = suggested_text() if tuple(calls) == self._suggested else ""
            self._turn.setText(dotted(contract_text(contract), whose))
            leader = seat_after(contract.declarer)
            hand = labelled(compass_names()[leader], self._hand_text(leader))
            self._hand.setText(hand if contract.level and not desk.turned else "")
        else:
            whose = translate("Editing", "{seat} to call")
            self._turn.setText(whose.format(seat=compass_names()[seat]))
            self._hand.setText(self._hand_text(seat))
        self._show_meaning(len(calls) - 1)

    def _hand_text(self, seat: str) -> str:
        desk = self._controller.model.desk
        hand = desk_naming(desk).hand(desk.current, COMPASS.index(seat))
        return dotted(typed_text([card for card in hand.cards if card]), hand.note)

    def _show_meaning(self, turn: int) -> None:
        self._chosen = turn
        call = self._calls[turn] if self._calls else Call(PASS)
        asked = translate("Editing", "What {call} means").format(call=call_text(call.code))
        back = translate("Editing", "Take Back")
        if turn < len(self._calls) - 1:
            back = translate("Lesson", "Take Back from {call}").format(call=call_text(call.code))
        self._back.setText(back)
        usual = self._computers_call(turn) if self._calls else None
        differs = translate(
            "Lesson",
            "The computer’s call is {call}. Give your reason as the meaning: pupils see it.",
        )
        self._remark.setText(
            "" if usual in (None, call.code) else differs.format(call=call_text(usual or PASS))
        )
        self._meaning.setMaxLength(max(_LONGEST_MEANING, len(call.meaning)))
        self._meaning.setText(call.meaning)
        self._meaning.setPlaceholderText(asked if self._calls else "")
        self._meaning.setAccessibleName(asked)
        self._alert.setChecked(call.alerted)
        self._meaning.setEnabled(bool(self._calls))
        self._alert.setEnabled(bool(self._calls))
