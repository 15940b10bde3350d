"""Naming the players."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable.engine.dealing.desk import LONGEST_NAME
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.wording.cards import seat_name
from cardtable.wording.language import translate


class NamesDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Dealing", "Player Names"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._model = model
        self._fields: list[QLineEdit] = []
        form = QWidget()
        rows = QFormLayout(form)
        for seat in range(model.desk.setup.players):
            field = QLineEdit(
                model.desk.name(seat), placeholderText=seat_name(seat), maxLength=LONGEST_NAME
            )
            field.setAccessibleName(seat_name(seat))
            self._fields.append(field)
            rows.addRow(str(seat + 1), field)
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(form)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(area)
        layout.addWidget(buttons)
        self.resize(360, min(480, form.sizeHint().height() + 70))
        self._fields[0].setFocus()

    def accept(self) -> None:
        self._model.change(self._model.desk.named([field.text() for field in self._fields]))
        super().accept()
