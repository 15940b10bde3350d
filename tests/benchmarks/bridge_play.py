"""Time Show Values, the review and the window's stalls at the bridge table. Not a test.

From the project's folder: python -m tests.benchmarks.bridge_play
"""

import multiprocessing
import os
import random
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest

from cardtable.engine.bridge.contract import Contract
from cardtable.engine.bridge.events import ALL_OPEN, Dealt, Started
from cardtable.engine.bridge.game import Play
from cardtable.engine.bridge.solver import library_path
from cardtable.formats.saves.bridge import board_of
from cardtable.ui.app.application import Application
from tests.double_dummy import REFERENCE, record_of


def cpu_time():
    """Return the seconds that the window and its workers have spent on a processor. Linux only."""
    workers = (Path(f"/proc/{child.pid}/task") for child in multiprocessing.active_children())
    threads = (path.read_text() for tasks in workers for path in tasks.glob("*/schedstat"))
    return time.process_time() + sum(int(text.split()[0]) for text in threads) / 1e9


def measure(app):
    window = app.open_window()
    window.resize(1280, 800)
    window.central.switch_to("bridge")
    view, dice, stalls = window.central.activity, random.Random(0), []
    controller, presenter = view.controller, view.presenter

    QTest.qWait(1000)  # the window's first drawing is timed by the benchmark of the launch

    def timed(act, is_done):
        """Return the wall and CPU time until it is done, and note that of each turn of the loop."""
        spent, started, step = cpu_time(), time.perf_counter(), act
        while step is act or not is_done():
            before = time.thread_time()
            step()
            stalls.append(time.thread_time() - before)
            step = partial(app.processEvents, QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return time.perf_counter() - started, cpu_time() - spent

    def play_a_card():
        view.felt.playback.finish()
        controller.play_for(presenter, Play(dice.choice(presenter.shown.position.legal)))

    leads, values, endings = [], [], []
    for entry in REFERENCE:
        cells = [(n, s, seat) for seat, row in entry["tricks"].items() for s, n in row.items()]
        tricks, strain, declarer = max(cells)
        controller.show_values(False)
        contract = Contract(max(1, tricks - 6), strain, declarer)
        board = board_of(record_of(entry))._replace(contract=contract)
        for action in (Dealt(board), Started(contract, ALL_OPEN)):
            timed(partial(controller.play, action), lambda: controller.worker.is_idle)
        leads.append(timed(partial(controller.show_values, True), lambda: controller.values))
        values += [leads[-1], *(timed(play_a_card, lambda: controller.values) for _ in range(15))]
        endings.append(timed(controller.play_the_rest, lambda: controller.review))
    window.close()
    return leads, values, endings, stalls


def report(leads, values, endings, stalls):
    print(f"{f'{len(REFERENCE)} deals, seconds':40}  median     90%   worst  target")
    waits = (
        ("Show Values at the opening lead", leads, "0.15"),
        ("Show Values in tricks 1 to 4", values, "0.15"),
        ("Claim at trick 4, with its review", endings, ""),
    )
    rows = [
        (f"{name} ({clock})", times, target)
        for name, pairs, target in waits
        for clock, times in zip(("wall", "CPU"), zip(*pairs, strict=True), strict=True)
    ]
    for name, times, target in (*rows, ("A turn of the event loop (CPU)", stalls, "0.10")):
        figures = median(times), quantiles(times, n=10)[-1], max(times)
        print(f"{name:40}{''.join(f'{each:8.3f}' for each in figures)}{target:>8}")


if __name__ == "__main__":
    if not library_path():
        sys.exit("This needs the package `endplay`.")
    with TemporaryDirectory() as folder:
        for kind in ("CONFIG", "DATA", "CACHE"):
            os.environ[f"XDG_{kind}_HOME"] = f"{folder}/{kind}"
        report(*measure(Application(["cardtable"])))
