"""The process in which other people's sets and photos are read.

Qt holds Python's lock while it reads or draws an SVG file, for seconds at worst, so a thread would
stall the window just the same. A file that crashes or hangs the reader costs only the process.
"""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from cardtable.art.wardrobe import wardrobe
from cardtable.formats.card_sets.flaws import Flaw, Unusable

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_PATIENCE = 30_000  # milliseconds for one task
_START_AFTER = 20
_LINGER = 2_000  # before an idle studio closes, unless the table wears a set that it draws


class _Job(NamedTuple):
    task: Callable[[], Any]
    done: Callable[[Any], None]
    refused: Callable[[Unusable], None]
    owner: object


class Studio(QObject):
    _heard = Signal(object, object)  # from the listening thread: its pipe, and an answer

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[_Job] = deque()
        self._doing: _Job | None = None
        self._running: tuple[BaseProcess, Connection] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._close)
        self._heard.connect(self._answered)
        wardrobe().changed.connect(self._next)

    def ask(
        self,
        task: Callable[[], T],
        done: Callable[[T], None],
        refused: Callable[[Unusable], None],
        *,
        urgent: bool = False,
        owner: object = None,
    ) -> None:
        """The task must be one that pickle can carry."""
        job = _Job(task, done, refused, owner)
        self._waiting.insert(0 if urgent else len(self._waiting), job)
        if self._running:
            self._next()
        else:  # starting takes a while, and whatever asked should be painted first
            QTimer.singleShot(_START_AFTER, self, self._next)

    def forget(self, owner: object) -> None:
        """Drop what `owner` has asked for; it will hear no more."""
        self._waiting = deque(job for job in self._waiting if job.owner is not owner)
        if self._doing and self._doing.owner is owner:
            self._doing = self._doing._replace(done=lambda _: None, refused=lambda _: None)

    def _next(self) -> None:
        if self._doing:
            return
        self._timer.stop()
        if self._waiting:
            self._doing = self._waiting.popleft()
            self._timer.start(_PATIENCE)
            try:
                self._running = self._running or self._start()
                self._running[1].send(self._doing.task)
            except OSError:
                self._timer.start(0)
        elif self._running and not wardrobe().outfit.card_set:
            self._timer.start(_LINGER)

    def _start(self) -> "tuple[BaseProcess, Connection]":
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        Thread(target=self._listen, args=(process, ours), daemon=True).start()
        return process, ours

    def _listen(self, process: "BaseProcess", pipe: "Connection") -> None:
        with suppress(RuntimeError):  # the program is ending, and this object has gone
            with suppress(EOFError, OSError):
                while True:
                    self._heard.emit(pipe, [pipe.recv()])
            process.join()
            self._heard.emit(pipe, [])

    def _answered(self, pipe: "Connection", answers: list[object]) -> None:
        if self._running and pipe is self._running[1]:
            if answers:
                self._finish(answers[0])
            else:
                self._close()

    def _close(self) -> None:
        if self._running:
            self._running[0].kill()
        self._running = None
        self._finish(Unusable(Flaw.NOT_DRAWN))

    def _finish(self, answer: object) -> None:
        if job := self._doing:  # still so while it is told, so that what it asks next can go first
            try:
                (job.refused if isinstance(answer, Unusable) else job.done)(answer)  # type: ignore[arg-type]
            finally:
                self._doing = None
        self._next()


@cache
def studio() -> Studio:
    return Studio()


def _serve(pipe: "Connection") -> None:
    """Ends when the pipe closes, so it cannot outlive the window."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    qInstallMessageHandler(lambda *_: None)  # Qt remarks on most sets, even those it draws well
    # Some sets have text in them. The offscreen platform finds no fonts on Windows and macOS.
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"  # no second Dock icon
    native = sys.platform in ("win32", "darwin")
    QGuiApplication(["cardtable"] if native else ["cardtable", "-platform", "offscreen"])
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv()))


def _answer(task: Callable[[], object]) -> object:
    try:
        return task()
    except Unusable as unusable:
        return unusable
    except OSError as error:
        return Unusable(Flaw.FILE_ERROR, str(error.filename or ""), error.strerror or str(error))
    except Exception:  # a decoder may raise anything at a damaged file
        return Unusable(Flaw.NOT_DRAWN)
