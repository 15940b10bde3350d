"""Hard's choice among its options, and its opinion of another's play. It needs NumPy."""

from cardtable.engine.guandan.players import network
from cardtable.engine.guandan.players.moves import Move
from cardtable.engine.guandan.players.rules_of_thumb import medium_play
from cardtable.engine.guandan.players.situation import Option, Situation, options_for
from cardtable.engine.guandan.table import Table

# A play is a mistake only if Hard is this much surer of its own, and expects so many levels more.
_LEAST_GAP, _LEAST_COST = 2, 0.05
_USUAL_MERIT = 0.7  # that is added for Medium's choice
_DAMAGE_TO_A_MERIT = 150


def hard_play(table: Table, situation: Situation, options: list[Option]) -> Option:
    """Return the network's choice. Where that is close, lean to what a club player would do."""
    usual = medium_play(situation, options)
    merits = [
        judged.merit + (_USUAL_MERIT if option is usual else -option.damage / _DAMAGE_TO_A_MERIT)
        for option, judged in zip(options, network.judge(table, situation, options), strict=True)
    ]
    return options[merits.index(max(merits))]


def levels_lost(table: Table, situation: Situation, best: list[Move], played: list[Move]) -> float:
    """Return what one play gives up beside another, each in its best reading; 0 if not clear."""
    judged = network.judge(table, situation, options_for(situation, best + played))
    better, worse = max(judged[: len(best)]), max(judged[len(best) :])
    lost = better.levels - worse.levels
    return lost if lost >= _LEAST_COST and better.merit - worse.merit >= _LEAST_GAP else 0
