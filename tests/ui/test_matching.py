import json

import pytest
from PySide6.QtWidgets import QApplication, QInputDialog

from cardtable.engine.matching.game import NewGame
from cardtable.formats.typed_cards import read_cards


@pytest.fixture
def begin(user):
    def begin(mine="5S 6S 7S 8S", theirs="2H 6H 9H TH"):
        user.click("show-matching")
        user.activity.model.play(NewGame((read_cards(mine), read_cards(theirs)), first=0))
        user.settle()
        return user

    return begin


def front_card(user):
    [sprite] = [sprite for sprite in user.sprites("card") if sprite.usable]
    return sprite


def row(user):
    return [face for face in user.faces() if face != "?"]


def test_a_click_plays_and_the_computer_replies(begin):
    user = begin()
    user.click_on(front_card(user))
    assert row(user) == ["5S", "2H"]
    assert user.widget("tally").text() == "Plays 2 · Captures 0"
    assert user.copied("copy-log").endswith("1. You: ♠5\n2. Computer: ♥2\n")
    user.click("undo")
    assert (row(user), user.misplaced()) == ([], [])


def test_a_drag_plays_only_if_it_reaches_the_row(begin):
    user = begin()
    user.drag(front_card(user), 200, 0)
    assert (row(user), user.misplaced()) == ([], [])
    assert "drop it on the row" in user.status
    user.drag(front_card(user), 40, user.felt.height() / 2 - front_card(user).centre.y)
    assert row(user) == ["5S", "2H"]


def test_the_captured_run_lights_up_and_then_sweeps_away(begin):
    user = begin()
    user.click("play-card")
    lit = []
    user.activity.model.shown_changed.connect(
        lambda: lit.append(
            [s.look.face.code for s in user.sprites("card") if s.look.lit and s.look.face]
        )
    )
    user.click("play-card", settle=False)
    user.qtbot.waitUntil(lambda: not user.felt.playback.is_busy, timeout=20_000)
    assert [run for run in lit if run] == [["6S", "6H"]]
    assert row(user) == ["5S", "2H"]
    assert [user.look("plate", seat).detail for seat in (0, 1)] == ["2 cards", "4 cards"]


def test_a_triple_click_plays_once(begin):
    user = begin()
    QApplication.setDoubleClickInterval(60_000)
    card = front_card(user)
    for _ in range(3):
        user.click_on(card, settle=False)
    assert row(user) == ["5S", "2H"]


def test_the_queues_show_on_request_and_on_paper_only_then(begin):
    user = begin()

    def on_paper():
        return [
            card
            for section in user.activity.document().sections()
            for hand in section.hands
            for card in hand.cards
        ]

    assert (user.faces(), on_paper()) == (["?"] * 8, [None] * 8)
    user.click("show-queues")
    assert (
        user.faces()
        == [card.code for card in on_paper()]
        == ["2H", "6H", "9H", "TH", "5S", "6S", "7S", "8S"]
    )


def test_auto_play_runs_to_the_end_and_stops(begin):
    user = begin("5S 6S", "5H")
    user.activity.pace.setValue(10)
    user.click("auto-play")
    user.qtbot.waitUntil(lambda: not user.activity.is_automatic, timeout=20_000)
    assert user.look("banner").title == "The computer wins"
    user.click("play-again")
    assert (user.sprites("banner"), len(user.faces())) == ([], 52)


def test_a_loop_ends_in_a_draw_that_says_why(begin):
    user = begin("3S 2S 4S 4H", "2H AS AH 3H")
    user.click("skip")
    assert user.look("banner").title == "A draw"
    assert "come up before" in user.look("banner").detail


def test_a_seed_gives_the_game_that_the_command_gives(user, command, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("club night", True))
    user.click("show-matching")
    user.menu("seeded-game")
    user.click("skip")
    result = json.loads(command("matching", "play", "--seed", "club night", "--format", "json")[1])
    assert row(user) == result["row"]
    assert user.widget("tally").text() == f"Plays {result['plays']} · Captures {result['captures']}"
