"""What is certain from what a player has seen: who holds what, and which cards are high."""

from collections.abc import Iterable

from cardtable.engine.bridge.contract import COMPASS, TRICKS, are_partners, seat_after
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.cards import DECK, RANKS, SUITS, Card
from cardtable.engine.tricks import Trick, following

HEIGHTS = {card: RANKS.index(card.rank) + 2 for card in DECK}
height = HEIGHTS.__getitem__
EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(8, 15)


def high_to_low(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (-height(card), card.suit))


def beats(card: Card, best: Card, trumps: str | None) -> bool:
    """Whether a card would take a trick from the one that is winning it."""
    return height(card) > height(best) if card.suit == best.suit else card.suit == trumps


class Outlook:
    """The table as the player in turn sees it. Every list of cards runs from high to low."""

    def __init__(self, seen: Seen) -> None:
        self.seen, self.contract, self.trumps = seen, seen.contract, seen.contract.trumps
        self.declarer = seen.contract.declarer
        self.dummy = seat_after(self.declarer, 2)
        self.declares = seen.seat == self.declarer
        self.tricks: list[Trick[str]] = []  # those that are complete
        self.voids: dict[str, set[str]] = {seat: set() for seat in COMPASS}
        self.played_by: dict[str, list[Card]] = {seat: [] for seat in COMPASS}  # in their order
        self.trick = Trick(COMPASS, seat_after(self.declarer), (), self.trumps)
        for card in seen.played:
            self._note(card)
        self.turn, self.partner = self.trick.turn, seat_after(self.trick.turn, 2)
        dealt = {seen.seat: seen.hand} | ({self.dummy: seen.dummy} if seen.dummy else {})
        played = set(seen.played)
        self.hands = {seat: high_to_low(set(cards) - played) for seat, cards in dealt.items()}
        self.hidden = [seat for seat in COMPASS if seat not in dealt]
        self.unseen = high_to_low(set(DECK).difference(played, *dealt.values()))
        self.legal = following(self.hands[self.turn], self.trick.cards)
        self.won = sum(1 for trick in self.tricks if are_partners(trick.winner, self.turn))
        target = self.contract.target
        self.needed = (target if self.declares else TRICKS + 1 - target) - self.won

    @property
    def side_suits(self) -> list[str]:
        return [suit for suit in SUITS if suit != self.trumps]

    @property
    def opponents(self) -> list[str]:
        return [seat_after(self.turn), seat_after(self.turn, 3)]

    @property
    def still_to_play(self) -> list[str]:
        """The seats that play to this trick after the one in turn."""
        return [seat_after(self.turn, n) for n in range(1, len(COMPASS) - len(self.trick.cards))]

    def holding(self, seat: str, suit: str | None) -> list[Card]:
        """Return the cards of a suit that a seat holds, or if it is hidden, that it may hold."""
        if suit in self.voids[seat]:
            return []
        return [card for card in self.hands.get(seat, self.unseen) if card.suit == suit]

    def own(self, suit: str | None) -> list[Card]:
        return self.holding(self.turn, suit)

    def against(self, suit: str | None) -> list[Card]:
        """Return the cards of a suit that the other side may hold."""
        return high_to_low({card for seat in self.opponents for card in self.holding(seat, suit)})

    def above(self, card: Card) -> int:
        """Return the number of higher cards of its suit that the other side may hold."""
        return sum(1 for other in self.against(card.suit) if height(other) > height(card))

    def may_ruff(self, seat: str, suit: str) -> bool:
        """Whether a seat is known to have none of a suit, and may have a trump."""
        return not self.holding(seat, suit) and bool(self.holding(seat, self.trumps))

    def equals(self, card: Card) -> list[Card]:
        """Return the cards of the hand in turn that are worth the same as this one, itself too."""
        others = [cards for seat, cards in self.hands.items() if seat != self.turn]
        live = [
            height(other)
            for cards in (*others, self.unseen, self.trick.cards)
            for other in cards
            if other.suit == card.suit
        ]

        def place(own: Card) -> int:
            return sum(1 for other in live if other > height(own))

        return [own for own in self.own(card.suit) if place(own) == place(card)]

    def rounds(self, suit: str) -> list[Trick[str]]:
        """Return the complete tricks to which a suit was led."""
        return [trick for trick in self.tricks if trick.cards[0].suit == suit]

    def _note(self, card: Card) -> None:
        trick = self.trick
        self.played_by[trick.turn].append(card)
        if trick.cards and card.suit != trick.cards[0].suit:
            self.voids[trick.turn].add(trick.cards[0].suit)
        self.trick = trick = trick._replace(cards=(*trick.cards, card))
        if trick.is_full:
            self.tricks.append(trick)
            self.trick = trick._replace(leader=trick.winner, cards=())
