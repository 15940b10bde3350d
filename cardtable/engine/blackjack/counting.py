"""The Hi-Lo count: +1 for each 2 to 6 that has been seen, -1 for each ten or ace."""

from typing import NamedTuple

from cardtable.engine.blackjack.table import Shoe, Table
from cardtable.engine.cards import DECK, Card


def tag(card: Card) -> int:
    return 1 if card.rank in "23456" else 0 if card.rank in "789" else -1


class Count(NamedTuple):
    running: int
    decks: float  # that have not been seen

    @classmethod
    def of(cls, shoe: Shoe) -> "Count":
        # A whole shoe counts 0, so what has been seen is the opposite of what has not.
        unseen = shoe.unseen
        return cls(unseen[0] + unseen[9] - sum(unseen[1:6]), sum(unseen) / len(DECK))

    @property
    def true(self) -> float:
        return self.running / self.decks if self.decks else 0

    @property
    def floored(self) -> int:
        """The true count that indices and ramps go by: rounded down."""
        return self.running * len(DECK) // max(1, round(self.decks * len(DECK)))

    @property
    def readings(self) -> set[int]:
        """The true count rounded down, both exactly and by the nearest half deck."""
        return {self.floored, 2 * self.running // max(1, round(2 * self.decks))}

    @classmethod
    def for_a_bet(cls, table: Table) -> "Count":
        return cls(0, table.rules.decks) if table.shoe.has_ended else cls.of(table.shoe)

    def accepts(self, running: int, true: int) -> bool:
        """Whether the running count is exact, and the true count a reading or rounded up."""
        return running == self.running and (true in self.readings or abs(true - self.true) < 1)
