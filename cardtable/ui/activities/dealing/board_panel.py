"""The side panel's third page: the deal's dealer, makeable contracts, auction and note."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from cardtable.engine.dealing.annotations import ending
from cardtable.engine.dealing.deal_editing import annotated
from cardtable.engine.dealing.record import COMPASS, LONGEST_NOTE, is_full_bridge_deal
from cardtable.engine.dealing.secrecy import without_hands
from cardtable.ui.activities.dealing.auction_table import AuctionTable
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.makeable_table import MakeableTable
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import Choice, column, label, row, tool_button
from cardtable.wording.bridge import contract_text, suggested_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import board_title, ending_text
from cardtable.wording.hands import compass_names, labelled, vulnerability_names
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

_AUCTION_ROWS = 4  # before it scrolls


class BoardPanel(QWidget):
    def __init__(
        self, controller: DealingController, actions: ActionSet, say: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._say = say
        self._controller, self._model = controller, controller.model
        self._title = label("", "heading", name="board-title")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        dealer = translate("Bridge", "Dealer {seat}")
        self._choices = {
            "dealer": self._choice(
                "dealer",
                translate("Editing", "Dealer"),
                {seat: dealer.format(seat=name) for seat, name in compass_names().items()},
            ),
            "vulnerable": self._choice(
                "vulnerable", translate("Editing", "Vulnerability"), vulnerability_names()
            ),
        }
        self._makeable = MakeableTable()
        self._auction = AuctionTable("auction")
        self._auction.view.doubleClicked.connect(actions["bid"].trigger)
        self._contract = label("", "heading", wrap=True, name="contract")
        self._contract.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._note = QPlainTextEdit(tabChangesFocus=True)
        self._note.setObjectName("note")
        self._note.setAccessibleName(translate("Editing", "Note"))
        self._note.setMinimumHeight(self.fontMetrics().height() * 3)
        self._note.textChanged.connect(self._keep_note)

        tools = [tool_button(actions[name]) for name in ("edit-deal", "deal-again", "rotate-right")]
        self._suggest = tool_button(actions["suggest-auction"], role="link")
        self._remarks = label("", wrap=True, name="auction-remarks")
        bid = row(self._contract, self._suggest, tool_button(actions["bid"], role="link"))
        bid.setStretch(0, 1)
        self._bridge = QWidget()
        choices = row(*self._choices.values(), spacing=6)
        choices.setStretch(0, 11)  # the dealer's words are the longer
        choices.setStretch(1, 10)
        column(
            choices,
            self._makeable,
            bid,
            self._auction.view,
            self._remarks,
            parent=self._bridge,
            spacing=4,
        ).setContentsMargins(0, 0, 0, 0)
        self._bridge.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        top = row(self._title, *tools)
        top.setStretch(0, 1)
        layout = column(top, self._bridge, parent=self, spacing=4)
        layout.addWidget(self._note, 1)
        layout.setContentsMargins(0, 4, 0, 0)
        self._model.changed.connect(self._show_board)
        controller.analysis.solved.connect(self._show_makeable)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_board()

    def hideEvent(self, event: QHideEvent) -> None:
        self._controller.analysis.want(None)

    def _choice(self, field: str, title: str, texts: dict[str, str]) -> Choice[str]:
        def choose(value: str) -> None:
            self._controller.edit(annotated(self._model.desk, **{field: value}))

        choice = Choice(f"board-{field}", title, texts, choose)
        choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return choice

    def _keep_note(self) -> None:
        desk, note = self._model.desk, self._note.toPlainText()
        longest = max(LONGEST_NOTE, len(desk.current.note))
        self._controller.edit(annotated(desk, note=note[:longest]), run=("note", desk.index))
        if len(note) > longest:
            too_long = translate("Editing", "A note holds at most {count:,} characters.")
            self._note.moveCursor(QTextCursor.MoveOperation.End)
            self._say(too_long.format(count=LONGEST_NOTE))  # a box would take the next letters

    def _show_board(self) -> None:
        if not self.isVisible():
            return
        desk = self._model.desk
        record = desk.current
        self._title.setText(board_title(record) if desk.is_dealt else "")
        self._note.setEnabled(desk.is_dealt and not desk.turned)
        if desk.turned:
            record = without_hands(record, desk.turned, with_rest=False)
            prompt = translate("Editing", "The note shows when every hand is face up.")
        else:
            prompt = translate("Editing", "A note on this deal")
            if record.seats == COMPASS:
                prompt += "\n" + translate("Lesson", "!S !H !D !C print as ♠ ♥ ♦ ♣")
        self._note.setPlaceholderText(prompt)
        if self._note.toPlainText() != record.note:
            with QSignalBlocker(self._note):
                self._note.setPlainText(record.note)
        self._bridge.setVisible(desk.is_dealt and record.seats == COMPASS)
        dealer, vulnerable = record.conditions
        self._choices["dealer"].show_value(dealer)
        self._choices["vulnerable"].show_value(vulnerable)
        self._auction.show(record.auction, dealer)
        self._auction.view.setFixedHeight(
            self._auction.height_of(min(self._auction.rows, _AUCTION_ROWS))
        )
        self._auction.view.setVisible(bool(record.auction))
        remarks = [suggested_text() if record.suggested else ""]
        if record.play:
            remarks.append(labelled(translate("Paper", "Lead"), in_symbols(record.play[0])))
        self._remarks.setText(dotted(*remarks))
        self._remarks.setVisible(any(remarks))
        self._suggest.setVisible(record.contract_played is None)
        contract, nothing = record.contract_played, translate("Editing", "No contract yet")
        if end := ending(record):
            nothing = ending_text(end)
        self._contract.setText(contract_text(contract, record.result) if contract else nothing)
        self._show_makeable()

    def _show_makeable(self) -> None:
        if not self._bridge.isVisible():
            return
        desk, analysis = self._model.desk, self._controller.analysis
        if desk.turned:
            obstacle = translate("Editing", "Makeable contracts show when every hand is face up.")
        elif not is_full_bridge_deal(desk.current):
            obstacle = translate("Editing", "Makeable contracts need four hands of 13 cards.")
        else:
            obstacle = analysis.disabled_reason()
        if not obstacle and analysis.has_failed(desk.current):
            obstacle = translate("Editing", "This deal could not be solved.")
        table = None if obstacle else analysis.table(desk.current)
        solving = "" if table else translate("Editing", "Solving…")
        self._makeable.show_table(table, obstacle or solving)
        analysis.want(None if obstacle or table else desk.current)
