"""The computer players of 掼蛋. Each is a pure function of its seat's view and its chance."""

from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Lay
from cardtable.engine.guandan.table import Table
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def choose(table: Table, level: Level, chance: Chance) -> e.Play:
    """Shed the lowest cards that break no set, and let a partner's play stand."""
    if table.is_bidding:
        return e.Play(table.givable(table.seat)[-1:])
    hand, last = table.held(table.seat), table.last_play
    ranks = [card.rank for card in hand]

    def cost(found: tuple[plays.Shape, e.Cards]) -> tuple[float, ...]:
        shape, cards = found
        used = [card.rank for card in cards]
        broken = sum(1 for rank in set(used) if used.count(rank) < ranks.count(rank))
        return shape.power, cards.count(table.wild), broken, shape.height(table.rank), -shape.size

    found = list(plays.plays_in(hand, table.rank, table.shape_to_beat))
    if not found or (last and last.seat == table.partner(table.seat)):
        return e.Play()
    shape, cards = min(found, key=cost)
    return Lay(cards, shape)
