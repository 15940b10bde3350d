"""A sitting at a bridge match: who plays for declarer, and the result from the other table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from cardtable.controllers.game import Viewer
from cardtable.controllers.hands import HandsController
from cardtable.controllers.other_table import OtherTable
from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import Makeable
from cardtable.engine.bridge.double_dummy import side_values
from cardtable.engine.bridge_match import computers
from cardtable.engine.bridge_match.game import claimed_move
from cardtable.engine.bridge_match.review import BoardReview, other_table
from cardtable.engine.bridge_match.table import Compared, MatchTable
from cardtable.engine.cards import Card
from cardtable.engine.handover import Terms
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import HandReview, move
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, require
from cardtable.engine.shuffle import Streams
from cardtable.engine.today import TodaysDeal
from cardtable.formats import fields as f
from cardtable.formats.saves.bridge_match import NOTATION, OTHER_TABLE
from cardtable.formats.saves.games import SaveNotation
from cardtable.formats.saves.save_file import SaveData, encoded


class MatchController(HandsController[MatchTable]):
    other_table_moved = Signal()  # while this one waits for it
    review_type = BoardReview
    first_length: int | None = None  # in boards, if one has been chosen before any match
    _spare = 0  # the tricks that the last claim left out

    def __init__(
        self,
        notation: SaveNotation[MatchTable, e.Action, e.Event, MatchTable] = NOTATION,
        people: Sequence[int] = (0,),
        is_todays: bool = False,
    ) -> None:
        super().__init__(notation, people, is_todays)
        self.lack = solver.why_unavailable()
        self.other_table = OtherTable(self.game)
        self.other_table.moved.connect(self._hear_other_table)

    @property
    def to_act(self) -> Sequence[int]:
        return self._view(self._session.state, None).to_act

    @property
    def is_round_over(self) -> bool:
        return self._session.state.is_hand_over

    @property
    def tricks_there(self) -> int:
        """How many tricks of this board the other table has played."""
        return len(self._there().takers)

    def new_game(self, level: Level | None = None) -> e.Action:
        action = super().new_game(level)
        if isinstance(action, e.Started) and self.first_length and not self._session.state.level:
            return replace(action, options=replace(action.options, boards=self.first_length))
        return action

    def deal_first(self, terms: Terms) -> None:
        if self.lack:
            raise self.lack
        super().deal_first(terms)

    def play_for(self, viewer: Viewer, action: e.Action) -> None:
        table = self.view_of(viewer)
        if isinstance(action, e.Play) and table.to_act:
            require(table.viewer in table.to_act, Reason.NOT_YOUR_TURN)
        super().play_for(viewer, action)

    def claim(self, seat: int, spare: int = 0) -> None:
        """Play out the rest for a seat that is sure of all but `spare` tricks."""
        self._spare = spare
        super().claim(seat)

    def solve(self, review: BoardReview, place: int) -> None:
        """Work out the par of a board under review, and what each card is worth at one place."""

        def note_par(makeable: Makeable) -> None:
            review.makeable = makeable
            self.analysed.emit()

        def note_values(values: dict[Card, int]) -> None:
            review.values[place] = values
            self.analysed.emit()

        if self.lack or place in review.values:
            return
        table = review.positions[place]
        if not review.values:
            task = partial(solver.makeable, table.deal.record)
            self.worker.submit(task, note_par, urgent=True, owner=review)
        review.values[place] = {}
        if table.to_act and not table.is_bidding:
            search = partial(side_values, table.position)
            self.worker.submit(search, note_values, urgent=True, owner=review)

    def review_there(self, number: int, seat: int | None) -> BoardReview:
        """Lay open the other table's play of a board that is over."""
        return other_table(self.game, self._laid_open(number, seat).positions[-1])

    def state_to_json(self) -> dict[str, bytes]:
        """Add the other table's result, if that has come, so that no restart waits for it."""
        members, state = super().state_to_json(), self._session.state
        if state.deals and not state.is_hand_over and (there := self._there()).is_played_out:
            other = computers.as_compared(there)
            members["other_table"] = encoded(OTHER_TABLE.write([other.bids, other.cards]))
        return members

    def resume(self, save: SaveData) -> None:
        stored = f.member(save, "other_table", f.optional(OTHER_TABLE), None)
        super().resume(save)
        if stored and self._session.state.deals:
            board = self._board(self._session.state.deal)
            for _, table in computers.replayed(self.game, board, Compared(*stored)):
                self.other_table.remember(board, table)
            self.catch_up()

    def close(self) -> None:
        super().close()
        self.other_table.worker.close()

    def _laid_open(self, number: int, seat: int | None) -> HandReview[MatchTable]:
        review = super()._laid_open(number, seat)
        end = review.positions[-1]
        is_idle = end.declares(seat) and seat != self._declaring_player(end)
        if is_idle and isinstance(review, BoardReview):  # the cards were a partner's choice
            review.keep_judgements(sum(1 for made in end.bids if made.seat == seat))
        return review

    def _claimed_move(self, table: MatchTable) -> e.Play | None:
        return claimed_move(table, self._spare) if self._spare else super()._claimed_move(table)

    def _todays_deal(self, game: HandsGame[MatchTable]) -> TodaysDeal[e.Action, MatchTable]:
        return computers.TODAYS_BOARD

    def _view(self, state: MatchTable, seat: int | None) -> MatchTable:
        return replace(super()._view(state, seat), player=self._declaring_player(state))

    def _declaring_player(self, table: MatchTable) -> int | None:
        """Return who plays the hand: a person in dummy does, for a declarer who is no person."""
        is_a_persons = table.declarer in (*self.people, *self.names)
        return table.dummy if table.dummy in self.people and not is_a_persons else table.declarer

    def _quick_move(self, table: MatchTable, chance: Streams) -> e.Action | None:
        if table.declares(table.viewer):
            player = self._declaring_player(table)
            table = replace(table, viewer=player, player=player)
        if table.viewer not in self.people and self.claimer is not None and not self._spare:
            return move(self.game, Level.EASY, table, chance)  # since no card can matter
        return super()._quick_move(table, chance)

    def _slow_player(self, seat: int) -> Callable[[MatchTable, Streams], e.Action] | None:
        if self.lack or self.to_act[0] in self.people:
            return None
        return computers.player(self.game, self._session.state, seat)

    def _commit(self) -> None:
        self.other_table.play(self._boards_ahead(), self._session.seed)
        if compared := self._due_result():
            self._session.reply(compared, None)
        super()._commit()

    def _boards_ahead(self) -> list[MatchTable]:
        """Return the boards for the other table: this one, and the next if its cards are known."""
        state = self._session.state
        if self.lack or not (state.deals and state.has_other_table):
            return []
        # A result that has come is kept, for Undo and for playing the board again.
        is_needless = state.is_hand_over and not self._there().is_played_out
        deals: list[e.Dealt] = [] if is_needless else [state.deal]
        if state.number < state.board_count and not self.is_shared:
            chance = Streams(self._session.seed, "game")
            deals.append(self.game.dealt(state.number + 1, chance, state.options))
        return list(map(self._board, deals))

    def _board(self, deal: e.Dealt) -> MatchTable:
        state = self._session.state
        return computers.set_up(self.game, state.level or Level.EASY, state.options, deal)

    def _there(self) -> MatchTable:
        return self.other_table.progress(self._board(self._session.state.deal))

    def _due_result(self) -> Compared | None:
        if self._session.state.awaits_other_table and (there := self._there()).is_played_out:
            return computers.as_compared(there)
        return None

    def _hear_other_table(self) -> None:
        if compared := self._due_result():
            self._reply(None, compared)
        elif self._session.state.awaits_other_table:
            self.other_table_moved.emit()
