"""A finesse that can be taken either way, which a solver that sees the cards never gets wrong.

To count it as the guess that it is, a deal is also solved with the missing honour made the highest
card of its suit. It then takes a trick, as it does when declarer plays the wrong defender for it.
"""

from typing import NamedTuple

from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge.players.outlook import Outlook, height, high_to_low
from cardtable.engine.bridge.position import Hands
from cardtable.engine.cards import SUITS, Card


class Guess(NamedTuple):
    honour: Card
    renamed: dict[Card, Card]  # the honour goes above declarer's winners, and each of them down

    def holder(self, hands: Hands) -> str | None:
        """Return the seat with the honour, or None if it is bare, and falls without a guess."""
        seat, hand = next(
            pair for pair in zip(COMPASS, hands, strict=True) if self.honour in pair[1]
        )
        return seat if sum(card.suit == self.honour.suit for card in hand) > 1 else None

    def misguessed(self, hands: Hands) -> Hands:
        return tuple(tuple(self.renamed.get(card, card) for card in hand) for hand in hands)


def two_way_guess(outlook: Outlook) -> Guess | None:
    """Return declarer's highest such finesse in a suit that has not been led to this trick."""
    if not outlook.declares:
        return None
    guesses = []
    for suit in SUITS:
        out = outlook.against(suit)
        is_anywhere = all(outlook.holding(seat, suit) for seat in outlook.opponents)
        if len(out) < 3 or not is_anywhere or any(c.suit == suit for c in outlook.trick.cards):
            continue
        hands = outlook.own(suit), outlook.holding(outlook.partner, suit)
        ours = high_to_low(hands[0] + hands[1])
        winners = [card for card in ours if not outlook.above(card)]
        if (
            all(len(hand) > 1 and hand[0] in winners for hand in hands)
            and max(map(len, hands)) > len(winners)
            and sum(outlook.above(card) == 1 for card in ours) > 1
        ):
            renamed = dict(zip([out[0], *winners], [*winners, out[0]], strict=True))
            guesses.append(Guess(out[0], renamed))
    return max(guesses, key=lambda guess: height(guess.honour), default=None)
