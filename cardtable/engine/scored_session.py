"""A session that tells a `Scorer` of every move, undo, look and save."""

from collections.abc import Callable

from cardtable.engine.game import Action, Event, Game, State, View
from cardtable.engine.history import History
from cardtable.engine.scoring import Practice, Scorer, Scoring
from cardtable.engine.session import Player, Session
from cardtable.engine.steps import Step


class ScoredSession(Session[State, Action, Event, View]):
    def __init__(
        self,
        game: Game[State, Action, Event, View],
        state: State,
        seed: str,
        computer: Player[View, Action],
        scoring: Scoring[Event, View],
        clock: Callable[[], float],
    ) -> None:
        super().__init__(game, state, seed, computer)
        self.scorer = Scorer(scoring)
        self._clock = clock

    @property
    def would_lose(self) -> bool:
        """Whether a new game would record this one as given up."""
        return self.scorer.would_lose(*self._place())

    def would_lose_to(self, history: History[Step[State, Event, View]]) -> bool:
        """Whether opening a save would record this game as given up."""
        arriving = history.current.seed, self._game.view(history.current.state)
        return self.scorer.would_lose_to(self._place(), arriving)

    def open(self, history: History[Step[State, Event, View]], practice: Practice | None) -> None:
        """Put a saved game in place of this one."""
        before, self.history = self._place(), history
        self.scorer.swapped(before, self._place(), practice, int(self._clock()))

    def undo(self) -> None:
        if self.can_undo:
            before, step = self._place(), self.history.current
            super().undo()
            self.scorer.undone(before, self._place(), step)

    def mark_looked_at(self) -> None:
        self.scorer.look(*self._place())

    def mark_saved(self) -> None:
        self.scorer.saved(*self._place())

    def _push(
        self, step: Step[State, Event, View], earlier: Step[State, Event, View] | None
    ) -> None:
        self.scorer.played(*self._place(), step, int(self._clock()))
        super()._push(step, earlier)

    def _place(self) -> tuple[str, View]:
        return self.seed, self.view
