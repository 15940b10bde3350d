import pickle
import subprocess
import sys
from dataclasses import replace
from functools import reduce
from itertools import starmap

import pytest

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.auction import Auction, Call, Question
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.players.bidding import Asked
from cardtable.engine.doudizhu.plays import in_order
from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.hands.computers import Contest, move
from cardtable.engine.hands.events import Bid, Started
from cardtable.engine.levels import Level
from cardtable.engine.session import Session
from tests.engine.doudizhu_positions import POSITIONS, ROOT, chance, checked, last_card_to_come


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_every_choice_is_legal(level):
    for position in POSITIONS[:: 6 if level is Level.HARD else 1]:
        assert players.choose(position, level, chance()) in position.legal()


def test_suggestions_are_legal_and_answer_whenever_anything_does():
    for position in POSITIONS:
        plays = players.suggestions(position)
        assert len(set(plays)) == len(plays)
        assert set(plays) <= set(position.legal()) - {""}
        assert bool(plays) == (position.legal() != [""])


def test_suggestions_start_with_loose_cards_and_end_with_bombs():
    plays = players.suggestions(checked(1, "333", "456789JJQKKKK22BR", ("3",)))
    assert plays.index("Q") < plays.index("J") < plays.index("6")
    assert plays[-2:] == ["KKKK", "BR"]


def with_unseen_cards_permuted(table, number):
    """The kitty stays with the landlord once it has been shown."""
    shown = () if table.is_bidding else table.kitty
    piles = [*table.hands, table.kitty]
    others = [pile for seat, pile in enumerate(piles) if seat != table.turn]
    unseen = [card for pile in others for card in pile if card not in shown]
    swaps = dict(zip(unseen, chance(number).shuffled(unseen), strict=True))
    *hands, kitty = (tuple(swaps.get(card, card) for card in pile) for pile in piles)
    return replace(table, hands=tuple(hands), deals=(replace(table.deals[-1], kitty=kitty),))


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_every_bid_and_play_is_the_same_when_the_unseen_cards_are_permuted(level):
    """The players are handed the whole table here, and not a view, so that a look would show."""
    table, seat, action, permuted = DOUDIZHU.bare, None, Started(level, Rules(doubling=True)), 0
    while True:
        table = reduce(DOUDIZHU.evolve, DOUDIZHU.decide(table, seat, action, chance()), table)
        if table.is_hand_over:
            break
        seat, other = table.turn, with_unseen_cards_permuted(table, len(table.plays))
        if other.hands != table.hands:
            permuted += 1
        action = move(DOUDIZHU, level, replace(table, viewer=seat), chance())
        assert move(DOUDIZHU, level, replace(other, viewer=seat), chance()) == action
    assert permuted > 10


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_a_play_does_not_depend_on_what_was_asked_before(level):
    """Another process has empty caches and other string hashes."""
    questions = [position for position in POSITIONS if len(position.legal()) > 3][::15]
    program = (
        "import pickle, sys\n"
        "from cardtable.engine.doudizhu.players import Chance, choose\n"
        "level, positions = pickle.load(sys.stdin.buffer)\n"
        "print([choose(p, level, Chance('test', 'players')) for p in positions[::-1]][::-1])"
    )
    given = pickle.dumps((level, questions))
    said = subprocess.check_output([sys.executable, "-c", program], input=given, cwd=ROOT)
    assert said.decode().strip() == str([players.choose(p, level, chance()) for p in questions])


def test_what_the_window_calls_imports_no_numpy():
    program = (
        "import sys\n"
        "from cardtable.engine.doudizhu.game import DOUDIZHU, Position, players\n"
        "from cardtable.engine.hands.computers import Contest, Level\n"
        "Contest(DOUDIZHU, (Level.EASY,) * 3, 'test').play(1)\n"
        "players.suggestions(Position(1, 0, '333', '456789JJQKKKK22BR', ('3',)))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", program], cwd=ROOT) == 0


