"""Random input to the real window. Whenever motion ends, the felt must agree with the model."""

import json
import os
import random
import sys
import traceback
from array import array
from collections import Counter
from importlib import import_module
from inspect import isfunction
from pathlib import Path
from pkgutil import walk_packages
from statistics import median

from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog

from cardtable import ui
from cardtable.ui.widgets.errors import reports_errors
from tests.endurance.process import run_app, start

LEFT, PLAIN, CTRL = (
    Qt.MouseButton.LeftButton,
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ControlModifier,
)
KEYS = "Space Return Escape Tab Left Right Up Down Home End PageUp PageDown Backspace F9 1 2 3 4"
KEYS = [getattr(Qt.Key, f"Key_{name}") for name in (*KEYS.split(), *"ACDEHINPQRSTU")]
ENOUGH_FOR_ALL = 10_000  # inputs, to come to every activity
NEVER = ("quit", "print")  # the one ends the run, and the other talks to the system
FROM_DEAL = ("play-out", "play-out", "play-lesson", "play-lesson", "play-freely", "play-together")


def run(count, folder, seed=0):
    with start(__name__, folder, count, seed) as app:
        said = app.stdout.read()
    assert app.returncode == 0, said
    tally = json.loads(said)
    assert count < ENOUGH_FOR_ALL or not tally["not visited"], tally
    return tally


