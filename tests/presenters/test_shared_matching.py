"""The matching game at a shared table."""

import pytest

from cardtable.controllers.matching import MatchingController
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import fingerprint
from cardtable.layout.geometry import Size
from cardtable.presenters.matching.presenter import SHARED, MatchingPresenter
from tests.presenters.company import NAMES, PHONES, check_fit, guest, opened, reopened
from tests.presenters.person import Person


def play_to_the_end(people):
    for _ in range(26):
        for person in people:
            if cards := person.usable_cards():
                person.tap(cards[0])


def test_two_people_are_named_and_each_is_told_whose_turn_it_is():
    controller = opened(SHARED, [0, 1])
    [first] = controller.to_act
    mover, other, table = (guest(SHARED, controller, seat) for seat in (first, 1 - first, None))
    assert mover.status.startswith("Your turn") and not table.face_up()
    assert other.status == table.status == f"Waiting for {NAMES[first]}."
    assert {other.reason(name) for name in ("play-card", "hint")} == {"Wait for your turn."}
    assert {"play-card", "hint", "print-record", "show-queues"}.isdisjoint(table.screen.buttons)
    other.tap(other.face_up()[0])
    assert other.remark == f"Waiting for {NAMES[first]}." and len(other.log) == 1
    play_to_the_end([mover, other])
    winner = table.presenter.shown.winner
    statuses = [person.status.split(" · ")[0] for person in (mover, other, table)]
    assert sorted(statuses) == sorted(["You win!", *[f"{NAMES[winner]} wins"] * 2])


def test_the_seed_is_told_at_the_end_and_deals_the_same_queues_in_a_game_alone():
    controller = opened(SHARED, [0])
    ann = guest(SHARED, controller, 0)
    ann.wait()
    first_three = [card.look.face for card in ann.usable_cards()]
    assert ann.presenter.proof()[1:3] == (fingerprint("together"), "")
    play_to_the_end([ann])
    alone = Person(MatchingPresenter(MatchingController()))
    alone.click("quick-game")
    alone.seed_to_type = ann.presenter.proof().seed
    alone.press("seeded-game")
    assert [card.look.face for card in alone.usable_cards()] == first_three
    controller.deal_next("another")
    assert ann.presenter.proof()[1:3] == (fingerprint("another"), "")


def test_the_computer_takes_a_seat_and_gives_it_back_and_a_restart_keeps_its_level():
    controller = opened(SHARED, [0, 1])
    [away] = controller.to_act
    controller = reopened(SHARED, controller)
    person = guest(SHARED, controller, 1 - away)
    person.wait()
    assert (controller.level, person.presenter.shown.plays) == (Level.MEDIUM, 0)
    controller.share([1 - away], controller.names)
    person.wait()
    person.tap(person.usable_cards()[0])
    assert person.presenter.shown.plays == 3
    controller.share([0, 1], controller.names)
    person.tap(person.usable_cards()[0])
    person.wait()
    assert (person.presenter.shown.plays, person.status) == (4, f"Waiting for {NAMES[away]}.")


@pytest.mark.parametrize("size", PHONES)
def test_a_whole_game_fits_a_phone(size):
    controller = opened(SHARED, [0])
    controller.share([0], {0: NAMES[4], 1: NAMES[4]})
    ann = guest(SHARED, controller, 0, size)
    ann.wait()
    for _ in range(26):
        cards = ann.usable_cards()
        assert cards[0].look.width >= 56
        ann.tap(cards[0])
        check_fit(ann.screen.felt(Size(*size)), size)
