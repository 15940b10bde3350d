"""From starting the process to its whole window on the screen, beside KPat's."""

from functools import partial

from tests.benchmarks.bench import installed
from tests.benchmarks.scores import Score, medians

REPEATS = 11
STILL_FOR = 0.8  # seconds without a change, after which a window counts as whole
LAUNCHES = ("new user", "resuming")


def two_launches(bench, command, is_ours):
    figures = {}
    with bench.new_user() as user:
        for launch in LAUNCHES:
            with bench.running(command, user) as program:
                whole = bench.screen.wait_until_still(STILL_FOR, with_cards=is_ours)
                figures[launch] = (whole - program.started) * 1000
                program.quit()
    return figures


def scores(bench):
    trials = {
        way: partial(two_launches, bench, command, True) for way, command in bench.ours.items()
    }
    trials["kpat"] = partial(two_launches, bench, [installed("kpat", "kpat")], False)
    medians(trials, 1)  # fills the caches of the disk and of bytecode
    typical = medians(trials, REPEATS)
    for way in bench.ours:
        for launch in LAUNCHES:
            name, kpat = f"launch to the whole window: {way}, {launch}", typical["kpat", launch]
            yield Score(name, typical[way, launch], "ms", kpat, "KPat", at_most=1.3)
