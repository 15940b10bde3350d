"""Why a request cannot be met, as a code that `wording` turns into a sentence."""

from enum import Enum, auto


class Reason(Enum):
    # Any input
    NOT_A_NUMBER = auto()
    OUT_OF_RANGE = auto()
    NOT_A_CARD = auto()
    SUIT_MISSING = auto()
    TOO_MANY_COPIES = auto()
    EMPTY_SEED = auto()
    # Dealing
    MORE_PLAYERS_THAN_CARDS = auto()
    PACK_TOO_SMALL = auto()
    CUT_OUTSIDE_PACK = auto()
    # Deals to order
    NOT_A_CONDITION = auto()
    UNKNOWN_SEAT = auto()
    NEEDS_ONE_DECK = auto()
    IMPOSSIBLE_SEAT = auto()
    CLASHING_CARD = auto()
    TOO_MANY_POINTS = auto()
    TOO_FEW_POINTS = auto()
    SUIT_TOO_LONG = auto()
    SUIT_TOO_SHORT = auto()
    SEARCH_GAVE_UP = auto()
    # Files and paper
    FILE_TOO_LARGE = auto()
    TOO_MANY_DEALS = auto()
    NO_DEALS = auto()
    MALFORMED_DEAL = auto()
    IMPOSSIBLE_CARD = auto()
    DUPLICATE_CARD = auto()
    HAND_TOO_LONG = auto()
    FORMAT_NEEDS_BRIDGE = auto()
    FORMAT_NEEDS_FULL_HANDS = auto()
    UNKNOWN_PRESET = auto()
    BAD_PRESET = auto()
    NEEDS_BRIDGE = auto()
    # Saves
    SAVE_NOT_JSON = auto()
    SAVE_CUT_SHORT = auto()
    SAVE_TOO_DEEP = auto()
    SAVE_TOO_LONG = auto()
    SAVE_IS_NEWER = auto()
    SAVE_BAD_FIELD = auto()
    SAVE_KEY_TWICE = auto()
    SAVE_CONTRADICTS = auto()
    WRONG_CARD = auto()
    WRONG_PACK = auto()
    WRONG_CHIPS = auto()
    WRONG_TURN = auto()
    WRONG_SEED = auto()
    # Blackjack
    NOT_AN_AMOUNT = auto()
    BET_TOO_SMALL = auto()
    BET_TOO_FINE = auto()
    NO_BET = auto()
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
    # Matching
    TWO_HANDS_NEEDED = auto()
    GAME_OVER = auto()


class Refusal(Exception):
    """The request breaks a rule or a limit. `details` fill the sentence's placeholders."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details


def require(condition: object, reason: Reason) -> None:
    if not condition:
        raise Refusal(reason)


def require_range(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise Refusal(Reason.OUT_OF_RANGE, name=name, value=value, low=allowed[0], high=allowed[-1])
