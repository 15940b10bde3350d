"""A game's log, with red cards in red and milestones in bold."""

from PySide6.QtCore import QAbstractItemModel, QRect, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from cardtable.layout.wrapping import wrap_text
from cardtable.presenters.log import IS_MILESTONE
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.controls import Index
from cardtable.ui.widgets.theme import colour
from cardtable.wording.cards import RED_CARD
from cardtable.wording.language import translate

_INDENT = 4


class LogView(QTableView):
    """A table of one column: unlike a list, it does not measure every row when one is added."""

    def __init__(self, log: QAbstractItemModel) -> None:
        super().__init__(showGrid=False)
        self.setObjectName("log")
        self.setAccessibleName(translate("Game", "Log"))
        self.setModel(log)
        self.setItemDelegate(_LogLine(self))
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(_pitch(self.font()))
        self.setMinimumHeight(2 * _pitch(self.font()))
        self.marked_row: int | None = None
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._show_latest)
        log.rowsInserted.connect(self._follow)
        log.rowsInserted.connect(self._announce)
        log.modelReset.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._fit_visible_rows)

    def mark(self, row: int | None) -> None:
        """Light a row and keep it in view, or with None go back to following the latest."""
        if row != self.marked_row:
            self.marked_row = row
            self.viewport().update()
            self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._follow()

    def _announce(self, _: Index, first: int, last: int) -> None:
        if announcer().is_heard:
            for row in range(first, last + 1):
                announcer().say(self.model().index(row, 0).data())

    def _follow(self) -> None:
        self._later.start()

    def _show_latest(self) -> None:
        if self.marked_row is not None:
            self._fit_rows(self.marked_row - self._rows_in_view() // 2)
            self.updateGeometries()
            self.scrollTo(self.model().index(self.marked_row, 0), self.ScrollHint.PositionAtCenter)
            return
        self._fit_rows(self.model().rowCount() - self._rows_in_view())
        self.updateGeometries()
        self.scrollToBottom()

    def _fit_visible_rows(self) -> None:
        self._fit_rows(self.rowAt(0))

    def _rows_in_view(self) -> int:
        return self.viewport().height() // _pitch(self.font()) + 2

    def _fit_rows(self, first: int) -> None:
        """Fit the heights of only the rows in view to their lines, since a log may be long."""
        model, pitch, room = self.model(), _pitch(self.font()), self.viewport().width()
        for row in range(max(0, first), min(first + self._rows_in_view(), model.rowCount())):
            self.setRowHeight(row, pitch * len(_lines(model.index(row, 0), self.font(), room)[0]))


def _pitch(font: QFont) -> int:
    return round(QFontMetrics(font).height() * 1.35)


def _lines(index: Index, usual: QFont, room: int) -> tuple[list[str], QFont]:
    font = QFont(usual)
    font.setBold(bool(index.data(IS_MILESTONE)))
    text, width_of = index.data(), QFontMetrics(font).horizontalAdvance
    if width_of(text) <= room - _INDENT:
        return [text], font
    first, *others = wrap_text(text, room - _INDENT - width_of("    "), width_of) or [""]
    return [first, *(f"    {line}" for line in others)], font


class _LogLine(QStyledItemDelegate):
    def __init__(self, view: LogView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        lines, font = _lines(index, option.font, option.rect.width())
        pitch, metrics = _pitch(option.font), QFontMetrics(font)
        painter.save()
        has_focus = self._view.hasFocus() and index == self._view.currentIndex()
        if has_focus or index.row() == self._view.marked_row:
            painter.fillRect(option.rect, colour("chosen"))
        painter.setFont(font)
        for number, line in enumerate(lines):
            box = QRect(_INDENT, option.rect.top() + number * pitch, option.rect.width(), pitch)
            for place, part in enumerate(RED_CARD.split(line)):
                painter.setPen(colour("red" if place % 2 else "text"))
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, part)
                box.translate(metrics.horizontalAdvance(part), 0)
        painter.restore()
