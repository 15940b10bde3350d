"""The actions of a round of blackjack, and which of their buttons the rail shows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from cardtable.art.chips import chip_icon
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Move, Phase
from cardtable.engine.blackjack.legal import INSURANCE_MOVES
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import CHIP
from cardtable.ui.activities.blackjack.coach import Coach
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.table.widget import TableWidget
from cardtable.ui.widgets.actions import ActionSet, Entry
from cardtable.wording.blackjack import move_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

MOVE_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.SURRENDER: "U",
    Move.INSURE: "I",
    Move.DECLINE: "N",
}
PLAYS = tuple(move for move in Move if move not in INSURANCE_MOVES)

_CHIPS = (1, 5, 25, 100)
_BETTING = (*(f"chip-{value}" for value in _CHIPS), "clear-bet", "repeat-bet", "deal-round")
_PRIMARY = ("repeat-bet", "deal-round", "decline", "hit", "stand", "rebuy")


class TableInput:
    def __init__(
        self, table: TableWidget, actions: ActionSet, controller: BlackjackController, coach: Coach
    ) -> None:
        self._action_set, self._controller, self._coach = actions, controller, coach
        self._model = controller.model
        self._add_betting()
        for move, key in MOVE_KEYS.items():
            self.add(
                move,
                move_text(move),
                partial(Move, move),
                key,
                controller.computers_disabled_reason,
            )
        self._buttons: dict[str, QToolButton] = {}
        for name in (*_BETTING, *INSURANCE_MOVES, *PLAYS, "rebuy", "hint"):
            role = "chip" if name.startswith("chip") else "primary" if name in _PRIMARY else ""
            self._buttons[name] = table.add_button(actions[name], role)

    def menu_entries(self) -> list[Entry]:
        groups = ((*_BETTING, "rebuy"), (*PLAYS, *INSURANCE_MOVES))
        return [
            entry for group in groups for entry in (*map(self._action_set.__getitem__, group), None)
        ]

    def add(
        self,
        name: str,
        text: str,
        action: Callable[[], Action],
        keys: str = "",
        further: Callable[[], str] = str,
    ) -> QAction:
        return self._action_set.add(
            name,
            text,
            lambda: self._play(action()),
            keys=keys,
            disabled_reason=lambda: self._controller.disabled_reason(action(), further()),
        )

    def show_buttons(self, with_hint: bool) -> None:
        table, seat = self._model.shown, self._model.seat
        names: list[str]
        if table.between_rounds:
            names = ["rebuy"] if seat.is_broke else list(_BETTING)
        elif table.phase is Phase.INSURANCE and table.turn == table.user:
            names = list(INSURANCE_MOVES)
        else:
            names = [move for move in PLAYS if move is not Move.SURRENDER or table.rules.surrender]
        if with_hint and not table.between_rounds:
            names.append("hint")
        for name, button in self._buttons.items():
            button.setVisible(name in names)
        for move in INSURANCE_MOVES:
            self._action_set[move].setIconText(move_text(move, table))

    def _play(self, action: Action) -> None:
        if not isinstance(action, Move) or self._coach.lets_pass(action):
            self._controller.play(action)

    def _add_betting(self) -> None:
        controller, model = self._controller, self._model
        not_ready = controller.computers_disabled_reason
        for number, value in enumerate(_CHIPS, 1):
            text = translate("Blackjack", "Bet {chips} More").format(chips=value)
            more = partial(lambda value: e.Bet(controller.wager + value * CHIP), value)
            self.add(f"chip-{value}", text, more, str(number)).setIcon(chip_icon(value))

        def no_wager() -> str:
            return "" if controller.wager else reason_text(BlackjackReason.NO_BET)

        def no_repeat() -> str:
            if controller.wager:
                return translate("Blackjack", "Deal, or clear the bet first.")
            return (
                not_ready()
                if model.seat.last_bet
                else translate("Blackjack", "There is no bet to repeat yet.")
            )

        self.add(
            "clear-bet", translate("Blackjack", "Clear"), lambda: e.Bet(0), "Backspace", no_wager
        )
        self.add("repeat-bet", translate("Blackjack", "Repeat Bet"), e.Deal, "R", no_repeat)
        self.add(
            "deal-round",
            translate("Blackjack", "Deal"),
            e.Deal,
            "Space",
            lambda: not_ready() or no_wager(),
        )
        self.add("rebuy", translate("Blackjack", "Take a Fresh Bankroll"), e.Rebuy)
