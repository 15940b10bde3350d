"""One try at a deal, in stages, so that most failures cost only a few random numbers.

The lead seat is drawn from its exact counts, and the other seats as a fair shuffle would fill them.
A failure at any stage throws the whole try away: keeping the lead's hand would favour the hands
that leave the others few ways to fit.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import comb, factorial
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.dealing.to_order.hands import Below, Hands, Shape
from cardtable.engine.dealing.to_order.stream import Stream
from cardtable.engine.dealing.to_order.suits import FreeSuit

Deal = tuple[tuple[Card, ...], ...]


class Fit(NamedTuple):
    """A try that has met every condition, with its spot cards still to be dealt.

    Piles are numbered as the tested seats are, the lead first; the last is the pool for the others.
    """

    piles: list[list[Card]]
    vacancies: list[list[int]]  # for each suit, a pile's number for each card that it lacks


class Search:
    def __init__(self, seated: Sequence[Hands], rest: Hands, suits: Sequence[FreeSuit]) -> None:
        self._everyone, self._suits = [*seated, rest], suits
        self._sizes = [suit.size for suit in suits]
        self.lead, *others = sorted(seated, key=self._rarity)
        self.others = [hands for hands in others if hands.count < hands.out_of]
        self._pile_of = {hands: pile for pile, hands in enumerate([self.lead, *self.others])}
        self._lengths = [
            [{shape[suit] for shape in hands.shapes} for suit in range(3)] for hands in self.others
        ]

    def try_shapes(self, below: Below) -> list[Shape] | None:
        """Draw the shapes of the tested seats and of the pool; None if one does not fit."""
        shape = self.lead.draw_shape(below)
        shapes = [shape]
        # The suits are written out because a search spends most of its time here.
        spades, hearts, diamonds, clubs = self._sizes
        for hands, (fit_s, fit_h, fit_d) in zip(self.others, self._lengths, strict=True):
            s, h, d, c = shape
            spades, hearts, diamonds, clubs = spades - s, hearts - h, diamonds - d, clubs - c
            wanted = hands.wanted
            ends = length_ends(spades, hearts + diamonds + clubs, wanted)
            if (s := bisect_right(ends, below(ends[-1]))) not in fit_s:
                return None
            ends = length_ends(hearts, diamonds + clubs, wanted - s)
            if (h := bisect_right(ends, below(ends[-1]))) not in fit_h:
                return None
            ends = length_ends(diamonds, clubs, wanted - s - h)
            if (d := bisect_right(ends, below(ends[-1]))) not in fit_d:
                return None
            if (shape := (s, h, d, wanted - s - h - d)) not in hands.shapes:
                return None
            shapes.append(shape)
        s, h, d, c = shape
        shapes.append((spades - s, hearts - h, diamonds - d, clubs - c))
        return shapes

    def try_honours(self, shapes: list[Shape], below: Below) -> Fit | None:
        """Return the honours placed in those shapes, unless a seat's points do not fit."""
        piles: list[list[Card]] = [[] for _ in shapes]
        points = [0] * len(shapes)
        vacancies = []
        for suit, holding in enumerate(self.lead.draw_honours(shapes[0], below)):
            vacant: list[int] = []
            for pile in range(1, len(shapes)):
                vacant += [pile] * shapes[pile][suit]
            for card, value in holding.left:
                pile = vacant.pop(below(len(vacant)))
                piles[pile].append(card)
                points[pile] += value
            piles[0] += holding.honours
            vacant += [0] * (shapes[0][suit] - len(holding.honours))
            vacancies.append(vacant)
        for pile, hands in enumerate(self.others, 1):
            if not hands.shapes[shapes[pile]] >> points[pile] & 1:
                return None
        return Fit(piles, vacancies)

    def finish(self, fit: Fit, stream: Stream) -> Deal:
        """Return the hands and the undealt rest, each in a random order."""
        piles = fit.piles
        for suit, vacant in zip(self._suits, fit.vacancies, strict=True):
            stream.scatter(suit.spots, vacant, piles)
        pool, taken = piles[-1], 0
        stream.shuffle(pool)
        deal = []
        for hands in self._everyone:
            pile = self._pile_of.get(hands)
            if pile is None:
                cards = pool[taken : taken + hands.wanted]
                taken += hands.wanted
            else:
                cards = piles[pile]
            if pile is not None or hands.given:
                cards += hands.given
                stream.shuffle(cards)
            deal.append(tuple(cards))
        return tuple(deal)

    def _rarity(self, hands: Hands) -> int:
        """Return the share of all hands that fit, times a factorial that keeps it whole."""
        return hands.count * factorial(hands.wanted) * factorial(sum(self._sizes) - hands.wanted)


@cache
def length_ends(in_suit: int, elsewhere: int, wanted: int) -> list[int]:
    """Return running totals of the ways to take `wanted` cards with 0, 1, 2... in the suit."""
    lengths = range(min(in_suit, wanted) + 1)
    return list(accumulate(comb(in_suit, n) * comb(elsewhere, wanted - n) for n in lengths))
