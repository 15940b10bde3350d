"""Frames shown one after another. The model is already ahead, so this can always be cut short."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.ui.table.stage import Motion, Stage
from cardtable.ui.table.tableau import Frame, Tableau


class Playback(QObject):
    settled = Signal()
    sounded = Signal(str)

    def __init__(self, stage: Stage, present: Callable[[Frame, Motion], None]) -> None:
        super().__init__(stage)
        self.frame = Frame(lambda _: Tableau([]))
        self.slowness = 1.0  # the user's setting: 0 is no motion
        self.pace = 1.0  # auto-play's speed
        self._stage = stage
        self._present = present
        self._waiting: deque[Frame] = deque()
        self._in_flight: Frame | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._next)
        stage.landed.connect(self._landed)

    @property
    def is_busy(self) -> bool:
        return self._stage.is_moving or self._pause.isActive()

    def play(self, frames: Iterable[Frame]) -> None:
        """Items set off from wherever they are; frames not yet shown are reported and skipped."""
        self._skip_waiting()
        self._waiting.extend(frames)
        self._next()

    def finish(self) -> None:
        if not self.is_busy:
            return
        if self._waiting:
            self.frame = self._waiting[-1]
            self._present(self.frame, Motion())
        self._stage.finish()
        self._skip_waiting()
        self.settled.emit()

    def redraw(self, draft: bool) -> None:
        """Lay the frame on screen out again, for a new size, and carry on from there."""
        was_moving = self._stage.is_moving
        self._present(self.frame, Motion(draft=draft))
        if was_moving:
            self._landed()

    def _skip_waiting(self) -> None:
        self._pause.stop()
        self._report()
        while self._waiting:
            self._in_flight = self._waiting.popleft()
            self._report()

    def _report(self) -> None:
        frame, self._in_flight = self._in_flight, None
        if frame is not None and frame.on_shown is not None:
            frame.on_shown()

    def _next(self) -> None:
        if not self._waiting:
            self.settled.emit()
            return
        self.frame = self._in_flight = frame = self._waiting.popleft()
        if frame.sound:
            self.sounded.emit(frame.sound)
        scale = self.slowness / self.pace
        self._present(frame, Motion(frame.flight * scale, frame.stagger * scale, frame.rewind))
        if not self._stage.is_moving:
            self._landed()

    def _landed(self) -> None:
        # With motion off, the computer's move must still stay long enough to be read.
        hold = round(self.frame.hold * (self.slowness or 1) / self.pace)
        if hold or self._waiting:
            self._pause.start(hold)
            self._report()
        else:
            self._report()
            self.settled.emit()
