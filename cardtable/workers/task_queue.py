"""Runs the window's tasks in a worker process, and calls back in the event loop."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.workers.process import WorkerFailed, WorkerProcess

T = TypeVar("T")
NICENESS = 4  # of a worker, above the window's
# Milliseconds. A cancelled task may run on for a little, since a new process costs more.
_GRACE, _FIRST_PAUSE, _LONGEST_PAUSE = 500, 500, 16_000
_IDLE = 45_000  # after which the process is let go, and its memory with it
# A queue must be deleted in the window's thread, so its waiting thread is never its last owner.
_threads: dict["TaskQueue", Thread] = {}


@dataclass
class _Job:
    task: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object] | None
    owner: object
    is_cancelled: bool = False


class TaskQueue(QObject):
    """Tasks run one at a time, in a process that starts with the first of them."""

    failing_changed = Signal()
    emptied = Signal()
    _ended = Signal(object, object)  # from the waiting thread: the job, and its result and error

    def __init__(
        self, time_limit: float, set_up: Callable[[], object] = bool, niceness: int = NICENESS
    ) -> None:
        """`time_limit` is in seconds, for each task."""
        super().__init__()
        self._time_limit = time_limit
        self._new_process = partial(WorkerProcess, set_up, niceness)
        self._process = self._new_process()
        self._waiting: deque[_Job] = deque()
        self._running: _Job | None = None
        self._failures = 0  # in a row
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._run_next)
        self._grace = QTimer(self, singleShot=True, interval=_GRACE)
        self._grace.timeout.connect(self.stop_process)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE)
        self._idle.timeout.connect(self.stop_process)
        self._ended.connect(self._deliver)

    @property
    def is_failing(self) -> bool:
        return self._failures > 0

    @property
    def is_idle(self) -> bool:
        return not (self._running or self._waiting)

    def submit(
        self,
        task: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
        *,
        urgent: bool = False,
        owner: object = None,
    ) -> None:
        """Queue a task. With no `failed` to tell, it is tried again and again, after pauses."""
        self._waiting.insert(0 if urgent else len(self._waiting), _Job(task, done, failed, owner))
        self._run_next()

    def cancel(self, owner: object) -> None:
        """Drop the tasks of `owner`, which hears no more of them."""
        self._waiting = deque(job for job in self._waiting if job.owner is not owner)
        if self._running and self._running.owner is owner and not self._running.is_cancelled:
            self._running.is_cancelled = True
            self._grace.start()

    def stop_process(self) -> None:
        """End the process. The next task starts another."""
        self._idle.stop()
        self._process.close()
        self._process = self._new_process()

    def close(self) -> None:
        self._waiting.clear()
        self._pause.stop()
        if self._running:
            self._running.is_cancelled = True
        self.stop_process()

    def _run_next(self) -> None:
        if self._waiting and not (self._running or self._pause.isActive()):
            self._idle.stop()
            self._running = self._waiting.popleft()
            arguments = self._running, self._process
            _threads[self] = Thread(target=self._wait_for, args=arguments, daemon=True)
            _threads[self].start()
        elif self.is_idle:
            if self._process.is_started:
                self._idle.start()
            self.emptied.emit()

    def _wait_for(self, job: _Job, process: WorkerProcess) -> None:
        try:
            outcome = {"result": process.run(job.task, self._time_limit)}
        except Exception as error:
            outcome = {"error": error}
        with suppress(RuntimeError):  # the program is ending, and this object has gone
            self._ended.emit(job, outcome)

    def _deliver(self, job: _Job, outcome: dict[str, Any]) -> None:
        _threads.pop(self).join()
        try:  # it still counts as running, so that what its callback submits can go first
            if job.is_cancelled:
                return
            if "result" in outcome:
                self._count_failures(0)
                job.done(outcome["result"])
            elif job.failed:
                job.failed(outcome["error"])
            else:
                self._waiting.append(job)
                self._pause.start(min(_FIRST_PAUSE << self._failures, _LONGEST_PAUSE))
                self._count_failures(self._failures + 1)
                if not isinstance(outcome["error"], WorkerFailed):
                    raise outcome["error"]
        finally:
            self._grace.stop()
            self._running = None
            self._run_next()

    def _count_failures(self, count: int) -> None:
        was_failing, self._failures = self.is_failing, count
        if self.is_failing != was_failing:
            self.failing_changed.emit()
