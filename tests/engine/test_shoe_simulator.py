"""The NumPy simulator against the table's own engine, and against a separate C program."""

import json
import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack import shoe_simulator
from cardtable.engine.blackjack.analysis import chart
from cardtable.engine.blackjack.betting import CountTally
from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.hand import points
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices, ranked_moves
from cardtable.engine.blackjack.legal import legal_moves
from cardtable.engine.blackjack.position import Cell, Kind, full_shoe
from cardtable.engine.blackjack.rules import CHIP, NAMED_TABLES, Doubling, Payout, Rules, Strategy
from cardtable.engine.blackjack.shoe_simulator import CountSimulation, sampling
from cardtable.engine.blackjack.shoe_simulator.decisions import Decisions
from cardtable.engine.blackjack.shoe_simulator.rounds import Results, play_out
from cardtable.engine.blackjack.shoe_simulator.shoes import ALL, Shoes
from cardtable.engine.blackjack.shoe_simulator.totals import UNIT
from cardtable.engine.blackjack.state import State, evolve
from cardtable.engine.blackjack.strategy import choose, current_cell
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.shuffle import Chance
from tests.engine.published_indices import EIGHTEEN

PLANS = json.loads((Path(__file__).parents[1] / "reference/blackjack-counting.json").read_text())
BET = 10 * CHIP
chart_of = cache(chart)

pytestmark = pytest.mark.xdist_group("shoes")  # one process, so one cache


class TableRun:
    """Shoes played by the table's engine: each one's cards, refill, and rounds."""

    def __init__(self, rules, moves, indices, rounds, seed):
        self.shoes, self.refills, self.rounds, self.moves = [], {}, [], Counter()
        self._chart, self._indices, self._chance = moves, indices, Chance(seed, "game")
        self._state = State(Table(rules, (Seat(chips=10**12),)))
        while sum(map(len, self.rounds)) < rounds:
            self._act(e.NewShoe())
            self.rounds.append([])
            while not self._state.table.shoe.has_ended:
                self._play_round()

    def _play_round(self):
        before = Count.of(self._state.table.shoe).floored
        self._act(e.Bet(BET))
        self._act(e.Deal())
        while self._state.table.turn is not None:
            move = self._move(self._state.table)
            self.moves[move] += 1
            self._act(move)
        after = Count.of(self._state.table.shoe).floored
        self.rounds[-1].append((before, self._state.table.seats[0].net, after))

    def _move(self, table):
        if self._indices is None:
            return choose(Strategy.BASIC, table, self._chart)
        count = Count.of(table.shoe).floored
        if table.phase is Phase.INSURANCE:
            return Move.INSURE if count >= self._indices.insurance else Move.DECLINE
        ranked = ranked_moves(self._chart, self._indices, current_cell(table), count)
        return next(move for move in ranked if move in legal_moves(table))

    def _act(self, action):
        for event in BLACKJACK.decide(self._state, None, action, self._chance):
            self._state = evolve(self._state, event)
            if isinstance(event, e.Shuffled):
                self.shoes.append(list(map(points, event.cards)))
            elif isinstance(event, e.Refilled):
                self.refills[len(self.shoes) - 1] = list(map(points, event.cards))


