"""Shares the parts of a long command among the processors."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from functools import partial
from typing import TypeVar

from cardtable.workers.process import WorkerProcess

T = TypeVar("T")


def map_in_parallel(work: Callable[[int], T], parts: range, fewest_each: int) -> Iterator[T]:
    """Yield the result of each part, in any order. A process must have `fewest_each` to do."""
    count = min(os.cpu_count() or 1, len(parts) // fewest_each)
    if count < 2:
        yield from map(work, parts)
        return
    with ThreadPoolExecutor(count) as threads, ExitStack() as stack:
        workers = [stack.enter_context(closing(WorkerProcess())) for _ in range(count)]
        # They inherit this, so that a Ctrl-C while they are starting prints no traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for worker in workers:
            worker.start()
        signal.signal(signal.SIGINT, usual)
        tasks = (partial(work, part) for part in parts)
        running = {threads.submit(worker.run, next(tasks)): worker for worker in workers}
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                worker = running.pop(future)
                if task := next(tasks, None):
                    running[threads.submit(worker.run, task)] = worker
                yield future.result()
