"""The review of a finished game: the plays that cost most, as Hard would have judged them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from cardtable.engine.game import Event, Game, State, View
from cardtable.engine.steps import Replay

MOST_MISTAKES = 3
Choice = TypeVar("Choice")


class Mistake(NamedTuple, Generic[View, Choice]):
    place: int  # how many plays came before it
    table: View  # as its player saw it
    played: Choice
    better: Choice
    cost: float  # in the game's own measure; 0 if it was no mistake


class Review(Generic[View, Choice]):
    """Collects the judgements of a game's plays, as they come."""

    def __init__(self, judgements: Iterable[Callable[[], Mistake[View, Choice]]]) -> None:
        self.judgements = list(judgements)
        self.pending = len(self.judgements)
        self.mistakes: list[Mistake[View, Choice]] = []  # the worst first

    def note(self, judged: Mistake[View, Choice]) -> None:
        self.pending -= 1
        if judged.cost > 0:
            worst_first = sorted([*self.mistakes, judged], key=lambda mistake: -mistake.cost)
            self.mistakes = worst_first[:MOST_MISTAKES]

    def mistake_at(self, place: int | None) -> Mistake[View, Choice] | None:
        return next((each for each in self.mistakes if each.place == place), None)


def before_each(
    game: Game[State, Any, Event, Any], events: Iterable[Event]
) -> Iterator[tuple[State, Event]]:
    """Yield each event of a game with the state that it met."""
    state = game.bare
    for event, after in Replay(game, state, events):
        yield state, event
        state = after
