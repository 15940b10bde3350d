"""Which games count, and their results."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from cardtable.engine.game import Action, Event, Game, Moment, State, View
from cardtable.engine.history import History
from cardtable.engine.session import Player, Session
from cardtable.engine.shuffle import fingerprint
from cardtable.engine.steps import Step

_MOST_PUT_ASIDE = 50


class Practice(StrEnum):
    """Why a game stays out of the records."""

    UNDO = "undo"
    LOOK = "look"
    SEED = "seed"
    SAVE = "save"
    AUTO = "auto"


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


class Standing(NamedTuple):
    """How far an activity has got, in a form that the start screen keeps without loading it."""

    kind: str  # which of the activity's sentences says it
    number: int = 0


class Scoring(Generic[Event, View]):
    """How a game is scored, from the user's view. As it stands here, it keeps no results."""

    figures: tuple[str, ...] = ()
    level_heading = "Level"  # of the results' levels, in an export
    figures_are_chips = False  # and so in hundredths
    saving_avoids_forfeit = True

    def reveals(self, event: Event) -> bool:
        """Whether an event shows something, so that undoing it makes the game practice."""
        return False

    def results(self, moment: Moment[Event, View]) -> Iterable[Result | None]:
        """Return the results that a moment brings, such as that of a hand and of its game."""
        return ()

    def forfeit(self, table: View) -> Result | None:
        """Return the result of leaving the game now, if that costs anything."""
        return None

    def progress(self, table: View) -> str:
        """Return text that changes whenever a card is revealed, and never comes back.

        The stored state has digests of it, so changing it makes saved games open as practice.
        """
        return ""


@dataclass
class Scorer:
    """A game's record, which is stored with its state."""

    scoring: Scoring[Any, Any]
    practice: Practice | None = None
    results: list[Result] = field(default_factory=list)
    # Games that were saved and not played on, and so still count when they are opened.
    put_aside: list[str] = field(default_factory=list)

    def mark(self, why: Practice) -> None:
        self.practice = self.practice or why


class ScoredSession(Session[State, Action, Event, View]):
    """A session that records one seat's results, and knows when its game is only practice."""

    def __init__(
        self,
        game: Game[State, Action, Event, View],
        seed: str,
        computer: Player[View, Action],
        scoring: Scoring[Event, View],
        clock: Callable[[], float],
        seat: int | None = None,
        keeps_results: bool = True,
    ) -> None:
        super().__init__(game, seed, computer)
        self.scorer = Scorer(scoring)
        self._scoring, self._clock, self._seat = scoring, clock, seat
        self.keeps_results = keeps_results
        # Games that gave way to a new one at no loss, which count if Undo goes straight back.
        self._left: list[str] = []

    @property
    def would_lose(self) -> bool:
        """Whether leaving this game now would record it as given up."""
        is_saved = self._scoring.saving_avoids_forfeit and self._place() in self.scorer.put_aside
        return not (is_saved or self.scorer.practice) and self._forfeit() is not None

    def would_lose_to(self, history: History[Step[State, Event]]) -> bool:
        """Whether opening a save would give this game up, even if it were saved first."""
        is_same = self._place(history.current) == self._place()
        return not (self._scoring.saving_avoids_forfeit or is_same) and self.would_lose

    def open(self, history: History[Step[State, Event]], practice: Practice | None) -> None:
        """Put a saved game in place of this one. The save says whether it was `practice`."""
        place = self._place(history.current)
        if place == self._place():
            practice = self.scorer.practice or practice
        else:
            self._leave()
            if place not in self.scorer.put_aside:
                practice = practice or Practice.SAVE
        self.history, self.scorer.practice = history, practice

    def undo(self) -> None:
        undone = self.history.current
        super().undo()
        is_free = self.game.opens(undone.events) and self._place() in self._left
        if undone is not self.history.current and not is_free and self._reveals(undone):
            self._resume(undone)
            self.scorer.mark(Practice.UNDO)

    def mark_looked_at(self) -> None:
        """Note a look at hidden cards, which spoils a save of this game too."""
        self._resume()
        self.scorer.mark(Practice.LOOK)

    def mark_saved(self) -> None:
        if self.scorer.practice is None:
            self._resume()
            self.scorer.put_aside = [*self.scorer.put_aside, self._place()][-_MOST_PUT_ASIDE:]

    def _push(self, step: Step[State, Event], earlier: Step[State, Event] | None) -> None:
        if self.game.opens(step.events):
            if not (self.scorer.practice or self._forfeit()):
                self._left = [*self._left, self._place()][-_MOST_PUT_ASIDE:]
            self._leave()
            self.scorer.practice = None
        elif self._reveals(step):
            self._resume()
            for moment in step.ending:
                for result in self._scoring.results(self.game.seen_by(moment, self._seat)):
                    self._record(result)
        super()._push(step, earlier)

    def _reveals(self, step: Step[State, Event]) -> bool:
        return any(map(self._scoring.reveals, step.events))

    def _forfeit(self) -> Result | None:
        table = self.game.view(self.state, self._seat)
        return self._scoring.forfeit(table) if self.keeps_results else None

    def _leave(self) -> None:
        if self.would_lose:
            self._resume()
            self._record(self._forfeit())

    def _resume(self, step: Step[State, Event] | None = None) -> None:
        """Note that a game has gone on, so that no copy of it as it was will count."""
        place = self._place(step)
        self.scorer.put_aside = [other for other in self.scorer.put_aside if other != place]
        self._left = [other for other in self._left if other != place]

    def _place(self, step: Step[State, Event] | None = None) -> str:
        """Return a digest of a game and how far it has got; by default of this one."""
        step = step or self.history.current
        progress = self._scoring.progress(self.game.view(step.state, self._seat))
        return fingerprint(f"{step.seed} {progress}")[:32]

    def _record(self, result: Result | None) -> None:
        if result and self.keeps_results and self.scorer.practice is None:
            self.scorer.results.append(result._replace(time=int(self._clock())))
