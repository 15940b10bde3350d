from math import exp, inf, sqrt
from statistics import fmean, stdev

import pytest

from cardtable.engine.blackjack.betting import (
    BettingVerdict,
    CountingReason,
    CountTally,
    bet_at,
    read_bankroll,
    read_ramp,
)
from cardtable.engine.blackjack.simulation import Tally
from cardtable.engine.refusal import Refusal


@pytest.mark.parametrize(
    "text", ["1,2.5,8", " 1, 2.5 , 8, ", "1 2.5\t8", "1-2.5-8", "1 – 2.5 – 8", "１，２.５、８"]
)
def test_a_ramp_may_be_written_in_many_ways(text):
    assert read_ramp(text) == (1, 2.5, 8)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", CountingReason.RAMP_EMPTY),
        (" , ", CountingReason.RAMP_EMPTY),
        ("1,,2", CountingReason.RAMP_STEP_MISSING),
        ("1,two", CountingReason.RAMP_NOT_A_NUMBER),
        ("nan", CountingReason.RAMP_NOT_A_NUMBER),
        ("1,inf", CountingReason.RAMP_NOT_A_NUMBER),
        ("-1,2", CountingReason.RAMP_NEGATIVE),
        ("1,-2", CountingReason.RAMP_NEGATIVE),
        ("1 −2", CountingReason.RAMP_NEGATIVE),
        ("1--2", CountingReason.RAMP_NEGATIVE),
        ("0,0", CountingReason.RAMP_ZERO),
        ("0,1,2", CountingReason.RAMP_ZERO),
        ("1," * 21, CountingReason.RAMP_TOO_LONG),
        ("1,1001", CountingReason.RAMP_STEP_OUT_OF_RANGE),
        ("9" * 400, CountingReason.RAMP_STEP_OUT_OF_RANGE),
        ("0.001", CountingReason.RAMP_STEP_OUT_OF_RANGE),
    ],
)
def test_a_senseless_ramp_is_refused_for_its_cause(text, reason):
    with pytest.raises(Refusal) as refused:
        read_ramp(text)
    assert refused.value.reason is reason


def test_a_bankroll_may_have_decimals_and_thousands():
    assert [read_bankroll(text) for text in ("1000", "2,500", " 12.5")] == [1000, 2500, 12.5]


@pytest.mark.parametrize("text", ["", "0", "-5", "nan", "inf", "1,5", "much", "9" * 20])
def test_a_senseless_bankroll_is_refused(text):
    with pytest.raises(Refusal) as refused:
        read_bankroll(text)
    assert refused.value.reason is CountingReason.BAD_BANKROLL


def test_the_ends_of_a_ramp_hold_beyond_it():
    assert [bet_at((1, 2, 4), count) for count in (-9, 0, 1, 2, 3, 30)] == [1, 1, 1, 2, 4, 4]


def tally_of(*rounds):
    """Each round is a true count and a flat bet's result in hundredths."""
    return sum((CountTally({count: Tally(1, net, net**2)}) for count, net in rounds), CountTally())


def test_the_outlook_is_that_of_the_rounds_with_their_bets():
    tally = tally_of((5, 150), (-2, -100), (2, 200), (-2, -50), (5, -100))
    outlook = tally.outlook((1, 2, 4), 10)
    wins = [6, -1, 4, -0.5, -4]
    assert outlook[:6] == pytest.approx(
        (
            5,
            fmean(wins),
            stdev(wins) / sqrt(5),
            stdev(wins),
            fmean([4, 1, 2, 1, 4]),
            exp(-2 * 10 * fmean(wins) / stdev(wins) ** 2),
        )
    )
    assert outlook.by_true_count == ((-2, 0.4, -0.75), (2, 0.2, 2), (5, 0.4, 0.25))


def test_a_plan_that_does_not_win_is_sure_of_ruin():
    assert tally_of((0, -100), (0, 50)).outlook((1,), 10**9).risk_of_ruin == 1
    assert tally_of((0, -100), (0, 100)).outlook((1,), 10**9).risk_of_ruin == 1


def test_fewer_than_two_rounds_have_no_finite_error():
    assert CountTally().outlook((1,), 1).standard_error == inf
    assert tally_of((0, 100)).outlook((1,), 1).standard_error == inf


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        # Of 10,000 even bets, luck explains a lead of up to 1.96 × 100.
        (5097, 4903, BettingVerdict.TOO_FEW_ROUNDS),
        (5099, 4901, BettingVerdict.WINS),
        (4903, 5097, BettingVerdict.TOO_FEW_ROUNDS),
        (4901, 5099, BettingVerdict.LOSES),
        (5, 0, BettingVerdict.TOO_FEW_ROUNDS),
        (9, 1, BettingVerdict.TOO_FEW_ROUNDS),
    ],
)
def test_a_verdict_needs_more_than_luck(wins, losses, verdict):
    tally = tally_of(*[(0, 100)] * wins, *[(0, -100)] * losses)
    assert tally.outlook((1,), 1000).verdict is verdict
