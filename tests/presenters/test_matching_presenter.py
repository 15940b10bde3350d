"""The matching game, from the choice on the felt to the review."""

import json
import re

import pytest

from cardtable.controllers.matching import MatchingController
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import Rules
from cardtable.formats.typed_cards import read_cards
from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.printing.document import Paper
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from tests.presenters.person import Person

QUICK = Rules(3, quick=True)
TWO_PEOPLE = (None, None)


def stacked(mine="5S 6S 7S 8S", theirs="2H 6H 9H TH", players=(None, Level.MEDIUM), **more):
    """Return a new game with these queues, in which the first seat starts."""
    return NewGame((read_cards(mine), read_cards(theirs)), 0, players=players, **more)


@pytest.fixture
def person():
    return Person(MatchingPresenter(MatchingController()))


@pytest.fixture
def begin(person):
    def begin(*hands_and_players, **more):
        person.controller.play(stacked(*hands_and_players, **more), seed="seed")
        return person

    return begin


def row(viewer):
    return [face for face in viewer.faces() if face != "?"]


def offered(viewer):
    return {sprite.look.face.code: sprite for sprite in viewer.sprites("card") if sprite.usable}


def lit(viewer):
    return sorted(sprite.look.face.code for sprite in viewer.sprites("card") if sprite.look.lit)


def play(person, count):
    for _ in range(count):
        person.press("play-card")


def test_a_click_plays_and_the_computer_replies(begin):
    person = begin()
    [front] = person.usable_cards()
    person.tap(front)
    assert row(person) == ["5S", "2H"]
    assert person.screen.tally == "Plays 2 · Captures 0"
    person.press("copy-log")
    assert person.clipboard.endswith("1. You: ♠5\n2. Computer: ♥2\n")
    person.presenter.undo()
    assert row(person) == []


def test_the_captured_run_lights_up_and_then_sweeps_away(begin):
    person = begin()
    person.click("play-card")
    person.frames.clear()
    person.click("play-card")
    runs = []
    for frame in person.frames:
        cards = [s.look for s in frame.arrange(person.felt_size).sprites if s.key.kind == "card"]
        if run := [look.face.code for look in cards if look.lit and look.face]:
            runs.append(run)
    assert runs == [["6S", "6H"]]
    assert row(person) == ["5S", "2H"]
    assert [person.look("plate", seat).detail for seat in (0, 1)] == ["2 cards", "4 cards"]


def test_the_queues_show_on_request_and_on_paper_only_then(begin):
    person = begin()

    def on_paper():
        [section] = person.presenter.document().sections()
        return [card for hand in section.hands for card in hand.cards]

    assert (person.faces(), on_paper()) == (["?"] * 8, [None] * 8)
    person.click("show-queues")
    queues = ["2H", "6H", "9H", "TH", "5S", "6S", "7S", "8S"]
    assert person.faces() == [card.code for card in on_paper()] == queues


def test_a_loop_ends_in_a_draw_that_says_why(begin):
    person = begin("3S 2S 4S 4H", "2H AS AH 3H")
    person.click("skip")
    assert person.look("banner").title == "A draw"
    assert "come up before" in person.look("banner").detail


def test_a_seed_gives_the_game_that_the_command_gives(person, command):
    person.seed_to_type = "club night"
    person.press("seeded-game")
    person.click("skip")
    result = json.loads(command("matching", "play", "--seed", "club night", "--format", "json")[1])
    assert row(person) == result["row"]
    assert person.screen.tally == f"Plays {result['plays']} · Captures {result['captures']}"


def test_a_seed_gives_the_quick_game_that_the_command_gives(person, command):
    person.controller.play(NewGame(rules=QUICK), seed="club night")
    person.click("skip")
    options = "--quick", "--choose", 3, "--seed", "club night", "--format", "json"
    result = json.loads(command("matching", "play", *options)[1])
    assert result["scores"] == list(person.presenter.shown.scores)


def test_in_choice_mode_pointing_shows_the_capture_and_a_click_makes_it(begin):
    person = begin("5S 6S 5H 8S 9S", "2H 3H 4H TH JH", rules=Rules(3))
    assert set(offered(person)) == set(row(person)) == {"5S", "6S", "5H"}
    person.tap(offered(person)["5S"])
    [theirs] = set(row(person)) - {"5S", "6S", "5H", "8S"}
    person.presenter.point(offered(person)["5H"].key)
    assert lit(person) == sorted(["5S", theirs, "5H"])
    assert person.look("note").text == "Captures 3 cards"
    person.presenter.point(offered(person)["8S"].key)
    assert (lit(person), person.look("note").text) == (["8S"], "No capture")
    person.tap(offered(person)["5H"])
    assert f"    captures 3: ♥5 ♥{theirs[0]} ♠5" in person.log


