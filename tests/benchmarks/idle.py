"""What the app does while the user does nothing, in each activity."""

import gc
import time

from PySide6.QtCore import QAbstractEventDispatcher, QObject
from PySide6.QtWidgets import QApplication

from tests.benchmarks.memory import call_the_coach
from tests.benchmarks.scores import Score
from tests.benchmarks.script import perform, seconds

WATCH = 2  # seconds
SETTLE = 2  # for the computer's replies and the storing of the last move
ACTIVITIES = {"deal": "dealing", "blackjack": "blackjack", "matching": "the matching game"}


def from_outside(bench):
    with bench.new_user() as user, bench.running(bench.ours["source"], user) as program:
        bench.screen.wait_until_still(0.2, with_cards=True)
        program.press("ctrl+n")
        yield watch(program)
        call_the_coach(program)
        yield watch(program)
        program.press("ctrl+3")
        yield watch(program)


def watch(program):
    program.screen.wait_until_still(SETTLE)
    before, ticks = program.wakings(), program.ticks()
    time.sleep(WATCH)
    wakings = sum(count - before.get(task, 0) for task, count in program.wakings().items())
    return wakings, program.ticks() - ticks


def timers(hand):
    """A slow timer might not fire while it is watched, so Qt is asked for them all."""
    counts = {}
    for name, commands in zip(
        ACTIVITIES, [["shuffle-and-deal"], ["chip-5", "deal-round"], ["quick-game"]], strict=True
    ):
        for command in (f"show-{name}", *commands):
            yield from hand.command(command)
        yield from hand.at_rest()
        patience = seconds(SETTLE)
        while running_timers(hand) and not patience():
            yield seconds(0.2)
        counts[name] = running_timers(hand)
    return counts


def running_timers(hand):
    from shiboken6 import isValid

    roots = {each for each in gc.get_objects() if isinstance(each, QObject) and isValid(each)}
    roots |= {QApplication.instance(), *QApplication.topLevelWidgets()}
    objects = roots.union(*(root.findChildren(QObject) for root in roots if not root.parent()))
    registered = QAbstractEventDispatcher.instance().registeredTimers
    assert registered(hand.beat), "a running timer was not seen"
    return sum(len(registered(each)) for each in objects - {hand.beat})


def scores(bench):
    watched, running = list(from_outside(bench)), bench.inside(__name__)
    for (name, words), (wakings, ticks) in zip(ACTIVITIES.items(), watched, strict=True):
        counts = (wakings, ticks, running[name])
        wording = "{} context switches, {} CPU ticks, {} timers".format(*counts)
        yield Score(f"idle: {words}", sum(counts), "", at_most=0, wording=wording)


if __name__ == "__main__":
    perform(timers)
