"""What happens at a bridge table: the board, who plays it, and each card."""

from dataclasses import dataclass
from typing import NamedTuple

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import COMPASS, Contract
from cardtable.engine.bridge.position import Hands
from cardtable.engine.cards import Card

# Players are counted clockwise from declarer, who also plays dummy's cards.
DECLARER, LEADER, THIRD_HAND = PLAYERS = (0, 1, 3)


class Board(NamedTuple):
    number: int
    hands: Hands
    dealer: str
    vulnerable: str
    names: tuple[str, ...] = ("",) * len(COMPASS)
    auction: tuple[Call, ...] = ()
    # As they were recorded:
    contract: Contract | None = None
    play: tuple[Card, ...] = ()
    result: int | None = None
    is_exercise: bool = False  # it came with hands turned over, of which par would tell
    is_suggested: bool = False  # its auction is the computer's


class Seating(NamedTuple):
    people: tuple[int, ...] = (DECLARER,)  # the other players are the computer
    is_open: bool = False

    @property
    def takes_turns(self) -> bool:
        """Whether several people share the screen, and each hand waits for its owner."""
        return len(self.people) > 1 and not self.is_open


ALL_OPEN, TAKING_TURNS = Seating(PLAYERS, True), Seating(PLAYERS)


class Opening:
    """An event after which no card has been played."""


@dataclass(frozen=True)
class Dealt(Opening):
    board: Board


@dataclass(frozen=True)
class Started(Opening):
    contract: Contract
    seating: Seating


@dataclass(frozen=True)
class Seated:
    seating: Seating


@dataclass(frozen=True)
class ComputerChosen:
    is_perfect: bool  # it sees all the cards, and not only its own and dummy's


@dataclass(frozen=True)
class Played:
    seat: str
    card: Card


@dataclass(frozen=True)
class Taken:
    seat: str


@dataclass(frozen=True)
class Rewound:
    count: int  # of the cards that stay played


@dataclass(frozen=True)
class Ended:
    tricks: int  # declarer's


Event = Dealt | Started | Seated | ComputerChosen | Played | Taken | Rewound | Ended
