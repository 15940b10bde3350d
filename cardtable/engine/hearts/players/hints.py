"""A hint: Hard's choice, another that it was weighed against, and what differs between them."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.rules import MOON


class Motive(Enum):
    """What comes out better after the choice than after its rival.

    Those from `STOP_MOON` to `JACK` have shares of deals as their figures.
    """

    ONLY_CARD = auto()
    NO_POINTS_LEFT = auto()
    SAME_CARDS = auto()
    EQUAL = auto()
    CLOSE = auto()
    TOSS_UP = auto()
    NEVER_WORSE = auto()
    STOP_MOON = auto()
    SHOOT_MOON = auto()
    WIN_GAME = auto()
    STAY_IN_GAME = auto()
    QUEEN = auto()
    JACK = auto()
    POINTS = auto()
    LOAD_LEADER = auto()
    SPARE_LAST = auto()


class Tactic(Enum):
    """What the choice does at once, and the other does not."""

    NONE = auto()
    KEEP_STOPPER = auto()
    TAKE_POINTS = auto()
    KEEP_SPADE = auto()
    KEEP_GUARDED = auto()
    GIVE_QUEEN = auto()
    SHED_SPADE = auto()
    DRAW_QUEEN = auto()
    DUCK = auto()
    EMPTY_SUIT = auto()
    LOSE_LEAD = auto()
    SHED_HIGH = auto()
    KEEP_LOW = auto()


class Reason(NamedTuple):
    motive: Motive
    figures: tuple[float, float] = (0, 0)  # after the choice, and after the other
    seat: int = 0  # whose moon or points they are


class Threat(NamedTuple):
    """Another seat that has taken all the points so far."""

    seat: int
    points: int


class Hint(NamedTuple):
    cards: Cards
    reason: Reason
    rival: Cards = ()
    tactic: Tactic = Tactic.NONE
    subject: Card | None = None  # the card that is kept, or one of the suit that is emptied
    threat: Threat | None = None


def threat(outlook: Outlook) -> Threat | None:
    """Return the seat that a hint warns of, as it may be shooting the moon."""
    seat = outlook.moon_threat
    if seat is None or outlook.taken[seat] in (1, MOON):  # too soon to tell, or too late
        return None
    return Threat(seat, outlook.taken[seat])
