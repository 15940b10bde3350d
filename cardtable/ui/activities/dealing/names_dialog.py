"""Naming the players."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.engine.dealing.desk import LONGEST_NAME
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.controls import column, scrolling
from cardtable.wording.cards import seat_name
from cardtable.wording.language import translate


class NamesDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        super().__init__(parent, translate("Dealing", "Player Names"), Button.Ok | Button.Cancel)
        self._controller, desk = controller, controller.model.desk
        self._fields: list[QLineEdit] = []
        form = QWidget()
        rows = QFormLayout(form)
        for seat in range(desk.setup.players):
            field = QLineEdit(
                desk.name(seat), placeholderText=seat_name(seat), maxLength=LONGEST_NAME
            )
            field.setAccessibleName(seat_name(seat))
            self._fields.append(field)
            rows.addRow(str(seat + 1), field)
        column(scrolling(form), self.buttons, parent=self)
        self.resize(360, min(480, form.sizeHint().height() + 70))
        self._fields[0].setFocus()

    def accept(self) -> None:
        self._controller.change(
            self._controller.model.desk.named([field.text() for field in self._fields])
        )
        super().accept()
