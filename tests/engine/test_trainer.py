import hashlib

import pytest

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.analysis import advise, chart
from cardtable.engine.blackjack.audit import shoe_records
from cardtable.engine.blackjack.coach import (
    lone_decision,
    next_card_chances,
    position_of,
    verdict,
)
from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.drill import Drill
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.position import Advice, Cell, Kind
from cardtable.engine.blackjack.review import positions_in, review, rounds_played
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.state import stacked
from cardtable.engine.blackjack.strategy import current_cell
from cardtable.engine.cards import Card
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance
from cardtable.formats.typed_cards import read_cards
from cardtable.wording.coach import reason
from tests.engine.test_blackjack import random_rounds

RULES = Rules()


@pytest.fixture(scope="module")
def basic():
    return chart(RULES)


def played(stack, *actions, rules=RULES):
    session = Session(BLACKJACK, "seed", start=stacked(rules, read_cards(stack), 100_000))
    for action in (e.Bet(1000), e.Deal(), *actions):
        session.play(action)
    return session


def decision(hand, up, unseen=None, rules=RULES):
    return lone_decision(rules, read_cards(hand, suits_optional=True), Card(up), unseen)


def test_the_count_follows_the_cards_that_have_been_seen():
    session = played("2S KD 5H 3C 6C 8D", rules=Rules(decks=1))
    assert Count.of(session.view.shoe) == (1, 49 / 52)  # the hole card is not counted
    session.play(Move.STAND)
    count = Count.of(session.view.shoe)
    assert (count.running, count.true) == (3, pytest.approx(3 * 52 / 47))
    assert [count.accepts(*guess) for guess in [(3, 3), (3, 4), (3, 5), (2, 3)]] == [
        True,
        True,
        False,
        False,
    ]


def test_insurance_is_worth_taking_when_over_a_third_of_the_cards_are_tens():
    table = played("5S AD 6H 7C", rules=Rules(decks=1)).view
    assert verdict(table, {}).values == {
        "decline": 0,
        "insure": pytest.approx(16 / 49 - 33 / 49 / 2),
    }
    rich = table._replace(shoe=table.shoe._replace(unseen=(1,) * 9 + (6,)))
    assert verdict(rich, {}).cost(Move.DECLINE) == 100
    assert reason(rich, verdict(rich, {}), None).startswith(
        "Insure: 40.0% of the unseen cards are tens"
    )
    assert "overturn the chart" in reason(rich, verdict(rich, {}), None)


def test_a_peek_changes_the_chances_of_the_next_card():
    # Of a five and two tens, the hole card under an ace must be the five.
    unseen = (0, 0, 0, 0, 1, 0, 0, 0, 0, 2)
    assert next_card_chances(decision("T 6", "A", unseen)) == (1, 0)
    assert next_card_chances(decision("T 6", "9", unseen)) == pytest.approx((2 / 3, 1 / 3))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hand", "up", "unseen", "start", "overturned"),
    [
        ("T 6", "T", None, "Hit: a card busts you 61%", False),
        ("T 6", "T", (8, 2, 2, 2, 2, 8, 8, 8, 8, 32), "Stand: the dealer busts", True),
        ("5 3", "9", None, "Hit: no card can bust you", False),
        ("6 5", "6", None, "Double: 61% of cards give you 17 or better", False),
        ("8 8", "7", None, "Split: two hands", False),
        ("T 9", "6", None, "Stand: your 19 wins", False),
        ("A K", "6", None, "Stand: a hand at 21", False),
    ],
)
def test_the_reason_says_when_the_cards_left_overturn_the_chart(
    basic, hand, up, unseen, start, overturned
):
    table = decision(hand, up, unseen)
    position = position_of(table)
    sentence = reason(table, verdict(table, {position: advise(position)}), basic)
    assert sentence.startswith(start)
    assert sentence.endswith("overturn the chart, which says Hit.") == overturned


def test_the_review_tells_luck_from_skill():
    # Round 1: stand on 11, lose. Round 2: auto-play hits 11, loses. Round 3: stand on 20, win.
    stack = "5S 9D 6H TC 5S 9D 6H TC 6C TS 9D KH 9C"
    auto = [e.AutoMove(Move.HIT), e.AutoMove(Move.STAND)]
    rounds = rounds_played(
        played(stack, Move.STAND, e.Deal(), *auto, e.Deal(), Move.STAND).moments()
    )
    values = {
        (5, 6): {Move.STAND: -0.5, Move.HIT: 0.1, Move.DOUBLE: 0.2},
        (5, 6, 6): {Move.STAND: -0.4, Move.HIT: -0.6},
        (10, 10): {Move.STAND: 0.7, Move.HIT: -0.8},
    }
    answers = {p: Advice(values[p.hand], None) for p in positions_in(rounds)}
    result = review(rounds, answers, {RULES: -0.01})
    assert [(m.decision.move, m.best, m.cost) for m in result.mistakes] == [
        ("stand", "double", 700)
    ]
    assert (dict(result.decided), +result.right) == ({Kind.HARD: 1, Kind.PAIR: 1}, {Kind.PAIR: 1})
    assert result.bankroll == [100_000, 99_000, 98_000, 99_000]
    assert result.without_mistakes == [100_000, 99_990, 99_980, 99_970]
    assert result.expected == [100_000, 99_290, 99_180, 99_170]


