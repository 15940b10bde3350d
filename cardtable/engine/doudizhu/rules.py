"""The sizes of a deal, and its score. Seats count from 0."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.doudizhu.plays import is_bomb

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3
HIGHEST_BID = 3


class Settlement(NamedTuple):
    scores: tuple[int, ...]  # by seat
    multiplier: int  # of the bid: doubled for each bomb or rocket, and for a spring
    is_spring: bool  # no peasant played a card, or the landlord made only the first lead


def settlement(bid: int, landlord: int, plays: Sequence[str]) -> Settlement:
    """The score of a finished deal. `plays` starts with the landlord's lead; "" is a pass."""
    won = (len(plays) - 1) % SEATS == 0
    losers_plays = [*plays[1::SEATS], *plays[2::SEATS]] if won else plays[SEATS::SEATS]
    bombs, is_spring = sum(1 for play in plays if is_bomb(play)), not any(losers_plays)
    multiplier = 1 << (bombs + 1 if is_spring else bombs)
    stake = bid * multiplier * (1 if won else -1)
    scores = tuple(2 * stake if seat == landlord else -stake for seat in range(SEATS))
    return Settlement(scores, multiplier, is_spring)
