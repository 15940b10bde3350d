"""The plain facts of a position, by which a player judges a card."""

from functools import cached_property

from cardtable.engine.cards import DECK, RANKS, Card, in_new_order
from cardtable.engine.hearts.rules import (
    JACK_OF_DIAMONDS,
    MOON,
    QUEEN_OF_SPADES,
    SEATS,
    Position,
    Rules,
    hand_points,
)
from cardtable.engine.tricks import tricks, winning_place


def height(card: Card) -> int:
    return RANKS.index(card.rank)


def is_above_queen(card: Card) -> bool:
    return card.suit == "S" and height(card) > height(QUEEN_OF_SPADES)


class Outlook:
    """A position's facts. `others` are the other hands' cards; `prize` is a jack that counts."""

    def __init__(self, position: Position) -> None:
        self.position, self.hand = position, position.hand
        self.legal = in_new_order(position.legal())
        gone = {*self.hand, *position.plays}
        self.others = [card for card in DECK if card not in gone]
        self.is_queen_out = QUEEN_OF_SPADES in self.others
        self.prize = JACK_OF_DIAMONDS if position.rules.jack_of_diamonds else None
        *_, self.trick = tricks(position.leader or 0, position.plays)
        self.follows = any(card.suit == self.legal[0].suit for card in self.trick.cards[:1])
        self.is_discarding = bool(self.trick.cards) and not self.follows
        self.is_last = len(self.trick.cards) == SEATS - 1

    @cached_property
    def taken(self) -> tuple[int, ...]:
        return hand_points(self.position.leader or 0, self.position.plays, Rules())

    @property
    def scorers(self) -> list[int]:
        return [seat for seat, points in enumerate(self.taken) if points]

    @property
    def moon_threat(self) -> int | None:
        """The other seat that has taken all the points so far."""
        is_alone = len(self.scorers) == 1 and self.scorers != [self.position.seat]
        return self.scorers[0] if is_alone else None

    @property
    def is_prize_live(self) -> bool:
        return self.prize in (*self.hand, *self.others, *self.trick.cards)

    @property
    def is_choice_idle(self) -> bool:
        """Whether nothing is left to play for, or all the legal cards come to the same."""
        return self.is_settled or len({self.kind(card) for card in self.legal}) == 1

    @property
    def is_settled(self) -> bool:
        """Whether every card that scores has been taken."""
        return sum(self.taken) == MOON and not self.is_prize_live

    def kind(self, card: Card) -> object:
        """Return a value that is equal for cards between which there is nothing to choose."""
        if card in (QUEEN_OF_SPADES, self.prize):
            return card
        return card.suit, self.lower(card), self.wins_so_far(card)

    def wins_so_far(self, card: Card) -> bool:
        return winning_place([*self.trick.cards, card]) == len(self.trick.cards)

    def is_sure_to_win(self, card: Card) -> bool:
        return self.wins_so_far(card) and (self.is_last or not self.higher(card))

    def length(self, suit: str) -> int:
        return sum(1 for card in self.hand if card.suit == suit)

    def lower(self, card: Card) -> int:
        """Return how many cards of its suit in the other hands are lower."""
        of_its_suit = (rival for rival in self.others if rival.suit == card.suit)
        return sum(1 for rival in of_its_suit if height(rival) < height(card))

    def higher(self, card: Card) -> int:
        return sum(1 for rival in self.others if rival.suit == card.suit) - self.lower(card)
