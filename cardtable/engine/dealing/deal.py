"""Sharing out a pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Generic, Literal, TypeVar

from cardtable.engine.cards import DECK, Card, new_pack
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.engine.shuffle import Chance

T = TypeVar("T")

DECKS = range(1, 101)
JOKERS = range(5)
PLAYERS = range(1, 101)
LARGEST_DECK = 112

# How many cards move from the top to the bottom, "random" to let the seed say, or no cut.
Cut = int | Literal["random"] | None


class Method(StrEnum):
    ROUND = "round"
    BLOCK = "block"


@dataclass(frozen=True, slots=True)
class Setup:
    """A way to deal. It cannot be made unless it can be dealt."""

    decks: int = 1
    jokers: int = 0
    players: int = 4
    cards_each: int | None = None
    method: Method = Method.ROUND
    cut: Cut = None
    deck: tuple[Card, ...] = DECK

    def __post_init__(self) -> None:
        require_range("deck", len(self.deck), range(2, LARGEST_DECK + 1))
        require_range("decks", self.decks, DECKS)
        require_range("jokers", self.jokers, JOKERS)
        require_range("players", self.players, PLAYERS)
        if self.players > self.most_players:
            raise Refusal(Reason.MORE_PLAYERS_THAN_CARDS, players=self.players, size=self.size)
        if self.dealt > self.size:
            raise Refusal(
                Reason.PACK_TOO_SMALL,
                players=self.players,
                each=self.cards_each,
                needed=self.dealt,
                size=self.size,
            )
        if self.cards_each is not None:
            require_range("cards", self.cards_each, range(1, self.most_each + 1))
        if isinstance(self.cut, int) and not 1 <= self.cut <= self.deepest_cut:
            raise Refusal(Reason.CUT_OUTSIDE_PACK, cut=self.cut, high=self.deepest_cut)

    @classmethod
    def nearest(
        cls,
        decks: int,
        jokers: int,
        players: int,
        cards_each: int | None,
        method: Method,
        cut: Cut,
        deck: tuple[Card, ...] = DECK,
    ) -> "Setup":
        """Return the setup asked for, with each number lowered as far as the pack demands."""
        players = min(players, cls(decks, jokers, 1, deck=deck).most_players)
        limits = cls(decks, jokers, players, deck=deck)
        if cards_each is not None:
            cards_each = min(cards_each, limits.most_each)
        if isinstance(cut, int):
            cut = min(cut, limits.deepest_cut)
        return cls(decks, jokers, players, cards_each, method, cut, deck)

    @property
    def size(self) -> int:
        return self.decks * (len(self.deck) + self.jokers)

    @property
    def dealt(self) -> int:
        return self.size if self.cards_each is None else self.cards_each * self.players

    @property
    def most_players(self) -> int:
        return min(self.size, PLAYERS[-1])

    @property
    def most_each(self) -> int:
        return self.size // self.players

    @property
    def deepest_cut(self) -> int:
        return self.size - 1

    def pack(self) -> tuple[Card, ...]:
        return new_pack(self.decks, self.jokers, self.deck)

    def hand_sizes(self) -> list[int]:
        return [len(hand) for hand in deal(range(self.size), self, None).hands]


@dataclass(frozen=True, slots=True)
class Deal(Generic[T]):
    number: int
    cut: int
    hands: tuple[tuple[T, ...], ...]
    rest: tuple[T, ...]


def cut_position(setup: Setup, seed: str | None, number: int = 1) -> int:
    if setup.cut == "random":
        return 0 if seed is None else 1 + Chance(seed, "cut", number).below(setup.deepest_cut)
    return setup.cut or 0


def ready_pack(pack: Sequence[T], seed: str | None, cut: int, number: int = 1) -> tuple[T, ...]:
    """Return the pack shuffled and cut, top card first. With no seed it is left in its order."""
    order = tuple(pack) if seed is None else Chance(seed, "deal", number).shuffled(pack)
    return order[cut:] + order[:cut]


def deal(pack: Sequence[T], setup: Setup, seed: str | None, number: int = 1) -> Deal[T]:
    """Deal `number` of the seed. `pack` is the setup's pack, or anything that stands for it."""
    cut = cut_position(setup, seed, number)
    order = ready_pack(pack, seed, cut, number)
    dealt, players = setup.dealt, setup.players
    if setup.method is Method.ROUND:
        hands = tuple(order[seat:dealt:players] for seat in range(players))
    else:
        edges = [dealt * seat // players for seat in range(players + 1)]
        hands = tuple(order[start:end] for start, end in pairwise(edges))
    return Deal(number, cut, hands, order[dealt:])
