"""The base class of our dialogs."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QWidget

Button = QDialogButtonBox.StandardButton
Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """Has a title and a box of `buttons` for its layout, and is deleted when it closes.

    The box has no parent until then, so that it comes last in the Tab order. Set a default after.
    """

    def __init__(self, parent: QWidget | None, title: str, buttons: Button = Button.Close) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if buttons != Button.NoButton:
            self.buttons = QDialogButtonBox(buttons)
            self.buttons.accepted.connect(self.accept)
            self.buttons.rejected.connect(self.reject)

    def add_button(
        self, name: str, text: str, run: Callable[[], object], role: Role = Role.ActionRole
    ) -> QPushButton:
        """Add a button that leaves the dialog open."""
        button = self.buttons.addButton(text, role)
        button.setObjectName(name)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: run())
        return button
