"""Endings in which a seat can tell, from its own view, that it has nothing left to decide."""

from collections.abc import Sequence
from enum import Enum, auto

from cardtable.engine.cards import DECK, RANKS, SUITS, Card
from cardtable.engine.hearts.rules import SEATS, Position, Rules, hand_points, points


class Ending(Enum):
    NO_POINTS_LEFT = auto()
    NO_MORE_TRICKS = auto()
    EVERY_TRICK = auto()
    MOON = auto()


def sure_card(position: Position) -> Card | None:
    """Return a card to play if the rest of the hand is certain for this seat, or else None."""
    ending = sure_ending(position)
    if ending is None:
        return None
    if ending in (Ending.EVERY_TRICK, Ending.MOON):
        return max(position.legal(), key=_height)
    return min(position.legal(), key=_height)


def sure_ending(position: Position) -> Ending | None:
    hand, plays = position.hand, position.plays
    trick = plays[len(plays) - len(plays) % SEATS :]
    others = [card for card in DECK if card not in hand and card not in plays]
    counted = {card for card in (*hand, *others, *trick) if points([card], position.rules)}
    if not plays:  # the two of clubs must lead
        return None
    if not counted:
        return Ending.NO_POINTS_LEFT
    if trick:
        is_out_of_it = counted.isdisjoint(hand) and _cannot_win(hand, trick, others)
        return Ending.NO_MORE_TRICKS if is_out_of_it else None
    taken = hand_points(position.leader or 0, plays, Rules())
    if not _wins_from_the_top(hand, others):
        return None
    if sum(taken) == taken[position.seat]:
        return Ending.MOON
    return None if _any_below(hand, others) else Ending.EVERY_TRICK


def _cannot_win(hand: Sequence[Card], trick: Sequence[Card], others: Sequence[Card]) -> bool:
    """Whether every card loses this trick, and is lower than any that could be led later."""
    led = [card for card in trick if card.suit == trick[0].suit]
    return not (_any_below([max(led, key=_height)], hand) or _any_below(others, hand))


def _any_below(cards: Sequence[Card], rivals: Sequence[Card]) -> bool:
    """Whether any of the cards is lower than a rival of its suit."""
    return any(
        card.suit == rival.suit and _height(card) < _height(rival)
        for card in cards
        for rival in rivals
    )


def _wins_from_the_top(hand: Sequence[Card], others: Sequence[Card]) -> bool:
    """Whether each suit's highest cards draw all the others', even if one seat holds them all."""
    for suit in SUITS:
        rivals = [card for card in others if card.suit == suit]
        own = sorted((card for card in hand if card.suit == suit), key=_height, reverse=True)
        if _any_below(own[: len(rivals)], rivals):
            return False
    return True


def _height(card: Card) -> int:
    return RANKS.index(card.rank)
