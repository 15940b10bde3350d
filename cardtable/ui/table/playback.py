"""Shows frames one after another. The game is already ahead, so they can be cut short."""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.presenters.tableau import Frame, Tableau
from cardtable.ui.table.scene import Motion, TableScene


class Playback(QObject):
    settled = Signal()
    sounded = Signal(str)

    def __init__(self, table_scene: TableScene, present: Callable[[Frame, Motion], None]) -> None:
        super().__init__(table_scene)
        self.frame = Frame(lambda _: Tableau([]))
        self.slowness = 1.0  # the user's setting: 0 is no motion
        self.pace = 1.0  # auto-play's speed
        self._table_scene = table_scene
        self._present = present
        self._waiting: deque[Frame] = deque()
        self._in_flight: Frame | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._next)
        table_scene.landed.connect(self._landed)

    @property
    def is_busy(self) -> bool:
        return self._table_scene.is_moving or self._pause.isActive()

    def play(self, frames: Iterable[Frame], *, queued: bool = False) -> None:
        """Move items on from wherever they are. Unless `queued`, skip the frames still waiting."""
        if queued and self.is_busy:
            self._waiting.extend(frames)
            return
        self._skip_waiting()
        self._waiting.extend(frames)
        self._next()

    def finish(self) -> None:
        if not self.is_busy:
            return
        if self._waiting:
            self.frame = self._waiting[-1]
            self._present(self.frame, Motion())
        self._table_scene.finish()
        self._skip_waiting()
        self.settled.emit()

    def redraw(self, pixels: float = inf) -> None:
        """Lay the frame on screen out again, for a new size, and carry on from there."""
        was_moving = self._table_scene.is_moving
        self._present(self.frame, Motion(pixels=pixels))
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
        if not (self.slowness or frame.hold) and self._waiting:  # it would never be seen
            self._report()
            self._next()
            return
        scale = self.slowness / self.pace
        self._present(frame, Motion(frame.flight * scale, frame.stagger * scale, frame.rewind))
        if not self._table_scene.is_moving:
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
