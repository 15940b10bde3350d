"""What declarer's card comes to when the guess that it puts off has to be made.

A solver sees the cards, so in each deal it guesses right later, and any card that puts off a guess
looks perfect. Here declarer goes on with one card for all the deals that look alike, for as long as
it only takes winners. The solver takes over once a trick has been risked.
"""

from collections import defaultdict
from collections.abc import Sequence

from cardtable.engine.bridge.contract import seat_after
from cardtable.engine.bridge.players.outlook import beats, height
from cardtable.engine.bridge.players.solving import Solving
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import SUITS, Card


class Foresight:
    def __init__(self, solving: Solving, most_work: int) -> None:
        self._solving, self._most_work = solving, most_work

    @property
    def is_spent(self) -> bool:
        """Whether the work has run out, and so the last answer may be too hopeful."""
        return self._solving.work > self._most_work

    def tricks(self, deals: Sequence[Position], card: Card) -> list[int]:
        """Return declarer's tricks in each of some deals that look alike, after this card."""
        tricks = [self._solving.values(deal)[card] for deal in deals]
        if deals[0].trick.cards and not _is_cashing(deals[0], card):
            return tricks
        alike: dict[object, dict[int, Position]] = defaultdict(dict)
        for place, deal in enumerate(deals):
            after = self._defended(deal.after(card))
            if after.turn and after.declares(after.turn):
                alike[_look(after)][place] = after
        for group in alike.values():
            if len(group) > 1 and not self.is_spent:
                for place, taken in zip(group, self._best(list(group.values())), strict=True):
                    tricks[place] = taken
        return tricks

    def _best(self, deals: Sequence[Position]) -> list[int]:
        """Return the tricks of the one card that declarer would choose for all these deals."""
        results, first = [self._solving.values(deal) for deal in deals], deals[0]
        winners = _winners(first)

        def tricks_of(card: Card) -> list[int]:
            return [values[card] for values in results]

        def merit(card: Card) -> tuple[float, bool, int, Card]:
            return self._solving.loss(results, tricks_of(card)), card in winners, height(card), card

        ranked = sorted(first.legal, key=merit)
        if first.trick.cards:
            risks = [card for card in ranked if not _is_cashing(first, card)]
        else:
            risks = [card for card in ranked if all(card.suit != each.suit for each in winners)]
        if risks and merit(risks[0])[0] == merit(ranked[0])[0]:
            return tricks_of(risks[0])
        lines = [*map(tricks_of, risks[:1]), self.tricks(deals, ranked[0])]
        return min(lines, key=lambda tricks: self._solving.loss(results, tricks))

    def _defended(self, deal: Position) -> Position:
        """Return the position after the defender's card, which is the lowest of the best."""
        legal, trick = sorted(deal.legal, key=lambda card: (height(card), card)), deal.trick
        best = trick.by_seat[trick.winner]
        is_following = legal[0].suit == trick.cards[0].suit
        if len(legal) == 1 or self.is_spent or (is_following and not beats(legal[-1], best, None)):
            return deal.after(legal[0])
        return deal.after(max(legal, key=self._solving.values(deal).__getitem__))


def _winners(deal: Position) -> frozenset[Card]:
    """Return the cards of declarer's side that no defender can beat in their suit."""
    declarer, tops = deal.contract.declarer, dict.fromkeys(SUITS, 0)
    for card in (*deal.hand(seat_after(declarer)), *deal.hand(seat_after(declarer, 3))):
        tops[card.suit] = max(tops[card.suit], height(card))
    ours = (*deal.hand(declarer), *deal.hand(deal.dummy), *deal.trick.cards[:1])
    return frozenset(card for card in ours if height(card) > tops[card.suit])


def _look(deal: Position) -> object:
    """Return all that declarer is taken to learn: which of its cards have become winners."""
    trick = deal.trick
    if not trick.cards:
        return trick.leader, _winners(deal)
    best = trick.by_seat[trick.winner]
    higher = frozenset(card for card in deal.legal if beats(card, best, trick.trumps))
    return trick.winner, higher, _winners(deal)


def _is_cashing(deal: Position, card: Card) -> bool:
    """Whether third hand's card leaves a winner of the suit led on top of the trick."""
    trick = deal.trick._replace(cards=(*deal.trick.cards, card))
    best = trick.by_seat[trick.winner]
    return best.suit == trick.cards[0].suit and best in _winners(deal)
