"""Whether a split can use up the shoe.

A split is valued one hand at a time, which holds only if the cards last for all its hands
together. This follows every shoe that the hands can leave behind, to see whether they do.
"""

from collections import defaultdict
from math import prod

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    BUST,
    CARDS,
    HARD,
    PAIRS,
    POINTS,
    Ints,
    count_orders,
    hand_of,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.analysis.play import Strategy
from cardtable.engine.blackjack.analysis.split import after_split

# The dealer never draws to a higher hard total.
DEALER_DRAWS_TO = 16


def split_can_run_dry(matchup: Matchup, card: int, strategy: Strategy, limit: int) -> bool:
    strategy = after_split(matchup.rules, card, strategy)
    single = hand_of([card])
    unseen = matchup.shoe - CARDS[PAIRS[card]]
    most = min(limit, 2 + int(unseen[card - 1]))
    if unseen @ POINTS > most * _highest_total(single, strategy) - 2 * card + _dealers_need(
        matchup
    ):
        return False

    shoes = _Shoes(unseen)
    # With a hole card, the player has run out once that card alone is left. It makes no natural.
    holes = [hole for hole in range(1, 11) if {hole, matchup.up} != {1, 10}]
    spent = shoes.with_only(holes) if matchup.rules.hole_card else _Shoes.EMPTY
    # The order of the draws makes no difference to what is left, so take further pair cards first.
    # A course with more hands joins sooner, so that all courses end together.
    left = contested = 0
    for to_play in range(most, 0, -1):
        if to_play >= 2:
            left |= shoes.without(card, to_play - 2)
        stood, bust, drawn_from = shoes.play(left, single, strategy)
        if drawn_from & spent:
            return True
        _, bust_later, _ = shoes.play(contested, single, strategy)
        left, contested = stood | bust, stood | bust_later

    if matchup.rules.hole_card:
        contested &= ~_Shoes.EMPTY
    dealer = Strategy(doubles=np.zeros(BUST, np.bool_), hits=matchup.dealer.draws)
    _, _, drawn_from = shoes.play(contested, hand_of([matchup.up]), dealer)
    return bool(drawn_from & _Shoes.EMPTY)


def _highest_total(single: int, strategy: Strategy) -> int:
    draws = (count_orders(AFTER[single], strategy.hits) > 0) & (strategy.hits | strategy.doubles)
    return int(HARD[draws].max(initial=HARD[single])) + 10


def _dealers_need(matchup: Matchup) -> int:
    """Return the points beyond which the dealer can finish, or take a hole card and one more."""
    return max(DEALER_DRAWS_TO - matchup.up, 10 if matchup.rules.hole_card else 0)


class _Shoes:
    """Works with the sets of cards that may be left of the unseen ones.

    A set is an integer with a bit for each possible shoe. The bit's place is the shoe's counts read
    as the digits of a number, so one shift draws a card from all the shoes of a set at once.
    """

    EMPTY = 1  # the set of the shoe with no cards

    def __init__(self, unseen: Ints) -> None:
        self._unseen: list[int] = unseen.tolist()
        bases = [count + 1 for count in self._unseen]
        self._size = prod(bases)
        self._steps = [prod(bases[:column]) for column in range(10)]
        self._holding = []
        for base, step in zip(bases, self._steps, strict=True):
            digits = np.tile((np.arange(base) > 0).repeat(step), self._size // (base * step))
            bits = np.packbits(digits, bitorder="little").tobytes()
            self._holding.append(int.from_bytes(bits, "little"))

    def without(self, card: int, copies: int) -> int:
        return 1 << (self._size - 1 - copies * self._steps[card - 1])

    def with_only(self, cards: list[int]) -> int:
        """Return the shoes that are a single one of these cards."""
        return sum(1 << self._steps[card - 1] for card in cards if self._unseen[card - 1])

    def play(self, shoes: int, start: int, strategy: Strategy) -> tuple[int, int, int]:
        """Play out a hand of one card: the shoes left if it stands, if it busts, and drawn from."""
        stood = bust = drawn_from = 0
        draws = (strategy.hits | strategy.doubles).tolist()
        drawing = defaultdict(int, {start: shoes})
        while drawing:
            hands, drawing = drawing, defaultdict(int)
            for hand, before in hands.items():
                drawn_from |= before
                doubled = strategy.doubles[hand]
                cards = zip(AFTER[hand].tolist(), self._holding, self._steps, strict=True)
                for made, holding, step in cards:
                    left = (before & holding) >> step
                    if made == BUST:
                        bust |= left
                    elif doubled or not draws[made]:
                        stood |= left
                    elif left:
                        drawing[made] |= left
        return stood, bust, drawn_from
