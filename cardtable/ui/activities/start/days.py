"""What has been played of each day's deals, and how the start screen says it."""

from dataclasses import dataclass, field
from datetime import date

from cardtable.engine.today import DayResult, days_running, seed_of
from cardtable.ui.activities.registry import TODAYS
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.today import Measure, progress_text, shared_text, streak_text


@dataclass
class Days:
    """The results of each day's deals, which go by the names of their activities."""

    results: dict[tuple[date, str], DayResult] = field(default_factory=dict)
    begun: dict[str, date] = field(default_factory=dict)  # the day of the deal on each table
    # Those with every game done. They are kept, since a later release may have more games.
    full: set[date] = field(default_factory=set)

    @property
    def played(self) -> set[date]:
        return {day for day, _ in self.results}

    def streak(self) -> int:
        return days_running(self.played, date.today())

    def note_result(self, name: str, result: DayResult) -> None:
        """Keep a result, unless that day already has one. Hard's figure may come later."""
        first = self.results.setdefault((result.day, name), result)
        if first.best is None:
            self.results[result.day, name] = first._replace(best=result.best)
        if len(self.done(result.day)) == len(TODAYS):
            self.full.add(result.day)

    def done(self, day: date) -> list[str]:
        return [name for name in TODAYS if (day, name) in self.results]

    def is_in_progress(self, day: date, name: str) -> bool:
        return self.begun.get(name) == day and (day, name) not in self.results

    def is_trying(self, game: str, seed: str) -> bool:
        """Whether a game's seed is that of today's deal, and the first try at it is under way."""
        today = date.today()
        names = [name for name, entry in TODAYS.items() if entry.deal_of == game]
        return seed == seed_of(game, today) and any(self.is_in_progress(today, n) for n in names)

    def has_star(self, day: date, name: str) -> bool:
        result = self.results.get((day, name))
        return result is not None and _measure(name).matches_the_best(result)

    def next_deal(self, day: date) -> str | None:
        """Return a deal that is in progress, or else the first that has not been played."""
        left = [name for name in TODAYS if name not in self.done(day)]
        in_progress = [name for name in left if self.is_in_progress(day, name)]
        return next(iter(in_progress or left), None)

    def deal_text(self, day: date, name: str) -> str:
        """Return a deal's result, or else how far it has got."""
        if result := self.results.get((day, name)):
            return _measure(name).result_text(result)
        is_today = day == date.today()
        if self.is_in_progress(day, name) and is_today:
            return translate("Today", "Begun: click to go on")
        if self.is_in_progress(day, name):
            return translate("Today", "Not finished")
        return translate("Today", "Click to play")

    def tile_text(self, day: date, name: str) -> str:
        """Return `deal_text`, with a result on two lines."""
        if result := self.results.get((day, name)):
            return f"{_measure(name).name()}\n{_measure(name).figures_text(result)}"
        return self.deal_text(day, name)

    def progress_text(self, day: date) -> str:
        done = len(self.done(day))
        return progress_text(done, done if day in self.full else len(TODAYS))

    def shared_text(self, day: date) -> str:
        games = [
            (TODAYS[name].title(), _measure(name), self.results[day, name])
            for name in self.done(day)
        ]
        streak = streak_text(days_running(self.played, day))
        return shared_text(day, games, dotted(self.progress_text(day), streak))


def _measure(name: str) -> Measure:
    daily = TODAYS[name].daily
    assert daily
    return daily.measure
