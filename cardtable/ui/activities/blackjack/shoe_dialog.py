"""Checking that a shoe was fixed before play, and dealt in that order."""

from PySide6.QtGui import QAction, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from cardtable.engine.blackjack.audit import ShoeRecord, shoe_records
from cardtable.engine.blackjack.game import shoe_order
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label
from cardtable.ui.widgets.theme import colour
from cardtable.wording.cards import RED_SUITS, in_symbols
from cardtable.wording.language import translate


class ShoeDialog(Dialog):
    def __init__(self, parent: QWidget, controller: BlackjackController, end_shoe: QAction) -> None:
        super().__init__(parent, translate("Shoe", "Check the Shoe"))
        self._controller, self._end_shoe = controller, end_shoe
        self._records: list[ShoeRecord] = []
        self._shoes = Choice("shoes", translate("Blackjack", "Shoe"), {0: ""}, self._show_shoe)
        self._fingerprint, self._seed = QLineEdit(readOnly=True), QLineEdit()
        self._fingerprint.setObjectName("fingerprint")
        self._seed.setObjectName("shoe-seed")
        self._seed.setPlaceholderText(translate("Shoe", "Revealed when the shoe ends"))
        self._seed.textEdited.connect(self._check)
        self._finding = LiveLabel("finding", "heading")
        self._order = QPlainTextEdit(readOnly=True)
        self._order.setObjectName("shoe-order")
        self._order.setAccessibleName(
            translate("Shoe", "The whole order, with the cards that were drawn in bold")
        )
        about = translate(
            "Shoe",
            "A secret seed fixes the order of a whole shoe. You see the seed's SHA-256 fingerprint "
            "before you bet, and the seed when the shoe ends. No other seed has that fingerprint, "
            "so the dealer cannot change a card in between. Any SHA-256 tool can confirm it.",
        )
        self._end = self.add_button("end-shoe-now", end_shoe.iconText(), self._end_now)
        form = QFormLayout()
        form.addRow(self._shoes.accessibleName(), self._shoes)
        form.addRow(translate("Shoe", "Fingerprint"), self._fingerprint)
        form.addRow(translate("Shoe", "Seed"), self._seed)
        order = label(self._order.accessibleName()), self._order
        column(label(about, wrap=True), form, self._finding, *order, self.buttons, parent=self)
        self.resize(680, 500)
        self._load()

    def _end_now(self) -> None:
        self._end_shoe.trigger()
        self._load()

    def _load(self) -> None:
        self._records = shoe_records(self._controller.shown_moments())
        names = {}
        for place, record in enumerate(self._records):
            if record.seed:
                name = translate("Shoe", "Shoe {number}: ended")
            else:
                name = (
                    translate("Shoe", "Shoe {number}: in play")
                    if record.drawn
                    else translate("Shoe", "Shoe {number}: next")
                )
            names[place] = name.format(number=record.number)
        self._shoes.offer(names)
        self._end.setEnabled(self._end_shoe.isEnabled())
        self._end.setToolTip(self._end_shoe.toolTip())
        # Until a card has been dealt from the newest shoe, the one just ended is of more interest.
        self._show_shoe(max(0, len(names) - (1 if any(self._records[-1].drawn) else 2)))

    def _show_shoe(self, place: int) -> None:
        self._shoes.show_value(place)
        self._record = self._records[place]
        for field, text in (
            (self._fingerprint, self._record.fingerprint),
            (self._seed, self._record.seed),
        ):
            field.setText(text)
            field.setCursorPosition(0)
        self._check()

    def _check(self) -> None:
        record, seed = self._record, self._seed.text().strip()
        self._order.clear()
        if not seed:
            finding = translate(
                "Shoe", "Note the fingerprint now, and come back when the shoe has ended."
            )
        elif not record.has_seed(seed):
            finding = translate("Shoe", "✗ This seed does not have that fingerprint.")
        elif not record.was_dealt_from(seed):
            finding = translate("Shoe", "✗ The cards did not come in this seed's order.")
        else:
            finding = translate(
                "Shoe",
                "✓ The seed has that fingerprint, and the cards came in its order. Cards drawn: "
                "{count}",
            )
        self._finding.setText(finding.format(count=len(record.drawn)))
        if seed and record.has_seed(seed):
            cursor = QTextCursor(self._order.document())
            cursor.beginEditBlock()
            for place, card in enumerate(shoe_order(seed, record.decks)):
                style = QTextCharFormat()
                style.setForeground(colour("red" if card.suit in RED_SUITS else "text"))
                style.setFontWeight(
                    QFont.Weight.Bold if place < len(record.drawn) else QFont.Weight.Normal
                )
                cursor.insertText(f"{in_symbols(card)} ", style)
            cursor.endEditBlock()
            self._order.moveCursor(QTextCursor.MoveOperation.Start)
