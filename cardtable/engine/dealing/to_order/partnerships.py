"""One try at a deal in which something is asked of two hands together."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from operator import add, sub

from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import Seats
from cardtable.engine.dealing.to_order.hands import Below, Hands, Shape
from cardtable.engine.dealing.to_order.search import Fit, Search, length_ends
from cardtable.engine.dealing.to_order.suits import FreeSuit, points_of


class PartnershipSearch(Search):
    """The lead may be a partnership: its cards are drawn as one hand, and then shared out fairly.

    Every seat of a partnership has a pile, and the lead's seats have the first.
    """

    def __init__(
        self,
        seated: Sequence[Hands],
        pairs: Mapping[Seats, Hands],
        rest: Hands,
        suits: Sequence[FreeSuit],
    ) -> None:
        super().__init__(seated, rest, suits)
        groups = {(seat,): hands for seat, hands in enumerate(seated)} | dict(pairs)
        leading, *others = sorted(groups, key=lambda seats: self._rarity(groups[seats]))
        tested = [seats for seats in others if groups[seats].count < groups[seats].out_of]
        piled = list(dict.fromkeys(seat for seats in (leading, *tested) for seat in seats))
        self.lead, self.others = groups[leading], [groups[seats] for seats in tested]
        self._pile_of = {seated[seat]: pile for pile, seat in enumerate(piled)}
        self._piled, self._led = list(self._pile_of), len(leading)
        self._pairs = [
            (groups[seats], piled.index(seats[0]), piled.index(seats[1]))
            for seats in tested
            if seats[1:]
        ]

    def try_shapes(self, below: Below) -> list[Shape] | None:
        led = left = self.lead.draw_shape(below)
        shapes = []
        for pile, hands in enumerate(self._piled, 1):
            shape = left if pile == self._led else _drawn_from(left, hands.wanted, below)
            if shape not in hands.shapes:
                return None
            shapes.append(shape)
            left = tuple(map(sub, self._sizes, led) if pile == self._led else map(sub, left, shape))
        for pair, one, other in self._pairs:
            if tuple(map(add, shapes[one], shapes[other])) not in pair.shapes:
                return None
        return [*shapes, left]

    def try_honours(self, shapes: list[Shape], below: Below) -> Fit | None:
        piles: list[list[Card]] = [[] for _ in shapes]
        points = [0] * len(shapes)
        vacancies = []
        inside, outside = range(self._led), range(self._led, len(shapes))
        led = tuple(map(sum, zip(*shapes[: self._led], strict=True)))
        for suit, holding in enumerate(self.lead.draw_honours(led, below)):
            unfilled: list[int] = []
            held = [(card, points_of(card)) for card in holding.honours]
            for honours, takers in ((held, inside), (holding.left, outside)):
                vacant = [pile for pile in takers for _ in range(shapes[pile][suit])]
                for card, value in honours:
                    pile = vacant.pop(below(len(vacant)))
                    piles[pile].append(card)
                    points[pile] += value
                unfilled += vacant
            vacancies.append(unfilled)
        for hands, shape, its_points in zip(self._piled, shapes, points, strict=False):
            if not hands.shapes[shape] >> its_points & 1:
                return None
        for pair, one, other in self._pairs:
            allowed = pair.shapes[tuple(map(add, shapes[one], shapes[other]))]
            if not allowed >> points[one] + points[other] & 1:
                return None
        return Fit(piles, vacancies)


def _drawn_from(left: Shape, wanted: int, below: Below) -> Shape:
    """Return the shape of `wanted` cards taken at random from cards of that shape."""
    lengths, later = [], sum(left)
    for in_suit in left[:-1]:
        later -= in_suit
        ends = length_ends(in_suit, later, wanted)
        lengths.append(bisect_right(ends, below(ends[-1])))
        wanted -= lengths[-1]
    return (*lengths, wanted)
