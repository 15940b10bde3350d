"""Time the blackjack analysis beside Debian's `dealer`, in one run. A script, not a test.

From the project's folder: python -m tests.benchmarks.analysis
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Position, full_shoe
from cardtable.engine.blackjack.rules import Rules

PROJECT = Path(__file__).parents[2]
RUNS = 9
DEALS = """generate 300000
produce 300000
condition shape(north, any 4333 + any 4432 + any 5332) and hcp(north) >= 15 and hcp(north) <= 17
action average hcp(north)
"""


def seconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def time_dealer(program):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([program, "-s", "1"], input=DEALS, text=True, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def time_edge():
    numpy = seconds(__import__, "numpy")
    start = time.process_time()
    from cardtable.engine.blackjack.analysis import edge

    edge(Rules())
    spent = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return {"numpy": numpy, "edge": spent, "megabytes": megabytes}


def time_advice():
    """Each position once, so the first for each up card pays for the dealer's tables."""
    from cardtable.engine.blackjack.analysis import advise, chart
    from tests.engine.test_analysis_reference import cases, position_of

    return {
        "median": median(seconds(advise, position_of(case)) for case in cases("decisions")),
        "pairs": [seconds(advise, position) for position in every_pair()],
        "chart": seconds(chart, Rules()),
    }


def every_pair():
    moves = (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)
    for rules in (Rules(), Rules(decks=8, hits_soft_17=True, resplit_aces=True)):
        for card in range(1, 11):
            for up in range(1, 11):
                unseen = list(full_shoe(rules.decks))
                for shown in (card, card, up):
                    unseen[shown - 1] -= 1
                yield Position(rules, (card, card), up, tuple(unseen), moves)


def afresh(job):
    command = [sys.executable, "-m", "tests.benchmarks.analysis", job]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output(command, cwd=PROJECT, env=one_thread))


def report():
    program = shutil.which("dealer") or shutil.which("dealer", path="/usr/games")
    if not program:
        sys.exit("The baseline needs Debian's package `dealer`.")
    # Taking turns spreads any change in the machine's speed over both sides.
    runs = [
        {"dealer": time_dealer(program)} | afresh("edge") | afresh("advice") for _ in range(RUNS)
    ]

    def typical(name):
        return median(run[name] for run in runs)

    baseline = typical("dealer")
    worst_pair = max(map(median, zip(*(run["pairs"] for run in runs), strict=True)))
    print(f"CPU time, median of {RUNS} runs       ms   ratio  target")
    for name, spent, target in [
        ("dealer, 300,000 deals", baseline, ""),
        ("edge, in a new process", typical("edge"), "1"),
        ("advice, median position", typical("median"), "0.05"),
        ("advice, worst pair", worst_pair, "0.333"),
        ("chart", typical("chart"), ""),
        ("importing NumPy", typical("numpy"), ""),
    ]:
        print(f"{name:28}{spent * 1000:7.1f}{spent / baseline:8.3f}{target:>8}")
    print(f"edge's process peaks at {max(run['megabytes'] for run in runs):.0f} MB; target 200")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        report()
    else:
        print(json.dumps({"edge": time_edge, "advice": time_advice}[sys.argv[1]]()))
