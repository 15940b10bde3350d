"""A step of a game's history, and the making of one from its events."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from cardtable.engine.game import Action, Event, Game, State, View

# A game that is skipped to its end may be thousands of tables, which would take many megabytes.
_MOST_MOMENTS_KEPT = 200


class Moment(NamedTuple, Generic[Event, View]):
    """An event and the table just after it, both as the screen may show them."""

    event: Event
    view: View


@dataclass(frozen=True, eq=False)
class Step(Generic[State, Event, View]):
    """What one Undo takes back: an action and the computer's replies."""

    events: Sequence[Event]  # with their hidden cards
    moments: Iterable[Moment[Event, View]]  # those of a long step are worked out at each reading
    ending: Iterable[Moment[Event, View]]  # the last of them, enough to hold any result
    state: State
    seed: str


class Recorder(Generic[State, Action, Event, View]):
    """A step in the making. It takes no rules and no chance."""

    def __init__(self, game: Game[State, Action, Event, View], state: State) -> None:
        self.state = self._start = state
        self.events: list[Event] = []
        self._game = game
        self._moments: list[Moment[Event, View]] = []
        self._latest = _Replay(game, state, ())

    def add(self, *events: Event) -> None:
        self._latest = _Replay(self._game, self.state, events)
        for event in events:
            self.state = self._game.evolve(self.state, event)
            self.events.append(event)
            if len(self.events) <= _MOST_MOMENTS_KEPT:
                self._moments.append(_moment(self._game, event, self.state))

    def step(self, seed: str) -> Step[State, Event, View]:
        if len(self._moments) == len(self.events):
            return Step(self.events, self._moments, self._moments, self.state, seed)
        whole = _Replay(self._game, self._start, self.events)
        return Step(self.events, whole, self._latest, self.state, seed)


@dataclass(slots=True)
class _Replay(Generic[State, Action, Event, View]):
    game: Game[State, Action, Event, View]
    start: State
    events: Sequence[Event]

    def __iter__(self) -> Iterator[Moment[Event, View]]:
        game, state = self.game, self.start
        for event in self.events:
            state = game.evolve(state, event)
            yield _moment(game, event, state)


def _moment(
    game: Game[State, Action, Event, View], event: Event, state: State
) -> Moment[Event, View]:
    return Moment(game.view_event(event), game.view(state))
