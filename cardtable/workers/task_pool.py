"""Runs the window's tasks side by side, each in a worker process that ends when it is idle."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardtable.workers.pool import processor_count
from cardtable.workers.process import WorkerFailed
from cardtable.workers.task_queue import TaskQueue


class TaskPool(QObject):
    ended = Signal(object, object)  # a task's key, and its result or None if it failed

    def __init__(self, parent: QObject, time_limit: float) -> None:
        super().__init__(parent)
        self._time_limit = time_limit
        self._queues: list[TaskQueue] = []
        self._running: dict[Hashable, TaskQueue] = {}
        self._keeps_workers = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running

    @property
    def has_room(self) -> bool:
        """Whether a processor has no task. An urgent one may be started all the same."""
        return len(self._running) < processor_count()

    def start(self, key: Hashable, task: Callable[[], object]) -> None:
        queue = next((each for each in self._queues if each not in self._running.values()), None)
        if queue is None:
            self._queues.append(queue := TaskQueue(self._time_limit))
            queue.emptied.connect(self._release)
        self._running[key] = queue
        queue.submit(task, partial(self._end, key), partial(self._fail, key), owner=self)

    def cancel_all_but(self, wanted: set[Hashable]) -> None:
        for key in self._running.keys() - wanted:
            self._running.pop(key).cancel(self)

    def keep_workers(self, keeps: bool) -> None:
        """Say whether more tasks are coming, for which idle workers should stay."""
        self._keeps_workers = keeps
        self._release()

    def close(self) -> None:
        self._running.clear()
        for queue in self._queues:
            queue.close()

    def _end(self, key: Hashable, result: object) -> None:
        del self._running[key]
        self.ended.emit(key, result)

    def _fail(self, key: Hashable, error: Exception) -> None:
        self._end(key, None)
        if not isinstance(error, WorkerFailed):
            raise error

    def _release(self) -> None:
        for queue in self._queues:
            if queue.is_idle and not self._keeps_workers:
                queue.stop_process()
