"""The computer players of 掼蛋. Each is a pure function of its seat's view."""

from cardtable.engine.cards import Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.players import claims, rules_of_thumb, views
from cardtable.engine.guandan.players.hints import Advice, Why, explained
from cardtable.engine.guandan.players.moves import NO_MOVE, Move, runs_in
from cardtable.engine.guandan.players.planning import plan
from cardtable.engine.guandan.players.situation import Option, Situation, options, weighed
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level

# A play is a mistake only if Hard is this much surer of its own, and expects so many levels more.
_LEAST_GAP, _LEAST_COST = 2, 0.15


def choose(table: Table, level: Level) -> e.Play:
    if table.is_bidding:
        return e.Play((_gift(table, level),))
    situation = views.situation_of(table)
    if level is Level.EASY:
        return views.play_of(rules_of_thumb.easy(situation), table)
    if sure := sure_move(table):
        return sure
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
    situation = views.situation_of(table)
    if line := claims.sure_line(situation):
        why = Why.SURE if line[1:] else Why.GOES_OUT
        return Hint(choose(table, Level.HARD), Advice(why, views.shape_of(line[0], table.rank)))
    found = options(situation)
    best = _hards_choice(table, situation, found)
    advice = explained(table, situation, best, found)
    return Hint(views.play_of(best.move, table, best.after.groups), advice)


def cost(table: Table, played: e.Cards) -> tuple[e.Cards, float]:
    """Return Hard's play, and the levels that the best reading of `played` may give up."""
    from cardtable.engine.guandan.players import network

    best, situation = choose(table, Level.HARD).cards, views.situation_of(table)
    ours, theirs = _moves_of(table, best), _moves_of(table, played)
    if ours == theirs or any(claims.starts_sure_line(situation, move) for move in theirs):
        return best, 0
    runs = runs_in(situation.hand, situation.level)
    before = plan(situation.hand, runs)
    both = [weighed(situation.hand, runs, before, move) for move in ours + theirs]
    judged = network.judge(table, situation, both)
    better, worse = max(judged[: len(ours)]), max(judged[len(ours) :])
    lost = better.levels - worse.levels
    return best, lost if lost >= _LEAST_COST and better.merit - worse.merit >= _LEAST_GAP else 0


def _moves_of(table: Table, cards: e.Cards) -> list[Move]:
    ways = plays.readings(cards, table.rank, table.shape_to_beat)
    return [views.move_of(laid, shape, table.rank) for shape, laid in ways] or [NO_MOVE]


def _hards_choice(table: Table, situation: Situation, found: list[Option]) -> Option:
    if len(found) == 1:
        return found[0]
    from cardtable.engine.guandan.players import network

    judged = network.judge(table, situation, found)
    return found[judged.index(max(judged))]


def _gift(table: Table, level: Level) -> Card:
    """Return the card to pay or return that the hand can best spare."""
    givable = sorted(table.givable(table.seat), key=lambda card: plays.height(card, table.rank))
    if level is Level.EASY:
        return givable[0]

    def cost_without(card: Card) -> int:
        rest = table.without(table.seat, (card,)).held(table.seat)
        return views.plan_of(rest, table.rank).cost

    return min(givable, key=cost_without)
