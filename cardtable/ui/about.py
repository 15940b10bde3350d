"""The About box, and the licences behind it."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from cardtable import __version__
from cardtable.art.fonts import fixed_font
from cardtable.ui.theme import app_icon
from cardtable.ui.widgets import Choice, label, row
from cardtable.wording.language import translate


def show_about(parent: QWidget) -> None:
    name = translate("Window", "Card Table")
    dialog, buttons = _dialog(parent, name)
    licences = buttons.addButton(
        translate("About", "&Licences…"), QDialogButtonBox.ButtonRole.HelpRole
    )
    licences.setObjectName("licences")
    licences.setAutoDefault(False)
    licences.clicked.connect(lambda: _show_licences(dialog))
    paragraphs = [
        translate(
            "Window",
            "Shuffle, deal, sort and print hands, and play blackjack or the matching game.",
        ),
        translate(
            "Window",
            "Every shuffle is unbiased, and a seed gives the same cards on every computer.",
        ),
        translate(
            "About",
            "Made with Qt {version} and PySide6, under the LGPL, "
            "and with Python, Pillow, NumPy and miniaudio.",
        ).format(version=qVersion()),
    ]
    icon, text = label(""), label("\n\n".join(paragraphs), "", wrap=True)
    icon.setPixmap(app_icon().pixmap(72))
    text.setFixedWidth(26 * text.fontMetrics().height())
    layout = QGridLayout(dialog)
    layout.setContentsMargins(18, 18, 18, 14)
    layout.setSpacing(14)
    layout.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
    layout.addWidget(icon, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
    layout.addWidget(label(f"{name} {__version__}", "figure"), 0, 1)
    layout.addWidget(text, 1, 1)
    layout.addWidget(buttons, 2, 0, 1, 2)
    buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()
    dialog.open()


def _show_licences(parent: QWidget) -> None:
    from cardtable.ui.notices import notices

    texts, title = notices(), translate("About", "Licences")
    dialog, buttons = _dialog(parent, title)
    page = QPlainTextEdit(next(iter(texts.values())), readOnly=True, tabChangesFocus=True)
    page.setObjectName("notice")
    page.setAccessibleName(title)
    page.setFont(fixed_font())
    part = Choice("part", {name: name for name in texts}, lambda n: page.setPlainText(texts[n]))
    caption = label(translate("About", "Licence of"), "heading")
    part.setAccessibleName(caption.text())
    part.setMinimumWidth(240)
    layout = QVBoxLayout(dialog)
    layout.addLayout(row(caption, part, None, spacing=10))
    layout.addWidget(page)
    layout.addWidget(buttons)
    dialog.resize(760, 540)
    dialog.open()


def _dialog(parent: QWidget, title: str) -> tuple[QDialog, QDialogButtonBox]:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    return dialog, buttons
