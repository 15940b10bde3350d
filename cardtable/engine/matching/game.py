"""The rules of the matching game."""

from dataclasses import dataclass

from cardtable.engine.cards import DECK, Card, Piece
from cardtable.engine.game import Game
from cardtable.engine.matching.state import (
    Captured,
    Dealt,
    Ended,
    Event,
    Played,
    State,
    Table,
    Turn,
    evolve,
    position,
    view,
    view_event,
)
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Chance


@dataclass(frozen=True, slots=True)
class NewGame:
    """Chance supplies what is left out: half a shuffled deck each, and a coin for who starts."""

    hands: tuple[tuple[Card, ...], ...] | None = None
    first: int | None = None


@dataclass(frozen=True, slots=True)
class Play:
    """The player whose turn it is plays the front card."""


Action = NewGame | Play


def front_card(table: Table) -> Action:
    """The only strategy that the classic game allows."""
    return Play()


def decide(state: State, action: Action, chance: Chance) -> list[Event]:
    return _deal(action, chance) if isinstance(action, NewGame) else _play(state)


MATCHING: Game[State, Action, Event, Table] = Game(
    decide, evolve, view, view_event, turn=lambda table: table.turn
)


def _deal(action: NewGame, chance: Chance) -> list[Event]:
    pack = chance.shuffled(DECK)
    hands = (pack[0::2], pack[1::2]) if action.hands is None else action.hands
    if len(hands) != 2 or not all(hands):
        raise Refusal(Reason.TWO_HANDS_NEEDED)
    first = chance.below(2) if action.first is None else action.first
    queues = tuple(
        tuple(Piece(2 * place + seat, card) for place, card in enumerate(hand))
        for seat, hand in enumerate(hands)
    )
    return [Dealt(queues, first), Turn(first)]


def _play(state: State) -> list[Event]:
    table, seat = state.table, state.table.turn
    if seat is None:
        raise Refusal(Reason.GAME_OVER)
    *row, card = [face for _, face in (*table.row, table.queues[seat][0]) if face]
    ranks = [lying.rank for lying in row]
    run = (card, *reversed(row[ranks.index(card.rank) :])) if card.rank in ranks else ()
    events: list[Event] = [Played(table.plays + 1, seat, card, len(run))]
    if run:
        events.append(Captured(seat, run))
    for event in events:
        state = evolve(state, event)
    if not state.table.queues[seat]:
        return [*events, Ended(winner=1 - seat)]
    following = seat if run and table.rules.again else 1 - seat
    if position(state.table, following) in state.met:
        return [*events, Ended(winner=None)]
    return [*events, Turn(following)]
