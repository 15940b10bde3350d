"""The points with which each shape meets a demand, worked out for all the shapes at once.

Each shape has 48 bits of one integer, bit p standing for p points. `and`, `or` and `not` then cost
one operation each, whatever the number of shapes.
"""

from collections.abc import Iterable, Sequence, Set
from functools import reduce
from operator import or_

from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import ANY_LENGTH, ANY_POINTS, BALANCED, BRIDGE_SUITS, Demand
from cardtable.engine.dealing.to_order.suits import points_of

Shape = tuple[int, ...]

_BYTES = 6
_ANY = (2 << ANY_POINTS[1]) - 1
_NO, _YES = bytes(_BYTES), _ANY.to_bytes(_BYTES)


class Fitting:
    """Tests demands on hands of these shapes, which hold `held` and may hold `free` cards."""

    def __init__(self, shapes: Sequence[Shape], held: Set[Card], free: Set[Card]) -> None:
        self._shapes, self._held, self._free = shapes, held, free
        self._all = self._where(True for _ in shapes)
        self._patterns: list[Shape] = []
        self._known: dict[object, int] = {}
        self.is_in_doubt = False  # the answer turned on a free card, and gave the hand the benefit

    def points(self, demand: Demand) -> list[int]:
        """Return a number for each shape, whose bit p is set if a hand with p points may fit."""
        packed = self._met(demand, hopeful=True).to_bytes(_BYTES * len(self._shapes))
        return [int.from_bytes(packed[at : at + _BYTES]) for at in range(0, len(packed), _BYTES)]

    def may_fit(self, demand: Demand, held: Set[Card], free: Set[Card]) -> bool:
        """Whether any hand may fit, with these cards held and free from now on."""
        self._held, self._free = held, free
        return bool(self._met(demand, hopeful=True))

    def _met(self, demand: Demand, hopeful: bool) -> int:
        if wanted := demand.cards - self._held:
            if not wanted <= self._free:
                return 0
            self.is_in_doubt = True
            if not hopeful:
                return 0
        if demand.points[0] > demand.points[1]:
            return 0
        key = demand.points, demand.lengths, demand.balanced, demand.pattern
        met = self._known.get(key)
        if met is None:
            met = self._known[key] = self._with_points_and_shape(demand)
        for options, negated in demand.clauses:
            some = reduce(or_, (self._met(option, hopeful != negated) for option in options))
            met &= ~some if negated else some
        return met

    def _with_points_and_shape(self, demand: Demand) -> int:
        low, high = max(demand.points[0], 0), min(demand.points[1], ANY_POINTS[1])
        if low > high:
            return 0
        met = self._all // _ANY * ((2 << high) - (1 << low))
        for suit, (least, most) in enumerate(demand.lengths):
            if (least, most) != ANY_LENGTH:
                met &= self._where([least <= shape[suit] <= most for shape in self._shapes])
        if demand.balanced:
            met &= self._with_pattern(*BALANCED)
        if demand.pattern:
            met &= self._with_pattern(demand.pattern)
        return met

    def _with_pattern(self, *patterns: Shape) -> int:
        if not self._patterns:
            self._patterns = [tuple(sorted(shape, reverse=True)) for shape in self._shapes]
        return self._where([pattern in patterns for pattern in self._patterns])

    def _where(self, answers: Iterable[bool]) -> int:
        return int.from_bytes(b"".join([_YES if answer else _NO for answer in answers]))


def meets(hand: Sequence[Card], demand: Demand) -> bool:
    shape = tuple(map([card.suit for card in hand].count, BRIDGE_SUITS))
    [allowed] = Fitting([shape], set(hand), set()).points(demand)
    return bool(allowed >> sum(map(points_of, hand)) & 1)
