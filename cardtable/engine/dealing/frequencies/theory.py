"""Counts exactly how many of a pack's possible hands have each value of a measure."""

from collections import Counter
from collections.abc import Generator, Sequence
from enum import Enum, auto
from itertools import combinations_with_replacement
from math import comb, prod

from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import HIGH_CARD_POINTS, is_french, points
from cardtable.engine.dealing.frequencies.poker import POKER_CARDS, best_hand, poker_hand

Value = int | tuple[int, ...]  # a number, a `PokerHand`, or a shape with its longest suit first
Counting = Generator[None, None, Counter[Value]]  # pauses often, and returns the ways to each value
_MOST_SUITS = 4  # in a shape


class Measure(Enum):
    POINTS = auto()
    LENGTHS = auto()  # a hand has one for each suit
    SHAPES = auto()
    ACES = auto()
    JOKERS = auto()  # or the colour pack's wild cards
    POKER = auto()

    @property
    def is_number(self) -> bool:
        return self not in (Measure.SHAPES, Measure.POKER)

    @property
    def largest_hand(self) -> int:
        """The most cards for which its theory is worked out: the work grows as a power of them."""
        return 40 if self is Measure.SHAPES else 120


class Pack:
    """The cards that hands are drawn from, and the measures that mean something for them."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.size, self.cards = len(cards), Counter(cards)
        self.suits = Counter(card.suit for card in cards if card.suit)
        self.jokers = self.size - self.suits.total()
        self.is_french = is_french(self.cards)
        self._ranks = Counter(card.rank for card in cards if card.suit)
        offered = {
            Measure.POINTS: self.is_french and points(self.cards) > 0,
            Measure.LENGTHS: bool(self.suits),
            Measure.SHAPES: 1 < len(self.suits) <= _MOST_SUITS,
            Measure.ACES: "A" in self._ranks,
            Measure.JOKERS: self.jokers > 0,
            Measure.POKER: self.is_french,
        }
        self.measures = [measure for measure in Measure if offered[measure]]

    def measured(self, hand: Sequence[Card]) -> list[tuple[Measure, Value]]:
        """Return a hand's value by every measure."""
        lengths = sorted(map([card.suit for card in hand].count, self.suits), reverse=True)
        values: list[tuple[Measure, Value]] = [
            (Measure.POINTS, points(hand)),
            *[(Measure.LENGTHS, length) for length in lengths],
            (Measure.SHAPES, tuple(lengths)),
            (Measure.ACES, [card.rank for card in hand].count("A")),
            (Measure.JOKERS, len(hand) - sum(lengths)),
        ]
        if len(hand) == POKER_CARDS and self.is_french:
            values.append((Measure.POKER, poker_hand(hand)))
        return values

    def ways(self, measure: Measure, size: int) -> Counting:
        """Count the hands of this size with each value, taking equal cards as different ones."""
        match measure:
            case Measure.POINTS:
                ways = yield from self._points(size)
            case Measure.SHAPES:
                ways = yield from self._shapes(size)
            case Measure.POKER:
                ways = yield from self._poker()
            case Measure.LENGTHS:
                ways = sum((self._holding(n, size) for n in self.suits.values()), Counter())
            case Measure.ACES:
                ways = self._holding(self._ranks["A"], size)
            case Measure.JOKERS:
                ways = self._holding(self.jokers, size)
        return +ways

    def _holding(self, copies: int, size: int) -> Counter[Value]:
        others = self.size - copies
        return Counter({n: comb(copies, n) * comb(others, size - n) for n in range(size + 1)})

    def _points(self, size: int) -> Counting:
        ways, plain = Counter({(0, 0): 1}), self.size  # by honours held, and their points
        for rank, worth in HIGH_CARD_POINTS.items():
            before, ways, choices = ways, Counter(), _choices(self._ranks[rank], size)
            plain -= self._ranks[rank]
            for (held, total), count in before.items():
                for more, choice in enumerate(choices[: size - held + 1]):
                    ways[held + more, total + more * worth] += count * choice
                yield
        hands, rests = Counter[Value](), [comb(plain, size - held) for held in range(size + 1)]
        for (held, total), count in ways.items():
            hands[total] += count * rests[held]
            yield
        return hands

    def _shapes(self, size: int) -> Counting:
        ways = Counter[tuple[int, ...]]({(): 1})
        for copies in self.suits.values():
            before, ways, choices = ways, Counter(), _choices(copies, size)
            for lengths, count in before.items():
                for more, choice in enumerate(choices[: size - sum(lengths) + 1]):
                    ways[tuple(sorted((*lengths, more), reverse=True))] += count * choice
                yield
        jokers = [comb(self.jokers, size - held) for held in range(size + 1)]
        return Counter({lengths: count * jokers[sum(lengths)] for lengths, count in ways.items()})

    def _poker(self) -> Counting:
        ways = Counter[Value]()
        for jokers in range(min(self.jokers, POKER_CARDS) + 1):
            for ranks in combinations_with_replacement(self._ranks, POKER_CARDS - jokers):
                held, wild = Counter(ranks).items(), comb(self.jokers, jokers)
                every = prod(comb(self._ranks[rank], n) for rank, n in held)
                suited = sum(
                    prod(comb(self.cards[Card(rank, suit)], n) for rank, n in held)
                    for suit in (self.suits if ranks else ())
                )
                ways[best_hand(ranks, True)] += wild * suited
                ways[best_hand(ranks, False)] += wild * (every - suited)
                yield
        return ways


def _choices(copies: int, size: int) -> list[int]:
    return [comb(copies, taken) for taken in range(min(copies, size) + 1)]
