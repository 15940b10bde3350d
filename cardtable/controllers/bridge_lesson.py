"""A pupil's sitting at a lesson, which is kept apart from their match and leaves no statistics."""

from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge_lesson.boards import Lesson, Role
from cardtable.engine.bridge_lesson.game import SEED, LessonOptions, LessonTable, Opened, as_lesson
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Streams
from cardtable.formats.saves.bridge_lesson import NOTATION


class LessonController(MatchController):
    keeps_statistics = False

    def __init__(self) -> None:
        super().__init__(NOTATION)
        self._session.keeps_results = False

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

    @property
    def _table(self) -> LessonTable:
        return as_lesson(self._session.state)

    def _quick_move(self, table: MatchTable, chance: Streams) -> e.Action | None:
        if table.viewer not in self.people and (move := as_lesson(table).taught_move):
            return move
        return super()._quick_move(table, chance)
