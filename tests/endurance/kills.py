"""Kill the app at random moments in play, and check where each restart finds it."""

import hashlib
import json
import multiprocessing
import random
import sys
import time
from collections import Counter
from pathlib import Path

from tests.endurance.process import run_app, start

COMMANDS = {
    "deal": "shuffle-and-deal reverse spread-rest undo redo",
    "blackjack": "chip-5 deal-round repeat-bet hit stand double split insure decline rebuy",
    "matching": "play-card play-card play-card play-card quick-game new-game skip",
}


def run(count, folder):
    dice, last, tally = random.Random(0), None, Counter()
    for number in range(count + 1):
        with start(__name__, folder, number) as app:
            first = json.loads(app.stdout.readline())
            time.sleep(dice.uniform(0, 0.6))
            assert app.poll() is None
            app.kill()
            later = [json.loads(line) for line in app.stdout if line.endswith("\n")]
        assert first["messages"] == []
        if last is not None:
            tally[_resumed_at(last, first)] += 1
        last = (first, *later)[-1]
        tally["actions"] += len(later)
        for worker in {report["worker"] for report in later} - {0}:
            _wait_for_the_end_of(worker)
            tally["workers ended"] += 1
        for report in (first, *later):
            _check_chips(report)
    return dict(tally) | {name: last[name]["results"] for name in ("blackjack", "matching")}


def _resumed_at(last, now):
    moved = [name for name in COMMANDS if now[name]["here"] != last[name]["here"]]
    for name in COMMANDS:
        gained = now[name]["results"] - last[name]["results"]
        assert gained in ((0, 1) if name in moved else (0,))
    if not moved:
        return "at the last completed action"
    assert moved == [last["next"]] and last[moved[0]]["here"] in now[moved[0]]["beside"]
    return "at the action in hand"


def _check_chips(report):
    money = report["money"]
    assert report["blackjack"]["results"] == money["rounds ended"]
    fresh, odd = divmod(money["held"] + money["at stake"] - money["net"], 100_000)
    assert fresh >= 1 and odd == 0


def _wait_for_the_end_of(pid):
    for _ in range(300):
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return
        except OSError:
            return
        time.sleep(0.1)
    raise AssertionError(f"the worker {pid} outlived the window")


def _play(window, dice):
    """In the app. A line after each action tells where all three activities stand."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QMessageBox

    from tests.ui.user import User

    user, autosave = User(window, None), window.services.autosave
    QMessageBox.exec = lambda box: QMessageBox.StandardButton.Yes  # to giving a game up

    def standing(name):
        controller = autosave.controller(name)
        history = controller._session.history if controller.scorer else controller._history

        def digest(entry):
            facts = (entry.seed, entry.state.table) if controller.scorer else entry
            return hashlib.sha256(repr(facts).encode()).hexdigest()

        return {
            "here": digest(history.current),
            "beside": list(map(digest, history.entries[max(0, history.cursor - 1) :][:3])),
            "results": len(autosave.results(name)) if controller.scorer else 0,
        }

    def money():
        table = autosave.controller("blackjack")._session.view
        seat, is_open = table.seats[table.user], not table.between_rounds
        staked = sum(hand.bet for hand in seat.hands) + seat.insurance - seat.insurance_net
        return {
            "held": seat.chips,
            "at stake": seat.wager + staked * is_open,
            "net": sum(result.figures[1] for result in autosave.results("blackjack")),
            "rounds ended": table.round - is_open,
        }

    def report(name):
        facts = {each: standing(each) for each in COMMANDS} | {
            "money": money(),
            "next": name,
            "worker": max((child.pid for child in multiprocessing.active_children()), default=0),
            "messages": [box.text() for box in window.findChildren(QMessageBox) if box.isVisible()],
        }
        print(json.dumps(facts), flush=True)

    def act(name):
        window.central.switch_to(name)
        user.settle()
        usable = [c for c in COMMANDS[name].split() if user.action(c).isEnabled()]
        user.action(dice.choice(usable)).trigger()
        while jobs := [job for job in window.findChildren(QTimer) if _is_at_work(job)]:
            jobs[0].timeout.emit()
        go_on(name if dice.random() < 0.9 else dice.choice(list(COMMANDS)))

    def go_on(name):
        report(name)
        QTimer.singleShot(0, lambda: act(name))

    go_on(dice.choice(["deal", "blackjack", "blackjack", "matching"]))


def _is_at_work(timer):
    return type(timer.parent()).__name__ == "StepRunner" and timer.isActive()


if __name__ == "__main__":
    seeded = random.Random(sys.argv[1])
    run_app(lambda window: _play(window, seeded))
