"""Train the network of Hard at Hearts by self-play, and write its weights to resources/players.

Run with: OPENBLAS_NUM_THREADS=1 PYTHONPATH=. python packaging/hearts_weights.py

The method is proximal policy optimisation. A critic, which sees all four hands and is not kept,
tells how much each choice changed the scores to be expected.
"""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import DECK
from cardtable.engine.hearts.players import features as f
from cardtable.engine.hearts.players.playouts import (
    EACH_SEAT,
    EVEN_AIM,
    QUEEN,
    SUIT_SHIFTS,
    Numbers,
    Playouts,
    bits,
    holding,
)
from cardtable.engine.hearts.rules import HAND_SIZE, PASS_SIZE, SEATS
from cardtable.engine.networks import WEIGHTS_FOLDER

ROUNDS = 2800
DEALS = 1024  # in a round
BATCH = 4096  # choices in a step of learning
HIDDEN = 160, 96
CRITIC_FEATURES = f.TABLE_FEATURES + SEATS * (len(SUIT_SHIFTS) * f.SUIT_FEATURES + 2)

POINTS = 10  # to one unit of reward
BOLD_SHARE, BOLD_BONUS = 0.1, 30  # some seats get more for a moon, so that all learn to stop one
MOON_SHAME = 4  # what another seat's moon costs beyond its points
TRACE = 0.92  # the share of a choice's outcome that comes from later turns, and not the critic
CLIP = 0.2

random = np.random.default_rng(0)


class Network:
    """Layers of rectified units. The last learns by Adam, and the others by Muon."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.weights = [
            (random.standard_normal(shape) / shape[0] ** 0.5).astype(np.float32)
            for shape in pairwise(sizes)
        ]
        self.weights[-1] *= 0.05
        self.momenta = [np.zeros_like(each) for each in self.weights]
        self.square = np.zeros_like(self.weights[-1])
        self.steps = 0

    def activations(self, rows: Numbers) -> list[Numbers]:
        layers = [rows]
        for number, weights in enumerate(self.weights):
            layers.append(layers[-1] @ (weights if number else weights / f.YES))
            if weights is not self.weights[-1]:
                np.maximum(layers[-1], np.zeros(weights.shape[1], np.float32), out=layers[-1])
        return layers

    def learn(self, layers: list[Numbers], pull: Numbers, rate: float) -> None:
        """Move the outputs in the direction of `pull`."""
        self.steps += 1
        for number in reversed(range(len(self.weights))):
            weights, momentum = self.weights[number], self.momenta[number]
            gradient = layers[number].T @ pull
            if number:
                pull = pull @ weights.T
                pull *= layers[number] > 0
            momentum += 0.1 * (gradient - momentum)
            if weights is self.weights[-1]:
                self.square += max(0.01, 1 / self.steps) * (gradient**2 - self.square)
                step = momentum / (np.sqrt(self.square) + 1e-3)
            else:
                step = 0.2 * max(weights.shape) ** 0.5 * orthogonal(momentum)
            weights += rate * (step - 0.02 * weights)


def orthogonal(matrix: Numbers) -> Numbers:
    """Bring a tall matrix's singular values near 1, by the Newton-Schulz iteration."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-9)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return np.asarray(matrix)


class Choices(NamedTuple):
    """A row for each choice. Outcomes are the four scores and four moons, from the chooser on."""

    seen: Numbers
    all_seen: Numbers
    kinds: Numbers
    offered: Numbers
    slots: Numbers
    chances: Numbers
    tastes: Numbers  # the reward for a unit of each outcome
    so_far: Numbers
    expected: Numbers


def softmax(outputs: Numbers, kinds: Numbers, offered: Numbers) -> Numbers:
    merits = outputs.reshape(-1, f.KINDS_OF_TURN, f.SLOTS)[np.arange(len(kinds)), kinds]
    odds = np.exp(merits.clip(-30, 30)) * offered
    return np.asarray(odds / (odds @ np.ones((f.SLOTS, 1), np.float32)))


def new_deals(count: int) -> Playouts:
    order = random.random((len(DECK), count)).argsort(axis=0).reshape(SEATS, HAND_SIZE, count)
    hands = np.array([bits([card]) for card in DECK])[order].sum(axis=1)
    playouts = Playouts(hands, random.random(count) < 0.15, random.integers(SEATS, size=count))
    playouts.bold = random.random(hands.shape) < BOLD_SHARE
    leanings = random.normal(0, 10, playouts.aims.shape) * (random.random(count) < 0.25)
    leanings -= leanings.mean(axis=1, keepdims=True)
    playouts.aims += leanings.round().clip(-24, 24).astype(np.int8)
    return playouts


