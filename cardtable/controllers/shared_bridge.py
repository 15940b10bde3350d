"""Bridge at a shared table: a fresh board each round, played in its par contract."""

from collections.abc import Callable
from functools import partial

from cardtable.controllers.bridge import BridgeController
from cardtable.controllers.game import Viewer
from cardtable.engine.bridge import events as e
from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import COMPASS, Makeable, seat_after
from cardtable.engine.bridge.game import Action, Play
from cardtable.engine.bridge.points import contract_by_points
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import in_new_order
from cardtable.engine.dealing import record
from cardtable.engine.dealing.deal import Setup, deal
from cardtable.engine.handover import Terms
from cardtable.engine.shuffle import Streams
from cardtable.formats.saves.bridge import record_of


class SharedBridgeController(BridgeController):
    """The game seats people everywhere, so that who sits where can change without an event."""

    is_shared = True

    def deal_first(self, terms: Terms) -> None:
        self.people = range(len(COMPASS))
        self._begin(e.Dealt(fresh_board(terms.seed, 1)), terms.seed)

    def deal_next(self, seed: str) -> None:
        assert self._state.board
        self.play(e.Dealt(fresh_board(seed, self._state.board.number + 1)), seed=seed)

    @property
    def is_round_over(self) -> bool:
        return self._state.is_over

    @property
    def to_act(self) -> list[int]:
        return [self._chooser(self._state, seat) for seat in super().to_act]

    def play_for(self, viewer: Viewer, action: Action) -> None:
        if isinstance(action, Play) and viewer.guest and viewer.guest.seat in self.to_act:
            self.play(action, self._session.to_act[0])
        else:
            super().play_for(viewer, action)

    def chooser(self, table: Table, seat: str) -> str:
        return COMPASS[self._chooser(table, COMPASS.index(table.player_of(seat)))]

    def _chooser(self, table: Table, seat: int) -> int:
        """Return who plays for a seat: a person in dummy does, for a declarer who is no person."""
        position = table.position
        if position and COMPASS[seat] == position.contract.declarer:
            dummy, is_taken = COMPASS.index(position.dummy), seat in {*self.people, *self.names}
            if dummy in self.people and not is_taken:
                return dummy
        return seat

    def _view(self, state: Table, seat: int | None) -> Table:
        table = super()._view(state, seat)
        if table.board is None:
            return table
        names = tuple(self.names.get(each, "") for each in range(len(COMPASS)))
        table = table._replace(board=table.board._replace(names=names), is_shared=True)
        if not (table.position and state.position):
            return table
        declarer = table.position.contract.declarer
        hands, at = list(table.position.hands), COMPASS.index(declarer)
        if self._chooser(state, at) == seat:
            hands[at] = state.position.hands[at]
        people = (
            player
            for player in e.PLAYERS
            if COMPASS.index(self.chooser(state, seat_after(declarer, player))) in self.people
        )
        position = table.position._replace(hands=tuple(hands))
        return table._replace(position=position, seating=e.Seating(tuple(people)))

    def _slow_player(self, seat: int) -> Callable[[Table, Streams], Action] | None:
        return None if self._chooser(self._state, seat) in self.people else self._computer()

    def _commit(self) -> None:
        board = self._state.board
        if board and self._state.position is None and self.lack():
            self._session.reply(_started(board, None), None)
        super()._commit()

    def _prepare(self, board: e.Board) -> None:
        """Find par, and start the play in the same step as the deal."""

        def start(makeable: Makeable | None) -> None:
            self._reply(None, _started(board, makeable))

        task = partial(solver.makeable, record_of(board))
        self.worker.submit(task, start, lambda _: start(None), owner=self)


def fresh_board(seed: str, number: int) -> e.Board:
    """Return the first deal that Deal gives for a seed, as the board with this number."""
    setup = Setup()
    hands = tuple(map(in_new_order, deal(setup.pack(), setup, seed).hands))
    return e.Board(number, hands, *record.board(number))


def _started(board: e.Board, makeable: Makeable | None) -> e.Started:
    par = makeable.par_contracts if makeable else ()
    return e.Started(par[0] if par else contract_by_points(board), e.Seating(e.PLAYERS))
