"""Dou Dizhu in the smallest window, with the mouse."""

import pytest

from cardtable.engine.levels import Level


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
