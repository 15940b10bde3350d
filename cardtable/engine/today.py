"""Today's deal: a game whose cards come from the date alone, and its result beside the best."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import Generic, NamedTuple

from cardtable.engine.game import Action, View


class DayResult(NamedTuple):
    day: date
    own: int
    best: int | None = None  # Hard's from the same seat, once it has been worked out


@dataclass(frozen=True)
class TodaysDeal(Generic[Action, View]):
    """What a game provides so that it has a deal for each day."""

    name: str
    opening: Action
    figure: Callable[[View], int | None]  # the user's, and None until the end
    hards_figure: Callable[[str], int]  # for a seed. It runs in a worker
    known_figure: Callable[[View], int | None] = lambda table: None  # Hard's, if the end shows it


def seed_of(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


def days_running(played: Collection[date], today: date) -> int:
    """Return how many days in a row have been played, up to today or else yesterday."""
    last = today if today in played else today - timedelta(1)
    return next(back for back in count() if last - timedelta(back) not in played)


def longest_run(played: Collection[date]) -> int:
    """Return the most days in a row that have ever been played."""
    runs: dict[int, int] = {}  # by the day on which each has got so long
    for day in sorted(map(date.toordinal, played)):
        runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)
