"""Asks the worker for advice, house edges, charts and indices, and remembers the answers."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardtable.engine.blackjack.index_plays import Indices, most_valuable_first
from cardtable.engine.blackjack.method import Method
from cardtable.engine.blackjack.position import Advice, Chart, Position
from cardtable.engine.blackjack.rules import Rules
from cardtable.ui.activities.blackjack.worker_tasks import analyse, index_part
from cardtable.wording.coach import working_text
from cardtable.workers.task_queue import TaskQueue

_MOST_ADVICE = 3000  # a review needs about 1,000 positions at once
_MOST_INDICES = 12  # tables
INDEX_PARTS = 11  # insurance, and each up card


class Analysis(QObject):
    """Asks the newest question first, and one that fails again until it is answered."""

    answered = Signal()  # or the worker has begun or ceased to fail
    indices_found = Signal()

    def __init__(self, worker: TaskQueue) -> None:
        super().__init__()
        self.advice: dict[Position, Advice | None] = {}
        self.edges: dict[Rules, float] = {}
        self.charts: dict[Rules, Chart] = {}
        self.known_indices: dict[Rules, Indices] = {}
        self._index_parts: dict[Rules, dict[int, Any]] = {}  # of those being worked out
        self._worker = worker
        self._asked: dict[tuple[str, object], object] = {}  # and by whom
        worker.failing_changed.connect(self.answered)

    def waiting_text(self) -> str:
        return working_text(self._worker.is_failing)

    def ask_advice(self, position: Position, owner: object = None) -> None:
        """Ask for a position's advice, which comes in `advice`. The oldest there is forgotten."""
        if position in self.advice:
            self.advice[position] = self.advice.pop(position)
        self._ask("advise", position, self.advice, owner)

    def edge(self, rules: Rules) -> float | None:
        """Return the house edge if it is known; otherwise None now, and `answered` later."""
        self._ask("edge", rules, self.edges)
        return self.edges.get(rules)

    def chart(self, rules: Rules) -> Chart | None:
        self._ask("chart", rules, self.charts)
        return self.charts.get(rules)

    def indices(self, rules: Rules) -> Indices | None:
        """Return the indices if they are known; otherwise ask, after any other question."""
        # They take seconds, so they come in parts.
        if rules not in self.known_indices and rules not in self._index_parts:
            self._index_parts[rules] = {}
            for up in range(INDEX_PARTS):
                self._worker.submit(
                    partial(index_part, rules, up), partial(self._keep_part, rules, up)
                )
        return self.known_indices.get(rules)

    def index_parts_done(self, rules: Rules) -> int:
        return len(self._index_parts.get(rules, ()))

    def method(self, rules: Rules, counts: bool) -> Method | None:
        chart, indices = self.chart(rules), self.indices(rules) if counts else None
        return Method(chart, indices) if chart and (indices or not counts) else None

    def _keep_part(self, rules: Rules, up: int, part: object) -> None:
        parts = self._index_parts[rules]
        parts[up] = part
        if len(parts) == INDEX_PARTS:
            plays = (play for up in range(1, INDEX_PARTS) for play in parts[up])
            found = Indices(parts[0], most_valuable_first(plays))
            self.known_indices = dict(
                [*self.known_indices.items(), (rules, found)][-_MOST_INDICES:]
            )
            del self._index_parts[rules]
            self.indices_found.emit()
        self.answered.emit()

    def cancel(self, owner: object) -> None:
        self._worker.cancel(owner)
        self._asked = {question: by for question, by in self._asked.items() if by is not owner}

    def _ask(
        self, function: str, argument: object, answers: dict[Any, Any], owner: object = None
    ) -> None:
        def keep(answer: object) -> None:
            del self._asked[function, argument]
            answers[argument] = answer
            if len(self.advice) > _MOST_ADVICE:
                del self.advice[next(iter(self.advice))]
            self.answered.emit()

        if argument not in answers and (function, argument) not in self._asked:
            self._asked[function, argument] = owner
            self._worker.submit(
                partial(analyse, function, argument), keep, urgent=True, owner=owner
            )
