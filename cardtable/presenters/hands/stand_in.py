"""The moves that are made for the viewer: forced ones, those after a claim, and auto-play's."""

from collections.abc import Callable
from dataclasses import replace
from typing import Generic

from cardtable.controllers.hands import HandsController
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import T
from cardtable.engine.scoring import Practice
from cardtable.presenters.presenter import Presenter
from cardtable.presenters.screen import Button
from cardtable.presenters.tableau import Frame
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text

_BEAT = 700  # milliseconds for which the table rests before a forced move


class StandIn(Generic[T]):
    def __init__(
        self,
        presenter: Presenter[e.Action, e.Event, T],
        controller: HandsController[T],
        is_own_turn: Callable[[], bool],
        agrees_to_practise: Callable[[str], bool],
    ) -> None:
        self._presenter, self._controller = presenter, controller
        self._is_own_turn, self._agrees_to_practise = is_own_turn, agrees_to_practise
        self.is_thinking = False  # of auto-play's move

    @property
    def can_claim(self) -> bool:
        table = self._presenter.shown
        if table.is_bidding or not self._is_own_turn():
            return False
        return self._controller.game.sure_move(table) is not None

    def paced(self, table: T, frames: list[Frame]) -> list[Frame]:
        """Return an event's frames: quicker after a claim, and with a rest before a forced move."""
        *earlier, last = frames
        if self._controller.claimer is not None:
            return [Frame(last.arrange, flight=130, hold=min(last.hold, 160))]
        if self._controller.unasked_move(table):
            return [*earlier, replace(last, hold=_BEAT)]
        return frames

    def status(self) -> str:
        """Return what is being done for the viewer on their turn, if anything is."""
        presenter, table = self._presenter, self._presenter.shown
        if presenter.display.is_auto_playing:
            return translate("Opponents", "The computer is playing for you.")
        move = self._controller.unasked_move(table) if presenter.is_behind else None
        if move is None:
            return ""
        if move.cards:
            return translate("Opponents", "The rest plays itself.")
        return translate("Opponents", "Nothing of yours beats that, so you pass.")

    def buttons(self) -> list[Button]:
        presenter, table = self._presenter, self._presenter.shown
        over = reason_text(e.HandReason.HAND_IS_OVER) if table.is_hand_over else ""
        stop = translate("Opponents", "Stop Auto-play")
        return [
            Button(
                "claim",
                translate("Opponents", "Cla&im"),
                lambda: self._controller.claim(table.seat),
                "" if self.can_claim else reason_text(e.HandReason.NOT_CERTAIN),
                tip=translate("Opponents", "Play out the rest, which is certain"),
            ),
            replace(
                presenter.auto_play_button(over or presenter.not_begun()),
                text=translate("Opponents", "Aut&o-play"),
                press=self._switch_auto_play,
                short=stop if presenter.display.is_auto_playing else "",
                tip=translate("Opponents", "The computer plays this hand for you, as practice"),
            ),
        ]

    def auto_play_once(self) -> None:
        presenter = self._presenter

        def play(move: e.Move) -> None:
            self.is_thinking = False
            if presenter.display.is_auto_playing:
                self._controller.play(move, presenter.shown.seat, practice=Practice.AUTO)

        if presenter.shown.is_hand_over:
            presenter.display.set_auto_play(False)
        elif self._is_own_turn() and not self.is_thinking:
            self._controller.ask_for_move(presenter.shown.seat, play)
            self.is_thinking = True

    def _switch_auto_play(self) -> None:
        display = self._presenter.display
        question = translate(
            "Opponents", "With Auto-play this game becomes practice, and will not count. Go on?"
        )
        display.set_auto_play(not display.is_auto_playing and self._agrees_to_practise(question))
