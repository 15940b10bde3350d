"""The counting course's questions, marks and test."""

import numpy as np
import pytest

from cardtable.engine.blackjack import analysis
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.betting import likely_bankroll
from cardtable.engine.blackjack.course import Score
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.exam import Exam, report
from cardtable.engine.blackjack.exercises import (
    Flash,
    Tray,
    cards_in,
    flashes,
    index_question,
    options_around,
    running_count,
    some_tray,
)
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.method import Method, Ramp
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.review import rounds_played
from cardtable.engine.blackjack.rules import Rules, Stakes
from cardtable.engine.blackjack.state import stacked
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance
from cardtable.formats.typed_cards import read_cards
from tests.games.blackjack import new_session

SIXTEEN = IndexPlay(Cell(Kind.HARD, 16, 10), 0, Move.STAND, Move.HIT, 2.0)
TENS = IndexPlay(Cell(Kind.PAIR, 10, 6), 4, Move.SPLIT, Move.STAND, 1.0)
PUBLISHED = Indices(3, (SIXTEEN, TENS))


@pytest.fixture(scope="module")
def chart():
    return analysis.chart(Rules())


def dealt(stack, *moves, bet=500):
    session = Session(BLACKJACK, "seed", start=stacked(Rules(), read_cards(stack), 100_000))
    session.begin(e.Bet(bet))
    for action in (e.Deal(), *moves):
        session.play(action)
    return session


@pytest.mark.parametrize("kind", Flash)
def test_flashed_cards_are_counted_as_hi_lo_does(kind):
    for seed in "abcdefgh":
        shown = flashes(kind, Chance(seed, "course"))
        ranks = [card.code[0] for card in cards_in(shown)]
        low, high = (sum(rank in group for rank in ranks) for group in ("23456", "TJQKA"))
        assert running_count(shown) == low - high


def test_a_countdown_is_one_deck_less_a_few_cards():
    for seed in "abcdefgh":
        cards = cards_in(flashes(Flash.COUNTDOWN, Chance(seed, "course")))
        assert 49 <= len(cards) == len(set(cards)) <= 51


def test_the_answer_may_be_any_of_the_buttons():
    chance = Chance("places", "course")
    assert {options_around(7, chance).index(7) for _ in range(200)} == set(range(11))


@pytest.mark.parametrize(
    ("tray", "halves", "true"),
    [(Tray(6, 104, 9), 8, 2), (Tray(6, 233, 5), 3, 3), (Tray(2, 24, -2), 3, -2)],
)
def test_a_tray_gives_the_decks_left_and_the_true_count(tray, halves, true):
    assert (tray.half_decks_left, tray.true_count) == (halves, true)


@pytest.mark.parametrize("decks", [2, 6, 8])
def test_every_tray_has_one_clear_answer_which_is_accepted(decks):
    chance = Chance("trays", "course")
    trays = [some_tray(decks, chance) for _ in range(300)]
    assert {tray.half_decks_left for tray in trays} == set(range(1, 2 * decks))
    for tray in trays:
        assert abs(52 * decks - tray.discards - 26 * tray.half_decks_left) <= 5
        assert tray.true_count in tray.true_counts


def test_index_questions_fall_on_both_sides_of_each_index(chart):
    chance, seen = Chance("indices", "course"), set()
    for _ in range(200):
        question, true, _ = index_question(Rules(), chart, PUBLISHED, 2, chance)
        expected = {
            1: Move.INSURE if true >= 3 else Move.DECLINE,
            10: Move.STAND if true >= 0 else Move.HIT,
            6: Move.SPLIT if true >= 4 else Move.STAND,
        }
        assert question.answer is expected[question.cell.up]
        seen.add((question.cell.up, question.answer))
    assert len(seen) == 6


def test_a_step_is_passed_by_its_last_twenty_answers():
    score = Score()
    for is_right in [False] * 10 + [True] * 17:
        score = score.with_answer(is_right, 2000)
    assert (score.accuracy, score.is_passed) == (0.85, False)
    score = score.with_answer(True, 3_600_000)
    assert (score.accuracy, score.is_passed, score.seconds_each) == (0.9, True, (19 * 2 + 60) / 20)
    assert not Score().with_answer(True, 1).is_passed


def test_a_counter_leaves_the_chart_only_at_the_index(chart):
    minus_one = dealt("TS TD 6H 9C").view
    plus_one = dealt("4S TD 7H 9C 5D", Move.HIT).view
    counter = Method(chart, PUBLISHED)
    assert (counter.move(minus_one), counter.move(plus_one)) == (Move.HIT, Move.STAND)
    assert (Method(chart).move(plus_one), counter.index_play(plus_one)) == (Move.HIT, SIXTEEN)


def test_a_ramp_keeps_to_the_limits_and_the_chips():
    session, ramp = new_session("ramp"), Ramp((1, 2, 4, 8, 12), 2500)
    session.play(e.ChangeTable(Rules(), (), Stakes(5000, 25_000)))
    bets = [ramp.bet(session.view, count) // 100 for count in (-4, 2, 3, 4, 9)]
    assert bets == [50, 50, 100, 200, 250]
    session.play(e.ChangeTable(Rules(), (), Stakes()))
    session.play(e.PlayHands(3))
    assert Ramp((1, 50), 2500).bet(session.view, 2) == 33_300


def test_the_report_marks_bets_plays_and_counts(chart):
    # Eleven against a six stands, for 10 chips; then twenty stands, for the ramp's 5.
    session = dealt("5S 6D 6H TC 9C TS 7D TH TD", Move.STAND, bet=1000)
    exam = Exam("game", 0, 0).with_count(session.view, 2, 0)
    for action in (e.Bet(500), e.Deal(), Move.STAND):
        session.play(action)
    exam = exam.with_count(session.view, 0, 0)  # it is -1
    found = report(exam, rounds_played(session.moments()), Method(chart, PUBLISHED), Ramp())
    assert (found.marks, found.net) == ([(1, 2), (1, 2), (1, 2)], 1500)
    assert [count.actual_running for count in found.counts] == [2, -1]


def test_only_the_main_index_plays_are_required(chart):
    table = dealt("4S TD 7H 9C 5D", Move.HIT).view
    for before, may_hit in ((16, False), (17, True)):
        method = Method(chart, Indices(3, (*[TENS] * before, SIXTEEN)))
        assert (method.accepts(table, Move.STAND), method.accepts(table, Move.HIT)) == (
            True,
            may_hit,
        )


@pytest.mark.parametrize(("start", "win"), [(20, 0.1), (60, -0.1), (1000, 0.1), (10**6, -0.5)])
def test_likely_bankrolls_agree_with_random_walks_that_stop_at_zero(start, win):
    steps = np.random.default_rng(1).normal(win / 4, 1, (2000, 1600))
    walks = start + steps.cumsum(axis=1)
    ends = np.where(walks.min(axis=1) <= 0, 0, walks[:, -1])
    for share in (0.05, 0.5, 0.95):
        found = likely_bankroll(start, 400 * win, 40, share)
        assert found == pytest.approx(np.quantile(ends, 1 - share), abs=6, rel=1e-4)
