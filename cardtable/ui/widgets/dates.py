"""A calendar, a field for a date, and the watch for a new day."""

from datetime import date, datetime, time, timedelta
from typing import cast

from PySide6.QtCore import QDate, QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import (
    QBoxLayout,
    QCalendarWidget,
    QLineEdit,
    QMenu,
    QToolButton,
    QWidget,
    QWidgetAction,
)

from cardtable.engine.refusal import Refusal
from cardtable.formats.typed_dates import read_typed_date
from cardtable.ui.widgets.theme import icon
from cardtable.wording.language import LOCALES, spoken, translate

_LONGEST_TYPED = 40  # characters
_SIGNS_OF_USE = (
    QEvent.Type.WindowActivate,
    QEvent.Type.Enter,
    QEvent.Type.HoverMove,
    QEvent.Type.UpdateRequest,
)


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Calendar(QCalendarWidget):
    """A month in the app's language and theme, as high as its rows need."""

    def __init__(self) -> None:
        super().__init__(dateEditEnabled=False)
        self.setObjectName("calendar")
        self.setLocale(QLocale(LOCALES[spoken()]))
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(day, QTextCharFormat())
        arrows = {
            "qt_calendar_prevmonth": ("previous", translate("Today", "Earlier month")),
            "qt_calendar_nextmonth": ("next", translate("Today", "Later month")),
        }
        for button in self.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Page Up and Page Down turn the month
            if arrow := arrows.get(button.objectName()):
                button.setIcon(icon(arrow[0]))
                button.setAccessibleName(arrow[1])
        if spoken() == "zh":
            self._put_the_year_first()

    def _put_the_year_first(self) -> None:
        bar = self.findChild(QWidget, "qt_calendar_navigationbar")
        month = self.findChild(QToolButton, "qt_calendar_monthbutton")
        year = self.findChild(QToolButton, "qt_calendar_yearbutton")
        if bar and month and year and isinstance(buttons := bar.layout(), QBoxLayout):
            buttons.removeWidget(year)
            buttons.insertWidget(buttons.indexOf(month), year)

    @property
    def selected_day(self) -> date:
        return cast(date, self.selectedDate().toPython())


class DateField(QLineEdit):
    """A date that is typed, or chosen from a calendar. It may be left empty."""

    def __init__(self, text: str) -> None:
        super().__init__(text, maxLength=_LONGEST_TYPED, clearButtonEnabled=True)
        choose = self.addAction(icon("calendar"), QLineEdit.ActionPosition.LeadingPosition)
        choose.setObjectName("choose-date")
        choose.setText(translate("Editing", "Choose from a calendar"))
        choose.triggered.connect(self._show_calendar)

    def day(self) -> date | None:
        """Return the date, or None if the field is empty. Refused if it is no one date."""
        return read_typed_date(self.text()) if self.text().strip() else None

    def _show_calendar(self) -> None:
        menu, calendar = QMenu(self), Calendar()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setContentsMargins(4, 4, 4, 4)
        try:
            day = self.day()
        except Refusal:
            day = None
        calendar.setSelectedDate(qt_date(day or date.today()))

        def choose() -> None:
            self.setText(calendar.selected_day.isoformat())
            menu.close()

        calendar.clicked.connect(choose)
        calendar.activated.connect(choose)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.setFocus()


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
