"""The worker process in which other people's card sets and photos are read.

One card may take seconds, and a file that crashes or hangs its reader costs only the process.
"""

import os
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

from cardtable.art.appearance import current_appearance
from cardtable.formats.card_sets import Flaw, Unusable
from cardtable.workers.task_queue import TaskQueue

T = TypeVar("T")
_TIME_LIMIT = 30  # seconds
_STOP_AFTER = 2_000  # milliseconds with nothing to do, unless it draws the set in use


class CardSetWorker(TaskQueue):
    def __init__(self) -> None:
        super().__init__(_TIME_LIMIT, _start_qt)
        self._idle = QTimer(self, singleShot=True, interval=_STOP_AFTER)
        self._idle.timeout.connect(self._stop_if_unneeded)
        self.emptied.connect(self._idle.start)
        current_appearance().changed.connect(self._idle.start)

    def ask(
        self,
        task: Callable[[], T],
        done: Callable[[T], None],
        refused: Callable[[Unusable], None],
        *,
        urgent: bool = False,
        owner: object = None,
    ) -> None:
        """Queue a task, and put any failure down to the file that was being read."""
        self.submit(task, done, partial(_refuse, refused), urgent=urgent, owner=owner)

    def _stop_if_unneeded(self) -> None:
        if self.is_idle and not current_appearance().appearance.card_set:
            self.stop_process()


@cache
def card_set_worker() -> CardSetWorker:
    return CardSetWorker()


def _refuse(refused: Callable[[Unusable], None], error: Exception) -> None:
    if isinstance(error, OSError):
        error = Unusable(Flaw.FILE_ERROR, str(error.filename or ""), error.strerror or str(error))
    # A decoder may raise anything at a damaged file.
    refused(error if isinstance(error, Unusable) else Unusable(Flaw.NOT_DRAWN))


def _start_qt() -> None:
    qInstallMessageHandler(lambda *_: None)  # Qt remarks on most sets, even those it draws well
    # Some sets have text in them. The offscreen platform finds no fonts on Windows and macOS.
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"  # no second Dock icon
    native = sys.platform in ("win32", "darwin")
    QGuiApplication(["cardtable"] if native else ["cardtable", "-platform", "offscreen"])
