"""The side panel's table of the level that each declarer makes in each strain, over par."""

import re
from html import escape
from itertools import product

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QBrush, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QLabel, QTableView, QWidget

from cardtable.engine.bridge.contract import STRAINS, Makeable
from cardtable.ui.widgets.controls import column, label
from cardtable.ui.widgets.theme import colour
from cardtable.wording.bridge import par_text, seat_letter, strain_text
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate
from cardtable.wording.solver import DECLARERS, level_text, strain_names, tricks_text

_CENTRE = Qt.AlignmentFlag.AlignCenter
_RED_SUITS = "♦♥"


class MakeableTable(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: object = None
        self._model = QStandardItemModel(len(DECLARERS), len(STRAINS), self)
        for place, strain in enumerate(STRAINS):
            heading = _heading(strain_text(strain), strain_names()[strain])
            self._model.setHorizontalHeaderItem(place, heading)
        for row, seat in enumerate(DECLARERS):
            heading = _heading(seat_letter(seat), compass_names()[seat])
            self._model.setVerticalHeaderItem(row, heading)
        for row, place in product(range(len(DECLARERS)), range(len(STRAINS))):
            self._model.setItem(row, place, cell := QStandardItem())
            cell.setTextAlignment(_CENTRE)
        self._view = self._make_view()
        self._message = label("", wrap=True, name="makeable-message")
        self._message.setAlignment(_CENTRE)
        column(self._message, parent=self._view.viewport()).setContentsMargins(2, 0, 6, 0)
        self._par = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True, alignment=_CENTRE)
        self._par.setObjectName("par")
        column(self._view, self._par, parent=self, spacing=3).setContentsMargins(0, 0, 0, 0)
        self.show_table(None)

    def show_table(self, makeable: Makeable | None, message: str = "") -> None:
        """Show a table, or else say in its place why there is none."""
        if (makeable, message) == self._shown:
            return
        self._shown = makeable, message
        for (row, seat), (place, strain) in product(enumerate(DECLARERS), enumerate(STRAINS)):
            self._show_cell(self._model.item(row, place), makeable, seat, strain)
        message, par = ("", par_text(makeable)) if makeable else (message, "")
        self._message.setText(message)
        self._message.setToolTip(message)
        self._message.setVisible(bool(message))
        self._view.setAccessibleDescription(message or par)
        # A long par takes two lines, and keeps them until there is another.
        if par or not self.isVisible():
            self._par.setMinimumHeight(self.fontMetrics().height() + 2)
        elif self._par.text():
            self._par.setMinimumHeight(self._par.height())
        # A contract is not broken across lines.
        html = re.sub(r"(?<![:,]) ", "&nbsp;", escape(par))
        red = rf'<span style="color: {colour("red").name()}">\g<0></span>'
        self._par.setText(re.sub(f"[{_RED_SUITS}]", red, html))
        self._par.setAccessibleName(par)
        about = translate("Solver", "North–South's score if both sides bid and play perfectly")
        self._par.setToolTip(about if par else "")

    def _make_view(self) -> QTableView:
        view = QTableView(showGrid=False)
        view.setObjectName("makeable")
        view.setAccessibleName(translate("Solver", "Makeable contracts"))
        strains, seats = _Header(Qt.Orientation.Horizontal), _Header(Qt.Orientation.Vertical)
        view.setHorizontalHeader(strains)
        view.setVerticalHeader(seats)
        view.setModel(self._model)
        view.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        view.setTabKeyNavigation(False)
        view.setCornerButtonEnabled(False)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setStyleSheet("QTableView { padding: 3px; }")
        pitch = self.fontMetrics().height() + 3
        strains.setFixedHeight(pitch + 3)
        seats.setFixedWidth(pitch * 3 // 2)
        view.setFixedHeight(pitch * (len(DECLARERS) + 1) + 11)
        return view

    def _show_cell(
        self, cell: QStandardItem, makeable: Makeable | None, seat: str, strain: str
    ) -> None:
        text = level_text(makeable.taken(seat, strain)) if makeable else ""
        about = tricks_text(makeable, seat, strain) if makeable else ""
        contracts = makeable.par_contracts if makeable else ()
        is_par = any((each.declarer, each.strain) == (seat, strain) for each in contracts)
        cell.setText(text)
        cell.setToolTip(about)
        cell.setAccessibleText(about)
        cell.setForeground(colour("text" if text.isdigit() else "quiet"))
        cell.setBackground(colour("chosen") if is_par else QBrush())


class _Header(QHeaderView):
    """Paints its own headings, since the style sheet would give every suit one colour."""

    def __init__(self, orientation: Qt.Orientation) -> None:
        super().__init__(orientation)
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        text, font = self.model().headerData(section, self.orientation()), self.font()
        if text in "♣♦♥♠":
            font.setPointSizeF(font.pointSizeF() * 1.3)
        else:
            font.setBold(True)
        painter.setFont(font)
        painter.setPen(colour("red" if text in _RED_SUITS else "text"))
        painter.drawText(box, _CENTRE, text)
        if self.orientation() == Qt.Orientation.Horizontal:
            painter.fillRect(box.x(), box.bottom(), box.width(), 1, colour("line"))


def _heading(text: str, name: str) -> QStandardItem:
    heading = QStandardItem(text)
    heading.setAccessibleText(name)
    heading.setToolTip(name)
    return heading
