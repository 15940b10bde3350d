"""The deals of the set as a table: a row each, with each hand's points and shape."""

from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from cardtable.engine.cards import COLOURS
from cardtable.engine.dealing.measures import is_french, points, shape
from cardtable.engine.dealing.record import COMPASS
from cardtable.ui.activities.activity import Index
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.wording.language import translate


class _Deals(QAbstractTableModel):
    def __init__(self, parent: QTableView, desks: DeskModel) -> None:
        super().__init__(parent)
        self._desks = desks
        self.reload()

    def reload(self) -> None:
        self.beginResetModel()
        self._desk = desk = self._desks.desk
        self._record = lru_cache(maxsize=64)(desk.record)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._desk.count if self._desk.is_dealt and not (parent and parent.isValid()) else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._desk.hands)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self._desk.written[section].number if self._desk.written else section + 1)
        seats = self._record(self._desk.index).seats
        return (translate("Bridge", "N E S W").split() if seats == COMPASS else seats)[section]

    def data(
        self, index: Index, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | Qt.AlignmentFlag | None:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        hands, seat = self._record(index.row()).hands, index.column()
        hand = hands[seat] if seat < len(hands) and seat not in self._desk.turned else None
        if hand is None:
            return "?"
        if not is_french(hand):
            return "-".join(str(sum(card.suit == colour for card in hand)) for colour in COLOURS)
        lengths = shape(hand)
        return f"{points(hand)}\n" + ("" if max(lengths) < 10 else "-").join(map(str, lengths))


class SetList(QTableView):
    def __init__(self, model: DeskModel) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("set-list")
        self.setAccessibleName(translate("Sets", "Deals in the set"))
        self._desks, self._deals = model, _Deals(self, model)
        self._following = False
        self.setModel(self._deals)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 2.4))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self._go_to)
        model.modelReset.connect(self._follow)
        self._follow()

    def _go_to(self, current: QModelIndex) -> None:
        if current.isValid() and not self._following and current.row() != self._desks.desk.index:
            self._desks.change(self._desks.desk.showing(current.row()))

    def _follow(self) -> None:
        desk, scrolled = self._desks.desk, self.verticalScrollBar().value()
        self._following = True
        self._deals.reload()
        longest = (
            "00-00-00-00"
            if max(map(len, desk.hands), default=0) > 20
            else "00000"
            if is_french(desk.faces)
            else "0-0-0-0"
        )
        self.horizontalHeader().setMinimumSectionSize(
            self.fontMetrics().horizontalAdvance(longest) + 4
        )
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self.selectRow(desk.index)
        self._following = False
