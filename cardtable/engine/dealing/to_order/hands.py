"""Exact counts of the hands that meet one seat's conditions, and a fair draw from them."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, product
from math import comb

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.demand import ANY_POINTS, BRIDGE_SUITS, Demand
from cardtable.engine.dealing.to_order.suits import FreeSuit, Holding, count_between, points_of

Shape = tuple[int, ...]
Below = Callable[[int], int]

_BALANCED = ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])


class Hands:
    """The ways to complete one seat from the free cards.

    Shapes and points here are those of the free cards that it takes, without its given cards.
    """

    def __init__(self, size: int, demand: Demand, suits: Sequence[FreeSuit]) -> None:
        self._suits = suits
        self._choices: dict[tuple[Shape, int], tuple[list[int], list[Holding]]] = {}
        self.given = [card for card in DECK if card in demand.cards]
        self.given_points = sum(map(points_of, self.given))
        self.given_shape = [sum(card.suit == suit for card in self.given) for suit in BRIDGE_SUITS]
        self.wanted = size - len(self.given)
        self.low = demand.points[0] - self.given_points
        self.high = min(demand.points[1], ANY_POINTS[1]) - self.given_points

        self.shapes: dict[Shape, int] = {}
        self._all_by_points = 0
        for shape in self._allowed_shapes(demand):
            by_points = self._by_points(shape)
            if count := count_between(by_points, self.low, self.high):
                self.shapes[shape] = count
                self._all_by_points += by_points
        self._shape_list = list(self.shapes)
        self._shape_ends = list(accumulate(self.shapes.values()))
        self.count = sum(self.shapes.values())
        self.out_of = comb(sum(suit.size for suit in suits), max(self.wanted, 0))

    def points_reach(self) -> tuple[int, int]:
        """The fewest and the most points of a whole hand that meets the conditions."""
        allowed = range(max(self.low, 0), self.high + 1)
        met = [points for points in allowed if count_between(self._all_by_points, points, points)]
        return met[0] + self.given_points, met[-1] + self.given_points

    def length_reach(self, suit: int) -> tuple[int, int]:
        """The same for the length of a suit."""
        met = {shape[suit] for shape in self.shapes}
        return min(met) + self.given_shape[suit], max(met) + self.given_shape[suit]

    def draw_shape(self, below: Below) -> Shape:
        return self._shape_list[bisect_right(self._shape_ends, below(self.count))]

    def draw_honours(self, shape: Shape, below: Below) -> list[Holding]:
        """A holding in each suit, weighted by the ways to go on from it to a fitting hand."""
        drawn, points = [], 0
        for suit in range(len(shape)):
            key = shape[suit:], points
            ends, holdings = self._choices.get(key) or self._weigh(*key)
            holding = holdings[bisect_right(ends, below(ends[-1]))]
            drawn.append(holding)
            points += holding.points
        return drawn

    def _weigh(self, lengths: Shape, points: int) -> tuple[list[int], list[Holding]]:
        """The choices in the first of the last suits, which have `lengths`, after `points`."""
        choices = self._suits[-len(lengths)].holdings[lengths[0]]
        later = self._by_points(lengths[1:])
        low, high = self.low - points, self.high - points
        weights = (
            ways * count_between(later, low - holding.points, high - holding.points)
            for holding, ways in choices
        )
        weighed = list(accumulate(weights)), [holding for holding, _ in choices]
        self._choices[lengths, points] = weighed
        return weighed

    def _by_points(self, lengths: Shape) -> int:
        packed = 1
        for suit, length in zip(reversed(self._suits), reversed(lengths), strict=False):
            packed *= suit.by_points[length]
        return packed

    def _allowed_shapes(self, demand: Demand) -> Iterator[Shape]:
        *first, last = (
            range(max(low - given, 0), min(high - given, suit.size, self.wanted) + 1)
            for (low, high), given, suit in zip(
                demand.lengths, self.given_shape, self._suits, strict=True
            )
        )
        for start in product(*first):
            if (length := self.wanted - sum(start)) in last:
                shape = (*start, length)
                if not demand.balanced or self._is_balanced(shape):
                    yield shape

    def _is_balanced(self, shape: Shape) -> bool:
        return sorted(map(sum, zip(shape, self.given_shape, strict=True))) in _BALANCED
