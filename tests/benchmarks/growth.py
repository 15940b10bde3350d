"""CPU time and peak memory at ten times the cards, deals, pages or length of a file."""

import json
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path

from tests.benchmarks.scores import Score, medians
from tests.formats import repetitions

REPEATS = 3
SIZES = {"cards": 520, "deals": 2_000, "pages": 30, "bytes of junk": 20_000}


def figures(start):
    # Not getrusage, whose peak a process inherits from its parent.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    return {"time": (time.process_time() - start) * 1000, "memory": int(peak) / 1024}


def cards(count, hand):
    """Shuffled, dealt to ten players and painted, with motion off."""
    yield from hand.command("speed-off")
    yield from hand.set_up(players=10, decks=count // 52)
    hand.beat.setInterval(50)
    start = time.process_time()
    yield from hand.command("shuffle-and-deal")
    yield from hand.at_rest()
    assert sum(map(len, hand.activity.model.desk.hands)) == count
    return figures(start)


def written(deals, name, mark, marks):
    """The `deal` command, after one deal has paid for its imports."""
    from cardtable.cli.program import run

    path = Path.home() / name
    command = ["deal", "--seed", "bench", "-o", str(path), "--count"]
    assert run([*command, "1"], None) == 0
    start = time.process_time()
    assert run([*command, str(deals)], None) == 0
    result = figures(start)
    assert path.read_bytes().count(mark) == marks
    return result


def junk(length):
    """The time is that of all the files, so one that is read in quadratic time stands out."""
    from cardtable.engine.refusal import Refusal
    from cardtable.formats.deals import read_deals

    def read_all(length):
        for opening, scrap in product(repetitions.OPENINGS, repetitions.SCRAPS):
            with suppress(Refusal):
                list(read_deals(repetitions.repeated(opening, scrap, length).encode()))

    read_all(100)  # pays for the imports
    start = time.process_time()
    read_all(length)
    return figures(start)


def scores(bench):
    trials = {
        (kind, size * times): partial(bench.inside, __name__, kind, size * times)
        for kind, size in SIZES.items()
        for times in (1, 10)
    }
    typical = medians(trials, REPEATS)
    for kind, size in SIZES.items():
        for figure, unit in (("time", "ms"), ("memory", "MiB")):
            small, large = (typical[(kind, size * times), figure] for times in (1, 10))
            name = f"{figure} for {size * 10:,} {kind}"
            yield Score(name, large, unit, small, f"{size:,} {kind}", at_most=12)


if __name__ == "__main__":
    kind, count = sys.argv[1], int(sys.argv[2])
    if kind == "cards":
        from tests.benchmarks.script import perform

        perform(partial(cards, count))
    elif kind == "deals":
        print(json.dumps(written(count, "deals.pbn", b"[Deal ", count)))
    elif kind == "bytes of junk":
        print(json.dumps(junk(count)))
    else:
        print(json.dumps(written(2 * count, "deals.pdf", b"/Type /Page\n", count)))
