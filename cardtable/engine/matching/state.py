"""The matching game's events, its table, and the bookkeeping of each event.

A card is its token: its place in the deal. Queues and the row are bytes of tokens, which keeps a
game of thousands of plays quick and small.
"""

from dataclasses import dataclass
from typing import NamedTuple, assert_never

from cardtable.engine.cards import Card, Piece
from cardtable.engine.levels import Level
from cardtable.engine.matching.rules import Players, Rules, mark, run_length


@dataclass(frozen=True, slots=True)
class Dealt:
    rules: Rules
    players: Players
    hands: tuple[tuple[Card, ...], ...]
    first: int
    is_swapped: bool = False  # from the way that the seed dealt it
    names: tuple[str, ...] = ()  # of two people; an empty one is not named


@dataclass(frozen=True, slots=True)
class Played:
    number: int
    seat: int
    place: int  # in the queue
    card: Card
    run: int  # how many cards at the end of the row it is about to capture, itself included
    automatic: bool = False  # for a person, by auto-play or a skip


@dataclass(frozen=True, slots=True)
class Captured:
    seat: int
    cards: tuple[Card, ...]  # in the order in which they join the queue or the score pile


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    winner: int | None  # None is a draw, by repetition or by equal piles


Event = Dealt | Played | Captured | Turn | Ended


class Table(NamedTuple):
    """What can be seen, or remembered from having been seen."""

    queues: tuple[bytes, ...] = (b"", b"")  # front card first
    row: bytes = b""  # oldest first
    turn: int | None = None
    plays: int = 0
    captures: int = 0
    shown: tuple[Card | None, ...] = ()  # by token: each card that has been played
    piles: tuple[bytes, ...] = (b"", b"")  # each seat's captures in a quick game, oldest first
    offers: tuple[tuple[Card, ...], ...] = ((), ())  # each seat's choice, if this viewer sees it
    pack: tuple[Card, ...] = ()  # every card in the game, sorted
    rules: Rules = Rules()
    players: Players = (None, Level.MEDIUM)
    is_over: bool = False
    winner: int | None = None
    names: tuple[str, ...] = ()
    # In a view only. At a shared table the players and their names are those who sit there now.
    is_shared: bool = False
    viewer: int | None = None

    @property
    def is_dealt(self) -> bool:
        return bool(self.pack)

    @property
    def scores(self) -> tuple[int, ...]:
        """The cards that count for each seat: its pile in a quick game, and else its queue."""
        return tuple(map(len, self.piles if self.rules.quick else self.queues))

    @property
    def leader(self) -> int | None:
        one, other = self.scores
        return None if one == other else self.scores.index(max(one, other))

    def is_against_the_viewer(self, seat: int) -> bool:
        """Whether this seat's gain is a loss to whoever is looking."""
        if self.is_shared:
            return self.viewer == 1 - seat
        return self.players[seat] is not None and self.players[1 - seat] is None

    @property
    def plays_left(self) -> int:
        """Of a quick game, where each card is played once."""
        return sum(map(len, self.queues))

    @property
    def row_cards(self) -> tuple[Card, ...]:
        return tuple([card for token in self.row if (card := self.shown[token])])

    def pieces(self, seat: int) -> list[Piece]:
        """A queue as it lies: face down, but for the cards on offer."""
        offer = self.offers[seat]
        return [
            Piece(token, offer[n] if n < len(offer) else None)
            for n, token in enumerate(self.queues[seat])
        ]

    def run_of(self, card: Card) -> int:
        """How many cards this one would capture now, itself included."""
        return run_length(bytes(map(mark, self.row_cards)), mark(card), self.rules.sweeper)


class Positions(NamedTuple):
    """The positions met so far. Buckets let each state share nearly all with the one before."""

    buckets: tuple[tuple[bytes, ...], ...] = ((),) * 64

    def times(self, position: bytes) -> int:
        return self.buckets[hash(position) % len(self.buckets)].count(position)

    def including(self, position: bytes) -> "Positions":
        buckets = list(self.buckets)
        buckets[hash(position) % len(buckets)] += (position,)
        return Positions(tuple(buckets))


class State(NamedTuple):
    table: Table = Table()
    deal: Dealt = Dealt(Rules(), (), (), 0)
    faces: tuple[Card, ...] = ()  # by token
    marks: bytes = b""  # by token, as a table for `bytes.translate`
    met: Positions = Positions()

    def position(self, turn: int) -> bytes:
        """All that decides the rest of the game. Suits never do."""
        one, other = self.table.queues
        return bytes((turn, len(one), len(other))) + (one + other + self.table.row).translate(
            self.marks
        )


def evolve(state: State, event: Event) -> State:
    table, deal, faces, marks, met = state
    queues, row, turn, plays, captures, shown, piles, *fixed = table
    match event:
        case Turn():
            turn, met = event.seat, met.including(state.position(event.seat))
        case Played(plays, seat, place, card):
            queue = queues[seat]
            token = queue[place]
            queues = _with_cards(queues, seat, queue[:place] + queue[place + 1 :])
            row += queue[place : place + 1]
            if shown[token] is None:
                shown = (*shown[:token], card, *shown[token + 1 :])
        case Captured(seat, cards):
            taken = row[-len(cards) :][::-1]
            if table.rules.quick:
                piles = _with_cards(piles, seat, piles[seat] + taken)
            else:
                queues = _with_cards(queues, seat, queues[seat] + taken)
            row, captures = row[: -len(cards)], captures + 1
        case Ended(winner):
            return state._replace(table=table._replace(turn=None, is_over=True, winner=winner))
        case Dealt():
            return _dealt(event)
        case _:
            assert_never(event)
    return State(
        Table._make((queues, row, turn, plays, captures, shown, piles, *fixed)),
        deal,
        faces,
        marks,
        met,
    )


def _dealt(deal: Dealt) -> State:
    one, other = deal.hands
    faces = (*one, *other)
    queues = (bytes(range(len(one))), bytes(range(len(one), len(faces))))
    table = Table(
        queues,
        shown=(None,) * len(faces),
        pack=tuple(sorted(faces)),
        rules=deal.rules,
        players=deal.players,
        names=deal.names,
    )
    return State(table, deal, faces, bytes(map(mark, faces)).ljust(256))


def _with_cards(both: tuple[bytes, ...], seat: int, cards: bytes) -> tuple[bytes, ...]:
    return (both[0], cards) if seat else (cards, both[1])
