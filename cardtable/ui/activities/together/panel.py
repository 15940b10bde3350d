"""The side panel beside the host's pages: how guests join."""

from PySide6.QtWidgets import QWidget

from cardtable.ui.widgets.controls import column, label
from cardtable.wording.language import translate
from cardtable.wording.together import together_title


class JoiningPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        sentences = [
            translate("Together", "This computer is the table, and each phone is a hand."),
            translate(
                "Together",
                "Guests join the same Wi-Fi, scan the code, type a name and tap a seat. There is "
                "nothing to install, and no internet is needed.",
            ),
            translate(
                "Together", "A guest who types the address instead waits until you admit them."
            ),
            translate(
                "Together",
                "Play a seat yourself, or stand up and let this window be the table that everyone "
                "watches. Then it shows only the cards that lie open.",
            ),
        ]
        texts = [label(sentence, "", wrap=True) for sentence in sentences]
        layout = column(label(together_title(), "heading"), *texts, None, parent=self, spacing=10)
        layout.setContentsMargins(12, 6, 12, 4)
