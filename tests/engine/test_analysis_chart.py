"""The computed chart against the well-known published charts for four to eight decks."""

from functools import cache

import pytest

from cardtable.engine.blackjack import analysis
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import Doubling, Rules

chart = cache(analysis.chart)

UP = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
LETTERS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}

# Dealer stands on soft 17, double after split, late surrender. A second letter is the move to make
# when the first is not allowed.
STANDS_ON_17 = {
    **{f"hard {total}": "H H H H H H H H H H" for total in range(4, 9)},
    "hard 9": "H Dh Dh Dh Dh H H H H H",
    "hard 10": "Dh Dh Dh Dh Dh Dh Dh Dh H H",
    "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh H",
    "hard 12": "H H S S S H H H H H",
    "hard 13": "S S S S S H H H H H",
    "hard 14": "S S S S S H H H H H",
    "hard 15": "S S S S S H H H Rh H",
    "hard 16": "S S S S S H H Rh Rh Rh",
    **{f"hard {total}": "S S S S S S S S S S" for total in range(17, 21)},
    "soft 13": "H H H Dh Dh H H H H H",
    "soft 14": "H H H Dh Dh H H H H H",
    "soft 15": "H H Dh Dh Dh H H H H H",
    "soft 16": "H H Dh Dh Dh H H H H H",
    "soft 17": "H Dh Dh Dh Dh H H H H H",
    "soft 18": "S Ds Ds Ds Ds S S H H H",
    "soft 19": "S S S S S S S S S S",
    "soft 20": "S S S S S S S S S S",
    "pair 1": "P P P P P P P P P P",
    "pair 2": "P P P P P P H H H H",
    "pair 3": "P P P P P P H H H H",
    "pair 4": "H H H P P H H H H H",
    "pair 5": "Dh Dh Dh Dh Dh Dh Dh Dh H H",
    "pair 6": "P P P P P H H H H H",
    "pair 7": "P P P P P P H H H H",
    "pair 8": "P P P P P P P P P P",
    "pair 9": "P P P P P S P P S S",
    "pair 10": "S S S S S S S S S S",
}
HITS_SOFT_17 = STANDS_ON_17 | {
    "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh Dh Dh",
    "hard 15": "S S S S S H H H Rh Rh",
    "hard 17": "S S S S S S S S S Rs",
    "soft 18": "Ds Ds Ds Ds Ds S S H H H",
    "soft 19": "S S S S Ds S S S S S",
    "pair 8": "P P P P P P P P P Rp",
}
NO_SURRENDER = STANDS_ON_17 | {"hard 15": "S S S S S H H H H H", "hard 16": "S S S S S H H H H H"}
NO_DOUBLE_AFTER_SPLIT = NO_SURRENDER | {
    "pair 2": "H H P P P P H H H H",
    "pair 3": "H H P P P P H H H H",
    "pair 4": "H H H H H H H H H H",
    "pair 6": "H P P P P H H H H H",
}
NO_HOLE_CARD = NO_SURRENDER | {
    "hard 11": "Dh Dh Dh Dh Dh Dh Dh Dh H H",
    "pair 1": "P P P P P P P P P H",
    "pair 8": "P P P P P P P P H H",
}


def printed(moves):
    first, *others = moves
    if first not in (Move.DOUBLE, Move.SURRENDER):
        return LETTERS[first]
    fallback = next(move for move in others if move not in (Move.DOUBLE, Move.SURRENDER))
    return LETTERS[first] + LETTERS[fallback].lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "published"),
    [
        (Rules(surrender=True), STANDS_ON_17),
        (Rules(surrender=True, hits_soft_17=True), HITS_SOFT_17),
        (Rules(), NO_SURRENDER),
        (Rules(double_after_split=False), NO_DOUBLE_AFTER_SPLIT),
        (Rules(hole_card=False), NO_HOLE_CARD),
    ],
)
def test_six_decks_give_the_published_chart(rules, published):
    def row(name):
        kind, number = name.split()
        return " ".join(printed(chart(rules)[Cell(Kind(kind), int(number), up)]) for up in UP)

    assert {name: row(name) for name in published} == published


def test_every_cell_is_there_with_each_move_once():
    cells = chart(Rules(surrender=True))
    rows = {Kind.HARD: range(4, 21), Kind.SOFT: range(12, 21), Kind.PAIR: range(1, 11)}
    assert set(cells) == {Cell(kind, n, up) for kind in rows for n in rows[kind] for up in UP}
    for cell, moves in cells.items():
        expected = [move for move in LETTERS if move is not Move.SPLIT or cell.kind is Kind.PAIR]
        assert sorted(moves) == sorted(expected)


def test_moves_that_the_rules_forbid_are_left_out():
    doubles = {(Kind.HARD, 10), (Kind.HARD, 11), (Kind.PAIR, 5)}
    for cell, moves in chart(Rules(decks=1, doubling=Doubling.TEN_TO_ELEVEN, max_hands=1)).items():
        assert set(moves) - {Move.DOUBLE} == {Move.HIT, Move.STAND}
        assert (Move.DOUBLE in moves) == (cell[:2] in doubles)
