"""The card that a computer player pays or returns before a deal."""

from cardtable.engine.cards import Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.players import views
from cardtable.engine.guandan.table import Table
from cardtable.engine.levels import Level


def gift(table: Table, level: Level) -> Card:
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
