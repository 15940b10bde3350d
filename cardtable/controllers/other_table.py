"""The other table of a bridge match, which plays in a worker of its own while the user does."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardtable.engine.bridge_match.computers import after_a_move
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.hands.game import HandsGame
from cardtable.workers.task_queue import NICENESS, TaskQueue

_TIME_LIMIT = 60  # seconds for one call or card


class OtherTable(QObject):
    """Four computers at play. A board is named by its table as it was before the first call."""

    moved = Signal()

    def __init__(self, game: HandsGame[MatchTable]) -> None:
        super().__init__()
        # The computers at the user's own table think first, where processors are few.
        self.worker = TaskQueue(_TIME_LIMIT, niceness=2 * NICENESS)
        self._game, self._seed = game, ""
        self._boards: dict[MatchTable, MatchTable] = {}  # each as far as it has got
        self._in_play: MatchTable | None = None

    def play(self, boards: Sequence[MatchTable], seed: str) -> None:
        """Go on with these boards, in this order, and forget any others."""
        self._boards = {board: self._boards.get(board, board) for board in boards}
        self._seed = seed
        self._go_on()

    def progress(self, board: MatchTable) -> MatchTable:
        return self._boards.get(board, board)

    def remember(self, board: MatchTable, table: MatchTable) -> None:
        self._boards[board] = table

    def _go_on(self) -> None:
        board = next((board for board, table in self._boards.items() if table.to_act), None)
        if board != self._in_play:
            self.worker.cancel(self)
            self._in_play = board
            if board:
                task = partial(after_a_move, self._game, self._boards[board], self._seed)
                self.worker.submit(task, partial(self._note_move, board), owner=self)

    def _note_move(self, board: MatchTable, table: MatchTable) -> None:
        self._boards[board], self._in_play = table, None
        self.moved.emit()
        self._go_on()
