"""The About box."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

from cardtable import __version__
from cardtable.ui.theme import app_icon
from cardtable.wording.language import translate


def show_about(parent: QWidget) -> None:
    name = translate("Window", "Card Table")
    box = QMessageBox(
        QMessageBox.Icon.NoIcon, name, f"<h3>{name} {__version__}</h3>", parent=parent
    )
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
            "Window", "Made with Qt {version} and PySide6, under the LGPL, and with Pillow."
        ).format(version=qVersion()),
    ]
    box.setInformativeText("\n\n".join(paragraphs))
    box.setIconPixmap(app_icon().pixmap(72))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
