"""What a card does, in the terms in which bridge is taught."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.cards import Card


class Tactic(Enum):
    NONE = auto()
    ONLY_CARD = auto()
    EQUAL_CARDS = auto()
    CLAIM = auto()
    # A defender's leads
    SEQUENCE = auto()
    INNER_SEQUENCE = auto()
    FOURTH_BEST = auto()
    LOW_FROM_THREE = auto()
    TOP_OF_NOTHING = auto()
    DOUBLETON = auto()
    SINGLETON = auto()
    ACE_FIRST = auto()
    PARTNERS_SUIT = auto()
    RETURN_SUIT = auto()
    CONTINUE_SUIT = auto()
    GIVE_RUFF = auto()
    LEAD_TRUMP = auto()
    # Declarer's leads
    DRAW_TRUMPS = auto()
    CASH = auto()
    CROSS = auto()
    DRIVE_OUT = auto()
    LEAD_TOWARDS = auto()
    RUN_HONOUR = auto()
    SET_UP = auto()
    LEAD_TO_RUFF = auto()
    # The other cards of a trick
    SECOND_LOW = auto()
    COVER = auto()
    THIRD_HIGH = auto()
    FINESSE = auto()
    WIN = auto()
    TAKE = auto()
    OVERTAKE = auto()
    KEEP_HIGHER = auto()
    DUCK = auto()
    PARTNER_WINS = auto()
    CANNOT_WIN = auto()
    RUFF = auto()
    DISCARD = auto()
    ENCOURAGE = auto()
    DISCOURAGE = auto()
    EVEN_COUNT = auto()
    ODD_COUNT = auto()


class Custom(NamedTuple):
    """A card that the rules of thumb suggest."""

    card: Card
    tactic: Tactic
