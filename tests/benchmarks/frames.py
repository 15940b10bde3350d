"""The CPU time of a frame with 416 cards moving, beside the same pictures as bare items."""

import time
from collections import defaultdict
from dataclasses import replace
from statistics import median

from PySide6.QtCore import QEvent, QObject, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from tests.benchmarks.scores import Score
from tests.benchmarks.script import perform, seconds

REPEATS = 5
CARDS = 416
SIZE = QSize(1920, 1080)
FLIGHT = 400  # milliseconds
MOTIONS = {"slide": "sliding", "turn": "flying and turning over"}


class Paints(QObject):
    def __init__(self, view):
        super().__init__()
        self.count = 0
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.count += 1
        return False


def frame_time(hand, view, ended):
    """The script's own beat is all but stopped meanwhile, so that it is not counted."""
    paints, start, spent = Paints(view), time.process_time(), []

    def stop():
        spent.append((time.process_time() - start) * 1000 / paints.count)

    ended.connect(stop, Qt.ConnectionType.SingleShotConnection)
    hand.beat.setInterval(100)
    yield lambda: spent
    hand.beat.setInterval(1)
    return spent[0]


def cards_on(felt):
    sprite_items = felt.table_scene.sprite_items.items()
    return {key: shown.item for key, shown in sprite_items if key.kind == "card"}


def bare(hand, starts, items):
    """The quickest settings known for a stock view, with a plain background."""
    scene = QGraphicsScene(0, 0, *SIZE.toTuple())
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    scene.setBackgroundBrush(QColor("darkgreen"))
    view = QGraphicsView(scene, frameShape=QFrame.Shape.NoFrame)
    view.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
    view.resize(SIZE)
    paths = []
    for key, model in items.items():
        item = scene.addPixmap(model.pixmap())
        item.setOffset(model.offset())
        paths.append((item, starts[key], model.pos() - starts[key]))
    view.show()
    yield seconds(0.1)
    assert view.viewport().size() == SIZE
    end = QTimer(interval=FLIGHT, singleShot=True)
    tick = QTimer(interval=15, timerType=Qt.TimerType.PreciseTimer)

    def advance():
        eased = 1 - (end.remainingTime() / FLIGHT) ** 3
        for item, start, way in paths:
            item.setPos(start + way * eased)

    tick.timeout.connect(advance)
    end.timeout.connect(tick.stop)
    tick.start()
    end.start()
    spent = yield from frame_time(hand, view, end.timeout)
    view.close()
    yield seconds(0.1)
    return spent


def swapped(tableau):
    """Each card in the place of another, since a real sort leaves some where they are."""
    centres = [sprite.centre for sprite in tableau.sprites if sprite.key.kind == "card"]
    sprites = [
        sprite._replace(centre=centres.pop()) if sprite.key.kind == "card" else sprite
        for sprite in tableau.sprites
    ]
    return replace(tableau, sprites=sprites)


def frames(hand):
    from cardtable.presenters.tableau import Frame
    from cardtable.ui.activities.dealing.table_layout import PileLayout

    felt, times = hand.activity.felt, defaultdict(list)
    yield from hand.set_up(decks=8, players=8)
    for _ in range(5):  # the panel and the rail grow with the window
        hand.window.resize(hand.window.size() + SIZE - felt.viewport().size())
        yield seconds(0.05)
    hand.window.resize(hand.window.size() + SIZE - felt.viewport().size())
    yield from hand.at_rest()
    assert felt.viewport().size() == SIZE, felt.viewport().size()
    forwards = felt.playback.frame.arrange
    origins = {
        "slide": lambda size: swapped(forwards(size)),
        "turn": PileLayout(forwards),
    }
    middle = QPointF(*felt.table_size.middle)
    for _ in range(REPEATS):
        for motion, origin in origins.items():
            felt.play([Frame(origin, flight=0)])
            starts = defaultdict(lambda: middle, {k: i.pos() for k, i in cards_on(felt).items()})
            yield seconds(0.05)
            felt.play([Frame(forwards, flight=FLIGHT)])
            times[motion].append((yield from frame_time(hand, felt, felt.table_scene.landed)))
            items = cards_on(felt)
            assert sum(item.pos() != starts[key] for key, item in items.items()) == CARDS
            times[f"bare {motion}"].append((yield from bare(hand, starts, items)))
    return {name: median(each) for name, each in times.items()}


def scores(bench):
    typical = bench.inside(__name__)
    for motion, words in MOTIONS.items():
        name, yardstick = f"a frame of {CARDS} cards: {words}", typical[f"bare {motion}"]
        yield Score(name, typical[motion], "ms", yardstick, "bare items", at_most=2)


if __name__ == "__main__":
    perform(frames)
