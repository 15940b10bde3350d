"""A set's date, the calendars, and the turn of the day."""

import os
import time
from datetime import date

import pytest
from PySide6.QtCore import QDate, QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QTableView, QToolButton

from cardtable.ui.activities.start.calendar import DaysCalendar
from cardtable.ui.activities.start.panel import TodayPanel
from cardtable.ui.dialogs.dialog import Button
from cardtable.ui.widgets.dates import Calendar
from tests.ui.test_coach import dialog
from tests.ui.test_start_screen import play_today

HOUR = 3600
DAY = 24 * HOUR


def test_a_typed_date_is_the_sets_date_or_else_is_refused(user):
    user.menu("occasion")
    user.type("date", "5/1/2027")
    assert "2027-01-05 or 2027-05-01" in user.widget("date-reading").text()
    assert not dialog(user).buttons.button(Button.Ok).isEnabled()
    user.type("date", "2027-01-05", enter=False)
    assert user.widget("date-reading").text() == "Tuesday, January 5, 2027"
    QTest.keyClick(user.widget("date"), Qt.Key.Key_Return)
    assert user.activity.model.desk.occasion.date == "2027-01-05"


def test_a_date_can_be_chosen_from_the_calendar_and_taken_off(user):
    user.menu("occasion")
    user.type("date", "2031-03-05", enter=False)
    user.widget("date").findChild(QAction, "choose-date").trigger()
    calendar = user.widget("calendar")
    assert calendar.selectedDate() == QDate(2031, 3, 5)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(calendar.findChild(QTableView), key)
    assert (user.widget("date").text(), user.shows("calendar")) == ("2031-03-06", False)
    user.widget("date").clear()
    dialog(user).accept()
    assert user.activity.model.desk.occasion.date == ""


@pytest.mark.parametrize("points", [6, 7, 9, 14])
def test_the_calendar_shows_its_last_row_in_any_font(user, qtbot, points):
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), points))
    try:
        qtbot.addWidget(panel := TodayPanel())
        panel.show()
        days = panel.findChild(QTableView)
        assert days.verticalHeader().length() <= days.viewport().height()
    finally:
        QApplication.setFont(usual)


@pytest.fixture
def set_clock():
    """Move the time zone so that it is this many seconds after a midnight. No timer notices."""
    usual, now = os.environ.get("TZ"), int(time.time())
    midnight = now - (now - 6 * HOUR) % DAY - 6 * HOUR  # so that no zone is over a day from UTC

    def set_to(seconds):
        west = int(time.time()) - midnight - seconds
        hours, rest = divmod(abs(west), HOUR)
        os.environ["TZ"] = f"ZZZ{'-' if west < 0 else '+'}{hours}:{rest // 60}:{rest % 60}"
        time.tzset()

    yield set_to
    del os.environ["TZ"]
    if usual is not None:
        os.environ["TZ"] = usual
    time.tzset()


def shown_day(user):
    return user.widget("calendar").selectedDate().toPython()


@pytest.mark.linux
def test_the_start_screen_turns_at_midnight_and_sets_no_other_timer(launch, set_clock):
    set_clock(22 * HOUR)
    user, evening = launch(stays_at_the_start=True), date.today()
    set_clock(23 * HOUR)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.WindowActivate))
    [timer] = [each for each in user.activity.panel.findChildren(QTimer) if each.isActive()]
    assert timer.interval() <= HOUR * 1000 + 1
    set_clock(DAY)
    timer.timeout.emit()
    assert shown_day(user) > evening
    assert timer.interval() > 23 * HOUR * 1000


@pytest.mark.linux
@pytest.mark.parametrize("sign", ["WindowActivate", "UpdateRequest"])
def test_the_start_screen_turns_after_a_sleep(launch, set_clock, sign):
    set_clock(22 * HOUR)
    user, evening = launch(stays_at_the_start=True), date.today()
    set_clock(DAY + 2 * HOUR)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type[sign]))
    assert evening < shown_day(user) == date.today()


@pytest.mark.linux
@pytest.mark.parametrize("game", ["hearts", "blackjack"])
def test_a_deal_left_overnight_is_no_longer_called_todays(launch, set_clock, game):
    set_clock(22 * HOUR)
    user, evening = launch(stays_at_the_start=True), date.today()
    play_today(user, game)
    assert user.widget("day-heading").text() == "Today’s Deal"
    set_clock(DAY + 2 * HOUR)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.WindowActivate))
    assert user.widget("day-heading").text() == f"Deal of {evening}"
    user.click("show-start")
    assert shown_day(user) == date.today()
    play_today(user, game)
    assert user.widget("day-heading").text() == "Today’s Deal"


@pytest.mark.parametrize("year", [-8, 1, 10_000])
@pytest.mark.parametrize("kind", [Calendar, DaysCalendar])
def test_any_year_that_is_typed_leaves_a_calendar_on_a_real_day(qtbot, kind, year):
    qtbot.addWidget(calendar := kind())
    if kind is DaysCalendar:
        calendar.setMaximumDate(QDate.currentDate())  # as on the start screen
    calendar.show()
    calendar.findChild(QToolButton, "qt_calendar_yearbutton").click()
    field = calendar.findChild(QSpinBox)
    field.setValue(year)
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert 1900 <= calendar.yearShown() <= 9999
    calendar.grab()
    calendar.setSelectedDate(QDate(year, 1, 1))
    assert 1900 <= calendar.selected_day.year <= 9999
