"""A game's side panel: whatever the game puts first, and the log."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardtable.ui.activities.game.log_view import LogView
from cardtable.ui.widgets.controls import column, label, row, tool_button
from cardtable.wording.language import translate


class GamePanel(QWidget):
    def __init__(self, above: Sequence[QWidget], log: QAbstractItemModel, copy: QAction) -> None:
        super().__init__()
        layout = column(*above, parent=self)
        layout.setContentsMargins(12, 6, 12, 4)
        layout.addSpacing(4)
        heading, button = label(translate("Game", "Log"), "heading"), tool_button(copy, text=True)
        layout.addLayout(row(heading, None, button))
        self.log_view = LogView(log)
        layout.addWidget(self.log_view, 1)
        layout.addStretch()
        self._log_parts = heading, button, self.log_view

    def show_log(self, on: bool) -> None:
        for widget in self._log_parts:
            widget.setVisible(on)
