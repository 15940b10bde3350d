"""How Hard chooses a play: its guesses, its trials, its endings, and blunders that it once made."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, starmap

import numpy as np
import pytest

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.players.hard import clues, endings, masks, network, sampling, trials
from cardtable.engine.doudizhu.players.hard.deals import Deals
from cardtable.engine.doudizhu.players.hard.sampling import Recollection
from cardtable.engine.doudizhu.plays import in_order, obstacle, plays_in, shape_of, without
from cardtable.engine.doudizhu.position import play_to_beat
from cardtable.engine.doudizhu.rules import settlement
from cardtable.engine.levels import Level
from tests.engine.doudizhu_positions import POSITIONS, chance, checked, deal_among_mediums


def plays_of(text):
    return tuple(play.strip("-") for play in text.split())


TWO_CARDS_AFTER_QUEENS = "8899TT TTJJQQ - - 6 8 2 - - 34567 - - 7AAA - - QQ -"
# The better plays are model-labelled; only the first two can be proved.
BLUNDERS = {
    "a sure doubling": (0, "222", "332222", "3456789TJQKA - - B - - R - -", "2222"),
    "the rocket before the last play": (0, "345", "KBR", "3456789TJQKA - - 34567 - -", "BR"),
    "a likely doubling": (0, "AAA", "33AAAA", "3456789TJQK - - 4 - - B - - R - -", "AAAA"),
    "the last defender, with a pair": (2, "TQ2", "334556677JJKKAR2", TWO_CARDS_AFTER_QUEENS, "KK"),
    "the partner's ace": (2, "6TQ", "3455679TJJJQKAA2", "3 6 7 K A", ""),
}


@pytest.mark.parametrize("name", BLUNDERS)
def test_no_seed_makes_the_blunder(name):
    seat, kitty, hand, plays, better = BLUNDERS[name]
    position = checked(seat, kitty, in_order(hand), plays_of(plays))
    assert {players.choose(position, Level.HARD, chance(n)) for n in range(6)} == {better}


def test_a_sure_loss_is_not_doubled():
    """The landlord's last two cards are known to be the rocket."""
    position = checked(1, "3BR", "46688TTJJQQK2222", plays_of("3456789TJQKA - - 3 4 - 9 - - 5777"))
    assert "2222" not in {players.choose(position, Level.HARD, chance(n)) for n in range(3)}


def test_the_last_defender_weighs_what_the_landlords_two_cards_may_be():
    """K K from K K K stops a low pair, and loses to a 2 and the small joker, which a pass beats."""
    position = checked(2, "TQ2", "334556677JJKKKAR", plays_of(TWO_CARDS_AFTER_QUEENS))
    for shown, play in (("99", "KK"), ("2B", "")):
        assert players.choose(replace(position, shown=shown), Level.HARD, chance()) == play


def best_score(hands, plays):
    """The landlord's stakes by plain minimax over the rules of the game, with no short cut."""
    if not all(hands):
        return settlement(1, 0, plays).scores[0] // 2
    seat, to_beat = len(plays) % 3, play_to_beat(plays)
    options = plays_in(hands[seat], to_beat) + ([""] if to_beat else [])
    scores = [score_after(hands, plays, play) for play in options]
    return min(scores) if seat else max(scores)


def score_after(hands, plays, play):
    rest = [
        without(hand, play) if seat == len(plays) % 3 else hand for seat, hand in enumerate(hands)
    ]
    return best_score(rest, (*plays, play))


def results_by_brute_force(position):
    """Return each play's score for its side in each deal, counting every way to deal the cards."""
    first = 0 if position.seat else 1
    known = position.kitty_left if position.seat else ""
    free = without(position.unseen, known)
    drawn = combinations(free, position.cards_left(first) - len(known))
    results = {play: [] for play in position.legal()}
    so_far = 2 ** sum(1 for play in position.plays if play in ("BR", play[:1] * 4) and play)
    for own, ways in Counter(in_order(known + "".join(cards)) for cards in drawn).items():
        hands = [own, without(position.unseen, own)]
        hands.insert(position.seat, position.hand)
        for play, scores in results.items():
            score = score_after(hands, position.plays, play) // so_far
            scores += [-score if position.seat else score] * ways
    return results


@pytest.mark.slow
def test_endings_are_exact_and_no_play_is_chosen_when_another_is_never_worse(monkeypatch):
    """The policy is made to like the worst moves, so that only the solver can be right."""
    usual = network.scores
    monkeypatch.setattr(network, "scores", lambda *given: (-usual(*given)[0], usual(*given)[1]))
    small = [
        position
        for number in range(100)
        for position, hands in deal_among_mediums(number)
        if sum(map(len, hands)) <= 8 and len(position.legal()) > 1
    ]
    telling = 0
    for position in small:
        expected, ending = results_by_brute_force(position), endings.solve(position)
        for play, scores in expected.items():
            assert sorted(np.repeat(ending.scores[play], ending.ways)) == sorted(scores)
        gains = {
            play: np.array(list(expected.values())) - scores for play, scores in expected.items()
        }
        worse = [play for play in gains if any(row.any() and row.min() >= 0 for row in gains[play])]
        assert players.choose(position, Level.HARD, chance()) not in worse
        if worse:
            telling += 1
    assert telling >= 10


