"""What is asked of one seat's hand in a deal to order."""

from dataclasses import dataclass

from cardtable.engine.cards import Card

# The order of `Demand.lengths`, and of a shape such as 5=3=3=2.
BRIDGE_SUITS = tuple("SHDC")
HIGH_CARD_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
ANY_POINTS = (0, 40)
ANY_LENGTH = (0, 13)


@dataclass(frozen=True, slots=True)
class Demand:
    """Ranges include both ends."""

    points: tuple[int, int] = ANY_POINTS
    lengths: tuple[tuple[int, int], ...] = (ANY_LENGTH,) * 4
    balanced: bool = False  # 4333, 4432 or 5332
    cards: frozenset[Card] = frozenset()
