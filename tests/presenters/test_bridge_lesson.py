"""A pupil's lesson, through its presenter."""

from dataclasses import replace

import pytest

from cardtable.controllers.bridge_lesson import LessonController
from cardtable.engine.bridge.auction import CALLS, Call
from cardtable.engine.bridge.players import play
from cardtable.engine.bridge_lesson.boards import LessonReason, Role, lesson_of, seat_of
from cardtable.engine.cards import Card
from cardtable.engine.dealing.annotations import rotated
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.hands import events as e
from cardtable.engine.refusal import Refusal
from cardtable.formats.saves.bridge_lesson import file_for_pupils
from cardtable.formats.saves.save_file import read_save
from cardtable.presenters.bridge.lesson import LessonPresenter
from cardtable.printing.document import Paper
from cardtable.printing.typeset import Pages
from tests.double_dummy import hands_of
from tests.presenters.person import Person
from tests.printing.test_handouts import text_of

pytestmark = pytest.mark.usefixtures("cards_by_rule_of_thumb")

# North has a 1NT opening, and South four spades and values for game. East would lead a heart.
HANDS = hands_of("AQ32.A54.AQ3.J65 T98.JT98.J94.T98 KJ54.KQ32.K7.432 76.76.T8652.AKQ7")
LEAD = Card("4", "D")
CODES = ["1NT", "Pass", "2C", "Pass", "2S", "Pass", "4S", "Pass", "Pass", "Pass"]
BOARD = Record(
    1,
    COMPASS,
    HANDS,
    dealer="N",
    vulnerable="None",
    auction=tuple(
        Call(code, meaning="Have you a major?" if code == "2C" else "") for code in CODES
    ),
    play=(LEAD,),
    note="Ask with 2!C <b>first</b>.",
)
SECOND = replace(rotated(BOARD, 1)[0], number=2)


def pupil(role="responder", boards=(BOARD, SECOND)):
    person = Person(LessonPresenter(LessonController()), (1000, 640))
    person.presenter.receive(lesson_of("Stayman", boards))
    person.press(f"seat-{role}")
    person.wait()
    return person


def call(person, *codes):
    for code in codes:
        person.tap(person.sprite("box", CALLS.index(code)))
        person.wait()


def play_to_the_end(person):
    presenter = person.presenter
    for _ in range(26):
        if not (table := presenter.shown).is_hand_over:
            presenter.play(presenter.game.legal(table, 0)[0])
            person.wait()
    assert presenter.shown.is_hand_over


def note(person):
    return person.look("note").text


def everything_said(person):
    tips = [f"{sprite.tip} {sprite.note} {sprite.look}" for sprite in person.sprites()]
    return str([tips, person.log, person.screen.notes, person.presenter.afterword()])


@pytest.mark.parametrize(
    ("role", "seats"), [("opener", "NE"), ("responder", "SW"), ("overcaller", "ES"), ("W", "WW")]
)
def test_the_pupils_seat_follows_the_part(role, seats):
    assert "".join(seat_of(Role(role), board) for board in (BOARD, SECOND)) == seats


def test_the_opener_and_overcaller_are_those_who_first_bid_and_not_the_dealer():
    late = replace(BOARD, auction=tuple(map(Call, ["Pass", "1C", "Pass", "1H", "1S"])))
    assert (seat_of(Role.OPENER, late), seat_of(Role.OVERCALLER, late)) == ("E", "N")
    assert seat_of(Role.OPENER, replace(BOARD, auction=(), play=(), dealer="W")) == "N"


def test_a_board_bid_as_taught_gets_the_teachers_lead_and_then_the_note():
    person = pupil()
    assert {sprite.look.face for sprite in person.face_up()} == set(HANDS[2])
    assert "Have you a major?" not in everything_said(person)  # it would give the answer away
    call(person, "2C")
    assert "Have you a major?" in person.sprite("call", 2).note
    call(person, "4S")
    assert person.presenter.shown.cards_played == (LEAD,)
    assert "Ask with" not in everything_said(person) and person.reason("print-hands")
    play_to_the_end(person)
    assert person.look("banner").title == "Bid as in the lesson"
    assert person.presenter.afterword()[0] == ("Teacher’s note", "Ask with 2♣ <b>first</b>.")
    person.click("go-on")
    assert person.presenter.shown.point(0) == "W" and person.presenter.afterword() == []


def test_a_call_that_strays_waits_says_why_and_is_on_record_though_it_is_taken_back():
    person = pupil()
    call(person, "2NT")
    assert person.presenter.shown.calls == ("1NT", "Pass")
    lesson, why = note(person).splitlines()
    assert lesson == "The lesson’s call is 2♣ · Have you a major?"
    assert why.startswith("2NT shows") and "you have 12" in why
    person = person.after_a_restart()
    assert (person.text("keep-call"), person.text("take-call")) == ("Keep My 2NT", "Go On with 2♣")
    person.click("take-call")
    call(person, "4S")
    play_to_the_end(person)
    assert person.look("banner").title == "You first chose 2NT"
    assert "After 1NT – Pass, you chose 2NT." in person.presenter.afterword()[1][1]


def test_a_call_that_is_kept_is_answered_by_the_computer():
    person = pupil()
    call(person, "3NT")
    assert "Your hand fits that, and it comes before 3NT." in note(person)
    person.click("keep-call")
    person.wait()
    table = person.presenter.shown
    assert table.contract.code == "3NT" and table.cards_played[0] != LEAD
    play_to_the_end(person)
    assert "The lesson’s contract is 4♠ by North." in person.presenter.afterword()[1][1]


