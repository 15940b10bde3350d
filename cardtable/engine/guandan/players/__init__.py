"""The computer players of 掼蛋. Each is a pure function of its seat's view.

Hard is imported late, because it needs NumPy.
"""

from functools import lru_cache

from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Lay
from cardtable.engine.guandan.players import claims, views
from cardtable.engine.guandan.players.hints import Advice, HintReason, explained
from cardtable.engine.guandan.players.moves import NO_MOVE, Move, all_moves
from cardtable.engine.guandan.players.rules_of_thumb import easy_play, medium_play
from cardtable.engine.guandan.players.situation import options, options_for
from cardtable.engine.guandan.players.tribute import gift
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level


def choose(table: Table, level: Level) -> e.Play:
    if table.is_bidding:
        return e.Play((gift(table, level),))
    situation = views.situation_of(table)
    if level is Level.EASY:
        return views.play_of(easy_play(situation), table)
    if not all_moves(situation.hand, situation.level, situation.last):
        return e.Play()
    if line := claims.sure_line(situation):
        return views.play_of(line[0], table, line[1:])
    found = options(situation)
    if level is Level.MEDIUM or len(found) == 1:
        best = medium_play(situation, found)
    else:
        from cardtable.engine.guandan.players.hard import hard_play

        best = hard_play(table, situation, found)
    return views.play_of(best.move, table, best.after.groups)


def sure_move(table: Table) -> e.Play | None:
    """Return the next play of a hand that is certain to go out, if this one is."""
    line = claims.sure_line(views.situation_of(table))
    return views.play_of(line[0], table, line[1:]) if line else None


def hint(table: Table) -> Hint:
    if table.is_bidding:
        card = gift(table, Level.HARD)
        why = HintReason.PAYS if table.to_pay else HintReason.RETURNS
        return Hint(e.Play((card,)), Advice(why, gift=card))
    move = choose(table, Level.HARD)
    return Hint(move, reason_for(table, move.cards, move.shape if isinstance(move, Lay) else None))


@lru_cache(maxsize=8)  # the review asks for each screen
def reason_for(table: Table, cards: e.Cards, shape: plays.Shape | None = None) -> Advice:
    """Return what speaks for a play: as this shape, or else in its strongest reading."""
    situation = views.situation_of(table)
    move = views.move_of(cards, shape, table.rank) if shape else _moves_of(table, cards)[0]
    return explained(table, situation, *options_for(situation, [move]))


def cost(table: Table, played: e.Cards) -> tuple[e.Cards, float]:
    """Return Hard's play, and the levels that the best reading of `played` may give up."""
    from cardtable.engine.guandan.players.hard import levels_lost

    best, situation = choose(table, Level.HARD).cards, views.situation_of(table)
    ours, theirs = _moves_of(table, best), _moves_of(table, played)
    if ours == theirs or any(claims.starts_sure_line(situation, move) for move in theirs):
        return best, 0
    return best, levels_lost(table, situation, ours, theirs)


def _moves_of(table: Table, cards: e.Cards) -> list[Move]:
    """Return each reading of these cards as a move, the strongest first."""
    ways = plays.readings(cards, table.rank, table.shape_to_beat)
    return [views.move_of(laid, shape, table.rank) for shape, laid in ways] or [NO_MOVE]
