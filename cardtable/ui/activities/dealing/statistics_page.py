"""One measure of a set: its plot beside its table, in type that grows for a class to read."""

from PySide6.QtCore import QAbstractTableModel, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView, QWidget

from cardtable.engine.dealing.frequencies.census import Table
from cardtable.engine.dealing.frequencies.theory import Measure
from cardtable.layout.geometry import Size, clamp
from cardtable.layout.paired_bars import Pair, PairedBars, Part
from cardtable.ui.widgets.controls import Index, LiveLabel, column, label, row
from cardtable.ui.widgets.theme import colour
from cardtable.wording import frequencies as words

_PLAIN_SIZE = Size(1050, 450)  # beyond it the type grows
_SHAPES_PLOTTED = 11
_LEAST_PLOTTED = 0.0005  # a rarer number at either end is in the table only, unless it was seen
_ROWS_MEASURED = 70  # for the widths of the columns
_INKS = {Part.SEEN: "accent", Part.GRID: "line", Part.LABEL: "text", Part.SCALE: "quiet"}
_EXACT = QColor("#e0ad3c")  # far lighter than the accent, for those who cannot tell hues apart


class FiguresModel(QAbstractTableModel):
    table = Table(Measure.POINTS, [], 0, [], 0)
    headings: tuple[str, ...] = ()

    def show(self, table: Table, name: str) -> None:
        self.beginResetModel()
        self.table, self.headings = table, (name, *words.figure_headings())
        self._texts: dict[int, list[str]] = {}
        self.endResetModel()

    def texts(self, place: int) -> list[str]:
        if place not in self._texts:
            self._texts[place] = words.row_texts(self.table, self.table.rows[place])
        return self._texts[place]

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        is_column = orientation == Qt.Orientation.Horizontal
        return self.headings[section] if is_column else self.texts(section)[0]

    def data(
        self, index: Index, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | Qt.AlignmentFlag | None:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        is_text = role == Qt.ItemDataRole.DisplayRole
        return self.texts(index.row())[index.column()] if is_text else None


class StatisticsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures = FiguresModel(self)
        self.plot, self._first = PairedBars(), 0  # and the row that it starts at
        self._picture = PairedPlot("frequency-plot")
        self._view = view = QTableView(showGrid=False, wordWrap=False)
        self._picture.pair_chosen.connect(lambda place: view.selectRow(self._first + place))
        view.setObjectName("frequency-table")
        view.setModel(self.figures)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.setTabKeyNavigation(False)
        view.verticalHeader().hide()
        header = view.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight)
        header.setHighlightSections(False)
        view.selectionModel().currentRowChanged.connect(self._show_chosen)
        self._means, self._ways = label("", "heading"), LiveLabel("ways", "heading", wrap=False)
        self._means.setObjectName("means")
        self._ways.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._ways.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        above, below = row(self._picture, view, spacing=18), row(self._means, self._ways)
        above.setStretchFactor(view, 1)  # up to the width of its columns
        below.setStretchFactor(self._ways, 1)
        column(above, below, parent=self).setContentsMargins(0, 4, 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        growth = min(self.width() / _PLAIN_SIZE.width, self.height() / _PLAIN_SIZE.height)
        size = round(self.window().fontInfo().pixelSize() * clamp(growth, 1, 3))
        if (sheet := f"* {{ font-size: {size}px }}") != self.styleSheet():
            self.setStyleSheet(sheet)
            self._fit_columns()

    def show_table(self, table: Table, name: str) -> None:
        """Show a measure, keeping the chosen row and the place in the list if it is the same."""
        view, is_same = self._view, table.measure is self.figures.table.measure
        chosen, scrolled = view.currentIndex().row(), view.verticalScrollBar().value()
        self.figures.show(table, name)
        self._first, self.plot = _plot_of(table, name)
        for widget in (view, self._picture):
            widget.setAccessibleName(name)
        self._means.setText(words.means_text(table))
        self._fit_columns()
        if is_same and chosen >= 0:
            view.selectRow(chosen)
        view.doItemsLayout()
        view.verticalScrollBar().setValue(scrolled if is_same and scrolled else self._first)
        self._show_chosen()

    def _fit_columns(self) -> None:
        """Fit the columns to their text. Qt's own way asks the model ten times for each cell."""
        figures, view = self.figures, self._view
        places = range(count := figures.rowCount())
        sample = [*places[:: count // _ROWS_MEASURED + 1], *places[-1:]]
        columns = zip(figures.headings, *map(figures.texts, sample), strict=True)
        metrics = view.fontMetrics()
        widths = [
            max(map(metrics.horizontalAdvance, texts)) + metrics.height() for texts in columns
        ]
        for place, width in enumerate(widths):
            view.setColumnWidth(place, width)
        view.verticalHeader().setDefaultSectionSize(round(metrics.height() * 1.6))
        view.setMaximumWidth(sum(widths) + view.verticalScrollBar().sizeHint().width() + 4)

    def _show_chosen(self) -> None:
        table, chosen = self.figures.table, self._view.currentIndex().row()
        self._picture.show_plot(self.plot, chosen - self._first)
        name = self._picture.accessibleName()
        self._ways.setText(words.ways_text(table, table.rows[chosen], name) if chosen >= 0 else "")


def _plot_of(table: Table, name: str) -> tuple[int, PairedBars]:
    """Return the plot of the rows that are worth a bar, and the place of the first."""
    first, rows = 0, table.rows[:_SHAPES_PLOTTED]
    if table.measure.is_number and table.rows:
        places = [
            place
            for place, each in enumerate(table.rows)
            if each.seen or (each.chance or 0) >= _LEAST_PLOTTED
        ]
        first, rows = places[0], table.rows[places[0] : places[-1] + 1]
    pairs = []
    for each in rows:
        shares = table.share(each), each.chance
        seen, exact = (None if share is None else float(100 * share) for share in shares)
        texts = words.percent_text(shares[0]), words.percent_text(shares[1])
        pairs.append(Pair(words.value_text(each), (seen, exact), texts))
    return first, PairedBars(pairs, words.series_names(), name if table.measure.is_number else "")


class PairedPlot(QWidget):
    """A large plot of shares beside chances, in the theme's colours."""

    pair_chosen = Signal(int)  # by a click or a drag

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setMinimumSize(300, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.plot, self.marked = PairedBars(), -1
        self.bands: list[QRectF] = []  # of the pairs, as last painted

    def show_plot(self, plot: PairedBars, marked: int) -> None:
        self.plot, self.marked = plot, marked
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place, band in enumerate(self.bands):
            if band.contains(event.position()):
                self.pair_chosen.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = QFontMetricsF(self.font(), self)
        room = Size(self.width() - 1, self.height())
        boxes = self.plot.boxes(room, metrics.height(), metrics.horizontalAdvance)
        self.bands = [QRectF(*box[1:5]) for box in boxes if box.part is Part.BAND]
        with QPainter(self) as painter:
            if 0 <= self.marked < len(self.bands):
                painter.fillRect(self.bands[self.marked], colour("chosen"))
            for box in (box for box in boxes if box.part is not Part.BAND):
                ink = _EXACT if box.part is Part.EXACT else colour(_INKS[box.part])
                place = QRectF(*box[1:5])
                if box.text:
                    painter.setPen(ink)
                    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                    painter.drawText(place, flags, box.text)
                elif not place.isEmpty():  # and then a pixel at least, so that rare is not never
                    place.setSize(place.size().expandedTo(QRectF(0, 0, 1, 1).size()))
                    painter.fillRect(place, ink)
