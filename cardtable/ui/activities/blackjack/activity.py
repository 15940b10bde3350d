"""Blackjack's commands, status and timing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QToolButton

from cardtable.art.chips import chip_icon
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Action, Event, Move, Phase
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import next_bet, obstacle
from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.state import Seat, State, Table
from cardtable.engine.blackjack.strategy import keep_playing
from cardtable.engine.refusal import Reason
from cardtable.engine.session import Moment, Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.layout.geometry import Size
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.blackjack.arrangement import arrange
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.game_model import GameModel
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame, Tableau
from cardtable.ui.widgets import row, tool_button
from cardtable.wording import blackjack as words
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

BlackjackModel = GameModel[State, Action, Event, Table]

_CHIPS = (1, 5, 25, 100)
_MOVE_KEYS = {
    Move.HIT: "H",
    Move.STAND: "S",
    Move.DOUBLE: "D",
    Move.SPLIT: "P",
    Move.INSURE: "I",
    Move.DECLINE: "N",
}
# The buttons on the rail at each stage of a round.
_BETTING = (*(f"chip-{value}" for value in _CHIPS), "clear-bet", "repeat-bet", "deal-round")
_INSURING = ("insure", "decline")
_PLAYING = ("hit", "stand", "double", "split")
_BROKE = ("rebuy",)
_PRIMARY = ("repeat-bet", "deal-round", "decline", "hit", "stand", "rebuy")


class Blackjack(GameActivity[State, Action, Event, Table]):
    def __init__(self, model: BlackjackModel, settings: Settings) -> None:
        rules = translate(
            "Blackjack",
            "Get closer to 21 than the dealer without going over. Picture cards count 10, and an "
            "ace 1 or 11. Hit takes a card, Stand stops, and Double doubles the bet for one last "
            "card. Split plays a pair as two hands. The dealer draws to 17. Insurance is a side "
            "bet that the dealer has blackjack.",
        )
        super().__init__(model, settings, rules, e.StartOver())
        self._add_betting_commands()
        for move, key in _MOVE_KEYS.items():
            self._add(move, words.move_text(move), partial(Move, move), key)
        commands = self.commands
        groups = (_BETTING, _PLAYING, _INSURING, (*_BROKE, "auto-play", "copy-log"))
        entries = [
            entry for group in groups for entry in (*(commands[name] for name in group), None)
        ]
        self.menus = [commands.menu(translate("Game", "&Game"), [*self.game_menu_head(), *entries])]
        new, auto = (tool_button(commands[name], text=True) for name in ("new-game", "auto-play"))
        self.tools.setLayout(row(new, auto, self.pace, None, spacing=4))
        self._buttons: dict[str, QToolButton] = {}
        for name in (*_BETTING, *_INSURING, *_PLAYING, *_BROKE):
            role = "chip" if name.startswith("chip") else "primary" if name in _PRIMARY else ""
            self._buttons[name] = self.add_button(commands[name], role)

    @staticmethod
    def title() -> str:
        return translate("Window", "Blackjack")

    @staticmethod
    def new_model() -> BlackjackModel:
        session = Session(BLACKJACK, State(), fresh_seed())
        session.begin(e.StartOver())
        return GameModel(session, words.moment_text, e.Opened, (e.Began, e.Turn))

    @property
    def _seat(self) -> Seat:
        return self.model.shown.seats[0]

    def _add_betting_commands(self) -> None:
        for number, value in enumerate(_CHIPS, 1):
            text = translate("Blackjack", "Bet {chips} More").format(chips=value)
            more = partial(lambda value: e.Bet(self._latest_wager() + value * CHIP), value)
            self._add(f"chip-{value}", text, more, str(number))
            self.commands[f"chip-{value}"].setIcon(chip_icon(value))
        no_bet = reason_text(Reason.NO_BET)
        no_last_bet = translate("Blackjack", "There is no bet to repeat yet.")
        has_bet = translate("Blackjack", "Deal, or clear the bet first.")

        def wager_needed() -> str:
            return "" if self._latest_wager() else no_bet

        def repeat_obstacle() -> str:
            return has_bet if self._latest_wager() else "" if self._seat.last_bet else no_last_bet

        self._add(
            "clear-bet",
            translate("Blackjack", "Clear"),
            lambda: e.Bet(0),
            "Backspace",
            wager_needed,
        )
        self._add("repeat-bet", translate("Blackjack", "Repeat Bet"), e.Deal, "R", repeat_obstacle)
        self._add("deal-round", translate("Blackjack", "Deal"), e.Deal, "Space", wager_needed)
        self._add("rebuy", translate("Blackjack", "Take a Fresh Bankroll"), e.Rebuy, "")

    def _latest_wager(self) -> int:
        """Chips may be clicked faster than they land."""
        return self.model.session.view.seats[0].wager

    def _add(
        self,
        name: str,
        text: str,
        action: Callable[[], Action],
        keys: str,
        further: Callable[[], str] = str,
    ) -> None:
        wait = translate("Blackjack", "Wait for the cards, or click to hurry them.")

        def why_not() -> str:
            present = self.model.session.view
            # While cards are on their way, what is allowed would give them away.
            if self.model.is_behind and present.phase is not Phase.BETTING:
                return wait
            reason = obstacle(present, action())
            if reason is not Reason.ROUND_IN_PLAY and (other := further()):
                return other
            return reason_text(reason) if reason else ""

        self.commands.add(
            name, text, lambda: self.model.play(action()), keys=keys, obstacle=why_not
        )

    def arrangement(self, view: Table, event: Event | None) -> Callable[[Size], Tableau]:
        # At rest after a round, the chips have gone back to the bankroll.
        return partial(arrange, view, event is None and view.phase is Phase.SETTLED)

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        shown, table = self.arrangement(moment.view, moment.event), moment.view
        match moment.event:
            case e.Turn(Phase.SETTLED):
                return [Frame(shown, hold=800), Frame(self.arrangement(table, None), flight=320)]
            case e.HoleTurned():
                return [Frame(shown, hold=380)]
            case e.Dealt(seat=None) if len(table.dealer.pieces) > 2:
                return [Frame(shown, hold=380)]
            case e.Dealt(seat=int(seat), hand=place) if table.seats[seat].hands[place].total >= 21:
                return [Frame(shown, hold=250)]
            case (
                e.Began()
                | e.Burnt()
                | e.Peeked()
                | e.Turn(Phase.PLAYING | Phase.DEALING | Phase.INSURANCE)
            ):
                return [Frame(shown, flight=0)]
        return [Frame(shown)]

    def automatic_action(self) -> Action | None:
        return keep_playing(self.model.session.view)

    def automatic_obstacle(self) -> str:
        broke = self.model.shown.between_rounds and self._seat.is_broke
        return reason_text(Reason.NOT_ENOUGH_CHIPS) if broke else ""

    def pause_before_automatic_action(self) -> int:
        return 500

    def refresh(self) -> None:
        table = self.model.shown
        names: tuple[str, ...]
        if table.between_rounds:
            names = _BROKE if self._seat.is_broke else _BETTING
        else:
            names = _INSURING if table.phase is Phase.INSURANCE else _PLAYING
        for name, button in self._buttons.items():
            button.setVisible(name in names)
        super().refresh()

    def status(self) -> str:
        table, seat = self.model.shown, self._seat
        if self.is_automatic:
            return translate("Game", "Playing by itself. Click Auto-play again to take over.")
        if table.between_rounds:
            if seat.is_broke:
                return translate(
                    "Blackjack", "You are out of chips. Take a fresh bankroll to play on."
                )
            if seat.wager and seat.chips < CHIP:
                return translate("Blackjack", "You have bet all your chips. Click Deal.")
            if seat.wager:
                return translate(
                    "Blackjack", "Your bet is {chips}. Add chips, or click Deal."
                ).format(chips=words.chips_text(seat.wager))
            if next_bet(seat):
                return translate(
                    "Blackjack", "Repeat your bet of {chips}, or click chips for a new one."
                ).format(chips=words.chips_text(seat.last_bet))
            return translate("Blackjack", "Click chips to bet, then Deal.")
        if table.phase is Phase.DEALING or self.model.is_behind:
            return translate("Blackjack", "The dealer deals…")
        if table.phase is Phase.INSURANCE:
            return translate(
                "Blackjack", "The dealer shows an ace. Insure against blackjack for half your bet?"
            )
        total = words.total_text(seat.hands[table.hand_in_play])
        return translate("Blackjack", "Your move: {total} against {card}").format(
            total=total, card=in_symbols(table.dealer.cards[0])
        )

    def tally(self) -> str:
        return words.bankroll_text(self._seat.chips)

    def print_obstacle(self) -> str:
        if self.model.session.view.dealer.pieces:
            return ""
        return translate("Blackjack", "There are no cards on the table to print.")

    def document(self) -> Document:
        self.leave()
        table = self.model.shown
        hands = words.visible_hands(table)
        subtitle = " · ".join(
            [words.round_text(table.round), self.tally(), words.house_rules_text(table.rules)]
        )
        return Document(self.title(), subtitle, lambda: [Section(hands)])
