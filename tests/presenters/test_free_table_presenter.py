"""People at the free table, with one screen between them."""

import pytest

from cardtable.controllers.free_table import FreeTableController
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.handover import DealToPlay
from cardtable.formats.presets import find_preset
from cardtable.presenters.free_table.presenter import FreeTablePresenter
from tests.presenters.person import Person


@pytest.fixture
def person():
    return Person(FreeTablePresenter(FreeTableController()))


def deal_of(preset):
    desk = Desk().planned(find_preset(preset), "family")
    record = desk.arranged(0)
    names = ("",) * len(record.hands)
    return DealToPlay(record, names, desk.sorting, desk.plan.customs, frozenset())


def play_out(person, preset):
    person.presenter.receive(deal_of(preset))
    return person


def hand(person, seat):
    cards = {sprite.key.number: sprite for sprite in person.sprites("card")}
    return [cards[token] for token in person.presenter.shown.hands[seat]]


def seen(person, seat):
    return [each.look.face.code for each in hand(person, seat) if each.look.face]


def log(person):
    return person.log[1:]


def test_cards_are_passed_the_kitty_taken_and_a_hand_arranged(person):
    play_out(person, "dou-dizhu").click("take-kitty")
    person.tap(hand(person, 0)[0])
    person.tap(person.sprite("hand", 2))
    assert log(person) == ["Player 1 takes 3 cards", "Player 1 passes 1 card to Player 3"]
    before = seen(person, 1)
    first, _, third = hand(person, 1)[:3]
    person.drag(first, third.centre)
    assert seen(person, 1)[:3] == [before[1], before[2], before[0]]


def test_hidden_hands_are_opened_only_after_a_question_and_one_can_be_covered(person):
    person.agrees = False
    play_out(person, "paodekuai").click("hide-hands")
    assert person.text("hide-hands") == "Show All Hands"
    person.click("hide-hands")
    person.presenter.undo()
    assert len(person.questions) == 3 and "every hand" in person.questions[-1]
    assert not person.face_up()
    person.click("ready")
    assert (len(person.face_up()), person.text("ready")) == (16, "Cover Hand")
    person.click("ready")
    assert not person.face_up()
    person.agrees = True
    person.click("hide-hands")
    assert len(person.face_up()) == 48
    person.presenter.undo()
    person.agrees = False
    person.presenter.redo()
    assert not person.face_up()


def test_a_secret_game_has_hands_that_nobody_saw_and_the_next_game_is_secret_too(person):
    shown = seen(play_out(person, "paodekuai"), 0)
    person.click("hide-hands")
    person.click("ready")
    assert len(seen(person, 0)) == 16 and seen(person, 0) != shown
    shown = {face.code for face in deal_of("gin-rummy").record.hands[0]}
    play_out(person, "gin-rummy")
    assert not person.face_up()
    person.click("ready")
    assert len(seen(person, 0)) == 10 and set(seen(person, 0)) != shown


def test_a_round_in_progress_and_the_scores_give_way_only_after_a_question(person):
    play_out(person, "gin-rummy").click("draw")
    person.agrees = False
    person.click("new-deal")
    play_out(person, "hearts")
    assert log(person) == ["Player 1 draws 1 card"] and len(person.questions) == 2
    for points in (24, 25):
        person.controller.score(1, points)
    assert log(person)[1:] == ["Player 2 scores 25"]
    person.click("new-deal")
    rows = [("Deal 1", "0", "25"), ("Deal 2", "0", "0"), ("Total", "0", "25")]
    assert person.presenter.score_sheet()[1] == rows
    for person.agrees, hands in ((False, 2), (True, 4)):
        play_out(person, "hearts")
        assert "clear the score pad" in person.questions.pop()
        assert len(person.presenter.shown.hands) == hands


def test_nobody_moves_for_a_player_who_is_not_ready_and_a_peek_stays_in_the_log(person):
    play_out(person, "gin-rummy").click("hide-hands")
    for name in ("pass-turn", "draw", "sort-rank"):
        assert "Ready" in person.reason(name)
    person.tap(person.sprite("card", person.presenter.shown.stock[0]))
    assert log(person) == [] and "Ready" in person.remark
    person.click("ready")
    person.click("draw")
    person.click("ready")
    assert not person.sprites("new")
    person.presenter.undo()
    assert log(person.after_a_restart()) == ["Undo: Player 1 has seen 1 card, now put back"]


def test_a_covered_hand_cannot_be_used_and_its_order_tells_nothing(person):
    play_out(person, "gin-rummy").click("hide-hands")
    assert not any(card.usable for seat in (0, 1) for card in hand(person, seat))
    person.tap(hand(person, 0)[0])
    assert person.status == "Click Ready to see this hand."
    person.click("ready")
    first, _, third = hand(person, 0)[:3]
    person.drag(first, third.centre)
    assert hand(person, 0)[2].key == first.key
    person.click("ready")
    assert [card.key.number for card in hand(person, 0)] == list(range(10))


def test_going_out_is_shown_on_the_felt_and_words_there_are_small(person):
    play_out(person, "paodekuai")
    for card in hand(person, 0):
        person.tap(card)
    assert {person.look(kind).label_size for kind in ("middle", "front")} <= {*range(11, 16)}
    person.click("play-cards")
    assert person.look("out").title == "Out first"
    assert person.status.startswith("Player 1 is out")
