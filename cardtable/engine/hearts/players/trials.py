"""Playing out several choices in the same deals, and telling a real gap from luck."""

from collections.abc import Sequence

import numpy as np

from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players import endings, network, reading
from cardtable.engine.hearts.players.playouts import Numbers, Playouts, bits
from cardtable.engine.hearts.players.sampling import FittingDeals
from cardtable.engine.hearts.players.stakes import Stakes
from cardtable.engine.hearts.rules import SEATS, Position
from cardtable.engine.shuffle import Chance

_DEALS_READ = 1200  # that are weighed by the play so far, to draw the sample from
_REAL_GAP = 2  # standard errors


class Trials:
    """A sample of the deals that a seat thinks likely, `draws` of them counting repeats.

    `counts` has how often each deal was drawn, and `drawn` those that were.
    """

    def __init__(self, position: Position, draws: int, chance: Chance) -> None:
        self.position, self.stakes = position, Stakes(position)
        fitting = FittingDeals(position)
        self.is_ending = fitting.count <= endings.MOST_DEALS.get(len(position.hand), 0)
        if self.is_ending:
            hands = fitting.every()
        else:
            is_blank = not position.received and len(position.plays) < 2
            hands = fitting.sample(draws if is_blank else max(draws, _DEALS_READ), chance)
        self.deals, weights = reading.read(position, hands, chance, keep_all=self.is_ending)
        self.counts = reading.drawn(weights, draws, chance)
        self.drawn = np.flatnonzero(self.counts)

    def solve(self, choices: Sequence[Cards]) -> endings.Solution | None:
        if not self.is_ending:
            return None
        return endings.solve(self.deals, [bits(cards) for cards in choices], self.stakes)

    def play_out(self, choices: Sequence[Cards], columns: Numbers) -> Playouts:
        """Play out every choice in these deals, choice after choice along the columns."""
        seat, deals = self.position.seat, self.deals.only(columns)
        if self.position.is_passing:
            network.choose_passes(deals, [other for other in range(SEATS) if other != seat])
        playouts = deals.only(np.tile(deals.columns, len(choices)))
        chosen = np.repeat([bits(cards) for cards in choices], len(columns))
        if self.position.is_passing:
            playouts.passes[seat] = chosen
            playouts.exchange()
        else:
            playouts.play(chosen)
        network.play_out(playouts)
        return playouts

    def losses(self, choices: Sequence[Cards], columns: Numbers) -> Numbers:
        """Return the seat's loss after each choice (a row) in each of these deals."""
        losses = self.stakes.losses(self.play_out(choices, columns))[self.position.seat]
        return np.asarray(losses).reshape(len(choices), len(columns))

    def is_real(self, gaps: Numbers) -> bool:
        """Whether the gaps in the deals drawn favour one choice by more than the draw's luck."""
        return is_sure_gap(gaps, self.counts[self.drawn], 0 if self.is_ending else _REAL_GAP)


def is_sure_gap(gaps: Numbers, counts: Numbers, errors: int) -> bool:
    """Whether the mean of the gaps is over so many standard errors, worked out in whole numbers."""
    total, draws = int(gaps @ counts), int(counts.sum())
    squares = sum(each * each for each in ((draws * gaps - total) * counts).tolist())
    return total > 0 and (total * draws) ** 2 > errors**2 * squares
