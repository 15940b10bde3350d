"""The matching game's events, its table, and the bookkeeping of each event."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cache
from typing import assert_never

from cardtable.engine.cards import Card, Piece

Queues = tuple[tuple[Piece, ...], ...]


@dataclass(frozen=True, slots=True)
class Rules:
    again: bool = False  # a capture earns another turn


@dataclass(frozen=True, slots=True)
class Dealt:
    queues: Queues
    first: int


@dataclass(frozen=True, slots=True)
class Played:
    number: int
    seat: int
    card: Card
    run: int  # how many cards at the end of the row it is about to capture, itself included


@dataclass(frozen=True, slots=True)
class Captured:
    seat: int
    cards: tuple[Card, ...]  # in the order in which they join the queue


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None  # None is a draw by repetition


Event = Dealt | Played | Captured | Turn | Ended


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules = field(default_factory=Rules)
    queues: Queues = ((), ())  # front card first
    row: tuple[Piece, ...] = ()  # oldest first
    turn: int | None = None
    plays: int = 0
    captures: int = 0
    is_over: bool = False
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Positions:
    """The positions met so far. Buckets let each state share nearly all with the one before."""

    buckets: tuple[tuple[str, ...], ...] = ((),) * 64

    def __contains__(self, position: str) -> bool:
        return position in self.buckets[self._place(position)]

    def including(self, position: str) -> "Positions":
        place, buckets = self._place(position), list(self.buckets)
        buckets[place] += (position,)
        return Positions(tuple(buckets))

    def _place(self, position: str) -> int:
        return zlib.crc32(position.encode()) % len(self.buckets)


@dataclass(frozen=True, slots=True)
class State:
    table: Table = field(default_factory=Table)  # with every face known
    met: Positions = field(default_factory=Positions)


def position(table: Table, turn: int) -> str:
    """All that decides the rest of the game. Suits never do."""
    lines = (
        "".join([face.rank for _, face in line if face]) for line in (*table.queues, table.row)
    )
    return f"{turn} {' '.join(lines)}"


def view(state: State) -> Table:
    return replace(state.table, queues=_face_down(state.table.queues))


def view_event(event: Event) -> Event:
    return Dealt(_face_down(event.queues), event.first) if isinstance(event, Dealt) else event


def evolve(state: State, event: Event) -> State:
    table = state.table
    match event:
        case Dealt(queues):
            return State(Table(table.rules, queues))
        case Played(number, seat):
            front, *behind = table.queues[seat]
            queues = _with_queue(table, seat, tuple(behind))
            table = replace(table, queues=queues, row=(*table.row, front), plays=number)
        case Captured(seat, cards):
            row, run = table.row[: -len(cards)], table.row[-len(cards) :]
            queues = _with_queue(table, seat, table.queues[seat] + run[::-1])
            table = replace(table, queues=queues, row=row, captures=table.captures + 1)
        case Turn(seat):
            return State(replace(table, turn=seat), state.met.including(position(table, seat)))
        case Ended(winner):
            table = replace(table, turn=None, is_over=True, winner=winner)
        case _:
            assert_never(event)
    return State(table, state.met)


def _with_queue(table: Table, seat: int, queue: tuple[Piece, ...]) -> Queues:
    return (*table.queues[:seat], queue, *table.queues[seat + 1 :])


def _face_down(queues: Queues) -> Queues:
    return tuple(tuple([_back(token) for token, _ in queue]) for queue in queues)


@cache  # a long game has thousands of views, which can all share these
def _back(token: int) -> Piece:
    return Piece(token, None)
