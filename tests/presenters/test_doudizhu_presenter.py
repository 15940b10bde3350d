"""Dou Dizhu, as one person sees and plays it."""

from collections import Counter

import pytest

from cardtable.controllers.hands import HandsController
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Verdict
from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from tests.presenters.person import Person


@pytest.fixture
def landlord():
    person = Person(DoudizhuPresenter(HandsController(NOTATION)))
    person.controller.play(person.controller.new_game(Level.EASY), seed="card table")
    person.click("bid-3")
    return person


def chosen(person):
    hand = person.usable_cards()
    lowest = max(sprite.centre.y for sprite in hand)
    return [sprite.look.face.rank for sprite in hand if sprite.centre.y < lowest]


def ask_for_a_hint(person):
    person.click("hint")
    person.wait()


def test_a_choice_is_named_or_else_the_rule_is(landlord):
    hand = landlord.usable_cards()
    ranks = [sprite.look.face.rank for sprite in hand]
    pair = next(n for n in range(19) if ranks[n] == ranks[n + 1] and ranks[n] in "3456789")
    for place in (pair, pair + 1):
        landlord.tap(hand[place])
    assert landlord.status.startswith("Pair") and not landlord.reason("play-cards")
    for place in (pair, 0):
        landlord.tap(hand[place])
    assert landlord.status == "Two cards must be a pair, or both jokers."
    assert landlord.reason("pass-turn") == "Whoever leads must play, and cannot pass."


def test_a_hint_that_comes_takes_away_the_remark_that_no_card_is_chosen(landlord):
    landlord.click("hint")
    landlord.presenter.right_click()
    assert landlord.status == "Click the cards first."
    landlord.wait()
    assert chosen(landlord) and landlord.remark == ""


def test_the_counter_has_the_cards_that_the_user_has_not_seen(landlord):
    held = Counter(sprite.look.face.rank for sprite in landlord.usable_cards())
    counts = dict(landlord.look("counter").counts)
    assert [counts[rank] for rank in "3456789"] == [4 - held[rank] for rank in "3456789"]
    assert sum(counts.values()) == 34
    landlord.click("counter")
    assert landlord.sprites("counter") == []


def test_hints_step_through_different_plays(landlord):
    ask_for_a_hint(landlord)
    first = chosen(landlord)
    landlord.click("hint")
    assert first and chosen(landlord) not in ([], first)
    assert not landlord.reason("play-cards")


@pytest.mark.slow
def test_a_whole_deal_is_scored_recorded_and_reviewed(landlord, monkeypatch):
    presenter = landlord.presenter
    while not presenter.shown.is_hand_over:
        ask_for_a_hint(landlord)
        landlord.click("play-cards" if presenter.choice else "pass-turn")
        table = presenter.shown
        for seat in (1, 2):
            is_warned = any(sprite.key.number == seat for sprite in landlord.sprites("warning"))
            assert is_warned == (len(table.hands[seat]) <= 2 and not table.is_hand_over)
    scores, has_won = table.scores[-1], not table.hands[0]
    each = 3 * table.multiplier * (-1 if has_won else 1)
    assert scores == (-2 * each, each, each)
    [result] = landlord.controller.scorer.results
    assert (result.verdict is Verdict.WON, result.figures) == (has_won, (scores[0], 1))
    landlord.click("review")
    assert (len(landlord.sprites("card")), landlord.sprites("back")) == (54, [])
    landlord.click("leave-review")
    # In some deals a computer would bid 3 at once, and lead.
    monkeypatch.setattr("cardtable.presenters.hands.presenter.fresh_seed", lambda: "card table")
    landlord.click("go-on")
    assert tuple(presenter.shown.totals) == scores and not presenter.shown.plays


def play_to_the_end(person, bid):
    """Always the first legal play. Returns the totals."""
    controller, presenter = person.controller, person.presenter
    while not presenter.shown.is_hand_over:
        moves = controller.game.legal(presenter.shown, 0)
        presenter.play(moves[bid if presenter.shown.is_bidding else 0])
    return presenter.shown.totals


def test_the_totals_go_on_from_the_first_try_and_not_from_a_replay(landlord):
    first = play_to_the_end(landlord, bid=-1)
    landlord.click("same-deal")
    assert play_to_the_end(landlord, bid=0) != first
    landlord.click("go-on")
    assert landlord.presenter.shown.totals == first
