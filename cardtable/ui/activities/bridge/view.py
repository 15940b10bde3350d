"""The bridge table's view: its menu, buttons, motion and printed page."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QHideEvent

from cardtable.engine.bridge.contract import COMPASS, TRICKS
from cardtable.engine.bridge.game import Action
from cardtable.engine.bridge.state import ALL_OPEN, Ended, Event, Played, Started, Table, Taken
from cardtable.engine.handover import DealToPlay
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.printing.document import Document, Listing, Part, Section
from cardtable.ui.activities.bridge.actions import BridgeActions
from cardtable.ui.activities.bridge.controller import BridgeController
from cardtable.ui.activities.bridge.model import BridgeModel
from cardtable.ui.activities.bridge.panel import BoardPanel
from cardtable.ui.activities.bridge.status import failure_text, status_text
from cardtable.ui.activities.bridge.table_input import TableInput
from cardtable.ui.activities.bridge.table_layout import in_order
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.dialogs.score_sheet import show_score_sheet
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.controls import menu_button, row, tool_button
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import contract_text
from cardtable.wording.dealing import seat_title
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate

_MENU = (
    *("contract", "seats", "play-again", ""),
    *("ready", "show-values", "last-trick", "best-card", "play-rest", ""),
    *("next-card", "next-trick", "previous-card", "back-to-record", ""),
    *("keep-play", "copy-log", "back-to-deal"),
)
_BEFORE_PLAY = ("back-to-deal", "contract")  # on the rail, and later on the toolbar
_RAIL = (
    *("previous-card", "next-card", "next-trick", "back-to-record", "ready", "show-values"),
    *("last-trick", "best-card", "play-rest", "keep-play", "play-again", *_BEFORE_PLAY),
)


class BridgeView(GameView[Action, Event, Table]):
    controller: BridgeController
    model: BridgeModel
    panel: GamePanel

    def __init__(self, controller: BridgeController, settings: Settings) -> None:
        super().__init__(controller, settings)
        actions = self.action_set
        self._input = TableInput(self, controller)
        self._commands = BridgeActions(self, controller, self._input)
        self._board = BoardPanel(self.model)
        self._board.mistake_chosen.connect(self._input.go_back_to)
        self.panel = GamePanel([self._board], self.model.log, actions["copy-log"])
        go_on = actions.add("go-on", translate("BridgePlay", "&Go On"), self._go_on, keys="Space")
        seats = actions.menu(
            translate("BridgePlay", "&Seats"),
            (actions[name] if name else None for name in self._commands.seat_names),
        )
        entries = (seats if n == "seats" else actions[n] if n else None for n in _MENU)
        self.menus = [actions.menu(translate("Game", "&Game"), [go_on, *entries])]
        self._tools = [tool_button(actions[name], text=True) for name in _BEFORE_PLAY]
        self._tools.append(menu_button("seats", translate("BridgePlay", "Seats"), seats))
        self.tools.setLayout(row(*self._tools))
        # Stepping through a record takes one quick click after another.
        self._buttons = {
            name: self.add_button(actions[name], repeats=name in _RAIL[:3]) for name in _RAIL
        }
        self.felt.playback.settled.connect(self.refresh_later)
        controller.worker.failing_changed.connect(self.refresh_later)
        self.show_present()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, DealToPlay)
        if not self.controller.is_in_play(handed) and self._may_replace():
            self.controller.begin(handed)

    def _may_replace(self) -> bool:
        """Ask before another board takes the place of a play that is the user's own work."""
        table = self.model.shown
        is_recorded = table.follows_record and not self._commands.has_left_record
        if not table.board or len(table.played) < 2 or table.is_over or is_recorded:
            return True
        question = translate("BridgePlay", "{board} is still being played.")
        title = words.board_title(table.board)
        go_on = translate("Playing", "Go On with {game}").format(game=title)
        answers = translate("BridgePlay", "Play the New Board"), go_on
        return confirm(self, question.format(board=title), answers=answers)

    def show_scores(self) -> None:
        headings = [
            translate("BridgePlay", "Board number"),
            translate("BridgePlay", "Contract"),
            translate("BridgePlay", "Result"),
            translate("BridgePlay", "Score"),
        ]
        rows = list(map(words.result_cells, self.controller.finished_plays()))
        note = translate("BridgePlay", "Each play that reaches its last trick is listed here.")
        show_score_sheet(self, headings, rows, note)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.model.own_hand:  # someone else may be there when the table comes back
            self.stop_motion()
            self.controller.cover()
            self.show_present()
        super().hideEvent(event)

    def table_layout(self, view: Table, event: Event | None) -> Callable[[Size], Tableau]:
        return self._input.layout(view, event)

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        table = moment.view
        layout = self._input.layout(table, moment.event)
        match moment.event:
            case Played() if table.is_trick_lying:
                return [Frame(layout, hold=1000)]
            case Played() | Started():
                return [Frame(layout, hold=0 if table.person_in_turn else 280)]
            case Taken():
                return [Frame(layout, flight=300, hold=0 if table.person_in_turn else 150)]
            case Ended():
                return [Frame(layout, stagger=250)]
        return [Frame(layout, flight=220 if table.position else 0, rewind=True)]

    def sound(self, moment: Moment[Event, Table]) -> str:
        table = moment.view
        if isinstance(moment.event, Ended):
            return "loss" if table.have_people_lost else "win"
        return "card" if isinstance(moment.event, Played) else ""

    def auto_play_disabled_reason(self) -> str:
        return self._commands.not_started()

    def print_disabled_reason(self) -> str:
        return self._commands.not_started()

    def update_controls(self) -> None:
        shown, gold = self._on_the_rail(), self._gold_action()
        for name, button in self._buttons.items():
            button.setVisible(name in shown)
            set_gold(button, button.defaultAction() is gold)
        for tool in self._tools:
            tool.setVisible(self.model.shown.position is not None)
        self._commands.rename_seats()
        self._board.refresh()
        self.panel.show_log(self.model.shown.position is not None)
        self._input.bring_up_to_date()

    def status(self) -> str:
        if self._input.shows_last_trick:
            return translate("BridgePlay", "This is the last trick. Click the felt to play on.")
        if self.controller.worker.is_failing:
            return failure_text()
        return status_text(self.model, self.controller.lack())

    def tally(self) -> str:
        table = self.model.shown
        if table.position is None or table.is_over:
            return words.score_text(table) if table.is_over else ""
        number = words.trick_number(len(table.played) - table.is_trick_lying)
        return translate("BridgePlay", "Trick {number} of {count}").format(
            number=number, count=TRICKS
        )

    def document(self) -> Document:
        self.stop_motion()
        table, review = self.model.table, self.model.review
        board, position = table.board, table.position
        assert board and position
        hands = [
            NamedHand(
                seat_title(COMPASS, number, board.names[number]),
                in_order(table.hand_on_show(seat), None) or (None,) * table.count(seat),
            )
            for number, seat in enumerate(COMPASS)
        ]
        mistakes = review.mistakes if review and review.line == table.played else []
        lines = [*words.trick_lines(position), "", *map(words.mistake_text, mistakes)]
        parts: list[Part] = [Section(hands, compact=True), Listing(lines, columns=1, size=10)]
        result = words.result_text(table) if table.is_over else contract_text(position.contract)
        subtitle = f"{words.conditions_text(board)} · {result}"
        return Document(words.board_title(board), subtitle, lambda: parts)

    def _on_the_rail(self) -> list[str]:
        table = self.model.shown
        stepping = ["previous-card"] * (table.seating == ALL_OPEN)
        if table.position is None:
            return list(_BEFORE_PLAY)
        if table.is_over:
            back = ["back-to-record"] * self._commands.has_left_record
            return [*stepping, *back, "keep-play", "play-again"]
        if self._commands.has_left_record:
            return [*stepping, "back-to-record", "show-values", "best-card", "play-rest"]
        if table.follows_record:
            last = "play-rest" if table.played == table.recorded.played else "last-trick"
            return [*stepping, "next-card", "next-trick", last, "show-values"]
        ready = ["ready"] * table.seating.takes_turns
        return [*stepping, *ready, "last-trick", "show-values", "best-card", "play-rest"]

    def _gold_action(self) -> QAction | None:
        table, actions = self.model.shown, self.action_set
        if table.position is None:
            return actions["way-3" if self.controller.lack() else "way-0"]
        if self.model.awaited(table):
            return actions["ready"]
        action = actions["play-again" if table.is_over else "next-card"]
        return action if action.isEnabled() else None

    def _go_on(self) -> None:
        """Press the gold button. While cards are moving, only hurry them."""
        is_stepping = self._gold_action() is self.action_set["next-card"]
        if self.felt.playback.is_busy and not is_stepping:
            self.felt.playback.finish()
        elif action := self._gold_action():
            action.trigger()
