"""The tricks that declarer takes after a card, without seeing the defenders' hands later on.

A solver sees the cards, so in each deal it guesses right later, and any card that puts off a guess
looks perfect. Here the deals are played to the end side by side, against perfect defence, and
declarer must choose one card for all those that look alike.
"""

from collections import defaultdict
from collections.abc import Sequence

from cardtable.engine.bridge.contract import seat_after
from cardtable.engine.bridge.players.customs import customs
from cardtable.engine.bridge.players.outlook import Outlook, beats, height
from cardtable.engine.bridge.players.seen import seen_in
from cardtable.engine.bridge.players.solving import Solving
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import SUITS, Card

_CHOOSING = 1500  # the work of applying the rules of thumb


class Foresight:
    """Plays deals out for declarer, until the solver's work passes `most_work`."""

    def __init__(self, solving: Solving, most_work: int) -> None:
        self._solving, self._most_work = solving, most_work

    @property
    def is_spent(self) -> bool:
        """Whether the work has run out, and so the last answer may be too hopeful."""
        return self._solving.work > self._most_work

    def tricks(self, deals: Sequence[Position], card: Card) -> list[int]:
        """Return declarer's tricks in each of some deals that look alike, after this card."""
        tricks = [0] * len(deals)
        alike: dict[object, dict[int, Position]] = defaultdict(dict)
        for place, deal in enumerate(deals):
            after = self._defended(deal.after(card))
            if after.turn is None:
                tricks[place] = after.won
            else:
                alike[_look(after)][place] = after
        for group in alike.values():
            for place, taken in zip(group, self._played_on(list(group.values())), strict=True):
                tricks[place] = taken
        return tricks

    def _played_on(self, deals: Sequence[Position]) -> list[int]:
        if self.is_spent:
            return [0] * len(deals)
        if len(deals) == 1:
            return [max(self._solving.values(deals[0]).values())]
        if len(deals[0].legal) == 1:
            return self.tricks(deals, deals[0].legal[0])
        self._solving.work += _CHOOSING
        results = [self._solving.values(deal) for deal in deals]
        options = customs(Outlook(seen_in(deals[0], "N", "None")))
        demerits = {
            card: self._solving.loss(results, card) + reluctance
            for (card, _), reluctance in options.items()
        }
        return self.tricks(deals, min(demerits, key=demerits.__getitem__))

    def _defended(self, deal: Position) -> Position:
        """Return the position at declarer's next turn. A defender plays its lowest best card."""
        while deal.turn and not deal.declares(deal.turn):
            legal, trick = sorted(deal.legal, key=lambda card: (height(card), card)), deal.trick
            card = legal[0]
            is_following = bool(trick.cards) and card.suit == trick.cards[0].suit
            is_beaten = is_following and not beats(legal[-1], trick.by_seat[trick.winner], None)
            if len(legal) > 1 and not (is_beaten or self.is_spent):
                card = max(legal, key=self._solving.values(deal).__getitem__)
            deal = deal.after(card)
        return deal


def _look(deal: Position) -> object:
    """Return all that declarer is taken to know: how its cards stand, and the trick so far."""
    declarer, trick = deal.contract.declarer, deal.trick
    tops = dict.fromkeys(SUITS, 0)
    for card in (*deal.hand(seat_after(declarer)), *deal.hand(seat_after(declarer, 3))):
        tops[card.suit] = max(tops[card.suit], height(card))
    ours = (*deal.hand(declarer), *deal.hand(deal.dummy))
    winners = tuple(height(card) > tops[card.suit] for card in ours)
    if not trick.cards:
        return deal.won, trick.leader, winners
    best = trick.by_seat[trick.winner]
    higher = tuple(beats(card, best, trick.trumps) for card in ours)
    is_ours = deal.declares(trick.winner)
    return deal.won, trick.leader, winners, trick.cards[0].suit, is_ours, higher
