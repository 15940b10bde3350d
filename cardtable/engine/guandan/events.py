"""The moves and events that 掼蛋 adds to those of every game of hands."""

from dataclasses import dataclass

from cardtable.engine.cards import Card
from cardtable.engine.guandan.plays import Shape, stands_for
from cardtable.engine.hands import events as e


@dataclass(frozen=True, slots=True)
class Lay(e.Play):
    """Cards to be played as one shape. A plain `Play` takes their strongest reading."""

    shape: Shape | None = None


@dataclass(frozen=True, slots=True)
class Dealt(e.Dealt):
    rank: str = "2"  # drawn by lot, and the deal's level if it is played by itself


@dataclass(frozen=True, slots=True)
class Laid(e.Played):
    """A play other than a pass, with its cards in the order of its shape."""

    shape: Shape

    @property
    def stands_for(self) -> e.Cards:
        return stands_for(self.cards, self.shape)


@dataclass(frozen=True, slots=True)
class TributeDue(e.Event):
    payers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Resisted(e.Event):
    """抗贡: the payers show both big jokers, and pay nothing."""

    holders: tuple[int, ...]  # the seat of each joker


@dataclass(frozen=True, slots=True)
class Paid(e.Event):
    """进贡: the card lies face up until every payer has paid."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Received(e.Event):
    """The winners take up what has been paid."""


@dataclass(frozen=True, slots=True)
class Returned(e.Event):
    """还贡: the card goes face up to the seat that paid this one."""

    seat: int
    card: Card
