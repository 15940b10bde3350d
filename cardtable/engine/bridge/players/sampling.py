"""Deals that fit what a player has seen."""

from collections.abc import Iterator

from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.position import Hands
from cardtable.engine.shuffle import Chance


def layouts(outlook: Outlook, chance: Chance) -> Iterator[Hands]:
    """Yield the four hands as they may be now, without end."""
    while True:
        hands = dict(outlook.hands)
        cards = list(chance.shuffled(outlook.unseen))
        first, last = (outlook.voids[outlook.hidden[n]] for n in (0, -1))
        cards.sort(key=lambda card: (card.suit in first, card.suit not in last))
        for seat in outlook.hidden:
            hands[seat], cards = cards[: outlook.count(seat)], cards[outlook.count(seat) :]
        yield tuple(tuple(hands[seat]) for seat in COMPASS)
