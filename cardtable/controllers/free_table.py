"""A sitting at the free table, whose screen shows a hidden hand only to a player who is ready."""

from cardtable.controllers.game import GameController
from cardtable.engine.free_table.events import Action, Begin, Event, NewDeal, Scored
from cardtable.engine.free_table.game import is_in_play
from cardtable.engine.free_table.state import State
from cardtable.engine.free_table.table import Table
from cardtable.engine.free_table.undoing import with_peeks_noted, would_show_hands
from cardtable.engine.handover import DealToPlay
from cardtable.engine.scoring import Scoring
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.saves.free_table import NOTATION


class FreeTableController(GameController[State, Action, Event, Table]):
    def __init__(self) -> None:
        super().__init__(NOTATION, Scoring())
        self.ready: int | None = None  # the seat that is looking at its hidden hand

    @property
    def public_table(self) -> Table:
        return self._session.view

    def new_game(self) -> NewDeal:
        return NewDeal()

    def is_in_play(self, deal: DealToPlay) -> bool:
        return is_in_play(self._session.state, deal)

    def would_show_hands(self, steps: int) -> bool:
        """Whether Undo (-1) or Redo (1) would open the hidden hands."""
        history = self._session.history
        place = history.cursor + steps
        is_step = 0 <= place < len(history.entries)
        return is_step and would_show_hands(history.current.state, history.entries[place].state)

    def undo(self) -> None:
        def back() -> None:
            self._session.undo()
            self._session.history = with_peeks_noted(self._session.history)

        if self.can_undo:
            self._note_step()
            self._jump(back, backwards=True)

    def begin(self, deal: DealToPlay) -> None:
        if self._session.view.hands:
            self.play(Begin(deal), seed=fresh_seed())
        else:
            self._begin(Begin(deal))

    def score(self, seat: int, points: int) -> None:
        """Set a score. A run of changes to one, as by its arrows, is one step and one line."""

        def in_place_of_the_last() -> None:
            self._session.undo()
            self._session.play(Scored(seat, points))

        match self._session.history.current.events:
            case [Scored(last)] if last == seat:
                self._jump(in_place_of_the_last)
            case _:
                self.play(Scored(seat, points))

    def set_ready(self, is_ready: bool) -> None:
        table = self._session.view
        self.ready = table.turn if is_ready and table.is_private else None

    def _seat_on_screen(self, state: State) -> int | None:
        return self.ready

    def _commit(self) -> None:
        self.set_ready(self.ready == self._session.view.turn)
        super()._commit()

    def _game_replaced(self) -> None:
        self.ready = None
