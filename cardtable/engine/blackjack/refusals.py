"""The codes with which blackjack refuses a request."""

from enum import Enum, auto

from cardtable.engine.refusal import also_in_reason


@also_in_reason
class BlackjackReason(Enum):
    NOT_AN_AMOUNT = auto()
    NOT_A_BET = auto()
    BET_TOO_SMALL = auto()
    BET_TOO_FINE = auto()
    NO_BET = auto()
    UNDER_THE_LIMIT = auto()
    OVER_THE_LIMIT = auto()
    NO_FREE_PLACE = auto()
    NOT_ENOUGH_CHIPS = auto()
    NOT_BROKE = auto()
    ROUND_IN_PLAY = auto()
    NO_HAND_IN_PLAY = auto()
    INSURANCE_FIRST = auto()
    NO_INSURANCE_OFFERED = auto()
    FIRST_TWO_CARDS_ONLY = auto()
    DOUBLE_TOTAL = auto()
    NOT_AFTER_SPLIT = auto()
    NOT_A_PAIR = auto()
    TOO_MANY_HANDS = auto()
    SPLIT_ACE = auto()
    NO_SURRENDER = auto()
    SHOE_EMPTY = auto()
    TOO_FEW_UNSEEN = auto()
    HAND_TOO_SHORT = auto()
    HAND_IS_BUST = auto()
    HAND_AT_21 = auto()
    NOT_IN_SHOE = auto()
    ONLY_NATURAL = auto()
    WRONG_CHIPS = auto()
