"""The free table's view: its menu, buttons, status line and printed page."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QMenu

from cardtable.engine.dealing.sorting import SortBy
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.table import Place, Table, Zone
from cardtable.engine.handover import DealToPlay
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.printing.document import Document
from cardtable.printing.free_table import table_document
from cardtable.ui.activities.free_table import questions
from cardtable.ui.activities.free_table.controller import FreeTableController
from cardtable.ui.activities.free_table.model import FreeTableModel
from cardtable.ui.activities.free_table.move_actions import move_actions
from cardtable.ui.activities.free_table.panel import ScorePad
from cardtable.ui.activities.free_table.table_input import TableInput
from cardtable.ui.activities.free_table.table_layout import gathered
from cardtable.ui.activities.game.hidden_hands import ask_to_show_hands
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.dialogs.score_sheet import show_score_sheet
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.actions import rename
from cardtable.ui.widgets.controls import menu_button, row, tool_button
from cardtable.wording.free_table import player_name, table_title
from cardtable.wording.language import translate

_BUTTONS = (
    "ready",
    "draw",
    "take-kitty",
    "play-cards",
    "lay-down",
    "discard",
    "take-trick",
    "pass-turn",
)


class FreeTableView(GameView[e.Action, e.Event, Table]):
    controller: FreeTableController
    model: FreeTableModel

    def __init__(self, controller: FreeTableController, settings: Settings) -> None:
        super().__init__(controller, settings)
        actions, self._input = self.action_set, TableInput(self, controller)
        moves = move_actions(actions, self.model, self._input)
        table = self._table_actions()
        self.menus = [
            actions.menu(translate("Dealing", "&Table"), [*table, None, actions["copy-log"]]),
            actions.menu(translate("Playing", "&Move"), moves),
        ]
        self._pad = ScorePad(actions["clear-scores"])
        self._pad.scored.connect(controller.score)
        self.panel = GamePanel([self._pad], self.model.log, actions["copy-log"])
        tools = [tool_button(actions[name], text=True) for name in ("new-deal", "hide-hands")]
        more = menu_button("moves", translate("Editing", "More"), self._more_menu())
        self.tools.setLayout(row(tool_button(actions["back-to-deal"], role="link"), *tools, more))
        self._buttons = {name: self.add_button(actions[name]) for name in _BUTTONS}
        self.show_present()

    def _table_actions(self) -> list[QAction | None]:
        add, model, moves = self.action_set.add, self.model, self._input
        are_open = translate("Playing", "All the hands are open.")
        back = add(
            "back-to-deal",
            translate("Playing", "&Back to the Deal"),
            lambda: self.handed_over.emit("deal", None),
        )
        back.setIconText(f"‹ {back.iconText()}")
        clear = add(
            "clear-scores",
            translate("Playing", "&Clear the Score Pad"),
            lambda: moves.play(e.ScoresCleared()),
            disabled_reason=lambda: (
                ""
                if any(map(any, model.shown.scores))
                else translate("Playing", "Nobody has scored.")
            ),
        )
        clear.setIconText(translate("Editing", "Clear"))
        return [
            back,
            add(
                "new-deal",
                translate("Playing", "&New Deal"),
                self.start_another,
                keys="Ctrl+N",
                icon="new",
                tip=translate("Playing", "Shuffle and deal again, keeping the scores"),
            ),
            None,
            add(
                "hide-hands",
                translate("Playing", "&Hide Hands"),
                self._switch_privacy,
                keys="H",
                icon="eye",
                tip=translate("Playing", "Show each hand only in its own turn, or all at once"),
            ),
            add(
                "ready",
                translate("Playing", "&Ready"),
                lambda: moves.show_own_hand(model.is_waiting),
                tip=translate("Playing", "Show the hand of the player in turn, or cover it again"),
                disabled_reason=lambda: "" if model.shown.is_private else are_open,
            ),
            add("go-on", translate("Playing", "Press the Gold Button"), self._go_on, keys="Space"),
            None,
            add(
                "sort-suit",
                translate("Playing", "Sort by &Suit"),
                lambda: self._sort(SortBy.SUIT),
                keys="1",
                disabled_reason=model.not_ready,
            ),
            add(
                "sort-rank",
                translate("Playing", "Sort by Ran&k"),
                lambda: self._sort(SortBy.RANK),
                keys="2",
                disabled_reason=model.not_ready,
            ),
            None,
            clear,
        ]

    def _more_menu(self) -> QMenu:
        actions = self.action_set
        names = (
            *(
                "sort-suit",
                "sort-rank",
                None,
                "turn-card",
                "play-face-down",
                "take-trick",
                "take-kitty",
            ),
            *("take-discards", "reshuffle", "lay-out-tricks"),
        )
        return actions.menu("", [actions[name] if name else None for name in names])

    def _switch_privacy(self) -> None:
        self.stop_motion()
        table = self.model.shown
        if table.is_private:
            if ask_to_show_hands(self):
                self._input.play(e.PrivacySet(False))
        elif table.last is None and questions.wants_secret_deal(self):
            self.controller.play(e.NewDeal(is_secret=True), fresh_seed())
        else:
            self._input.play(e.PrivacySet(True))

    def undo(self) -> None:
        if not self.controller.would_show_hands(-1) or ask_to_show_hands(self):
            super().undo()

    def redo(self) -> None:
        if not self.controller.would_show_hands(1) or ask_to_show_hands(self):
            super().redo()

    def question_before_leaving(self) -> str:
        table = self.model.shown
        question = translate("Playing", "This round is not over. Deal again?")
        return question * (table.is_under_way and not table.out)

    def show_scores(self) -> None:
        table = self.model.shown
        names = (player_name(table, seat) for seat in range(len(table.hands)))
        deal = translate("Dealing", "Deal {number}")
        rows = [(deal.format(number=n), *map(str, row)) for n, row in enumerate(table.scores, 1)]
        rows.append((translate("Playing", "Total"), *map(str, table.totals)))
        note = translate("Playing", "These are the points typed into the score pad.")
        show_score_sheet(self, [table_title(table), *names], rows, note)

    def _sort(self, by: SortBy) -> None:
        sorting = self.model.shown.sorting
        self._input.play(e.Sorted(replace(sorting, by=by)))

    def _gold(self) -> str:
        """Return the name of the button that goes on, if one does."""
        table = self.model.shown
        if self.model.is_waiting:
            return "ready"
        if self._input.source == Place(Zone.MIDDLE):
            return "take-trick"
        return "discard" if table.discards and not table.middle else "play-cards"

    def _go_on(self) -> None:
        # A second press, meant for the card just played, must not show the next player's hand.
        if not (self.model.is_waiting and self.felt.playback.is_busy):
            self.action_set[self._gold()].trigger()

    def receive(self, handed: object) -> None:
        assert isinstance(handed, DealToPlay)
        if self.controller.is_in_play(handed):
            return
        table = self.model.shown
        if questions.agrees_to_replace(self, table, handed):
            self.controller.begin(handed)
            if table.is_private and not handed.turned and questions.wants_secret_deal(self):
                self.controller.play(e.NewDeal(is_secret=True), fresh_seed())

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes back to the table may be somebody else."""
        super().hideEvent(event)
        if self.model.own_cards is not None:
            self._input.show_own_hand(False)

    def table_layout(self, view: Table, event: e.Event | None) -> Callable[[Size], Tableau]:
        return self._input.layout_of(view)

    def frames(self, moment: Moment[e.Event, Table]) -> list[Frame]:
        layout = self.table_layout(moment.view, moment.event)
        if isinstance(moment.event, e.Dealt):
            return [Frame(gathered(moment.view), flight=200), Frame(layout, stagger=500)]
        is_handing_on = isinstance(moment.event, e.Turn | e.Passed) and moment.view.is_private
        return [Frame(layout, hold=400 * is_handing_on)]

    def sound(self, moment: Moment[e.Event, Table]) -> str:
        if isinstance(moment.event, e.Dealt | e.Reshuffled):
            return "shuffle"
        return "card" * isinstance(moment.event, e.Moved | e.Flipped)

    def auto_play_disabled_reason(self) -> str:
        return translate("Playing", "A free table has no rules for the computer to follow.")

    def update_controls(self) -> None:
        table, gold = self.model.shown, self._gold()
        draws = table.has_stock and not table.has_kitty
        shown = {
            "ready": table.is_private,
            "draw": draws,
            "take-kitty": table.has_kitty,
            "discard": draws,
            "take-trick": not draws,
        }
        for name, button in self._buttons.items():
            button.setVisible(shown.get(name, True))
            set_gold(button, name == gold)
        hide, show = translate("Playing", "&Hide Hands"), translate("Playing", "Show All &Hands")
        ready, cover = translate("Playing", "&Ready"), translate("Playing", "Cove&r Hand")
        rename(self.action_set["hide-hands"], show if table.is_private else hide)
        rename(self.action_set["ready"], cover if self.model.own_cards is not None else ready)
        self._pad.show_scores(table)

    def status(self) -> str:
        table = self.model.shown
        if not table.hands:
            return translate("Playing", "Go back to the deal and click Play Out.")
        if not table.out:
            return self._next_step(table)
        sentence = translate("Playing", "{name} is out. {next}")
        return sentence.format(name=player_name(table, table.out[-1]), next=self._next_step(table))

    def _next_step(self, table: Table) -> str:
        if self._input.source == Place(Zone.MIDDLE):
            sentence = translate("Playing", "Click the name of whoever takes the trick.")
        elif self._input.choice:
            sentence = translate("Playing", "Click where they go: the middle, a pile or a name.")
        elif self.model.is_waiting:
            return self.model.not_ready()
        elif table.last is None and not (table.is_private or table.awaits_upcard):
            sentence = translate(
                "Playing", "{name} to play: click or drag cards. Hide Hands starts a secret game."
            )
        elif table.awaits_upcard:
            sentence = translate(
                "Playing", "{name} to play. If the game has an upcard, click the discards first."
            )
        else:
            sentence = translate(
                "Playing", "{name} to play. Click cards to choose them, or drag them."
            )
        return sentence.format(name=player_name(table, table.turn))

    def tally(self) -> str:
        return table_title(self.model.shown)

    def print_disabled_reason(self) -> str:
        return "" if self.model.shown.hands else self.status()

    def document(self) -> Document:
        return table_document(self.model.shown)
