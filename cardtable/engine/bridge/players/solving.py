"""Double-dummy results for one choice of card: their worth in IMPs, and the work that they took."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import TRICKS, Contract
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.score import imps, is_vulnerable, score
from cardtable.engine.cards import Card

Values = dict[Card, int]  # each legal card, with all the tricks that its side then ends with

_OVERHEAD = 900  # the work of setting up a search
_TRICK = 0.5  # IMPs that a trick counts for beside its score


class Solving:
    """The solver's answers for one turn, remembered, with the `work` that they have taken."""

    def __init__(self, outlook: Outlook) -> None:
        self.work = 0  # in DDS's nodes, of which it looks at about 2.6 million a second
        self._solved: dict[object, Values] = {}
        vulnerable = is_vulnerable(outlook.declarer, outlook.seen.vulnerable)
        # By the tricks that the player's side could take, and by those that it takes.
        self.losses = _losses(outlook.contract, vulnerable, outlook.declares)
        solver.forget()

    def values(self, position: Position) -> Values:
        trick = position.trick
        key = position.hands, trick.leader, trick.cards, position.won
        if key not in self._solved:
            found, nodes = solver.search(position.hands, trick.trumps, trick.leader, trick.cards)
            is_declarers = position.declares(trick.turn)
            won = position.won if is_declarers else len(position.tricks) - position.won
            self._solved[key] = {card: won + tricks for card, tricks in found.items()}
            self.work += nodes + _OVERHEAD
        return self._solved[key]

    def loss(self, results: Sequence[Values], card: Card) -> float:
        """Return the IMPs that a card loses on average."""
        return fmean(self.losses[max(values.values())][values[card]] for values in results)


@cache
def _losses(contract: Contract, vulnerable: bool, declares: bool) -> list[list[float]]:
    scores = [score(contract, taken, vulnerable) for taken in range(TRICKS + 1)]
    if not declares:
        scores = [-points for points in reversed(scores)]
    return [
        [imps(best - own) + _TRICK * (could - took) for took, own in enumerate(scores)]
        for could, best in enumerate(scores)
    ]
