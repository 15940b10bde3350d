"""Hearts, as one person sees and plays it."""

import hashlib

import pytest

from cardtable.controllers.hands import HandsController
from cardtable.engine.dealing.deal import Setup, deal
from cardtable.engine.hands.events import Started
from cardtable.engine.hearts.rules import Rules
from cardtable.engine.levels import Level
from cardtable.engine.review import Mistake
from cardtable.engine.scoring import Practice, Verdict
from cardtable.formats.saves.hearts import NOTATION
from cardtable.presenters.hearts import HeartsPresenter
from tests.presenters.person import Person


@pytest.fixture
def person():
    return Person(HeartsPresenter(HandsController(NOTATION)))


@pytest.fixture
def player(person):
    person.controller.play(Started(Level.EASY, Rules(50)), seed="card table")
    return person


def held(person):
    return {sprite.look.face for sprite in person.usable_cards()}


def choose_three(person):
    for sprite in person.usable_cards()[:3]:
        person.tap(sprite)


def pass_three(person):
    choose_three(person)
    person.click("pass-cards")


def play_the_hand(person):
    if "pass-cards" in person.screen.rail:
        pass_three(person)
    for _ in range(12):  # the last card plays itself
        person.tap(next(sprite for sprite in person.usable_cards() if not sprite.look.dim))


def test_a_tile_starts_a_game_with_only_the_users_cards_showing(person):
    person.tap(person.sprites("tile")[1])
    assert person.presenter.shown.level is Level.MEDIUM
    assert (len(person.sprites("card")), len(person.sprites("back"))) == (13, 39)
    assert person.status == "Click three cards to pass to Queen of Clubs."


def test_a_pass_takes_exactly_three_cards(player):
    assert player.reason("pass-cards") == "Click three cards first."
    given = {sprite.look.face for sprite in player.usable_cards()[:3]}
    choose_three(player)
    assert player.status == "Pass these three to Queen of Clubs, or click one to put it back."
    player.tap(player.usable_cards()[3])
    assert player.status.startswith("Three cards are chosen.")
    player.click("pass-cards")
    assert (len(held(player)), held(player) & given, len(player.sprites("mark"))) == (13, set(), 3)


def test_a_dimmed_card_names_the_rule_and_stays_in_the_hand(player):
    pass_three(player)
    faces = player.faces()
    player.tap(next(sprite for sprite in player.usable_cards() if sprite.look.dim))
    assert "follow suit" in player.status or "two of clubs" in player.status
    assert (player.faces(), player.look("note").text) == (faces, player.status)
    player.tap(next(sprite for sprite in player.usable_cards() if not sprite.look.dim))
    assert player.sprites("note") == []


def test_a_whole_game_is_scored_and_recorded(player):
    play_the_hand(player)
    while not player.presenter.shown.winners:
        player.click("go-on")
        play_the_hand(player)
    *rows, totals = (figures for _, figures in player.screen.notes.sheet.rows)
    assert {sum(row) for row in rows} <= {26, 78}
    assert totals == list(map(sum, zip(*rows, strict=True))) and max(totals) >= 50
    *hands, result = player.controller.scorer.results
    assert [(hand.level, hand.figures) for hand in hands] == [
        ("hand-easy", (r[0], 1)) for r in rows
    ]
    assert [hand.verdict is Verdict.LOST for hand in hands] == [row[0] > min(row) for row in rows]
    assert (result.verdict is Verdict.LOST) == (totals[0] > min(totals))
    assert (result.level, result.figures) == ("easy", (totals[0], len(rows)))


def test_the_seed_is_known_only_afterwards_and_gives_the_same_hands_in_deal(player):
    dealt, before = held(player), player.presenter.last_position
    assert before.seed == ""
    play_the_hand(player)
    seed = player.presenter.last_position.seed
    assert hashlib.sha256(seed.encode()).hexdigest() == before.fingerprint
    assert set(deal(Setup().pack(), Setup(), seed).hands[0]) == dealt


def test_playing_a_hand_again_gives_the_same_cards_as_practice(player):
    faces = player.faces()
    play_the_hand(player)
    player.click("same-deal")
    assert (player.faces(), len(player.questions)) == (faces, 1)
    assert player.controller.scorer.practice is Practice.SEED


def test_a_hint_chooses_the_pass_and_says_why(player):
    player.click("hint")
    assert player.reason("pass-cards")
    player.wait()
    assert not player.reason("pass-cards")
    assert player.screen.notes.note.startswith("Pass ")


def test_hard_plays_in_the_worker_and_one_undo_takes_back_its_replies(player):
    player.press("level-hard")
    faces = player.faces()
    pass_three(player)
    assert not player.presenter.is_own_turn
    player.wait()
    assert player.presenter.is_own_turn
    player.presenter.undo()
    assert player.faces() == faces


def test_the_page_of_a_hand_in_play_has_no_other_seats_cards(player):
    [section] = player.presenter.document().sections()
    assert [sum(map(bool, named.cards)) for named in section.hands] == [13, 0, 0, 0]


@pytest.mark.slow
def test_the_review_opens_at_the_pass_and_marks_a_costly_one(player):
    play_the_hand(player)
    review = player.controller._laid_open(1, 0)
    passed = review.plays[0].cards
    better = tuple(card for card in review.positions[0].held(0) if card not in passed)[:3]
    review.note(Mistake(0, review.positions[0], passed, better, 2.5))
    player.presenter.review = review
    player.presenter.look_at(0)
    assert len(player.sprites("card")) == 52
    assert sorted(sprite.look.text for sprite in player.sprites("mark")) == [*"???✓✓✓"]
    assert player.screen.notes.note.startswith("You passed ")
