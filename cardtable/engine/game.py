"""What a game provides so that a `Session` can run it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from cardtable.engine.shuffle import Streams

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")


@dataclass(frozen=True)
class Game(Generic[State, Action, Event, View]):
    # The rules: what an action leads to. Raises `Refusal` if it is not allowed.
    decide: Callable[[State, Action, Streams], Sequence[Event]]
    # Bookkeeping only, so that recorded events replay with no rules and no chance.
    evolve: Callable[[State, Event], State]
    # The one boundary that hidden cards do not cross: what the screen may show, and what the
    # player whose turn it is may know.
    view: Callable[[State], View]
    turn_view: Callable[[State], View]
    view_event: Callable[[Event], Event]
    # The seat that must act, or None while the game waits for no seat in particular.
    turn: Callable[[View], int | None]
    # If these events open a shoe or a deal: ones that lead to the same state from a bare table.
    abridge: Callable[[State, Sequence[Event]], Sequence[Event] | None]
