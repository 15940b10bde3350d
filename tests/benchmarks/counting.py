"""Time the counting simulator beside `blackjack simulate`, and the indices. A script, not a test.

From the project's folder: python -m tests.benchmarks.counting
"""

import os
import resource
import time
from statistics import median

from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.engine.blackjack.shoe_simulator import CountSimulation
from cardtable.engine.blackjack.simulation import Simulation

RUNS = 5
TABLES = {
    "6 decks": Rules(),
    "1 deck, 90% dealt": Rules(decks=1, depth=90),
    "8 decks, most options": Rules(decks=8, hits_soft_17=True, resplit_aces=True, surrender=True),
}


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def rounds_a_second(simulation, run):
    tally, seconds = timed(simulation.play, simulation.batches[run])
    return tally.rounds / seconds


def report():
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the app; NumPy reads it when imported
    from cardtable.engine.blackjack.analysis import chart
    from cardtable.engine.blackjack.analysis.indices import UP_CARDS, column_indices, gathered

    print(f"Rounds a CPU second, median of {RUNS} batches; CPU seconds for the indices")
    print(f"{'':22}{'simulate':>10}{'count':>11}{'ratio':>7}{'indices':>9}{'slowest column':>16}")
    for name, rules in TABLES.items():
        columns, seconds = zip(*(timed(column_indices, rules, up) for up in UP_CARDS), strict=True)
        moves = chart(rules)
        table = Simulation(rules, Strategy.BASIC, moves, 10**9, "benchmark", fresh_shoe=False)
        arrays = CountSimulation(rules, moves, gathered(rules, columns), 10**9, "benchmark")
        # Taking turns spreads any change in the machine's speed over both sides.
        runs = [(rounds_a_second(table, run), rounds_a_second(arrays, run)) for run in range(RUNS)]
        slow, fast = map(median, zip(*runs, strict=True))
        speeds = f"{slow:10,.0f}{fast:11,.0f}{fast / slow:7.0f}"
        print(f"{name:22}{speeds}{sum(seconds):9.1f}{max(seconds):16.2f}", flush=True)
    print(f"{'target':22}{'200, then 500':>28}{10:9}{1:16}")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"This process peaks at {megabytes:.0f} MB; target 300")


if __name__ == "__main__":
    report()
