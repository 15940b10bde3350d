"""The free table in the window: from Deal and back, the mouse, the keys and the score pad."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QToolButton

from cardtable.art.cards import CardLook
from cardtable.presenters.tableau import Key
from tests.ui.test_printing import export, wait_until_saved


@pytest.fixture(autouse=True)
def answered(questions):
    """No question waits for a click."""


def play_out(user, preset):
    user.type("seed", "family", enter=False)
    user.choose("preset", preset)
    user.click("play-out")
    user.wait_for_the_felt()
    user.settle()
    return user


def sprite(user, kind, number=0):
    return user.felt.table_scene.sprite_items[Key(kind, number)].sprite


def hand(user, seat):
    return [sprite(user, "card", token) for token in user.activity.presenter.shown.hands[seat]]


def seen(user, seat):
    return [each.look.face.code for each in hand(user, seat) if each.look.face]


def log(user):
    return user.activity.presenter.log.text().splitlines()[1:]


def drag_to(user, card, target):
    end = user.felt.mapFromScene(*target.centre)
    user.drag(card, *(end - user.point_on(card)).toTuple())


def score_sheet(user):
    user.menu("statistics")
    [dialog] = [each for each in user.window.findChildren(QDialog) if each.isVisible()]
    model = user.widget("scores").model()
    rows, columns = range(model.rowCount()), range(model.columnCount())
    cells = [[model.index(row, column).data() for column in columns] for row in rows]
    dialog.close()
    return cells


def test_three_play_a_round_of_paodekuai_with_the_mouse(user):
    play_out(user, "Paodekuai")
    dealt = user.window.services.autosave.controller("deal").model.desk
    for card in hand(user, 0)[-2:]:
        user.click_on(card)
    user.click("play-cards")
    user.click_on(hand(user, 1)[0])
    drag_to(user, hand(user, 1)[1], sprite(user, "middle"))  # an unchosen card goes alone
    user.click("pass-turn")
    user.click("pass-turn")
    user.click("take-trick")
    assert [line.split()[2] for line in log(user)] == [
        "plays",
        "plays",
        "passes",
        "passes",
        "takes",
    ]
    assert (sprite(user, "hand", 1).look.detail, user.misplaced()) == ("15 cards · 1 trick", [])
    for card in hand(user, 1):
        user.click_on(card)
    drag_to(user, hand(user, 1)[3], sprite(user, "middle"))
    user.type("score-0", "-14")
    user.click("new-deal")
    user.type("score-0", "19")
    user.widget("score-0").stepUp()
    user.settle()
    assert log(user) == ["Player 1 scores 20"]
    assert [row[:2] for row in score_sheet(user)] == [
        ["Deal 1", "-14"],
        ["Deal 2", "20"],
        ["Total", "6"],
    ]
    assert (user.widget("total-0").text(), len(hand(user, 1))) == ("6", 16)
    user.click("back-to-deal")
    assert user.activity.model.desk == dealt


@pytest.mark.slow
def test_two_play_gin_rummy_with_each_hand_hidden_from_the_other(user, launch, tmp_path, pdf_pages):
    play_out(user, "Gin Rummy").click("hide-hands")
    assert "upcard" in sprite(user, "discards").look.label
    user.click_on(sprite(user, "discards"))
    assert (seen(user, 0), seen(user, 1)) == ([], [])
    user.click("ready")
    texts = [user.widget(name).text() for name in ("hide-hands", "ready")]
    assert texts == ["Show All Hands", "Cover Hand"]
    user.click_on(sprite(user, "card", user.activity.presenter.shown.stock[0]))
    mine = seen(user, 0)
    assert (len(mine), seen(user, 1), log(user)[-1]) == (11, [], "Player 1 draws 1 card")
    [mark] = user.sprites("new")
    assert sprite(user, "card", mark.key.number).note == "just taken" and mark.key.number == 21
    export(user, "pdf", tmp_path / "table.pdf")
    wait_until_saved(user)
    assert "Player 1" in pdf_pages(tmp_path / "table.pdf")[0]
    [section] = user.activity.document().sections()
    assert [sum(map(bool, each.cards)) for each in section.hands] == [0, 0, 1, 0]
    drag_to(user, hand(user, 0)[0], sprite(user, "discards"))
    outline = user.felt.outline()
    assert sum(" of " in outline.name(stop) for stop in outline if stop.place) == 1  # the discard
    user.click("ready")
    user.click_on(sprite(user, "card", user.activity.presenter.shown.discards[0]))
    assert (mine[0] in seen(user, 1), seen(user, 0)) == (True, [])
    for card in hand(user, 1)[:3]:
        user.click_on(card)
    user.click("lay-down")
    drag_to(
        user, hand(user, 1)[0], sprite(user, "card", user.activity.presenter.shown.fronts[0][1][2])
    )
    assert [len(run.tokens) for run in user.activity.presenter.shown.fronts] == [4]
    for _ in range(4):
        user.click("undo")
    assert (user.activity.presenter.shown.turn, seen(user, 0), seen(user, 1)) == (0, [], [])
    user.click("ready")
    user.window.close()
    again = launch()
    assert (len(hand(again, 0)), seen(again, 0)) == (11, [])


def test_a_card_dropped_nowhere_glides_back_and_the_keyboard_plays_one(user):
    card = hand(play_out(user, "Hearts"), 0)[0]
    user.drag(card, 0, 3 - user.point_on(card).y())
    assert (log(user), user.misplaced(), user.status[:10]) == ([], [], "Drop cards")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_P):
        QTest.keyClick(user.felt, key)
        user.settle()
    assert log(user)[0].startswith("Player 1 plays ♠")


def test_play_out_goes_on_with_the_same_deal_and_refuses_a_huge_table(user):
    play_out(user, "Hearts").click("pass-turn")
    user.click("show-deal")
    user.click("play-out")
    assert log(user) == ["Player 1 passes"]
    user.click("back-to-deal")
    user.type("players", "11")
    user.click("play-out")
    assert "too large to play by hand" in user.messages()[0]


@pytest.mark.parametrize("preset", ["Paodekuai", "Gin Rummy", "Hearts"])
def test_the_smallest_window_shows_the_whole_table_and_every_button(launch, preset):
    user = play_out(launch(size=(800, 560)), preset)
    user.click("hide-hands")
    assert user.felt.tableau.height <= user.felt.height()
    assert min(s.look.width for s in user.sprites("card") if isinstance(s.look, CardLook)) >= 52
    for name in user.activity.presenter.screen().rail:
        button = user.widget(name, QToolButton)
        assert button.width() >= button.sizeHint().width()
