"""Trying plays in imagined deals: the policy plays on for all seats, and the critic judges."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardtable.engine.doudizhu.players.hard import network
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.players.hard.network import WHOLE
from cardtable.engine.doudizhu.rules import SEATS

# After how many more turns the critic looks. The mean of several looks errs less than any one.
LOOKS = 8, 13, 18


class Trials(NamedTuple):
    """How each play fares in each deal, for the side that makes it, in parts of `WHOLE`."""

    wins: Ints
    score: Ints  # in what is now at stake
    stands: Ints  # whether both other seats pass
    wins_at_once: Ints  # before the seat's next turn
    loses_at_once: Ints


def try_plays(deals: Deals, plays: Sequence[str]) -> Trials:
    count, is_landlord = len(deals.form), deals.seat == 0
    deals = deals.only(np.tile(np.arange(count), len(plays)))
    deals.bombs[:] = 0
    deals.play(Moves.of(plays, count))
    trials = Trials._make(row.reshape(len(plays), count) for row in play_on(deals, LOOKS))
    if is_landlord:
        return trials
    wins, score, stands, loses_at_once, wins_at_once = trials
    return Trials(WHOLE - wins, -score, stands, wins_at_once, loses_at_once)


def play_on(deals: Deals, looks: Sequence[int]) -> Trials:
    """Return the landlord's trials, by deal. A look after a deal's end sees its true result."""
    alive = np.arange(len(deals.form))
    wins, score, stands, at_once, taken = np.zeros((5, len(alive)), np.int64)
    turn = 0
    while len(alive):
        if turn == SEATS - 1:
            stands[alive] = np.where(deals.passes == SEATS - 1, WHOLE, 0)
        last = (deals.seat - 1) % SEATS
        is_over = deals.sizes[last] == 0
        if is_over.any():
            over, sign = alive[is_over], -1 if last else 1
            landlords_spring, peasants_spring = deals.springs()
            is_spring = peasants_spring if last else landlords_spring
            multiplier = np.where(is_spring, 2, 1) << deals.bombs
            owed = len(looks) - taken[over]
            wins[over] += 0 if last else WHOLE * owed
            score[over] += sign * WHOLE * owed * multiplier[is_over]
            at_once[over] = sign * WHOLE if turn < SEATS else 0
            taken[over] = len(looks)
        going = np.flatnonzero(taken[alive] < len(looks))
        deals, alive = deals.only(going), alive[going]
        moves = network.best_moves(deals, deals.moves())
        # The critic knows only turns with a choice, so a look waits for the next of those.
        due = sum(1 for look in looks if look <= turn)
        seen = moves.deal[taken[alive[moves.deal]] < due]
        if len(seen):
            forecast, owed = network.judge(deals.only(seen)), due - taken[alive[seen]]
            wins[alive[seen]] += owed * forecast.wins
            score[alive[seen]] += owed * forecast.score
            taken[alive[seen]] = due
        deals.play(moves)
        turn += 1
    wins_at_once, loses_at_once = np.maximum([at_once, -at_once], 0)
    return Trials(wins // len(looks), score // len(looks), stands, wins_at_once, loses_at_once)