def assert_same_rounds(rules, moves, indices, rounds, seed="same shoes"):
    table = TableRun(rules, moves, indices, rounds, seed)

    def reshuffle(column, discards):
        assert sorted(discards) == sorted(table.refills[column])
        return np.array(table.refills[column], np.int8)

    shoes = Shoes(np.array(table.shoes, np.int8).T.copy(), rules.depth, reshuffle)
    simulated = [[] for _ in table.shoes]
    for results in play_out(rules, Decisions(rules, moves, indices), shoes):
        for column, before, net, after in zip(*results, shoes.true_counts(ALL), strict=True):
            simulated[column].append((before, net * BET // UNIT, after))
    assert simulated == table.rounds
    return table


def random_rules(chance):
    return Rules(
        decks=chance.choice([1, 1, 2, 3, 4, 5, 6, 7, 8]),
        hits_soft_17=chance.random() < 0.5,
        doubling=chance.choice(list(Doubling)),
        double_after_split=chance.random() < 0.5,
        max_hands=chance.randint(1, 4),
        resplit_aces=chance.random() < 0.5,
        surrender=chance.random() < 0.5,
        payout=chance.choice(list(Payout)),
        hole_card=chance.random() < 0.5,
        depth=chance.choice([50, 63, 75, 90, 90]),
    )


def random_strategy(chance):
    """A chart and indices that make the rare moves common, and mostly split."""
    rows = [(Kind.HARD, range(4, 21)), (Kind.SOFT, range(12, 21)), (Kind.PAIR, range(1, 11))]
    moves, plays = {}, []
    for (kind, numbers), up in product(rows, range(1, 11)):
        for number in numbers:
            ranked = chance.sample([Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER], 4)
            if kind is Kind.PAIR:
                ranked.insert(chance.choice([0, 0, 0, 1]), Move.SPLIT)
            moves[Cell(kind, number, up)] = tuple(ranked)
            if chance.random() < 0.3:
                two = chance.sample(ranked, 2)
                plays.append(IndexPlay(Cell(kind, number, up), chance.randint(-6, 8), *two, 0))
    return moves, Indices(chance.randint(-3, 3), tuple(plays))


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMED_TABLES)
def test_the_chart_wins_the_same_as_at_the_table_round_for_round(name):
    rules = NAMED_TABLES[name]
    assert_same_rounds(rules, chart_of(rules), None, 200)


def test_the_published_indices_win_the_same_as_at_the_table():
    table = assert_same_rounds(Rules(), chart_of(Rules()), EIGHTEEN, 1000)
    assert table.moves[Move.INSURE]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_any_rules_and_indices_win_the_same_as_at_the_table(seed):
    chance = random.Random(seed)
    assert_same_rounds(random_rules(chance), *random_strategy(chance), 200, str(seed))


@pytest.mark.slow
@pytest.mark.parametrize("hole_card", [True, False])
def test_a_shoe_that_runs_dry_is_refilled_and_counted_as_at_the_table(hole_card):
    rules = Rules(decks=1, depth=90, hole_card=hole_card, resplit_aces=True)
    table = assert_same_rounds(rules, *random_strategy(random.Random(1)), 1500)
    assert len(table.refills) >= 5


def outlook_of(simulation, ramp):
    return sum(map(simulation.play, simulation.batches), CountTally()).outlook(ramp, 1000)


@cache
def long_run(rules, indices):
    simulation = CountSimulation(rules, chart_of(rules), indices, 3_000_000, "reference")
    return sum(map(simulation.play, simulation.batches), CountTally())


@pytest.mark.slow
@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_agrees_with_the_separate_program(plan):
    rules = Rules(decks=plan["decks"], depth=plan["depth"])
    indices = EIGHTEEN if plan["indices"] == "hi-lo" else None
    outlook = long_run(rules, indices).outlook(plan["ramp"], 1000)
    assert abs(outlook.win_per_round - plan["win_per_round"]) < 4 * outlook.standard_error
    assert outlook.sd_per_round == pytest.approx(plan["sd_per_round"], rel=0.02)
    assert outlook.average_bet == pytest.approx(plan["average_bet"], rel=0.01)


@pytest.mark.parametrize("rounds", [1, 2, 43, 1000, 2500])
def test_exactly_the_rounds_asked_for_are_played(monkeypatch, rounds):
    monkeypatch.setattr(shoe_simulator, "_BATCH", 1000)
    monkeypatch.setattr(sampling, "_MOST_SHOES", 10)
    simulation = CountSimulation(Rules(), chart_of(Rules()), None, rounds, "exact")
    assert outlook_of(simulation, [1]).rounds == rounds


def test_spare_rounds_are_dropped_from_the_last_shoes():
    columns = [[0, 1, 2], [0, 1, 2], [0, 1], [1]]
    played = [Results(*[np.array(shoes)] * 3) for shoes in columns]
    kept = sampling._first_rounds(played, 5)
    assert [results.columns.tolist() for results in kept] == [[0, 1], [0, 1], [0], []]


def test_a_seed_gives_the_same_figures_in_any_order_of_batches(monkeypatch):
    monkeypatch.setattr(shoe_simulator, "_BATCH", 2000)
    simulation = CountSimulation(Rules(), chart_of(Rules()), EIGHTEEN, 6000, "order")
    tallies = [simulation.play(batch) for batch in reversed(simulation.batches)]
    assert tallies[0] != tallies[1]
    ramp = (1, 2.3, 4.7)
    assert sum(tallies, CountTally()).outlook(ramp, 1000) == outlook_of(simulation, ramp)
    assert replace(simulation, seed="other").play(0) != tallies[-1]


def test_the_shuffle_keeps_the_cards_and_favours_no_place():
    shoes = sampling.shuffled_shoes(1, 20_001, np.random.PCG64(1))
    assert (np.repeat(range(1, 11), full_shoe(1)) == np.sort(shoes, axis=0).T).all()
    expected = np.array(full_shoe(1)) / 52 * shoes.shape[1]
    found = np.array([np.bincount(place)[1:] for place in shoes])
    # Chi-squared with about 460 degrees of freedom, whose standard deviation is about 30.
    assert 340 < ((found - expected) ** 2 / expected).sum() < 590


def test_a_simulation_and_its_results_unpickle_without_numpy():
    simulation = CountSimulation(Rules(), chart_of(Rules()), EIGHTEEN, 100, "pickle")
    script = "import pickle, sys; pickle.load(sys.stdin.buffer); sys.exit('numpy' in sys.modules)"
    sent = pickle.dumps((simulation, simulation.play(0)))
    subprocess.run([sys.executable, "-c", script], input=sent, check=True)
