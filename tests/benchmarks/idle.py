"""What the app does while the user does nothing, on the start screen and in each activity."""

import gc
import time

from PySide6.QtCore import QAbstractEventDispatcher, QObject
from PySide6.QtWidgets import QApplication

from cardtable.workers.task_queue import TaskQueue
from tests.benchmarks.bench import OPENINGS
from tests.benchmarks.memory import call_the_coach
from tests.benchmarks.scores import CannotMeasure, Score
from tests.benchmarks.script import perform, seconds

WATCH = 2  # seconds
SETTLE = 2  # for the computer's replies and the storing of the last move
LET_GO_WITHIN = 60
COMMANDS = {
    "the start screen": ["show-start"],
    "Deal": ["show-deal", "shuffle-and-deal"],
    "Blackjack": ["show-blackjack", "chip-5", "deal-round"],
    "Matching": ["show-matching", "quick-game"],
    "Hearts": ["show-hearts", "begin", "hint"],
    "Dou Dizhu": ["show-doudizhu", "begin"],
    "Bridge": ["show-bridge-match", "begin"],
    "Guandan": ["show-guandan", "begin"],
}


def from_outside(program):
    program.screen.wait_until_still(0.2, with_cards=True)
    yield watch(program)
    for activity in OPENINGS:
        call_the_coach(program) if activity == "Blackjack" else program.begin(activity)
        if activity in ("Hearts", "Dou Dizhu", "Bridge", "Guandan"):
            program.press("h")  # a hint, from a worker
        yield watch(program)


def watch(program):
    program.screen.wait_until_still(SETTLE)
    before, ticks = program.wakings(), program.ticks()
    time.sleep(WATCH)
    wakings = sum(count - before.get(task, 0) for task, count in program.wakings().items())
    return wakings, program.ticks() - ticks


def workers_left(program):
    def workers():
        lines = ((folder / "cmdline").read_bytes() for folder in program.processes())
        return sum(b"--multiprocessing-fork" in line for line in lines)

    if not (before := workers()):
        raise CannotMeasure("no worker had started")
    time.sleep(LET_GO_WITHIN)
    return workers(), before


def timers(hand):
    """A slow timer might not fire while it is watched, so Qt is asked for them all."""
    counts = {}
    for name, commands in COMMANDS.items():
        for command in commands:
            yield from hand.command(command)
            yield from hand.at_rest()
        patience = seconds(5 * SETTLE)
        while running_timers(hand) and not patience():
            yield seconds(0.2)
        counts[name] = running_timers(hand)
    return counts


def running_timers(hand):
    """Not the one that fires once, to let an idle worker go."""
    from shiboken6 import isValid

    roots = {each for each in gc.get_objects() if isinstance(each, QObject) and isValid(each)}
    roots |= {QApplication.instance(), *QApplication.topLevelWidgets()}
    objects = roots.union(*(root.findChildren(QObject) for root in roots if not root.parent()))
    registered = QAbstractEventDispatcher.instance().registeredTimers
    assert registered(hand.beat), "a running timer was not seen"
    letting_go = {each._idle for each in objects if isinstance(each, TaskQueue)}
    return sum(len(registered(each)) for each in objects - {hand.beat} - letting_go)


def scores(bench):
    *_, command = bench.ours.values()
    with bench.new_user() as user, bench.running(command, user) as program:
        watched, (left, before) = list(from_outside(program)), workers_left(program)
    running = bench.inside(__name__)
    for name, (wakings, ticks) in zip(COMMANDS, watched, strict=True):
        counts = (wakings, ticks, running[name])
        wording = "{} context switches, {} CPU ticks, {} timers".format(*counts)
        yield Score(f"idle: {name}", sum(counts), "", at_most=0, wording=wording)
    name = f"workers left after {LET_GO_WITHIN} s idle"
    yield Score(name, left, "", at_most=0, wording=f"{left} of {before}")


if __name__ == "__main__":
    perform(timers, "start")
