"""Fit the bidder's estimate of tricks to deals solved by DDS, and write it to resources/players.

Run with: OPENBLAS_NUM_THREADS=1 PYTHONPATH=. python packaging/bridge_tricks.py SOLVED.txt

SOLVED.txt keeps each deal's tricks, a line for each, so that they are worked out only once.
"""

import argparse
from pathlib import Path

import numpy as np

from cardtable.engine.bridge.bidding.hands import HIGH_CARDS, LENGTH, Numbers, Reals, holdings_of
from cardtable.engine.bridge.bidding.limits import SUITS
from cardtable.engine.bridge.bidding.tricks import WEIGHTS, features, layers
from cardtable.engine.bridge.solver import declarers_tricks
from cardtable.engine.cards import DECK, Card
from cardtable.engine.shuffle import Chance

DEALS = 20_000
HELD_OUT = 2000
HIDDEN = 64, 32
PASSES, BATCH, RATE, DECAY = 40, 128, 0.004, 0.15


def example(number: int) -> tuple[list[tuple[Card, ...]], str]:
    """Return four hands from declarer on, and a strain, mostly such as players would choose."""
    chance = Chance("bridge tricks", "deal", number)
    least = (0, 17, 20, 22, 24, 26, 28, 20)[number % 8]
    while True:
        pack = chance.shuffled(DECK)
        hands = [pack[start : start + 13] for start in range(0, 52, 13)]
        side = holdings_of(hands[0] + hands[2])
        if HIGH_CARDS[side].sum() >= least:
            break
    if chance.below(3) == 0:
        return hands, "NT"
    lots = [0, 0, 0, 0, 0, 1, 2, 5, 20, 30, 40, 50, 50, 50]
    suits = [
        suit for suit, held in zip(SUITS, side, strict=True) for _ in range(lots[LENGTH[held]])
    ]
    return hands, suits[chance.below(len(suits))]


def solved(path: Path, count: int) -> Numbers:
    path.touch()
    with path.open("a", buffering=1) as file:
        for number in range(len(path.read_text().split()), count):
            print(declarers_tricks(*example(number)), file=file)
    return np.array(path.read_text().split()[:count], np.int64)


def described(count: int) -> Reals:
    rows = []
    for hands, strain in map(example, range(count)):
        deal = np.array([holdings_of(hand) for hand in hands])[:, :, None]
        rows.append(features(deal, strain).astype(np.float32))
    return np.asarray(np.concatenate(rows, axis=1))


def gradients(inputs: Reals, tricks: Numbers, weights: list[Reals]) -> list[Reals]:
    """Return the slopes of the mean squared error."""
    suits, whole, estimates = layers(inputs, weights)
    error = ((estimates - tricks) / len(tricks)).astype(np.float32)
    summed = suits.sum(axis=0)
    at_whole = np.outer(error, weights[4]) * (whole > 0)
    at_suits = (at_whole @ weights[2].T + np.outer(error, weights[5])) * (suits > 0)
    at_suits = at_suits.reshape(-1, HIDDEN[0])
    return [
        inputs.reshape(len(at_suits), -1).T @ at_suits,
        at_suits.sum(axis=0),
        summed.T @ at_whole,
        at_whole.sum(axis=0),
        error @ whole,
        error @ summed,
        error.sum(keepdims=True),
    ]


def fitted(inputs: Reals, tricks: Numbers) -> list[Reals]:
    """Return weights found by Adam, with weight decay and a rate that falls to nothing."""
    random = np.random.default_rng(0)
    shapes = [
        (inputs.shape[2], HIDDEN[0]),
        HIDDEN[:1],
        HIDDEN,
        HIDDEN[1:],
        HIDDEN[1:],
        HIDDEN[:1],
        (1,),
    ]
    weights: list[Reals] = [np.asarray(random.normal(0, 0.05, shape), "f") for shape in shapes]
    weights[-1] += tricks.mean()
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    steps = PASSES * len(tricks) // BATCH
    for step in range(steps):
        batch = random.integers(len(tricks), size=BATCH)
        rate = RATE * min(step / 200, 1 - step / steps)
        slopes = gradients(inputs[:, batch], tricks[batch], weights)
        for each, mean, square, slope in zip(weights, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            each -= rate * (
                mean / (np.sqrt(square) + 1e-8) + (DECAY * each if each.ndim > 1 else 0)
            )
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solved", type=Path)
    parser.add_argument("--deals", type=int, default=DEALS)
    arguments = parser.parse_args()
    tricks, inputs = solved(arguments.solved, arguments.deals), described(arguments.deals)
    weights = fitted(inputs[:, HELD_OUT:], tricks[HELD_OUT:])
    errors = layers(inputs, weights)[-1] - tricks
    print(f"Error in tricks: {errors[HELD_OUT:].std():.3f}, held out {errors[:HELD_OUT].std():.3f}")
    np.savez_compressed(WEIGHTS, *(each.astype(np.float16) for each in weights))


if __name__ == "__main__":
    main()
