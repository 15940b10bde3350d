"""A hand's points and shape, and how points are spread in theory."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb

from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER, Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS, HIGH_CARD_POINTS

_FRENCH = frozenset((*DECK, RED_JOKER, BLACK_JOKER))


def is_french(cards: Iterable[Card]) -> bool:
    return _FRENCH.issuperset(cards)


def points(hand: Iterable[Card]) -> int:
    return sum([HIGH_CARD_POINTS.get(card.rank, 0) for card in hand])


def shape(hand: Iterable[Card]) -> tuple[int, ...]:
    """The lengths of spades, hearts, diamonds and clubs."""
    suits = [card.suit for card in hand]
    return tuple(map(suits.count, BRIDGE_SUITS))


def points_spread(pack: Sequence[Card], size: int) -> list[float]:
    """The chance of each number of points, from 0, in a random hand of this size."""
    worth = Counter(HIGH_CARD_POINTS.get(card.rank, 0) for card in pack)
    plain = worth.pop(0, 0)
    ways = Counter({(0, 0): 1})  # by honours held, and their points
    for value, copies in worth.items():
        before, ways = ways, Counter()
        for (held, total), count in before.items():
            for more in range(min(copies, size - held) + 1):
                ways[held + more, total + more * value] += count * comb(copies, more)
    hands = [0] * (1 + max(total for _, total in ways))
    for (held, total), count in ways.items():
        hands[total] += count * comb(plain, size - held)
    return [count / comb(len(pack), size) for count in hands]
