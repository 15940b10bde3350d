"""A pupil's sitting at a lesson, which is kept apart from their match and leaves no statistics."""

from collections.abc import Callable, Generator
from functools import partial

from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge import solver
from cardtable.engine.bridge_lesson.boards import Lesson, Role
from cardtable.engine.bridge_lesson.game import (
    SEED,
    Attempt,
    Helped,
    LessonOptions,
    LessonTable,
    Opened,
    Strayed,
    as_lesson,
)
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import move
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Streams
from cardtable.formats.saves.bridge_lesson import NOTATION


class LessonController(MatchController):
    keeps_statistics = False

    def __init__(self) -> None:
        super().__init__(NOTATION)
        self._session.keeps_results = False
        self._best: dict[object, int | None] = {}  # declarer's tricks, by cards and contract

    @property
    def can_undo(self) -> bool:
        """Nothing that has told the pupil an answer can be taken back, nor a board that is over."""
        events = self._session.history.current.events
        is_final = any(isinstance(each, Strayed | Helped | e.Scored) for each in events)
        is_next_board = any(isinstance(each, e.Dealt) for each in events[:1])
        return super().can_undo and not (is_final or is_next_board)

    @property
    def is_used(self) -> bool:
        return self._table.level is not None

    @property
    def identity(self) -> str:
        title, boards = self._table.lesson
        return repr((title, len(boards), [board.hands[0] for board in boards[:1]]))

    @property
    def is_half_done(self) -> bool:
        """Whether the pupil has made a call in a lesson that is not finished."""
        table = self._table
        has_called = table.results or any(made.seat in self.people for made in table.bids)
        return bool(has_called and not table.winners)

    def has(self, lesson: Lesson) -> bool:
        return lesson == self._table.lesson

    def open_lesson(self, lesson: Lesson) -> None:
        """Put a lesson on the table, to wait for the pupil's choice of a seat."""
        if self._table.lesson.boards:
            self.play(Opened(lesson), seed=SEED)
        else:
            self._begin(Opened(lesson), SEED)

    def start_again(self) -> None:
        self.open_lesson(self._table.lesson)

    def take_seat(self, role: Role) -> None:
        self.play(e.Started(Level.MEDIUM, LessonOptions(role=role)))
        self.worker.submit(solver.is_available, bool, bool)  # to start it before the opening lead

    def ask_for_hint(self, seat: int, show: Callable[[Hint], None]) -> None:
        self._note_help()
        super().ask_for_hint(seat, show)

    def ask_for_move(self, seat: int, take: Callable[[e.Move], None]) -> None:
        self._note_help()
        super().ask_for_move(seat, take)

    def skip_the_play(self) -> Generator[int, None, None]:
        """Let the computer's rules of thumb play every hand, unseen."""
        self._note_help()
        return self.play_out(partial(move, self.game, Level.EASY))

    def best_tricks(self, attempt: Attempt) -> int | None:
        """Return what perfect play takes in the pupil's contract, once a worker has found it."""
        hands, contract = attempt.result.deal.from_north, attempt.result.here.contract
        key = hands, contract.strain, contract.declarer

        def note(tricks: int) -> None:
            self._best[key] = tricks
            self.analysed.emit()

        if key not in self._best and contract.level and not self.lack:
            self._best[key] = None
            self.worker.submit(partial(solver.declarers_tricks, *key), note, bool, owner=self._best)
        return self._best.get(key)

    def _note_help(self) -> None:
        if self._table.help != self._table.with_help:
            self._jump(lambda: self._session.play(Helped()))

    @property
    def _table(self) -> LessonTable:
        return as_lesson(self._session.state)

    def _quick_move(self, table: MatchTable, chance: Streams) -> e.Action | None:
        if table.viewer not in self.people and (taught := as_lesson(table).taught_move):
            return taught
        return super()._quick_move(table, chance)
