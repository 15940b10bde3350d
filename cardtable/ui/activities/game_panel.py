"""A game's side panel: the rules in brief, and the log."""

from PySide6.QtCore import QAbstractItemModel
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QVBoxLayout,
    QWidget,
)

from cardtable.ui.activities.log_view import LogView
from cardtable.ui.widgets import label, row, tool_button
from cardtable.wording.language import translate


class GamePanel(QWidget):
    def __init__(self, rules: str, log: QAbstractItemModel, copy: QAction) -> None:
        super().__init__()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 6, 12, 4)
        layout.addWidget(label(translate("Game", "How to play"), "heading"))
        layout.addWidget(label(rules, wrap=True))
        layout.addSpacing(4)
        heading = label(translate("Game", "Log"), "heading")
        layout.addLayout(row(heading, None, tool_button(copy, text=True)))
        layout.addWidget(LogView(log), 1)
