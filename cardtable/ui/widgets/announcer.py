"""What a screen reader is told without asking: plays, results and what happens next."""

import time
from functools import cache

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from cardtable.wording.spoken import in_words

_MOST_LINES = 60
# What comes unasked, as in auto-play, is cut to its latest lines and given time to be spoken.
_UNASKED_LINES = 3
_UNASKED_PAUSE = 4.0  # seconds


class Announcer(QObject):
    """Gathers all that one move brings, and says it once the cards have come to rest."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[str] = []
        self._notices: dict[str, str] = {}
        self._is_held = False
        self._was_asked = False
        self._quiet_until = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)

    @property
    def is_heard(self) -> bool:
        return QAccessible.isActive()

    def say(self, line: str) -> None:
        """Add a line to what will be said of this move."""
        if self.is_heard:
            self._lines = [*self._lines[1 - _MOST_LINES :], line]
            self._timer.start(0)

    def notice(self, topic: str, text: str) -> None:
        """Note how a topic stands. Only the latest text of each topic is said."""
        if self.is_heard:
            self._notices[topic] = text
            self._timer.start(0)

    def expect(self) -> None:
        """Note that the user has acted, so that all that comes of it is said."""
        if not self._was_asked:
            self._lines, self._was_asked = self._lines[-_UNASKED_LINES:], True

    def hold(self, is_held: bool) -> None:
        self._is_held = is_held
        if not is_held and (self._lines or self._notices):
            self._timer.start(0)

    def _speak(self) -> None:
        if self._is_held:
            return
        if not self._was_asked and (wait := self._quiet_until - time.monotonic()) > 0:
            self._timer.start(round(wait * 1000) + 1)
            return
        lines = self._lines if self._was_asked else self._lines[-_UNASKED_LINES:]
        parts = dict.fromkeys(filter(None, self._notices.values()))
        message = "\n".join(map(in_words, [*lines, *(p for p in parts if p not in lines)]))
        pause = _UNASKED_PAUSE if lines and not self._was_asked else 0
        self._quiet_until = time.monotonic() + pause
        self._lines, self._notices, self._was_asked = [], {}, False
        if message and (window := QApplication.activeWindow()):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, message))


@cache
def announcer() -> Announcer:
    return Announcer()
