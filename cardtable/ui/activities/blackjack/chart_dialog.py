"""The strategy chart for the table's rules. It stays open in play, with the hand's cell lit."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QSizePolicy, QVBoxLayout, QWidget

from cardtable.engine.blackjack.coach import is_users_decision
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.position import Cell, Chart
from cardtable.engine.blackjack.strategy import current_cell
from cardtable.layout.geometry import Size, clamp
from cardtable.layout.pages import Line, stacked
from cardtable.printing.chart import chart_marks
from cardtable.printing.document import Document, Figure
from cardtable.printing.marks import POINTS_PER_INCH, Press
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.widgets import label
from cardtable.wording.blackjack_rules import house_rules_lines, house_rules_text
from cardtable.wording.coach import cell_text, chart_title, working_text
from cardtable.wording.language import translate

_SHEET = Size(322, 474)  # points, which the window shows at about one to the pixel
_BORDER = 6


class ChartDialog(QDialog):
    paper_wanted = Signal(object)

    def __init__(self, parent: QWidget, model: BlackjackModel) -> None:
        # A tool window leaves the table its keys.
        super().__init__(parent, Qt.WindowType.Tool)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(chart_title())
        self._model = model
        self.sheet = _Sheet()
        self._rules = label("", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._print = buttons.addButton(
            translate("Chart", "Print…"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self._print.setObjectName("print-chart")
        self._print.clicked.connect(self._to_paper)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 8)
        for widget in (self._rules, self.sheet, buttons):
            layout.addWidget(widget)
        height = round(clamp(parent.window().height() - 60, 550, 660))
        self.resize(round(height * 0.68), height)

    def refresh(self) -> None:
        table, analyst = self._model.shown, self._model.analyst
        chart = analyst.chart(table.rules)
        deciding = (
            table.phase is Phase.PLAYING and is_users_decision(table) and not self._model.is_behind
        )
        self._rules.setText(
            "\n".join(house_rules_lines(table.rules)) if chart else working_text(analyst.is_broken)
        )
        self._print.setEnabled(chart is not None)
        self.sheet.show_chart(chart, current_cell(table) if deciding else None)

    def _to_paper(self) -> None:
        rules = self._model.shown.rules
        figure = Figure(partial(chart_marks, self._model.analyst.charts[rules], None))
        self.paper_wanted.emit(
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
