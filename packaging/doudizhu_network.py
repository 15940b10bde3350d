"""Trains the policy and the critic of 斗地主's Hard player by self-play.

The method is proximal policy optimisation: the policy plays, and a critic that sees all three hands
judges each move. They meet no other player, so they learn nobody's habits but their own.

    .venv/bin/pip install numba
    OPENBLAS_NUM_THREADS=1 PYTHONPATH=. .venv/bin/python packaging/doudizhu_network.py
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.doudizhu.players.hard import masks, network
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.features import features, open_features
from cardtable.engine.doudizhu.plays import PACK
from cardtable.engine.doudizhu.rules import SEATS

Array: TypeAlias = NDArray[Any]

ROUNDS = 4000
DEALS_A_ROUND = 1024
UPDATES_A_ROUND = 4
RATE = 0.004
WIDTH = 128
NARROW = 64
TRACE = 0.6  # how far a move is judged by the moves after it, and not by the critic
CLIP = 0.2
SCORE_SHARE = 0.3  # of the reward; the rest is for winning
CURIOSITY = 0.008  # the reward for keeping other moves in play, at the start
AT_ONCE = 256  # decisions, so that their sums stay in the processor's cache
BITS = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float32)
RANDOM = np.random.default_rng(1)


class Weights:
    """A matrix that learns by Adam, along the principal axes of its gradients (as SOAP does).

    The inputs are bits that mostly rise and fall together, and plain Adam is slow to part them.
    """

    def __init__(self, rows: int, columns: int, spread: float) -> None:
        self.values = RANDOM.normal(0, spread, (rows, columns)).astype(np.float32)
        self.gradient, self._mean, self._square = (np.zeros_like(self.values) for _ in range(3))
        self._spreads = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self._axes: list[Array] = []
        self._steps = 0

    def back(self, inputs: Array, errors: Array) -> None:
        self.gradient += inputs.T @ errors

    def learn(self, rate: float) -> None:
        gradient = self.gradient
        if self._steps % 4 == 0:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread += 0.03 * (side @ side.T + 1e-6 - spread)
        if self._steps % (8 if self._steps < 80 else 80) == 0:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.02, 1 / self._steps) * (
            (left.T @ gradient @ right) ** 2 + 1e-8 - self._square
        )
        step = left.T @ self._mean @ right / (np.sqrt(self._square) + 1e-3)
        self.values -= rate * (left @ step @ right.T + 0.02 * self.values)
        gradient[:] = 0


class BitWeights(Weights):
    """The weights of a layer whose inputs are bits, tabulated for each value of each byte."""

    def __init__(self, rows: int, spread: float) -> None:
        super().__init__(rows, WIDTH, spread)
        self._by_byte, self._gradient_by_byte = aligned(2, rows // 8, len(BITS), WIDTH)
        self._tabulate()

    def add(self, inputs: Array, sums: Array) -> None:
        compiled(add_weights)(inputs.view(np.uint8), self._by_byte, sums)

    def back(self, inputs: Array, errors: Array) -> None:
        compiled(add_errors)(inputs.view(np.uint8), errors, self._gradient_by_byte)

    def learn(self, rate: float) -> None:
        self.gradient = (BITS.T @ self._gradient_by_byte).reshape(-1, WIDTH)
        self._gradient_by_byte[:] = 0
        super().learn(rate)
        self._tabulate()

    def _tabulate(self) -> None:
        np.matmul(BITS, self.values.reshape(-1, 8, WIDTH), out=self._by_byte)


def aligned(*shape: int) -> Array:
    """Return zeros that start at a cache line, where they are read a quarter faster."""
    size = int(np.prod(shape))
    room = np.zeros(size + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:size].reshape(shape)


def add_weights(inputs: Array, by_byte: Array, sums: Array) -> None:
    """Add to each row of `sums` the weights of that row's bytes."""
    for row in range(len(inputs)):
        own, total = inputs[row], sums[row]
        for place in range(0, len(own), 2):
            low, high = by_byte[place, own[place]], by_byte[place + 1, own[place + 1]]
            for unit in range(WIDTH):
                total[unit] += low[unit] + high[unit]


