"""The strategy chart for the table's rules. It stays open in play, with the hand's cell lit."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable.engine.blackjack.coach import is_users_decision
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.position import Cell, Chart
from cardtable.engine.blackjack.strategy import current_cell
from cardtable.layout.geometry import Size, clamp
from cardtable.layout.pages import Line, stacked
from cardtable.printing.chart import chart_marks
from cardtable.printing.document import Document, Figure
from cardtable.printing.marks import POINTS_PER_INCH, Press
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.widgets.controls import column, label
from cardtable.wording.blackjack_rules import house_rules_lines, house_rules_text
from cardtable.wording.coach import cell_text, chart_title
from cardtable.wording.language import translate

_SHEET = Size(322, 474)  # points, which the window shows at about one to the pixel
_BORDER = 6


class ChartDialog(Dialog):
    preview_requested = Signal(object)

    def __init__(self, parent: QWidget, controller: BlackjackController) -> None:
        super().__init__(parent, chart_title())
        self.setWindowFlags(Qt.WindowType.Tool)  # which leaves the table its keys
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._model, self._analysis = controller.model, controller.analysis
        self.sheet = _Sheet()
        self._rules = label("", wrap=True)
        self._print = self.add_button("print-chart", translate("Chart", "Print…"), self._to_paper)
        column(self._rules, self.sheet, self.buttons, parent=self).setContentsMargins(8, 6, 8, 8)
        height = round(clamp(parent.window().height() - 60, 550, 660))
        self.resize(round(height * 0.68), height)

    def refresh(self) -> None:
        table, analysis = self._model.shown, self._analysis
        chart = analysis.chart(table.rules)
        deciding = (
            table.phase is Phase.PLAYING and is_users_decision(table) and not self._model.is_behind
        )
        self._rules.setText(
            "\n".join(house_rules_lines(table.rules)) if chart else analysis.waiting_text()
        )
        self._print.setEnabled(chart is not None)
        self.sheet.show_chart(chart, current_cell(table) if deciding else None)

    def _to_paper(self) -> None:
        rules = self._model.shown.rules
        figure = Figure(partial(chart_marks, self._analysis.charts[rules], None))
        self.preview_requested.emit(
            Document(chart_title(), house_rules_text(rules), lambda: [figure], has_hands=False)
        )


class _Sheet(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(chart_title())
        self.setMinimumSize(300, 400)
        self.chart: Chart | None = None
        self.lit: Cell | None = None

    def show_chart(self, chart: Chart | None, lit: Cell | None) -> None:
        if chart is not self.chart or lit != self.lit:
            self.chart, self.lit = chart, lit
            self.setAccessibleDescription(cell_text(lit) if lit else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            if self.chart is not None:
                zoom = min(self.width() / _SHEET.width, self.height() / _SHEET.height)
                room = Size(self.width() / zoom - 2 * _BORDER, self.height() / zoom - _BORDER)
                marks = stacked(
                    [Line(0, chart_marks(self.chart, self.lit, room))], _BORDER, _BORDER / 2
                )
                Press(zoom * POINTS_PER_INCH).draw_at_once(painter, marks)
