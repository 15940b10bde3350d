"""The list of the set's deals. Choosing a row puts that deal on the table, and a drag moves it."""

from math import ceil

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QDropEvent, QFont, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardtable.engine.bridge.contract import Makeable
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.set_editing import reordered
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.deals_model import HandSummary
from cardtable.ui.activities.dealing.edit_actions import EditActions
from cardtable.ui.widgets.controls import Index, line_height
from cardtable.ui.widgets.theme import colour
from cardtable.wording.hands import signed
from cardtable.wording.language import translate

_MARGIN, _GAP = 6, 10
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class DealList(QListView):
    def __init__(self, controller: DealingController, edits: EditActions) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("set-list")
        self.setAccessibleName(translate("Sets", "Deals in the set"))
        self._controller, self._model, self._edits = controller, controller.model, edits
        self._scrolled = 0
        self._following = False
        self._rows = _DealDelegate(self, controller)
        self.setItemDelegate(self._rows)
        self._model.deals.modelAboutToBeReset.connect(self._note_scrolling)
        self.setModel(self._model.deals)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QListView.DragDropMode.InternalMove)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.selectionModel().currentRowChanged.connect(self._go_to)
        self._model.changed.connect(self._follow)
        controller.analysis.solved.connect(self.viewport().update)
        edits.chosen_rows = self._chosen_rows
        self._follow()

    def dropEvent(self, event: QDropEvent) -> None:
        desk, where = self._model.desk, event.position().toPoint()
        under = self.indexAt(where)
        gap = desk.count
        if under.isValid():
            is_below = where.y() > self.visualRect(under).center().y()
            gap = under.row() + 1 if is_below else under.row()
        event.setDropAction(Qt.DropAction.IgnoreAction)  # or Qt would delete the row
        self.setState(QListView.State.NoState)
        self.stopAutoScroll()
        self._controller.change(reordered(desk, gap - 1 if gap > desk.index else gap))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._edits.delete.trigger()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _chosen_rows(self) -> list[int]:
        return [index.row() for index in self.selectedIndexes()] if self.isVisible() else []

    def _show_menu(self, where: QPoint) -> None:
        self._edits.context_menu.popup(self.viewport().mapToGlobal(where))

    def _go_to(self, current: QModelIndex) -> None:
        if current.isValid() and not self._following and current.row() != self._model.desk.index:
            self._controller.browse(current.row())

    def _note_scrolling(self) -> None:
        self._scrolled, self._following = self.verticalScrollBar().value(), True

    def _fit(self) -> None:
        if self._rows.fit(self.width() - 2 * _MARGIN - 14):
            self.doItemsLayout()

    def _follow(self) -> None:
        was_reset, self._following = self._following, True
        self._fit()
        if was_reset:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(self._scrolled)
        if self.currentIndex().row() != self._model.desk.index:
            self.selectionModel().setCurrentIndex(
                self._model.deals.index(self._model.desk.index),
                QItemSelectionModel.SelectionFlag.ClearAndSelect,
            )
        self._following = False


class _DealDelegate(QStyledItemDelegate):
    """Paints a deal's title and marks over a grid of its hands."""

    def __init__(self, view: QListView, controller: DealingController) -> None:
        super().__init__(view)
        self._view, self._model, self._analysis = view, controller.model, controller.analysis
        self._columns = self._lines = self._name_width = 1

    def fit(self, width: int) -> bool:
        """Choose the grid for the deal on the table, and return whether it has changed."""
        desk, metrics, before = self._model.desk, self._view.fontMetrics(), self._grid
        if desk.is_dealt:
            hands = self._model.deals.summary(desk.index).hands
            shape = "0" * max(4, *(len(hand.shape) + hand.shape.count(" ") for hand in hands))
            self._name_width = max(metrics.horizontalAdvance(hand.name) for hand in hands) + 2
            cell = min(self._name_width, 90) + metrics.horizontalAdvance(f"000 {shape}") + _GAP
            written = (len(each.hands) for each in desk.written if isinstance(each, Record))
            seats = max(len(hands), *written, 1)
            self._lines = ceil(seats / max(1, (width + _GAP) // cell))
            self._columns = ceil(seats / self._lines)
        return self._grid != before

    @property
    def _grid(self) -> tuple[int, int]:
        return self._columns, self._lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, (self._lines + 1) * line_height(self._view) + _MARGIN + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record, title, marks, hands = self._model.deals.summary(index.row())
        height = line_height(self._view)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, colour("chosen"))
        painter.setPen(colour("line"))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        box = option.rect.adjusted(_MARGIN, _MARGIN // 2, -_MARGIN, 0)
        box.setHeight(height)
        ink = "link"
        if not self._model.desk.turned and (table := self._analysis.table(record)):
            mark = translate("Bridge", "Par {score}").format(score=signed(table.par))
            if short := _undertricks(record, table):
                ink, mark = "red", translate("BridgePlay", "Down {count}").format(count=short)
            marks = [*marks, mark]
        used = self._write(painter, box, title, _LEFT, "text", is_bold=True)
        self._write(painter, box.adjusted(used + _GAP, 0, 0, 0), " · ".join(marks), _RIGHT, ink)
        pitch = (box.width() + _GAP) // self._columns
        for seat, hand in enumerate(hands):
            line, place = divmod(seat, self._columns)
            top = box.top() + height * (line + 1)
            self._paint_hand(
                painter, QRect(box.left() + place * pitch, top, pitch - _GAP, height), hand
            )
        painter.restore()

    def _paint_hand(self, painter: QPainter, box: QRect, hand: HandSummary) -> None:
        """Paint a name, cut if it must be, and after it the figures in columns."""
        advance, ink = (
            self._view.fontMetrics().horizontalAdvance,
            "red" if hand.is_uneven else "text",
        )
        shape = f"{hand.shape}!" if hand.is_uneven else hand.shape
        digits = advance("000") if hand.points else 0
        wanted = max(self._name_width, advance(hand.name) + 2)
        name = min(wanted, box.width() - digits - advance(f" {shape}"))
        self._write(
            painter, QRect(box.topLeft(), QSize(name, box.height())), hand.name, _LEFT, "quiet"
        )
        box.adjust(name, 0, 0, 0)
        self._write(
            painter,
            QRect(box.topLeft(), QSize(digits, box.height())),
            hand.points,
            _RIGHT,
            ink,
            True,
        )
        self._write(painter, box.adjusted(digits, 0, _GAP, 0), f" {shape}", _LEFT, ink)

    def _write(
        self,
        painter: QPainter,
        box: QRect,
        text: str,
        side: Qt.AlignmentFlag,
        ink: str,
        is_bold: bool = False,
    ) -> int:
        """Draw as much of a text as fits, and return its width."""
        font = QFont(self._view.font())
        font.setBold(is_bold)
        painter.setFont(font)
        painter.setPen(colour(ink))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 2)
        painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
        return painter.fontMetrics().horizontalAdvance(text)


def _undertricks(record: Record, table: Makeable) -> int:
    """Return by how many tricks a board's contract fails against perfect defence."""
    contract = record.contract_played
    if not (contract and contract.level):
        return 0
    return max(0, contract.target - table.taken(contract.declarer, contract.strain))
