"""Hearts in the window: the mouse, the score sheet, the dialogs and the worker."""

import hashlib

import pytest

from cardtable.engine.hands.events import Started
from cardtable.engine.hearts.rules import Rules
from cardtable.engine.levels import Level


@pytest.fixture
def player(user):
    user.click("show-hearts")
    user.activity.controller.play(Started(Level.EASY, Rules(50)), seed="card table")
    user.settle()
    return user


def hand(user):
    return [sprite for sprite in user.sprites("card") if sprite.usable]


def wait_for_the_turn(user):
    def has_come():
        user.settle()
        return user.activity.presenter.is_own_turn or user.activity.presenter.shown.is_hand_over

    user.qtbot.waitUntil(has_come)


def pass_three(user):
    for place in range(3):
        user.click_on(hand(user)[place])
    user.click("pass-cards")


def play_the_hand(user):
    if user.shows("pass-cards"):
        pass_three(user)
    for _ in range(12):
        wait_for_the_turn(user)
        user.click_on(next(sprite for sprite in hand(user) if not sprite.look.dim))
    wait_for_the_turn(user)


def fingerprint_and_seed(user):
    user.menu("verify-deal")
    texts = [user.widget(name).text() for name in ("deal-fingerprint", "deal-seed")]
    user.widget("deal-seed").window().close()
    return texts


@pytest.mark.slow
def test_a_hand_is_played_scored_verified_reviewed_and_played_again(player, questions):
    dealt = player.faces()
    promised, seed = fingerprint_and_seed(player)
    assert seed == ""
    play_the_hand(player)
    assert hashlib.sha256(fingerprint_and_seed(player)[1].encode()).hexdigest() == promised
    sheet = player.widget("score-sheet").model()
    scores, totals = (
        [int(sheet.index(row, seat).data()) for seat in range(4)] for row in range(sheet.rowCount())
    )
    assert sum(scores) in (26, 78) and totals == scores

    player.menu("statistics")
    assert player.widget("figure-mean").text() == f"{scores[0]}.0"
    player.widget("figure-mean").window().close()

    player.click("review")
    assert (len(player.sprites("card")), player.sprites("back")) == (52, [])
    player.qtbot.waitUntil(lambda: not player.activity.presenter.review.pending)
    player.settle()
    player.click("mistake-1")
    assert sorted(sprite.look.text for sprite in player.sprites("mark")) == ["?", "✓"]
    assert "Hard chooses" in player.widget("advice").text()

    player.click("same-deal")
    assert (player.faces(), len(questions), player.shows("practice")) == (dealt, 1, True)


def test_a_refused_card_glides_back_a_dragged_one_is_played_and_the_trick_resumes(player, launch):
    assert player.action("pass-cards").toolTip() == "Click three cards first."
    pass_three(player)
    faces = player.faces()
    player.click_on(next(sprite for sprite in hand(player) if sprite.look.dim))
    assert "follow suit" in player.status or "two of clubs" in player.status
    assert (player.faces(), player.misplaced()) == (faces, [])
    card = next(sprite for sprite in hand(player) if not sprite.look.dim)
    [mat] = player.sprites("mat")
    player.drag(card, mat.centre.x - card.centre.x, mat.centre.y - card.centre.y)
    assert len(hand(player)) == 12 and card.key not in [sprite.key for sprite in hand(player)]
    faces = player.faces()
    player.window.close()
    again = launch(size=(1100, 720))
    assert (again.window.central.showing, again.faces()) == ("hearts", faces)


def test_a_preset_in_deal_offers_its_game(user):
    assert not user.shows("play-game")
    for preset, game in (("Hearts", "hearts"), ("Dou Dizhu", "doudizhu")):
        user.click("show-deal")
        user.choose("preset", preset)
        user.click("play-game")
        assert user.window.central.showing == game
