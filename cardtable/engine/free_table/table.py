"""Where every card of a free table lies, and who may see it."""

from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.dealing.plan import Names
from cardtable.engine.dealing.sorting import Sorting

Tokens = tuple[int, ...]
_LARGEST_KITTY = 8


class Zone(StrEnum):
    HAND = "hand"
    FRONT = "front"  # face up in front of a seat
    TRICKS = "tricks"
    MIDDLE = "middle"
    STOCK = "stock"
    DISCARDS = "discards"


class Place(NamedTuple):
    zone: Zone
    seat: int = 0  # of a hand, of the cards in front of it, or of its tricks


class Run(NamedTuple):
    """Cards that were put down together: a play, a meld or a trick."""

    seat: int
    tokens: Tokens


class Players(NamedTuple):
    """What stays the same from one deal to the next."""

    seats: tuple[str, ...] = ()  # as in a `Record`
    names: tuple[str, ...] = ()
    hand_sizes: tuple[int, ...] = ()
    game_name: Names = Names()
    stock_name: Names = Names()


class LastMove(NamedTuple):
    seat: int
    source: Place
    tokens: Tokens
    cards: tuple[Card | None, ...]  # with a face if all could see it, before or after


@dataclass(frozen=True, slots=True)
class Table:
    players: Players = field(default_factory=Players)
    sorting: Sorting = field(default_factory=Sorting)
    is_private: bool = False  # a hand is seen only by its player, in turn
    scores: tuple[tuple[int, ...], ...] = ()  # a row for each deal; the last is this one's
    turn: int = 0
    hands: tuple[Tokens, ...] = ()
    fronts: tuple[Run, ...] = ()
    tricks: tuple[Run, ...] = ()
    middle: tuple[Run, ...] = ()
    stock: Tokens = ()  # top first, as are the discards
    discards: Tokens = ()
    flipped: frozenset[int] = frozenset()  # the other way up from the rest of their zone
    new: frozenset[int] = frozenset()  # taken into a hand that has given up no card since
    out: tuple[int, ...] = ()  # the seats that have got rid of their cards, in order
    shuffles: int = 0
    last: LastMove | None = None
    faces: tuple[Card | None, ...] = ()  # by token
    is_shared: bool = False  # each player has a screen, and always sees their own hand
    has_drawn: bool = False  # the player in turn has taken from a pile, in this turn

    @property
    def totals(self) -> list[int]:
        return list(map(sum, zip(*self.scores, strict=True)))

    @property
    def has_stock(self) -> bool:
        """Whether the deal left any cards over."""
        return len(self.faces) > sum(self.players.hand_sizes)

    @property
    def has_kitty(self) -> bool:
        """Whether so few were left over that they are taken whole."""
        return self.has_stock and len(self.faces) - sum(self.players.hand_sizes) <= _LARGEST_KITTY

    @property
    def awaits_upcard(self) -> bool:
        """Whether no card has moved yet, in a game that may begin by turning one."""
        return self.last is None and self.has_stock and not self.has_kitty

    @property
    def is_under_way(self) -> bool:
        """Whether cards have moved in a round that has been neither scored nor played out."""
        holding = [hand for hand in self.hands if hand]
        return bool(self.last) and len(holding) > 1 and not any(self.scores[-1])

    def places(self) -> list[Place]:
        seated = (Zone.HAND, Zone.FRONT, Zone.TRICKS)
        return [
            *(Place(zone, seat) for seat in range(len(self.hands)) for zone in seated),
            *map(Place, (Zone.MIDDLE, Zone.STOCK, Zone.DISCARDS)),
        ]

    def at(self, place: Place) -> Tokens:
        match place.zone:
            case Zone.HAND:
                return self.hands[place.seat]
            case Zone.STOCK:
                return self.stock
            case Zone.DISCARDS:
                return self.discards
            case Zone.MIDDLE:
                return tuple(chain(*(run.tokens for run in self.middle)))
        runs = self.fronts if place.zone is Zone.FRONT else self.tricks
        return tuple([token for run in runs if run.seat == place.seat for token in run.tokens])

    def place_of(self, token: int) -> Place:
        return next(place for place in self.places() if token in self.at(place))

    def tricks_of(self, seat: int) -> int:
        return len([run for run in self.tricks if run.seat == seat])

    def is_face_up(self, token: int, zone: Zone) -> bool:
        if zone in (Zone.STOCK, Zone.TRICKS):
            return False
        return (token in self.flipped) == (zone is Zone.HAND and self.is_private)

    def face_up(self) -> set[int]:
        """Return every token that `is_face_up`, which is quicker than asking of each."""
        held = set(chain(*self.hands))
        laid = set(chain(self.discards, *(run.tokens for run in (*self.fronts, *self.middle))))
        if self.is_private:
            return (held & self.flipped) | (laid - self.flipped)
        return (held | laid) - self.flipped

    def is_public(self, token: int, zone: Zone) -> bool:
        """Whether the log may name it. Open hands may be hidden later, and so do not count."""
        return self.is_face_up(token, zone) and (zone is not Zone.HAND or self.is_private)