class Monkey:
    def __init__(self, window, count, seed):
        from tests.ui.user import User

        self.window, self.count, self.dice = window, count, random.Random(seed)
        self.user, self.done, self.tally = User(window, None), 0, Counter()
        self.in_dialog, self.busy_levels = 0, set()
        # Arrays, since these readings are themselves in the memory that they measure.
        self.memory = {name: array("f") for name in ("VmRSS", "RssAnon")}
        self.ways = []  # further on, that have not been taken since all were
        self.pauses = random.Random(seed)
        self.kinds = {
            self.click: 30, self.double_click: 8, self.triple_click: 4, self.drag: 10,
            self.key: 26, self.undo_or_redo: 10, self.resize: 0.6, self.switch_activity: 1,
            self.go_further: 1.2, self.switch_language: 0.1, self.command: 4,
        }  # fmt: skip
        sys.excepthook = self.fail
        QTimer.singleShot(0, self.step)

    def fail(self, *error):
        print(f"after {self.done} inputs:", "".join(traceback.format_exception(*error)), flush=True)
        os._exit(1)

    def step(self):
        # First, since an input may open a dialog that has an event loop of its own.
        QTimer.singleShot(self.pauses.choice([1] * 20 + [15, 40]), self.step)
        level = QThread.currentThread().loopLevel()
        if level not in self.busy_levels:  # QTest handles events in the middle of an input
            self.busy_levels.add(level)
            self.act()
            self.busy_levels.remove(level)

    def act(self):
        if self.done == self.count:
            return self.finish()
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if top is not None:
            return self.visit(top)
        self.in_dialog = 0
        for name in NEVER:
            self.window.central.findChild(QAction, name).blockSignals(True)
        self.window.activateWindow()
        if self.dice.random() < 0.05:
            return self.check()
        [kind] = self.dice.choices(list(self.kinds), list(self.kinds.values()))
        self.note(kind.__name__)
        if self.user.felt.playback.is_busy:
            self.tally["during motion"] += 1
        return kind(self.window)

    def note(self, kind):
        self.done += 1
        self.tally[kind] += 1
        self.tally[f"in {self.window.central.showing}"] += 1
        if self.done % 50 == 0:
            now = _megabytes()
            for name, readings in self.memory.items():
                readings.append(now[name])
        if self.done % 5000 == 0:
            print(f"{self.done} inputs, {self.memory['VmRSS'][-1]:.0f} MB", file=sys.stderr)

    def visit(self, top):
        """A few inputs to a dialog or a menu, and out again."""
        self.in_dialog += 1
        is_systems = isinstance(top, QFileDialog) or top.inherits("QPrintDialog")
        if is_systems or self.in_dialog > 5 or not isinstance(top, QDialog):
            top.close()
        else:
            self.note("in a dialog")
            self.dice.choice([self.click, self.click, self.key])(top)

    def place(self, top):
        dice, felt = self.dice, self.user.felt
        usable = [
            shown.sprite for shown in felt.table_scene.sprite_items.values() if shown.sprite.usable
        ]
        buttons = [
            b for b in top.findChildren(QAbstractButton) if b.isVisible() and b.window() is top
        ]
        buttons = [b for b in buttons if b.isEnabled()] or buttons
        if dice.random() < 0.9:  # or no visit would be long enough for a hand
            buttons = [b for b in buttons if not _leads_away(b)]
        if top is self.window and usable and dice.random() < 0.35:
            return felt.viewport().mapTo(top, self.user.point_on(dice.choice(usable)))
        if buttons and dice.random() < 0.8:
            button = dice.choice(buttons)
            return button.mapTo(top, button.rect().center())
        return QPoint(dice.randrange(1, top.width()), dice.randrange(1, top.height()))

    def inside(self, top, point):
        return QPoint(
            min(max(1, point.x()), top.width() - 1), min(max(1, point.y()), top.height() - 1)
        )

    def click(self, top):
        QApplication.setDoubleClickInterval(0)
        QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, self.inside(top, self.place(top)))

    def double_click(self, top):
        QApplication.setDoubleClickInterval(400)
        QTest.mouseDClick(
            top.windowHandle(), LEFT, PLAIN, point := self.inside(top, self.place(top))
        )
        return point

    def triple_click(self, top):
        QTest.mouseClick(top.windowHandle(), LEFT, PLAIN, self.double_click(top))

    def drag(self, top):
        QApplication.setDoubleClickInterval(0)
        point, handle = self.inside(top, self.place(top)), top.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, point)
        for _ in range(3):
            point = self.inside(top, point + QPoint(*(self.dice.randint(-90, 90) for _ in "xy")))
            QTest.mouseMove(handle, point)
            if self.dice.random() < 0.05:
                self.undo_or_redo(top)
        QTest.mouseRelease(handle, LEFT, PLAIN, point)

    def key(self, top):
        modifier = Qt.KeyboardModifier.ShiftModifier if self.dice.random() < 0.1 else PLAIN
        target = top.windowHandle()
        if modifier != PLAIN and top is not self.window:
            # QTest would crash, letting go of Shift in a window that the key has just deleted.
            target = top.focusWidget() or top
        QTest.keyClick(target, self.dice.choice(KEYS), modifier)

    def undo_or_redo(self, top):
        self.user.action(self.dice.choice(["undo", "undo", "redo"])).trigger()

    def resize(self, top):
        top.resize(self.dice.randint(800, 1100), self.dice.randint(560, 720))

    def switch_activity(self, top):
        QTest.keyClick(top.windowHandle(), self.dice.choice("01234567t"), CTRL)

    def go_further(self, top):
        """To a table that is not on the toolbar, as from Deal or the start screen."""
        from cardtable.ui.activities.dealing.preset_actions import PresetActions
        from cardtable.ui.activities.registry import TODAYS

        self.ways = self.ways or self.dice.sample(ways := [*TODAYS, *FROM_DEAL], len(ways))
        way = self.ways.pop()
        top.central.switch_to("start" if way in TODAYS else "deal")
        if way in ("play-out", "play-lesson"):
            self.user.activity.findChild(PresetActions).choose("bridge")
        self.user.activity.refresh()
        self.user.action(way).trigger()

    def switch_language(self, top):
        self.user.action(self.dice.choice(["language-en", "language-zh"])).trigger()

    def command(self, top):
        """Any item of the menus."""
        owners = (self.user.activity, self.window.central)
        actions = [a for owner in owners for a in owner.findChildren(QAction) if a.objectName()]
        on_the_bar = {a for menu in _menus(self.window.menuBar()) for a in menu.actions()}
        self.dice.choice([a for a in actions if a in on_the_bar]).trigger()

    def check(self):
        from cardtable.art.appearance import current_appearance
        from cardtable.art.card_renderer import card_renderer
        from cardtable.ui.activities.dealing.table_layout import SpreadLayout

        activity, felt = self.user.activity, self.user.felt
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        if not felt.isVisible() or any(
            t.isActive()
            for t in felt.findChildren(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly)
        ):
            return  # a resize has not yet ended
        for _ in range(2):  # the end of one motion may start that of a tile under the pointer
            activity.stop_motion()
        controller = activity.controller
        if controller.scorer:
            presenter = activity.presenter
            present = controller.view_of(presenter)
            assert not presenter.is_behind, self.window.central.showing
            assert presenter.shown == present, self.window.central.showing
            fresh = presenter.layout(present, None)
        elif self.window.central.showing == "deal":
            fresh = SpreadLayout.of(activity.model.hands, felt.playback.frame.arrange.picked)
        else:  # the start screen and today's decisions, which have no model apart from the felt
            fresh = felt.playback.frame.arrange
        shown, wanted = _cards(felt.tableau), _cards(fresh(felt.table_size))
        assert shown == wanted, (
            self.window.central.showing,
            [*shown - wanted][:3],
            [*wanted - shown][:3],
        )
        misplaced = self.user.misplaced(
            pictures=not (card_renderer().is_busy or current_appearance().appearance.card_set)
        )
        assert misplaced == [], (self.window.central.showing, misplaced)
        assert _strays() == [], ("nothing will delete", _strays())
        self.tally["checks"] += 1
        if self.tally["checks"] % 100 == 0:
            self.read_back()

    def read_back(self):
        """A history that contradicts itself would be refused at the next launch."""
        from cardtable.formats.saves.save_file import at_once, read_save, read_state, write_save
        from cardtable.ui.activities.registry import ACTIVITIES, WITH_SAVES

        for name, entry in ACTIVITIES.items():
            controller = self.window.services.autosave.controller(name)
            if name in WITH_SAVES:
                at_once(controller.read(read_save(write_save(name, controller.to_json()))))
            resumed = entry.load().controller(self.window.settings)
            resumed.resume(read_state(write_save(name, controller.state_to_json())))
            resumed.close()

    def finish(self):
        from cardtable.ui.activities.registry import ACTIVITIES

        memory = {f"{name} MB at each tenth": _tenths(each) for name, each in self.memory.items()}
        self.read_back()
        unvisited = [name for name in ACTIVITIES if not self.tally[f"in {name}"]]
        print(json.dumps(memory | self.tally | {"not visited": unvisited}), flush=True)
        self.window.close()
        os._exit(0)


