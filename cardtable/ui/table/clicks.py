"""Telling a new click from the second or third of a double or triple click."""

import time

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent


class ClickGuard:
    """One for the whole table, since a click can put another button under the pointer."""

    def __init__(self) -> None:
        self._time = 0.0
        self._place = QPointF()
        self._count = 0
        self._repeatable = False

    def admits(self, event: QMouseEvent, *, repeatable: bool = False) -> bool:
        """Whether this press may act. Quick clicks all count only on `repeatable` controls."""
        now, place, hints = time.monotonic(), event.globalPosition(), QGuiApplication.styleHints()
        # A third click belongs to the first two only if it comes hard on their heels: steady
        # clicking, as in a long game, must not be taken for one triple click after another.
        limit = hints.mouseDoubleClickInterval() * (1 if self._count == 1 else 0.7)
        quick = (now - self._time) * 1000 < limit
        near = (place - self._place).manhattanLength() <= hints.startDragDistance()
        self._time, self._place = now, place
        if quick and near and self._count < 3 and not (repeatable and self._repeatable):
            self._count += 1
            return False
        self._count, self._repeatable = 1, repeatable
        return True
