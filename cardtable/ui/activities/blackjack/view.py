"""Blackjack's view: its menus, tools, dialogs, status line and printed page."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QDialog

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Event
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.table import Table
from cardtable.engine.steps import Moment
from cardtable.presenters.tableau import Frame, Key
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.blackjack.animation import frames_of, sound_of
from cardtable.ui.activities.blackjack.coach import Coach
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.activities.blackjack.panel import (
    CoachPanel,
    coach_mode_names,
    count_mode_names,
    judge_names,
)
from cardtable.ui.activities.blackjack.status import status_text
from cardtable.ui.activities.blackjack.table_input import TableInput
from cardtable.ui.activities.blackjack.table_layout import TableLayout
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.settings import CoachMode, CountMode, Settings
from cardtable.ui.widgets.controls import row, tool_button
from cardtable.wording import blackjack as words
from cardtable.wording.blackjack_rules import house_rules_text, strategy_names
from cardtable.wording.course import exam_text, stop_exam_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

if TYPE_CHECKING:
    from cardtable.ui.activities.blackjack.chart_dialog import ChartDialog


class BlackjackView(GameView[Action, Event, Table]):
    controller: BlackjackController
    model: BlackjackModel
    panel: GamePanel

    def __init__(self, controller: BlackjackController, settings: Settings) -> None:
        super().__init__(controller, settings)
        actions = self.action_set
        self._coach = Coach(self, controller, settings)
        self._coach_panel = CoachPanel(controller, settings, self._coach)
        self._chart: ChartDialog | None = None
        self.panel = GamePanel([self._coach_panel], self.model.log, actions["copy-log"])
        self._add_trainer_actions()
        self._input = TableInput(self, actions, controller, self._coach)
        self._add_table_actions()

        table = [actions[name] for name in ("rules", "check-shoe", "end-shoe")]
        ways = {
            True: translate("Blackjack", "Follows the Chart"),
            False: strategy_names()[Strategy.STAND_17],
        }
        how = actions.menu(
            translate("Blackjack", "How Auto-play Plays"),
            settings.choices(actions, "auto_follows_chart", ways),
        )
        game = [
            *self.game_menu_head(),
            *table,
            None,
            actions["auto-play"],
            how,
            actions["copy-log"],
        ]
        trainer = [
            actions["hint"],
            actions.menu(
                translate("Coach", "Coach"), settings.choices(actions, "coach", coach_mode_names())
            ),
            actions.menu(
                translate("Coach", "Judge"), settings.choices(actions, "judge", judge_names())
            ),
            actions.menu(
                translate("Coach", "Count"), settings.choices(actions, "count", count_mode_names())
            ),
            None,
            *(actions[name] for name in ("chart", "drills", "review")),
        ]
        self.menus = [
            actions.menu(translate("Game", "&Game"), game),
            actions.menu(translate("Blackjack", "&Play"), self._input.menu_entries()),
            actions.menu(translate("Blackjack", "&Trainer"), trainer),
        ]
        names = ("new-game", "auto-play", "rules", "chart", "drills", "review")
        new, auto, *others = (tool_button(actions[name], text=True) for name in names)
        self.tools.setLayout(row(new, auto, self.pace, *others))

        self._coach.changed.connect(self._redraw)
        self._coach_panel.changed.connect(self._redraw)
        controller.analysis.answered.connect(
            self._settled
        )  # auto-play may be waiting for the chart
        settings.changed.connect(self._redraw)
        self.felt.mouse.clicked.connect(self._clicked)
        self.show_present()

    def _add_trainer_actions(self) -> None:
        add, model = self.action_set.add, self.model

        def in_exam() -> str:
            return exam_text() if self.controller.exam else ""

        def no_hint() -> str:
            if self.controller.exam:
                return exam_text()
            if self.settings.now.coach is CoachMode.OFF:
                return translate("Coach", "The coach is off.")
            return (
                ""
                if self._coach.has_decision
                else translate("Coach", "You have nothing to decide just now.")
            )

        def no_rounds() -> str:
            return in_exam() if model.shown.round else translate("Review", "Play a round first.")

        add(
            "hint", translate("Coach", "&Hint"), self._coach.hint, keys="T", disabled_reason=no_hint
        )
        add(
            "chart",
            translate("Chart", "Strategy &Chart"),
            self._show_chart,
            keys="C",
            icon="chart",
            disabled_reason=in_exam,
        ).setIconText(translate("Chart", "Chart"))
        add(
            "drills",
            translate("Course", "&Drills and Counting Course…"),
            lambda: self._open(self._trainer),
            icon="drill",
            disabled_reason=in_exam,
        ).setIconText(translate("Course", "Trainer"))
        add(
            "review",
            translate("Review", "&Review…"),
            lambda: self._open(self._review_dialog),
            icon="review",
            disabled_reason=no_rounds,
        )

    def _add_table_actions(self) -> None:
        add, model = self.action_set.add, self.model

        def already_ended() -> str:
            return translate("Shoe", "This shoe has ended.") if model.shown.shoe.has_ended else ""

        rules = add(
            "rules",
            translate("Rules", "&Rules and Players…"),
            lambda: self._open(self._rules_dialog),
            icon="rules",
            disabled_reason=lambda: self.controller.disabled_reason(e.NewShoe()),
        )
        rules.setIconText(translate("Rules", "Rules"))
        end = self._input.add(
            "end-shoe",
            translate("Shoe", "End the Shoe and Re&veal Its Seed"),
            e.NewShoe,
            further=already_ended,
        )
        add(
            "check-shoe",
            translate("Shoe", "&Check the Shoe…"),
            lambda: self._open(lambda: self._shoe_dialog(end)),
            disabled_reason=lambda: exam_text() if self.controller.exam else "",
        )

    def _review_dialog(self) -> QDialog:
        from cardtable.ui.activities.blackjack.review_dialog import ReviewDialog

        return ReviewDialog(self, self.controller, self.settings)

    def _shoe_dialog(self, end_shoe: QAction) -> QDialog:
        from cardtable.ui.activities.blackjack.shoe_dialog import ShoeDialog

        return ShoeDialog(self, self.controller, end_shoe)

    def _trainer(self) -> QDialog:
        from cardtable.ui.activities.blackjack.trainer.dialog import TrainerDialog

        dialog = TrainerDialog(self, self.controller, self.felt.playback.slowness)
        dialog.test_requested.connect(self._start_exam)
        return dialog

    def _rules_dialog(self) -> QDialog:
        from cardtable.ui.activities.blackjack.rules_dialog import RulesDialog

        dialog = RulesDialog(self, self.controller)
        dialog.bankroll_changed.connect(self.start_another)
        return dialog

    def _start_exam(self) -> None:
        if self._chart is not None:
            self._chart.hide()
        self.settings.change(panel=True)
        self.controller.start_exam()
        self.felt.playback.finish()
        self.show_present()

    def _open(self, make: Callable[[], QDialog]) -> None:
        self.stop_motion()
        make().open()

    def _show_chart(self) -> None:
        if self._chart is None:
            from cardtable.ui.activities.blackjack.chart_dialog import ChartDialog

            self._chart = ChartDialog(self, self.controller, self.settings)
            self._chart.preview_requested.connect(self.preview_requested)
            self._chart.keep_clear_of(self.felt)
        self._chart.refresh()
        self._chart.show()
        self._chart.raise_()

    def _clicked(self, key: Key | None) -> None:
        if key == Key("fingerprint"):
            self.action_set["check-shoe"].trigger()

    def _redraw(self) -> None:
        """Show a change of the coach or the settings, unless running frames are about to."""
        at_rest = self.table_layout(self.model.shown, None)
        if (
            not self.model.is_behind
            and not self.felt.playback.is_busy
            and self.felt.playback.frame.arrange != at_rest
        ):
            self.show_present()
        self.refresh_later()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._chart is not None and not event.spontaneous():
            self._chart.hide()

    def question_before_leaving(self) -> str:
        usual = super().question_before_leaving()
        return f"{usual}\n{stop_exam_text()}".strip() if self.controller.exam else usual

    def table_layout(self, view: Table, event: Event | None) -> TableLayout:
        mode = CountMode.QUIZZED if self.controller.exam else self.settings.now.count
        warning = None if event else self._coach.warning()
        return TableLayout(view, event, mode is CountMode.SHOWN, warning, mode is CountMode.QUIZZED)

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return frames_of(moment, self.table_layout(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def auto_play_disabled_reason(self) -> str:
        if self.controller.exam:
            return exam_text()
        if self.model.shown.between_rounds and self.model.shown.is_user_broke:
            return reason_text(BlackjackReason.NOT_ENOUGH_CHIPS)
        return self.controller.computers_disabled_reason()

    def auto_play_once(self) -> None:
        needs_chart = self.controller.auto_strategy is Strategy.BASIC
        if not needs_chart or self.controller.analysis.chart(self.model.shown.rules):
            super().auto_play_once()

    def auto_play_pause(self) -> int:
        return 500

    def update_controls(self) -> None:
        if report := self.controller.end_exam():
            from cardtable.ui.activities.blackjack.trainer.report_dialog import ReportDialog

            ReportDialog(self, report).open()
            self._redraw()
        self._input.show_buttons(with_hint=self._coach.mode in (CoachMode.HINT, CoachMode.WARN))
        self.panel.show_log(not self.controller.exam)
        self._coach_panel.refresh()
        if self._chart is not None:
            self._chart.refresh()

    def status(self) -> str:
        if self._coach.is_holding:
            return self.controller.analysis.waiting_text()
        if self.is_auto_playing and self.controller.auto_strategy is Strategy.BASIC:
            return translate("Blackjack", "Auto-play follows the chart. Click it to take over.")
        if self.is_auto_playing:
            return translate(
                "Blackjack", "Auto-play draws to 17, and ignores the chart. Click it to take over."
            )
        if self._coach.is_speaking and not self.settings.now.panel:
            return self._coach.sentence()
        if self._coach_panel.is_quizzing and not self.settings.now.panel:
            return translate("Coach", "What is the count? Show the side panel to answer.")
        if self._coach_panel.is_quizzing and self.controller.exam:
            return translate("Course", "Give your count first, in the side panel.")
        return status_text(self.model.shown, self.model.is_behind)

    def tally(self) -> str:
        return words.bankroll_text(self.model.seat.chips)

    def print_disabled_reason(self) -> str:
        if self.model.shown.dealer.pieces:
            return ""
        return translate("Blackjack", "There are no cards on the table to print.")

    def document(self) -> Document:
        self.stop_motion()
        table = self.model.shown
        hands = words.visible_hands(table)
        subtitle = [words.round_text(table.round), self.tally(), house_rules_text(table.rules)]
        return Document(
            translate("Window", "Blackjack"), " · ".join(subtitle), lambda: [Section(hands)]
        )
