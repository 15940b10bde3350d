"""Runs a generator in the event loop, a slice at a time, for work on the window's objects."""

from collections.abc import Generator
from typing import Any

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from cardtable.engine.dealing.stalls import on_stall


class StepRunner(QObject):
    progressed = Signal(object)  # what the generator last yielded
    stalled = Signal(int)  # the fruitless tries of a search for deals, which goes on unless paused
    stopped = Signal()  # for any reason, and before `finished` or `failed`
    finished = Signal(object)  # what it returned
    failed = Signal(object)  # one of the `expected` exceptions; any other is raised

    def __init__(self, parent: QObject, expected: tuple[type[Exception], ...] = ()) -> None:
        super().__init__(parent)
        self.slice = 20  # milliseconds of work between two turns of the event loop
        self._expected = expected
        self._steps: Generator[Any, None, Any] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.run_slice)

    def start(self, steps: Generator[Any, None, Any]) -> None:
        """Run `steps` in place of any that are running."""
        self.stop()
        self._steps = steps
        self._timer.start()

    def stop(self) -> None:
        steps, self._steps = self._steps, None
        if steps is not None:
            self._timer.stop()
            steps.close()
            self.stopped.emit()

    def pause(self) -> None:
        self._timer.stop()

    def resume(self) -> None:
        if self._steps is not None:
            self._timer.start()

    def run_slice(self) -> None:
        if (steps := self._steps) is None:
            return
        clock = QElapsedTimer()
        clock.start()
        stalls: list[int] = []
        try:
            with on_stall(stalls.append):
                progress = next(steps)
                while clock.elapsed() < self.slice and not stalls:
                    progress = next(steps)
        except StopIteration as end:
            self.stop()
            self.finished.emit(end.value)
        except Exception as error:
            self.stop()
            if not isinstance(error, self._expected):
                raise
            self.failed.emit(error)
        else:
            if self._timer.isActive():
                self._timer.start()  # afresh, so that timers that fell due meanwhile go first
            self.progressed.emit(progress)
            if stalls:
                self.stalled.emit(stalls[0])
