"""Notices that a new day has begun."""

from datetime import date, datetime, time, timedelta

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

_SIGNS_OF_USE = (
    QEvent.Type.WindowActivate,
    QEvent.Type.Enter,
    QEvent.Type.HoverMove,
    QEvent.Type.UpdateRequest,
)


class DayWatch(QObject):
    """Tells a widget of a new date while it is showing, with one timer that ends at midnight.

    Timers stand still while the computer sleeps, and know nothing of a clock that has been set. So
    the date is also looked at whenever the window is activated, pointed at or painted.
    """

    changed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._day = widget, date.today()
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._midnight.timeout.connect(self._look)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _SIGNS_OF_USE and self._midnight.isActive():
            self._look()
        elif kind == QEvent.Type.Show and watched is self._widget:
            self._widget.window().installEventFilter(self)
            self._look()
        elif kind == QEvent.Type.Hide and watched is self._widget:
            self._widget.window().removeEventFilter(self)
            self._midnight.stop()
        return False

    def _look(self) -> None:
        now = datetime.now()
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        # By timestamps, since a day on which the clocks change has 23 or 25 hours.
        self._midnight.start(max(0, round(1000 * (midnight.timestamp() - now.timestamp()))) + 1)
        if now.date() != self._day:
            self._day = now.date()
            self.changed.emit()
