"""The rules of a game, in the form that a `Session` runs.

Seats are numbered from 0. In place of a seat, None is an onlooker, who sees what lies open on the
table, or whoever runs the table, who starts games and changes their rules.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from types import UnionType
from typing import Generic, NamedTuple, TypeVar

from cardtable.engine.refusal import Reason, require
from cardtable.engine.shuffle import Streams

State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")


class Moment(NamedTuple, Generic[Event, View]):
    """An event, and the table just after it."""

    event: Event
    view: View


class Game(ABC, Generic[State, Action, Event, View]):
    bare: State  # the table before any game
    opening: type  # the event that starts a game
    moves: type | UnionType | tuple[()] = ()  # the actions that only a seat in turn may take

    def decide(
        self, state: State, seat: int | None, action: Action, chance: Streams
    ) -> Sequence[Event]:
        """Return the events that an action leads to, or raise `Refusal` if it is not allowed."""
        if not isinstance(action, self.moves):
            require(seat is None, Reason.NOT_A_SEATS_ACTION)
        elif acting := self.to_act(state):
            require(seat in acting, Reason.NOT_YOUR_TURN)
        return self.resolve(state, seat, action, chance)

    @abstractmethod
    def resolve(
        self, state: State, seat: int | None, action: Action, chance: Streams
    ) -> Sequence[Event]:
        """Apply the rules to an action whose actor has been checked."""

    @abstractmethod
    def evolve(self, state: State, event: Event, /) -> State:
        """Return the state after an event. It uses no rule and no chance, so that saves replay."""

    @abstractmethod
    def to_act(self, state: State) -> Sequence[int]:
        """Return the seats that may move now."""

    def legal(self, view: View, seat: int) -> Sequence[Action]:
        """Return every move of a seat that is to act, if the game can list them."""
        return ()

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Return what a seat may know of the table. No hidden card gets past this."""

    @abstractmethod
    def view_event(self, event: Event, seat: int | None) -> Event:
        """Return what a seat may know of an event."""

    def seen_by(self, moment: Moment[Event, State], seat: int | None) -> Moment[Event, View]:
        return Moment(self.view_event(moment.event, seat), self.view(moment.view, seat))

    def opens(self, events: Sequence[Event]) -> bool:
        """Whether these events start a game."""
        return any(isinstance(event, self.opening) for event in events)

    def abridge(self, state: State, events: Sequence[Event]) -> Sequence[Event] | None:
        """Return events that lead from a bare table to where these do, or None if there are none.

        A session forgets its oldest steps only at one that has them.
        """
        return events if isinstance(events[0], self.opening) else None
