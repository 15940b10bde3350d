"""The dialog that shows a deal's fingerprint while it is played, and afterwards its seed."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.presenters.presenter import Presenter
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.widgets.controls import label
from cardtable.wording.language import translate


class DealCheckDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: Presenter[Any, Any, Any]) -> None:
        super().__init__(parent, translate("Opponents", "Verify the Deal"))
        proof = presenter.proof()
        assert proof
        form = QFormLayout(self)
        form.addRow(label(proof.explanation, "", wrap=True))
        fields = {
            "deal-fingerprint": (translate("Shoe", "Fingerprint"), proof.fingerprint),
            "deal-seed": (translate("Shoe", "Seed"), proof.seed),
        }
        for name, (caption, text) in fields.items():
            field = QLineEdit(text, readOnly=True, cursorPosition=0)
            field.setObjectName(name)
            field.setPlaceholderText(translate("Opponents", "Shown when the hand is over"))
            form.addRow(caption, field)
        remark = label(proof.remark, wrap=True)  # which may hold an earlier round's seed
        remark.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        form.addRow(remark)
        form.addRow(self.buttons)
        self.resize(660, self.sizeHint().height())
