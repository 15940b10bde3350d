"""Which games count, and their results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, NamedTuple

from cardtable.engine.game import Event, View
from cardtable.engine.session import Moment
from cardtable.engine.shuffle import fingerprint

_MOST_PUT_ASIDE = 50


class Practice(StrEnum):
    """Why a game stays out of the records."""

    UNDO = "undo"
    LOOK = "look"
    SEED = "seed"
    SAVE = "save"


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    LEFT = "given-up"  # for another game before its end, which counts as a loss


class Result(NamedTuple):
    verdict: Verdict
    level: str
    figures: tuple[int, ...]  # as the game's `Scoring` names them
    time: int = 0  # seconds since 1970


@dataclass(frozen=True)
class Scoring(Generic[Event, View]):
    """What a game provides so that it can be scored."""

    figures: tuple[str, ...]
    opening: type  # the event that starts a game
    reveals: Callable[[Event], bool]
    result: Callable[[Moment[Event, View]], Result | None]  # if the moment brings one
    forfeit: Callable[[View], Result | None]  # of leaving the game now
    waits_in_a_save: bool  # whether a game that has been saved can be left without its forfeit
    # How a game stands. It changes whenever a card is revealed, and never comes back.
    progress: Callable[[View], str]


@dataclass
class Scorer(Generic[Event, View]):
    scoring: Scoring[Event, View]
    practice: Practice | None = None
    results: list[Result] = field(default_factory=list)
    # Games that were saved and not played on, and so still count when they are opened.
    put_aside: list[str] = field(default_factory=list)

    def mark(self, why: Practice) -> None:
        self.practice = self.practice or why

    def played(
        self, game: str, before: View, moments: Sequence[Moment[Event, View]], time: int
    ) -> None:
        """`game` is the seed of the one that was on the table before these moments."""
        if any(isinstance(moment.event, self.scoring.opening) for moment in moments):
            self._leave(game, before, time)
            self.practice = None
        elif any(self.scoring.reveals(moment.event) for moment in moments):
            self._take_up(game, before)
            for moment in moments:
                self._record(self.scoring.result(moment), time)

    def undoing(self, game: str, before: View, moments: Sequence[Moment[Event, View]]) -> None:
        if any(self.scoring.reveals(moment.event) for moment in moments):
            self.look(game, before, Practice.UNDO)

    def look(self, game: str, view: View, why: Practice = Practice.LOOK) -> None:
        """What has been seen now spoils a save of this game too."""
        self._take_up(game, view)
        self.mark(why)

    def saved(self, game: str, view: View) -> None:
        if self.practice is None:
            self._take_up(game, view)
            self.put_aside = [*self.put_aside, self._place(game, view)][-_MOST_PUT_ASIDE:]

    def swapped(
        self, old: tuple[str, View], new: tuple[str, View], practice: Practice | None, time: int
    ) -> None:
        """A save has been opened, and says that it was `practice`."""
        if old[0] == new[0] and self._place(*old) == self._place(*new):
            self.practice = self.practice or practice
            return
        self._leave(*old, time)
        self.practice = practice or (None if self._place(*new) in self.put_aside else Practice.SAVE)

    def would_lose(self, game: str, view: View) -> bool:
        """Whether leaving this game now would be recorded."""
        waits = self.scoring.waits_in_a_save and self._place(game, view) in self.put_aside
        return not (waits or self.practice) and self.scoring.forfeit(view) is not None

    def _leave(self, game: str, view: View, time: int) -> None:
        if self.would_lose(game, view):
            self._take_up(game, view)
            self._record(self.scoring.forfeit(view), time)

    def _take_up(self, game: str, view: View) -> None:
        place = self._place(game, view)
        self.put_aside = [other for other in self.put_aside if other != place]

    def _place(self, game: str, view: View) -> str:
        return fingerprint(f"{game} {self.scoring.progress(view)}")[:32]

    def _record(self, result: Result | None, time: int) -> None:
        if result and self.practice is None:
            self.results.append(result._replace(time=time))
