"""A step of a game's history, and the making of one from its events."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from cardtable.engine.game import Event, Game, Moment, State

# A game that is skipped to its end may be thousands of tables, which would take many megabytes.
_MOST_MOMENTS_KEPT = 200


@dataclass(frozen=True, eq=False)
class Step(Generic[State, Event]):
    """What one Undo takes back: an action and the computer's replies, with their hidden cards."""

    events: Sequence[Event]
    moments: Iterable[Moment[Event, State]]  # those of a long step are worked out at each reading
    ending: Iterable[Moment[Event, State]]  # the last of them, enough to hold any result
    state: State
    seed: str


class Recorder(Generic[State, Event]):
    """A step in the making. It takes no rules and no chance."""

    def __init__(self, game: Game[State, Any, Event, Any], state: State) -> None:
        self.state = self._start = state
        self.events: list[Event] = []
        self._game = game
        self._moments: list[Moment[Event, State]] = []
        self._latest = Replay(game, state, ())

    def add(self, *events: Event) -> None:
        self._latest = Replay(self._game, self.state, events)
        for event in events:
            self.state = self._game.evolve(self.state, event)
            self.events.append(event)
            if len(self.events) <= _MOST_MOMENTS_KEPT:
                self._moments.append(Moment(event, self.state))

    def step(self, seed: str) -> Step[State, Event]:
        if len(self._moments) == len(self.events):
            return Step(self.events, self._moments, self._moments, self.state, seed)
        whole = Replay(self._game, self._start, self.events)
        return Step(self.events, whole, self._latest, self.state, seed)


@dataclass(slots=True)
class Replay(Generic[State, Event]):
    """Events with the state after each, which is worked out whenever they are read."""

    game: Game[State, Any, Event, Any]
    start: State
    events: Iterable[Event]

    def __iter__(self) -> Iterator[Moment[Event, State]]:
        state = self.start
        for event in self.events:
            state = self.game.evolve(state, event)
            yield Moment(event, state)
