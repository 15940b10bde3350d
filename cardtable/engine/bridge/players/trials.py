"""Each card tried double dummy on deals that fit, and what it comes to on average."""

from itertools import islice
from statistics import fmean

from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.sampling import layouts
from cardtable.engine.bridge.solver import card_values
from cardtable.engine.cards import Card
from cardtable.engine.shuffle import Chance


class Trials:
    def __init__(self, outlook: Outlook, chance: Chance, deals: int) -> None:
        self._outlook, trick = outlook, outlook.trick
        self._results = [
            card_values(hands, trick.trumps, trick.leader, trick.cards)
            for hands in islice(layouts(outlook, chance), deals)
        ]

    def tricks(self, card: Card) -> float:
        return self._outlook.won + fmean(result[card] for result in self._results)

    def success(self, card: Card) -> float:
        return fmean(result[card] >= self._outlook.needed for result in self._results)

    def loss(self, card: Card) -> float:
        return -self.tricks(card) - 6 * self.success(card)
