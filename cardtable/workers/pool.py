"""Shares the parts of a long command among the processors."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from typing import TypeVar

from cardtable.workers.process import WorkerProcess

P = TypeVar("P")
T = TypeVar("T")


def processor_count() -> int:
    """Return how many processors this process is allowed to run on."""
    count = allowed = os.cpu_count() or 1
    if sys.platform == "win32":
        import ctypes

        this_process, mask, system_mask = ctypes.c_void_p(-1), ctypes.c_size_t(), ctypes.c_size_t()
        ctypes.windll.kernel32.GetProcessAffinityMask(
            this_process, ctypes.byref(mask), ctypes.byref(system_mask)
        )
        if mask.value not in (0, system_mask.value):  # a mask covers at most 64 processors
            allowed = mask.value.bit_count()
    elif hasattr(os, "sched_getaffinity"):  # macOS has no affinity
        allowed = len(os.sched_getaffinity(0))
    return min(count, allowed)


def map_in_parallel(work: Callable[[int], T], parts: range, fewest_each: int) -> Iterator[T]:
    """Yield the result of each part, in any order. A process must have `fewest_each` to do."""
    count = min(processor_count(), len(parts) // fewest_each)
    if count < 2:
        yield from map(work, parts)
    else:
        yield from (result for _, result in _share_out(work, parts, count))


def map_in_order(work: Callable[[P], T], parts: Iterable[P], most: int) -> Generator[T, None, None]:
    """Yield the result of each of up to `most` parts, which are taken only as workers come free.

    Even one part gets a worker, so that Ctrl-C need not wait for a library to return.
    """
    early: dict[int, T] = {}
    due = 0
    with closing(_share_out(work, parts, min(processor_count(), most))) as results:
        for place, result in results:
            early[place] = result
            while due in early:
                yield early.pop(due)
                due += 1


def _share_out(
    work: Callable[[P], T], parts: Iterable[P], count: int
) -> Generator[tuple[int, T], None, None]:
    """Yield each part's place and its result, as `count` workers finish them."""
    with ThreadPoolExecutor(count) as threads, ExitStack() as stack:
        workers = [stack.enter_context(closing(WorkerProcess())) for _ in range(count)]
        # They inherit this, so that a Ctrl-C while they are starting prints no traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        for worker in workers:
            worker.start()
        signal.signal(signal.SIGINT, usual)
        numbered = enumerate(parts)
        running: dict[Future[T], tuple[int, WorkerProcess]] = {}

        def give_next_part(worker: WorkerProcess) -> None:
            for place, part in islice(numbered, 1):
                running[threads.submit(worker.run, partial(work, part))] = place, worker

        for worker in workers:
            give_next_part(worker)
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                place, worker = running.pop(future)
                give_next_part(worker)
                yield place, future.result()
