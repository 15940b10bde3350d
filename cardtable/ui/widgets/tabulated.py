"""The base class of a picture of figures that can also be read as a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMenu, QTableView, QWidget

from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import Index, column
from cardtable.wording.language import translate

_ROOT = QModelIndex()


class Figures(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]  # each begins with its own heading


class Tabulated(QWidget):
    """A picture whose figures Enter or its menu shows as a table. Give it an accessible name."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def figures(self) -> Figures:
        raise NotImplementedError

    def show_table(self) -> None:
        dialog = QDialog(self)
        dialog.setWindowTitle(self.accessibleName())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        table = QTableView()
        table.setTabKeyNavigation(False)
        table.setObjectName("figures")
        table.setAccessibleName(self.accessibleName())
        table.setModel(model := _FiguresModel(dialog, self.figures()))
        table.resizeColumnsToContents()
        table.horizontalHeader().setStretchLastSection(True)
        table.setCurrentIndex(model.index(0, 0))
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(dialog.reject)
        column(table, close, parent=dialog)
        width = table.horizontalHeader().length() + table.verticalHeader().sizeHint().width()
        dialog.resize(min(1000, max(320, width + 50)), 480)
        dialog.open()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        announcer().say(translate("Window", "Press Enter to read this as a table."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.show_table()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(translate("Window", "Show as a Table"), self.show_table)
        menu.popup(event.globalPos())


class _FiguresModel(QAbstractTableModel):
    def __init__(self, parent: QObject, figures: Figures) -> None:
        super().__init__(parent)
        self._headings, self._rows = figures

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        is_text = role == Qt.ItemDataRole.DisplayRole
        return self._rows[index.row()][index.column() + 1] if is_text else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        is_across = orientation is Qt.Orientation.Horizontal
        return self._headings[section] if is_across else self._rows[section][0]
