"""The longest time that the event loop is deaf, for each heavy job, in a process that is new."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QWidget

from tests.benchmarks.scores import Score, medians
from tests.benchmarks.script import perform, seconds, showing

REPEATS = 3
DEALS = 200  # two to a page


def big_deal(hand):
    yield from hand.set_up(decks=100, players=100)
    yield from hand.command("shuffle-and-deal")
    yield from hand.at_rest()
    assert [len(cards) for cards in hand.activity.model.desk.hands] == [52] * 100


def resize(hand, full=(1920, 1080)):
    """An edge is dragged, and then the window is maximised."""
    for step in range(1, 21):
        hand.window.resize(1280 + 10 * step, 820 + 5 * step)
        yield seconds(0.016)
    yield from hand.at_rest()
    hand.window.resize(*full)
    yield from hand.at_rest()


def big_resize(hand):
    yield from hand.set_up(decks=100, players=100)
    hand.longest_stall = 0
    yield from resize(hand)


def resize_4k(hand):
    """It is maximised on a 4K screen, and then an edge is dragged there."""
    yield from resize(hand, (3840, 2160))
    for step in range(1, 21):
        hand.window.resize(3840 - 10 * step, 2160 - 5 * step)
        yield seconds(0.016)
    yield from hand.at_rest()


def at_hard(game, hand):
    """From the first sight of the game to the end of a hand, in which the user takes each hint."""
    yield from hand.command(f"show-{game}")
    yield from hand.at_rest()
    yield from hand.command("level-hard")
    presenter = hand.activity.presenter
    while True:
        yield lambda: presenter.is_own_turn or presenter.shown.is_hand_over
        yield from hand.at_rest()
        if presenter.shown.is_hand_over:
            return
        yield from hand.command("hint")
        yield lambda: presenter.hint is not None
        yield from hand.at_rest()
        if presenter.gold():
            yield from hand.command("press-gold")
        else:
            presenter.tap(next(s.key for s in hand.activity.felt.tableau.sprites if _lit(s)))


def _lit(sprite):
    return sprite.usable and sprite.look.lit


def tour(hand):
    """Each activity is entered from the start screen for the first time, and left for it again."""
    from cardtable.ui.activities.registry import ON_TOOLBAR

    for name in ON_TOOLBAR:
        for command in (f"show-{name}", "show-start"):
            yield from hand.command(command)
            yield from hand.at_rest()


def coach(hand):
    """From the first sight of the blackjack table to the advice, and then the strategy chart."""
    from cardtable.engine.blackjack.events import StartOver

    yield from hand.command("show-blackjack")
    hand.activity.controller.play(StartOver(), seed="card table")  # a pair of fours against a king
    yield from hand.at_rest()
    for name in ("coach-always", "chip-5", "deal-round"):
        yield from hand.command(name)
    yield hand.window.findChild(QWidget, "values").isVisible
    yield from hand.command("chart")
    yield lambda: showing("QDialog") and hand.activity.controller.analysis.charts
    yield from hand.at_rest()


def hundred_pages(hand):
    model = hand.activity.model
    hand.activity.controller.change(model.desk.with_count(DEALS))
    yield from hand.at_rest()
    hand.longest_stall = 0


def saved(hand, path):
    status = hand.window.findChild(QLabel, "status")
    yield lambda: status.text().startswith("Saved")
    yield seconds(0.05)
    assert path.read_bytes().count(b"/Type /Page\n") >= 100


def printing(hand):
    """Through the print dialog, to its printer that writes a file."""
    yield from hundred_pages(hand)
    yield from hand.command("print")
    yield lambda: showing("QPrintDialog")
    yield seconds(0.1)
    dialog, path = showing("QPrintDialog"), Path.home() / "printed.pdf"
    printers = dialog.findChild(QWidget, "printers")
    printers.setCurrentIndex(printers.count() - 1)
    dialog.findChild(QWidget, "filename").setText(str(path))
    assert not dialog.printer().printerName(), "this would use a real printer"
    QTimer.singleShot(0, dialog.accept)
    yield from saved(hand, path)


def export(hand):
    yield from hundred_pages(hand)
    yield from hand.command("export-pdf")
    yield lambda: showing("QFileDialog")
    yield seconds(0.1)
    dialog, path = showing("QFileDialog"), Path.home() / "exported.pdf"
    dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
    QTimer.singleShot(0, dialog.accept)
    yield from saved(hand, path)


def preview(hand):
    """A few pages are read, the rest are wheeled past, and then the paper is turned."""
    yield from hundred_pages(hand)
    yield from hand.command("print-preview")
    yield lambda: showing("QDialog")
    dialog = showing("QDialog")
    page, turn = dialog.findChild(QLabel, "preview-page"), dialog.findChild(QWidget, "next-page")

    def drawn():
        before = page.pixmap().cacheKey()
        return lambda: page.pixmap().cacheKey() != before

    yield lambda: not page.pixmap().isNull()
    for number in range(2, 101):
        assert turn.isEnabled()
        turn.click()
        yield drawn() if number in (2, 3, 100) else seconds(0)
    yield from hand.command("landscape-true")
    yield lambda: page.pixmap().width() > page.pixmap().height()
    yield seconds(0.1)


JOBS = {
    "100 decks to 100 players": big_deal,
    "a resize": resize,
    "a resize with 100 decks": big_resize,
    "a 4K resize": resize_4k,
    "the coach at work": coach,
    "a hand of Hearts at Hard": partial(at_hard, "hearts"),
    "a deal of Dou Dizhu at Hard": partial(at_hard, "doudizhu"),
    "a board of bridge at Hard": partial(at_hard, "bridge-match"),
    "a deal of Guandan at Hard": partial(at_hard, "guandan"),
    "to each activity and back to the start screen": tour,
    "a 100-page print": printing,
    "a 100-page PDF": export,
    "a 100-page preview": preview,
}


def scores(bench):
    typical = medians({job: partial(bench.inside, __name__, job) for job in JOBS}, REPEATS)
    for job in JOBS:
        yield Score(f"longest stall: {job}", typical[job, "stall"], "ms", under=100)


def timed(job, hand):
    yield from job(hand)
    return {"stall": hand.longest_stall}


if __name__ == "__main__":
    job = JOBS[sys.argv[1]]
    is_from_start = job in (coach, tour) or isinstance(job, partial)
    perform(partial(timed, job), "start" if is_from_start else "deal")
