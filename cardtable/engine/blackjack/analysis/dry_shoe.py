"""Whether a split can use up the shoe.

A split is valued one hand at a time, which holds only if the cards last for all its hands
together. This searches the real order of play for a way in which they do not.
"""

from functools import cache

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    BUST,
    CARDS,
    HARD,
    POINTS,
    count_orders,
    hand_of,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.analysis.play import Strategy
from cardtable.engine.blackjack.analysis.split import after_split
from cardtable.engine.blackjack.position import Counts

# The dealer never draws to a higher hard total.
DEALER_DRAWS_TO = 16


def split_can_run_dry(matchup: Matchup, card: int, strategy: Strategy, limit: int) -> bool:
    doubles, hits = after_split(matchup.rules, card, strategy)
    single, pair = hand_of([card]), hand_of([card, card])
    unseen = matchup.shoe - CARDS[pair]
    hole = int(matchup.rules.hole_card)
    draws = (count_orders(AFTER[single], hits) > 0) & (hits | doubles)
    highest = int(HARD[draws].max(initial=card) + POINTS[unseen > 0].max(initial=0))
    # A hole card is dealt even when no hand is left to draw against.
    for_dealer = max(DEALER_DRAWS_TO - matchup.up, 10 * hole)

    def taking(left: Counts) -> list[tuple[int, Counts]]:
        """Each card that can come, and what it leaves. High cards empty the shoe's points first."""
        columns = [column for column in range(9, -1, -1) if left[column]]
        return [(at, (*left[:at], left[at] - 1, *left[at + 1 :])) for at in columns]

    @cache
    def dealer_runs_dry(left: Counts, hand: int) -> bool:
        if hand == BUST or not matchup.dealer.draws[hand]:
            return False
        return not any(left) or any(
            dealer_runs_dry(rest, int(AFTER[hand, column])) for column, rest in taking(left)
        )

    @cache
    def runs_dry(left: Counts, hand: int, waiting: int, splits: int, contested: bool) -> bool:
        """`hand` is about to draw, `waiting` hands have one card, `splits` more are allowed."""
        if sum(left) <= hole:
            return True
        to_come = waiting + min(splits, left[card - 1])
        appetite = highest * (1 + to_come) - HARD[hand] - card * waiting + for_dealer
        if np.dot(left, POINTS) > appetite:
            return False
        for column, rest in taking(left):
            made = int(AFTER[hand, column])
            stands = contested or made != BUST
            if made == pair and splits:
                dry = runs_dry(rest, single, waiting + 1, splits - 1, contested)
            elif made != BUST and not doubles[hand] and (hits[made] or doubles[made]):
                dry = runs_dry(rest, made, waiting, splits, contested)
            elif waiting:
                dry = runs_dry(rest, single, waiting - 1, splits, stands)
            else:
                dry = stands and dealer_runs_dry(rest, hand_of([matchup.up]))
            if dry:
                return True
        return False

    start = tuple(unseen.tolist())
    return any(runs_dry(start, single, 1, splits, False) for splits in {0, limit - 2})
