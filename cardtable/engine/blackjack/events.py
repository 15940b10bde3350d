"""What a player can do at blackjack, and what can happen."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from cardtable.engine.blackjack.hand import Outcome
from cardtable.engine.blackjack.rules import Rules, Stakes, Strategy
from cardtable.engine.cards import Card


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


@dataclass(frozen=True, slots=True)
class AutoMove:
    """A move that auto-play makes in the user's seat, and so no mistake of the user's."""

    move: Move


@dataclass(frozen=True, slots=True)
class Bet:
    """Make the user's bet on each hand this amount; 0 takes it back."""

    amount: int


@dataclass(frozen=True, slots=True)
class PlayHands:
    """Play this many hands at once, each for the same bet."""

    count: int


@dataclass(frozen=True, slots=True)
class Deal:
    """Begin a round. With nothing on the spot, the user's last bet is repeated."""


@dataclass(frozen=True, slots=True)
class Rebuy:
    """A fresh bankroll for a user who is broke."""


@dataclass(frozen=True, slots=True)
class NewShoe:
    """End the shoe now, which reveals its seed."""


@dataclass(frozen=True, slots=True)
class ChangeTable:
    """Other rules or other company, and a new shoe. The user's chips come along."""

    rules: Rules
    computers: tuple[Strategy, ...] = ()
    stakes: Stakes = field(default_factory=Stakes)


@dataclass(frozen=True, slots=True)
class StartOver:
    """A fresh bankroll for every seat, and a new shoe."""


Action = Move | AutoMove | Bet | PlayHands | Deal | Rebuy | NewShoe | ChangeTable | StartOver


class Phase(Enum):
    BETTING = auto()
    DEALING = auto()
    INSURANCE = auto()
    PLAYING = auto()
    SETTLED = auto()


@dataclass(frozen=True, slots=True)
class Opened:
    bankroll: int


@dataclass(frozen=True, slots=True)
class Resumed:
    """The table just before a new shoe. It stands in for all that came earlier."""

    rules: Rules
    seats: tuple[tuple[Strategy | None, int, int, int], ...]  # with chips, wager and last bet
    round: int
    cards_dealt: int
    stakes: Stakes = field(default_factory=Stakes)
    spots: int = 1  # the user's


@dataclass(frozen=True, slots=True)
class Rebought:
    seat: int
    bankroll: int


@dataclass(frozen=True, slots=True)
class Cleared:
    """The last round's cards go to the discard tray."""


@dataclass(frozen=True, slots=True)
class Wagered:
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class TableChanged:
    rules: Rules
    strategies: tuple[Strategy | None, ...]  # for each seat; None is the user
    bankroll: int  # of each computer player
    stakes: Stakes = field(default_factory=Stakes)


@dataclass(frozen=True, slots=True)
class SpotsTaken:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Shuffled:
    """A new shoe from all the cards."""

    number: int
    fingerprint: str
    seed: str
    cards: tuple[Card, ...]
    behind_cut_card: int


@dataclass(frozen=True, slots=True)
class Refilled:
    """The shoe ran dry in a round, and goes on with the discards shuffled."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class ShoeEnded:
    """Its seed is revealed, and the next one's is promised before anyone bets on it."""

    seed: str
    next_fingerprint: str


@dataclass(frozen=True, slots=True)
class Burnt:
    """The top card goes to the tray unseen."""


@dataclass(frozen=True, slots=True)
class Began:
    round: int


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int | None  # None is the dealer
    hand: int
    card: Card | None
    face_up: bool = True


@dataclass(frozen=True, slots=True)
class Peeked:
    """The dealer has looked at the hole card and has no natural."""


@dataclass(frozen=True, slots=True)
class Turn:
    phase: Phase
    seat: int | None = None
    hand: int = 0


@dataclass(frozen=True, slots=True)
class Chose:
    seat: int
    hand: int
    move: Move
    stake: int = 0
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class HoleTurned:
    card: Card


@dataclass(frozen=True, slots=True)
class InsuranceSettled:
    seat: int
    net: int


@dataclass(frozen=True, slots=True)
class Settled:
    seat: int
    hand: int
    outcome: Outcome
    net: int


Event = (
    Opened
    | Resumed
    | Rebought
    | Cleared
    | Wagered
    | SpotsTaken
    | TableChanged
    | Shuffled
    | Refilled
    | ShoeEnded
    | Burnt
    | Began
    | Dealt
    | Peeked
    | Turn
    | Chose
    | HoleTurned
    | InsuranceSettled
    | Settled
)
