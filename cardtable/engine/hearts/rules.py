"""The rules of one hand of Hearts. Seats count from 0, clockwise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from cardtable.engine.cards import Card
from cardtable.engine.hands.events import HandReason
from cardtable.engine.tricks import following, tricks

SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
MOON = 26
QUEEN_POINTS, JACK_POINTS = 13, -10
TARGETS = (100, 50)
TWO_OF_CLUBS = Card("2", "C")
QUEEN_OF_SPADES = Card("Q", "S")
JACK_OF_DIAMONDS = Card("J", "D")


@dataclass(frozen=True)
class Rules:
    target: int = 100
    jack_of_diamonds: bool = False
    moon_subtracts: bool = False


class Direction(StrEnum):
    """Where cards are passed, in the order of the hands of a game."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    @property
    def offset(self) -> int:
        """How many seats on, clockwise, the cards go."""
        return {"left": 1, "right": 3, "across": 2, "none": 0}[self]


class HeartsReason(Enum):
    TWO_OF_CLUBS_LEADS = auto()
    NO_POINTS_ON_FIRST_TRICK = auto()
    HEARTS_NOT_BROKEN = auto()
    PASS_THREE = auto()


@dataclass(frozen=True)
class Position:
    """What one seat knows, in the form that the computer players and `advise` take."""

    seat: int
    dealt: tuple[Card, ...]
    direction: Direction = Direction.NONE
    passed: tuple[Card, ...] = ()
    received: tuple[Card, ...] = ()
    leader: int | None = None  # of the first trick; None until the cards have been passed
    plays: tuple[Card, ...] = ()
    rules: Rules = field(default_factory=Rules)
    totals: tuple[int, ...] | None = None  # before this hand; None to play for the hand alone

    @property
    def hand(self) -> tuple[Card, ...]:
        gone = {*self.passed, *self.plays}
        return tuple(card for card in self.dealt + self.received if card not in gone)

    @property
    def is_passing(self) -> bool:
        return self.direction is not Direction.NONE and not self.passed

    def legal(self) -> tuple[Card, ...]:
        """Return the cards that may be passed or played, taking it to be this seat's turn."""
        hand = self.hand
        if self.is_passing:
            return hand
        return tuple(card for card in hand if not obstacle(card, hand, self.plays))


def penalty(card: Card) -> int:
    if card.suit == "H":
        return 1
    return QUEEN_POINTS if card == QUEEN_OF_SPADES else 0


def points(cards: Iterable[Card], rules: Rules) -> int:
    """Return what taking these cards costs."""
    jack = JACK_POINTS if rules.jack_of_diamonds else 0
    return sum(jack if card == JACK_OF_DIAMONDS else penalty(card) for card in cards)


def hearts_broken(plays: Iterable[Card]) -> bool:
    return any(map(penalty, plays))


def obstacle(card: Card, hand: Sequence[Card], plays: Sequence[Card]) -> Enum | None:
    """Return the rule that forbids playing the card from this hand after these plays."""
    trick = plays[len(plays) - len(plays) % SEATS :]
    if card not in hand:
        return HandReason.NOT_HELD
    if not plays:
        return None if card == TWO_OF_CLUBS else HeartsReason.TWO_OF_CLUBS_LEADS
    if card not in following(hand, trick):
        return HandReason.MUST_FOLLOW_SUIT
    if len(plays) < SEATS and penalty(card) and not all(map(penalty, hand)):
        return HeartsReason.NO_POINTS_ON_FIRST_TRICK
    leads_heart = not trick and card.suit == "H"
    if leads_heart and not hearts_broken(plays) and any(held.suit != "H" for held in hand):
        return HeartsReason.HEARTS_NOT_BROKEN
    return None


def hand_points(leader: int, plays: Sequence[Card], rules: Rules) -> tuple[int, ...]:
    """Return each seat's points from the finished tricks."""
    taken = [0] * SEATS
    for trick in list(tricks(leader, plays))[:-1]:
        taken[trick.winner] += points(trick.cards, rules)
    return tuple(taken)


def moon_shooter(leader: int, plays: Sequence[Card]) -> int | None:
    """Return the seat that has taken every heart and the queen of spades."""
    taken = hand_points(leader, plays, Rules())
    return taken.index(MOON) if MOON in taken else None


def hand_scores(leader: int, plays: Sequence[Card], rules: Rules) -> tuple[int, ...]:
    """Return what a finished hand adds to each score. The jack counts apart from a moon."""
    taken, shooter = hand_points(leader, plays, rules), moon_shooter(leader, plays)
    if shooter is None:
        return taken
    scores = [score if rules.moon_subtracts else score + MOON for score in taken]
    scores[shooter] -= 2 * MOON
    return tuple(scores)
