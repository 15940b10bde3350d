"""A message above the table, for news that the user has not asked for.

A message box would take the keyboard, and the next space of a note would dismiss it unread.
"""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from cardtable.ui.widgets.controls import LiveLabel, row
from cardtable.wording.language import translate


class NoticeBar(QFrame):
    def __init__(self, dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setObjectName("notice-bar")
        self.setStyleSheet("#notice-bar { background: #f0c75e } #notice { color: #20231f }")
        self._text = LiveLabel("notice")
        # A long path must not widen the window.
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        close = QPushButton(translate("Printing", "Close"))
        close.setObjectName("dismiss-notice")
        close.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        close.clicked.connect(lambda: dismiss())
        layout = row(self._text, close, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self.hide()

    def show_notice(self, text: str) -> None:
        """Show a notice, or hide the bar if there is no text."""
        self.setVisible(bool(text))
        self._text.setText(text)
