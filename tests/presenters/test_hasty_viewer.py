"""Whatever is pressed or tapped while the felt is behind the game, the felt can still be drawn."""

import random
from collections import deque
from datetime import date
from math import inf

import pytest
from PySide6.QtCore import QSettings

from cardtable.engine.bridge_lesson.boards import lesson_of
from cardtable.engine.dealing.plan import Customs
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.handover import DealToPlay
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.ui.activities.registry import LESSON, TODAYS, WITH_SAVES
from cardtable.ui.settings import Settings
from tests.double_dummy import needs_dds
from tests.presenters.person import Person
from tests.presenters.test_bridge_lesson import BOARD, SECOND
from tests.presenters.test_bridge_presenter import ALL_OPEN
from tests.presenters.test_free_table_presenter import deal_of

pytestmark = [needs_dds, pytest.mark.usefixtures("cards_by_rule_of_thumb")]

TABLES = {
    name: entry
    for name, entry in (WITH_SAVES | TODAYS).items()
    if name not in ("deal", "today-blackjack")  # which have no presenter
}


class HastyViewer(Person):
    """Is shown frames one at a time, as on the felt, and acts without waiting for the last."""

    def __init__(self, presenter, dice):
        super().__init__(presenter)
        self.dice, self.waiting, self.in_flight = dice, deque(), None
        self.frame, self.sprites_in_sight = Frame(lambda _: Tableau([])), []
        presenter.show_present()

    @property
    def is_busy(self):
        return bool(self.in_flight or self.waiting)

    def show_frames(self, frames, queued=False):
        was_busy = self.is_busy
        if not queued:
            self._skip()
        self.waiting.extend(frames)
        if not (queued and was_busy):
            self.next_frame()

    def adjust(self, frame):
        self.show_frames([frame])

    def update_felt(self, frame):
        if frame.arrange != self.frame.arrange:
            self.adjust(frame)

    def finish_frames(self):
        if self.waiting:
            self._draw(self.waiting[-1])
        self._skip()

    stop_motion = finish_frames

    def next_frame(self):
        self._land()
        if self.waiting:
            self.in_flight = self.waiting.popleft()
            self._draw(self.in_flight)

    def _land(self):
        frame, self.in_flight = self.in_flight, None
        if frame and frame.on_shown:
            frame.on_shown()

    def _skip(self):
        self._land()
        while self.waiting:
            self.in_flight = self.waiting.popleft()
            self._land()

    def _draw(self, frame):
        self.frame, tableau = frame, frame.arrange(self.felt_size)
        sprites = tableau.sprites
        self.sprites_in_sight = list(getattr(sprites, "between", lambda *_: sprites)(-inf, inf))
        assert all(sprite.look.size() for sprite in self.sprites_in_sight)
        assert all(group.head for group in tableau.groups())

    def act(self):
        ways = {
            self.next_frame: 15, self._press_any: 14, self._press_on_the_rail: 16, self._tap: 25,
            self._reply: 25, self._go_back_or_forth: 3, self._drop: 2, self._resize: 1,
            self._auto_play: 8, self.presenter.leave: 0.3,
        }  # fmt: skip
        self.dice.choices(list(ways), list(ways.values()))[0]()
        self.presenter.screen()
        log = self.presenter.log  # whose rows are worded only as they are painted
        assert all(log.index(row).data() for row in range(log.rowCount())[-8:])
        if not self.is_busy:
            assert self.presenter.shown == self.controller.view_of(self.presenter)
            self.presenter.settle()

    def _press_any(self):
        self._press_one_of(self.screen.buttons)

    def _press_on_the_rail(self):
        self._press_one_of(self.screen.rail)

    def _press_one_of(self, names):
        buttons = self.screen.buttons
        if enabled := [name for name in names if name in buttons and not buttons[name].reason]:
            self.agrees = self.dice.random() < 0.3  # or no game would last
            self.press(self.dice.choice(enabled))

    def _tap(self):
        self.finish_frames()  # as any click on the felt does
        usable = [sprite for sprite in self.sprites_in_sight if sprite.usable]
        if usable and self.dice.random() < 0.9:
            self.tap(self.dice.choice(usable))
        elif self.sprites_in_sight:
            self.presenter.tap(None)
            self.presenter.miss(self.dice.choice(self.sprites_in_sight).key)

    def _drop(self):
        self.finish_frames()
        if draggable := [sprite for sprite in self.sprites_in_sight if sprite.draggable]:
            place = Point(*(self.dice.uniform(0, side) for side in self.felt_size))
            self.drag(self.dice.choice(draggable), place)

    def _reply(self):
        if jobs := self.controller.worker.jobs:
            task, done, _ = jobs.pop(0)
            done(task())

    def _go_back_or_forth(self):
        if self.controller.can_redo and self.dice.random() < 0.5:
            self.presenter.redo()
        elif self.controller.can_undo:
            self.presenter.undo()

    def _auto_play(self):
        button = self.screen.buttons.get("auto-play")
        if button and not button.reason and not self.is_busy:
            self.presenter.auto_play_once()

    def _resize(self):
        self._size = Size(self.dice.randint(520, 1400), self.dice.randint(400, 900))
        self._draw(self.frame)


def sit_down(name, dice, settings):
    entry = TABLES[name]
    viewer = HastyViewer(entry.load().controller(settings).presenter, dice)
    if entry.deal_of:
        viewer.measure = entry.daily.measure
        viewer.presenter.receive(date(2027, 3, dice.randint(1, 31)))
    elif name == LESSON:
        viewer.presenter.receive(lesson_of("Stayman", (BOARD, SECOND)))
    elif name == "bridge":
        deal = DealToPlay(BOARD, ("",) * 4, Sorting(), Customs(), frozenset(), True)
        viewer.presenter.receive(deal)
    elif name == "free-table":
        viewer.presenter.receive(deal_of(dice.choice(["gin-rummy", "guandan", "hearts"])))
    return viewer


@pytest.fixture
def settings(tmp_path):
    return Settings(QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat))


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_random_haste(name, monkeypatch, settings):
    dice = random.Random(0)
    monkeypatch.setattr("secrets.token_hex", lambda count: dice.randbytes(count).hex())
    viewer = sit_down(name, dice, settings)
    for _ in range(150):
        viewer.act()


def test_last_trick_does_nothing_once_the_tricks_in_sight_are_on_their_way_out(settings):
    viewer = sit_down("bridge", random.Random(0), settings)
    viewer.tap(viewer.sprites("offer")[ALL_OPEN])
    viewer.finish_frames()
    for _ in range(4):
        viewer.press("best-card")
        viewer.wait()
        viewer.finish_frames()
    viewer.press("play-again")
    assert viewer.presenter.is_behind
    viewer.press("last-trick")
    assert viewer.reason("last-trick") == "No trick has been taken."
    assert not viewer.screen.buttons["last-trick"].is_checked
