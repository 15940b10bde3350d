"""The deals of the hidden cards that fit all that a seat has seen."""

import hashlib

import numpy as np

from cardtable.engine.cards import DECK
from cardtable.engine.hearts.inference import infer
from cardtable.engine.hearts.players.playouts import Numbers, bits
from cardtable.engine.hearts.rules import HAND_SIZE, SEATS, Position
from cardtable.engine.shuffle import Chance


def random_below(limit: int, count: int, chance: Chance) -> Numbers:
    """Return many random numbers at once, for the price of one seed from `chance`."""
    words = np.frombuffer(hashlib.shake_256(chance.seed().encode()).digest(8 * count), "<u8")
    return np.asarray(words % np.uint64(limit), np.int64)


class FittingDeals:
    """Every way that the hidden cards may lie, numbered so that one random number picks one.

    Deals are given as a row for each seat, with the cards played put back in the hands.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._played, possible = infer(position)
        self._seats = [(position.seat + step) % SEATS for step in range(1, SEATS)]
        holders = {card: [card in possible[seat] for seat in self._seats] for card in DECK}
        self._hidden = {card: may_hold for card, may_hold in holders.items() if any(may_hold)}
        # ways[n][a, b] counts the deals of the last n cards that give a to the first seat and b to
        # the second. An index of -1 meets a row of zeros.
        ways = np.zeros((len(self._hidden) + 1, HAND_SIZE + 2, HAND_SIZE + 2), np.int64)
        ways[0, 0, 0] = 1
        for left, (first, second, third) in enumerate(reversed(self._hidden.values())):
            if third:
                ways[left + 1] = ways[left]
            if first:
                ways[left + 1, 1:-1] += ways[left, :-2]
            if second:
                ways[left + 1, :, 1:-1] += ways[left, :, :-2]
        self._ways = ways
        self._sizes = [HAND_SIZE - len(self._played[seat]) for seat in self._seats[:2]]
        self.count = int(ways[-1, self._sizes[0], self._sizes[1]])

    def every(self) -> Numbers:
        return self._numbered(np.arange(self.count))

    def sample(self, count: int, chance: Chance) -> Numbers:
        """Return deals at random, each as likely as any other."""
        return self._numbered(random_below(self.count, count, chance))

    def _numbered(self, number: Numbers) -> Numbers:
        a, b = (np.full(len(number), size) for size in self._sizes)
        hands = np.array([[bits(cards)] for cards in self._played]).repeat(len(number), axis=1)
        hands[self._position.seat] |= bits(self._position.hand)
        for (card, may_hold), rest in zip(self._hidden.items(), self._ways[-2::-1], strict=True):
            to_first = rest[a - 1, b] if may_hold[0] else 0
            to_second = rest[a, b - 1] if may_hold[1] else 0
            first, third = number < to_first, number >= to_first + to_second
            second = ~(first | third)
            number = number - np.where(first, 0, to_first) - np.where(third, to_second, 0)
            a, b = np.where(first, a - 1, a), np.where(second, b - 1, b)
            hands[self._seats] |= np.where([first, second, third], bits([card]), 0)
        return hands
