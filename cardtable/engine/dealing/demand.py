"""A hand's points and shape, and what a deal to order asks of a hand or of two together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER, Card

# The order of `Demand.lengths`, and of a shape such as 5=3=3=2.
BRIDGE_SUITS = tuple("SHDC")
HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
ANY_POINTS = (0, 40)
ANY_LENGTH = (0, 13)
BALANCED = ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))

DEEPEST = 8  # clauses within clauses
MOST_TERMS = 100  # in all the clauses and partnerships of a deal
MOST_PARTNERSHIPS = 6

Range = tuple[int, int]
Seats = tuple[int, ...]  # one seat, or two in ascending order
_FRENCH = frozenset((*DECK, RED_JOKER, BLACK_JOKER))


class ConditionReason(Enum):
    TOO_DEEP = auto()
    TOO_LONG = auto()
    TOO_MANY_TERMS = auto()
    TOO_MANY_PARTNERSHIPS = auto()
    UNPAIRED_BRACKET = auto()
    TERM_MISSING = auto()
    SECOND_SEAT = auto()
    NOT_A_SHAPE = auto()
    SHAPE_SIZE = auto()
    IMPOSSIBLE_PARTNERSHIP = auto()
    CARDS_CONTRADICT = auto()
    ROTATE_NEEDS_BOARDS = auto()
    UNKNOWN_LESSON = auto()


class Clause(NamedTuple):
    """At least one of the options holds or, if it is negated, none does."""

    options: tuple["Demand", ...]
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Demand:
    """What is asked of a hand. Everything in it must hold, and ranges include both ends."""

    points: Range = ANY_POINTS
    lengths: tuple[Range, ...] = (ANY_LENGTH,) * 4
    balanced: bool = False  # 4333, 4432 or 5332
    cards: frozenset[Card] = frozenset()
    pattern: tuple[int, ...] = ()  # these lengths in any suits, the longest first
    clauses: tuple[Clause, ...] = ()
    # What this hand and a later seat's hold between them. Only a seat's own demand has any.
    together: tuple[tuple[int, "Demand"], ...] = ()

    def __and__(self, other: "Demand") -> "Demand":
        """Demand both. A range may come out empty, which `Order` will refuse."""
        clauses = self.clauses
        if self.pattern and other.pattern not in ((), self.pattern):
            clauses += (Clause((Demand(pattern=other.pattern),)),)
        return Demand(
            _overlap(self.points, other.points),
            tuple(map(_overlap, self.lengths, other.lengths)),
            self.balanced or other.balanced,
            self.cards | other.cards,
            self.pattern or other.pattern,
            tuple(dict.fromkeys(clauses + other.clauses)),
        )

    @property
    def plain(self) -> "Demand":
        """The demand without its clauses and partnerships."""
        return replace(self, clauses=(), together=())

    @property
    def sole_clause(self) -> Clause | None:
        return self.clauses[0] if self == Demand(clauses=self.clauses[:1]) != Demand() else None

    @property
    def shape(self) -> tuple[int, ...]:
        """The four lengths, if each is fixed."""
        is_fixed = all(low == high for low, high in self.lengths)
        return tuple(low for low, _ in self.lengths) if is_fixed else ()

    def walk(self, depth: int = 0) -> Iterator[tuple["Demand", int]]:
        """Yield it and every option within it, each with the number of clauses round it."""
        yield self, depth
        for clause in self.clauses:
            for option in clause.options:
                yield from option.walk(depth + 1)


_ANY_HAND = Demand()


def any_of(options: Iterable[Demand], *, negated: bool = False) -> Demand:
    """Return the demand for at least one option, or for none, with no needless nesting."""
    flat: list[Demand] = []
    for option in options:
        inner = option.sole_clause
        flat += inner.options if inner and not inner.negated else [option]
    flat = list(dict.fromkeys(flat))
    if len(flat) == 1:
        if not negated:
            return flat[0]
        if inner := flat[0].sole_clause:
            return any_of(inner.options)
    return Demand(clauses=(Clause(tuple(flat), negated),))


def by_seats(demands: Sequence[Demand]) -> dict[Seats, Demand]:
    """Return what is asked of each seat and then of each partnership, where anything is."""
    asked: dict[Seats, Demand] = {
        (seat,): replace(demand, together=())
        for seat, demand in enumerate(demands)
        if demand != _ANY_HAND
    }
    for seat, demand in enumerate(demands):
        asked |= {(seat, partner): joint for partner, joint in demand.together}
    return {seats: demand for seats, demand in asked.items() if demand != Demand()}


def seat_demands(asked: Iterable[tuple[Seats, Demand]], players: int) -> tuple[Demand, ...]:
    """Return one demand for each seat, which between them ask for all of this."""
    joined: dict[Seats, Demand] = {}
    for seats, demand in asked:
        joined[seats] = joined.get(seats, Demand()) & demand
    demands = [joined.get((seat,), _ANY_HAND) for seat in range(players)]
    for seats in sorted(joined):
        if seats[1:] and joined[seats] != Demand():
            together = (*demands[seats[0]].together, (seats[1], joined[seats]))
            demands[seats[0]] = replace(demands[seats[0]], together=together)
    return tuple(demands)


def _overlap(one: Range, other: Range) -> Range:
    return max(one[0], other[0]), min(one[1], other[1])


def is_french(cards: Iterable[Card]) -> bool:
    return _FRENCH.issuperset(cards)


def points(hand: Iterable[Card]) -> int:
    return sum([HIGH_CARD_POINTS.get(card.rank, 0) for card in hand])


def shape(hand: Iterable[Card]) -> tuple[int, ...]:
    """Return the lengths of spades, hearts, diamonds and clubs."""
    suits = [card.suit for card in hand]
    return tuple(map(suits.count, BRIDGE_SUITS))
