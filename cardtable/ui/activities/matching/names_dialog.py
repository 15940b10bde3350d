"""Asking two people for their names before their game."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import LONGEST_NAME
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.controls import column
from cardtable.wording.language import translate
from cardtable.wording.matching import unnamed_person


def add_name_fields(form: QFormLayout, names: Sequence[str]) -> list[QLineEdit]:
    fields = []
    sides = translate("Matching", "At the bottom"), translate("Matching", "At the top")
    for seat, (side, name) in enumerate(zip(sides, (*names, "", ""), strict=False)):
        field = QLineEdit(name, placeholderText=unnamed_person(seat), maxLength=LONGEST_NAME)
        field.setObjectName(f"name-{seat + 1}")
        field.setAccessibleName(side)
        form.addRow(side, field)
        fields.append(field)
    return fields


class NamesDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, game: NewGame, names: Sequence[str]) -> None:
        super().__init__(parent, translate("Matching", "Who Is Playing?"), Button.Cancel)
        self._game, form = game, QFormLayout()
        self._fields = add_name_fields(form, names)
        start = self.buttons.addButton(translate("Matching", "Start"), Role.AcceptRole)
        start.setObjectName("start")
        start.setDefault(True)
        column(form, self.buttons, parent=self, spacing=12)
        self.setMinimumWidth(320)
        self._fields[0].setFocus()

    def accept(self) -> None:
        names = tuple(field.text() for field in self._fields)
        super().accept()
        self.chosen.emit(replace(self._game, names=names))
