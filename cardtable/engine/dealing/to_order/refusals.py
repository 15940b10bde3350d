"""Conditions that can be seen to be impossible without a search."""

from collections.abc import Sequence

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.demand import ANY_LENGTH, ANY_POINTS, Demand
from cardtable.engine.dealing.to_order.hands import Hands
from cardtable.engine.refusal import Reason, Refusal

_SUIT_SYMBOLS = "♠♥♦♣"


def given_cards(demands: Sequence[Demand], seats: Sequence[str]) -> frozenset[Card]:
    """Every card that a seat asks for, refused if two seats ask for the same one."""
    holders: dict[Card, str] = {}
    for demand, seat in zip(demands, seats, strict=True):
        for card in sorted(demand.cards):
            if card not in DECK:
                raise Refusal(Reason.NOT_A_CARD, word=card.code)
            if card in holders:
                raise Refusal(Reason.CLASHING_CARD, seat=holders[card], other=seat, card=card.code)
            holders[card] = seat
    return frozenset(holders)


def require_possible(seated: Sequence[Hands], rest: Hands, seats: Sequence[str]) -> None:
    """Totals use what a seat can really hold: a balanced hand needs two spades, for instance."""
    for hands, seat in zip(seated, seats, strict=True):
        if not hands.count:
            raise Refusal(Reason.IMPOSSIBLE_SEAT, seat=seat, size=hands.wanted + len(hands.given))

    needed, most = map(sum, zip(*(hands.points_reach() for hands in seated), strict=True))
    if needed > ANY_POINTS[1]:
        raise Refusal(Reason.TOO_MANY_POINTS, needed=needed)
    if most + rest.points_reach()[1] < ANY_POINTS[1]:
        raise Refusal(Reason.TOO_FEW_POINTS, most=most)

    for suit, symbol in enumerate(_SUIT_SYMBOLS):
        needed, most = map(sum, zip(*(hands.length_reach(suit) for hands in seated), strict=True))
        if needed > ANY_LENGTH[1]:
            raise Refusal(Reason.SUIT_TOO_LONG, needed=needed, suit=symbol)
        if most + rest.length_reach(suit)[1] < ANY_LENGTH[1]:
            raise Refusal(Reason.SUIT_TOO_SHORT, most=most, suit=symbol)
