"""Message boxes: a warning, and a question. Their text is never read as HTML."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from cardtable.wording.language import translate

_Button = QMessageBox.StandardButton


def warn(parent: QWidget, message: str) -> None:
    """Show a message that must be read, such as that of a failed export."""
    title = translate("Window", "Card Table")
    box = QMessageBox(QMessageBox.Icon.Warning, title, message, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def confirm(
    parent: QWidget, question: str, *, is_harmless: bool = False, answers: tuple[str, ...] = ()
) -> bool:
    """Ask a yes-or-no question. Enter answers No, unless Yes `is_harmless`.

    `answers` are other words for Yes and No.
    """
    box = _question_box(parent, question, _Button.Yes | _Button.No, answers)
    return _answer(box, _Button.Yes if is_harmless else _Button.No) == _Button.Yes


def ask(parent: QWidget, question: str, answers: tuple[str, ...] = ()) -> bool | None:
    """Ask a question whose No goes on too. None is Cancel, and Enter answers Yes."""
    box = _question_box(parent, question, _Button.Yes | _Button.No | _Button.Cancel, answers)
    answer = _answer(box, _Button.Yes)
    return answer == _Button.Yes if answer in (_Button.Yes, _Button.No) else None


def _question_box(
    parent: QWidget, question: str, buttons: _Button, answers: tuple[str, ...]
) -> QMessageBox:
    title = translate("Window", "Card Table")
    box = QMessageBox(QMessageBox.Icon.Question, title, "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    for button, text in zip((_Button.Yes, _Button.No), answers, strict=False):
        box.button(button).setText(text)
    return box


def _answer(box: QMessageBox, default: _Button) -> int:
    box.setDefaultButton(default)
    answer = box.exec()
    box.deleteLater()
    return answer
