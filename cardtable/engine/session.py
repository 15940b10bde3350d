"""One sitting at any game: its history, undo and redo, and whose turn it is."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from cardtable.engine.game import Action, Event, Game, State, View
from cardtable.engine.history import History
from cardtable.engine.shuffle import Chance

T = TypeVar("T")

# Given what the seat whose turn it is can see, its action; None leaves the turn to a person.
Player = Callable[[View, Chance], Action | None]


class Moment(NamedTuple, Generic[Event, View]):
    """An event and the table just after it, both as the screen may show them."""

    event: Event
    view: View


@dataclass(frozen=True)
class _Step(Generic[State, Event, View]):
    """What one Undo takes back: an action and the computer's replies."""

    moments: list[Moment[Event, View]]
    state: State
    seed: str


class Session(Generic[State, Action, Event, View]):
    def __init__(
        self,
        game: Game[State, Action, Event, View],
        state: State,
        seed: str,
        computer: Player[View, Action] = lambda view, chance: None,
    ) -> None:
        self._game = game
        self._computer = computer
        self._history: History[_Step[State, Event, View]] = History(_Step([], state, seed))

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

    def ask(self, adviser: Callable[[View, Chance], T]) -> T:
        """What someone would say who sees no more than the seat whose turn it is."""
        return adviser(
            self._game.turn_view(self._history.current.state), Chance(self.seed, "computer")
        )

    def play(self, action: Action, *, seed: str | None = None) -> list[Moment[Event, View]]:
        """Take `action` and the computer's replies as one step; a refusal changes nothing.

        A `seed` starts chance afresh.
        """
        for _ in self._step(action, self._computer, self.seed if seed is None else seed):
            pass
        return self._history.current.moments

    def play_out(self, stand_in: Callable[[View, Chance], Action]) -> Generator[None, None, None]:
        """Let `stand_in` play every seat to the end, as one step.

        It pauses after each action, and changes nothing unless it is run to its end.
        """
        return self._step(self.ask(stand_in), stand_in, self.seed)

    def begin(self, action: Action) -> list[Moment[Event, View]]:
        """Play the action that sets the table. Undo goes back no further than this."""
        moments = self.play(action)
        self._history = History(self._history.current)
        return moments

    def moments(self) -> Iterator[Moment[Event, View]]:
        """All that has happened and not been undone, as the screen showed it."""
        for step in self._history.so_far:
            yield from step.moments

    def uncovered(self) -> State:
        """The state with its hidden cards, for a user who asks to see them."""
        return self._history.current.state

    def _step(
        self, action: Action | None, player: Player[View, Action], seed: str
    ) -> Generator[None, None, None]:
        game, state = self._game, self._history.current.state
        moments: list[Moment[Event, View]] = []
        # The seed alone decides, so Undo cannot buy a different shuffle.
        dealers_chance, players_chance = Chance(seed, "game"), Chance(seed, "computer")
        while action is not None:
            for event in game.decide(state, action, dealers_chance):
                state = game.evolve(state, event)
                moments.append(Moment(game.view_event(event), game.view(state)))
            if game.turn(moments[-1].view) is None:
                break
            yield
            action = player(game.turn_view(state), players_chance)
        self._history.push(_Step(moments, state, seed))
