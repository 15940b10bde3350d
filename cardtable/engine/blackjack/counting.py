"""The Hi-Lo count: +1 for each 2 to 6 that has been seen, -1 for each ten or ace."""

from typing import NamedTuple

from cardtable.engine.blackjack.table import Shoe
from cardtable.engine.cards import DECK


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

    def accepts(self, running: int, true: int) -> bool:
        """The running count must be exact; the true count may be rounded either way."""
        return running == self.running and abs(true - self.true) < 1
