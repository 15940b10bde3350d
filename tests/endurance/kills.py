"""Kill the app at random moments in play, and check where each restart finds it."""

import hashlib
import json
import multiprocessing
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from tests.endurance.process import run_app, start

COMMANDS = {
    "deal": "shuffle-and-deal reverse spread-rest undo redo",
    "blackjack": "chip-5 deal-round repeat-bet hit stand double split insure decline rebuy",
    "matching": "play-card play-card play-card play-card quick-game new-game skip",
    "hearts": "go-on",
    "doudizhu": "go-on",
    "bridge-match": "go-on",
    "guandan": "go-on",
    "bridge": "",
    "bridge-lesson": "go-on",
    "free-table": "",
    "together": "",
    "today-blackjack": "",
    "today-matching": "play-card",
    "today-hearts": "",
    "today-doudizhu": "",
    "today-bridge-match": "",
    "today-guandan": "",
}
SCORED = ("blackjack", "matching", "hearts", "doudizhu", "bridge-match", "guandan")
OF_SEVERAL_HANDS = ("hearts", "bridge-match", "guandan")
TODAYS = [name for name in COMMANDS if name.startswith("today-")]
_UNOPENED = {
    "here": "", "beside": [], "day": None, "next day": "begun", "awaits a computer": False,
    "results": 0,
}  # fmt: skip


def run(count, folder):
    dice, last, tally, played = random.Random(0), None, Counter(), Counter()
    for number in range(count + 1):
        with start(__name__, folder, number) as app:
            first = json.loads(app.stdout.readline())
            # By actions and not by the clock, so that a busy machine plays as far.
            later = [json.loads(app.stdout.readline()) for _ in range(dice.randrange(25))]
            time.sleep(dice.uniform(0, 0.1))
            assert app.poll() is None
            app.kill()
            later += [json.loads(line) for line in app.stdout if line.endswith("\n")]
        assert first["messages"] == []
        if last is not None:
            tally[_resumed_at(last, first)] += 1
        last = (first, *later)[-1]
        tally["actions"] += len(later)
        played.update(report["next"] for report in (first, *later)[:-1])
        for worker in {pid for report in later for pid in report["workers"]}:
            _wait_for_the_end_of(worker)
            tally["workers ended"] += 1
        for report in (first, *later):
            _check_chips(report)
            _check_days(report)
    results = {name: last[name]["results"] for name in SCORED}
    return dict(tally) | results | {"days": len(last["days"]), "actions in": dict(played)}


def _resumed_at(last, now):
    moved = [name for name in COMMANDS if now[name]["here"] != last[name]["here"]]
    for name in COMMANDS:
        gained = now[name]["results"] - last[name]["results"]
        most = 2 if name in OF_SEVERAL_HANDS else 1  # a hand's result, and its game's
        assert 0 <= gained <= (most if name in moved else 0)
    assert last["days"].items() <= now["days"].items()
    for name in moved:
        assert name == last["next"] or last[name]["awaits a computer"], name
        if now[name]["day"] == last[name]["day"]:
            assert last[name]["here"] in now[name]["beside"], name
        else:  # a new day, or a newly set table, has a history of its own
            assert now[name]["day"] == last[name]["next day"], name
    return "at the action in hand" if moved else "at the last completed action"


def _check_days(report):
    """A first try that has ended is in the calendar."""
    assert report["first tries"].items() <= report["days"].items()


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


