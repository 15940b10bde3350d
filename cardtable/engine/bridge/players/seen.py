"""All that one player knows of a board in play. No hidden card gets into it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.bridge.contract import Contract
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import Card, in_new_order


class Seen(NamedTuple):
    seat: str  # the player, who for dummy's cards is declarer
    dealer: str
    vulnerable: str  # None, NS, EW or All
    calls: tuple[str, ...]  # from the dealer on; none if the contract was not bid
    contract: Contract
    hand: tuple[Card, ...]  # as dealt
    dummy: tuple[Card, ...] | None  # as dealt; None before the opening lead
    played: tuple[Card, ...] = ()


def seen_in(position: Position, dealer: str, vulnerable: str, calls: Sequence[str] = ()) -> Seen:
    """Return what the player in turn knows. The position's other hands may be empty."""

    def dealt(seat: str) -> tuple[Card, ...]:
        return in_new_order([*position.hand(seat), *position.played_by(seat)])

    assert position.turn
    contract, played = position.contract, position.played
    seat = contract.declarer if position.declares(position.turn) else position.turn
    dummy = dealt(position.dummy) if played else None
    return Seen(seat, dealer, vulnerable, tuple(calls), contract, dealt(seat), dummy, played)
