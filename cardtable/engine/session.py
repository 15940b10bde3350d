"""One sitting at any game: its history, undo and redo, and the computers' replies."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from cardtable.engine.game import Action, Event, Game, Moment, State, View
from cardtable.engine.history import History
from cardtable.engine.shuffle import Streams
from cardtable.engine.steps import Recorder, Step

T = TypeVar("T")

# So that neither memory nor the time to store a game grows with the length of play.
REMEMBERED_EVENTS = 4000
_REMEMBERED_OPENINGS = 50  # a shoe is one event, but a large one

# Given the view of a seat that is to act, its action. None leaves the turn to a person, or to a
# computer that will `reply` later. Where several seats are to act, they are asked in order.
Player = Callable[[View, Streams], Action | None]


class Session(Generic[State, Action, Event, View]):
    def __init__(
        self,
        game: Game[State, Action, Event, View],
        seed: str,
        computer: Player[View, Action] = lambda view, chance: None,
        start: State | None = None,
    ) -> None:
        self.game = game
        self._computer = computer
        self.history = History(Recorder(game, game.bare if start is None else start).step(seed))

    @property
    def state(self) -> State:
        """The table with its hidden cards."""
        return self.history.current.state

    @property
    def view(self) -> View:
        """The table as an onlooker sees it."""
        return self.game.view(self.state, None)

    @property
    def to_act(self) -> Sequence[int]:
        return self.game.to_act(self.state)

    @property
    def seed(self) -> str:
        return self.history.current.seed

    def undo(self) -> None:
        self.history.undo()

    def question(self, seat: int, adviser: Callable[[View, Streams], T]) -> Callable[[], T]:
        """Return a task that asks an adviser. It carries that seat's view, and no hidden card."""
        return partial(adviser, self.game.view(self.state, seat), Streams(self.seed, "computer"))

    def play(self, action: Action, seat: int | None = None, *, seed: str | None = None) -> None:
        """Take an action and the computers' replies as one step; a refusal changes nothing.

        A `seed` starts chance afresh.
        """
        for _ in self._step(action, seat, self._computer, self.seed if seed is None else seed):
            pass

    def reply(self, action: Action, seat: int | None) -> None:
        """Add a slow computer's action to the last step, so that one Undo takes back both."""
        for _ in self._step(action, seat, self._computer, self.seed, self.history.current):
            pass

    def play_out(self, stand_in: Callable[[View, Streams], Action]) -> Generator[None, None, None]:
        """Let `stand_in` play every seat to the end, as one step.

        It pauses after each action, and changes nothing unless it is run to its end.
        """
        seat = self.to_act[0]
        return self._step(self.question(seat, stand_in)(), seat, stand_in, self.seed)

    def begin(self, action: Action, seed: str | None = None) -> None:
        """Play the action that sets the table. Undo goes back no further than this."""
        self.play(action, seed=seed)
        self.history = History(self.history.current)

    def moments(self, seat: int | None = None) -> Iterator[Moment[Event, View]]:
        """Yield all that is remembered and has not been undone, as a seat saw it."""
        for step in self.history.so_far:
            yield from (self.game.seen_by(moment, seat) for moment in step.moments)

    def steps_of_this_game(self) -> list[Step[State, Event]]:
        return self.steps_since(self.game.opening)

    def steps_since(self, kind: type) -> list[Step[State, Event]]:
        """Return the steps from the last one that has an event of this kind."""
        steps = self.history.so_far
        for place in reversed(range(len(steps))):
            if any(isinstance(event, kind) for event in steps[place].events):
                return steps[place:]
        return steps

    def _step(
        self,
        action: Action | None,
        seat: int | None,
        player: Player[View, Action],
        seed: str,
        earlier: Step[State, Event] | None = None,
    ) -> Generator[None, None, None]:
        game, before = self.game, self.state
        recorder = Recorder(game, before)
        # The seed alone decides, so Undo cannot buy a different shuffle.
        dealers_chance, players_chance = Streams(seed, "game"), Streams(seed, "computer")
        while action is not None:
            recorder.add(*game.decide(recorder.state, seat, action, dealers_chance))
            if not (acting := game.to_act(recorder.state)):
                break
            yield
            seat = acting[0]
            action = player(game.view(recorder.state, seat), players_chance)
        opens = game.abridge(before, recorder.events) is not None
        self._push(recorder.step(seed), earlier)
        if opens:
            self._forget_the_oldest()

    def _push(self, step: Step[State, Event], earlier: Step[State, Event] | None) -> None:
        if earlier is None:
            self.history.push(step)
        else:
            events, moments = [*earlier.events, *step.events], [*earlier.moments, *step.moments]
            self.history.replace(Step(events, moments, step.ending, step.state, step.seed))

    def _forget_the_oldest(self) -> None:
        """Keep whole shoes or deals, as few as hold the latest events."""
        steps, events, openings = self.history.entries, 0, 0
        for place in reversed(range(1, len(steps))):
            step = steps[place]
            events += len(step.events)
            if (opening := self.game.abridge(steps[place - 1].state, step.events)) is None:
                continue
            openings += 1
            if events >= REMEMBERED_EVENTS or openings >= _REMEMBERED_OPENINGS:
                first = Recorder(self.game, self.game.bare)
                first.add(*opening)
                later = steps[place + 1 :]
                self.history = History(first.step(step.seed), *later, cursor=len(later))
                return
