"""The rules that all trick-taking games share."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from cardtable.engine.cards import RANKS, Card

Seat = TypeVar("Seat")


class Trick(NamedTuple, Generic[Seat]):
    seats: Sequence[Seat]  # all at the table, clockwise
    leader: Seat
    cards: tuple[Card, ...] = ()
    trumps: str | None = None

    @property
    def is_full(self) -> bool:
        return len(self.cards) == len(self.seats)

    @property
    def turn(self) -> Seat:
        """The seat that plays the next card to it."""
        return self._seat_at(len(self.cards))

    @property
    def winner(self) -> Seat:
        """The seat that took it, or that is winning it so far."""
        return self._seat_at(winning_place(self.cards, self.trumps))

    @property
    def by_seat(self) -> dict[Seat, Card]:
        return {self._seat_at(place): card for place, card in enumerate(self.cards)}

    def _seat_at(self, place: int) -> Seat:
        return self.seats[(self.seats.index(self.leader) + place) % len(self.seats)]


def tricks(
    leader: int, plays: Sequence[Card], players: int = 4, trumps: str | None = None
) -> Iterator[Trick[int]]:
    """Yield every finished trick, and last the one in progress, which may be empty."""
    for start in range(0, len(plays) + 1, players):
        trick = Trick(range(players), leader, tuple(plays[start : start + players]), trumps)
        yield trick
        if trick.cards:
            leader = trick.winner


def following(hand: Sequence[Card], trick: Sequence[Card]) -> list[Card]:
    """Return the cards of the suit that was led, or the whole hand if it has none or leads."""
    return [card for card in hand if trick and card.suit == trick[0].suit] or list(hand)


def winning_place(trick: Sequence[Card], trumps: str | None = None) -> int:
    """Return the place in the trick of its highest trump, or else of its highest card led."""
    best = trick[0]
    for card in trick[1:]:
        if card.suit == best.suit:
            if RANKS.index(card.rank) > RANKS.index(best.rank):
                best = card
        elif card.suit == trumps:
            best = card
    return trick.index(best)