@pytest.mark.parametrize(
    ("hands", "play", "score"),
    [
        (("332222", "4", "5"), "2222", 4),  # a bomb and a spring
        (("332222", "4", "5"), "332222", 2),
        (("332222", "4", "5"), "3", -1),
        (("32", "56", "44"), "2", 2),
        (("32", "56", "44"), "3", 1),  # the 5 breaks the spring
    ],
)
def test_an_ending_counts_bombs_and_springs(hands, play, score):
    move, springs = endings._move(hands[0], play), (True, False)
    assert endings._Solver().score(hands, (0, "", False), move, springs) == score


def test_the_ways_to_deal_a_rank_count_the_cards_already_played():
    """The next seat has played one 7 and the other none, and two 7s are unseen.

    Of three 7s, it was dealt one, two or all in 3, 3 and 1 ways.
    """
    position = checked(0, "345", "445566788899TTJJQQK", ("3", "7", ""))
    ways = clues.unknown_cards(Recollection(position).any_deal()).ways[0, 4]
    assert (3 * ways / ways[0]).tolist() == [3, 3, 1, 0, 0]


def test_counts_are_drawn_by_their_odds_and_add_up():
    odds = [[1, 2, 0, 0, 0], [1, 1, 3, 0, 0]]
    rows = Counter(map(tuple, sampling._drawn_counts(odds, 2, chance()).tolist()))
    assert set(rows) == {(0, 2), (1, 1)}
    assert rows[0, 2] / rows.total() == pytest.approx(3 / 5, abs=0.07)


@pytest.mark.slow
def test_sampled_deals_fit_what_was_seen():
    for position in POSITIONS[::12]:
        deals, weights = Recollection(position).likely_deals(20, chance())
        assert 0 < len(weights) <= 20 and weights.min() > 0
        for column in deals.hands.T.tolist():
            hands = list(map(masks.unpacked, column))
            assert list(map(len, hands)) == [position.cards_left(seat) for seat in range(3)]
            assert not without(position.kitty_left, hands[0])
            assert hands.pop(position.seat) == position.hand
            assert in_order("".join(hands)) == position.unseen


def test_an_open_hand_leaves_a_peasant_one_deal():
    for position, hands in deal_among_mediums(1)[1:3]:
        deals, _ = Recollection(replace(position, shown=hands[0])).likely_deals(20, chance())
        assert [tuple(map(masks.unpacked, deal)) for deal in deals.hands.T.tolist()] == [hands]


@pytest.mark.slow
def test_the_clues_and_recalling_the_turns_each_bring_the_guesses_nearer(monkeypatch):
    def cards_misplaced(position, hands):
        deals, weights = Recollection(position).likely_deals(100, chance())
        guesses = map(masks.unpacked, deals.hands[1].tolist())
        return weights @ [len(without(hands[1], guess)) for guess in guesses] / weights.sum()

    cases = [turns[len(turns) // 6 * 3] for turns in map(deal_among_mediums, range(20))]
    monkeypatch.setattr(sampling, "_TURNS_RECALLED", 0)
    monkeypatch.setattr(sampling, "_UNDO_PERCENT", 0)
    with_clues = sum(starmap(cards_misplaced, cases))
    monkeypatch.setattr(network, "leanings", lambda rows: np.zeros((15, 5), np.int64))
    with_neither = sum(starmap(cards_misplaced, cases))
    monkeypatch.setattr(sampling, "_TURNS_RECALLED", 36)
    with_turns = sum(starmap(cards_misplaced, cases))
    assert max(with_clues, with_turns) < 0.97 * with_neither


def test_the_moves_of_a_trial_are_legal_and_cover_the_shapes():
    for position in POSITIONS:
        made = list(map(masks.unpacked, Recollection(position).any_deal().moves().cards.tolist()))
        assert not [play for play in made if obstacle(play, position.to_beat)]
        assert not [play for play in made if without(play, position.hand)]
        plain = {p for p in position.legal() if p and not shape_of(p).kind.kicker_width}
        assert plain <= set(made)


def test_trials_end_as_the_cards_dictate():
    """A rocket and a spring; a single lead; a spring; and a landlord who plays twice."""
    rows = [("BR", "3", "4"), ("35", "2", "6"), ("33344", "2", "R"), ("32", "44", "5")]
    hands = np.array([[masks.packed(hand) for hand in row] for row in rows]).T.copy()
    deals = Deals.dealt(hands, np.zeros(len(rows), np.int64))
    deals.sizes = np.array([[len(hand) for hand in row] for row in rows]).T.copy()
    result = trials.play_on(deals, [100])
    assert (result.wins // network.WHOLE).tolist() == [1, 0, 1, 1]
    assert (result.score // network.WHOLE).tolist() == [4, -2, 2, 2]


def test_no_sum_in_the_policy_can_be_too_large_to_be_exact():
    layers = network.weights("policy")
    for seat in range(3):
        first = sum(np.abs(w).sum(axis=0) for w in (layers["rows"], layers["table"][seat]))
        highest = sum(np.maximum(w, 0).sum(axis=0) for w in (layers["rows"], layers["table"][seat]))
        assert max(first.max(), (highest @ np.abs(layers["middle"][seat])).max()) < 2**24
