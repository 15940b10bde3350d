"""The start screen's view: a click on a tile goes to its activity."""

from datetime import date
from functools import partial

from PySide6.QtGui import QShowEvent

from cardtable.presenters.tableau import Frame, Key
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.registry import ON_TOOLBAR, TODAYS
from cardtable.ui.activities.start.controller import StartController
from cardtable.ui.activities.start.panel import TodayPanel
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate
from cardtable.wording.today import day_title


class StartView(ActivityView):
    controller: StartController
    panel: TodayPanel

    def __init__(self, controller: StartController, settings: Settings) -> None:
        super().__init__(controller, settings)
        self._pointed: int | None = None
        self.panel = TodayPanel()
        add = self.action_set.add
        go_on = add("go-on", translate("Start", "&Go On"), self._go_on, keys="Space")
        todays = [
            add(name, entry.title(), partial(self._play_today, name))
            for name, entry in TODAYS.items()
        ]
        today = self.action_set.menu(day_title(), todays)
        self.menus = [self.action_set.menu(translate("Game", "&Game"), [go_on, today])]
        self.add_button(go_on, "primary")
        self.panel.chosen.connect(self._play_today)
        self.felt.mouse.clicked.connect(self._clicked)
        self.felt.pointed.connect(self._point)
        controller.changed.connect(self._show_state)

    def status(self) -> str:
        return translate("Start", "Click what you would like to do. Each keeps its place.")

    def tally(self) -> str:
        return ""

    def print_disabled_reason(self) -> str:
        return translate("Today", "There is nothing here to print.")

    def update_controls(self) -> None:
        name = self._suggested()
        title = ON_TOOLBAR[name].long_title() or ON_TOOLBAR[name].title()
        text = translate("Start", "Back to {title}") if self.controller.standings else "{title}"
        self.action_set["go-on"].setIconText(text.format(title=title))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pointed = None
        self._show_state()

    def _suggested(self) -> str:
        """Return the activity that was last used, or else the first."""
        used = [name for name in self.controller.standings if name in ON_TOOLBAR]
        return used[-1] if used else next(iter(ON_TOOLBAR))

    def _show_state(self) -> None:
        if self.isVisible():
            self.panel.show_results(self.controller.results)
            self._show_tiles(flight=0)
            self.refresh_later()

    def _show_tiles(self, flight: int) -> None:
        standings = self.controller.standings
        offers = [
            Offer(
                entry.long_title() or entry.title(),
                entry.about(),
                fan_of(entry.picture),
                entry.standing_text(standings[name]) if name in standings else "",
            )
            for name, entry in ON_TOOLBAR.items()
        ]
        layout = TileLayout(offers, self._pointed, list(ON_TOOLBAR).index(self._suggested()))
        self.felt.playback.play([Frame(layout, flight=flight)])

    def _point(self, key: Key | None) -> None:
        number = key.number if key else None
        if number != self._pointed and not self.felt.playback.is_busy:
            self._pointed = number
            self._show_tiles(flight=110)

    def _clicked(self, key: Key | None) -> None:
        if key is not None:
            self.handed_over.emit(list(ON_TOOLBAR)[key.number], None)

    def _go_on(self) -> None:
        self.handed_over.emit(self._suggested(), None)

    def _play_today(self, name: str) -> None:
        self.handed_over.emit(name, date.today())


PLUGIN = Plugin(lambda _: StartController(), StartView)
