"""Works out makeable contracts in workers: the deal on the table first, and then whole sets."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from time import thread_time

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import Makeable
from cardtable.engine.dealing.record import Record
from cardtable.engine.refusal import Refusal
from cardtable.formats.saves.solved_deals import SolvedDeals, deal_key
from cardtable.wording.solver import unavailable_text
from cardtable.workers.task_pool import TaskPool

_TIME_LIMIT = 300  # seconds for a deal: most take under one, but a contrived deal takes minutes
_SLICE = 0.02  # seconds of going through a set between two turns of the event loop


@dataclass(eq=False)
class SetJob:
    """The solving of one set. A record that is not a full bridge deal counts as done."""

    records: Iterator[Record] | None  # None once all have been taken
    total: int
    progressed: Callable[[int, int], object]
    finished: Callable[[], object]
    done: int = 0
    failures: int = 0
    waiting: Record | None = None  # for a free worker
    running: Counter[bytes] = field(default_factory=Counter)


class Analysis(QObject):
    solved = Signal()  # there is a new table, or a deal has failed
    progressed = Signal(int, int)  # of `fill`: the deals that are done, and all of them
    stopped = Signal()  # `fill` has finished or was cancelled

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._deals = SolvedDeals()
        self._failed: set[bytes] = set()
        self._wanted_key: bytes | None = None
        self._filling: SetJob | None = None
        self._jobs: list[SetJob] = []  # the most urgent first
        self._pool = TaskPool(self, _TIME_LIMIT)
        self._pool.ended.connect(self._take_result)
        self._next_slice = QTimer(self, singleShot=True)
        self._next_slice.timeout.connect(self._advance)

    @property
    def is_filling(self) -> bool:
        return self._filling is not None

    def disabled_reason(self) -> str:
        """Return what the analysis needs and lacks, or nothing if it can run."""
        return unavailable_text(self._why_unavailable) if self._why_unavailable else ""

    def table(self, record: Record) -> Makeable | None:
        """Return a deal's table if it has been solved."""
        key = deal_key(record)
        tricks = self._deals.tricks(key) if key else None
        return solver.with_par(tricks, record) if tricks and not self._why_unavailable else None

    def with_table(self, record: Record) -> Record:
        return replace(record, makeable=self.table(record))

    def has_failed(self, record: Record) -> bool:
        """Whether a deal ran out of time or kept ending its worker. A new job tries it again."""
        return deal_key(record) in self._failed

    def want(self, record: Record | None) -> None:
        """Solve the deal on the table at once, in place of the last one."""
        key = self._wanted_key = deal_key(record) if record else None
        self._drop_unwanted()
        if record and key and self._needs_solving(key) and key not in self._pool:
            self._pool.start(key, partial(solver.makeable, record))

    def fill(self, records: Iterable[Record], count: int) -> None:
        """Solve the current set in the background, in place of the last one."""
        if self._filling:
            self._jobs.remove(self._filling)
        self._deals.set_size = count
        self._filling = SetJob(iter(records), count, self.progressed.emit, self._end_filling)
        self._jobs.append(self._filling)
        self._failed.clear()
        self._advance()

    def cancel(self) -> None:
        """Stop filling."""
        if self._filling:
            self.stop_job(self._filling)
            self._end_filling()

    def start_job(self, job: SetJob) -> None:
        """Solve a set ahead of the filling, which goes on afterwards."""
        self._deals.set_size = max(self._deals.set_size, job.total)
        self._jobs.insert(0, job)
        self._failed.clear()
        self._advance()

    def stop_job(self, job: SetJob) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
            self._drop_unwanted()
            self._advance()

    def to_json(self, only: Iterable[Record] | None = None) -> bytes:
        """Return the tables of the set that was last filled, and of the last deals wanted."""
        return self._deals.to_json(only)

    def restore(self, value: object) -> None:
        """Add the tables that `to_json` wrote, or raise `Refusal`. None adds nothing."""
        self._deals.restore(value)

    def close(self) -> None:
        self._jobs.clear()
        self._filling = self._wanted_key = None
        self._next_slice.stop()
        self._pool.close()

    @cached_property
    def _why_unavailable(self) -> Refusal | None:
        return solver.why_unavailable()

    def _needs_solving(self, key: bytes) -> bool:
        return not (self._deals.use(key) or key in self._failed or self._why_unavailable)

    def _drop_unwanted(self) -> None:
        self._pool.cancel_all_but(
            {self._wanted_key, *(key for job in self._jobs for key in job.running)}
        )
        if self._pool.has_room and any(job.waiting for job in self._jobs):
            self._next_slice.start()

    def _end_filling(self) -> None:
        self._filling = None
        self.stopped.emit()

    def _take_result(self, key: bytes, table: Makeable | None) -> None:
        if table:
            self._deals.add(key, table.tricks)
        else:
            self._failed.add(key)
        for job in self._jobs:
            copies = job.running.pop(key, 0)
            job.done += copies
            job.failures += 0 if table else copies
        self.solved.emit()
        self._advance()

    def _advance(self) -> None:
        self._next_slice.stop()
        end = thread_time() + _SLICE
        for job in self._jobs:
            while self._take_record(job):
                if thread_time() > end:
                    self._next_slice.start()
                    break
        self._pool.keep_workers(any(job.records is not None for job in self._jobs))
        for job in list(self._jobs):
            # Whoever hears of one job may stop it, or another.
            if job in self._jobs:
                job.progressed(job.done, job.total)
            if job in self._jobs and job.records is None and not job.running:
                self._jobs.remove(job)
                self._drop_unwanted()
                job.finished()

    def _take_record(self, job: SetJob) -> bool:
        """Count or start a job's next record. False if it has none, or must wait for a worker."""
        record, job.waiting = job.waiting or next(job.records or iter(()), None), None
        if record is None:
            job.records = None
            return False
        key = deal_key(record)
        if key is None or not self._needs_solving(key):
            job.done += 1
            if key in self._failed:
                job.failures += 1
            return True
        if key not in self._pool:
            if not self._pool.has_room:
                job.waiting = record
                return False
            self._pool.start(key, partial(solver.makeable, record))
        job.running[key] += 1
        return True
