"""The About box, and the licences behind it."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from cardtable import __version__
from cardtable.art.fonts import fixed_font
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.controls import Choice, column, label, row
from cardtable.ui.widgets.theme import app_icon
from cardtable.wording.language import translate


def show_about(parent: QWidget) -> None:
    name = translate("Window", "Card Table")
    dialog = Dialog(parent, name)
    licences = translate("About", "&Licences…")
    dialog.add_button("licences", licences, lambda: _show_licences(dialog), Role.HelpRole)
    paragraphs = [
        translate(
            "Window",
            "Shuffle, deal and print hands, and play blackjack, the matching game, Hearts, "
            "Dou Dizhu, bridge or Guandan, alone or together.",
        ),
        translate(
            "Window",
            "Every shuffle is unbiased, and a seed gives the same cards on every computer.",
        ),
        translate(
            "About",
            "Made with Qt {version} and PySide6, under the LGPL, "
            "and with Python, Pillow, NumPy, miniaudio, websockets and segno.",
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
    layout.addWidget(dialog.buttons, 2, 0, 1, 2)
    dialog.buttons.button(Button.Close).setFocus()
    dialog.open()


def _show_licences(parent: QWidget) -> None:
    from cardtable.ui.dialogs.licences import notices  # importlib.metadata takes 20 ms to import

    texts, title = notices(), translate("About", "Licences")
    dialog = Dialog(parent, title)
    page = QPlainTextEdit(next(iter(texts.values())), readOnly=True, tabChangesFocus=True)
    page.setObjectName("notice")
    page.setAccessibleName(title)
    page.setFont(fixed_font())
    caption = label(translate("About", "Licence of"), "heading")
    part = Choice(
        "part",
        caption.text(),
        {name: name for name in texts},
        lambda n: page.setPlainText(texts[n]),
    )
    part.setMinimumWidth(240)
    column(row(caption, part, None, spacing=10), page, dialog.buttons, parent=dialog)
    dialog.resize(760, 540)
    dialog.open()
