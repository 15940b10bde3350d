"""A lone Hi-Lo counter's rounds, in thousands of shoes at once. See docs/reference/counting.md.

A simulation is made of batches that can be played in any order. Importing this loads no NumPy.
"""

from dataclasses import dataclass

from cardtable.engine.blackjack.betting import CountTally
from cardtable.engine.blackjack.index_plays import Indices
from cardtable.engine.blackjack.position import Chart
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.shuffle import Chance

__all__ = ["CountSimulation"]

# Each batch has its own seed, so the result does not depend on how many processes share them.
_BATCH = 1_000_000


@dataclass(frozen=True)
class CountSimulation:
    rules: Rules
    chart: Chart
    indices: Indices | None  # None plays the chart and never insures
    rounds: int
    seed: str

    @property
    def batches(self) -> range:
        return range(0, self.rounds, _BATCH)

    def play(self, batch: int) -> CountTally:
        """Play one of `batches`."""
        # The process that hands out the batches need not pay for NumPy.
        from cardtable.engine.blackjack.shoe_simulator.decisions import Decisions
        from cardtable.engine.blackjack.shoe_simulator.sampling import tally_rounds

        decisions = Decisions(self.rules, self.chart, self.indices)
        seed = int(Chance(self.seed, "counting", batch).seed(), 16)
        return tally_rounds(self.rules, decisions, min(_BATCH, self.rounds - batch), seed)
