"""What a player can do at blackjack, and what can happen."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from cardtable.engine.blackjack.hand import Outcome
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
class Bet:
    """Make the seat's bet this amount; 0 takes it back."""

    amount: int
    seat: int = 0


@dataclass(frozen=True, slots=True)
class Deal:
    """Begin a round. A seat with nothing on its spot repeats its last bet."""


@dataclass(frozen=True, slots=True)
class Rebuy:
    """A fresh bankroll for a seat that is broke."""

    seat: int = 0


@dataclass(frozen=True, slots=True)
class StartOver:
    """A fresh bankroll for every seat, and a new shoe."""


Action = Move | Bet | Deal | Rebuy | StartOver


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
class Shuffled:
    """A shoe from all the cards, or from the discards alone when it runs dry in a round."""

    seed: str
    cards: tuple[Card, ...]
    behind_cut_card: int
    discards_only: bool = False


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
    | Rebought
    | Cleared
    | Wagered
    | Shuffled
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
