"""A game's side panel: the rules in brief, and the log."""

from PySide6.QtCore import QAbstractItemModel, Qt, QTimer
from PySide6.QtGui import QAction, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from cardtable.ui.activities.game_model import IS_MILESTONE, Index
from cardtable.ui.theme import colour
from cardtable.ui.widgets import label, row, tool_button
from cardtable.wording.cards import RED_CARD
from cardtable.wording.language import translate


class GamePanel(QWidget):
    def __init__(self, rules: str, log: QAbstractItemModel, copy: QAction) -> None:
        super().__init__()
        # A table of one column: unlike a list, it does not measure every row when one is added.
        view = QTableView(showGrid=False)
        view.setObjectName("log")
        view.setAccessibleName(translate("Game", "Log"))
        view.setModel(log)
        view.setItemDelegate(_LogLine(view))
        view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        view.setTabKeyNavigation(False)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(1)
        view.verticalHeader().setDefaultSectionSize(round(view.fontMetrics().height() * 1.35))
        self._follow = QTimer(self, singleShot=True)
        self._follow.timeout.connect(view.scrollToBottom)
        log.rowsInserted.connect(self._show_latest)
        log.modelReset.connect(self._show_latest)
        self._show_latest()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 6, 12, 4)
        layout.addWidget(label(translate("Game", "How to play"), "heading"))
        layout.addWidget(label(rules, wrap=True))
        layout.addSpacing(4)
        heading = label(translate("Game", "Log"), "heading")
        layout.addLayout(row(heading, None, tool_button(copy, text=True)))
        layout.addWidget(view, 1)

    def _show_latest(self) -> None:
        self._follow.start()


class _LogLine(QStyledItemDelegate):
    """Red cards in red, and milestones in bold."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        font = QFont(option.font)
        font.setBold(bool(index.data(IS_MILESTONE)))
        metrics, box = QFontMetrics(font), option.rect.adjusted(4, 0, 0, 0)
        text = metrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, box.width())
        painter.save()
        painter.setFont(font)
        for place, part in enumerate(RED_CARD.split(text)):
            painter.setPen(colour("red" if place % 2 else "text"))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, part)
            box.adjust(metrics.horizontalAdvance(part), 0, 0, 0)
        painter.restore()
