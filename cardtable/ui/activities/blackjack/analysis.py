"""Asks the worker for advice, house edges and charts, and remembers the answers."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardtable.engine.blackjack.position import Advice, Chart, Position
from cardtable.engine.blackjack.rules import Rules
from cardtable.ui.activities.blackjack.worker_tasks import analyse
from cardtable.wording.coach import working_text
from cardtable.workers.task_queue import TaskQueue

_MOST_ADVICE = 3000  # a review needs about 1,000 positions at once


class Analysis(QObject):
    """Asks the newest question first, and one that fails again until it is answered."""

    answered = Signal()  # or the worker has begun or ceased to fail

    def __init__(self, worker: TaskQueue) -> None:
        super().__init__()
        self.advice: dict[Position, Advice | None] = {}
        self.edges: dict[Rules, float] = {}
        self.charts: dict[Rules, Chart] = {}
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
