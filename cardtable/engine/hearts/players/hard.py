"""Hard tries each of its choices in many likely deals of the hidden cards, and plays them out."""

from typing import NamedTuple

import numpy as np

from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players.endings import Solution
from cardtable.engine.hearts.players.options import Option, keeps_queen_for_nothing, options
from cardtable.engine.hearts.players.outlook import Outlook, height
from cardtable.engine.hearts.players.playouts import Numbers
from cardtable.engine.hearts.players.stakes import POINT
from cardtable.engine.hearts.players.trials import Trials, is_sure_gap
from cardtable.engine.hearts.rules import Position
from cardtable.engine.shuffle import Chance

_DRAWS = 400
# For each round of trials: the most options that stay in it, and the play-outs that they share.
_ROUNDS = ((13, 500), (3, 750))
_SURE = 3  # standard errors behind the best, at which an option is dropped
_DISLIKE_LOSS = 20 * POINT  # in all the deals together, so that it counts less as they grow


class Ranking(NamedTuple):
    choices: list[Cards]  # those that differ from each other, the best first
    outdone: list[Cards]  # those of a solved ending that the best one always equals or beats


def rank(position: Position, chance: Chance) -> Ranking:
    """Return the seat's passes or plays in order of merit."""
    outlook = Outlook(position)
    if not position.is_passing and outlook.is_choice_idle:
        return Ranking([(max(outlook.legal, key=height),)], [])
    trials = Trials(position, _DRAWS, chance)
    offered = options(outlook, trials.deals)
    choices = [option.cards for option in offered]
    solution, rows = trials.solve(choices), range(len(choices))
    if solution:
        sound = [row for row in rows if not any(solution.beats(other, row) for other in rows)]
    else:
        sound = [row for row in rows if not keeps_queen_for_nothing(outlook, choices[row][0])]
    if trials.is_ending:
        order = _ranked_in_ending(trials, choices, sound, solution)
    else:
        order = _ranked_in_rounds(trials, offered, sound)
    order += [row for row in rows if row not in sound]
    outdone = [choices[row] for row in order if solution and solution.beats(order[0], row)]
    return Ranking([choices[row] for row in order], outdone)


def _ranked_in_ending(
    trials: Trials, choices: list[Cards], rows: list[int], solution: Solution | None
) -> list[int]:
    """Return an ending's options in order of merit. No luck is left for the network to offset."""
    if len(rows) == 1:
        return list(rows)
    losses = trials.losses(choices, trials.drawn)
    if solution:  # the others play better than the network, but cannot see every hand
        losses += solution.losses[:, trials.drawn]
    return sorted(rows, key=(losses @ trials.counts[trials.drawn]).tolist().__getitem__)


def _ranked_in_rounds(trials: Trials, offered: list[Option], rows: list[int]) -> list[int]:
    """Give the options that do best more deals, and return them all in order of merit."""
    losses = np.zeros((len(offered), len(trials.drawn)), np.int64)
    dropped: list[int] = []
    done = 0
    for most, work in _ROUNDS:
        rows, dropped = rows[:most], rows[most:] + dropped
        if len(rows) == 1 or done == len(trials.drawn):
            break
        columns = trials.drawn[done : done + work // len(rows)]
        found = trials.losses([offered[row].cards for row in rows], columns)
        losses[rows, done : done + len(columns)] = found
        done += len(columns)
        rows, beaten = _sifted(offered, rows, losses[:, :done], trials.counts[trials.drawn[:done]])
        dropped = beaten + dropped
    return rows + dropped


def _sifted(
    offered: list[Option], rows: list[int], losses: Numbers, counts: Numbers
) -> tuple[list[int], list[int]]:
    """Return in order the options that may be the best, and those that surely are not."""
    totals = (losses @ counts).tolist()
    best = min(rows, key=totals.__getitem__)
    # Repeats of a deal tell nothing new, so they must not outweigh the network's opinion.
    dislike_loss = _DISLIKE_LOSS * int(counts @ counts) // int(counts.sum())
    rows = sorted(rows, key=lambda row: totals[row] + dislike_loss * offered[row].dislike)
    beaten = [row for row in rows if is_sure_gap(losses[row] - losses[best], counts, _SURE)]
    rows = [row for row in rows if row not in beaten]
    # An option that never did better than another, and sometimes worse, goes behind it.
    for row in rows[1:]:
        if totals[row] < totals[rows[0]] and (losses[row] <= losses[rows[0]]).all():
            rows = [row, *(other for other in rows if other != row)]
    return rows, beaten
