"""One worker process, which runs a task at a time and is started again if it dies.

A thread would not do: Python code, and Qt while it reads an SVG file, hold the interpreter's lock.
"""

import os
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:  # it takes 20 ms to import, and most launches start no worker
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
_TRIES = 2


class WorkerFailed(Exception):
    """A task was not done: it ran out of time, or its process was closed or kept dying."""


class WorkerProcess:
    def __init__(self, set_up: Callable[[], object] = bool, niceness: int = 0) -> None:
        """`set_up` is called in each new process. Pickle must carry it, and each task."""
        self._set_up, self._niceness = set_up, niceness
        self._running: tuple[BaseProcess, Connection] | None = None
        self._has_greeted = False
        self._is_closed = False
        self._lock = Lock()

    @property
    def is_started(self) -> bool:
        return self._running is not None

    def start(self) -> "tuple[BaseProcess, Connection]":
        from multiprocessing import get_context

        with self._lock:
            if self._is_closed:
                raise WorkerFailed
            if self._running is None:
                context = get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, self._set_up), daemon=True)
                with theirs:
                    process.start()
                _lower_priority(process, self._niceness)
                self._running = process, ours
                self._has_greeted = False
            return self._running

    def run(self, task: Callable[[], T], time_limit: float | None = None) -> T:
        """Wait for the task's result, or raise its exception, or `WorkerFailed`."""
        for _ in range(_TRIES):
            try:
                process, pipe = self.start()
                deadline = None if time_limit is None else time.monotonic() + time_limit
                # On Windows we hold the worker's end of the pipe until it has started. If it died
                # before that, the pipe would never close, and a long task never finish sending.
                if not self._has_greeted:
                    _receive(process, pipe, deadline)
                    self._has_greeted = True
                pipe.send(task)
                result, error = _receive(process, pipe, deadline)
            except TimeoutError:
                break
            except (EOFError, OSError):
                self._kill()
                continue
            if error is not None:
                raise error
            return cast(T, result)
        self._kill()
        raise WorkerFailed

    def close(self) -> None:
        """End the process for good, and with it a `run` in another thread."""
        self._is_closed = True
        self._kill()

    def _kill(self) -> None:
        with self._lock:
            if self._running is not None:
                self._running[0].kill()
                self._running[0].join()
                self._running = None


def _lower_priority(process: "BaseProcess", niceness: int) -> None:
    """Let the window go first where processors are few, as Windows does by itself."""
    if sys.platform != "win32" and process.pid:
        with suppress(OSError):  # it has died already, which `run` will find
            ours = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, process.pid, ours + niceness)


def _receive(process: "BaseProcess", pipe: "Connection", deadline: float | None) -> Any:
    """Return the worker's next message. Raises `EOFError` if it dies, or `TimeoutError`."""
    from multiprocessing.connection import wait

    seconds = None if deadline is None else max(deadline - time.monotonic(), 0)
    if not wait([pipe, process.sentinel], seconds):
        raise TimeoutError
    if not pipe.poll():
        raise EOFError
    return pipe.recv()


def _serve(pipe: "Connection", set_up: Callable[[], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    Thread(target=_exit_with_parent, daemon=True).start()
    set_up()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            task = pipe.recv()
            try:
                answer: tuple[object, Exception | None] = task(), None
            except Exception as error:
                error.add_note(f"In the worker:\n{traceback.format_exc()}")
                answer = None, error
            pipe.send(answer)


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)