def test_a_missed_drill_comes_back_until_it_is_right_twice(basic):
    drill, repeats = Drill(Chance("seed", "drill")), []
    missed = drill.ask([Kind.HARD], RULES, basic)
    assert not drill.mark(missed, next(move for move in missed.moves if move is not missed.answer))
    for number in range(1, 30):
        question = drill.ask(list(Kind), RULES, basic)
        if question.is_repeat:
            repeats.append((number, question.cell))
        assert drill.mark(question, question.answer)
    assert repeats == [(3, missed.cell), (10, missed.cell)]
    assert (drill.progress.right, drill.progress.asked, len(drill.progress.misses)) == (29, 30, 0)


def test_a_miss_at_the_table_is_the_first_drill_once(basic):
    rounds = rounds_played(
        played("AS 9D 7H TC 5S 9D 6H TC 6C", Move.STAND, e.Deal(), e.AutoMove(Move.HIT)).moments()
    )
    drill = Drill(Chance("seed", "drill"))
    drill.note_misses(rounds, RULES, basic, {})
    question = drill.ask(list(Kind), RULES, basic)
    assert (question.cell, question.answer, len(drill.progress.misses)) == (
        Cell(Kind.SOFT, 18, 9),
        "hit",
        1,
    )
    drill.mark(question, Move.HIT)
    drill.note_misses(rounds, RULES, basic, {})
    assert not drill.ask(list(Kind), RULES, basic).is_repeat


@pytest.mark.parametrize("kind", Kind)
def test_a_drills_cards_are_a_hand_of_its_cell(basic, kind):
    drill = Drill(Chance("seed", "drill"))
    for _ in range(200):
        question = drill.ask([kind], RULES, basic)
        assert question.cell.kind is kind
        assert (
            current_cell(lone_decision(RULES, question.hand.cards, question.up, None))
            == question.cell
        )


@pytest.fixture
def long_game():
    *_, (session, _) = random_rounds(Rules(decks=1, depth=90), 4, seed=5, rounds=30)
    return list(session.moments())


def test_each_shoe_is_promised_before_any_bet_and_proves_true(long_game):
    *ended, last = shoe_records(long_game)
    assert len(ended) > 8
    assert any(record.ran_dry for record in ended)
    assert not last.seed
    for record in ended:
        assert hashlib.sha256(record.seed.encode()).hexdigest() == record.fingerprint
        assert record.was_dealt_from(record.seed)
        assert record.drawn.count(None) == 1  # the burnt card
    for index, moment in enumerate(long_game):
        if isinstance(moment.event, e.Shuffled) and moment.view.round:
            assert long_game[index - 1].view.shoe.fingerprint == moment.event.fingerprint


def test_the_check_catches_a_changed_card_and_a_changed_seed(long_game):
    record, other = shoe_records(long_game)[1:3]
    assert not record.has_seed(other.seed)
    record.drawn[3], record.drawn[4] = record.drawn[4], record.drawn[3]
    assert not record.was_dealt_from(record.seed)


def test_starting_over_in_mid_round_reveals_the_shoe_that_was_in_play():
    session = Session(BLACKJACK, "card table")
    for action in (e.StartOver(), e.Bet(100), e.Deal()):
        session.play(action)
    session.play(e.StartOver(), seed="another")
    old, new = shoe_records(session.moments())
    assert old.has_seed(old.seed)
    assert old.was_dealt_from(old.seed)
    assert (new.seed, new.fingerprint) == ("", session.view.shoe.fingerprint)


def test_following_the_coach_against_the_chart_is_no_miss(basic):
    rounds = rounds_played(played("TS TD 6H TC", Move.STAND).moments())
    answers = {p: Advice({Move.STAND: -0.5, Move.HIT: -0.6}, None) for p in positions_in(rounds)}
    drill = Drill(Chance("seed", "drill"))
    drill.note_misses(rounds, RULES, basic, answers)
    assert len(drill.progress.misses) == 0


@pytest.mark.parametrize(("stack", "is_exact"), [("2S 9D", True), ("2S 9D 3H TC", False)])
def test_after_a_refill_the_coach_is_exact_if_the_hole_card_came_from_the_discards(stack, is_exact):
    start = stacked(RULES, read_cards(stack), 100_000)._replace(
        tray=read_cards("2C 2D 2H 3C 3D 3S")
    )
    session = Session(BLACKJACK, "seed", start=start)
    for action in (e.Bet(1000), e.Deal(), Move.HIT):
        session.play(action)
    assert session.view.shoe.is_refilled
    assert (position_of(session.view) is not None) == is_exact
