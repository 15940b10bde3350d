"""How well a hidden holding fits its owner's leads, signals and other choices of card.

Each figure is the odds of a choice, beside 1 for the usual one. None is 0, since a player may be
a beginner, or follow other customs, or mean to deceive.
"""

from collections.abc import Sequence

from cardtable.engine.bridge.contract import are_partners, seat_after
from cardtable.engine.bridge.players.following import high_spot, likes
from cardtable.engine.bridge.players.leads import standard_lead
from cardtable.engine.bridge.players.outlook import (
    ACE,
    JACK,
    KING,
    QUEEN,
    TEN,
    Outlook,
    beats,
    height,
)
from cardtable.engine.cards import Card
from cardtable.engine.tricks import Trick, winning_place

_WASTED_HONOUR = 0.03
_UNDERLED_ACE = 0.05
_MISSED_TRICK = 0.15


class Reading:
    """The play of one suit by one hidden seat."""

    def __init__(self, outlook: Outlook, seat: str, suit: str) -> None:
        self._outlook, self._seat, self._suit = outlook, seat, suit
        self._trumps, self._defends = outlook.trumps, seat != outlook.declarer
        # Partner's small cards are meant to be read. An opponent's are trusted less.
        is_partner = are_partners(seat, outlook.seen.seat)
        self._odd_spot = 0.3 if is_partner else 0.6
        # Each trick that the seat played to, with the heights of the suit that went before it.
        self._turns: list[tuple[Trick[str], Card, set[int]]] = []
        gone: set[int] = set()
        for trick in (*outlook.tricks, outlook.trick):
            if card := trick.by_seat.get(seat):
                self._turns.append((trick, card, gone))
            gone = gone | {height(each) for each in trick.cards if each.suit == suit}

    def odds(self, dealt: Sequence[Card]) -> float:
        """Return the odds of the seat's play, had it been dealt these cards, from high to low."""
        holding, odds = list(dealt), 1.0
        for number, (trick, card, gone) in enumerate(self._turns):
            is_leader = trick.leader == self._seat
            if card.suit != self._suit:
                if holding and not is_leader and self._suit == self._trumps:
                    odds *= self._not_ruffing(holding, trick, card)
                elif is_leader and not number:
                    odds *= self._not_leading(holding, trick)
                continue
            if is_leader:
                odds *= self._leading(holding, trick, gone)
            elif len(holding) > 1:
                odds *= self._following(holding, trick, card, gone, len(holding) == len(dealt))
            holding.remove(card)
        return odds

    def _is_opening(self, trick: Trick[str]) -> bool:
        return trick.cards[0] == self._outlook.seen.played[0]

    def _not_leading(self, holding: list[Card], trick: Trick[str]) -> float:
        """Return the odds that another suit was led, with this holding.

        An opening leader seldom passes over a good sequence, or a long suit in no trumps.
        """
        if not self._is_opening(trick) or self._suit == self._trumps:
            return 1
        tops = [height(card) for card in holding[:2]]
        if not self._trumps:
            return 0.45 if len(holding) > 4 else 1
        if tops == [ACE, KING]:
            return 0.25
        return 0.55 if tops == [KING, QUEEN] or len(holding) == 1 else 1

    def _leading(self, holding: list[Card], trick: Trick[str], gone: set[int]) -> float:
        card = trick.cards[0]
        if not self._defends or self._suit == self._trumps:
            return 1
        if any(each.cards[0].suit == self._suit for each in self._before(trick)):
            return 0.6 if len(holding) == 2 and card != holding[0] else 1
        is_opening = self._is_opening(trick)
        odds = self._appeal(holding, card) if is_opening else 1
        usual = standard_lead(holding, bool(self._trumps)).card
        if card == usual:
            return odds
        if height(card) >= TEN:
            # Some lead the king from ace and king, and any honour may be cashed or led in hope.
            is_touching = card in _equals(holding, usual, gone)
            return odds * (0.4 if is_touching or not is_opening else 0.08)
        if self._trumps and height(holding[0]) == ACE:
            return odds * (_UNDERLED_ACE if is_opening else 0.3)
        if height(usual) >= TEN:
            return odds * (0.08 if is_opening else 0.25)
        return odds * self._odd_spot * (0.6 if is_opening else 1)

    def _appeal(self, holding: list[Card], card: Card) -> float:
        """Return the odds that a suit is chosen for the opening lead."""
        if not self._trumps:
            return (0.15, 0.3, 0.4, 1, 1.8)[min(len(holding), 5) - 1]
        top = height(holding[0])
        if len(holding) == 1:
            return 2.5 if top < JACK else 0.7
        if height(card) >= TEN and height(holding[1]) == top - 1:
            return 2
        if top == ACE:
            return 0.2
        return 0.4 if len(holding) == 2 and top >= JACK else 1

    def _following(
        self, holding: list[Card], trick: Trick[str], card: Card, gone: set[int], is_first: bool
    ) -> float:
        place = trick.cards.index(card)
        led, before = trick.cards[0], trick.cards[:place]
        best = before[winning_place(before, self._trumps)]
        equals = _equals(holding, card, gone)
        is_lowest = holding[-1] in equals
        if beats(card, best, self._trumps) and (height(card) >= TEN or place == 3):
            cheaper = [
                each
                for each in holding[holding.index(equals[-1]) + 1 :]
                if beats(each, best, self._trumps)
            ]
            odds = self._choice_of_equals(equals, card)
            return odds * (0.1 if cheaper and place == 3 else self._holding_back(holding, trick))
        if height(card) >= TEN and not is_lowest:
            return _WASTED_HONOUR if height(card) > TEN else 0.2
        if card.suit != led.suit:
            return self._discarding(holding, card)
        odds = self._holding_back(holding, trick)
        if height(card) >= TEN:
            return odds * self._choice_of_equals(equals, card)
        usual = holding[-1]
        if self._defends and is_first and card.suit != self._trumps:
            if are_partners(trick.leader, self._seat):
                if beats(card, best, self._trumps) and place == 2 and height(led) < TEN:
                    return odds  # it may have been third hand's best
                is_high = likes(holding, led, bool(self._trumps))
            else:
                is_high = len(holding) % 2 == 0
            usual = high_spot(holding) if is_high else usual
        return odds * (1 if card == usual else self._odd_spot)

    def _choice_of_equals(self, equals: list[Card], card: Card) -> float:
        """Return the odds of one among equal cards. Partner plays the lowest; an opponent, any."""
        if are_partners(self._seat, self._outlook.seen.seat):
            return 1 if card == equals[-1] else 0.2
        return 1 / len(equals)

    def _holding_back(self, holding: list[Card], trick: Trick[str]) -> float:
        """Return the odds of keeping a card that would have beaten the other side's winner."""
        top, place = holding[0], list(trick.by_seat).index(self._seat)
        if not trick.is_full or are_partners(trick.winner, self._seat):
            return 1
        if not beats(top, trick.by_seat[trick.winner], self._trumps) or top in trick.cards:
            return 1
        if not self._defends:
            return 0.7 if place == 1 or not self._trumps else 0.35
        if place == 1:
            return 0.6 if height(trick.cards[0]) >= TEN else 0.85
        is_hold_up = height(top) == ACE and not are_partners(trick.leader, self._seat)
        return 0.4 if is_hold_up else _MISSED_TRICK

    def _discarding(self, holding: list[Card], card: Card) -> float:
        """Return the odds of a discard. It is usually a suit's lowest, and no honour's guard."""
        odds = 1 if card == holding[-1] else 0.6
        guards = ACE - height(holding[0])
        if height(holding[0]) >= JACK and len(holding) == guards + 1:
            return odds * 0.35
        return odds * (1.3 if len(holding) > 4 else 1)

    def _not_ruffing(self, trumps: list[Card], trick: Trick[str], card: Card) -> float:
        if card.suit == trick.cards[0].suit or not trick.is_full:
            return 1
        if are_partners(trick.winner, self._seat):
            return 1
        if not beats(trumps[0], trick.by_seat[trick.winner], self._trumps):
            return 1
        is_last = seat_after(self._seat) == trick.leader
        return _MISSED_TRICK if is_last else 0.3

    def _before(self, trick: Trick[str]) -> list[Trick[str]]:
        tricks = self._outlook.tricks
        return tricks[: tricks.index(trick)] if trick.is_full else tricks


def _equals(holding: list[Card], card: Card, gone: set[int]) -> list[Card]:
    """Return a card with those of its holding that touch it, once some heights have gone."""
    closed = gone | set(map(height, holding))

    def touches(other: Card) -> bool:
        low, high = sorted((height(card), height(other)))
        return closed.issuperset(range(low, high))

    return list(filter(touches, holding))
