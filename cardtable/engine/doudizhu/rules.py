"""The sizes of a deal, and its score. Seats count from 0."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.engine.doudizhu.plays import is_bomb

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3
HIGHEST_BID = 3


@dataclass(frozen=True)
class Rules:
    """The house rules, and the totals from which a deal goes on."""

    robbing: bool = False  # 叫地主 and 抢地主, in place of bids of points
    doubling: bool = False  # 加倍
    showing: bool = False  # 明牌
    totals: tuple[int, ...] = (0,) * SEATS


class Settlement(NamedTuple):
    scores: tuple[int, ...]  # by seat
    multiplier: int  # of the bid: doubled for each bomb or rocket, and for a spring
    is_spring: bool


def is_spring(plays: Sequence[str]) -> bool:
    """Whether a finished deal had no play by a peasant, or only the first lead by the landlord."""
    if (len(plays) - 1) % SEATS == 0:
        return not any([*plays[1::SEATS], *plays[2::SEATS]])
    return not any(plays[SEATS::SEATS])


def settlement(
    bid: int, landlord: int, plays: Sequence[str], doubled: Collection[int] = ()
) -> Settlement:
    """Return the score of a finished deal. `plays` starts with the landlord's lead; "" is a pass.

    A seat that has `doubled` wins or loses twice as much with each of its opponents.
    """
    won = (len(plays) - 1) % SEATS == 0
    bombs = sum(1 for play in plays if is_bomb(play))
    multiplier = 1 << (bombs + 1 if is_spring(plays) else bombs)
    stake = bid * multiplier * (1 if won else -1)
    scores = [0] * SEATS
    for peasant in range(SEATS):
        if peasant != landlord:
            paid = stake * 2 ** len({peasant, landlord}.intersection(doubled))
            scores[peasant] -= paid
            scores[landlord] += paid
    return Settlement(tuple(scores), multiplier, is_spring(plays))
