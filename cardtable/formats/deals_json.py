"""Deals as JSON, written one at a time so that memory stays flat."""

import json
from collections.abc import Iterable, Iterator

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Deal


def deals_json(seed: str, deals: Iterable[Deal[Card]]) -> Iterator[str]:
    yield f'{{"seed": {json.dumps(seed)}, "deals": ['
    separator = "\n"
    for deal in deals:
        hands = [
            {"seat": str(seat), "cards": [card.code for card in hand]}
            for seat, hand in enumerate(deal.hands, 1)
        ]
        rest = [card.code for card in deal.rest]
        yield separator
        yield json.dumps({"number": deal.number, "cut": deal.cut, "hands": hands, "rest": rest})
        separator = ",\n"
    yield "\n]}\n"
