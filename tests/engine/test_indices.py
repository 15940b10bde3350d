"""The computed indices against published ones, and the order in which a counter applies them."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest

from cardtable.engine.blackjack.analysis import advise
from cardtable.engine.blackjack.analysis.by_count import TRUE_COUNTS, by_count, count_shares
from cardtable.engine.blackjack.analysis.hands import hand_of
from cardtable.engine.blackjack.analysis.indices import (
    column_indices,
    gathered,
    indices,
    insurance_index,
)
from cardtable.engine.blackjack.analysis.matchup import off_the_top
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices, ranked_moves
from cardtable.engine.blackjack.position import Cell, Kind, Position, full_shoe
from cardtable.engine.blackjack.rules import Doubling, Rules
from tests.engine.published_indices import EIGHTEEN, FOUR

HIT, STAND, DOUBLE = Move.HIT, Move.STAND, Move.DOUBLE
SPLIT, SURRENDER = Move.SPLIT, Move.SURRENDER
column_of = cache(column_indices)

pytestmark = pytest.mark.xdist_group("indices")  # one process, so one cache


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "published"),
    [(Rules(), play) for play in EIGHTEEN.plays]
    + [(Rules(surrender=True), play) for play in (*FOUR, *EIGHTEEN.plays[:3])],
)
def test_a_published_index_is_met_within_one(rules, published):
    [index] = [
        play.at
        for play in column_of(rules, published.cell.up)
        if play._replace(at=published.at, value=0) == published
    ]
    assert abs(index - published.at) <= 1


@pytest.mark.slow
def test_the_twenty_most_valuable_hold_most_of_the_published_eighteen():
    plays = gathered(Rules(), [column_of(Rules(), up) for up in range(1, 11)]).plays
    best, published = ({play.cell for play in each} for each in (plays[:20], EIGHTEEN.plays))
    assert len(published - best) <= 2


def test_insurance_comes_sooner_with_fewer_decks():
    # Hi-Lo's break-even counts (model-recalled) are 1.4 for one deck, 2.4 for two, 3.0 for six.
    assert [insurance_index(Rules(decks=decks)) for decks in (1, 2, 6)] == [1, 2, 3]


@pytest.mark.slow
def test_the_table_is_its_columns_with_the_most_valuable_first():
    rules = Rules(decks=1, max_hands=1, doubling=Doubling.TEN_TO_ELEVEN, hole_card=False, depth=90)
    table = indices(rules)
    assert table == gathered(rules, [column_indices(rules, up) for up in range(10, 0, -1)])
    values = [play.value for play in table.plays]
    assert values == sorted(values, reverse=True)
    assert all(-6 <= play.at <= 8 for play in table.plays)
    assert {play.option for play in table.plays} == {STAND, DOUBLE}
    assert {play.cell.number for play in table.plays if play.option is DOUBLE} == {10, 11}


def test_without_a_hole_card_eleven_against_an_ace_is_not_doubled_early():
    plays = column_indices(Rules(hole_card=False), 1)
    assert not [play for play in plays if play.option is DOUBLE and play.at < 8]


def random_unseen(rules, on_table, chance):
    """Yield the unseen cards at random points of shuffled shoes, with their true counts."""
    pack = np.repeat(range(10), full_shoe(rules.decks) - np.bincount(on_table, minlength=11)[1:])
    while True:
        seen = chance.integers(52 * rules.decks * rules.depth // 100 - 1)
        unseen = np.bincount(chance.permutation(pack)[seen:], minlength=10).tolist()
        yield tuple(unseen), (unseen[0] + unseen[9] - sum(unseen[1:6])) * 52 // sum(unseen)


def test_the_spread_of_counts_is_that_of_shuffled_shoes():
    shoes = random_unseen(Rules(decks=2), [5, 4, 6], np.random.default_rng(1))
    counts = np.array([next(shoes)[1] for _ in range(10_000)]).clip(TRUE_COUNTS[0], TRUE_COUNTS[-1])
    found = np.bincount(counts - TRUE_COUNTS[0], minlength=len(TRUE_COUNTS)) / len(counts)
    assert count_shares(2, 75, 3).shares == pytest.approx(found, abs=0.012)


def test_a_worth_at_a_count_is_the_mean_over_shuffled_shoes_with_that_count():
    rules, gains = Rules(), []
    shoes = random_unseen(rules, [6, 3, 7], np.random.default_rng(1))
    while len(gains) < 150:
        unseen, count = next(shoes)
        if count == 5:
            values = advise(Position(rules, (3, 6), 7, unseen, (HIT, DOUBLE))).values
            gains.append(values[DOUBLE] - values[HIT])
    worths = by_count(off_the_top(rules, 7)).worths
    gain = (worths[DOUBLE] - worths[HIT])[hand_of([3, 6]), TRUE_COUNTS.index(5)]
    # One true count is worth 0.02 here.
    assert gain == pytest.approx(np.mean(gains), abs=0.008)


def test_with_no_index_the_ranking_is_the_charts():
    cell = Cell(Kind.PAIR, 8, 10)
    for moves in permutations([HIT, STAND, DOUBLE, SPLIT, SURRENDER]):
        assert ranked_moves({cell: moves}, Indices(3, ()), cell, 0) == moves


@pytest.mark.parametrize(
    ("count", "expected"),
    [(1, (HIT, SURRENDER, STAND)), (2, (SURRENDER, HIT, STAND)), (8, (SURRENDER, STAND, HIT))],
)
def test_two_plays_for_a_cell_apply_alike_in_either_order(count, expected):
    cell = Cell(Kind.HARD, 15, 9)
    both = IndexPlay(cell, 2, SURRENDER, HIT, 0), IndexPlay(cell, 8, STAND, HIT, 0)
    for plays in permutations(both):
        chart = {cell: (HIT, SURRENDER, STAND)}
        assert ranked_moves(chart, Indices(3, plays), cell, count) == expected


def test_a_pair_follows_its_total_only_when_it_is_not_split():
    pair, total = Cell(Kind.PAIR, 8, 10), Cell(Kind.HARD, 16, 10)
    plays = (
        IndexPlay(total, 0, STAND, HIT, 0),
        IndexPlay(total, -3, SURRENDER, HIT, 0),
        IndexPlay(pair, 2, SURRENDER, SPLIT, 0),
    )
    chart = {pair: (SPLIT, SURRENDER, HIT, STAND)}
    assert [ranked_moves(chart, Indices(3, plays), pair, count) for count in (-4, 0, 2)] == [
        (SPLIT, HIT, SURRENDER, STAND),
        (SPLIT, SURRENDER, STAND, HIT),
        (SURRENDER, SPLIT, STAND, HIT),
    ]
