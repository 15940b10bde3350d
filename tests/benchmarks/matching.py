"""How long the hard level thinks, and how long Skip to the End takes for a very long game.

Run with: python -m tests.benchmarks.matching
"""

import os
import tempfile
import time
from itertools import pairwise
from statistics import median

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MATCHING, NewGame
from cardtable.engine.matching.players import any_seat
from cardtable.engine.matching.rules import Rules
from cardtable.engine.session import Session
from cardtable.storage.state_store import StateStore
from cardtable.ui.main_window.window import MainWindow
from cardtable.ui.settings import Settings

LONG_GAME = "long 906"  # 3,260 plays


def hard_moves():
    seconds = []

    def timed(table, chance):
        start = time.process_time()
        play = any_seat(table, chance)
        if table.players[table.turn] is Level.HARD:
            seconds.append(time.process_time() - start)
        return play

    for game in range(20):
        players = (Level.HARD, Level.MEDIUM)
        Session(MATCHING, f"bench {game}", timed).play(NewGame(None, game % 2, Rules(3), players))
    return seconds


def skip(app, activity):
    """From the click until the result is painted, and the longest that the window was deaf."""
    activity.presenter.start(NewGame(), LONG_GAME)
    activity.felt.playback.finish()
    app.processEvents()
    marks = [time.perf_counter()]
    activity.action_set["skip"].trigger()
    while not activity.presenter.shown.is_over:
        marks.append(time.perf_counter())
        app.processEvents()
    marks.append(time.perf_counter())
    app.processEvents()
    marks.append(time.perf_counter())
    return marks[-1] - marks[0], max(b - a for a, b in pairwise(marks))


def main():
    moves = hard_moves()
    print(
        f"hard level, {len(moves)} moves: "
        f"median {median(moves) * 1e3:.1f} ms, worst {max(moves) * 1e3:.1f} ms"
    )
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        window = MainWindow(
            Settings(QSettings(f"{folder}/settings.ini", QSettings.Format.IniFormat)), StateStore()
        )
        window.resize(1280, 800)
        window.show()
        window.central.switch_to("matching")
        activity = window.central.activity
        totals, stalls = zip(*(skip(app, activity) for _ in range(7)), strict=True)
        plays = activity.presenter.shown.plays
        window.close()
    print(
        f"skip to the end of {plays} plays: {median(totals) * 1e3:.0f} ms, "
        f"longest stall {median(stalls) * 1e3:.0f} ms"
    )


if __name__ == "__main__":
    main()
