"""Makes a game's controller and view into those of today's deal, when put first among their bases.

Today's deal has a table of its own, so it never displaces a game. The first try has no Undo and
no hint, and cannot be left for another: it waits until it is finished or the next day's is begun.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from cardtable.engine.game import Action, Event, State, View
from cardtable.engine.scoring import Practice
from cardtable.engine.today import DayResult, TodaysGame, seed_of
from cardtable.formats import fields
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.formats.saves.today import DAY, RESULT
from cardtable.ui.activities.game.controller import GameController
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.dates import DayWatch
from cardtable.wording.language import translate
from cardtable.wording.today import first_try_text, today_title

_NEVER = ("new-game", "seeded-game", "copy-game-seed", "auto-play")


class TodayController(GameController[State, Action, Event, View]):
    game: TodaysGame[Action, View]
    day: date | None = None
    result: DayResult | None = None  # of the first try
    _asked_about: date | None = None

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.scorer.scoring = replace(
            self.scorer.scoring, result=lambda _: None, forfeit=lambda _: None
        )

    @property
    def can_undo(self) -> bool:
        return self.result is not None and super().can_undo

    def begin(self, day: date) -> None:
        """Deal a day's game, unless it is the one on the table."""
        if day != self.day:
            self.day, self.result = day, None
            self.deal()

    def deal(self) -> None:
        self.model.about_to_change.emit()
        seed = seed_of(self.game.name, self.day or date.today())
        moments = self._session.begin(self.game.opening, seed)
        self._note_step()
        self.scorer.practice = self.result and Practice.SEED
        self._store_and_go_on()
        self.model.expect(moments)

    def state_to_json(self) -> dict[str, bytes]:
        return super().state_to_json() | {
            "day": encoded(fields.optional(DAY).write(self.day)),
            "result": encoded(fields.optional(RESULT).write(self.result)),
        }

    def resume(self, save: SaveData) -> None:
        self.day = fields.member(save, "day", fields.optional(DAY))
        self.result = fields.member(save, "result", fields.optional(RESULT))
        super().resume(save)

    def _store_and_go_on(self) -> None:
        figure = self.game.figure(self._session.view)
        if self.day and self.result is None and figure is not None:
            self.result = DayResult(self.day, self.game.kind, figure)
            self.day_played.emit(self.result)
        super()._store_and_go_on()
        if (result := self.result) and result.best is None and self._asked_about != result.day:
            self._asked_about = result.day
            task = partial(self.game.hards_figure, seed_of(self.game.name, result.day))
            self.worker.submit(task, lambda best: self._note_best(result._replace(best=best)))

    def _note_best(self, result: DayResult) -> None:
        self.day_played.emit(result)
        if result.day == self.day:
            self.result = result
            self.state_changed.emit()
            self.model.shown_changed.emit()


class DayHeading(QLabel):
    """Says “Today’s Deal”, or the deal's date once that day is over."""

    def __init__(self, day: Callable[[], date | None]) -> None:
        super().__init__()
        self.setObjectName("day-heading")
        self.setProperty("role", "heading")
        self._day = day
        DayWatch(self).changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        day = self._day()
        if day is None or day == date.today():
            self.setText(today_title())
        else:
            self.setText(translate("Today", "Deal of {date}").format(date=day.isoformat()))


class TodayView(GameView[Action, Event, View]):
    lacks: Collection[str] = ()  # the names of the game's own actions and buttons for other games
    first_try_lacks: Collection[str] = ()

    def __init__(self, controller: Any, settings: Settings) -> None:
        super().__init__(controller, settings)
        self._today: TodayController[Any, Action, Event, View] = controller
        add = self.action_set.add
        again = add(
            "today-again",
            translate("Opponents", "Play It A&gain"),
            self._today.deal,
            tip=translate("Opponents", "The same cards again, as practice"),
        )
        results = add("today-results", translate("Today", "Today’s Results"), self.start_another)
        self._endings = self.add_button(again), self.add_button(results, "primary")
        self.menus[0].addActions([again, results])
        self._day_heading = DayHeading(lambda: controller.day)
        if layout := self.tools.layout():
            layout.addWidget(self._day_heading)

    def is_at_the_end(self) -> bool:
        return self._today.game.figure(self.model.shown) is not None

    def receive(self, handed: object) -> None:
        assert isinstance(handed, date)
        self._today.begin(handed)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        """Go to the start screen, since there is no other game to start here."""
        self.handed_over.emit("start", None)

    def status(self) -> str:
        result = self._today.result
        return first_try_text(result) if result and self.is_at_the_end() else super().status()

    def update_controls(self) -> None:
        super().update_controls()
        self._day_heading.refresh()
        is_first_try = self._today.result is None
        lacking = {*_NEVER, *self.lacks}
        if is_first_try:
            lacking |= {*self.first_try_lacks, "today-again"}
        self.action_set.withhold(lacking)
        for widget in self.findChildren(QWidget):
            if widget.objectName() in lacking:
                widget.hide()
        for button in self.tools.findChildren(QToolButton):
            button.setVisible(button.objectName() not in lacking)
        for button in self._endings:
            button.setVisible(self.is_at_the_end())
