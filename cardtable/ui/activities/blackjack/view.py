"""Blackjack's rail and its dialogs, each of which is imported when it is first opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QToolButton

from cardtable.art.chips import chip_icon
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.legal import INSURANCE_MOVES
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.guide import guide
from cardtable.ui.activities.blackjack.panel import CoachPanel
from cardtable.ui.activities.blackjack.presenter import CHIPS, PLAYS, BlackjackPresenter
from cardtable.ui.activities.blackjack.statistics import statistics
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold

if TYPE_CHECKING:
    from cardtable.ui.activities.blackjack.chart_dialog import ChartDialog

_DEALING = "deal-round", "repeat-bet", "rebuy"  # which share a place, as none is there with another


class BlackjackView(GameView):
    controller: BlackjackController

    def __init__(self, controller: BlackjackController, settings: Settings) -> None:
        super().__init__(controller, settings, CoachPanel)
        self._chart: ChartDialog | None = None
        for name in ("go-on", "repeat-bet", *Move):
            self.action_set[name].setAutoRepeat(False)
        self.guard.needs_a_pause = True
        self._buttons = self._make_rail()
        controller.analysis.answered.connect(self.go_on_playing)  # it may be waiting for the chart

    def refresh(self) -> None:
        if report := self.controller.end_exam():
            from cardtable.ui.activities.blackjack.trainer.report_dialog import ReportDialog

            ReportDialog(self, report).open()
            self.presenter.show_analysis()
        super().refresh()
        if self._chart is not None:
            self._chart.refresh()

    def show_rail(self, names: Sequence[str], gold: str) -> None:
        for name, button in self._buttons.items():
            button.setVisible(name in names)
            set_gold(button, name == gold)

    def open_dialog(self, name: str) -> None:
        if name == "chart":
            self._show_chart()
        else:
            self.stop_motion()
            self._dialog(name).open()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._chart is not None and not event.spontaneous():
            self._chart.hide()

    def _make_rail(self) -> dict[str, QToolButton]:
        """Give each button a place of its own, so that a repeated click never lands on another."""
        actions, place = self.action_set, QGridLayout()
        buttons = {"hands": self.add_button(actions["hands"], "wide")}
        for name, value in CHIPS.items():
            actions[name].setIcon(chip_icon(value))
            buttons[name] = self.add_button(actions[name], "chip")
        buttons["clear-bet"] = self.add_button(actions["clear-bet"])
        self.controls.addLayout(place)
        for name in _DEALING:
            buttons[name] = self.make_button(actions[name])
            place.addWidget(buttons[name], 0, 0)
        buttons["hint"] = self.add_button(actions["hint"])
        for name in (*_DEALING, "hint"):
            policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            policy.setRetainSizeWhenHidden(True)
            buttons[name].setSizePolicy(policy)
        buttons |= {move: self.make_button(actions[move]) for move in INSURANCE_MOVES}
        moves = self.add_row(buttons[Move.INSURE], buttons[Move.DECLINE])
        return buttons | {move: self.add_button(actions[move], to=moves) for move in PLAYS}

    def _dialog(self, name: str) -> QDialog:
        if name == "review":
            from cardtable.ui.activities.blackjack.review_dialog import ReviewDialog

            return ReviewDialog(self, self.controller, self.settings)
        if name == "check-shoe":
            from cardtable.ui.activities.blackjack.shoe_dialog import ShoeDialog

            return ShoeDialog(self, self.controller, self.action_set["end-shoe"])
        if name == "drills":
            from cardtable.ui.activities.blackjack.trainer.dialog import TrainerDialog

            trainer = TrainerDialog(self, self.controller, self.felt.playback.slowness)
            trainer.test_requested.connect(self._start_exam)
            return trainer
        from cardtable.ui.activities.blackjack.rules_dialog import RulesDialog

        rules = RulesDialog(self, self.controller)
        rules.bankroll_changed.connect(self.presenter.start_another)
        return rules

    def _start_exam(self) -> None:
        if self._chart is not None:
            self._chart.hide()
        self.settings.change(panel=True)
        self.controller.start_exam()
        self.finish_frames()
        self.presenter.show_present()

    def _show_chart(self) -> None:
        if self._chart is None:
            from cardtable.ui.activities.blackjack.chart_dialog import ChartDialog

            self._chart = ChartDialog(self, self.controller, self.settings)
            self._chart.preview_requested.connect(self.preview_requested)
            self._chart.keep_clear_of(self.felt)
        self._chart.refresh()
        self._chart.show()
        self._chart.raise_()


PLUGIN = Plugin(
    lambda settings: BlackjackPresenter(BlackjackController(settings), settings).controller,
    BlackjackView,
    guide,
    statistics,
)
