"""What the free table offers to the window, with its score pad."""

from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QSpinBox

from cardtable.controllers.free_table import FreeTableController
from cardtable.engine.free_table.consistency import POINTS
from cardtable.engine.handover import MOST_PLAYERS
from cardtable.presenters.free_table.presenter import FreeTablePresenter
from cardtable.presenters.screen import Notes
from cardtable.ui.activities.game.panel import NotesPanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.statistics import show_score_sheet
from cardtable.ui.widgets.controls import NumberField, label, row, tool_button
from cardtable.ui.widgets.focus import back_to_table
from cardtable.wording.free_table import deal_title, player_name
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ScorePad(NotesPanel):
    """Each player's points for this deal, and their total."""

    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._presenter = cast(FreeTablePresenter, view.presenter)
        clear = view.action_set["clear-scores"]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        self._deal = label("")
        heading = label(translate("Playing", "Scores"), "heading")
        links = [] if self._presenter.guest else [tool_button(clear, role="link")]
        grid.addLayout(row(heading, *links, None), 0, 0)
        grid.addWidget(self._deal, 0, 1, Qt.AlignmentFlag.AlignCenter)
        grid.addWidget(label(translate("Playing", "Total")), 0, 2, _RIGHT)
        self._rows = [self._add_row(grid, seat) for seat in range(MOST_PLAYERS)]

    def show_notes(self, notes: Notes) -> None:
        table = self._presenter.shown
        self._deal.setText(deal_title(len(table.scores)))
        for seat, (name, points, total) in enumerate(self._rows):
            for widget in (name, points, total):
                widget.setVisible(seat < len(table.hands))
            if seat < len(table.hands):
                name.setText(player_name(table, seat))
                points.setAccessibleName(labelled(name.text(), self._deal.text()))
                if points.value() != table.scores[-1][seat]:
                    with QSignalBlocker(points):
                        points.setValue(table.scores[-1][seat])
                total.setText(str(table.totals[seat]))
                total.setToolTip(" + ".join(str(deal[seat]) for deal in table.scores))

    def _add_row(self, grid: QGridLayout, seat: int) -> tuple[QLabel, QSpinBox, QLabel]:
        name, points, total = label("", ""), NumberField(), label("", "heading")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        points.setObjectName(f"score-{seat}")
        points.setProperty("role", "score")
        points.setRange(POINTS[0], POINTS[-1])
        points.setKeyboardTracking(False)
        points.setAlignment(Qt.AlignmentFlag.AlignCenter)
        points.valueChanged.connect(partial(self._presenter.controller.score, seat))
        points.returnPressed.connect(lambda: back_to_table(points))
        total.setObjectName(f"total-{seat}")
        total.setAlignment(_RIGHT)
        for column, widget in enumerate((name, points, total)):
            grid.addWidget(widget, seat + 1, column)
        return name, points, total


PLUGIN = Plugin(
    lambda _: FreeTablePresenter(FreeTableController()).controller,
    partial(GameView, notes=ScorePad),
    show_statistics=lambda view: show_score_sheet(view, *view.presenter.score_sheet()),
)
