"""An auction as a table, with West's calls in the first column."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QTableView

from cardtable.engine.bridge.auction import Call
from cardtable.ui.widgets.controls import text_table
from cardtable.ui.widgets.theme import colour
from cardtable.wording.bridge import call_text, seat_letter, with_suit_symbols
from cardtable.wording.cards import RED_SUITS
from cardtable.wording.language import translate

_COLUMNS = "WNES"


class AuctionTable:
    def __init__(self, name: str) -> None:
        self._model = QStandardItemModel()
        headings = list(map(seat_letter, _COLUMNS))
        self.view = text_table(name, translate("Editing", "Auction"), self._model, headings)
        self._model.setParent(self.view)
        self.view.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self.view.horizontalHeader().setHighlightSections(False)
        self.view.verticalHeader().setDefaultSectionSize(self.view.fontMetrics().height() + 4)
        self._first = 0

    def show(
        self, auction: Sequence[Call], dealer: str, is_open: bool = False, tips: Sequence[str] = ()
    ) -> None:
        """Show the calls. If the auction `is_open`, a question mark shows whose call it is.

        `tips` has a text for each call, which stands in for a meaning that it lacks.
        """
        self._first = _COLUMNS.index(dealer)
        self._model.setRowCount(0)
        for place, call in enumerate([*auction, None] if is_open else auction, self._first):
            item = QStandardItem("?")
            if call:
                item.setText(call_text(call.code) + ("!" if call.alerted else ""))
                font = self.view.font()
                font.setUnderline(bool(call.meaning))
                item.setFont(font)
                meaning = with_suit_symbols(call.meaning)
                if tips and not meaning:
                    meaning = tips[place - self._first]
                item.setToolTip(meaning and f"<p>{escape(meaning)}</p>")
                item.setAccessibleDescription(meaning)
                item.setForeground(colour("red" if call.code[1:] in RED_SUITS else "text"))
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self._model.setItem(*divmod(place, len(_COLUMNS)), item)

    def turn_at(self, row: int, column: int) -> int:
        """Return the place in the auction that a cell stands for, which may be outside it."""
        return row * len(_COLUMNS) + column - self._first

    def height_of(self, rows: int) -> int:
        header = self.view.horizontalHeader().sizeHint().height()
        return header + rows * self.view.verticalHeader().defaultSectionSize() + 4

    @property
    def rows(self) -> int:
        return self._model.rowCount()
