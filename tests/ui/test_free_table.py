import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from cardtable.art.cards import CardLook
from cardtable.presenters.tableau import Key
from tests.ui.test_printing import export, wait_until_saved

pytestmark = pytest.mark.slow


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
    return [sprite(user, "card", token) for token in user.activity.model.shown.hands[seat]]


def seen(user, seat):
    return [each.look.face.code for each in hand(user, seat) if each.look.face]


def face_up(user):
    return [code for code in user.faces() if code != "?"]


def log(user):
    return user.activity.model.log.text().splitlines()[1:]


def drag_to(user, card, target):
    end = user.felt.mapFromScene(*target.centre)
    user.drag(card, *(end - user.point_on(card)).toTuple())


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
    user.type("score-0", "20")
    assert (user.widget("total-0").text(), len(hand(user, 1))) == ("6", 16)
    user.click("back-to-deal")
    assert user.activity.model.desk == dealt


def test_two_play_gin_rummy_with_each_hand_hidden_from_the_other(user, launch, tmp_path, pdf_pages):
    play_out(user, "Gin Rummy").click("hide-hands")
    assert "upcard" in sprite(user, "discards").look.label
    user.click_on(sprite(user, "discards"))
    assert (seen(user, 0), seen(user, 1)) == ([], [])
    user.click("ready")
    user.click_on(sprite(user, "card", user.activity.model.shown.stock[0]))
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
    user.click_on(sprite(user, "card", user.activity.model.shown.discards[0]))
    assert (mine[0] in seen(user, 1), seen(user, 0)) == (True, [])
    for card in hand(user, 1)[:3]:
        user.click_on(card)
    user.click("lay-down")
    drag_to(user, hand(user, 1)[0], sprite(user, "card", user.activity.model.shown.fronts[0][1][2]))
    assert [len(run.tokens) for run in user.activity.model.shown.fronts] == [4]
    for _ in range(4):
        user.click("undo")
    assert (user.activity.model.shown.turn, seen(user, 0), seen(user, 1)) == (0, [], [])
    user.click("ready")
    user.window.close()
    again = launch()
    assert (len(hand(again, 0)), seen(again, 0)) == (11, [])


def test_cards_are_passed_the_kitty_taken_and_a_hand_arranged(user):
    play_out(user, "Dou Dizhu").click("take-kitty")
    user.click_on(hand(user, 0)[0])
    user.click_on(sprite(user, "hand", 2))
    assert log(user) == ["Player 1 takes 3 cards", "Player 1 passes 1 card to Player 3"]
    before = seen(user, 1)
    first, _, third = hand(user, 1)[:3]
    user.drag(first, third.centre.x - first.centre.x, 0)
    assert seen(user, 1)[:3] == [before[1], before[2], before[0]]


def test_a_card_dropped_nowhere_glides_back_with_the_reason(user):
    card = hand(play_out(user, "Hearts"), 0)[0]
    user.drag(card, 0, 3 - user.point_on(card).y())
    assert (log(user), user.misplaced(), user.status[:10]) == ([], [], "Drop cards")


def test_the_keyboard_chooses_and_plays_a_card(user):
    play_out(user, "Hearts")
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


def score_sheet(user):
    user.menu("statistics")
    [dialog] = [each for each in user.window.findChildren(QDialog) if each.isVisible()]
    model = user.widget("scores").model()
    rows, columns = range(model.rowCount()), range(model.columnCount())
    cells = [[model.index(row, column).data() for column in columns] for row in rows]
    dialog.close()
    return cells


def test_hidden_hands_are_opened_only_after_a_question_and_one_can_be_covered(user, questions):
    questions.agrees = False
    play_out(user, "Paodekuai").click("hide-hands")
    assert user.widget("hide-hands").text() == "Show All Hands"
    user.click("hide-hands")
    user.click("undo")
    assert len(questions) == 3 and "every hand" in questions[-1] and not face_up(user)
    user.click("ready")
    assert (len(face_up(user)), user.widget("ready").text()) == (16, "Cover Hand")
    user.click("ready")
    assert not face_up(user)
    questions.agrees = True
    user.click("hide-hands")
    assert len(face_up(user)) == 48
    user.click("undo")
    questions.agrees = False
    user.click("redo")
    assert not face_up(user)


def test_a_secret_game_has_hands_that_nobody_saw_and_the_next_game_is_secret_too(user):
    shown = seen(play_out(user, "Paodekuai"), 0)
    user.click("hide-hands")
    user.click("ready")
    assert len(seen(user, 0)) == 16 and seen(user, 0) != shown
    user.click("back-to-deal")
    user.choose("preset", "Gin Rummy")
    shown = {face.code for face in user.activity.model.desk.current.hands[0]}
    user.click("play-out")
    user.wait_for_the_felt()
    assert not face_up(user)
    user.click("ready")
    assert len(seen(user, 0)) == 10 and set(seen(user, 0)) != shown


def test_a_round_in_progress_and_the_scores_give_way_only_after_a_question(user, questions):
    play_out(user, "Gin Rummy").click("draw")
    questions.agrees = False
    user.click("new-deal")
    user.click("back-to-deal")
    play_out(user, "Hearts")
    assert log(user) == ["Player 1 draws 1 card"] and len(questions) == 2
    user.type("score-1", "24")
    user.widget("score-1").stepUp()
    assert log(user)[1:] == ["Player 2 scores 25"]
    user.click("new-deal")
    assert score_sheet(user) == [["Deal 1", "0", "25"], ["Deal 2", "0", "0"], ["Total", "0", "25"]]
    for questions.agrees, hands in ((False, 2), (True, 4)):
        user.click("back-to-deal")
        user.click("play-out")
        assert "clear the score pad" in questions[-1]
        assert len(user.activity.model.shown.hands) == hands


def test_nobody_moves_for_a_player_who_is_not_ready_and_a_peek_stays_in_the_log(user, launch):
    play_out(user, "Gin Rummy").click("hide-hands")
    for name in ("pass-turn", "draw", "sort-rank"):
        assert not user.action(name).isEnabled() and "Ready" in user.action(name).toolTip()
    user.click_on(sprite(user, "card", user.activity.model.shown.stock[0]))
    assert log(user) == [] and "Ready" in user.status
    user.click("ready")
    user.click("draw")
    user.click("ready")
    assert not user.sprites("new")
    user.click("undo")
    user.window.close()
    assert log(launch()) == ["Undo: Player 1 has seen 1 card, now put back"]


def test_going_out_is_shown_on_the_felt_and_words_there_are_small(user):
    play_out(user, "Paodekuai")
    for card in hand(user, 0):
        user.click_on(card)
    assert {sprite(user, kind).look.label_size for kind in ("middle", "front")} <= {*range(11, 16)}
    user.click("play-cards")
    assert sprite(user, "out").look.title == "Out first"
    assert user.status.startswith("Player 1 is out")


@pytest.mark.parametrize("preset", ["Paodekuai", "Gin Rummy", "Hearts"])
def test_the_smallest_window_shows_the_whole_table_and_every_button(launch, preset):
    user = play_out(launch(size=(800, 560)), preset)
    user.click("hide-hands")
    assert user.felt.tableau.height <= user.felt.height()
    assert min(s.look.width for s in user.sprites("card") if isinstance(s.look, CardLook)) >= 52
    for button in user.activity._buttons.values():
        assert button.isHidden() or button.width() >= button.sizeHint().width()
