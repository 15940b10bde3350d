"""Bridge at a shared table."""

from functools import partial

import pytest

from cardtable.controllers.shared_bridge import fresh_board
from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import COMPASS, Contract, Makeable
from cardtable.engine.bridge.players.play import choose_card
from cardtable.engine.bridge.points import contract_by_points
from cardtable.engine.bridge.solver import SolverReason
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import fingerprint
from cardtable.formats.presets import find_preset
from cardtable.presenters.bridge.presenter import SHARED
from tests.double_dummy import hands_of
from tests.presenters.company import guest, opened, reopened

NORTH, EAST, SOUTH, WEST = range(4)
PAR = Contract(4, "S", "N")


@pytest.fixture(autouse=True)
def _a_quick_solver(monkeypatch):
    monkeypatch.setattr(solver, "why_unavailable", lambda: None)
    monkeypatch.setattr(solver, "makeable", lambda record: Makeable((), 420, (PAR,)))
    monkeypatch.setattr(
        "cardtable.engine.bridge.game.choose_card", partial(choose_card, level=Level.EASY)
    )
    monkeypatch.setattr("cardtable.engine.bridge.double_dummy.review", lambda *_: None)


def seated(*seats):
    controller = opened(SHARED, seats)
    return controller, *(guest(SHARED, controller, seat, (800, 560)) for seat in seats)


def usable(person):
    return [card for card in person.face_up() if card.usable and not card.look.dim]


def play_to_the_end(people):
    people[0].wait()
    for _ in range(52):
        if person := next(filter(usable, people), None):
            person.tap(usable(person)[0])
            person.wait()


def test_four_people_play_par_and_the_next_board_has_the_next_dealer():
    controller, *people = seated(*range(4))
    ann, bo, ming, _ = people
    assert ann.status == "Finding par…" and not controller.is_round_over
    assert ann.presenter.proof()[1:3] == (fingerprint("together"), "")
    ann.wait()
    assert not controller.can_undo and len(ming.face_up()) == 13
    assert (bo.status, ann.status) == ("Your turn: lead a card.", "Waiting for <b>{Bo} (East).")
    ann.tap(ann.face_up()[0])
    assert ann.remark == "Wait for your turn."
    bo.tap(usable(bo)[0])
    assert "partner's hand" in ann.status and ming.status == "Waiting for Ann (North)."
    assert ann.log[-1].startswith("<b>{Bo} (East) leads")
    play_to_the_end(people)
    table = ann.presenter.shown
    dealt = find_preset("bridge").record(ann.presenter.proof().seed, 1)
    assert [sorted(table.hand_on_show(seat)) for seat in COMPASS] == dealt.holdings
    controller.deal_next("another")
    ann.wait()
    assert (ann.presenter.shown.board.dealer, ann.presenter.shown.board.vulnerable) == ("E", "NS")
    points = [max(table.score, 0), max(-table.score, 0)]
    assert [list(row) for _, row in ann.screen.notes.sheet.rows] == [points, points]
    assert not ann.presenter.proof().seed


def test_a_person_opposite_a_computer_that_declares_plays_both_hands():
    controller, dummy = seated(SOUTH)
    dummy.wait()
    assert controller.to_act == [SOUTH] and len(dummy.face_up()) == 27
    play_to_the_end([dummy])
    assert controller.is_round_over


def test_the_computer_stands_in_for_a_declarer_whose_cards_dummy_still_does_not_see():
    controller, _, dummy = seated(NORTH, SOUTH)
    dummy.wait()
    controller = reopened(SHARED, controller)
    dummy = guest(SHARED, controller, SOUTH)
    dummy.wait()
    assert len(dummy.presenter.shown.played) == 1
    controller.share([SOUTH], controller.names)
    assert len(dummy.face_up()) == 14
    dummy.wait()
    assert controller.is_round_over


def test_with_no_solver_the_contract_goes_by_points_and_an_empty_seat_says_what_it_lacks(
    monkeypatch,
):
    monkeypatch.setattr(solver, "why_unavailable", lambda: Refusal(SolverReason.NOT_INSTALLED))
    contract = contract_by_points(fresh_board("together", 1))
    _, declarer = seated(COMPASS.index(contract.declarer))
    assert declarer.presenter.shown.position.contract == contract
    assert "needs a person" in declarer.status and "endplay" in declarer.status


@pytest.mark.parametrize(
    ("hands", "contract"),
    [
        ("AKQ2.K32.432.432 J98.QJT.QJT.QJT9 T743.A54.AK5.AK5 65.9876.9876.876", (4, "S", "S")),
        ("JT98.QJT.QJT.QJT AKQ.K32.5432.432 765.9876.987.987 432.A54.AK6.AK65", (3, "NT", "W")),
    ],
)
def test_the_stronger_side_plays_in_its_major_suit_or_else_in_no_trumps(hands, contract):
    board = fresh_board("any", 1)._replace(hands=hands_of(hands))
    assert contract_by_points(board) == Contract(*contract)
