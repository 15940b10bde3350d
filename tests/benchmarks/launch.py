"""From starting the process to its first window, and to a painted table of cards."""

import sys
from functools import partial

from tests.benchmarks.bench import installed
from tests.benchmarks.scores import Score, medians

REPEATS = 21
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1280, 820)
window.show()
app.exec()
"""


def bare_window(bench):
    with bench.new_user() as user, bench.running([sys.executable, "-c", BARE], user) as program:
        return {"window": (program.mapped - program.started) * 1000}


def two_launches(bench, command, is_ours):
    figures = {}
    with bench.new_user() as user:
        for launch in ("first", "second"):
            with bench.running(command, user) as program:
                table, whole = bench.screen.wait_until_still(0.3, with_cards=is_ours)
                figures[launch, "window"] = (program.mapped - program.started) * 1000
                figures[launch, "table"] = (table - program.started) * 1000
                figures[launch, "whole"] = (whole - program.started) * 1000
                if launch == "first":
                    program.quit()
    return figures


def scores(bench):
    trials = {
        "bare": partial(bare_window, bench),
        "kpat": partial(two_launches, bench, [installed("kpat", "kpat")], False),
    } | {way: partial(two_launches, bench, command, True) for way, command in bench.ours.items()}
    medians(trials, 1)  # fills the caches of the disk and of bytecode
    typical = medians(trials, REPEATS)
    cases = [
        (way, launch, f"{way}, {words}")
        for way in bench.ours
        for launch, words in (("first", "new user"), ("second", "resuming"))
    ]
    for way, launch, words in cases:
        ours, bare = typical[way, (launch, "window")], typical["bare", "window"]
        yield Score(f"first window: {words}", ours, "ms", bare, "bare PySide6", at_most=1.5)
    for way, launch, words in cases:
        ours, kpat = typical[way, (launch, "table")], typical["kpat", (launch, "window")]
        yield Score(f"painted table: {words}", ours, "ms", kpat, "KPat's window", under=1)
    for way in bench.ours:
        ours, kpat = typical[way, ("first", "whole")], typical["kpat", ("first", "window")]
        yield Score(f"with every control too: {way}, new user", ours, "ms", kpat, "KPat's window")