def _play(window, number):
    """In the app. A line after each action tells where all the activities stand."""
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QMessageBox

    from cardtable.controllers.bridge import BridgeController
    from cardtable.controllers.hands import HandsController
    from cardtable.engine.bridge_lesson.boards import Role, lesson_of
    from cardtable.engine.hands.computers import move
    from cardtable.engine.levels import Level
    from cardtable.engine.refusal import Refusal
    from cardtable.formats.presets import find_preset
    from cardtable.ui.activities.registry import ACTIVITIES, START
    from tests.games import bridge, free_table
    from tests.ui.user import User

    assert {*COMMANDS, START} == set(ACTIVITIES)  # the start screen's part is the days' results
    dice = random.Random(number)
    user, autosave = User(window, None), window.services.autosave
    QMessageBox.exec = lambda box: QMessageBox.StandardButton.Yes  # to giving a game up

    def standing(name, is_first):
        controller = autosave.controller(name)
        if name == "today-blackjack":
            return decisions(controller)
        if name == "together":
            if not (controller.table and controller.table.seating.has_started):
                return _UNOPENED
            controller = controller.table.controller
        session = controller._session if controller.scorer else None
        history = session.history if session else controller._history

        def seen(state):
            return session.game.view(state, controller._seat_on_screen(state))

        def facts(entry):
            return (entry.seed, seen(entry.state)) if session else entry

        acting = session.to_act if session else ()
        is_awaited = bool(session) and getattr(session.state, "awaits_other_table", False)
        near = history.entries[max(0, history.cursor - 1) :][:3] if is_first else []
        beside = list(map(facts, near))
        # A late reply lengthens the last step.
        if isinstance(controller, HandsController | BridgeController):
            beside += [(step.seed, seen(moment.view)) for step in near for moment in step.moments]
        return {
            "here": _digest(facts(history.current)),
            "beside": list(map(_digest, beside)),
            "day": str(controller.today.day) if name in TODAYS else _beginning(history),
            "next day": str(_next_day(controller.today)) if name in TODAYS else "begun",
            "awaits a computer": is_awaited or bool(acting and controller._slow_player(acting[0])),
            "results": len(autosave.results(name)) if name in SCORED else 0,
        }

    def decisions(today):
        answers = today.answers
        return _UNOPENED | {
            "here": _digest((today.day, answers)),
            "beside": [_digest((today.day, answers[:-1]))],
            "day": str(today.day),
            "next day": str(_next_day(today)),
        }

    def figures(results):
        return {f"{name} {result.day}": result.own for name, result in results if result}

    def money():
        table = autosave.controller("blackjack")._session.view
        seat = table.seats[table.user]
        staked = sum(hand.bet for hand in seat.hands) + seat.insurance - seat.insurance_net
        return {
            "held": seat.chips,
            "at stake": seat.wager if table.between_rounds else seat.wager + staked,
            "net": sum(result.figures[1] for result in autosave.results("blackjack")),
            "rounds ended": table.round if table.between_rounds else table.round - 1,
        }

    def report(name, is_first):
        days = autosave.controller("start").days.results
        tries = [(each, _today(autosave.controller(each)).result) for each in TODAYS]
        facts = {each: standing(each, is_first) for each in COMMANDS} | {
            "days": figures((each, result) for (_, each), result in days.items()),
            "first tries": figures(tries),
            "money": money(),
            "next": name,
            "workers": [child.pid for child in multiprocessing.active_children()],
            "messages": [box.text() for box in window.findChildren(QMessageBox) if box.isVisible()],
        }
        print(json.dumps(facts), flush=True)

    def act(name):
        window.central.switch_to(name)
        user.settle()
        controller = autosave.controller(name)
        if name in TODAYS and (day := _next_day(_today(controller))):
            user.activity.receive(day)
        elif name in own_ways:
            own_ways[name](controller)
        elif isinstance(controller, HandsController):
            oppose(name, controller)
        else:
            command(COMMANDS[name].split())
        while jobs := [job for job in window.findChildren(QTimer) if _is_at_work(job)]:
            jobs[0].timeout.emit()
        go_on(name if dice.random() < 0.9 else dice.choice(list(COMMANDS)))

    def command(names):
        user.action(dice.choice([c for c in names if user.action(c).isEnabled()])).trigger()

    def oppose(name, controller):
        """Play as Easy would. Hard's replies come from the worker, between the actions."""
        table = controller.presenter.shown
        if name in SCORED and (not table.level or dice.random() < 0.02):
            command([f"level-{level}" for level in Level])
        elif table.is_hand_over:  # a day's deal has by now given way to the next day's
            command(COMMANDS[name].split())
        elif controller.presenter.is_own_turn:
            easy = partial(move, controller.game, Level.EASY)
            controller.presenter.play(controller._session.question(table.seat, easy)())

    def decide(controller):
        controller.look_at(len(controller.answers))
        if questions := controller.questions:
            controller.answer(dice.choice(list(questions[controller.number].moves)))

    def learn(controller):
        table = controller.presenter.shown
        if not table.lesson.boards or table.winners:
            boards = [find_preset("bridge").record(str(dice.random()), n) for n in (1, 2)]
            controller.open_lesson(lesson_of("A lesson", boards))
        elif not table.level:
            controller.take_seat(dice.choice(list(Role)))
        else:
            oppose("bridge-lesson", controller)

    def play_out(controller):
        if not controller._session.to_act or not controller._slow_player(controller.to_act[0]):
            action = bridge.random_action(controller._session.state, dice)
            controller.play_for(controller.presenter, action)

    def play_freely(controller):
        if not controller.public_table.hands:
            controller.begin(free_table.deal_of("gin-rummy"))
            return
        with suppress(Refusal):
            action = free_table.random_action(controller.public_table, dice)
            controller.play_for(controller.presenter, action)

    def host(controller):
        """Hearts, with computers in the guests' seats."""
        if not controller.table:
            controller.open("hearts")
        elif not controller.reception:
            controller.reopen(controller.table.address)
        elif not controller.table.seating.has_started:
            controller.start()
        elif controller.table.controller.is_round_over:
            controller.table.deal_next()
        else:
            oppose("together", controller.table.controller)

    own_ways = {
        "today-blackjack": decide,
        "bridge-lesson": learn,
        "bridge": play_out,
        "free-table": play_freely,
        "together": host,
    }

    def go_on(name, is_first=False):
        report(name, is_first)
        QTimer.singleShot(0, lambda: act(name))

    go_on(list(COMMANDS)[number % len(COMMANDS)], is_first=True)  # so that each has its turn


def _beginning(history):
    """Whether a table has been set. That starts a new history, as a new day does."""
    return "begun" if getattr(history.entries[0], "events", None) else None


def _today(controller):
    return getattr(controller, "today", controller)


def _next_day(today):
    """The day to begin, unless one is being played."""
    if today.result or not today.day:
        return (today.day or date(2026, 1, 1)) + timedelta(1)
    return None


def _digest(facts):
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _is_at_work(timer):
    return type(timer.parent()).__name__ == "StepRunner" and timer.isActive()


if __name__ == "__main__":
    launch_number = int(sys.argv[1])
    run_app(lambda window: _play(window, launch_number))
