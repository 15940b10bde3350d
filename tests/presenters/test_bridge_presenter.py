"""Playing out a bridge board."""

import pytest

from cardtable.controllers.bridge import BridgeController
from cardtable.engine.bridge import solver
from cardtable.engine.cards import KNOWN_CARDS
from cardtable.engine.dealing.plan import Customs
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.save_file import at_once
from cardtable.presenters.bridge.presenter import BridgePresenter
from cardtable.presenters.trick_layout import card_key, card_of
from tests.double_dummy import needs_dds
from tests.presenters.person import Person

pytestmark = needs_dds

# South has nine top tricks: three spades, two hearts and four diamonds.
DEAL = "N:Q32.543.K432.432 T98.JT9.T9.AJ987 AK4.AK2.AQJ5.T65 J765.Q876.876.KQ"
WINNERS = "N:Q32.543.K432.J32 T98.JT9.T9.AT987 AK4.AK2.AQJ5.654 J765.Q876.876.KQ"
AUCTION = '[Auction "S"]\n2NT Pass 3NT AP\n'
RECORD = '[Play "W"]\nS5 S2 S8 SK\nH6 H3 H9 HA\n*\n'
DECLARE, DEFEND, _, ALL_OPEN, TAKE_TURNS, RECORDED = range(6)
EAST_WEST = frozenset({1, 3})


def pbn(more=AUCTION, deal=WINNERS):
    return f'[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{deal}"]\n{more}'


@pytest.fixture
def person():
    return Person(BridgePresenter(BridgeController()))


@pytest.fixture
def play_out(person):
    def play_out(way=None, more=AUCTION, deal=WINNERS, turned=frozenset()):
        [record] = at_once(read_deals(pbn(more, deal).encode())).records
        person.presenter.receive(DealToPlay(record, ("",) * 4, Sorting(), Customs(), turned, True))
        if way is not None:
            person.tap(person.sprites("offer")[way])
        person.wait()
        return person

    return play_out


def sprite(viewer, code):
    [found] = [each for each in viewer.sprites("card") if each.key == card_key(KNOWN_CARDS[code])]
    return found


def marks(viewer):
    return {card_of(s.key._replace(kind="card")).code: s.look.text for s in viewer.sprites("mark")}


def play(person, codes):
    for code in codes.split():
        person.tap(sprite(person, code))
        person.wait()


def played(person):
    return " ".join(card.code for card in person.presenter.shown.played)


def test_a_pupil_who_follows_the_values_makes_3nt(play_out):
    person = play_out()
    assert "only its own hand and dummy" in person.screen.status
    person.click("perfect-computer")
    person.tap(person.sprites("offer")[DECLARE])
    person.wait()
    assert len(person.faces()) == 27 and len(person.sprites("back")) == 25
    assert "sees all the cards" in person.screen.notes.note
    person.click("show-values")
    while not person.sprites("banner"):
        person.wait()
        values = marks(person)
        play(person, max(values, key=lambda code: int(values[code])))
    assert (person.look("banner").title, person.look("banner").detail) == ("Made", "N–S +600")
    review = person.controller.review
    assert (review.perfect, list(review.mistakes)) == (9, [])
    assert person.presenter.score_sheet()[1] == [("7", "3NT by South", "Made", "N–S +600")]


def test_a_trick_can_be_seen_again(play_out):
    person = play_out(ALL_OPEN)
    play(person, "5S 2S 8S KS")
    assert "KS" not in person.faces() and person.look("corner", 2).detail == "1 of 9"
    person.click("last-trick")
    assert person.faces()[-4:] == ["5S", "2S", "8S", "KS"] and sprite(person, "KS").look.lit


def test_a_card_that_gave_away_a_trick_is_marked_and_leads_back(play_out):
    person = play_out(ALL_OPEN)
    play(person, "5S QS 8S AS")
    person.click("play-rest")
    person.wait()
    assert (person.look("banner").title, marks(person)) == ("Down 1", {"AS": "−1"})
    play(person, "AS")
    assert played(person) == "5S QS 8S" and marks(person) == {"AS": "8", "KS": "8", "4S": "9"}
    person.presenter.undo()
    assert person.sprites("banner")


def test_values_and_moves_are_dropped_when_the_position_has_passed(play_out):
    person = play_out(ALL_OPEN)
    person.click("show-values")
    person.click("best-card")
    play(person, "6H")
    assert played(person) == "6H" and set(marks(person)) == {"5H", "4H", "3H"}


