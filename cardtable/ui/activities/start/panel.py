"""The start screen's side panel: today's deals, their results, and a calendar of days played."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import (
    QPushButton,
    QSizePolicy,
    QTableView,
    QWidget,
)

from cardtable.engine.today import DayResult, days_running
from cardtable.ui.activities.registry import TODAYS
from cardtable.ui.widgets.controls import column, label
from cardtable.ui.widgets.dates import Calendar, DayWatch, qt_date
from cardtable.ui.widgets.theme import colour, icon, restyle
from cardtable.wording.dates import date_text
from cardtable.wording.language import translate
from cardtable.wording.today import day_title


class TodayPanel(QWidget):
    chosen = Signal(str)  # the name of an activity

    def __init__(self) -> None:
        super().__init__()
        self._results: Mapping[tuple[date, str], DayResult] = {}
        self._heading, self._run = label("", "heading"), label("", wrap=True)
        self._run.setObjectName("days-running")
        self._buttons = {name: self._button(name) for name in TODAYS}
        self._calendar = self._make_calendar()
        games = column(*self._buttons.values(), spacing=3)
        layout = column(self._heading, games, self._calendar, self._run, None, parent=self)
        layout.setContentsMargins(12, 6, 12, 4)
        DayWatch(self).changed.connect(self._show_today)

    def show_results(self, results: Mapping[tuple[date, str], DayResult]) -> None:
        """Show today, and mark the days that have results."""
        self._results, today = results, date.today()
        played, mark = {day for day, _ in results}, QTextCharFormat()
        mark.setBackground(colour("gold"))
        mark.setForeground(Qt.GlobalColor.black)
        for day in played:
            self._calendar.setDateTextFormat(qt_date(day), mark)
        self._calendar.setMaximumDate(qt_date(today))
        self._calendar.setSelectedDate(qt_date(today))
        run = days_running(played, today)
        self._run.setText(
            translate("Today", "{count} days running.").format(count=run)
            if run > 1
            else translate("Today", "The same cards for everyone. Your first try counts.")
        )
        self._show_day()

    def _show_today(self) -> None:
        self.show_results(self._results)

    def _show_day(self) -> None:
        day = self._calendar.selected_day
        is_today = day == date.today()
        self._heading.setText(day_title() if is_today else date_text(day))
        unplayed = (
            translate("Today", "Click to play") if is_today else translate("Today", "Not played")
        )
        is_played = any((day, name) in self._results for name in TODAYS)
        if is_played != bool(self._calendar.property("played")):
            self._calendar.setProperty("played", is_played)
            restyle(self._calendar)
        for name, button in self._buttons.items():
            result, daily = self._results.get((day, name)), TODAYS[name].daily
            star = " ★" if result and daily and daily.matches_the_best(result) else ""
            detail = daily.result_text(result) if result and daily else unplayed
            button.setText(f" {TODAYS[name].title()}{star}\n {detail}")
            button.setToolTip(translate("Today", "★ You did as well as the best.") if star else "")

    def _button(self, name: str) -> QPushButton:
        button = QPushButton(icon(TODAYS[name].deal_of), "")
        button.setObjectName(name)
        button.setProperty("role", "today")
        button.setIconSize(QSize(22, 22))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.clicked.connect(partial(self._choose, name))
        return button

    def _choose(self, name: str) -> None:
        """Play today's deal. From another day, first come back to today."""
        if self._calendar.selectedDate() == self._calendar.maximumDate():
            self.chosen.emit(name)
        else:
            self._show_today()

    def _make_calendar(self) -> Calendar:
        calendar = Calendar()
        for widget in (calendar, *calendar.findChildren(QTableView)):
            widget.setAccessibleName(translate("Today", "Days played"))
        calendar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        calendar.selectionChanged.connect(self._show_day)
        return calendar
