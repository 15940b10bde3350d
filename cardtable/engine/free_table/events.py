"""What happens at a free table. With no rules to apply, most events are their own actions.

At a shared table anyone may do some things out of turn, so an event says who it was done `by`.
"""

from dataclasses import dataclass

from cardtable.engine.cards import Card
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.free_table.table import Place, Players, Tokens
from cardtable.engine.handover import DealToPlay


@dataclass(frozen=True, slots=True)
class Dealt:
    players: Players
    sorting: Sorting
    is_private: bool
    scores: tuple[tuple[int, ...], ...]
    turn: int
    cards: tuple[Card, ...]  # hand by hand, and then the stock
    sortings: tuple[Sorting, ...] = ()  # each seat's own, which makes it a shared table


@dataclass(frozen=True, slots=True)
class Moved:
    tokens: Tokens
    target: Place
    beside: int | None = None  # a card of the meld that they are added to
    is_face_down: bool = False
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Flipped:
    tokens: Tokens
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Reshuffled:
    cards: tuple[Card, ...]  # the new stock
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    is_asked: bool = True  # and not merely what follows a play
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Arranged:
    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class Sorted:
    sorting: Sorting
    by: int | None = None


@dataclass(frozen=True, slots=True)
class PrivacySet:
    is_private: bool


@dataclass(frozen=True, slots=True)
class TricksLaidOut:
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class ScoresCleared:
    pass


@dataclass(frozen=True, slots=True)
class Peeked:
    """Undo has put back cards that a move had shown."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Begin:
    deal: DealToPlay


@dataclass(frozen=True, slots=True)
class BeginShared:
    like: DealToPlay  # whose cards are shuffled and dealt again


@dataclass(frozen=True, slots=True)
class NewDeal:
    is_secret: bool = False  # in place of a deal that all have seen, so the same player begins


@dataclass(frozen=True, slots=True)
class Reshuffle:
    pass


Signed = Moved | Flipped | Reshuffled | Turn | Sorted | TricksLaidOut
Tidying = Arranged | Sorted
Move = Moved | Flipped | Passed | Arranged | Sorted
_Plain = Move | Turn | PrivacySet | TricksLaidOut | Scored | ScoresCleared
Event = Dealt | Reshuffled | Peeked | _Plain
Action = Begin | BeginShared | NewDeal | Reshuffle | _Plain
