"""What a seat can tell of the hidden hands, and whether its position can be at all."""

from collections import Counter
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from cardtable.engine.cards import DECK, Card
from cardtable.engine.hearts.rules import (
    HAND_SIZE,
    PASS_SIZE,
    SEATS,
    Direction,
    HeartsReason,
    Position,
    obstacle,
    penalty,
)
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.tricks import tricks


class PositionReason(Enum):
    """Why a position cannot be."""

    WRONG_COUNT = auto()
    PASSED_NOT_DEALT = auto()
    RECEIVED_BUT_DEALT = auto()
    PLAY_BEFORE_PASS = auto()
    NO_LEADER = auto()
    HAND_OVER = auto()
    GAME_OVER = auto()
    OUT_OF_TURN = auto()
    ILLEGAL_PLAY = auto()
    HELD_ELSEWHERE = auto()
    SHOWN_OUT = auto()
    NO_DEAL_FITS = auto()


class Knowledge(NamedTuple):
    """For each seat, the cards that it has played, and all that it may still hold."""

    played: list[list[Card]]
    possible: list[set[Card]]


def check(position: Position) -> None:
    """Refuse a position unless some deal, played by the rules, gives its seat this turn."""
    _check_pass(position)
    if position.is_passing:
        require(position.leader is None and not position.plays, PositionReason.PLAY_BEFORE_PASS)
        return
    if position.leader is None:
        raise Refusal(PositionReason.NO_LEADER)
    require(len(position.plays) < len(DECK), PositionReason.HAND_OVER)
    played, possible = infer(position)
    # Hall's theorem: the cards can be dealt unless some seats have too few between them.
    for size in range(1, SEATS + 1):
        for seats in combinations(range(SEATS), size):
            cards = set().union(*(possible[seat] for seat in seats))
            needed = sum(HAND_SIZE - len(played[seat]) for seat in seats)
            require(len(cards) >= needed, PositionReason.NO_DEAL_FITS)
    *_, trick = tricks(position.leader, position.plays)
    if trick.turn != position.seat:
        raise Refusal(PositionReason.OUT_OF_TURN, due=trick.turn + 1, seat=position.seat + 1)
    require(position.legal(), HeartsReason.TWO_OF_CLUBS_LEADS)


def infer(position: Position) -> Knowledge:
    """Follow the plays, and refuse one that contradicts what is known by then."""
    own = set(position.dealt + position.received) - set(position.passed)
    unseen = set(DECK) - own - set(position.passed)
    possible = [own if seat == position.seat else set(unseen) for seat in range(SEATS)]
    possible[(position.seat + position.direction.offset) % SEATS].update(position.passed)
    at_first = [set(cards) for cards in possible]
    played: list[list[Card]] = [[] for _ in range(SEATS)]
    seats = [s for trick in tricks(position.leader or 0, position.plays) for s in trick.by_seat]
    for number, (seat, card) in enumerate(zip(seats, position.plays, strict=True)):
        before, led = position.plays[:number], position.plays[number - number % SEATS].suit
        details = {"number": number + 1, "seat": seat + 1, "card": card.code}
        if card not in possible[seat]:
            reason = PositionReason.SHOWN_OUT if card in at_first[seat] else None
            raise Refusal(reason or PositionReason.HELD_ELSEWHERE, **details)
        if rule := obstacle(card, list(own) if seat == position.seat else [card], before):
            raise Refusal(PositionReason.ILLEGAL_PLAY, cause=Refusal(rule), **details)
        if card.suit != led or penalty(card):
            possible[seat] -= {
                other for other in possible[seat] if obstacle(card, (card, other), before)
            }
        played[seat].append(card)
        for cards in possible:
            cards.discard(card)
    return Knowledge(played, possible)


def _check_pass(position: Position) -> None:
    size = 0 if position.is_passing or position.direction is Direction.NONE else PASS_SIZE
    sizes = {"dealt": HAND_SIZE, "passed": size, "received": size, "plays": len(position.plays)}
    for field, needed in sizes.items():
        cards: tuple[Card, ...] = getattr(position, field)
        if len(cards) != needed:
            raise Refusal(PositionReason.WRONG_COUNT, field=field, count=len(cards), needed=needed)
        for card, copies in Counter(cards).items():
            if copies > 1:
                raise Refusal(Reason.DUPLICATE_CARD, card=card.code)
    for card in position.passed:
        if card not in position.dealt:
            raise Refusal(PositionReason.PASSED_NOT_DEALT, card=card.code)
    for card in position.received:
        if card in position.dealt:
            raise Refusal(PositionReason.RECEIVED_BUT_DEALT, card=card.code)
