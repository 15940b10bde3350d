"""Plain buttons and check boxes, for what has no action."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QPushButton, QToolButton, QWidget


def link(name: str, text: str) -> QToolButton:
    button = QToolButton()
    button.setObjectName(name)
    button.setText(text)
    button.setProperty("role", "link")
    return button


def push_button(name: str, text: str, run: Callable[..., object]) -> QPushButton:
    """Make a button that does not take Enter from a dialog's default one."""
    button = QPushButton(text, autoDefault=False)
    button.setObjectName(name)
    button.clicked.connect(run)
    return button


def check_box(name: str, text: str, is_checked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(is_checked)
    return box


def disable_for(reason: str, *widgets: QWidget) -> None:
    """Disable the widgets with the reason as their tool tip, or enable them if there is none."""
    for widget in widgets:
        widget.setEnabled(not reason)
        widget.setToolTip(reason)
