import json
import shlex
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

REFERENCE = Path(__file__).parents[1] / "reference"
POSITIONS = json.loads((REFERENCE / "blackjack-decisions.json").read_text())
EDGES = json.loads((REFERENCE / "blackjack-edge.json").read_text())


@pytest.fixture
def blackjack(command):
    def call(*arguments, rules=None):
        flags = [word for name, value in (rules or {}).items() for word in (f"--{name}", value)]
        status, out, err = command("blackjack", *arguments, *flags, "--format", "json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return call


def test_advise_offers_the_reference_actions_at_their_values(blackjack):
    for case in POSITIONS:
        unseen = ",".join(map(str, case["unseen"]))
        result = blackjack(
            "advise",
            "--hand",
            case["hand"],
            "--up",
            case["up"],
            "--unseen",
            unseen,
            rules=case["rules"],
        )
        split = 1e-2 if case["rules"]["decks"] <= 2 else 1e-3
        assert result["ev"] == {
            move: pytest.approx(value, abs=split if move == "split" else 1e-9)
            for move, value in case["ev"].items()
        }
        assert result["ev"][result["best"]] == max(result["ev"].values())


@pytest.mark.parametrize("case", EDGES[::6])
def test_edge(blackjack, case):
    assert blackjack("edge", rules=case["rules"]) == {
        "player_ev": pytest.approx(case["player_ev"], abs=1e-4)
    }


def test_the_unseen_cards_are_the_shoe_less_the_cards_shown(blackjack):
    hand = ("advise", "--hand", "10s 6h", "--up", "K")
    assert blackjack(*hand, "--decks", 1) == blackjack(*hand, "--unseen", "4,4,4,4,4,3,4,4,4,14")


def test_a_natural_can_only_stand(blackjack):
    assert blackjack("advise", "--hand", "A K", "--up", "9", "--pays", "6:5")["ev"] == {
        "stand": pytest.approx(1.2)
    }


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_a_simulation_agrees_with_the_edge(blackjack, hole_card):
    """A quick guard; docs/reference/blackjack-analysis.md has the figures of a long run."""
    rules = {"hole-card": hole_card, "decks": 1}  # since every round has a shuffle
    result = blackjack(
        "simulate", "--rounds", 20_000, "--fresh-shoe", "--seed", "quick", rules=rules
    )
    assert result["rounds"] == 20_000
    # The published standard deviation of a round is about 1.15 bets.
    assert result["standard_error"] == pytest.approx(1.15 / 20_000**0.5, rel=0.04)
    assert result["player_ev"] == pytest.approx(
        blackjack("edge", rules=rules)["player_ev"], abs=3 * result["standard_error"]
    )


def test_mimicking_the_dealer_costs_what_is_published(blackjack):
    result = blackjack("simulate", "--rounds", 40_000, "--player", "mimic", "--seed", "quick")
    assert result["player_ev"] == pytest.approx(-0.056, abs=3 * result["standard_error"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("advise --hand T --up 5", "at least two cards"),
        ("advise --hand 'T T 5' --up 5", "bust at 25"),
        ("advise --hand 'T 6' --up 'T 5'", "--up takes one card"),
        ("advise --hand 'A A A A' --up A --decks 1", "does not hold those cards"),
        ("advise --hand 'T 6' --up T --unseen 4,4", "10 counts"),
        ("advise --hand 'T 6' --up T --unseen 4,4,4,4,4,4,4,4,4,-1", "from 0 to 128"),
        ("advise --hand 'T 6' --up T --unseen 0,0,0,0,0,0,0,0,0,0", "could run out"),
        ("advise --hand 'T 6' --up A --unseen 0,0,0,0,0,0,0,0,0,20", "no natural"),
        ("advise --hand '2 3' --up 2 --unseen 0,2,0,0,0,0,0,0,0,0", "could run out"),
        ("simulate --rounds 0", "--rounds must be from 1"),
        ("edge --pays 2:1", "--pays cannot be"),
    ],
)
def test_bad_input_gets_one_line(command, line, cause):
    status, out, err = command("blackjack", *shlex.split(line))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
