"""Perfect play with all the cards in view: what each card is worth, and which one to choose."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cardtable.engine.bridge.contract import COMPASS, TRICKS, are_partners, seat_after
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.solver import card_values
from cardtable.engine.cards import RANKS, Card

_LOWEST_HONOUR = RANKS.index("T")


class Mistake(NamedTuple):
    """A card that gave away tricks."""

    line: tuple[Card, ...]  # the play before it
    seat: str
    card: Card
    cost: int
    better: Card


class Review(NamedTuple):
    line: tuple[Card, ...]
    mistakes: list[Mistake]
    perfect: int  # declarer's tricks if nobody had made one


def side_values(position: Position) -> dict[Card, int]:
    """Return each legal card, with all the tricks that its side then ends with."""
    if position.turn is None:
        return {}
    won = position.won if position.declares(position.turn) else len(position.tricks) - position.won
    trick = position.trick
    values = card_values(position.hands, trick.trumps, trick.leader, trick.cards)
    return {card: won + values[card] for card in position.legal}


def declarer_values(position: Position) -> dict[Card, int]:
    """Return each legal card, with all the tricks that declarer then ends with."""
    declares = position.turn and position.declares(position.turn)
    return {card: n if declares else TRICKS - n for card, n in side_values(position).items()}


def best_card(position: Position) -> Card:
    legal = position.legal
    return legal[0] if len(legal) == 1 else _most_natural(position, side_values(position))


def best_line(position: Position) -> tuple[Card, ...]:
    """Return the whole play, with the rest of it perfect."""
    while position.turn:
        position = position.after(best_card(position))
    return position.played


def mistakes(position: Position, cards: Sequence[Card]) -> list[Mistake]:
    """Return those of the cards, played from this position, that gave away tricks."""
    found = []
    for card in cards:
        if position.turn and len(position.legal) > 1:
            values = side_values(position)
            if cost := max(values.values()) - values[card]:
                better = _most_natural(position, values)
                found.append(Mistake(position.played, position.turn, card, cost, better))
        position = position.after(card)
    return found


def review(opening: Position, line: tuple[Card, ...]) -> Review:
    return Review(line, mistakes(opening, line), min(declarer_values(opening).values()))


def _most_natural(position: Position, values: dict[Card, int]) -> Card:
    """Return the one among the best cards that a bridge player would choose."""
    assert position.turn
    best = sorted(card for card, value in values.items() if value == max(values.values()))
    order = _following_order if position.trick.cards else _leading_order
    return min(best, key=partial(order, position, position.turn))


def _following_order(position: Position, seat: str, card: Card) -> tuple[int, ...]:
    """Take the trick as cheaply as can be, or else part with the card that matters least."""
    is_trump, rank = card.suit == position.contract.trumps, _rank(card)
    holding = _holding(position, seat, card.suit)
    # A king needs one card beside it, a queen two and a jack three.
    unguards = holding[0] > _LOWEST_HONOUR and len(holding) <= len(RANKS) - holding[0]
    honour = max(0, rank + 1 - _LOWEST_HONOUR)
    return not _takes(position, seat, card), is_trump, honour, unguards, -len(holding), rank


def _leading_order(position: Position, seat: str, card: Card) -> tuple[int, ...]:
    """Rank a lead. Declarer draws trumps and takes winners; defenders follow the textbook."""
    trumps, rank = position.contract.trumps, _rank(card)
    holding = _holding(position, seat, card.suit)
    is_trump, takes = card.suit == trumps, _takes(position, seat, card)
    if position.declares(seat):
        are_out = any(_holding(position, seat_after(seat, n), trumps) for n in (1, 3))
        length = len(holding) + len(_holding(position, seat_after(seat, 2), card.suit))
        return not takes, is_trump != are_out, -length, rank
    has_sequence = len(holding) > 1 and holding[0] - 1 == holding[1] >= _LOWEST_HONOUR
    if has_sequence or len(holding) < 3 or (trumps and RANKS[holding[0]] == "A"):
        usual = holding[0]
    else:
        usual = holding[:4][-1]  # the fourth highest, or the lowest of three
    is_bare_honour = rank >= _LOWEST_HONOUR and not has_sequence
    is_continued = any(
        are_partners(trick.leader, seat) and trick.cards[0].suit == card.suit
        for trick in position.tricks
    )
    is_singleton = bool(len(holding) == 1 and _holding(position, seat, trumps))
    return (
        is_bare_honour and not (takes and position.tricks),
        *(rank != usual, is_trump, not is_continued, not has_sequence, not is_singleton),
        *(-len(holding), rank),
    )


def _takes(position: Position, seat: str, card: Card) -> bool:
    """Whether the side of `seat` wins this trick after the card, if everyone tries to."""
    is_last, after = len(position.trick.cards) == len(COMPASS) - 1, position.after(card)
    if is_last:
        return are_partners(after.trick.leader, seat)
    return not any(_takes(after, seat_after(seat), reply) for reply in _highest(after.legal))


def _highest(cards: Sequence[Card]) -> set[Card]:
    """Return the highest of each suit, since no other card does more to win a trick."""
    return set({card.suit: card for card in sorted(cards, key=_rank)}.values())


def _holding(position: Position, seat: str, suit: str | None) -> list[int]:
    return sorted((_rank(card) for card in position.hand(seat) if card.suit == suit), reverse=True)


def _rank(card: Card) -> int:
    return RANKS.index(card.rank)
