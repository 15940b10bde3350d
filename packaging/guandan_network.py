"""Trains the network of 掼蛋's Hard player by self-play.

The method is proximal policy optimisation. A critic, which sees all four hands and is not kept,
tells what each choice was worth. The network also learns that worth, for the review.

    .venv/bin/pip install numba
    OPENBLAS_NUM_THREADS=1 PYTHONPATH=. .venv/bin/python packaging/guandan_network.py

With `--polish FILE`, it goes on from those weights against Medium, who stands for a club's players.
"""

import argparse
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from guandan_self_play import COMPILED, CRITIC_FEATURES, Array, Deals, new_deals, new_offer
from hearts_weights import orthogonal

from cardtable.engine.guandan.players import features as f
from cardtable.engine.guandan.players.network import UNIT, WEIGHTS

ROUNDS = 900
DEALS = 512  # in a round
BATCH = 2048  # choices in a step of learning
HIDDEN = 128, 64
RATE = 0.003
TRACE = 0.75  # the share of a choice's outcome that comes from later turns, and not the critic
CLIP = 0.2
WARMING = 20  # rounds of polishing in which only the new critic learns
WAYWARD = 0.02  # the share of choices that are made at random, so that the worth of each is learnt
TASTES = np.array([0.4, 0.6], np.float32)  # the reward for a level, and for going out first

random = np.random.default_rng(0)


class Weights:
    """A layer. The last learns by Adam, and the others by Muon."""

    def __init__(self, inputs: int, outputs: int, is_last: bool = False) -> None:
        scale = (0.05 if is_last else 1) / inputs**0.5
        self.values = (scale * random.standard_normal((inputs, outputs))).astype(np.float32)
        self.momentum, self.square = np.zeros_like(self.values), np.zeros_like(self.values)
        self.is_last, self.steps = is_last, 0

    def learn(self, gradient: Array, rate: float) -> None:
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        if self.is_last:
            self.square += max(0.01, 1 / self.steps) * (gradient**2 - self.square)
            step = self.momentum / (np.sqrt(self.square) + 1e-3)
        else:
            step = 0.2 * max(gradient.shape) ** 0.5 * orthogonal(self.momentum)
        self.values += rate * (step - 0.02 * self.values)


class Network:
    """Rectified layers. Each row's inputs are its own, and those that its choice's rows share."""

    def __init__(self, shared: int, own: int) -> None:
        self.shared = shared
        self.first, self.second = Weights(shared + own, HIDDEN[0]), Weights(*HIDDEN)
        self.last = Weights(HIDDEN[1], 2, is_last=True)

    def layers(self, shared: Array, own: Array, starts: Array) -> list[Array]:
        weights = self.first.values / f.YES
        wide = own @ weights[self.shared :]
        COMPILED["add_shared"](wide, starts, shared @ weights[: self.shared])
        narrow = wide @ self.second.values
        np.maximum(narrow, np.zeros(HIDDEN[1], np.float32), out=narrow)
        return [shared, own, wide, narrow, narrow @ self.last.values]

    def learn(self, layers: list[Array], starts: Array, pull: Array, rate: float) -> None:
        """Move the outputs in the direction of `pull`."""
        shared, own, wide, narrow, _ = layers
        for weights, inputs in (self.last, narrow), (self.second, wide):
            gradient, pull = inputs.T @ pull, pull @ weights.values.T
            pull *= inputs > 0
            weights.learn(gradient, rate)
        gradients = shared.T @ COMPILED["add_runs"](pull, starts), own.T @ pull
        self.first.learn(np.vstack(gradients), rate)


class Choices(NamedTuple):
    """A row for each choice, but `options` has one for each that was at all likely."""

    tables: Array
    all_seen: Array
    counts: Array  # of its options
    options: Array
    chosen: Array  # among them
    chances: Array  # that the policy gave it
    weights: Array  # below 1 if it was more likely made at random
    expected: Array  # levels and going out first, for the chooser's side


def softmax(merits: Array, starts: Array) -> Array:
    odds, counts = np.exp(merits.clip(-40, 40)), np.diff(starts)
    return np.asarray(odds / np.add.reduceat(odds, starts[:-1]).repeat(counts))


