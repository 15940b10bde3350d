"""The list of the set's deals. Choosing a row puts that deal on the table."""

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QHeaderView, QTableView

from cardtable.engine.dealing.measures import is_french
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.wording.language import translate


class DealList(QTableView):
    def __init__(self, controller: DealingController) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("set-list")
        self.setAccessibleName(translate("Sets", "Deals in the set"))
        self._controller, self._model = controller, controller.model
        self._scrolled = 0
        self._following = False
        self._model.deals.modelAboutToBeReset.connect(self._note_scrolling)
        self.setModel(self._model.deals)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 2.4))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self._go_to)
        self._model.changed.connect(self._follow)
        self._follow()

    def _go_to(self, current: QModelIndex) -> None:
        if current.isValid() and not self._following and current.row() != self._model.desk.index:
            self._controller.change(self._model.desk.showing(current.row()))

    def _note_scrolling(self) -> None:
        self._scrolled, self._following = self.verticalScrollBar().value(), True

    def _follow(self) -> None:
        desk = self._model.desk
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
        self.verticalScrollBar().setValue(self._scrolled)
        self.selectRow(desk.index)
        self._following = False
