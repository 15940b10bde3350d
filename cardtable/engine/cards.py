"""Cards and packs."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = tuple("23456789TJQKA")
SUITS = tuple("SHCD")


class Card(NamedTuple):
    """A face. A joker is a rank of its own with no suit."""

    rank: str
    suit: str = ""

    @property
    def code(self) -> str:
        return self.rank + self.suit


class Piece(NamedTuple):
    """One piece of card on the table. The token follows it about and says nothing of its face."""

    token: int
    face: Card | None


BLACK_JOKER = Card("BJ")
RED_JOKER = Card("RJ")

# Every shuffle starts from this order, so changing it would change the deal of every seed.
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in "A23456789TJQK")


# The colour-and-number pack. X is skip, V is reverse, and P is draw-two.
COLOURS = tuple("RYGB")
_COLOUR_RANKS = tuple("0123456789XVP")
_WILD = Card("WW")
_WILD_DRAW_FOUR = Card("W4")
COLOUR_DECK = (
    *(
        Card(rank, colour)
        for colour in COLOURS
        for rank in _COLOUR_RANKS
        for _ in range(1 if rank == "0" else 2)
    ),
    *(_WILD,) * 4,
    *(_WILD_DRAW_FOUR,) * 4,
)

# Every card that has a face, by its code.
KNOWN_CARDS = {
    card.code: card
    for card in (
        *DECK,
        RED_JOKER,
        BLACK_JOKER,
        *(Card(rank, colour) for colour in COLOURS for rank in _COLOUR_RANKS),
        _WILD,
        _WILD_DRAW_FOUR,
    )
}


_NEW_ORDER = {card: place for place, card in enumerate(KNOWN_CARDS.values())}


def in_new_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards in one fixed order, so that a deck's shuffle depends on them alone."""
    return tuple(sorted(cards, key=_NEW_ORDER.__getitem__))


def new_pack(decks: int = 1, jokers: int = 0, deck: tuple[Card, ...] = DECK) -> tuple[Card, ...]:
    """Return deck after deck in factory order, each followed by its jokers, red first."""
    extras = tuple((RED_JOKER, BLACK_JOKER)[index % 2] for index in range(jokers))
    return (deck + extras) * decks
