"""Keeps where each activity was left, and the results of each day's deals."""

from datetime import date

from PySide6.QtCore import Signal

from cardtable.controllers.activity import ActivityController
from cardtable.engine.scoring import Standing
from cardtable.engine.today import DayResult
from cardtable.formats import fields
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.formats.saves.today import BEGUN, DAYS, RESULTS, STANDINGS, full_days_of_version_2
from cardtable.ui.activities.registry import IN_THE_MENU
from cardtable.ui.activities.start.days import Days


class StartController(ActivityController):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.standings: dict[str, Standing] = {}  # by activity, the one last used last
        self.days = Days()
        self.state_changed.connect(self.changed)

    @property
    def suggested(self) -> str:
        """The activity that was last used, or else the first."""
        used = [name for name in self.standings if name in IN_THE_MENU]
        return used[-1] if used else next(iter(IN_THE_MENU))

    def note_standing(self, name: str, standing: Standing | None) -> None:
        others = {other: each for other, each in self.standings.items() if other != name}
        standings = others | ({name: standing} if standing else {})
        if list(standings.items()) != list(self.standings.items()):
            self.standings = standings
            self.state_changed.emit()

    def note_begun(self, name: str, day: date) -> None:
        if self.days.begun.get(name) != day:
            self.days.begun[name] = day
            self.state_changed.emit()

    def note_result(self, name: str, result: DayResult) -> None:
        self.days.note_result(name, result)
        self.state_changed.emit()

    def to_json(self) -> dict[str, bytes]:
        results = [(name, result) for (_, name), result in self.days.results.items()]
        return {
            "standings": encoded(STANDINGS.write(self.standings.items())),
            "results": encoded(RESULTS.write(results)),
            "begun": encoded(BEGUN.write(self.days.begun.items())),
            "full_days": encoded(DAYS.write(sorted(self.days.full))),
        }

    def resume(self, save: SaveData) -> None:
        self.standings = dict(fields.member(save, "standings", STANDINGS))
        results = fields.member(save, "results", RESULTS)
        self.days = Days(
            {(result.day, name): result for name, result in results},
            dict(fields.member(save, "begun", BEGUN, [])),
            set(fields.member(save, "full_days", DAYS, full_days_of_version_2(results))),
        )

    def catch_up(self) -> None:
        self.changed.emit()
