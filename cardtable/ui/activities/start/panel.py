"""The start screen's side panel: today's deals, their results, and a calendar of days played."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from cardtable.engine.today import longest_run
from cardtable.ui.activities.registry import TODAYS
from cardtable.ui.activities.start.calendar import DaysCalendar
from cardtable.ui.activities.start.days import Days
from cardtable.ui.widgets.buttons import link
from cardtable.ui.widgets.controls import column, label, row, scrolling
from cardtable.ui.widgets.dates import qt_date
from cardtable.ui.widgets.day_watch import DayWatch
from cardtable.ui.widgets.theme import icon, restyle
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.today import day_title, streak_text


class TodayPanel(QWidget):
    chosen = Signal(str)  # the name of an activity
    copy_requested = Signal(object)  # the day whose results are wanted

    def __init__(self) -> None:
        super().__init__()
        self._days = Days()
        self.day_watch = DayWatch(self)
        self._heading = label("", "heading")
        self._streak = label("", "heading", wrap=True, name="streak")
        self._note = label("", wrap=True, name="day-note")
        self._calendar = DaysCalendar()
        self._calendar.selectionChanged.connect(self._show_day)
        self._copy = link("copy-selected-day", translate("Window", "Copy"))
        self._copy.setToolTip(
            translate("Today", "A few lines for a friend, which give no card away")
        )
        self._copy.clicked.connect(lambda: self.copy_requested.emit(self._calendar.selected_day))
        self._buttons = {name: self._button(name) for name in TODAYS}
        head, games = (
            row(self._heading, None, self._copy),
            column(*self._buttons.values(), spacing=3),
        )
        page = QWidget()
        layout = column(head, games, self._calendar, self._streak, self._note, None, parent=page)
        layout.setContentsMargins(12, 6, 12, 4)
        self.setLayout(row(scrolling(page)))

    def show_days(self, days: Days) -> None:
        """Show today and the streak, and mark the days that have results."""
        self._days, today, played = days, date.today(), days.played
        self._calendar.mark(played, days.full)
        self._calendar.setMaximumDate(qt_date(today))
        self._calendar.setSelectedDate(qt_date(today))
        streak, longest = days.streak(), longest_run(played)
        record = translate("Today", "Longest: {count}").format(count=longest)
        self._streak.setText(
            dotted(streak_text(streak), record if longest > max(1, streak) else "")
        )
        self._streak.setVisible(bool(self._streak.text()))
        self._show_day()

    def _show_day(self) -> None:
        day, days = self._calendar.selected_day, self._days
        self._heading.setText(day_title(day))
        self._copy.setEnabled(bool(days.done(day)))
        self._note.setText(self._note_on(day))
        for name, button in self._buttons.items():
            star = " ★" if days.has_star(day, name) else ""
            text = f" {TODAYS[name].title()}{star}"
            if name in days.done(day) or days.is_in_progress(day, name):
                text += f"\n {days.deal_text(day, name)}"
            button.setText(text)
            button.setToolTip(translate("Today", "★ You did as well as the best.") if star else "")
            if days.is_in_progress(day, name) != bool(button.property("begun")):
                button.setProperty("begun", days.is_in_progress(day, name))
                restyle(button)

    def _note_on(self, day: date) -> str:
        if not self._days.done(day):
            return translate("Today", "The same cards for everyone. Your first try counts.")
        note = translate("Today", "{progress}. A day with every game done is gold.")
        return note.format(progress=self._days.progress_text(day))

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
            self.show_days(self._days)
