"""The start screen's view: a click on a tile goes to its activity, or to today's deals."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtGui import QShowEvent

from cardtable.presenters.tableau import Frame, Key
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.registry import IN_THE_MENU, TODAYS
from cardtable.ui.activities.start.controller import StartController
from cardtable.ui.activities.start.layouts import activity_tiles, todays_tiles
from cardtable.ui.activities.start.panel import TodayPanel
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.actions import rename
from cardtable.wording.language import translate
from cardtable.wording.today import day_title


class StartView(ActivityView):
    controller: StartController
    panel: TodayPanel

    def __init__(self, controller: StartController, settings: Settings) -> None:
        super().__init__(controller, settings)
        self._pointed: int | None = None
        self._shows_today = False  # and not the activities
        self.panel = TodayPanel()
        add = self.action_set.add
        go_on = add("go-on", translate("Start", "&Go On"), self._go_on, keys="Space")
        turn = add("turn-page", day_title(), lambda: self._turn_to(not self._shows_today))
        copy = add(
            "copy-day",
            translate("Today", "&Copy Today’s Results"),
            lambda: self._copy_day(date.today()),
            tip=translate("Today", "A few lines for a friend, which give no card away"),
            disabled_reason=self._nothing_to_copy,
        )
        copy.setIconText(translate("Today", "Copy Results"))
        todays = [
            add(name, entry.title(), partial(self._play_today, name))
            for name, entry in TODAYS.items()
        ]
        today = self.action_set.menu(translate("Today", "&Play Today’s Deal"), todays)
        self.menus = [self.action_set.menu(translate("Game", "&Game"), [go_on, turn, today, copy])]
        self._back, self._copy, self._go = map(self.add_button, (turn, copy, go_on))
        self.panel.chosen.connect(self._play_today)
        self.panel.copy_requested.connect(self._copy_day)
        self.panel.day_watch.changed.connect(self._show_state)
        self.felt.mouse.clicked.connect(self._clicked)
        self.felt.pointed.connect(self._point)
        controller.changed.connect(self._show_state)

    def receive(self, handed: object) -> None:
        """Show today's deals if handed a date, and otherwise the activities."""
        self._turn_to(isinstance(handed, date))

    def status(self) -> str:
        if not self._shows_today:
            return translate("Start", "Click what you would like to do. Each keeps its place.")
        if self._next_deal():
            return translate(
                "Today", "The same cards for everyone. Can your first try match our best computer?"
            )
        return translate("Today", "That is all for today. New deals come at midnight.")

    def tally(self) -> str:
        return ""

    def print_disabled_reason(self) -> str:
        return translate("Today", "There is nothing here to print.")

    def update_controls(self) -> None:
        is_all_done = self._shows_today and not self._next_deal()
        other_page = translate("Start", "All Activities") if self._shows_today else day_title()
        rename(self.action_set["turn-page"], other_page)
        self.action_set["go-on"].setIconText(self._go_on_text())
        self._back.setVisible(self._shows_today)
        self._copy.setVisible(self._shows_today)
        self._go.setVisible(not is_all_done)
        set_gold(self._copy, is_all_done)
        set_gold(self._go, True)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pointed = None
        self._show_state()

    def _next_deal(self) -> str | None:
        return self.controller.days.next_deal(date.today())

    def _go_on_text(self) -> str:
        if self._shows_today and (name := self._next_deal()):
            return translate("Today", "Play {title}").format(title=TODAYS[name].title())
        entry = IN_THE_MENU[self.controller.suggested]
        text = translate("Start", "Back to {title}") if self.controller.standings else "{title}"
        return text.format(title=entry.long_title() or entry.title())

    def _nothing_to_copy(self) -> str:
        if self.controller.days.done(date.today()):
            return ""
        return translate("Today", "Finish one of today’s deals first.")

    def _turn_to(self, shows_today: bool) -> None:
        self._shows_today, self._pointed = shows_today, None
        self._show_state()

    def _show_state(self) -> None:
        if self.isVisible():
            self.panel.show_days(self.controller.days)
            self._show_tiles(flight=0)
            self.say()

    def _show_tiles(self, flight: int) -> None:
        controller = self.controller
        if self._shows_today:
            tiles = todays_tiles(controller.days)
        else:
            tiles = activity_tiles(controller.standings, controller.days, controller.suggested)
        self.felt.playback.play([Frame(replace(tiles, pointed=self._pointed), flight=flight)])

    def _point(self, key: Key | None) -> None:
        number = key.number if key else None
        if number != self._pointed and not self.felt.playback.is_busy:
            self._pointed = number
            self._show_tiles(flight=110)

    def _clicked(self, key: Key | None) -> None:
        if key is None:
            return
        if self._shows_today:
            self._play_today(list(TODAYS)[key.number])
        elif key.number < len(IN_THE_MENU):
            self.handed_over.emit(list(IN_THE_MENU)[key.number], None)
        else:
            self._turn_to(True)

    def _go_on(self) -> None:
        if not self._shows_today:
            self.handed_over.emit(self.controller.suggested, None)
        elif name := self._next_deal():
            self._play_today(name)
        else:
            self._copy_day(date.today())

    def _play_today(self, name: str) -> None:
        today = date.today()
        self.controller.note_begun(name, today)
        self.handed_over.emit(name, today)

    def _copy_day(self, day: date) -> None:
        remark = translate("Today", "Copied. Paste it to a friend: it gives no card away.")
        self.copy(self.controller.days.shared_text(day), remark)


PLUGIN = Plugin(lambda _: StartController(), StartView)
