"""The network by which Hard weighs its options.

Its weights and sums are whole numbers that floats hold exactly, so every processor agrees.
"""

from typing import NamedTuple

import numpy as np

from cardtable.engine.guandan.players import features as f
from cardtable.engine.guandan.players.moves import KINDS
from cardtable.engine.guandan.players.situation import Option, Situation
from cardtable.engine.guandan.players.views import turns_of
from cardtable.engine.guandan.table import SEATS, Table
from cardtable.engine.networks import WEIGHTS_FOLDER, stored_layers

WEIGHTS = WEIGHTS_FOLDER / "guandan.npz"
UNIT = 256  # 1 in a weight


class Judgement(NamedTuple):
    merit: float  # 1 more makes Hard e times as sure of an option
    levels: float  # to be expected, against those of Hard's usual play; a level lost counts as -1


def judge(table: Table, situation: Situation, options: list[Option]) -> list[Judgement]:
    """Return the network's opinion of each option."""
    habits, odds = np.zeros((SEATS, f.HABITS, KINDS), np.int64), f.odds_of(situation)
    for turn in turns_of(table):
        f.note(habits, *turn)
    rows = np.zeros((len(options), f.TABLE_FEATURES + f.OPTION_FEATURES), np.float32)
    f.describe_table(rows[0], situation, odds, habits)
    rows[1:] = rows[0]
    for row, option in zip(rows, options, strict=True):
        f.describe_option(row[f.TABLE_FEATURES :], situation, odds, habits, option)
    first, second, last = stored_layers(WEIGHTS, "first", "second", "last")
    units = np.maximum(np.maximum(rows @ first, 0) @ second // UNIT, 0)
    return list(map(Judgement._make, (units @ last / (f.YES * UNIT**2)).tolist()))