def _leads_away(button):
    return button.objectName() in ("show-start", "activities", "back-to-deal")


def _tenths(readings):
    """Memory swings with what is on the table, so each is a median over 2% of the inputs."""
    ends = [max(1, len(readings) * tenth // 10) for tenth in range(1, 11)]
    span = max(1, len(readings) // 50)
    return [round(median(readings[max(0, end - span) : end])) for end in ends]


def _strays():
    parentless = (each for each in QApplication.topLevelWidgets() if each.parent() is None)
    names = ((each.metaObject().className(), each.objectName()) for each in parentless)
    return [name for name in names if name[0] not in ("MainWindow", "QTipLabel")]


def _menus(owner):
    for action in owner.actions():
        if menu := action.menu():
            yield menu
            yield from _menus(menu)


def _cards(tableau):
    cards = [sprite for sprite in tableau.sprites if hasattr(sprite.look, "face")]
    return {(card.key, card.look.face, card.look.width, card.centre) for card in cards}


def _megabytes():
    lines = map(str.split, Path("/proc/self/status").read_text().splitlines())
    return {line[0][:-1]: int(line[1]) / 1024 for line in lines if line[-1] == "kB"}


def report_errors_of_event_handlers():
    """All of them, since it is Python that leads to each of QTest's events."""
    for found in walk_packages(ui.__path__, f"{ui.__name__}."):
        for kind in vars(import_module(found.name)).values():
            if isinstance(kind, type) and kind.__module__ == found.name:
                for name, handler in vars(kind).items():
                    if isfunction(handler) and _is_called_by_qt(kind, name):
                        setattr(kind, name, reports_errors(handler))


def _is_called_by_qt(kind, name):
    of_qt = [base for base in kind.__mro__ if base.__module__.startswith("PySide6")]
    return not name.startswith("__") and any(name in vars(base) for base in of_qt)


if __name__ == "__main__":
    count, seed = map(int, sys.argv[1:])
    report_errors_of_event_handlers()
    run_app(lambda window: Monkey(window, count, seed))
