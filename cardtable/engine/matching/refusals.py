"""The codes with which the matching game refuses a request."""

from enum import Enum, auto


class MatchingReason(Enum):
    TWO_HANDS_NEEDED = auto()
    GAME_OVER = auto()
