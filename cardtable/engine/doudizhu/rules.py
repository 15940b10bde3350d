"""The sizes of a deal, and its score. Seats count from 0."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.doudizhu.plays import is_bomb

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3
HIGHEST_BID = 3


class Settlement(NamedTuple):
    landlord_won: bool
    bombs: int  # the rocket counts as one
    spring: bool  # the landlord won, and no peasant played a card
    anti_spring: bool  # the peasants won, and the landlord made only the first lead
    multiplier: int  # of the bid: doubled for each bomb, and for either spring
    scores: tuple[int, ...]  # by seat


def settlement(bid: int, landlord: int, plays: Sequence[str]) -> Settlement:
    """The score of a finished deal. `plays` starts with the landlord's lead; "" is a pass."""
    won = (len(plays) - 1) % SEATS == 0
    bombs = sum(1 for play in plays if is_bomb(play))
    spring = won and not any(plays[1::SEATS]) and not any(plays[2::SEATS])
    anti_spring = not won and not any(plays[SEATS::SEATS])
    multiplier = 1 << (bombs + 1 if spring or anti_spring else bombs)
    stake = bid * multiplier * (1 if won else -1)
    scores = tuple(2 * stake if seat == landlord else -stake for seat in range(SEATS))
    return Settlement(won, bombs, spring, anti_spring, multiplier, scores)
