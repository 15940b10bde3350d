"""One sitting at any game: its history, undo and redo, and whose turn it is."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic

from cardtable.engine.game import Action, Event, Game, State, View
from cardtable.engine.history import History
from cardtable.engine.shuffle import Chance


@dataclass(frozen=True)
class Moment(Generic[Event, View]):
    """An event and the table just after it, both as the players may see them."""

    event: Event
    view: View


@dataclass(frozen=True)
class _Step(Generic[State, Event, View]):
    """What one Undo takes back: an action and the computer's replies."""

    moments: tuple[Moment[Event, View], ...]
    state: State
    seed: str
    decisions: int


class Session(Generic[State, Action, Event, View]):
    def __init__(
        self,
        game: Game[State, Action, Event, View],
        state: State,
        seed: str,
        computers: Mapping[int, Callable[[View], Action]] | None = None,
    ) -> None:
        self._game = game
        self._computers = computers or {}
        self._history: History[_Step[State, Event, View]] = History(_Step((), state, seed, 0))

    @property
    def view(self) -> View:
        return self._game.view(self._history.current.state)

    @property
    def seed(self) -> str:
        return self._history.current.seed

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        self._history.undo()

    def redo(self) -> None:
        self._history.redo()

    def play(
        self,
        action: Action,
        *,
        seed: str | None = None,
        stand_in: Callable[[View], Action] | None = None,
    ) -> list[Moment[Event, View]]:
        """Take `action` and the computer's replies as one step; a refusal changes nothing.

        A `seed` starts chance afresh. A `stand_in` goes on playing for the people too.
        """
        game, last = self._game, self._history.current
        state = last.state
        seed, decisions = (last.seed, last.decisions) if seed is None else (seed, 0)
        moments: list[Moment[Event, View]] = []
        while True:
            # Chance depends on the place in the game, so Undo cannot buy a different shuffle.
            decisions += 1
            for event in game.decide(state, action, Chance(seed, "game", decisions)):
                state = game.evolve(state, event)
                moments.append(Moment(game.view_event(event), game.view(state)))
            view = moments[-1].view
            seat = game.turn(view)
            player = None if seat is None else self._computers.get(seat, stand_in)
            if player is None:
                break
            action = player(view)
        self._history.push(_Step(tuple(moments), state, seed, decisions))
        return moments

    def begin(self, action: Action) -> list[Moment[Event, View]]:
        """Play the action that sets the table. Undo goes back no further than this."""
        moments = self.play(action)
        self._history = History(self._history.current)
        return moments

    def moments(self) -> Iterator[Moment[Event, View]]:
        """All that has happened and not been undone, as the players saw it."""
        for step in self._history.so_far:
            yield from step.moments

    def uncovered(self) -> State:
        """The state with its hidden cards, for a user who asks to see them."""
        return self._history.current.state
