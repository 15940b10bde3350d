"""The network that scores moves, made by packaging/doudizhu_network.py, and deals played by it.

Weights and sums are whole numbers below 2**24. Floats hold those exactly, so the fast matrix
product gives the same scores on every machine.
"""

from functools import cache

import numpy as np

from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.features import Floats, as_bits, features
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.resources import RESOURCES

UNIT = 64  # 1 in a weight. In a score, it makes a move e times as likely
_GOING_OUT = 1 << 20
_AT_ONCE = 512  # moves, so that their sums stay in the processor's cache


@cache
def weights() -> dict[str, Floats]:
    with np.load(RESOURCES / "players" / "doudizhu.npz") as layers:
        return {name: layers[name].astype(np.float32) for name in layers}


def scores(deals: Deals, moves: Moves) -> tuple[Ints, Ints]:
    """Return the score of each move, and where each deal's moves start."""
    firsts, row, table, words = features(deals, moves)
    layers, seat = weights(), deals.seat
    shared = as_bits(table) @ layers["table"][seat]
    result = np.empty(len(row), np.int64)
    for start in range(0, len(row), _AT_ONCE):
        part = slice(start, start + _AT_ONCE)
        sums = as_bits(words[part]) @ layers["move"]
        sums += shared.take(row[part], axis=0)
        sums = np.maximum(sums, 0, out=sums) @ layers["middle"][seat]
        result[part] = np.floor(np.maximum(sums, 0, out=sums) / UNIT) @ layers["last"][seat]
    result //= UNIT
    result[moves.cards == deals.hands[seat][moves.deal]] = _GOING_OUT
    return result, firsts


def play_out(deals: Deals) -> Ints:
    """Play each seat's best-scored moves, and return 1 for each deal that the landlord wins."""
    won, alive = np.zeros_like(deals.form), np.arange(len(deals.form))
    while True:
        won[alive] = deals.sizes[0] == 0
        going = np.flatnonzero(deals.sizes.all(axis=0))
        if not len(going):
            return won
        deals, alive = deals.only(going), alive[going]
        moves = deals.moves()
        if count := len(moves.deal):
            score, firsts = scores(deals, moves)
            moves = moves.only(
                np.maximum.reduceat(score * count + np.arange(count), firsts) % count
            )
        deals.play(moves)
