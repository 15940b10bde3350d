"""The strategy chart for the table's rules. It stays open in play, with the hand's cell lit."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from cardtable.engine.blackjack.coach import is_users_decision
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.index_plays import Indices
from cardtable.engine.blackjack.position import Cell, Chart
from cardtable.engine.blackjack.strategy import current_cell
from cardtable.layout.geometry import Size, clamp
from cardtable.layout.pages import Line, stacked
from cardtable.printing.chart import chart_in_words, chart_marks
from cardtable.printing.document import Document, Figure, Listing
from cardtable.printing.marks import POINTS_PER_INCH, Press
from cardtable.ui.activities.blackjack.analysis import INDEX_PARTS
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.buttons import check_box
from cardtable.ui.widgets.controls import column, label, row
from cardtable.ui.widgets.tabulated import Figures, Tabulated
from cardtable.wording.blackjack_rules import house_rules_lines, house_rules_text
from cardtable.wording.coach import cell_text, chart_title, index_line_text
from cardtable.wording.language import translate

_SHEET = Size(322, 474)  # points, which the window shows at about one to the pixel
_BORDER = 6


class ChartDialog(Dialog):
    preview_requested = Signal(object)

    def __init__(
        self, parent: QWidget, controller: BlackjackController, settings: Settings
    ) -> None:
        super().__init__(parent, chart_title())
        self.setWindowFlags(Qt.WindowType.Tool)  # which leaves the table its keys
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._model, self._analysis = controller.presenter, controller.analysis
        self.sheet = _Sheet()
        self._rules = label("", wrap=True)
        self._print = self.add_button("print-chart", translate("Chart", "Print…"), self._to_paper)
        self._with_indices = check_box(
            "chart-indices", translate("Chart", "Index plays"), controller.options.chart_indices
        )
        self._with_indices.toggled.connect(lambda on: settings.change(chart_indices=on))
        self._progress = QProgressBar(maximum=INDEX_PARTS, textVisible=False)
        parts = self._rules, self.sheet, self._progress, row(self._with_indices, None, self.buttons)
        column(*parts, parent=self).setContentsMargins(8, 6, 8, 8)
        height = round(clamp(parent.window().height() - 60, 550, 660))
        self.resize(round(height * 0.68), height)

    def keep_clear_of(self, felt: QWidget) -> None:
        """Move beside the window, or else to the felt's left, and so never over the coach."""
        window, screen = felt.window().frameGeometry(), felt.screen().availableGeometry()
        if window.right() + self.width() <= screen.right():
            self.move(window.topRight())
        elif window.left() - self.width() >= screen.left():
            self.move(window.topLeft() - QPoint(self.width(), 0))
        else:
            width = round(clamp(felt.width() * 0.37, self.minimumSizeHint().width(), self.width()))
            self.resize(width, min(self.height(), round(width / 0.62)))
            self.move(max(screen.left(), window.left()), felt.mapToGlobal(QPoint()).y())

    def refresh(self) -> None:
        table, analysis = self._model.shown, self._analysis
        chart = analysis.chart(table.rules)
        deciding = (
            table.phase is Phase.PLAYING and is_users_decision(table) and not self._model.is_behind
        )
        self._rules.setText(
            "\n".join(house_rules_lines(table.rules)) if chart else analysis.waiting_text()
        )
        indices = analysis.indices(table.rules) if self._with_indices.isChecked() else None
        is_waiting = self._with_indices.isChecked() and indices is None
        self._progress.setVisible(is_waiting)
        self._progress.setValue(analysis.index_parts_done(table.rules))
        self._print.setEnabled(chart is not None and not is_waiting)
        self.sheet.show_chart(chart, current_cell(table) if deciding else None, indices)

    def _to_paper(self) -> None:
        rules, indices = self._model.shown.rules, self.sheet.indices
        parts: list[Figure | Listing] = [
            Figure(partial(chart_marks, self._analysis.charts[rules], None, indices=indices))
        ]
        if indices:
            plays = enumerate(indices.plays, 1)
            lines = [f"{n}. {index_line_text(play)}" for n, play in plays]
            parts.append(Listing(lines, columns=2, size=8))
        self.preview_requested.emit(
            Document(chart_title(), house_rules_text(rules), lambda: parts, has_hands=False)
        )


class _Sheet(Tabulated):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setObjectName("chart-sheet")
        self.setAccessibleName(chart_title())
        self.setMinimumSize(300, 400)
        self.chart: Chart | None = None
        self.lit: Cell | None = None
        self.indices: Indices | None = None

    def show_chart(self, chart: Chart | None, lit: Cell | None, indices: Indices | None) -> None:
        if chart is not self.chart or lit != self.lit or indices is not self.indices:
            self.chart, self.lit, self.indices = chart, lit, indices
            self.setAccessibleDescription(cell_text(lit) if lit else "")
            self.update()

    def figures(self) -> Figures:
        return Figures(*chart_in_words(self.chart, self.indices)) if self.chart else Figures((), ())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if self.chart is not None:
                height = _SHEET.height * (1.12 if self.indices else 1)  # for more rows and notes
                zoom = min(self.width() / _SHEET.width, self.height() / height)
                room = Size(self.width() / zoom - 2 * _BORDER, self.height() / zoom - _BORDER)
                marks = stacked(
                    [Line(0, chart_marks(self.chart, self.lit, room, self.indices))],
                    _BORDER,
                    _BORDER / 2,
                )
                Press(zoom * POINTS_PER_INCH).draw_at_once(painter, marks)
