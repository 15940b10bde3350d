"""Whether the rest of the tricks are certain, however the unseen cards lie.

The search gives the other hands the benefit of every doubt: one of them holds all that is out in a
suit and follows with its lowest card, while another ruffs. A defender's partner counts among them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.engine.bridge.contract import COMPASS, seat_after
from cardtable.engine.bridge.players.outlook import Outlook, beats, height
from cardtable.engine.cards import SUITS, Card

Cards = tuple[Card, ...]  # from high to low

_MOST_ENDINGS = 600  # that one search looks at. It then gives up, and there is no claim


class _Ending(NamedTuple):
    leader: str
    shown: tuple[Cards, ...]  # from North on; a hidden hand is empty
    unseen: Cards


def winning_card(outlook: Outlook, spare: int = 0) -> Card | None:
    """Return a card after which the side in turn is sure of every trick but the last `spare`."""
    shown = tuple(tuple(outlook.hands.get(seat, ())) for seat in COMPASS)
    ending = _Ending(outlook.trick.leader, shown, tuple(outlook.unseen))
    return _Search(outlook, spare).winning_card(ending, outlook.trick.by_seat, outlook.turn)


class _Search:
    def __init__(self, outlook: Outlook, spare: int) -> None:
        self._outlook, self._trumps, self._spare = outlook, outlook.trumps, spare
        self._ours = (outlook.turn, outlook.partner) if outlook.declares else (outlook.turn,)
        self._known: dict[_Ending, bool] = {}

    def winning_card(self, ending: _Ending, trick: dict[str, Card], seat: str) -> Card | None:
        """Return a card for one of our hands that wins this trick and the rest."""
        waiting = [other for other in self._ours if other != seat and other not in trick]
        for card in self._choices(ending, seat, trick):
            after = trick | {seat: card}
            if waiting:
                if self.winning_card(ending, after, waiting[0]):
                    return card
            elif (rest := self._after(ending, after)) and self._wins(rest):
                return card
        return None

    def _wins(self, ending: _Ending) -> bool:
        if len(ending.shown[COMPASS.index(ending.leader)]) <= self._spare:
            return True
        if ending not in self._known:
            if len(self._known) >= _MOST_ENDINGS:
                return False
            is_won = self._has_enough(ending) and self.winning_card(ending, {}, ending.leader)
            self._known[ending] = bool(is_won)
        return self._known[ending]

    def _has_enough(self, ending: _Ending) -> bool:
        """Whether there would be winners enough if every trump made, and entries were no object."""
        hands = dict(zip(COMPASS, ending.shown, strict=True))
        others = [ending.unseen, *(hands[seat] for seat in COMPASS if seat not in self._ours)]
        winners = 0
        for suit in SUITS:
            ours = [[height(c) for c in hands[seat] if c.suit == suit] for seat in self._ours]
            theirs = [[height(c) for c in cards if c.suit == suit] for cards in others]
            top, length = max(max(each, default=0) for each in theirs), max(map(len, ours))
            high = sum(1 for holding in ours for each in holding if each > top)
            if suit == self._trumps:
                winners += sum(map(len, ours))
            elif high >= max(len(each) for each in theirs if top in each or not top):
                winners += length
            else:
                winners += min(high, length)
        return winners + self._spare >= len(hands[ending.leader])

    def _choices(self, ending: _Ending, seat: str, trick: dict[str, Card]) -> Iterator[Card]:
        hand = ending.shown[COMPASS.index(seat)]
        suits = {suit: [card for card in hand if card.suit == suit] for suit in SUITS}
        if not trick:
            is_drawing = any(card.suit == self._trumps for card in ending.unseen)
            for suit in sorted(SUITS, key=lambda suit: (suit == self._trumps) != is_drawing):
                yield from dict.fromkeys(suits[suit][:1] + suits[suit][-1:])
        elif following := suits[trick[ending.leader].suit]:
            best = max((c for c in trick.values() if c.suit == following[0].suit), key=height)
            cheapest = [card for card in following if height(card) > height(best)][-1:]
            yield from dict.fromkeys([following[-1], *cheapest, following[0]])
        else:
            discards = [
                cards[-1] for suit, cards in suits.items() if cards and suit != self._trumps
            ]
            trumps = suits.get(self._trumps or "", [])
            yield from dict.fromkeys([*sorted(discards, key=height), *trumps[-1:], *trumps[:1]])

    def _after(self, ending: _Ending, trick: dict[str, Card]) -> _Ending | None:
        """Return the worst that can be left after a trick, or None if the trick may be lost."""
        winner, suit = ending.leader, trick[ending.leader].suit
        for seat, card in trick.items():
            if beats(card, trick[winner], self._trumps):
                winner = seat
        if winner not in self._ours:
            return None
        gone = set(trick.values())
        hidden = [seat for seat in self._outlook.hidden if seat not in trick]
        for seat in (seat_after(ending.leader, n) for n in range(len(COMPASS))):
            if seat in trick:
                continue
            voids = self._outlook.voids[seat]
            held = ending.unseen if seat in hidden else ending.shown[COMPASS.index(seat)]
            following = [card for card in held if card.suit == suit and suit not in voids]
            threats = following[:1]
            if self._trumps not in voids:  # even dummy may have thrown its cards of the suit
                threats += [card for card in held if card.suit == self._trumps][:1]
            if any(beats(card, trick[winner], self._trumps) for card in threats):
                return None
            # A hidden hand that has played to this trick may be the one with all the rest.
            if seat not in hidden or self._is_drawn(hidden, suit):
                gone.update(following[-1:])
        shown = tuple(tuple(card for card in hand if card not in gone) for hand in ending.shown)
        return _Ending(winner, shown, tuple(card for card in ending.unseen if card not in gone))

    def _is_drawn(self, waiting: list[str], suit: str) -> bool:
        """Whether every hidden hand that may hold a suit has yet to play to the trick."""
        outlook = self._outlook
        return all(seat in waiting or suit in outlook.voids[seat] for seat in outlook.hidden)
