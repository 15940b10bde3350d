"""The free table when each player has a screen: hands are always secret, and dealt afresh."""

from dataclasses import replace

from cardtable.controllers.free_table import FreeTableController
from cardtable.controllers.game import Viewer
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.state import State
from cardtable.engine.free_table.table import Table
from cardtable.engine.free_table.undoing import with_peeks_noted
from cardtable.engine.handover import DealToPlay, Terms


class SharedFreeTableController(FreeTableController):
    is_shared = True

    @property
    def public_table(self) -> Table:
        return self._view(self._session.state, None)

    @property
    def dealt_table(self) -> Table:
        """The public table, with the names that its seats had before anyone sat down."""
        return self._session.view

    @property
    def can_undo(self) -> bool:
        """Undo stops at the deal, since the seed of the round before has been told."""
        _, *moves = self._session.steps_of_this_game()
        return any(not isinstance(step.events[0], e.Tidying) for step in moves)

    @property
    def last_seed(self) -> str:
        """The seed of the round before this one, if there was one."""
        steps = self._session.history.so_far
        earlier = steps[: -len(self._session.steps_of_this_game())]
        return earlier[-1].seed if earlier else ""

    def deal_first(self, terms: Terms) -> None:
        if terms.like is None and self._session.state.dealt:
            self._begin(e.NewDeal(is_secret=True), terms.seed)
        else:
            self._begin(e.BeginShared(terms.like or _four_hands()), terms.seed)
        self.people = range(len(self._session.view.hands))

    def play_for(self, viewer: Viewer, action: e.Action) -> None:
        self.is_tidying = isinstance(action, e.Tidying)
        try:
            self.play(action, viewer.guest.seat if viewer.guest else None)
        finally:
            self.is_tidying = False

    def undo(self) -> None:
        """Take back the last move, and any sorting of hands that has followed it."""

        def back() -> None:
            is_tidying = True
            while is_tidying:
                is_tidying = isinstance(self._session.history.current.events[0], e.Tidying)
                self._session.undo()
                self._session.history = with_peeks_noted(self._session.history)

        if self.can_undo:
            self._jump(back, backwards=True)

    def _view(self, state: State, seat: int | None) -> Table:
        table = super()._view(state, seat)
        names = tuple(self.names.get(*each) for each in enumerate(table.players.names))
        return replace(table, players=table.players._replace(names=names))


def _four_hands() -> DealToPlay:
    plan = Plan()
    record = plan.record(None, 1)
    names = ("",) * len(record.hands)
    return DealToPlay(record, names, plan.customs.sorting, plan.customs, frozenset())
