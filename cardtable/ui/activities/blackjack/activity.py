"""Blackjack: its menus and its dialogs."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Event
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import keep_playing
from cardtable.engine.blackjack.table import Table
from cardtable.engine.refusal import Reason
from cardtable.engine.steps import Moment
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.blackjack.arrangement import Arrangement
from cardtable.ui.activities.blackjack.chart_dialog import ChartDialog
from cardtable.ui.activities.blackjack.coach_panel import (
    CoachPanel,
    coach_mode_names,
    count_mode_names,
)
from cardtable.ui.activities.blackjack.coaching import Coaching
from cardtable.ui.activities.blackjack.drill_dialog import DrillDialog
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.activities.blackjack.moves import Moves
from cardtable.ui.activities.blackjack.review_dialog import ReviewDialog
from cardtable.ui.activities.blackjack.rules_dialog import RulesDialog
from cardtable.ui.activities.blackjack.shoe_dialog import ShoeDialog
from cardtable.ui.activities.blackjack.status import status_text
from cardtable.ui.activities.blackjack.timing import motion_of, sound_of
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.game_panel import GamePanel
from cardtable.ui.settings import CoachMode, CountMode, Settings
from cardtable.ui.table.tableau import Frame, Key
from cardtable.ui.widgets import row, tool_button
from cardtable.wording import blackjack as words
from cardtable.wording.blackjack_rules import house_rules_text
from cardtable.wording.coach import working_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class Blackjack(GameActivity[State, Action, Event, Table]):
    model: BlackjackModel

    def __init__(self, model: BlackjackModel, settings: Settings) -> None:
        super().__init__(model, settings)
        commands = self.commands
        self._coaching = Coaching(self, model, settings)
        self._coach_panel = CoachPanel(model, settings, self._coaching)
        self._chart: ChartDialog | None = None
        self.panel = GamePanel([self._coach_panel], model, commands["copy-log"])
        self._add_trainer_commands()
        self._moves = Moves(self, commands, model, self._coaching)
        self._add_table_commands()

        table = [commands[name] for name in ("rules", "check-shoe", "end-shoe")]
        game = [*self.game_menu_head(), *table, None, commands["auto-play"], commands["copy-log"]]
        trainer = [
            commands["hint"],
            commands.menu(
                translate("Coach", "Coach"), settings.choices(commands, "coach", coach_mode_names())
            ),
            commands.menu(
                translate("Coach", "Count"), settings.choices(commands, "count", count_mode_names())
            ),
            None,
            *(commands[name] for name in ("chart", "drills", "review")),
        ]
        self.menus = [
            commands.menu(translate("Game", "&Game"), game),
            commands.menu(translate("Blackjack", "&Play"), self._moves.menu_entries()),
            commands.menu(translate("Blackjack", "&Trainer"), trainer),
        ]
        names = ("new-game", "auto-play", "rules", "chart", "drills", "review")
        new, auto, *others = (tool_button(commands[name], text=True) for name in names)
        self.tools.setLayout(row(new, auto, self.pace, *others))

        self._coaching.changed.connect(self._restage)
        settings.changed.connect(self._restage)
        self.felt.pointer.clicked.connect(self._clicked)
        self.show_present()

    @staticmethod
    def new_model() -> BlackjackModel:
        return BlackjackModel()

    def new_game(self) -> Action:
        return e.StartOver()

    def _add_trainer_commands(self) -> None:
        add, model = self.commands.add, self.model

        def no_hint() -> str:
            if self.settings.now.coach is CoachMode.OFF:
                return translate("Coach", "The coach is off.")
            return (
                ""
                if self._coaching.has_decision
                else translate("Coach", "You have nothing to decide just now.")
            )

        def no_rounds() -> str:
            return "" if model.shown.round else translate("Review", "Play a round first.")

        add("hint", translate("Coach", "&Hint"), self._coaching.hint, keys="T", obstacle=no_hint)
        add(
            "chart", translate("Chart", "Strategy &Chart"), self._show_chart, keys="C", icon="chart"
        ).setIconText(translate("Chart", "Chart"))
        add(
            "drills",
            translate("Drill", "&Drills…"),
            lambda: self._open(lambda: DrillDialog(self, model, self.felt.playback.slowness)),
            icon="drill",
        )
        add(
            "review",
            translate("Review", "&Review…"),
            lambda: self._open(lambda: ReviewDialog(self, model)),
            icon="review",
            obstacle=no_rounds,
        )

    def _add_table_commands(self) -> None:
        add, model = self.commands.add, self.model

        def in_round() -> str:
            return self._moves.waiting() or (
                "" if model.session.view.between_rounds else reason_text(Reason.ROUND_IN_PLAY)
            )

        def already_ended() -> str:
            return translate("Shoe", "This shoe has ended.") if model.shown.shoe.has_ended else ""

        rules = add(
            "rules",
            translate("Rules", "&Rules and Players…"),
            lambda: self._open(lambda: RulesDialog(self, model)),
            icon="rules",
            obstacle=in_round,
        )
        rules.setIconText(translate("Rules", "Rules"))
        end = self._moves.add(
            "end-shoe",
            translate("Shoe", "End the Shoe and Re&veal Its Seed"),
            e.NewShoe,
            further=already_ended,
        )
        add(
            "check-shoe",
            translate("Shoe", "&Check the Shoe…"),
            lambda: self._open(lambda: ShoeDialog(self, model, end)),
        )

    def _open(self, make: Callable[[], QDialog]) -> None:
        self.leave()
        make().open()

    def _show_chart(self) -> None:
        if self._chart is None:
            self._chart = ChartDialog(self, self.model)
            self._chart.paper_wanted.connect(self.paper_wanted)
            # Beside the window, or as far right as the screen allows, to leave the felt in view.
            corner = self.window().mapToGlobal(self.window().rect().topRight())
            room = self.screen().availableGeometry().right() - self._chart.width()
            self._chart.move(min(corner.x(), room), corner.y())
        self._chart.refresh()
        self._chart.show()
        self._chart.raise_()

    def _clicked(self, key: Key | None) -> None:
        if key == Key("fingerprint"):
            self.commands["check-shoe"].trigger()

    def _restage(self) -> None:
        """Something other than the cards has changed. Frames that are running will show it."""
        at_rest = self.arrangement(self.model.shown, None)
        if (
            not self.model.is_behind
            and not self.felt.playback.is_busy
            and self.felt.playback.frame.arrange != at_rest
        ):
            self.show_present()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._chart is not None and not event.spontaneous():
            self._chart.hide()

    def arrangement(self, view: Table, event: Event | None) -> Arrangement:
        shows_count = self.settings.now.count is CountMode.SHOWN
        return Arrangement(view, event, shows_count, None if event else self._coaching.warning())

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return motion_of(moment, self.arrangement(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def automatic_action(self) -> Action | None:
        return keep_playing(self.model.session.view) if self.model.computers_are_ready() else None

    def automatic_obstacle(self) -> str:
        if self.model.shown.between_rounds and self.model.seat.is_broke:
            return reason_text(Reason.NOT_ENOUGH_CHIPS)
        return (
            "" if self.model.computers_are_ready() else working_text(self.model.analyst.is_broken)
        )

    def pause_before_automatic_action(self) -> int:
        return 500

    def refresh(self) -> None:
        self._moves.show_buttons(
            with_hint=self.settings.now.coach in (CoachMode.HINT, CoachMode.WARN)
        )
        self._coach_panel.refresh()
        if self._chart is not None:
            self._chart.refresh()
        super().refresh()

    def status(self) -> str:
        if self.is_automatic:
            return translate(
                "Blackjack", "Auto-play draws to 17, and ignores the chart. Click it to take over."
            )
        if self._coaching.is_speaking and not self.settings.now.panel:
            return self._coaching.sentence()
        if self._coach_panel.is_quizzing and not self.settings.now.panel:
            return translate("Coach", "What is the count? Show the side panel to answer.")
        return status_text(self.model.shown, self.model.is_behind)

    def tally(self) -> str:
        return words.bankroll_text(self.model.seat.chips)

    def print_obstacle(self) -> str:
        if self.model.session.view.dealer.pieces:
            return ""
        return translate("Blackjack", "There are no cards on the table to print.")

    def document(self) -> Document:
        self.leave()
        table = self.model.shown
        hands = words.visible_hands(table)
        subtitle = [words.round_text(table.round), self.tally(), house_rules_text(table.rules)]
        return Document(
            translate("Window", "Blackjack"), " · ".join(subtitle), lambda: [Section(hands)]
        )
