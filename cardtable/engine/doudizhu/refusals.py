"""The codes with which 斗地主 refuses a play or a position."""

from enum import Enum, auto


class DoudizhuReason(Enum):
    # Cards that are no play
    NOT_RANKS = auto()
    TOO_MANY_OF_RANK = auto()
    TOO_MANY_CARDS = auto()
    NOT_A_PAIR = auto()
    SHORT_STRAIGHT = auto()
    SHORT_PAIR_CHAIN = auto()
    HIGH_CARD_IN_CHAIN = auto()
    GAP_IN_CHAIN = auto()
    TRIO_KICKERS = auto()
    PLANE_KICKERS = auto()
    FOUR_KICKERS = auto()
    ROCKET_AS_KICKERS = auto()
    BOMB_IN_PLANE = auto()
    NO_PLAY = auto()
    # A play at the wrong time
    YES_OR_NO = auto()
    MUST_LEAD = auto()
    OTHER_KIND = auto()
    OTHER_LENGTH = auto()
    TOO_LOW = auto()
    NEEDS_BOMB = auto()
    ROCKET_IS_HIGHEST = auto()
    # A position that cannot be
    KITTY_SIZE = auto()
    BAD_PLAY = auto()
    DEAL_OVER = auto()
    MORE_THAN_DEALT = auto()
    OTHER_TURN = auto()
    HAND_SIZE = auto()
    KITTY_NOT_HELD = auto()
    SHOWN_NOT_HELD = auto()
