"""Sharing a long job among the processors."""

import os
import signal
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")


def shared_out(work: Callable[[int], T], parts: range, fewest_each: int) -> Iterator[T]:
    """The result of each part, in any order. A process must be worth its start: `fewest_each`."""
    processes = min(os.cpu_count() or 1, len(parts) // fewest_each)
    if processes < 2:
        yield from map(work, parts)
        return
    from multiprocessing import get_context

    # The others ignore Ctrl-C from their first moment, so that this process ends them quietly.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    usual = signal.signal(*ignore)
    with get_context("spawn").Pool(processes, signal.signal, ignore) as pool:
        signal.signal(signal.SIGINT, usual)
        yield from pool.imap_unordered(work, parts)
