"""A seat's view of a deal that is known only from its own hand and the plays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardtable.engine.cards import Card
from cardtable.engine.guandan.events import Dealt
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.refusals import GuandanReason
from cardtable.engine.guandan.table import HAND_SIZE, SEATS, Table
from cardtable.engine.hands import events as e
from cardtable.engine.refusal import Refusal


def view_after(seat: int, rank: str, hand: e.Cards, leader: int, moves: Sequence[e.Play]) -> Table:
    """Return the view of a seat that is to play, or refuse what no deal leads to."""
    if len(hand) != HAND_SIZE:
        raise Refusal(GuandanReason.HAND_SIZE, count=len(hand))
    unseen = Counter(Table.SETUP.pack())
    _take(unseen, hand)
    table = GUANDAN.evolve(GUANDAN.bare, Dealt(1, "", (hand,) * SEATS, (), leader, rank))
    table = table.seen_by(seat)
    for number, move in enumerate(moves, 1):
        try:
            table = _played(table, move, unseen)
        except Refusal as cause:
            raise Refusal(GuandanReason.BAD_PLAY, number=number, cause=cause) from None
    if table.turn is None:
        raise Refusal(e.HandReason.HAND_IS_OVER)
    if table.turn != seat:
        raise Refusal(GuandanReason.OTHER_TURN, turn=table.turn + 1, seat=seat + 1)
    return table


def _played(table: Table, move: e.Play, unseen: Counter[Card]) -> Table:
    turn = table.turn
    if turn is not None and turn != table.seat:
        _take(unseen, move.cards)
        hands = list(table.hands)
        hands[turn] = (*move.cards, *hands[turn])[: len(hands[turn])]
        table = replace(table, hands=tuple(hands))
    if refusal := GUANDAN.refusal_of(table, turn, move):
        raise refusal
    assert turn is not None
    return GUANDAN.evolve(table, GUANDAN.play_event(table, turn, move))


def _take(unseen: Counter[Card], cards: e.Cards) -> None:
    for card in cards:
        unseen[card] -= 1
        if unseen[card] < 0:
            raise Refusal(GuandanReason.THIRD_COPY, card=card.code)
