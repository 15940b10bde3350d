"""The codes of the warnings about a file, and a board's heading, auction, play, note and tags."""

from enum import Enum, auto


class FileReason(Enum):
    ILLEGAL_CALL = auto()
    NOT_THE_DEALER = auto()
    IRREGULAR_AUCTION = auto()
    OTHER_CONTRACT = auto()
    BELOW_THE_BIDDING = auto()
    OTHER_DECLARER = auto()
    NO_DECLARER = auto()
    NOT_ON_LEAD = auto()
    LED_OUT_OF_TURN = auto()
    PLAY_AS_LISTED = auto()
    OTHER_RESULT = auto()
    IMPOSSIBLE_CLAIM = auto()
    RESULT_OF_UNFINISHED = auto()
    SIDES_DO_NOT_ADD_UP = auto()
    TAG_TWICE = auto()
    ILLEGAL_CARD = auto()
    PLAY_OUT_OF_ORDER = auto()
    PLAY_WITHOUT_CONTRACT = auto()
    UNREADABLE = auto()
    NOTE_TOO_LONG = auto()
    TOO_MANY_TAGS = auto()
    UNCLEAR_NUMBER = auto()
    CHARSET_ASSUMED = auto()
