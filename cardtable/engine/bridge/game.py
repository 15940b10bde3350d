"""The actions at a bridge table, and the events that they lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.auction import final_contract
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge.double_dummy import best_card
from cardtable.engine.bridge.events import Board
from cardtable.engine.bridge.players.play import choose_card
from cardtable.engine.bridge.players.seen import seen_in
from cardtable.engine.bridge.position import BridgeReason, Position, in_common
from cardtable.engine.bridge.state import Table, evolve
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


# A new board, a new start and a change of seats or of computer are each their own event.
Action = e.Dealt | e.Started | e.Seated | e.ComputerChosen | Play | Reach


class Bridge(Game[Table, Action, e.Event, Table]):
    """The play of a given board. Its seats are numbered from North."""

    bare = Table()
    opening = e.Opening
    moves = Play
    evolve = staticmethod(evolve)

    def resolve(
        self, state: Table, seat: int | None, action: Action, chance: Streams
    ) -> Sequence[e.Event]:
        if isinstance(action, e.Dealt):
            return [action]
        if isinstance(action, e.ComputerChosen):
            require(state.board, BridgeReason.NO_CONTRACT)
            return [action]
        if isinstance(action, e.Started):
            require(state.board and action.contract.level, BridgeReason.NO_CONTRACT)
            return [action]
        if state.position is None:
            raise Refusal(BridgeReason.NO_CONTRACT)
        if isinstance(action, e.Seated):
            return [action]
        line = (*state.played, action.card) if isinstance(action, Play) else action.line
        kept = in_common(state.played, line)
        if kept == len(state.played):
            return list(_playing(state.position, line[kept:]))
        position = evolve(state, e.Rewound(kept)).position
        assert position
        return [e.Rewound(kept), *_playing(position, line[kept:])]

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

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        return e.Dealt(_without_cards(event.board)) if isinstance(event, e.Dealt) else event

    def abridge(self, state: Table, events: Sequence[e.Event]) -> Sequence[e.Event] | None:
        chosen = [e.ComputerChosen(is_perfect=True)] if state.is_computer_perfect else []
        if state.board and events and isinstance(events[0], e.Started):
            return [e.Dealt(state.board), *chosen, *events]
        if events and isinstance(events[0], e.Dealt):
            return [events[0], *chosen, *events[1:]]
        return None


BRIDGE = Bridge()


def fair_play(seen: Table, chance: Streams) -> Action:
    """Return the computer's card, from its own hand and dummy."""
    assert seen.board and seen.position
    board, position = seen.board, seen.position
    # An auction says nothing of use about a contract that was chosen in its place.
    is_bid = final_contract(board.auction, board.dealer) == position.contract
    calls = [call.code for call in board.auction] if is_bid else []
    return Play(choose_card(seen_in(position, board.dealer, board.vulnerable, calls), chance))


def perfect_play(position: Position, seen: Table, chance: Streams) -> Action:
    """Return the computer's card when it plays double dummy, and so is given the whole position."""
    return Play(best_card(position))


def given_play(card: Card, seen: Table, chance: Streams) -> Action:
    """Return a card that was chosen beforehand, as a teacher's opening lead is."""
    return Play(card)


def _playing(position: Position, cards: Sequence[Card]) -> Iterator[e.Event]:
    for card in cards:
        seat, position = position.turn, position.after(card)
        assert seat
        yield e.Played(seat, card)
        if not position.trick.cards:
            yield e.Taken(position.trick.leader)
        if position.turn is None:
            yield e.Ended(position.won)


def _without_cards(board: Board) -> Board:
    return board._replace(hands=(), play=())
