"""Many rounds, played by the same dealer as at the table."""

from dataclasses import dataclass
from math import sqrt

from cardtable.engine.blackjack.events import Bet, Deal, NewShoe
from cardtable.engine.blackjack.game import advance
from cardtable.engine.blackjack.position import Chart
from cardtable.engine.blackjack.rules import CHIP, Rules, Strategy
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.shuffle import Chance

# Each batch has its own seed, so the result does not depend on how many processes share them.
_BATCH = 5000
_BOTTOMLESS = 10**12


@dataclass(frozen=True, slots=True)
class Tally:
    """Results of a bet of one chip, in hundredths."""

    rounds: int = 0
    total: int = 0
    squares: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.rounds + other.rounds, self.total + other.total, self.squares + other.squares
        )

    @property
    def mean(self) -> float:
        return self.total / self.rounds / CHIP

    @property
    def standard_error(self) -> float | None:
        if self.rounds < 2:
            return None
        variance = (self.squares - self.total**2 / self.rounds) / (self.rounds - 1)
        return sqrt(max(0, variance) / self.rounds) / CHIP


@dataclass(frozen=True)
class Simulation:
    rules: Rules
    strategy: Strategy
    chart: Chart | None
    rounds: int
    seed: str
    fresh_shoe: bool

    @property
    def batches(self) -> range:
        return range(0, self.rounds, _BATCH)

    def play(self, first_round: int) -> Tally:
        """Play the batch that begins at this round."""
        chance = Chance(Chance(self.seed, "simulation", first_round).seed(), "game")
        state = State(Table(self.rules, (Seat(chips=_BOTTOMLESS),)))
        state = advance(advance(state, NewShoe(), chance), Bet(CHIP), chance)
        nets: list[int] = []
        for _ in range(min(_BATCH, self.rounds - first_round)):
            if self.fresh_shoe and nets:
                state = advance(state, NewShoe(), chance)
            state = advance(state, Deal(), chance)
            while state.table.turn is not None:
                state = advance(state, choose(self.strategy, state.table, self.chart), chance)
            nets.append(state.table.seats[0].net)
        return Tally(len(nets), sum(nets), sum(net * net for net in nets))
