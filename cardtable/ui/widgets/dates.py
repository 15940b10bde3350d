"""A calendar, and a field for a date."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QLocale, Qt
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
_EARLIEST = date(1900, 1, 1)


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Calendar(QCalendarWidget):
    """A month in the app's language and theme, as high as its rows need."""

    def __init__(self) -> None:
        super().__init__(dateEditEnabled=False)
        self.setObjectName("calendar")
        self.setDateRange(qt_date(_EARLIEST), qt_date(date.max))  # Qt's own go beyond Python's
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