class Trainer:
    def __init__(self) -> None:
        self.player = Network([f.FEATURES, *HIDDEN, f.KINDS_OF_TURN * f.SLOTS])
        self.critic = Network([CRITIC_FEATURES, 128, 64, 2 * SEATS])
        self.turns: list[tuple[Numbers, Numbers, Choices]] = []
        self.moon_bonus = 0.0

    def play(self) -> Playouts:
        playouts = new_deals(DEALS)
        for step in range(PASS_SIZE):
            for seat in range(SEATS):
                playouts.ask_for_pass(seat, step)
                playouts.passes[seat] |= self.choose(playouts, playouts.offset != 0)
        playouts.exchange()
        while not playouts.is_over:
            legal = playouts.legal
            is_free = legal & legal - 1 != 0
            playouts.play(self.choose(playouts, is_free) | legal * ~is_free)
        return playouts

    def choose(self, playouts: Playouts, is_free: Numbers) -> Numbers:
        """Return a card for each hand that has a choice, and keep a record of it."""
        cards, columns = np.zeros_like(playouts.columns), np.flatnonzero(is_free)
        if len(columns) == 0:
            return cards
        some = playouts.only(columns)
        seen, offer = f.features(some), f.offer(some)
        kinds, offered = np.full(len(columns), f.kind_of_turn(some)), offer.holdings != 0
        chances = softmax(self.player.activations(seen)[-1], kinds, offered)
        waits = random.standard_exponential(chances.shape, np.float32) + 1e-20
        slots = (chances / waits).argmax(axis=1)
        cards[columns] = offer.cards(slots)

        seats = some.turn + EACH_SEAT & 3
        cells = some.cells(seats)
        hands = some.hands
        if some.pass_step is not None:
            hands = hands & ~some.passes | some.received()
        hands = (hands.take(cells) & some.unplayed)[:, None]
        own = holding(hands, SUIT_SHIFTS).reshape(-1, len(columns))
        out = holding(hands ^ some.unplayed, SUIT_SHIFTS).reshape(own.shape)
        marks = f.YES * np.vstack([some.bold.take(cells), hands[:, 0] & QUEEN != 0])
        all_seen = np.hstack(
            [seen[:, -f.TABLE_FEATURES :], f.suit_features(own, out), marks.T],
            dtype=np.int8,
            casting="unsafe",
        )
        so_far = np.zeros((len(columns), 2 * SEATS), np.float32)
        points = some.taken - 10 * (some.jack_taker == EACH_SEAT)
        so_far[:, :SEATS] = points.take(cells).T / POINTS
        expected = so_far + self.critic.activations(all_seen.astype(np.float32))[-1]
        chosen = chances[some.columns, slots]
        tastes = self.tastes(some)
        record = Choices(
            seen.astype(np.int8), all_seen, kinds, offered, slots, chosen, tastes, so_far, expected
        )
        self.turns.append((columns, np.vstack([seats, seats + SEATS]).T, record))
        return cards

    def tastes(self, playouts: Playouts) -> Numbers:
        tastes = np.full((len(playouts.columns), 2 * SEATS), -MOON_SHAME / POINTS, np.float32)
        tastes[:, 0] = -1
        tastes[:, 1:SEATS] = playouts.aims[playouts.turn, :, playouts.columns] / (3 * EVEN_AIM)
        is_bold = playouts.bold.take(playouts.cells(playouts.turn))
        tastes[:, SEATS] = (self.moon_bonus + BOLD_BONUS * is_bold) / POINTS
        return tastes

    def learn(self, playouts: Playouts, rate: float, curiosity: float) -> None:
        """Learn from the hands just played. `curiosity` rewards keeping the choices varied."""
        later = np.vstack([playouts.scores(moon_subtracts=True) / POINTS, playouts.moons]).T
        backwards = []
        for columns, places, record in reversed(self.turns):
            backwards.append(later[columns[:, None], places])
            later[columns[:, None], places] = TRACE * backwards[-1] + (1 - TRACE) * record.expected
        outcomes = np.vstack(backwards[::-1]).astype(np.float32)
        records = (record for _, _, record in self.turns)
        choices = Choices(*map(np.concatenate, zip(*records, strict=True)))
        self.turns.clear()
        gains = ((outcomes - choices.expected) * choices.tastes).sum(axis=1)
        for rows in np.array_split(random.permutation(len(gains)), len(gains) // BATCH):
            self.teach_player(choices, rows, gains[rows], rate, curiosity)
            rows = rows[::2]  # the turns of one hand have much the same outcome
            layers = self.critic.activations(choices.all_seen[rows].astype(np.float32))
            self.critic.learn(layers, outcomes[rows] - choices.so_far[rows] - layers[-1], rate)

    def teach_player(
        self, choices: Choices, rows: Numbers, gains: Numbers, rate: float, curiosity: float
    ) -> None:
        layers = self.player.activations(choices.seen[rows].astype(np.float32))
        kinds, slots, each = choices.kinds[rows], choices.slots[rows], np.arange(len(rows))
        chances = softmax(layers[-1], kinds, choices.offered[rows])
        ratios = chances[each, slots] / choices.chances[rows]
        gains = gains * ratios * np.where(gains > 0, ratios < 1 + CLIP, ratios > 1 - CLIP)
        surprise = -np.log(chances + 1e-12)
        entropy = (chances * surprise) @ np.ones((f.SLOTS, 1), np.float32)
        pull = chances * (curiosity * (surprise - entropy) - gains[:, None])
        pull[each, slots] += gains
        pulls = np.zeros((len(rows), f.KINDS_OF_TURN, f.SLOTS), np.float32)
        pulls[each, kinds] = pull
        self.player.learn(layers, pulls.reshape(len(rows), -1), rate)

    def save(self, path: Path) -> None:
        first, second, last = (
            (f.WEIGHT_SCALE * weights).round().astype(np.int16) for weights in self.player.weights
        )
        np.savez_compressed(path, first=first, second=second, last=last)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FOLDER / "hearts.npz")
    arguments, trainer, moons = parser.parse_args(), Trainer(), []
    for number in range(1, arguments.rounds + 1):
        left = 1 - number / arguments.rounds
        # Without a bonus at first, the seats learn to duck before they find out how to shoot.
        trainer.moon_bonus = max(0, 100 * (left - 0.8))
        playouts = trainer.play()
        trainer.learn(playouts, 0.0015 * (left + 0.02), 0.008 + 0.017 * left)
        moons.append(playouts.moons.any(axis=0).mean())
        if number % 50 == 0 or number == arguments.rounds:
            print(f"{number}: {np.mean(moons[-50:]):.1%} moons", flush=True)
            trainer.save(arguments.output)


if __name__ == "__main__":
    main()
