"""The computer players of 掼蛋. Each is a pure function of its seat's view."""

from functools import lru_cache

from cardtable.engine.cards import Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Lay
from cardtable.engine.guandan.players import claims, rules_of_thumb, views
from cardtable.engine.guandan.players.hints import Advice, Why, explained
from cardtable.engine.guandan.players.moves import NO_MOVE, Move, moves_in, runs_in
from cardtable.engine.guandan.players.planning import plan
from cardtable.engine.guandan.players.situation import Option, Situation, options, weighed
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level

# A play is a mistake only if Hard is this much surer of its own, and expects so many levels more.
_LEAST_GAP, _LEAST_COST = 2, 0.05
_USUAL_MERIT, _DAMAGE_TO_A_MERIT = 0.7, 150


def choose(table: Table, level: Level) -> e.Play:
    if table.is_bidding:
        return e.Play((_gift(table, level),))
    situation = views.situation_of(table)
    if level is Level.EASY:
        return views.play_of(rules_of_thumb.easy(situation), table)
    if not moves_in(situation.hand, runs_in(situation.hand, situation.level), situation.last):
        return e.Play()
    if line := claims.sure_line(situation):
        return views.play_of(line[0], table, line[1:])
    found = options(situation)
    if level is Level.MEDIUM:
        best = rules_of_thumb.medium(situation, found)
    else:
        best = _hards_choice(table, situation, found)
    return views.play_of(best.move, table, best.after.groups)


def sure_move(table: Table) -> e.Play | None:
    line = claims.sure_line(views.situation_of(table))
    return views.play_of(line[0], table, line[1:]) if line else None


def hint(table: Table) -> Hint:
    if table.is_bidding:
        card = _gift(table, Level.HARD)
        return Hint(e.Play((card,)), Advice(Why.PAYS if table.to_pay else Why.RETURNS, gift=card))
    move = choose(table, Level.HARD)
    return Hint(move, reason_for(table, move.cards, move.shape if isinstance(move, Lay) else None))


@lru_cache(maxsize=8)  # the review asks for each screen
def reason_for(table: Table, cards: e.Cards, shape: plays.Shape | None = None) -> Advice:
    """Return what speaks for a play: as this shape, or else in its strongest reading."""
    situation = views.situation_of(table)
    move = views.move_of(cards, shape, table.rank) if shape else _moves_of(table, cards)[0]
    return explained(table, situation, *_weighed(situation, [move]))


def cost(table: Table, played: e.Cards) -> tuple[e.Cards, float]:
    """Return Hard's play, and the levels that the best reading of `played` may give up."""
    from cardtable.engine.guandan.players import network

    best, situation = choose(table, Level.HARD).cards, views.situation_of(table)
    ours, theirs = _moves_of(table, best), _moves_of(table, played)
    if ours == theirs or any(claims.starts_sure_line(situation, move) for move in theirs):
        return best, 0
    judged = network.judge(table, situation, _weighed(situation, ours + theirs))
    better, worse = max(judged[: len(ours)]), max(judged[len(ours) :])
    lost = better.levels - worse.levels
    return best, lost if lost >= _LEAST_COST and better.merit - worse.merit >= _LEAST_GAP else 0


def _weighed(situation: Situation, moves: list[Move]) -> list[Option]:
    runs = runs_in(situation.hand, situation.level)
    before = plan(situation.hand, runs)
    return [weighed(situation.hand, runs, before, move) for move in moves]


def _moves_of(table: Table, cards: e.Cards) -> list[Move]:
    ways = plays.readings(cards, table.rank, table.shape_to_beat)
    return [views.move_of(laid, shape, table.rank) for shape, laid in ways] or [NO_MOVE]


def _hards_choice(table: Table, situation: Situation, found: list[Option]) -> Option:
    """Return the network's choice. Where that is close, lean to what a club player would do."""
    if len(found) == 1:
        return found[0]
    from cardtable.engine.guandan.players import network

    usual = rules_of_thumb.medium(situation, found)
    merits = [
        judged.merit + (_USUAL_MERIT if option is usual else -option.damage / _DAMAGE_TO_A_MERIT)
        for option, judged in zip(found, network.judge(table, situation, found), strict=True)
    ]
    return found[merits.index(max(merits))]


def _gift(table: Table, level: Level) -> Card:
    """Return the card to pay or return that the hand can best spare."""
    givable = sorted(table.givable(table.seat), key=lambda card: plays.height(card, table.rank))
    if level is Level.EASY:
        return givable[0]

    def cost_without(card: Card) -> tuple[int, int]:
        rest = table.without(table.seat, (card,)).held(table.seat)
        flushes = plays.straight_flushes(rest, table.rank)
        prospects = sum(3 - flush.count(table.wild) for flush in flushes)
        return views.plan_of(rest, table.rank).cost, -prospects

    return min(givable, key=cost_without)