def test_two_people_see_their_cards_in_turn(begin):
    person = begin("5S 6S 7S 8S", "2H 6H 9H TH", TWO_PEOPLE, rules=Rules(3))
    person.tap(offered(person)["7S"])
    assert set(row(person)) == {"7S", "2H", "6H", "9H"}
    assert person.status.startswith("Player 2 to play")
    person.drag(offered(person)["9H"], person.felt_size.middle)
    assert set(row(person)) == {"7S", "9H", "5S", "6S", "8S"}
    person.presenter.look_at(1)
    assert row(person) == ["7S"]  # and none of the other player's choice


def test_the_end_tells_the_story_and_offers_a_rematch(begin):
    person = begin("5S 6S", "5H")
    person.click("skip")
    story = "Largest capture: 2 cards (Computer, play 2)\nLead changes: 0"
    assert person.screen.notes.note == story
    person.click("rematch")
    person.click("show-queues")
    assert person.faces() == ["5S", "6S", "5H"]


def test_a_hint_in_classic_says_that_there_is_no_choice(begin):
    person = begin()
    person.press("hint")
    assert person.status == "Classic has nothing to choose: play your front card."


def test_space_starts_the_next_game_only_once_the_result_has_been_shown(begin, monkeypatch):
    person = begin("5S 6S", "5H")
    person.click("skip")
    with monkeypatch.context() as patch:
        patch.setattr(Person, "is_busy", True)
        person.press("go-on")
    assert person.presenter.shown.is_over
    person.press("go-on")
    assert not person.presenter.shown.is_over


def test_the_record_has_every_play_and_the_seed_only_at_the_end(person, tmp_path, pdf_pages):
    def printed():
        person.press("print-record")
        pages = Pages(person.documents.pop(), Paper().points, Paper().style)
        list(write_pdf(pages, tmp_path / "record.pdf"))
        return pdf_pages(tmp_path / "record.pdf")

    person.presenter.start(NewGame(), "card table")
    assert "card table" not in printed()[0]
    person.click("skip")
    pages = printed()
    plays = [int(number) for number in re.findall(r"(\d+)\. (?:You|Computer):", " ".join(pages))]
    assert plays == list(range(1, person.presenter.shown.plays + 1))
    for words in ("Largest capture", "1. You: ♦8", "Seed: card table"):
        assert words in pages[0]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_newcomer_clicks_a_tile_and_26_cards_to_a_result(language):
    person = Person(MatchingPresenter(MatchingController()), language=language)
    assert len(person.sprites("tile")) == 3
    person.tap(person.sprites("tile")[0])
    assert person.presenter.shown.players == (None, Level.EASY)
    for _ in range(26):
        assert person.sprites("banner") == [] and person.screen.gold not in person.screen.rail
        assert person.sprites("left")
        person.tap(person.usable_cards()[0])
    scores = [int(person.look("score", seat).text) for seat in (0, 1)]
    assert all(str(score) in person.look("banner").detail for score in scores)
    assert len(person.faces()) == sum(scores)
    [result] = person.controller.scorer.results
    assert result.level == "quick-easy"


def test_the_choice_comes_back_by_undo_or_on_request_and_loses_no_game(person):
    presenter, no_game = person.presenter, person.save()
    person.tap(person.sprites("tile")[1])
    assert presenter.shown.rules == Rules()
    presenter.undo()
    assert person.text(person.screen.gold) == "Play a Quick Game"
    person.click(person.screen.gold)
    table = presenter.shown
    assert table.rules == QUICK
    person.press("choose-game")
    assert (len(person.sprites("tile")), person.faces()) == (3, [])
    presenter.undo()
    assert (presenter.shown, person.controller.scorer.practice) == (table, None)
    person.press("choose-game")
    person.click("back-to-game")
    assert (presenter.shown, len(person.faces())) == (table, 52)
    person.open(no_game)
    assert len(person.sprites("tile")) == 3


def test_two_people_are_named_in_the_result_and_the_log(begin):
    person = begin("5S", "5H", TWO_PEOPLE, rules=QUICK, names=("Ann", "小明"))
    play(person, 2)
    assert person.look("banner").title == "小明 wins"
    assert person.log[-3:] == ["2. 小明: ♥5", "    captures 2: ♥5 ♠5", "Winner: 小明 · 2 to 0"]
