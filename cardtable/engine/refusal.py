"""Why a request cannot be met, as a code that `wording` turns into a sentence."""

from enum import Enum, auto
from typing import Any


class Reason(Enum):
    """The codes that belong to no one game."""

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
    NO_SHUFFLE_TO_SHOW = auto()
    NO_HAND_RECORD = auto()
    NOT_FOUR_HANDS = auto()
    NOT_ONE_DECK = auto()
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
    WRONG_TURN = auto()
    NOT_YOUR_TURN = auto()
    NOT_A_SEATS_ACTION = auto()
    WRONG_SEED = auto()
    # What is found in a file of deals
    TOO_MANY_FAULTS = auto()
    LONG_GAP = auto()
    CUT_OFF = auto()
    CARDS_UNUSED = auto()
    AUCTION_UNUSED = auto()
    CARDS_BUT_NO_DEAL = auto()
    SEATS_ASSUMED = auto()
    NOT_UNDERSTOOD = auto()
    SAVE_TOO_LARGE = auto()
    NO_SUCH_PAGE = auto()


class Refusal(Exception):
    """The request breaks a rule or a limit. `details` fill the sentence's placeholders.

    The `reason` is a `Reason`, or a member of a game's own enumeration.
    """

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason, details)
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        """Let pickle carry it back from a worker."""
        return type(self), (self.reason,), vars(self)


def require(condition: object, reason: Enum) -> None:
    if not condition:
        raise Refusal(reason)


def require_range(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise Refusal(Reason.OUT_OF_RANGE, name=name, value=value, low=allowed[0], high=allowed[-1])