def test_a_record_is_stepped_through_left_and_rejoined(play_out):
    person = play_out(RECORDED, AUCTION + RECORD)
    for name in ("next-card", "next-trick", "next-card", "next-card", "previous-card"):
        person.click(name)
    assert played(person) == "5S 2S 8S KS AH"
    play(person, "QH")
    person.click("back-to-record")
    person.click("next-trick")
    assert played(person).endswith("AH 6H 3H 9H") and person.status.startswith("The record stops")


def test_a_record_that_breaks_the_rules_is_shown_up_to_that_card(play_out):
    person = play_out(RECORDED, AUCTION + RECORD.replace("S8", "C7"))
    person.click("next-trick")
    assert played(person) == "5S 2S" and person.reason("next-card")
    assert "♣7 cannot be played to trick 1. East still holds spades" in person.status


def test_a_board_in_play_gives_way_only_after_a_question(play_out):
    person = play_out(ALL_OPEN)
    play(person, "5S 2S")
    for person.agrees, line in ((False, "5S 2S"), (True, "")):
        play_out(deal=DEAL)
        assert (person.questions.pop(), played(person)) == ("Board 7 is still being played.", line)


def test_taking_turns_a_hand_can_be_covered_and_all_open_only_if_asked(play_out):
    person = play_out(TAKE_TURNS, AUCTION + RECORD)
    person.click("ready")
    assert (len(person.faces()), person.text("ready")) == (13, "Cover Hand")
    person.click("ready")
    person.agrees = False
    for name in (f"way-{ALL_OPEN}", "open-hands", "recorded-play"):
        person.press(name)
    assert (len(person.questions), person.faces()) == (3, [])
    person.agrees = True
    person.press("recorded-play")
    person.click("next-trick")
    assert played(person) == "5S 2S 8S KS"


def test_without_the_solver_people_still_play(play_out, monkeypatch):
    lack = Refusal(solver.SolverReason.NOT_INSTALLED)
    monkeypatch.setattr(solver, "why_unavailable", lambda: lack)
    person = play_out(DECLARE)
    assert "endplay" in person.status and person.sprites("offer")
    person.tap(person.sprites("offer")[ALL_OPEN])
    while person.presenter.shown.turn:
        play(person, person.presenter.shown.position.legal[0].code)
    assert person.sprites("banner") and "endplay" in person.reason("show-values")


def shows_par(person):
    """Whether par or the makeable contracts are known, once the contract dialog has asked."""
    person.press("contract")
    person.wait()
    is_known = person.controller.makeable is not None
    assert ("This is par" in person.look("contract").detail) == is_known
    return is_known


def test_an_exercise_shows_no_par_and_is_played_in_a_contract_that_is_chosen(play_out):
    person = play_out(more="", turned=EAST_WEST)
    assert person.look("contract").title == "No contract yet" and not shows_par(person)
    assert "hidden hands" in person.controller.why_no_makeable()
    person.dialogs.clear()
    person.tap(person.sprites("offer")[DECLARE])
    assert (person.dialogs, person.faces()) == (["contract"], [])


def test_undo_and_redo_find_each_board_an_exercise_or_not_as_it_came(play_out):
    person = play_out(more="", turned=EAST_WEST)
    assert shows_par(play_out(more=""))
    person.presenter.undo()
    assert not shows_par(person)
    person.presenter.redo()
    assert shows_par(person)
    assert not shows_par(play_out(more="", turned=EAST_WEST))


def test_a_save_and_a_restart_keep_whether_a_board_is_an_exercise(play_out):
    plain = play_out(more="").save()
    person = play_out(more="", turned=EAST_WEST)
    exercise = person.save()
    boards = [step["events"][0][1] for step in exercise["steps"]]
    assert [board.get("exercise") for board in boards] == [None, True]
    assert not shows_par(person.after_a_restart())
    person.open(plain)
    assert shows_par(person)
    person.open(exercise)
    assert not shows_par(person)


def test_the_computer_is_fair_until_it_is_asked_to_be_perfect_and_stays_so(play_out, monkeypatch):
    told = []

    def note(seen, chance):
        told.append(seen)
        return KNOWN_CARDS["6D"]

    monkeypatch.setattr("cardtable.engine.bridge.game.choose_card", note)
    person = play_out(DECLARE)
    assert played(person) == "6D" and "only its own hand" in person.screen.notes.note
    [seen] = told
    assert (seen.seat, seen.dummy, seen.calls) == ("W", None, ("2NT", "Pass", "3NT", *["Pass"] * 3))
    person.presenter.press("perfect-computer")
    person.presenter.press("play-again")
    person.wait()
    assert len(told) == 1 and len(played(person).split()) == 1
    assert "sees all the cards" in person.after_a_restart().screen.notes.note
    assert "sees all the cards" in play_out(more="").screen.status
