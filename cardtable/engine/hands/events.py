"""What happens in a game of hands, what can be asked for, and why it may be refused."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from cardtable.engine.cards import Card
from cardtable.engine.levels import Level

Cards = tuple[Card, ...]


class HandReason(Enum):
    HAND_IS_OVER = auto()
    HAND_IS_NOT_OVER = auto()
    GAME_IS_OVER = auto()
    BIDDING_IS_OVER = auto()
    BID_FIRST = auto()
    BID_TOO_LOW = auto()
    NOT_CERTAIN = auto()
    NOT_HELD = auto()
    PLAY_ONE = auto()
    MUST_FOLLOW_SUIT = auto()


class Event:
    """A game may add events of its own."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Started(Event):
    """Both the action that starts a game, and its event."""

    level: Level
    options: Any = None  # the game's own: its house rules, or the totals that it goes on from


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    number: int  # an earlier one plays that hand again
    seed: str
    hands: tuple[Cards, ...]
    kitty: Cards = ()
    first: int = 0  # to bid or to lead


@dataclass(frozen=True, slots=True)
class BidMade(Event):
    seat: int
    bid: int


@dataclass(frozen=True, slots=True)
class BiddingWon(Event):
    """The seat takes any kitty, and leads."""

    seat: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    cards: Cards  # none is a pass


@dataclass(frozen=True, slots=True)
class TrickTaken(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Scored(Event):
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Bid:
    bid: int


@dataclass(frozen=True, slots=True)
class Play:
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class NextHand:
    pass


@dataclass(frozen=True, slots=True)
class PlayAgain:
    number: int  # of the hand


class Report:
    """An action of a game's own, by which its controller brings news from outside the table."""

    __slots__ = ()


Move = Bid | Play
Action = Started | NextHand | PlayAgain | Report | Move
