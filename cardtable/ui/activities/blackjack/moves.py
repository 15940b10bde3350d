"""The commands of a round, and the buttons that the rail shows at each stage of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton

from cardtable.art.chips import chip_icon
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Move, Phase
from cardtable.engine.blackjack.legal import INSURANCE_MOVES, obstacle
from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.refusal import Reason
from cardtable.ui.activities.blackjack.coaching import Coaching
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.commands import Commands, Entry
from cardtable.ui.table.table import Table
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import working_text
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


class Moves:
    def __init__(
        self, table: Table, commands: Commands, model: BlackjackModel, coaching: Coaching
    ) -> None:
        self._commands, self._model, self._coaching = commands, model, coaching
        self._add_betting()
        for move, key in MOVE_KEYS.items():
            self.add(move, move_text(move), partial(Move, move), key, self._not_ready)
        self._buttons: dict[str, QToolButton] = {}
        for name in (*_BETTING, *INSURANCE_MOVES, *PLAYS, "rebuy", "hint"):
            role = "chip" if name.startswith("chip") else "primary" if name in _PRIMARY else ""
            self._buttons[name] = table.add_button(commands[name], role)

    def menu_entries(self) -> list[Entry]:
        groups = ((*_BETTING, "rebuy"), (*PLAYS, *INSURANCE_MOVES))
        return [
            entry for group in groups for entry in (*map(self._commands.__getitem__, group), None)
        ]

    def add(
        self,
        name: str,
        text: str,
        action: Callable[[], Action],
        keys: str = "",
        further: Callable[[], str] = str,
    ) -> QAction:
        def why_not() -> str:
            reason = obstacle(self._model.session.view, action())
            if reason is not Reason.ROUND_IN_PLAY and (other := further()):
                return other
            return reason_text(reason) if reason else ""

        return self._commands.add(
            name,
            text,
            lambda: self._play(action()),
            keys=keys,
            obstacle=lambda: self.waiting() or why_not(),
        )

    def waiting(self) -> str:
        """While cards are on their way, what is allowed would give them away."""
        if self._model.is_behind and self._model.session.view.phase is not Phase.BETTING:
            return translate("Blackjack", "Wait for the cards, or click to hurry them.")
        return ""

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
            self._commands[move].setIconText(move_text(move, table))

    def _play(self, action: Action) -> None:
        if not isinstance(action, Move) or self._coaching.lets_pass(action):
            self._model.play(action)

    def _not_ready(self) -> str:
        model = self._model
        return "" if model.computers_are_ready() else working_text(model.analyst.is_broken)

    def _wager(self) -> int:
        """The latest, since chips may be clicked faster than they land."""
        table = self._model.session.view
        return table.seats[table.user].wager

    def _add_betting(self) -> None:
        model = self._model
        for number, value in enumerate(_CHIPS, 1):
            text = translate("Blackjack", "Bet {chips} More").format(chips=value)
            more = partial(lambda value: e.Bet(self._wager() + value * CHIP), value)
            self.add(f"chip-{value}", text, more, str(number)).setIcon(chip_icon(value))

        def no_wager() -> str:
            return "" if self._wager() else reason_text(Reason.NO_BET)

        def no_repeat() -> str:
            if self._wager():
                return translate("Blackjack", "Deal, or clear the bet first.")
            return (
                self._not_ready()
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
            lambda: self._not_ready() or no_wager(),
        )
        self.add("rebuy", translate("Blackjack", "Take a Fresh Bankroll"), e.Rebuy)
