"""Dou Dizhu in the smallest window, with the mouse."""

import pytest
from PySide6.QtCore import Qt

from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Result, Verdict
from cardtable.ui.activities.doudizhu import statistics


@pytest.fixture
def landlord(launch):
    user = launch(size=(800, 560))
    user.click("show-doudizhu")
    controller = user.activity.controller
    controller.play(controller.new_game(Level.EASY), seed="card table")
    user.settle()
    user.click("bid-3")
    return user


def hand(user):
    return [sprite for sprite in user.sprites("card") if sprite.usable]


def chosen(user):
    lowest = max(sprite.centre.y for sprite in hand(user))
    return [sprite.key for sprite in hand(user) if sprite.centre.y < lowest]


def test_twenty_cards_fit_one_row_and_the_counter_can_be_put_away(landlord):
    centres, width = [sprite.centre for sprite in hand(landlord)], hand(landlord)[0].look.width
    assert (len(centres), len({centre.y for centre in centres})) == (20, 1)
    assert centres[1].x - centres[0].x >= width * 0.22
    assert width / 2 <= centres[0].x and centres[-1].x <= landlord.felt.width() - width / 2
    assert all(sprite.look.face for sprite in landlord.sprites("kitty"))
    assert landlord.sprites("counter")
    landlord.click("counter")
    assert landlord.sprites("counter") == []


def test_a_sweep_chooses_every_card_that_it_crosses_and_a_click_one(landlord):
    cards = hand(landlord)
    landlord.drag(cards[3], cards[7].centre.x - cards[3].centre.x, 0)
    assert chosen(landlord) == [sprite.key for sprite in cards[3:8]]
    for place in range(4, 8):
        landlord.click_on(hand(landlord)[place])
    landlord.click("play-cards")
    assert [sprite.key for sprite in hand(landlord)] == [s.key for s in cards[:3] + cards[4:]]
    assert landlord.misplaced() == []


def test_a_right_click_on_the_felt_plays_the_chosen_cards(landlord):
    card = hand(landlord)[0]
    landlord.click_on(card)
    landlord.qtbot.mouseClick(landlord.felt.viewport(), Qt.MouseButton.RightButton)
    landlord.settle()
    assert landlord.activity.presenter.shown.plays[0].cards == (card.look.face,)


def test_setup_starts_afresh_with_its_rules_which_the_guide_then_states(landlord, questions):
    landlord.menu("guide-doudizhu")
    assert "bids 1, 2 or 3" in landlord.widget("guide").toPlainText()
    landlord.widget("guide").window().close()
    landlord.menu("setup")
    landlord.choose("robbing", "Call and rob: each robbery doubles")
    landlord.widget("showing").click()
    landlord.widget("start").click()
    landlord.settle()
    assert landlord.activity.controller._session.state.options == Rules(robbing=True, showing=True)
    landlord.menu("guide-doudizhu")
    text = landlord.widget("guide").toPlainText()
    assert "may rob it back" in text and "face up" in text and "may double" not in text


def test_the_statistics_part_landlord_from_peasant():
    verdicts = Verdict.WON, Verdict.LOST, Verdict.WON
    figures = (6, 1), (-2, 0), (1, 0)
    page = statistics([Result(v, "easy", f) for v, f in zip(verdicts, figures, strict=True)])
    assert dict(page.tiles.values()) == {"Won as landlord (1)": "100%", "Won as peasant (2)": "50%"}
    assert page.series[0].values == [0, 6, 4, 5]