class Trainer:
    def __init__(self, polished: Path | None) -> None:
        self.player = Network(f.TABLE_FEATURES, f.OPTION_FEATURES)
        self.has_medium = polished is not None
        if polished:
            with np.load(polished) as file:
                for name in file:
                    getattr(self.player, name).values[:] = file[name] / UNIT
        self.critic = Network(0, CRITIC_FEATURES)
        self.offer = new_offer(DEALS)
        self.turns: list[tuple[Array, Array, Choices]] = []

    def judge(self, all_seen: Array) -> list[Array]:
        nothing = np.zeros((1, 0), np.float32)
        return self.critic.layers(nothing, all_seen, np.array([0, len(all_seen)]))

    def play(self) -> Deals:
        deals, offer = new_deals(DEALS, random, self.has_medium), self.offer
        while count := COMPILED["ask"](deals, offer):
            starts, asked = offer.starts[: count + 1], offer.deal[:count].copy()
            tables, options = offer.tables[:count], offer.options[: starts[-1]]
            chances = softmax(self.player.layers(tables, options, starts)[-1][:, 0], starts)
            counts = np.diff(starts)
            mixed = (1 - WAYWARD) * chances + (WAYWARD / counts).repeat(counts)
            sums = mixed.cumsum()
            rows = np.searchsorted(sums, np.arange(count) + random.random(count))
            rows = rows.clip(starts[:-1], starts[1:] - 1)
            is_kept = chances > 0.003
            is_kept[rows] = True
            kept = np.concatenate([[0], is_kept.cumsum()])
            record = Choices(
                tables.astype(np.int8),
                offer.all_seen[:count].astype(np.int8),
                np.diff(kept[starts]),
                options[is_kept].astype(np.int8),
                kept[rows] - kept[starts[:-1]],
                chances[rows],
                (chances / mixed)[rows],
                self.judge(offer.all_seen[:count])[-1],
            )
            self.turns.append((asked, np.where(deals.turn[asked] % 2, -1, 1)[:, None], record))
            COMPILED["answer"](deals, offer, rows)
        return deals

    def learn(self, deals: Deals, rate: float, curiosity: float) -> float:
        """Learn from the deals just played, and return how surprising the choices were."""
        later, backwards = np.stack([deals.levels, np.sign(deals.levels)], axis=1) * 1.0, []
        for asked, signs, record in reversed(self.turns):
            backwards.append(later[asked] * signs)
            trace = TRACE * record.weights.clip(0, 1)[:, None]
            later[asked] = signs * (trace * backwards[-1] + (1 - trace) * record.expected)
        outcomes = np.vstack(backwards[::-1]).astype(np.float32)
        choices = Choices(*map(np.concatenate, zip(*(turn[2] for turn in self.turns), strict=True)))
        self.turns.clear()
        gains, firsts = outcomes - choices.expected, choices.counts.cumsum() - choices.counts
        for some in np.array_split(random.permutation(len(gains)), len(gains) // BATCH):
            self.teach_player(choices, some, firsts[some], gains[some], rate, curiosity)
            layers = self.judge(choices.all_seen[some].astype(np.float32))
            pull = (outcomes[some] - layers[-1]) * choices.weights[some, None].astype(np.float32)
            critics_rate = max(2 * rate, RATE / 3) if self.has_medium else rate
            self.critic.learn(layers, np.array([0, len(some)]), pull, critics_rate)
        return float(-(choices.weights * np.log(choices.chances + 1e-12)).mean())

    def teach_player(
        self,
        choices: Choices,
        some: Array,
        firsts: Array,
        gains: Array,
        rate: float,
        curiosity: float,
    ) -> None:
        counts = choices.counts[some]
        starts = np.concatenate([[0], counts.cumsum()])
        rows = np.arange(starts[-1]) + (firsts - starts[:-1]).repeat(counts)
        inputs = choices.tables[some].astype(np.float32), choices.options[rows].astype(np.float32)
        layers, chosen = self.player.layers(*inputs, starts), starts[:-1] + choices.chosen[some]
        chances = softmax(layers[-1][:, 0], starts)
        ratios, reward = chances[chosen] / (choices.chances[some] + 1e-12), gains @ TASTES
        is_within = np.where(reward > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        reward = reward * ratios.clip(0, 3) * is_within * choices.weights[some]
        surprise = -np.log(chances + 1e-12)
        entropy = np.add.reduceat(chances * surprise, starts[:-1]).repeat(counts)
        pull = np.zeros_like(layers[-1])
        pull[:, 0] = chances * (curiosity * (surprise - entropy) - reward.repeat(counts))
        pull[chosen, 0] += reward
        pull[chosen, 1] = 0.5 * (gains[:, 0] - layers[-1][chosen, 1])
        self.player.learn(layers, starts, pull, rate)

    def save(self, path: Path) -> None:
        layers = self.player.first, self.player.second, self.player.last
        first, second, last = ((UNIT * each.values).round().astype(np.int16) for each in layers)
        np.savez_compressed(path, first=first, second=second, last=last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--polish", type=Path, metavar="FILE")
    arguments = parser.parse_args()
    trainer, wins = Trainer(arguments.polish), []
    for number in range(1, arguments.rounds + 1):
        left = 1 - number / arguments.rounds
        rate, curiosity = RATE * (left + 0.02), 0.004 + 0.012 * left
        if arguments.polish:
            rate, curiosity = rate / 3 if number > WARMING else 0, 0.004
        surprise = trainer.learn(deals := trainer.play(), rate, curiosity)
        wins.append(np.mean((deals.levels > 0) == (deals.mediums != 0)))
        if number % 10 == 0 or number == arguments.rounds:
            won, seconds = np.mean(wins[-10:]), time.process_time()
            print(f"{number}: won {won:.1%}, entropy {surprise:.2f}, {seconds:.0f} s", flush=True)
            trainer.save(arguments.output)


if __name__ == "__main__":
    main()
