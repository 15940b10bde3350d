"""Each card tried double dummy on deals that fit, until the best is clear or the work is done."""

from collections.abc import Mapping
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from cardtable.engine.bridge.bidding.hands import Reals
from cardtable.engine.bridge.players.foresight import Foresight
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.sampling import layouts
from cardtable.engine.bridge.players.solving import Solving
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


class Effort(NamedTuple):
    """An amount of work, in DDS's nodes and in deals."""

    least: int  # is spent on every choice
    most: int  # is spent on a close one
    fewest_deals: int  # are tried even past that, up to twice the work
    most_deals: int
    with_foresight: int = 0  # is the most in all, when declarer may be putting off a guess


EFFORTS = {
    Level.MEDIUM: Effort(30_000, 150_000, 5, 12),
    Level.HARD: Effort(500_000, 2_600_000, 20, 240, 5_500_000),
}
_BATCH = 4  # deals between looks at the result
_HABIT = 25  # deals at which a reluctance counts in full. With more, the trials count for more
_SURE = 2.5  # standard errors. With fewer, one of the many looks would stop on a run of luck
_SETTLED = 0.03  # IMPs. An error below this is not worth more work
_FORESEEN = range(12, 33)  # deals
_FORESIGHT_COST = 8  # of a deal, beside that of solving it once
_MOST_FORESEEN = 5  # cards
_WORTH_A_LOOK = 0.2  # IMPs that foresight may gain


class Outcome(NamedTuple):
    success: float  # the share of deals on which the player's side makes the contract, or sets it
    tricks: float  # of that side, on average


class Gap(NamedTuple):
    """By how much one card does worse than another, in IMPs."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.mean > 2 * self.error


class Trials:
    """The cards of one turn, tried on likely deals. `best` is the one to play."""

    def __init__(
        self, outlook: Outlook, reluctance: Mapping[Card, float], chance: Chance, level: Level
    ) -> None:
        """`reluctance` has the cards to try, each with the IMPs that it must gain to be chosen."""
        self._outlook, self._reluctance, self._effort = outlook, reluctance, EFFORTS[level]
        self._solving = Solving(outlook)
        self._loss_table = np.array(self._solving.losses)
        self._deals: list[Position] = []
        self._tricks: dict[Card, list[int]] = {card: [] for card in reluctance}
        self._most: list[int] = []  # the tricks of each deal's best card
        self._few: list[Position] = []  # the first deals, for which foresight can be afforded
        self._foreseen: dict[Card, list[int]] = {}  # the tricks in those
        hands, tricks = layouts(outlook, chance), tuple(outlook.tricks)
        won = outlook.won if outlook.declares else len(tricks) - outlook.won
        while self._goes_on():
            self._try(Position(outlook.contract, next(hands), outlook.trick, tricks, won))
        self.best = min(reluctance, key=self._demerit)
        if outlook.declares and len(outlook.trick.cards) % 2 == 0:
            self._look_ahead()

    def gap(self, card: Card) -> Gap:
        """Return what a card loses beside the best. Foresight counts if both have had it."""
        plain = self._losses(self._tricks[card]) - self._losses(self._tricks[self.best])
        if not self._are_foreseen(card):
            return Gap(float(plain.mean()), _error(plain))
        later = self._later_losses(card) - self._later_losses(self.best)
        return Gap(float(plain.mean() + later.mean()), hypot(_error(plain), _error(later)))

    def outcomes(self, rival: Card) -> tuple[Outcome, Outcome]:
        """Return how the best card and a rival do."""
        is_foreseen = self._are_foreseen(rival)
        return self._outcome(self.best, is_foreseen), self._outcome(rival, is_foreseen)

    def foresee(self, card: Card) -> None:
        """Give one more card the foresight that the best has had, with work of its own."""
        if self.best in self._foreseen and card not in self._foreseen:
            self._foresee(card, self._solving.work + self._effort.most)

    def _foresee(self, card: Card, most_work: int) -> None:
        foresight = Foresight(self._solving, most_work)
        if not foresight.is_spent:
            tricks = foresight.tricks(self._few, card)
            if not foresight.is_spent:
                self._foreseen[card] = tricks

    def _goes_on(self) -> bool:
        effort, deals, work = self._effort, len(self._deals), self._solving.work
        if deals < effort.fewest_deals:
            return work + work // max(1, deals) < 2 * effort.most
        if deals >= effort.most_deals or work >= effort.most:
            return False
        if work < effort.least or deals % _BATCH:
            return True
        demerits = {card: self._demerit(card) for card in self._reluctance}
        self.best = min(demerits, key=demerits.__getitem__)
        errors = {card: self.gap(card).error for card in demerits}
        return any(
            error > _SETTLED and demerits[card] - demerits[self.best] < _SURE * error
            for card, error in errors.items()
        )

    def _try(self, deal: Position) -> None:
        values = self._solving.values(deal)
        self._deals.append(deal)
        self._most.append(max(values.values()))
        for card, tricks in self._tricks.items():
            tricks.append(values[card])

    def _look_ahead(self) -> None:
        """If the best card counts on a later guess, change to one that foresight prefers."""
        outlook, work, most_work = self._outlook, self._solving.work, self._effort.with_foresight
        affordable = (most_work - work) * len(self._deals) // work
        count = min(affordable // _FORESIGHT_COST, len(self._deals), _FORESEEN[-1])
        if count not in _FORESEEN:
            return
        self._few = self._deals[:count]
        self._foresee(self.best, most_work)
        # Of the leads in a suit, one is tried that runs an honour, and one that does not.
        kinds: dict[object, Card] = {}
        for card in sorted(self._reluctance, key=self._demerit):
            kind = card if outlook.trick.cards else (card.suit, outlook.above(card) == 1)
            kinds.setdefault(kind, card)
        for card in list(kinds.values())[1:_MOST_FORESEEN]:
            if self.best not in self._foreseen:
                return
            behind = self._demerit(card) - self._demerit(self.best)
            if self._later_losses(self.best).mean() < behind + _WORTH_A_LOOK:
                return
            self._foresee(card, most_work)
            if card in self._foreseen:
                later = self._later_losses(self.best) - self._later_losses(card)
                if later.mean() - _error(later) > behind:
                    self.best = card

    def _are_foreseen(self, rival: Card) -> bool:
        return rival in self._foreseen and self.best in self._foreseen

    def _outcome(self, card: Card, is_foreseen: bool) -> Outcome:
        tricks = np.array((self._foreseen if is_foreseen else self._tricks)[card])
        enough = self._outlook.won + self._outlook.needed
        return Outcome(float((tricks >= enough).mean()), float(tricks.mean()))

    def _losses(self, tricks: list[int]) -> Reals:
        return self._loss_table[self._most[: len(tricks)], tricks]

    def _later_losses(self, card: Card) -> Reals:
        """Return what a card loses in each deal by the guesses that it leaves for later."""
        foreseen = self._foreseen[card]
        return self._losses(foreseen) - self._losses(self._tricks[card][: len(foreseen)])

    def _demerit(self, card: Card) -> float:
        """Return the IMPs that a card loses on average, with the reluctance to play it."""
        habit = 0.4 + 0.6 * _HABIT / max(_HABIT, len(self._deals))
        return float(self._losses(self._tricks[card]).mean()) + habit * self._reluctance[card]


def _error(gaps: Reals) -> float:
    return float(gaps.std()) / sqrt(max(1, len(gaps) - 1))
