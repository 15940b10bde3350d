"""Keeps where each activity was left, and the results of each day's deals."""

from datetime import date

from PySide6.QtCore import Signal

from cardtable.controllers.activity import ActivityController
from cardtable.engine.scoring import Standing
from cardtable.engine.today import DayResult
from cardtable.formats import fields
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.formats.saves.today import RESULTS, STANDINGS


class StartController(ActivityController):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.standings: dict[str, Standing] = {}  # by activity, the one last used last
        self.results: dict[tuple[date, str], DayResult] = {}  # by day and activity
        self.state_changed.connect(self.changed)

    def note_standing(self, name: str, standing: Standing | None) -> None:
        others = {other: each for other, each in self.standings.items() if other != name}
        standings = others | ({name: standing} if standing else {})
        if list(standings.items()) != list(self.standings.items()):
            self.standings = standings
            self.state_changed.emit()

    def note_result(self, name: str, result: DayResult) -> None:
        """Keep a result, unless that day already has one. Hard's figure may come later."""
        first = self.results.get((result.day, name), result)
        self.results[result.day, name] = first._replace(
            best=result.best if first.best is None else first.best
        )
        self.state_changed.emit()

    def to_json(self) -> dict[str, bytes]:
        results = [(name, result) for (_, name), result in self.results.items()]
        return {
            "standings": encoded(STANDINGS.write(self.standings.items())),
            "results": encoded(RESULTS.write(results)),
        }

    def resume(self, save: SaveData) -> None:
        self.standings = dict(fields.member(save, "standings", STANDINGS))
        results = fields.member(save, "results", RESULTS)
        self.results = {(result.day, name): result for name, result in results}

    def catch_up(self) -> None:
        self.changed.emit()
