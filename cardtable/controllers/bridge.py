"""A sitting at a bridge board, with the solver's cards, values and reviews."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property, partial
from typing import TypeVar

from cardtable.controllers.game import GameController
from cardtable.engine.bridge import double_dummy, solver
from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.contract import COMPASS, Contract, Makeable
from cardtable.engine.bridge.events import Board, Seating
from cardtable.engine.bridge.game import Action, Play, Reach, fair_play, given_play, perfect_play
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import Card
from cardtable.engine.handover import DealToPlay, PlayToKeep
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Scoring
from cardtable.engine.shuffle import Streams, fresh_seed
from cardtable.formats.saves.bridge import NOTATION, board_of, record_of
from cardtable.wording.language import translate
from cardtable.wording.solver import unavailable_text

T = TypeVar("T")


class _Question(Enum):
    """What the solver is asked. A new question drops the last of its kind."""

    MOVE = auto()
    VALUES = auto()
    REVIEW = auto()
    MAKEABLE = auto()


class BridgeController(GameController[Table, Action, e.Event, Table]):
    def __init__(self) -> None:
        super().__init__(NOTATION, Scoring())
        # The seat of the person who has clicked Ready. It is never stored, and never undone to.
        self.ready: str | None = None
        self.last_ready = "S"
        self.chosen_contract: Contract | None = None  # before the play starts
        self.shows_values = False
        self.values: dict[Card, int] = {}  # of the latest position, once they are known
        self.review: double_dummy.Review | None = None
        self.makeable: Makeable | None = None
        self.has_failed = False  # the solver, in its last analysis
        self._solved: Board | None = None  # the board of the makeable contracts

    @property
    def contract(self) -> Contract | None:
        """The one being played, or else the user's, the board's or par's."""
        board, position = self._state.board, self._state.position
        par = self.makeable.par_contracts if self.makeable else ()
        offered = self.chosen_contract or (board and board.contract) or next(iter(par), None)
        return position.contract if position else offered

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self._would_expose(-1)

    @property
    def can_redo(self) -> bool:
        return super().can_redo and not self._would_expose(1)

    @property
    def is_used(self) -> bool:
        return self._state.board is not None

    def awaited(self, table: Table) -> str | None:
        """Return the seat of the person who must click Ready before play goes on."""
        person = table.person_in_turn if table.seating.takes_turns else None
        return None if person == self.ready else person

    def lack(self) -> str:
        """Return what the solver needs and lacks, or nothing if it can run."""
        return unavailable_text(self._lack) if self._lack else ""

    def is_in_play(self, deal: DealToPlay) -> bool:
        present = self._state.board
        return present is not None and _board_of(deal)._replace(names=present.names) == present

    def why_no_makeable(self) -> str:
        hidden = translate("BridgePlay", "The makeable contracts would tell of the hidden hands.")
        return hidden if self._state.board and self._state.board.is_exercise else self.lack()

    def begin(self, deal: DealToPlay) -> None:
        dealt = e.Dealt(_board_of(deal))
        if self._state.board is None:
            self._begin(dealt)
        else:
            self.play(dealt, seed=fresh_seed())

    def finished_plays(self) -> list[Table]:
        """Return the table at the end of each play that Undo can still reach."""
        steps = self._session.history.so_far
        return [step.state for step in steps if e.Ended in map(type, step.events)]

    def new_game(self) -> Action:
        assert self._state.position
        return e.Started(self._state.position.contract, self._state.seating)

    def choose_contract(self, contract: Contract) -> None:
        """Offer another contract, or if play has begun, start again in it."""
        if self._state.position is None:
            self._show("chosen_contract", contract)
        elif contract != self._state.position.contract:
            self.play(e.Started(contract, self._state.seating))

    def seat(self, seating: Seating) -> None:
        if self._state.position is None and self.contract:
            self.play(e.Started(self.contract, seating))
        elif seating != self._state.seating:
            self.ready = None
            self.play(e.Seated(seating))

    def show_own_hand(self) -> None:
        if seat := self.awaited(self._state):
            self.ready = self.last_ready = seat
            self._analyse()

    def cover(self) -> None:
        """Hide the hand of the person who was ready."""
        self.ready, self.values = None, {}
        self.worker.cancel(_Question.VALUES)

    def show_values(self, on: bool) -> None:
        self.shows_values = on
        self._analyse()

    def play_best_card(self) -> None:
        if position := self._state.position:
            task, [seat] = partial(double_dummy.best_card, position), self._session.to_act
            self._ask(_Question.MOVE, task, lambda card: self.play(Play(card), seat))

    def play_the_rest(self) -> None:
        if position := self._state.position:
            self._ask(_Question.MOVE, partial(double_dummy.best_line, position), self.reach)

    def reach(self, line: tuple[Card, ...]) -> None:
        """Go straight to where these cards have been played."""
        if line != self._state.played:
            self._jump(partial(self._session.play, Reach(line)))

    def want_makeable(self) -> None:
        if self._state.board and not (self.makeable or self._state.board.is_exercise):
            self._solved = self._state.board
            task = partial(solver.makeable, record_of(self._solved))
            self._ask(_Question.MAKEABLE, task, partial(self._show, "makeable"))

    def play_to_keep(self) -> PlayToKeep:
        board, position = self._state.board, self._state.position
        assert board and position
        result = None if position.turn else position.won
        played = board._replace(contract=position.contract, play=position.played, result=result)
        return PlayToKeep(record_of(played))

    @property
    def _state(self) -> Table:
        return self._session.state

    @cached_property
    def _lack(self) -> Refusal | None:
        return solver.why_unavailable()

    def _would_expose(self, steps: int) -> bool:
        """Whether Undo or Redo would open a hand that people are keeping from each other."""
        history, now = self._session.history, self._state
        then = history.entries[history.cursor + steps].state
        is_secret = now.position and now.seating.takes_turns and then.board == now.board
        return bool(is_secret and then.position and not then.seating.takes_turns)

    def _seat_on_screen(self, state: Table) -> int | None:
        seat = state.people[0] if len(state.people) == 1 else self.ready
        return COMPASS.index(seat) if seat else None

    def _slow_player(self, seat: int) -> Callable[[Table, Streams], Action] | None:
        return None if self._state.person_in_turn else self._computer()

    def _computer(self) -> Callable[[Table, Streams], Action] | None:
        """Return the function that chooses the computer's next card, if it can play one."""
        position = self._state.position
        if position is None or self._lack:
            return None
        if lead := self._state.stored_lead:
            return partial(given_play, lead)
        return partial(perfect_play, position) if self._state.is_computer_perfect else fair_play

    def _game_replaced(self) -> None:
        self.ready = self.review = self.chosen_contract = self.scorer.practice = None
        self.worker.cancel(_Question.MAKEABLE)

    def _jump(self, change: Callable[[], object], backwards: bool = False) -> None:
        def covered() -> None:
            self.ready = None
            change()

        super()._jump(covered, backwards)

    def _commit(self) -> None:
        if self._state.person_in_turn not in (None, self.ready):
            self.ready = None
        if self._state.board != self._solved:
            self.makeable = None
        self.worker.cancel(_Question.MOVE)
        self.worker.cancel(_Question.REVIEW)
        super()._commit()
        self._analyse()

    def _analyse(self) -> None:
        """Ask for whatever the present table should show, in place of what was asked before."""
        state = self._state
        board, position = state.board, state.position
        self.values, self.has_failed = {}, False
        self.worker.cancel(_Question.VALUES)
        if board is None:
            return
        if position is None:
            self._prepare(board)
            return
        if self.shows_values and state.person_in_turn and not self.awaited(state):
            task = partial(double_dummy.side_values, position)
            self._ask(_Question.VALUES, task, partial(self._show, "values"))
        line = position.played
        is_at_an_end = state.is_over or (state.follows_record and line == state.recorded.played)
        if is_at_an_end and line and not (self.review and self.review.line == line):
            self.review = None
            opening = Position.opening(board.hands, position.contract)
            review = partial(double_dummy.review, opening, line)
            self._ask(_Question.REVIEW, review, partial(self._show, "review"))

    def _prepare(self, board: Board) -> None:
        """Ask for what a board needs before its play can start."""
        if board.contract:  # start the worker, in time for the opening lead
            self._ask(_Question.MOVE, solver.is_available, bool)
        else:
            self.want_makeable()

    def _ask(self, kind: _Question, task: Callable[[], T], done: Callable[[T], object]) -> None:
        """Run a task in the worker. Its answer is dropped if the table changes first."""
        if not self._lack:
            self.worker.cancel(kind)
            self.worker.submit(task, done, lambda _: self._show("has_failed", True), owner=kind)

    def _show(self, name: str, found: object) -> None:
        setattr(self, name, found)
        self.analysed.emit()


def _board_of(deal: DealToPlay) -> Board:
    board = board_of(replace(deal.record, players=deal.names))
    return board._replace(is_exercise=bool(deal.turned))
