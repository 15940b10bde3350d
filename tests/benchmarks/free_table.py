"""Time the window's stalls at the free table. Not a test.

From the project's folder: python -m tests.benchmarks.free_table
"""

import os
import random
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest

from cardtable.engine.cards import DECK
from cardtable.engine.handover import MOST_PLAYERS, DealToPlay
from cardtable.engine.refusal import Refusal
from cardtable.ui.app.application import Application
from tests.games.free_table import PRESETS, random_action

MOVES = 100


def deals():
    for name in ("gin-rummy", "paodekuai"):
        yield name, PRESETS[name].record("benchmark", 1), PRESETS[name].customs
    hands = tuple(tuple(DECK * 8)[seat::MOST_PLAYERS] for seat in range(MOST_PLAYERS))
    seats = tuple(str(seat + 1) for seat in range(MOST_PLAYERS))
    record = replace(PRESETS["paodekuai"].record("benchmark", 1), seats=seats, hands=hands)
    yield "8 decks, 10 players", record, PRESETS["paodekuai"].customs


def measure(app):
    window = app.open_window()
    window.resize(1280, 800)
    window.central.switch_to("free-table")
    view, dice = window.central.activity, random.Random(0)
    QTest.qWait(1000)

    def turns(act):
        """Yield the CPU time of each turn of the loop, until the cards have landed."""
        step = act
        while step is act or view.felt.playback.is_busy:
            before = time.thread_time()
            with suppress(Refusal):
                step()
            yield time.thread_time() - before
            step = partial(app.processEvents, QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    print(f"{'a turn of the event loop, CPU seconds':38}  median     90%   worst  target")
    for name, record, customs in deals():
        deal = DealToPlay(record, ("",) * len(record.hands), customs.sorting, customs, frozenset())
        times = list(turns(partial(view.controller.begin, deal)))
        for move in range(MOVES):
            action = random_action(view.presenter.shown, dice)
            play = partial(view.controller.play_for, view.presenter, action)
            times += turns(view.controller.undo if move % 10 == 9 else play)
        figures = median(times), quantiles(times, n=10)[-1], max(times), 0.1
        print(f"{name:38}{''.join(f'{each:8.3f}' for each in figures)}")
    window.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for kind in ("CONFIG", "DATA", "CACHE"):
            os.environ[f"XDG_{kind}_HOME"] = f"{folder}/{kind}"
        measure(Application(["cardtable"]))
