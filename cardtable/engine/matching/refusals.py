"""The codes with which the matching game refuses a request."""

from enum import Enum, auto

from cardtable.engine.refusal import also_in_reason


@also_in_reason
class MatchingReason(Enum):
    TWO_HANDS_NEEDED = auto()
    GAME_OVER = auto()
