"""The analysis against figures that it did not produce."""

import json
from pathlib import Path

import pytest

from cardtable.engine.blackjack.analysis import advise, edge
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Position
from cardtable.engine.blackjack.rules import Doubling, Payout, Rules

pytestmark = pytest.mark.slow

REFERENCE = Path(__file__).parents[1] / "reference"


def cases(name):
    return json.loads((REFERENCE / f"blackjack-{name}.json").read_text())


def rules_of(case):
    flags = case["rules"]
    return Rules(
        decks=flags["decks"],
        hits_soft_17=flags["soft17"] == "hit",
        doubling=Doubling(flags["double"]),
        double_after_split=flags["double-after-split"] == "yes",
        max_hands=flags["max-hands"],
        resplit_aces=flags["resplit-aces"] == "yes",
        surrender=flags["surrender"] == "late",
        payout=Payout(flags["pays"]),
    )


def position_of(case):
    up, *hand = ("A23456789T".index(rank) + 1 for rank in (case["up"], *case["hand"].split()))
    moves = tuple(map(Move, case["ev"]))
    return Position(rules_of(case), tuple(hand), up, tuple(case["unseen"]), moves)


@pytest.mark.parametrize("case", cases("decisions"), ids=lambda c: f"{c['hand']} v {c['up']}")
def test_values_agree_with_the_reference_analyser(case):
    assert advise(position_of(case)).values == pytest.approx(case["ev"], abs=1e-9)


@pytest.mark.parametrize("case", cases("edge"))
def test_edge_agrees_with_the_reference_analyser(case):
    assert edge(rules_of(case)) == pytest.approx(case["player_ev"], abs=1e-9)
