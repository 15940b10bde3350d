"""Trains the network by which 斗地主's Hard player guesses at the hidden hands.

It watches the policy play, so run it after packaging/doudizhu_network.py:

    OPENBLAS_NUM_THREADS=1 PYTHONPATH=. .venv/bin/python packaging/doudizhu_guesses.py
"""

import argparse
import time
from pathlib import Path

import numpy as np
from doudizhu_network import RANDOM, Array, Weights, dealt

from cardtable.engine.doudizhu.players.hard import network
from cardtable.engine.doudizhu.players.hard.clues import (
    COUNTS,
    by_rank,
    clue_rows,
    no_clues,
    note,
    unknown_cards,
)
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.features import as_bits
from cardtable.engine.doudizhu.rules import SEATS

ROUNDS = 300
DEALS_A_ROUND = 1024
UPDATES_A_ROUND = 3
WATCHED = 0.2  # of the turns, since those of one deal are much alike
MOST_WAYWARD = 2.5  # the policy's scores are divided by up to this, to stand for other players
WIDTH = 128
RATE = 0.003


def wayward_moves(deals: Deals, waywardness: Array) -> Moves:
    moves = deals.moves()
    count = len(moves.deal)
    if not count:
        return moves
    scores, firsts = network.scores(deals, moves)
    scores += (network.UNIT * waywardness[moves.deal] * RANDOM.gumbel(size=count)).astype(int)
    return moves.only(np.maximum.reduceat(scores * count + np.arange(count), firsts) % count)


def watch() -> list[Array]:
    """Play a round, and return for some turns the clues, the ways, and how the cards truly lay."""
    deals, clues, seen = dealt(DEALS_A_ROUND), no_clues(DEALS_A_ROUND), []
    waywardness = RANDOM.uniform(0.5, MOST_WAYWARD, (SEATS, DEALS_A_ROUND))
    while len(deals.form):
        which = np.flatnonzero(RANDOM.random(len(deals.form)) < WATCHED)
        some = deals.only(which)
        held, ways = unknown_cards(some)
        truth = by_rank(some.hands[(some.seat + 1) % SEATS]) - held
        seen.append((clue_rows(clues[..., which], some), ways, truth))
        moves = wayward_moves(deals, waywardness[deals.seat])
        note(clues, deals, moves)
        deals.play(moves)
        going = np.flatnonzero(deals.sizes.all(axis=0))
        deals, clues, waywardness = deals.only(going), clues[..., going], waywardness[:, going]
    return [np.concatenate(column) for column in zip(*seen, strict=True)]


class Guesser:
    """One hidden layer, beside weights that lead straight from the clues to the outputs."""

    def __init__(self, inputs: int, outputs: int) -> None:
        self.first = Weights(inputs, WIDTH + outputs, 0.03)
        self.first.values[:, WIDTH:] = 0
        self.last = Weights(WIDTH, outputs, 0.02)

    def study(self, rows: Array, ways: Array, truth: Array) -> float:
        """Add the gradients of these turns, and return how surprising their cards were."""
        bits = as_bits(rows)
        sums = bits @ self.first.values
        units = np.maximum(sums[:, :WIDTH], 0)
        leanings = (units @ self.last.values + sums[:, WIDTH:]).reshape(ways.shape)
        odds = ways * np.exp(np.clip(leanings, -20, 20))
        chances, is_true = odds / odds.sum(axis=2, keepdims=True), truth[..., None] == COUNTS
        errors = (chances - is_true).reshape(len(rows), -1).astype(np.float32)
        self.last.back(units, errors)
        self.first.back(bits, np.hstack([errors @ self.last.values.T * (units > 0), errors]))
        return -float(np.log(chances[is_true]).sum()) / len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--output", type=Path, default=network.GUESSING_WEIGHTS)
    arguments = parser.parse_args()
    rows, ways, _ = watch()
    guesser = Guesser(16 * rows.shape[1], ways[0].size)
    for number in range(1, arguments.rounds + 1):
        turns = watch()
        for which in np.array_split(RANDOM.permutation(len(turns[0])), UPDATES_A_ROUND):
            surprise = guesser.study(*(column[which] for column in turns))
            for weights in (guesser.first, guesser.last):
                weights.learn(min(number / 5, 1) * RATE * (1.02 - number / arguments.rounds))
        if number % 20 == 0:
            print(f"{number} rounds, {time.process_time():.0f} s: {surprise:.2f} nats a turn")
    first, last = (
        np.rint(weights.values * network.UNIT).astype("<i2")
        for weights in (guesser.first, guesser.last)
    )
    np.savez_compressed(arguments.output, first=first, last=last)


if __name__ == "__main__":
    main()
