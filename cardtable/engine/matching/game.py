"""The course of the matching game."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from cardtable.engine.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.levels import Level
from cardtable.engine.matching.rules import Players, Rules, run_length, told_apart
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
)
from cardtable.engine.refusal import Refusal, require_range
from cardtable.engine.shuffle import Chance, Streams


@dataclass(frozen=True, slots=True)
class NewGame:
    """Chance supplies what is left out: half a shuffled pack each, and a coin for who starts."""

    hands: tuple[tuple[Card, ...], ...] | None = None
    first: int | None = None
    rules: Rules = field(default_factory=Rules)
    players: Players = (None, Level.MEDIUM)
    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Rematch:
    """The same deal with the hands swapped. The same player starts."""


@dataclass(frozen=True, slots=True)
class Play:
    """The player whose turn it is plays the card at this place of the queue."""

    place: int = 0
    automatic: bool = False


Action = NewGame | Rematch | Play


class MatchingReason(Enum):
    TWO_HANDS_NEEDED = auto()
    GAME_OVER = auto()


class Matching(Game[State, Action, Event, Table]):
    bare = State()
    opening = Dealt
    moves = Play
    evolve = staticmethod(evolve)

    def resolve(
        self, state: State, seat: int | None, action: Action, chance: Streams
    ) -> list[Event]:
        deal = state.deal
        match action:
            case Play(place, automatic):
                return _play(state, place, automatic)
            case NewGame():
                deal = _deal(action, chance.numbered(1))  # a seed has only one deal
            case Rematch():
                deal = replace(deal, hands=deal.hands[::-1], is_swapped=not deal.is_swapped)
        return [deal, Turn(deal.first)]

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.table.turn is None else (state.table.turn,)

    def legal(self, view: Table, seat: int) -> list[Action]:
        return [Play(place) for place in range(min(view.rules.choose, len(view.queues[seat])))]

    def view(self, state: State, seat: int | None) -> Table:
        """A seat sees its own choice of cards. Whoever watches two computers sees both."""
        table = state.table
        if table.rules.is_classic:
            return table
        sees_both = seat is None and None not in table.players
        offers = (
            tuple([state.faces[token] for token in queue[: table.rules.choose]])
            if sees_both or owner == seat
            else ()
            for owner, queue in enumerate(table.queues)
        )
        return table._replace(offers=tuple(offers))

    def view_event(self, event: Event, seat: int | None) -> Event:
        return replace(event, hands=()) if isinstance(event, Dealt) else event


MATCHING = Matching()


def _deal(action: NewGame, chance: Chance) -> Dealt:
    pack = chance.shuffled(action.rules.pack())
    hands = (pack[0::2], pack[1::2]) if action.hands is None else action.hands
    if len(hands) != 2 or not all(hands):
        raise Refusal(MatchingReason.TWO_HANDS_NEEDED)
    first = chance.below(2) if action.first is None else action.first
    return Dealt(action.rules, action.players, hands, first, names=told_apart(action.names))


def _play(state: State, place: int, automatic: bool) -> list[Event]:
    table, seat, rules = state.table, state.table.turn, state.table.rules
    if seat is None:
        raise Refusal(MatchingReason.GAME_OVER)
    require_range("place", place, range(min(rules.choose, len(table.queues[seat]))))
    token = table.queues[seat][place]
    run = run_length(table.row.translate(state.marks), state.marks[token], rules.sweeper)
    events: list[Event] = [Played(table.plays + 1, seat, place, state.faces[token], run, automatic)]
    if run:
        taken = (token, *table.row[::-1][: run - 1])
        events.append(Captured(seat, tuple([state.faces[each] for each in taken])))
    for event in events:
        state = evolve(state, event)
    queues, following = state.table.queues, seat if run and rules.again else 1 - seat
    if rules.quick:
        if not any(queues):
            return [*events, Ended(state.table.leader)]
        return [*events, Turn(following if queues[following] else 1 - following)]
    if not queues[seat]:
        return [*events, Ended(winner=1 - seat)]
    if state.met.times(state.position(following)) + 1 >= rules.draws_at:
        return [*events, Ended(winner=None)]
    return [*events, Turn(following)]
