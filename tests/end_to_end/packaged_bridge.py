"""A bridge match in the packaged app, with the mouse. It takes minutes, so only `prove` runs it.

The packaged app cannot say where its cards are. So the same seeded match is first played here with
no window, and one board in the app from source, which says where its felt and buttons are.
"""

import re
from functools import cache

import pytest

from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge_match import computers
from cardtable.engine.bridge_match.table import Options
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.layout.geometry import Size
from cardtable.presenters.bridge.match import MatchPresenter
from cardtable.presenters.tableau import Key
from cardtable.presenters.trick_layout import card_key
from tests.end_to_end.desktop import Desktop, display, fresh_home, probed, running
from tests.end_to_end.test_mouse import seed_the_game
from tests.presenters.person import Person, WaitingWorker

SEED, BOARDS = "card table", 8


@pytest.fixture(autouse=True)
def _no_worker_process(qapp, monkeypatch):
    for module in ("game", "other_table"):
        monkeypatch.setattr(f"cardtable.controllers.{module}.TaskQueue", WaitingWorker)


def planned(count):
    """Return for each board the user's moves, each as a layout and a key in it, and the log.

    The user plays as Medium does, but passes throughout every other board.
    """
    person, boards = Person(MatchPresenter(controller := MatchController())), []
    controller.play(e.Started(Level.MEDIUM, Options(BOARDS)), seed=SEED)
    for number in range(count):
        if number:
            person.click("go-on")
        person.wait()
        moves = []
        while (table := person.presenter.shown).to_act:
            move = controller._session.question(0, computers.player(controller.game, table, 0))()
            if table.is_bidding:
                key = Key("box", 0 if number % 2 else move.bid)
            else:
                key = card_key(move.cards[0])
            moves.append((person.screen.felt, key))
            person.presenter.tap(key)
            person.wait()
        controller.other_table.worker.finish()
        boards.append((moves, person.presenter.log.text()))
    return boards


def a_match(screen, locate, boards):
    """Make the planned moves with the mouse, and return each board's log."""

    def point(kind, name):
        if kind != "move":
            return locate(kind, name)
        (layout, key), (left, top, *size) = name, locate("felt", "")
        [sprite] = [each for each in layout(Size(*size)).sprites if each.key == key]
        x, y = sprite.centre
        if key.kind == "card":  # by its index, which its neighbour leaves uncovered
            x, y = x - sprite.look.width * 0.4, y - sprite.look.size().height * 0.357
        return round(left + x), round(top + y)

    desktop, logs = Desktop(screen, point), []
    desktop.still_for = 1.3
    desktop.wait_for_window()
    desktop.go_to("bridge-match")
    desktop.click(1, "tile")
    seed_the_game(desktop, SEED)
    for number, (moves, log) in enumerate(boards, 1):
        for move in moves:
            desktop.click(move, "move")
        desktop.menu("Game", "Copy the Log")  # the panel's button moves as the score sheet grows
        logs.append(desktop.clipboard())
        assert logs[-1] == log
        if number < BOARDS:
            desktop.click("go-on")
    return logs


def rehearse(screen, home, board):
    """Play a board in the app from source, and return a `locate` that remembers its answers."""
    with probed(fresh_home(home, screen), []) as desktop:
        locate = cache(desktop._locate)
        [log] = a_match(screen, locate, [board])
    assert log.startswith("Board 1 of 8") and "after 1 of 8 boards" in log
    return locate


def test_one_board_from_source(tmp_path):
    with display() as screen:
        rehearse(screen, tmp_path / "home", *planned(1))


def test_the_packaged_app_plays_a_whole_match(bundle, tmp_path):
    home, boards = tmp_path / "home", planned(BOARDS)
    with display() as screen:
        locate = rehearse(screen, home, boards[0])
        with running([bundle / "cardtable"], env=fresh_home(home, screen), cwd=home):
            logs = a_match(screen, locate, boards)
    swings = [found for log in logs for found in re.findall(r"You (win|lose) (\d+) IMP", log)]
    won, lost = (sum(int(n) for way, n in swings if way == each) for each in ("win", "lose"))
    assert swings and f"the match, {won}–{lost}" in logs[-1]
    assert not list(home.rglob("errors.log"))
