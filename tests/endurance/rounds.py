"""The time of a blackjack action in the window after ten rounds and after `count`, side by side."""

import os
import time
from statistics import median

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from cardtable.engine.blackjack.events import Rebuy
from cardtable.engine.blackjack.rules import Strategy
from cardtable.engine.blackjack.strategy import keep_playing
from cardtable.storage.state_store import StateStore
from cardtable.ui.activities.blackjack.controller import CoachMode, Options
from cardtable.ui.main_window.window import MainWindow
from cardtable.ui.settings import Settings, Speed


def run(count, folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication.instance() or QApplication([])

    def sit(name):
        settings = Settings(QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat))
        settings.of(Options)
        settings.change(speed=Speed.OFF, coach=CoachMode.OFF)
        window = MainWindow(settings, StateStore(folder / name))
        window.central.switch_to("blackjack")
        window.show()
        return window

    def act(window, painted=True):
        activity = window.central.activity
        began = time.perf_counter()
        activity.controller.play(
            keep_playing(activity.controller._session.view, Strategy.STAND_17) or Rebuy()
        )
        activity.felt.playback.finish()
        if painted:
            app.processEvents()
        return time.perf_counter() - began

    def store(window):
        began = time.perf_counter()
        window.services.autosave.store("blackjack")
        return time.perf_counter() - began

    def play_to(window, rounds):
        while window.central.activity.controller._session.view.round < rounds:
            act(window, painted=False)

    play_to(old := sit("old"), count)
    times = {"young": [], "old": []}
    for number in range(12):
        play_to(young := sit(f"young-{number}"), 10)
        for _ in range(25):
            for age, window in (("young", young), ("old", old)):
                times[age].append((act(window), store(window)))
        young.close()
    old.close()
    size = max(path.stat().st_size for path in (folder / "old").glob("blackjack.*.json"))
    return {"kB of state": size // 1000} | {
        f"{age} {what} ms, median and worst": (
            round(1000 * median(each), 2),
            round(1000 * max(each), 1),
        )
        for age, pairs in times.items()
        for what, each in zip(("action", "store"), zip(*pairs, strict=True), strict=True)
    }
