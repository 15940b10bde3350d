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
    blame: float = 0  # how much likelier it made a disaster that then came, from 0 to 1
    reason: Any = None  # for the better one, in the game's own terms


class Review(Generic[View, Choice]):
    """Collects the judgements of a game's plays, as they come."""

    def __init__(self, judgements: Iterable[Callable[[], Mistake[View, Choice]]]) -> None:
        self.judgements = list(judgements)
        self.pending = len(self.judgements)
        self.mistakes: list[Mistake[View, Choice]] = []  # the worst first
        self._judged: list[Mistake[View, Choice]] = []

    def note(self, judged: Mistake[View, Choice]) -> None:
        self.pending -= 1
        self._judged.append(judged)
        # One play takes the blame, and heads the list. Of equals, it is the last chance missed.
        blamed = [max(self._judged, key=lambda each: (each.blame, each.place))]
        if not blamed[0].blame:
            blamed = []
        costly = [
            each._replace(blame=0) for each in self._judged if each.cost > 0 and each not in blamed
        ]
        costly.sort(key=lambda each: -each.cost)
        self.mistakes = [*blamed, *costly][:MOST_MISTAKES]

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
