"""Deals of the hidden cards that fit all that a seat has seen, each as likely as any other."""

import hashlib

import numpy as np

from cardtable.engine.cards import DECK
from cardtable.engine.hearts.inference import infer
from cardtable.engine.hearts.players.playouts import Numbers, bits
from cardtable.engine.hearts.rules import HAND_SIZE, SEATS, Position
from cardtable.engine.shuffle import Chance


def sample_hands(position: Position, count: int, chance: Chance) -> Numbers:
    """Return `count` deals as a row for each seat, with the cards played put back in the hands.

    The deals that fit are counted and numbered, so one random number picks one, with no retries.
    """
    played, possible = infer(position)
    seats = [(position.seat + step) % SEATS for step in range(1, SEATS)]
    hidden = [card for card in DECK if any(card in possible[seat] for seat in seats)]
    # ways[n][a, b] counts the deals of the last n cards that give a to the first seat and b to the
    # second. An index of -1 meets a row of zeros.
    ways = np.zeros((len(hidden) + 1, HAND_SIZE + 2, HAND_SIZE + 2), np.int64)
    ways[0, 0, 0] = 1
    for left, card in enumerate(reversed(hidden)):
        first, second, third = (card in possible[seat] for seat in seats)
        if third:
            ways[left + 1] = ways[left]
        if first:
            ways[left + 1, 1:-1] += ways[left, :-2]
        if second:
            ways[left + 1, :, 1:-1] += ways[left, :, :-2]
    a, b = (np.full(count, HAND_SIZE - len(played[seat])) for seat in seats[:2])
    words = np.frombuffer(hashlib.shake_256(chance.seed().encode()).digest(8 * count), "<u8")
    number = (words % np.uint64(ways[-1, a[0], b[0]])).astype(np.int64)
    hands = np.array([[bits(cards)] for cards in played]).repeat(count, axis=1)
    hands[position.seat] |= bits(position.hand)
    for card, rest in zip(hidden, ways[-2::-1], strict=True):
        to_first = rest[a - 1, b] if card in possible[seats[0]] else 0
        to_second = rest[a, b - 1] if card in possible[seats[1]] else 0
        taker = np.int64(0) + (number >= to_first) + (number >= to_first + to_second)
        number = number - (taker > 0) * to_first - (taker > 1) * to_second
        a, b = a - (taker == 0), b - (taker == 1)
        hands[seats] |= (taker == np.arange(3)[:, None]) * bits([card])
    return hands
