"""The actions at a bridge table, and the events that they lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge.double_dummy import best_card
from cardtable.engine.bridge.position import Position, in_common
from cardtable.engine.bridge.refusals import BridgeReason
from cardtable.engine.bridge.state import (
    Board,
    Dealt,
    Ended,
    Event,
    Opening,
    Played,
    Rewound,
    Seated,
    Started,
    Table,
    Taken,
    evolve,
)
from cardtable.engine.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.refusal import Refusal, require
from cardtable.engine.shuffle import Streams


@dataclass(frozen=True)
class Play:
    card: Card


@dataclass(frozen=True)
class Reach:
    """Make this the play so far, going back first to where it leaves the present one."""

    line: tuple[Card, ...]


# A new board, a new start and a change of seats are each their own event.
Action = Dealt | Started | Seated | Play | Reach


class Bridge(Game[Table, Action, Event, Table]):
    """The play of a given board. Its seats are numbered from North."""

    bare = Table()
    opening = Opening
    moves = Play
    evolve = staticmethod(evolve)

    def resolve(
        self, state: Table, seat: int | None, action: Action, chance: Streams
    ) -> Sequence[Event]:
        if isinstance(action, Dealt):
            return [action]
        if isinstance(action, Started):
            require(state.board and action.contract.level, BridgeReason.NO_CONTRACT)
            return [action]
        if state.position is None:
            raise Refusal(BridgeReason.NO_CONTRACT)
        if isinstance(action, Seated):
            return [action]
        line = (*state.played, action.card) if isinstance(action, Play) else action.line
        kept = in_common(state.played, line)
        if kept == len(state.played):
            return list(_playing(state.position, line[kept:]))
        position = evolve(state, Rewound(kept)).position
        assert position
        return [Rewound(kept), *_playing(position, line[kept:])]

    def to_act(self, state: Table) -> tuple[int, ...]:
        return (COMPASS.index(state.player_of(state.turn)),) if state.turn else ()

    def legal(self, view: Table, seat: int) -> list[Action]:
        return list(map(Play, view.position.legal)) if view.position else []

    def view(self, state: Table, seat: int | None) -> Table:
        if state.board is None or state.follows_record:
            return state
        position = state.position
        if position:
            hands = (
                position.hand(point) if at == seat or state.is_public(point) else ()
                for at, point in enumerate(COMPASS)
            )
            position = position._replace(hands=tuple(hands))
        return state._replace(board=_without_cards(state.board), position=position)

    def view_event(self, event: Event, seat: int | None) -> Event:
        return Dealt(_without_cards(event.board)) if isinstance(event, Dealt) else event

    def abridge(self, state: Table, events: Sequence[Event]) -> Sequence[Event] | None:
        if state.board and events and isinstance(events[0], Started):
            return [Dealt(state.board), *events]
        return events if events and isinstance(events[0], Dealt) else None


BRIDGE = Bridge()


def computers_play(position: Position, seen: Table, chance: Streams) -> Action:
    """Return the computer's card. It plays double dummy, and so is given the whole position."""
    return Play(best_card(position))


def _playing(position: Position, cards: Sequence[Card]) -> Iterator[Event]:
    for card in cards:
        seat, position = position.turn, position.after(card)
        assert seat
        yield Played(seat, card)
        if not position.trick.cards:
            yield Taken(position.trick.leader)
        if position.turn is None:
            yield Ended(position.won)


def _without_cards(board: Board) -> Board:
    return board._replace(hands=(), play=())