def add_errors(inputs: Array, errors: Array, by_byte: Array) -> None:
    """Add each row of `errors` to the gradients of that row's bytes."""
    for row in range(len(errors)):
        own, error = inputs[row], errors[row]
        for place in range(len(own)):
            if own[place] != 0:
                gradient = by_byte[place, own[place]]
                for unit in range(WIDTH):
                    gradient[unit] += error[unit]


def add_runs(counts: Array, rows: Array, sums: Array) -> None:
    """Add runs of rows of these lengths to the rows of `sums`."""
    row = 0
    for run in range(len(counts)):
        for _ in range(counts[run]):
            total, own = sums[run], rows[row]
            for unit in range(WIDTH):
                total[unit] += own[unit]
            row += 1


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return the function as Numba compiles it, which makes training about twice as fast."""
    result: Callable[..., Any] = import_module("numba").njit(function)
    return result


class Network:
    """Two hidden layers. The seats share the weights of `rows`, and have their own of the rest."""

    def __init__(self, table: int, rows: int, outputs: int) -> None:
        self.rows = BitWeights(rows, rows**-0.5)
        self.table = [BitWeights(table, 0.05) for _ in range(SEATS)]
        self.middle = [Weights(WIDTH, NARROW, (2 / WIDTH) ** 0.5) for _ in range(SEATS)]
        self.last = [Weights(NARROW, outputs, 0.02) for _ in range(SEATS)]

    def forward(self, seat: int, table: Array, rows: Array, counts: Array | None = None) -> Array:
        """Return the outputs for each of `rows`. A row of `table` serves `counts` of them."""
        first = np.zeros((len(table), WIDTH), np.float32)
        self.table[seat].add(table, first)
        if counts is not None:
            first = first.repeat(counts, axis=0)
        self.rows.add(rows, first)
        second = np.maximum(first, 0, out=first) @ self.middle[seat].values
        self._seen = seat, table, rows, counts, first, second
        outputs: Array = np.maximum(second, 0, out=second) @ self.last[seat].values
        return outputs

    def back(self, errors: Array) -> None:
        """Add the gradients for these errors in the last outputs."""
        seat, table, rows, counts, first, second = self._seen
        errors = errors.astype(np.float32)
        self.last[seat].back(second, errors)
        errors = np.dot(errors, self.last[seat].values.T) * (second > 0)
        self.middle[seat].back(first, errors)
        errors = errors @ self.middle[seat].values.T
        errors *= first > 0
        self.rows.back(rows, errors)
        if counts is not None:
            by_table = np.zeros((len(table), WIDTH), np.float32)
            compiled(add_runs)(counts, errors, by_table)
            errors = by_table
        self.table[seat].back(table, errors)

    def learn(self, rate: float) -> None:
        for weights in (self.rows, *self.table, *self.middle, *self.last):
            weights.learn(rate)

    def in_whole_numbers(self, name: str, unit: int) -> dict[str, Any]:
        layers = {"rows": self.rows.values} | {
            layer: np.array([weights.values for weights in getattr(self, layer)])
            for layer in ("table", "middle", "last")
        }
        return {f"{name}_{key}": np.rint(each * unit).astype("<i2") for key, each in layers.items()}


class Choices(NamedTuple):
    """A seat's decisions. `moves` has a row for each of their moves, and the rest one for each."""

    table: Array
    counts: Array
    chosen: Array
    chance: Array
    gain: Array
    moves: Array

    def only(self, which: Array) -> "Choices":
        firsts, counts = self.counts.cumsum() - self.counts, self.counts[which]
        rows = (firsts[which] - counts.cumsum() + counts).repeat(counts) + np.arange(counts.sum())
        return Choices._make([*(column[which] for column in self[:-1]), self.moves[rows]])


class Lessons(NamedTuple):
    """What the critic saw at a seat's decisions, and how those deals went on."""

    table: Array
    hands: Array
    outcome: Array


class Step(NamedTuple):
    """One turn of the deals in which the seat had a choice."""

    seat: int
    deals: Array
    multiplier: Array
    seen: tuple[Array, Array]
    choices: Choices


