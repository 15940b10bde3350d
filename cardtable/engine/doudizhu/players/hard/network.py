"""Three small networks: the policy scores moves, the critic judges deals, and one guesses at hands.

Weights and sums are whole numbers, small enough for floats to hold exactly, so the fast matrix
product gives the same results on every machine.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.features import Words, as_bits, features, open_features
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.plays import RANKS
from cardtable.engine.networks import WEIGHTS_FOLDER, falling_odds, stored_layers

WEIGHTS = WEIGHTS_FOLDER / "doudizhu.npz"
GUESSING_WEIGHTS = WEIGHTS_FOLDER / "doudizhu-guesses.npz"
UNIT = 64  # 1 in a weight of the policy. In a score, it makes a move e times as likely
CRITIC_UNIT = 256
WHOLE = 10_000  # a certainty, and a score of one stake
EVENS = 1 << 24  # the odds against a gap of nothing
_FINER = 16  # bits, in which the odds are worked out before they are rounded
_ODDS = falling_odds(EVENS << _FINER, UNIT)[: 16 * UNIT + 1] >> _FINER
_GOING_OUT = 1 << 20  # the score of a move that empties the hand
_AT_ONCE = 512  # moves, so that their sums stay in the processor's cache


class Forecast(NamedTuple):
    """What the landlord may expect of each deal, in parts of `WHOLE`."""

    wins: Ints
    score: Ints  # from each peasant; the bombs that `Deals.bombs` counts are included


@cache
def weights(network: str) -> dict[str, NDArray[Any]]:
    """Return the layers of the "policy" or the "critic", as floats wide enough for their sums."""
    kind = np.float32 if network == "policy" else np.float64
    kinds = {"rows": kind, "table": kind, "middle": kind, "last": np.float64}
    return {
        name: stored_layers(WEIGHTS, f"{network}_{name}", kind=kinds[name])[0] for name in kinds
    }


def odds_against(gaps: Ints) -> Ints:
    """Return `EVENS` times e to the power of minus each gap, which is in units."""
    odds: Ints = _ODDS.take(gaps, mode="clip")
    return odds


def gaps_of(odds: Ints) -> Ints:
    """Return the gaps for which `odds_against` gives these odds."""
    return np.searchsorted(-_ODDS, -odds)


def scores(deals: Deals, moves: Moves) -> tuple[Ints, Ints]:
    """Return the policy's score for each move, and where each deal's moves start."""
    firsts, row, table, words = features(deals, moves)
    layers, seat = weights("policy"), deals.seat
    shared = as_bits(table) @ layers["table"][seat]
    result = np.empty(len(row), np.int64)
    for start in range(0, len(row), _AT_ONCE):
        part = slice(start, start + _AT_ONCE)
        sums = as_bits(words[part]) @ layers["rows"]
        sums += shared.take(row[part], axis=0)
        sums = np.maximum(sums, 0, out=sums) @ layers["middle"][seat]
        result[part] = np.maximum(sums, 0, out=sums) @ layers["last"][seat, :, 0]
    result //= UNIT**2
    result[moves.cards == deals.hands[seat][moves.deal]] = _GOING_OUT
    return result, firsts


def best_moves(deals: Deals, moves: Moves) -> Moves:
    """Return the move that the policy likes best in each deal."""
    count = len(moves.deal)
    if not count:
        return moves
    score, firsts = scores(deals, moves)
    return moves.only(np.maximum.reduceat(score * count + np.arange(count), firsts) % count)


def judge(deals: Deals, handicap: int = 0) -> Forecast:
    """Return the critic's forecast for deals in which the seat to play has a choice.

    Each unit of `handicap` divides the landlord's odds by e.
    """
    table, hands = open_features(deals)
    layers, seat = weights("critic"), deals.seat
    sums = as_bits(hands) @ layers["rows"] + as_bits(table) @ layers["table"][seat]
    sums = np.maximum(np.maximum(sums, 0) @ layers["middle"][seat], 0) @ layers["last"][seat]
    edge, *doublings = sums.astype(np.int64).T // CRITIC_UNIT**2
    edge = edge * UNIT // CRITIC_UNIT - handicap
    landlord, peasants = odds_against(-edge), odds_against(edge)
    wins = WHOLE * landlord // (landlord + peasants)
    if_won, if_lost = CRITIC_UNIT + np.maximum(doublings, 0)
    return Forecast(wins, (wins * if_won - (WHOLE - wins) * if_lost) // CRITIC_UNIT << deals.bombs)


def leanings(clues: Words) -> Ints:
    """Return by rank and count how much likelier one row of clues makes it, in units."""
    first, last = stored_layers(GUESSING_WEIGHTS, "first", "last")
    units, direct = np.split(as_bits(clues)[0] @ first, [len(last)])
    sums: Ints = (np.maximum(units, 0) @ last + UNIT * direct).astype(np.int64)
    return sums.reshape(len(RANKS), -1) // UNIT
