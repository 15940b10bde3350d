"""One sitting at any game: its history, undo and redo, and whose turn it is."""

from collections.abc import Callable, Iterator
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


class Session(Generic[State, Action, Event, View]):
    def __init__(
        self,
        game: Game[State, Action, Event, View],
        state: State,
        seed: str,
        computer: Callable[[View], Action | None] = lambda _: None,
    ) -> None:
        """`computer` gives the action of the seat whose turn it is, or None for a person's seat."""
        self._game = game
        self._computer = computer
        self._history: History[_Step[State, Event, View]] = History(_Step((), state, seed))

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
        state, seed = last.state, last.seed if seed is None else seed
        moments: list[Moment[Event, View]] = []
        following: Action | None = action
        while following is not None:
            # The seed alone decides, so Undo cannot buy a different shuffle.
            for event in game.decide(state, following, Chance(seed, "game")):
                state = game.evolve(state, event)
                moments.append(Moment(game.view_event(event), game.view(state)))
            view = moments[-1].view
            if game.turn(view) is None:
                break
            following = self._computer(view)
            if following is None and stand_in is not None:
                following = stand_in(view)
        self._history.push(_Step(tuple(moments), state, seed))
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
