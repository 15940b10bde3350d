import json
import os

import pytest

from cardtable.engine.blackjack import shoe_simulator

# No splits make the chart and the indices quick.
QUICK = ("--decks", 1, "--max-hands", 1)
COUNT = ("blackjack", "count", *QUICK, "--indices", "none", "--seed", "demo")


@pytest.mark.slow
def test_indices_are_written_with_the_names_of_hands_and_moves(command):
    """With no resplitting, which is most of the work. The reference page's example has it."""
    status, out, err = command("blackjack", "indices", "--max-hands", 2, "--format", "json")
    assert (status, err) == (0, "")
    table = json.loads(out)
    assert table["insurance"] == 3
    first = {"hand": "16", "up": "T", "index": 0, "at_or_above": "stand", "below": "hit"}
    assert table["indices"][0] == first
    assert {("TT", "6"), ("A8", "6"), ("11", "A")} <= {
        (play["hand"], play["up"]) for play in table["indices"]
    }


def test_count_writes_every_figure(command):
    status, out, err = command(*COUNT, "--rounds", 5000, "--ramp", "3", "--format", "json")
    assert (status, err) == (0, "")
    figures = json.loads(out)
    assert (figures["rounds"], figures["average_bet"], figures["seed"]) == (5000, 3, "demo")
    assert {"standard_error", "sd_per_round", "risk_of_ruin"} < set(figures)
    rows = figures["by_true_count"]
    assert sum(row["share"] for row in rows) == pytest.approx(1)
    flat = sum(row["share"] * row["player_ev"] for row in rows)
    assert figures["win_per_round"] == pytest.approx(3 * flat)


def test_one_round_has_no_error_and_no_verdict(command):
    assert (
        json.loads(command(*COUNT, "--rounds", 1, "--format", "json")[1])["standard_error"] is None
    )
    assert "Too few rounds to tell" in command(*COUNT, "--rounds", 1)[1]


def test_the_text_says_whether_a_plan_wins_or_loses(command):
    losing = command(*COUNT, "--rounds", 200_000, "--ramp", "1", "--pays", "6:5")[1]
    assert "This plan loses" in losing
    assert "Risk of ruin 100%" in losing
    assert "This plan wins" in command(*COUNT, "--rounds", 200_000)[1]


@pytest.mark.parametrize("rounds", [3, 30, 2000])
def test_no_risk_of_ruin_is_stated_before_the_verdict(command, rounds):
    line = (*COUNT, "--ramp", "1", "--rounds", rounds)
    text, figures = command(*line)[1], json.loads(command(*line, "--format", "json")[1])
    assert "Too few rounds to tell" in text
    assert "Risk of ruin" not in text
    assert (figures["verdict"], type(figures["risk_of_ruin"])) == ("too_few_rounds", float)


@pytest.mark.slow
def test_a_seed_gives_the_same_figures_on_any_number_of_processors(command, monkeypatch):
    def on(processors):
        monkeypatch.setattr(os, "cpu_count", lambda: processors)
        return command(*COUNT, "--rounds", 3 * shoe_simulator._BATCH + 1, "--format", "json")

    assert on(1) == on(2)


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        *(("ramp", text) for text in ("", "1,x", "1,-2", "0", "1,,2", "1,5000", "1," * 30)),
        *(("depth", text) for text in ("0", "100", "deep", "0.75")),
        *(("bankroll", text) for text in ("0", "-5", "nan", "{lots}")),
    ],
)
def test_a_senseless_plan_gets_one_line_that_names_the_part(command, flag, text):
    status, out, err = command("blackjack", "count", f"--{flag}", text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert flag in err
