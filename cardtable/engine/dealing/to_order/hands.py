"""Exact counts of the hands that meet a demand, and a fair draw from them."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import accumulate, product
from math import comb
from operator import add

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.demand import ANY_POINTS, BRIDGE_SUITS, Demand
from cardtable.engine.dealing.to_order.fitting import Fitting
from cardtable.engine.dealing.to_order.fitting import Shape as Shape
from cardtable.engine.dealing.to_order.suits import FreeSuit, Holding, only, points_of, total

Below = Callable[[int], int]


class Hands:
    """The ways to complete one seat, or one partnership, from the free cards.

    Shapes and points here are those of the free cards that it takes, without its given cards.
    If it `is_in_doubt`, the demand names free cards, and some of the hands counted may not fit.
    """

    def __init__(
        self, size: int, demand: Demand, given: Set[Card], suits: Sequence[FreeSuit]
    ) -> None:
        self._suits = suits
        self._choices: dict[tuple[Shape, int], tuple[list[int], list[Holding]]] = {}
        self.given = [card for card in DECK if card in given]
        self.given_points = sum(map(points_of, self.given))
        self.given_shape = [
            sum(1 for card in self.given if card.suit == suit) for suit in BRIDGE_SUITS
        ]
        self.wanted = size - len(self.given)

        shapes = list(self._shapes_in_range(demand))
        whole = [tuple(map(add, shape, self.given_shape)) for shape in shapes]
        fitting = Fitting(whole, given, {card for suit in suits for card in suit.cards})
        self.shapes: dict[Shape, int] = {}  # each with a bit for each total of points that fits
        counts, self._all_by_points = [], 0
        for shape, points in zip(shapes, fitting.points(demand), strict=True):
            allowed = points >> self.given_points
            if allowed and (by_points := only(self._by_points(shape), allowed)):
                self.shapes[shape] = allowed
                self._all_by_points += by_points
                counts.append(total(by_points))
        self.is_in_doubt = fitting.is_in_doubt
        self._shape_list = list(self.shapes)
        self._shape_ends = list(accumulate(counts))
        self.count = sum(counts)
        self.out_of = comb(sum(suit.size for suit in suits), max(self.wanted, 0))

    def points_reach(self) -> tuple[int, int]:
        """Return the fewest and the most points of a whole hand that meets the conditions."""
        met = [n for n in range(ANY_POINTS[1] + 1) if only(self._all_by_points, 1 << n)]
        return met[0] + self.given_points, met[-1] + self.given_points

    def length_reach(self, suit: int) -> tuple[int, int]:
        """Return the fewest and the most cards of a suit in a hand that meets the conditions."""
        met = {shape[suit] for shape in self.shapes}
        return min(met) + self.given_shape[suit], max(met) + self.given_shape[suit]

    def draw_shape(self, below: Below) -> Shape:
        return self._shape_list[bisect_right(self._shape_ends, below(self.count))]

    def draw_honours(self, shape: Shape, below: Below) -> list[Holding]:
        """Draw a holding in each suit, weighted by the ways on from it to a fitting hand."""
        drawn, allowed = [], self.shapes[shape]
        for suit in range(len(shape)):
            key = shape[suit:], allowed
            ends, holdings = self._choices.get(key) or self._weigh(*key)
            holding = holdings[bisect_right(ends, below(ends[-1]))]
            drawn.append(holding)
            allowed >>= holding.points
        return drawn

    def _weigh(self, lengths: Shape, allowed: int) -> tuple[list[int], list[Holding]]:
        """Weigh the holdings of the next suit, given the `lengths` and `allowed` points left."""
        choices = self._suits[-len(lengths)].holdings[lengths[0]]
        later = self._by_points(lengths[1:])
        weights = (ways * total(only(later, allowed >> held.points)) for held, ways in choices)
        weighed = list(accumulate(weights)), [holding for holding, _ in choices]
        self._choices[lengths, allowed] = weighed
        return weighed

    def _by_points(self, lengths: Shape) -> int:
        packed = 1
        for suit, length in zip(reversed(self._suits), reversed(lengths), strict=False):
            packed *= suit.by_points[length]
        return packed

    def _shapes_in_range(self, demand: Demand) -> Iterator[Shape]:
        *first, last = (
            range(max(low - given, 0), min(high - given, suit.size, self.wanted) + 1)
            for (low, high), given, suit in zip(
                demand.lengths, self.given_shape, self._suits, strict=True
            )
        )
        for start in product(*first):
            if (length := self.wanted - sum(start)) in last:
                yield (*start, length)
