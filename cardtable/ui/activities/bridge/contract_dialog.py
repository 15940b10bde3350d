"""Choosing any contract, or one of those that can be made."""

from functools import partial
from itertools import product
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QPushButton, QWidget

from cardtable.engine.bridge.contract import BOOK, LEVELS, STRAINS, Contract
from cardtable.presenters.bridge.presenter import BridgePresenter
from cardtable.presenters.bridge.status import failure_text
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.controls import Choice, column, label
from cardtable.ui.widgets.theme import colour
from cardtable.wording.bridge import bid_text, par_text, strain_text
from cardtable.wording.cards import RED_SUITS
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate
from cardtable.wording.solver import DECLARERS, strain_names, tricks_text


class ContractDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: BridgePresenter) -> None:
        super().__init__(parent, translate("BridgePlay", "Contract"), Button.Ok | Button.Cancel)
        self._controller = controller = presenter.controller
        doubles = (
            translate("BridgePlay", "Not doubled"),
            translate("BridgePlay", "Doubled"),
            translate("BridgePlay", "Redoubled"),
        )
        strains = {s: f"{strain_text(s)}  {name}" for s, name in strain_names().items()}
        titles = (
            translate("BridgePlay", "Bid level"),
            translate("BridgePlay", "Strain"),
            translate("BridgePlay", "Declarer"),
            translate("BridgePlay", "Doubling"),
        )
        levels = {level: str(level) for level in LEVELS}
        texts: list[dict[Any, str]] = [levels, strains, compass_names(), dict(enumerate(doubles))]
        form, self._fields = QFormLayout(), []
        for name, title, choices in zip(Contract._fields, titles, texts, strict=True):
            field: Choice[Any] = Choice(f"contract-{name}", title, choices, bool)
            self._fields.append(field)
            form.addRow(title, field)
        self._note = label("", wrap=True)
        self._note.setObjectName("contract-note")
        self._note.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._cells: dict[tuple[str, str], QPushButton] = {}
        heading = label(translate("BridgePlay", "Or click one that can be made"), "heading")
        again = label(translate("BridgePlay", "Another contract starts the play again."), wrap=True)
        column(form, heading, self._grid(), self._note, again, self.buttons, parent=self, spacing=9)
        again.setVisible(presenter.shown.position is not None)
        self.buttons.button(Button.Ok).setDefault(True)
        self._show(controller.contract or Contract(3, "NT", "S"))
        self._show_makeable()
        controller.analysed.connect(self._show_makeable)

    def accept(self) -> None:
        super().accept()
        self._controller.choose_contract(Contract(*(field.value for field in self._fields)))

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(3)
        for row, seat in enumerate(DECLARERS):
            grid.addWidget(label(compass_names()[seat], ""), row, 0)
        for (row, seat), (place, strain) in product(enumerate(DECLARERS), enumerate(STRAINS, 1)):
            cell = self._cells[seat, strain] = QPushButton(autoDefault=False)
            cell.setObjectName(f"makeable-{seat}-{strain}")
            ink = f"color: {colour('red').name()};" if strain in RED_SUITS else ""
            cell.setStyleSheet(f"* {{ min-width: 46px; padding: 5px 2px }} :enabled {{ {ink} }}")
            cell.clicked.connect(partial(self._take, seat, strain))
            grid.addWidget(cell, row, place)
        return grid

    def _show(self, contract: Contract) -> None:
        for field, value in zip(self._fields, contract, strict=True):
            field.show_value(value)

    def _show_makeable(self) -> None:
        makeable, waiting = self._controller.makeable, translate("BridgePlay", "Finding par…")
        why = self._controller.why_no_makeable() or (
            failure_text() if self._controller.has_failed else waiting
        )
        self._note.setText(par_text(makeable) if makeable else why)
        for (seat, strain), cell in self._cells.items():
            level = max(0, makeable.taken(seat, strain) - BOOK) if makeable else 0
            cell.setText(bid_text(Contract(level, strain)) if level else "–")
            cell.setEnabled(bool(level))
            cell.setToolTip(tricks_text(makeable, seat, strain) if makeable else why)
            cell.setAccessibleName(cell.toolTip())

    def _take(self, seat: str, strain: str) -> None:
        if makeable := self._controller.makeable:
            self._show(Contract(makeable.taken(seat, strain) - BOOK, strain, seat))
            self.accept()
