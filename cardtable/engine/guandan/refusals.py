"""The codes with which 掼蛋 refuses a play, a tribute or a position."""

from enum import Enum, auto


class GuandanReason(Enum):
    # Cards that are no play
    NOT_A_PAIR = auto()
    NOT_A_TRIO = auto()
    NOT_A_PLAY_OF_FOUR = auto()
    NOT_A_PLAY_OF_FIVE = auto()
    NOT_A_PLAY_OF_SIX = auto()
    NOT_A_LONG_BOMB = auto()
    WILD_AS_JOKER = auto()
    MIXED_JOKERS = auto()
    TURNS_THE_CORNER = auto()
    NOT_THAT_PLAY = auto()
    # A play at the wrong time
    MUST_LEAD = auto()
    OTHER_KIND = auto()
    TOO_LOW = auto()
    TRIO_TOO_LOW = auto()
    SEQUENCE_TOO_LOW = auto()
    LEVEL_IS_HIGHER = auto()
    NEEDS_BOMB = auto()
    BOMB_TOO_LOW = auto()
    JOKERS_ARE_HIGHEST = auto()
    # The tribute
    PAY_HIGHEST = auto()
    RETURN_LOW = auto()
    # A position that cannot be
    HAND_SIZE = auto()
    THIRD_COPY = auto()
    BAD_PLAY = auto()
    OTHER_TURN = auto()