def asked(question, hand, *calls, kitty=""):
    """The first seat is asked, after calls that are each a seat, a question and an answer."""
    rules = Rules(robbing=question in (Question.CALL, Question.ROB), doubling=True, showing=True)
    return Asked(question, 0, in_order(hand), Auction(tuple(starmap(Call, calls))), rules, kitty)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("question", "calls", "yes"),
    [
        (Question.POINTS, [], 3),
        (Question.POINTS, [(2, Question.POINTS, 2)], 3),
        (Question.CALL, [], 1),
        (Question.ROB, [(2, Question.CALL, 1)], 1),
        (Question.DOUBLE, [(2, Question.POINTS, 3)], 1),
        (Question.DOUBLE, [(0, Question.POINTS, 1)], 1),
        (Question.SHOW, [(0, Question.POINTS, 1)], 1),
    ],
)
def test_calls_follow_the_cards(level, question, calls, yes):
    kitty = "8TA" if question in (Question.DOUBLE, Question.SHOW) else ""
    taken = kitty if kitty and calls[0][0] == 0 else ""
    strong, weak = "3456789KKKAA222BR", "33445778899JJQQK3"
    for hand, expected in ((strong, yes), (weak, 0)):
        assert (
            players.bid(asked(question, hand + taken, *calls, kitty=kitty), level, chance())
            == expected
        )


def test_hard_expects_less_of_a_hand_when_another_seat_has_bid_than_when_both_have_passed():
    def wins(*bids):
        calls = [(seat, Question.POINTS, bid) for seat, bid in enumerate(bids, 1)]
        return players.bid_hint(asked(Question.POINTS, "345667899TJQKKA22", *calls), chance()).wins

    assert wins(1, 2) < wins(0, 0) - 0.02


@pytest.mark.parametrize("level", Level)
def test_a_peasant_lets_the_partners_high_play_stand(level):
    position = checked(2, "345", "33557799JJQKK2222", ("44", "AA"))
    assert players.choose(position, level, chance()) == ""


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_peasant_guards_against_the_landlords_last_card(level):
    position = last_card_to_come("55668899TTJJQQKKR")
    assert players.choose(position, level, chance()) == "R"


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_peasant_leads_low_to_a_partner_with_one_card(level):
    plays = ("3", "", "4", "", "", "3456789TJQKA", "", "", "555", "", "QQQ", "", "")
    position = checked(1, "346", "3778899TJJKKAA", plays)
    assert players.choose(position, level, chance()) == "3"


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_peasant_reads_an_open_hand(level):
    """Any card beats the 4. Against an open 8 a loose 9 will do, and the joker is kept."""
    guarding = last_card_to_come("55669TTJJQQKKAA2R")
    assert players.choose(replace(guarding, shown="B"), level, chance()) == "R"
    assert players.choose(replace(guarding, shown="8"), level, chance()) in set("9TJQKA2R")
    if level is Level.MEDIUM:
        assert players.choose(replace(guarding, shown="8"), level, chance()) == "9"


def test_an_open_hand_reaches_the_players_and_a_closed_one_does_not():
    for answer in (0, 1):
        session = Session(DOUDIZHU, "open")
        session.play(Started(Level.EASY, Rules(showing=True)))
        landlord = session.state.turn
        for bid in (3, answer):
            session.play(Bid(bid), landlord)
        shown = session.state.position((landlord + 1) % 3).shown
        assert shown == (session.state.position(landlord).hand if answer else "")


@pytest.mark.slow
def test_the_review_prices_a_blunder_and_not_the_best_play():
    position = last_card_to_come("55668899TTJJQQKKR")
    best, lost = players.cost(position, "", chance())
    assert best == "R"
    assert 2 < lost < 4  # from two stakes lost to a spring, to one or more won
    assert players.cost(position, best, chance()) == (best, 0)


@pytest.mark.slow
def test_medium_beats_easy():
    contest = Contest(DOUDIZHU, (Level.MEDIUM, Level.EASY, Level.EASY), "test")
    assert sum(scores[0] for _, scores in map(contest.play, range(60))) > 0
