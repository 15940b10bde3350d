"""Today's deal comes from the date alone."""

from collections import Counter
from datetime import date, timedelta

import pytest

from cardtable.engine.blackjack.analysis import chart
from cardtable.engine.blackjack.position import Kind
from cardtable.engine.blackjack.today import RULES, questions
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.hands.computers import todays_deal
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.matching import players
from cardtable.engine.today import DayResult, days_running, longest_run, seed_of
from cardtable.ui.activities.registry import ON_TOOLBAR

DAY = date(2027, 3, 1)
DEALS = players.TODAY, todays_deal(HEARTS), todays_deal(DOUDIZHU)


def test_the_seed_is_the_documented_text():
    assert [seed_of(game.name, DAY) for game in DEALS] == [
        "matching 2027-03-01",
        "hearts 2027-03-01",
        "doudizhu 2027-03-01",
    ]


def test_each_day_has_ten_different_decisions_of_its_own():
    table = chart(RULES)
    asked = questions(DAY, table)
    assert Counter(q.cell.kind for q in asked) == {Kind.HARD: 4, Kind.SOFT: 3, Kind.PAIR: 3}
    assert len({q.cell for q in asked}) == 10
    assert asked == questions(DAY, table) != questions(DAY + timedelta(1), table)


@pytest.mark.slow
def test_hards_figure_is_the_same_for_everyone():
    """The figures were recorded in another process, from an earlier version."""
    assert [deal.hards_figure(seed_of(deal.name, DAY)) for deal in DEALS] == [18, 4, 12]


@pytest.mark.parametrize(
    ("days_ago", "run"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0)]
)
def test_a_run_of_days_is_not_broken_until_a_whole_day_is_missed(days_ago, run):
    assert days_running({DAY - timedelta(ago) for ago in days_ago}, DAY) == run


def test_the_longest_run_need_not_be_the_latest():
    assert longest_run({DAY - timedelta(ago) for ago in (0, 2, 3, 4, 6, 7)}) == 3


@pytest.mark.parametrize(
    ("game", "own", "best", "is_as_good"),
    [
        ("hearts", 3, 5, True),
        ("hearts", 6, 5, False),
        ("doudizhu", -3, 6, False),
        ("matching", 20, 20, True),
        ("matching", 20, None, False),
    ],
)
def test_fewer_is_better_only_in_hearts(game, own, best, is_as_good):
    assert ON_TOOLBAR[game].daily.measure.matches_the_best(DayResult(DAY, own, best)) is is_as_good