def test_the_system_is_not_quoted_against_a_teacher_who_plays_another():
    strong_club = tuple(map(Call, ["1C", "Pass", "1D"]))
    person = pupil(boards=[replace(BOARD, auction=strong_club, play=())])
    person.click("hint")
    person.wait()
    assert note(person) == "The lesson’s call is 1♦"
    call(person, "2D")
    assert note(person) == "The lesson’s call is 1♦"


def test_with_no_auction_the_pupil_bids_with_the_computer_and_hears_of_a_misbid_afterwards():
    person = pupil(boards=[replace(BOARD, auction=(), play=(), note="")])
    assert person.presenter.shown.calls == ("1NT", "Pass")
    call(person, "Pass")
    play_to_the_end(person)
    [(verdict, remarks)] = person.presenter.afterword()
    assert verdict == "Bid with the computer" and "you have 12" in remarks


def test_a_pupil_on_lead_chooses_and_is_told_the_teachers_card():
    person = pupil("E")
    call(person, "Pass", "Pass", "Pass")
    person.presenter.play(e.Play((Card("J", "H"),)))
    person.wait()
    play_to_the_end(person)
    assert "You led ♥J, and the lesson leads ♦4." in person.presenter.afterword()[1][1]


def test_the_review_holds_a_call_against_the_lessons_and_an_earlier_board_can_be_printed(
    monkeypatch,
):
    monkeypatch.setattr(play, "judge", lambda seen, card, chance: (play.hint(seen, chance), 0))
    person = pupil()
    call(person, "3NT", "3NT")
    play_to_the_end(person)
    person.click("go-on")
    person.presenter.review_row(0)
    person.wait()
    [(place, link)] = person.screen.notes.timeline.links
    person.presenter.look_at(place)
    assert "2♣" in link and "The lesson’s call is 2♣" in person.screen.notes.note
    assert person.reason("same-deal")  # it would drop the boards that follow
    person.press("print-hands")
    assert "You chose 3NT, not 2♣" in text_of(Pages(person.documents[0], Paper().points, "text"))


def test_the_results_are_printed_and_none_is_kept_in_the_statistics():
    person = pupil()
    call(person, "2C", "4S")
    play_to_the_end(person)
    person.click("go-on")
    call(person, "2C", "3S", "4S")
    play_to_the_end(person)
    assert person.screen.gold == "lesson-results" and person.controller.scorer.results == []
    person.click("lesson-results")
    text = text_of(Pages(person.documents[0], Paper().points, Paper().style))
    for words in ("Results as Responder", "Bid as in the lesson: 1 of 2", "You first chose 3♠"):
        assert words in text
    assert "Ask with 2♣ <b>first</b>." in text


def test_no_answer_is_had_for_nothing_by_undo_a_hint_or_a_second_try():
    person = pupil()
    call(person, "2NT")
    assert not person.controller.can_undo
    person.press("same-deal")
    call(person, "2C")
    assert person.controller.can_undo
    call(person, "4S")
    play_to_the_end(person)
    assert person.look("banner").title == "Bid right at try 2" and not person.controller.can_undo
    person.click("go-on")
    person.click("hint")
    person.wait()
    assert person.presenter.shown.help.in_bidding and person.presenter.hint
    person = person.after_a_restart()
    call(person, "2C", "4S")
    person.click("skip-play")
    assert person.look("banner").title == "Bid with help"
    assert person.presenter.shown.cards_played[0] == LEAD
    person.click("lesson-results")
    text = text_of(Pages(person.documents[0], Paper().points, "text"))
    assert "lesson: 0 of 2" in text and "unaided: 0 of 1" in text and "helped" in text


def test_a_pupil_hears_when_the_teacher_has_overruled_the_system():
    direct = tuple(map(Call, ["1NT", "Pass", "3NT", "Pass", "Pass", "Pass"]))
    person = pupil(boards=[replace(BOARD, auction=direct)])
    call(person, "2C")
    assert note(person).splitlines() == [
        "The lesson’s call is 3NT",
        "2♣ is the computer’s call too, but your teacher chose otherwise.",
    ]


def test_the_result_says_what_perfect_play_takes():
    person = pupil()
    call(person, "2C", "4S")
    person.click("skip-play")
    person.sprites()
    person.wait()
    # The defence has three top clubs, and nothing else.
    assert person.look("banner").rows[-1].cells == ("Perfect play", "4♠= by North", "")


def test_the_same_lesson_goes_on_and_another_asks_first():
    person = pupil()
    call(person, "2C")
    person.presenter.receive(lesson_of("Stayman", [BOARD, SECOND]))
    assert len(person.presenter.shown.calls) == 6 and not person.questions
    person.agrees = False
    person.presenter.receive(lesson_of("Another", [SECOND]))
    assert len(person.presenter.shown.calls) == 6 and "not finished" in person.questions[0]


def test_a_file_for_pupils_opens_at_the_choice_of_a_part():
    person = Person(LessonPresenter(LessonController()))
    person.open(read_save(file_for_pupils(lesson_of("Stayman", [BOARD]))))
    assert [tile.look.title for tile in person.sprites("tile")] == ["Opener", "Responder"]
    assert not person.sprites("card")


def test_only_full_boards_and_leads_that_can_be_led_get_into_a_lesson():
    short = replace(BOARD, hands=(HANDS[0][1:], *HANDS[1:]))
    [board] = lesson_of("", [short, replace(BOARD, play=HANDS[0][:1]), BOARD]).boards
    assert board.play == ()
    with pytest.raises(Refusal) as refused:
        lesson_of("", [short])
    assert refused.value.reason is LessonReason.NO_BOARDS