class Learner:
    """An *outcome* is whether the landlord wins, and that and its opposite times the multiplier."""

    def __init__(self) -> None:
        deals = dealt(1)
        told = features(deals, deals.moves())
        table, hands = open_features(deals)
        self.policy = Network(16 * told.table.shape[1], 16 * told.moves.shape[1], 1)
        self.critic = Network(16 * table.shape[1], 16 * hands.shape[1], 3)

    def chances(self, seat: int, table: Array, moves: Array, counts: Array) -> Array:
        scores = self.policy.forward(seat, table, moves, counts)[:, 0]
        firsts = counts.cumsum() - counts
        odds = np.exp(np.maximum(scores - np.maximum.reduceat(scores, firsts).repeat(counts), -30))
        result: Array = odds / np.add.reduceat(odds, firsts).repeat(counts)
        return result

    def judge(self, seat: int, table: Array, hands: Array) -> Array:
        """Return the landlord's chance, and the doubling to come if that seat wins or loses."""
        outputs = self.critic.forward(seat, table, hands)
        outputs[:, 0] = 0.5 + 0.5 * np.tanh(outputs[:, 0] / 2)
        outputs[:, 1:] += 1
        return outputs

    def choose(self, deals: Deals, moves: Moves) -> tuple[Moves, Choices]:
        firsts, _, table, words = features(deals, moves)
        counts, edges = np.diff(firsts, append=len(words)), np.append(firsts, len(words))
        parts = []
        for start in range(0, len(firsts), AT_ONCE // 2):
            end = min(start + AT_ONCE // 2, len(firsts))
            rows = words[edges[start] : edges[end]]
            parts.append(self.chances(deals.seat, table[start:end], rows, counts[start:end]))
        chances = np.concatenate(parts)
        keys = chances / RANDOM.exponential(size=len(chances))
        goes_out = moves.cards == deals.hands[deals.seat][moves.deal]
        keys[goes_out] = np.inf
        best = np.flatnonzero(keys == np.maximum.reduceat(keys, firsts).repeat(counts))
        best = best[np.searchsorted(best, firsts)]
        # Moves that are all but ruled out would take most of the time and teach little.
        kept = (chances > 0.003) & ~goes_out[best].repeat(counts)
        kept[best] = True
        counts = np.add.reduceat(kept.astype(int), firsts)
        chosen = kept.cumsum()[best] - 1 - (counts.cumsum() - counts)
        gain = np.zeros(len(best))
        return moves.only(best), Choices(table, counts, chosen, chances[best], gain, words[kept])

    def play(self) -> tuple[list[Step], Array]:
        """Play a round of deals, and return its steps and each deal's outcome."""
        deals, alive = dealt(DEALS_A_ROUND), np.arange(DEALS_A_ROUND)
        outcome, steps = np.zeros((DEALS_A_ROUND, 3)), []
        while len(alive):
            seat, moves = deals.seat, deals.moves()
            if len(moves.deal):
                moves, choices = self.choose(deals, moves)
                seen = open_features(deals.only(moves.deal))
                steps.append(
                    Step(seat, alive[moves.deal], 1 << deals.bombs[moves.deal], seen, choices)
                )
            deals.play(moves)
            if len(over := np.flatnonzero(deals.sizes[seat] == 0)):
                side = min(seat, 1)
                outcome[alive[over], 0] = 1 - side
                multiplier = np.where(deals.springs()[side], 2, 1) << deals.bombs
                outcome[alive[over], 1 + side] = multiplier[over]
                going = np.flatnonzero(deals.sizes[seat])
                deals, alive = deals.only(going), alive[going]
        return steps, outcome

    def look_back(self, steps: list[Step], outcome: Array) -> list[tuple[Choices, Lessons]]:
        """Return by seat its choices with what each gained, and the critic's lessons."""
        choices: list[list[Choices]] = [[] for _ in range(SEATS)]
        lessons: list[list[Lessons]] = [[] for _ in range(SEATS)]
        reward = np.array([1 - SCORE_SHARE, SCORE_SHARE / 2, -SCORE_SHARE / 2])
        for step in reversed(steps):
            so_far = np.stack([np.ones(len(step.deals)), step.multiplier, step.multiplier], axis=1)
            wins, if_won, if_lost = self.judge(step.seat, *step.seen).T
            expected = np.stack([wins, wins * if_won, (1 - wins) * if_lost], axis=1)
            found = outcome[step.deals] / so_far
            gain = np.clip((found - expected) @ reward, -2, 2)
            choices[step.seat].append(step.choices._replace(gain=-gain if step.seat else gain))
            lessons[step.seat].append(Lessons(*step.seen, found))
            outcome[step.deals] = (TRACE * found + (1 - TRACE) * expected) * so_far
        return [
            (
                Choices(*map(np.concatenate, zip(*own, strict=True))),
                Lessons(*map(np.concatenate, zip(*seen, strict=True))),
            )
            for own, seen in zip(choices, lessons, strict=True)
        ]

    def study_choices(self, seat: int, choices: Choices, curiosity: float) -> None:
        counts, firsts = choices.counts, choices.counts.cumsum() - choices.counts
        chances = self.chances(seat, choices.table, choices.moves, counts)
        ratio = chances[firsts + choices.chosen] / np.maximum(choices.chance, 1e-3)
        push = choices.gain * np.minimum(ratio, 2) * ((ratio - 1) * np.sign(choices.gain) < CLIP)
        logs = np.log(chances)
        logs -= np.add.reduceat(chances * logs, firsts).repeat(counts)
        errors = chances * (push.repeat(counts) + curiosity * logs)
        errors[firsts + choices.chosen] -= push
        self.policy.back(errors[:, None])

    def study_lessons(self, seat: int, table: Array, hands: Array, outcome: Array) -> None:
        wins, if_won, if_lost = self.judge(seat, table, hands).T
        won, gained, lost = outcome.T
        doublings = np.clip([if_won * won - gained, if_lost * (1 - won) - lost], -4, 4)
        self.critic.back(np.stack([wins - won, *(0.15 * doublings)], axis=1))

    def train(self, left: float, warmth: float) -> float:
        """Play a round and learn from it, with this share of the rounds left. Return the wins."""
        steps, outcome = self.play()
        won = float(outcome[:, 0].mean())
        seats = self.look_back(steps, outcome)
        orders = [
            (shares(np.flatnonzero(choices.counts > 1)), shares(np.arange(len(lessons.table))))
            for choices, lessons in seats
        ]
        for update in range(UPDATES_A_ROUND):
            for seat, (choices, lessons) in enumerate(seats):
                for which in in_parts(orders[seat][0][update]):
                    self.study_choices(seat, choices.only(which), CURIOSITY * (0.3 + 0.7 * left))
                for which in in_parts(orders[seat][1][update]):
                    self.study_lessons(seat, *(column[which] for column in lessons))
            for each in (self.policy, self.critic):
                each.learn(warmth * RATE * (0.02 + left))
        return won

    def write(self, path: Path) -> None:
        policy = self.policy.in_whole_numbers("policy", network.UNIT)
        critic = self.critic.in_whole_numbers("critic", network.CRITIC_UNIT)
        np.savez_compressed(path, **policy, **critic)


def shares(rows: Array) -> list[Array]:
    return np.array_split(RANDOM.permutation(rows), UPDATES_A_ROUND)


def in_parts(rows: Array) -> Iterator[Array]:
    for start in range(0, len(rows), 2 * AT_ONCE):
        yield rows[start : start + 2 * AT_ONCE]


def dealt(count: int) -> Deals:
    """In half of the deals the landlord has the most high cards, as after bidding."""
    cards = RANDOM.permuted(np.tile([masks.packed(rank) for rank in PACK], (count, 1)), axis=1)
    hands, kitty = cards[:, 3:].reshape(count, SEATS, -1).sum(axis=2).T, cards[:, :3].sum(axis=1)
    strength = sum((hands >> 4 * rank & 15) * (rank - 10) for rank in range(11, 15))
    landlord = np.argmax(strength, axis=0) * (np.arange(count) % 2)
    hands = np.take_along_axis(hands, (landlord + np.arange(SEATS)[:, None]) % SEATS, axis=0)
    hands[0] += kitty
    return Deals.dealt(hands, kitty)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=network.WEIGHTS)
    arguments = parser.parse_args()
    learner = Learner()
    for number in range(1, arguments.rounds + 1):
        won = learner.train(1 - number / arguments.rounds, min(number / 5, 1))
        if number % 50 == 0 or number == arguments.rounds:
            print(f"{number} rounds, {time.process_time():.0f} s: the landlord wins {won:.0%}")
            learner.write(arguments.output)


if __name__ == "__main__":
    main()
