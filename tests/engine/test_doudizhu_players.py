import json
import pickle
import subprocess
import sys
from dataclasses import replace
from functools import reduce
from itertools import starmap
from pathlib import Path

import numpy as np
import pytest

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.players.hard import masks, network, sampling
from cardtable.engine.doudizhu.players.hard.deals import Deals
from cardtable.engine.doudizhu.players.hints import HintReason, reason_for
from cardtable.engine.doudizhu.plays import PACK, in_order, obstacle, shape_of, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.hands.computers import Contest, move
from cardtable.engine.hands.events import Started
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance
from cardtable.wording.doudizhu_advice import hint_text

ROOT = Path(__file__).parents[2]
POSITIONS = [
    Position(row["seat"] - 1, 0, row["kitty"], row["hand"], tuple(row["plays"]))
    for row in json.loads((ROOT / "tests/reference/doudizhu-legal.json").read_text())["positions"]
]
# The landlord has played all but two cards, and the peasants nothing.
TWO_LEFT = ("3456789TJQKA", "", "", "34567", "", "", "3", "", "")


def chance(number=1):
    return Chance("test", "players", number)


def checked(seat, kitty, hand, plays):
    position = Position(seat, 0, kitty, hand, plays)
    position.check()
    return position


def last_card_to_come(hand):
    """The seat before the landlord must answer a 4, and the landlord has one card."""
    return checked(2, "345", hand, (*TWO_LEFT, "4", ""))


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
    table, seat, action, permuted = DOUDIZHU.bare, None, Started(level, (0, 0, 0)), 0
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


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_bids_follow_the_cards(level):
    strong, weak = "3456789KKKAA222BR", "3344567799TJJQQK8"
    assert [players.bid(strong, highest, level, chance()) for highest in (0, 2)] == [3, 3]
    assert players.bid(in_order(weak), 0, level, chance()) == 0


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


@pytest.mark.slow
def test_the_review_prices_a_blunder_and_not_the_best_play():
    position = last_card_to_come("55668899TTJJQQKKR")
    best, lost = players.cost(position, "", chance())
    assert best == "R"
    assert 0.5 < lost <= 1
    assert players.cost(position, best, chance()) == (best, 0)


@pytest.mark.parametrize(
    ("hand", "plays", "play", "reason"),
    [
        ("33445566778899TTJ", ("2",), "", "CANNOT_BEAT"),
        ("33445566778899TT2", ("A",), "", "KEEP_CARDS"),
        ("33445566778899TT2", ("4", "A"), "", "PARTNER_IS_AHEAD"),
        ("33445566778899TTR", ("2",), "R", "ONE_PLAY_LEFT"),
        ("333355667799TTJJR", ("2",), "3333", "BOMBS"),
        ("333455667799TTJJR", ("2",), "R", "HIGHEST"),
        ("333455667799TTJJR", ("3",), "4", "SHEDS"),
    ],
)
def test_a_hint_gives_a_true_reason(hand, plays, play, reason):
    assert reason_for(play, checked(len(plays), "QQK", hand, plays)).name == reason


@pytest.mark.parametrize(
    ("hand", "is_too_long"), [("55668889TTJJQQKKR", True), ("55668889TTJJQQKKA", False)]
)
def test_a_hint_remembers_that_two_cards_may_be_the_rocket(hand, is_too_long):
    position = checked(2, "345", without(hand, "K"), (*TWO_LEFT[:7], "", "K", "", ""))
    assert (reason_for("888", position) is HintReason.TOO_LONG_TO_FOLLOW) == is_too_long


def test_hints_in_words():
    hint = players.hint(last_card_to_come("55668899TTJJQQKKR"), chance())
    assert hint_text(hint).startswith("Single: Big joker. ")
    assert len({hint_text(players.Hint("", reason)) for reason in HintReason}) == len(HintReason)


@pytest.mark.slow
def test_sampled_deals_fit_what_was_seen():
    for position in POSITIONS[::8]:
        deals, counts = sampling.likely_deals(position, 20, chance())
        assert counts.sum() == 20
        for column in deals.hands.T.tolist():
            hands = list(map(masks.unpacked, column))
            assert list(map(len, hands)) == [position.cards_left(seat) for seat in range(3)]
            assert not without(position.kitty_left, hands[0])
            assert hands.pop(position.seat) == position.hand
            assert in_order("".join(hands)) == position.unseen


@pytest.mark.slow
def test_recalling_the_plays_brings_the_sampled_hands_nearer_to_the_true_ones(monkeypatch):
    def half_way(number):
        """Return the landlord's position, and what the next seat then holds."""
        pack = "".join(chance(number).shuffled(PACK))
        kitty, plays, seen = in_order(pack[51:]), (), []
        hands = [in_order(pack[:17] + kitty), in_order(pack[17:34]), in_order(pack[34:51])]
        while all(hands):
            seat = len(plays) % 3
            seen.append((position := Position(seat, 0, kitty, hands[seat], plays), hands[1]))
            plays += (players.choose(position, Level.MEDIUM, chance()),)
            hands[seat] = without(hands[seat], plays[-1])
        return seen[len(plays) // 6 * 3]

    def cards_misplaced(position, true):
        position.check()
        deals, counts = sampling.likely_deals(position, 100, chance())
        return counts @ [len(without(true, masks.unpacked(h))) for h in deals.hands[1].tolist()]

    cases = list(map(half_way, range(30)))
    recalling = sum(starmap(cards_misplaced, cases))
    monkeypatch.setattr(sampling, "_TURNS_RECALLED", 0)
    assert recalling < 0.95 * sum(starmap(cards_misplaced, cases))


def test_the_moves_of_a_trial_are_legal_and_cover_the_shapes():
    for position in POSITIONS:
        made = list(map(masks.unpacked, sampling.any_deal(position).moves().cards.tolist()))
        assert not [play for play in made if obstacle(play, position.to_beat)]
        assert not [play for play in made if without(play, position.hand)]
        plain = {p for p in position.legal() if p and not shape_of(p).kind.kicker_width}
        assert plain <= set(made)


def test_trials_end_as_the_cards_dictate():
    rows = [("BR", "3", "4"), ("35", "2", "6"), ("33344", "2", "R"), ("32", "44", "5")]
    hands = np.array([[masks.packed(hand) for hand in row] for row in rows]).T.copy()
    deals = Deals.dealt(hands)
    deals.sizes = np.array([[len(hand) for hand in row] for row in rows]).T.copy()
    assert network.play_out(deals).tolist() == [1, 0, 1, 1]


def test_no_sum_in_the_network_can_be_too_large_to_be_exact():
    layers = network.weights()
    for seat in range(3):
        first = sum(np.maximum(w, 0).sum(axis=0) for w in (layers["move"], layers["table"][seat]))
        second = first @ np.abs(layers["middle"][seat])
        most = first @ np.maximum(layers["middle"][seat], 0) / network.UNIT
        assert max(second.max(), most @ np.abs(layers["last"][seat])) < 2**24


@pytest.mark.slow
def test_medium_beats_easy():
    contest = Contest(DOUDIZHU, (Level.MEDIUM, Level.EASY, Level.EASY), "test")
    assert sum(scores[0] for _, scores in map(contest.play, range(60))) > 0
