"""Hands and plays as whole numbers, which are quick to work with, and the plays worth a thought.

A rank's *height* runs from 0 to 14: the plain ranks, the level's, and the two jokers. `counts` has
a hexadecimal digit for each height, and so has `suits`, with a bit for each suit.

Training compiles this module, `planning`, `situation`, `claims`, `features` and Medium with Numba,
so they keep to numbers, tuples and lists, and count with `len` where `sum` or `any` would be usual.
"""

from typing import NamedTuple

PASS, SINGLE, PAIR, TRIO, FULL_HOUSE, STRAIGHT, PAIRS, TRIOS, BOMB = range(9)
KINDS = 9
ACE, LEVEL, SMALL_JOKER, BIG_JOKER = 11, 12, 13, 14  # at the level of aces, 11 is the king
HEIGHTS = 15
ONES = 0x111111111111111  # a digit 1 at every height
ALL_JOKERS = 0x22 << 4 * SMALL_JOKER

# A bomb's height is its tier times `TIER`, plus its rank's height or its lowest place.
TIER = 16
FLUSH_TIER, JOKERS_TIER = 2, 8

_EVERY_PAIR = 10  # cards, up to which a hand tries each of its pairs in a full house


class Hand(NamedTuple):
    counts: int  # without the wild cards
    wilds: int
    suits: int
    size: int


class Move(NamedTuple):
    kind: int
    height: int  # of a sequence, the place of its lowest card, from the low ace
    size: int
    counts: int
    wilds: int
    suits: int  # only of a straight flush


NO_MOVE = Move(PASS, 0, 0, 0, 0, 0)


def count_at(counts: int, height: int) -> int:
    return counts >> 4 * height & 15


def at_least(counts: int, cards: int) -> int:
    """Return a digit 1 for each height that has so many cards, from one to four."""
    many = counts >> 2 | counts >> 3
    if cards == 1:
        return (many | counts >> 1 | counts) & ONES
    if cards == 2:
        return (many | counts >> 1) & ONES
    if cards == 3:
        return (many | counts >> 1 & counts) & ONES
    return many & ONES


def total(digits: int) -> int:
    """Return the sum of a number's hexadecimal digits, which must be under 15."""
    return digits % 15


def without(hand: Hand, move: Move) -> Hand:
    """Return what a move leaves. Its suits are left open, as whichever the rest can spare."""
    counts, wilds = hand.counts - move.counts, hand.wilds - move.wilds
    return Hand(counts, wilds, hand.suits & ~move.suits, hand.size - move.size)


def beats(move: Move, last: Move) -> bool:
    if move.kind == last.kind:
        return move.height > last.height
    return last.kind == PASS or move.kind == BOMB


def bomb_tier(size: int) -> int:
    """Return the tier of a bomb of so many cards. A straight flush comes between five and six."""
    return size - 4 if size < 6 else size - 3


def of_a_rank(height: int, naturals: int, wilds: int) -> Move:
    """Return the single, pair, trio or bomb of these cards."""
    size, counts = naturals + wilds, naturals << 4 * height
    if size < 4:
        return Move(size, height, size, counts, wilds, 0)
    return Move(BOMB, bomb_tier(size) * TIER + height, size, counts, wilds, 0)


def full_house(trio: Move, pair: Move) -> Move:
    return Move(FULL_HOUSE, trio.height, 5, trio.counts + pair.counts, trio.wilds + pair.wilds, 0)


def four_jokers() -> Move:
    return Move(BOMB, JOKERS_TIER * TIER, 4, ALL_JOKERS, 0, 0)


def run_width(kind: int) -> int:
    """Return the cards of each rank in a sequence."""
    return 1 if kind == BOMB else kind - FULL_HOUSE


def run_length(kind: int) -> int:
    """Return how many ranks a sequence has."""
    if kind == TRIOS:
        return 2
    return 3 if kind == PAIRS else 5


def run_ranks(low: int, length: int, level: int) -> int:
    """Return a digit 1 at the height of each rank of a sequence. `level` is 0 for twos."""
    ranks = (ONES & (1 << 4 * length) - 1) << 4 * low >> 4  # in their natural order
    if low == 0:
        ranks |= 1 << 4 * 12
    below, above = ranks & (1 << 4 * level) - 1, ranks >> 4 * level + 4
    return below | above << 4 * level | count_at(ranks, level) << 4 * LEVEL


def fitted(run: Move, hand: Hand) -> Move:
    """Return a sequence with wild cards for those that a hand lacks, however many they are."""
    ranks, counts = at_least(run.counts, 1), 0
    if run.suits:
        ranks &= at_least(run.suits & hand.suits, 1)
    for cards in range(1, run_width(run.kind) + 1):
        counts += at_least(hand.counts, cards) & ranks
    suits = run.suits & 15 * ranks
    return Move(run.kind, run.height, run.size, counts, run.size - total(counts), suits)


def runs_in(hand: Hand, level: int) -> list[Move]:
    """Return the sequences and straight flushes that a hand can make, yet to be `fitted`."""
    runs = []
    for kind in range(STRAIGHT, BOMB):
        length, width = run_length(kind), run_width(kind)
        for low in range(HEIGHTS - length if length * width <= hand.size else 0):
            ranks = run_ranks(low, length, level)
            run = Move(kind, low, length * width, width * ranks, 0, 0)
            if fitted(run, hand).wilds > hand.wilds:
                continue
            runs.append(run)
            for suit in range(4 if kind == STRAIGHT else 0):
                flush = Move(BOMB, FLUSH_TIER * TIER + low, 5, ranks, 0, ranks << suit)
                if fitted(flush, hand).wilds <= hand.wilds:
                    runs.append(flush)
    return runs


def moves_in(hand: Hand, runs: list[Move], last: Move) -> list[Move]:
    """Return the plays that beat `last`, each with as few wild cards as will do."""
    sets = []
    for height in range(HEIGHTS):
        held = count_at(hand.counts, height)
        wilds = hand.wilds if height == LEVEL or (held and height < LEVEL) else 0
        for size in range(1, held + wilds + 1):
            sets.append(of_a_rank(height, min(size, held), max(0, size - held)))
    moves = [move for move in sets if beats(move, last)]
    if last.kind in (PASS, FULL_HOUSE):
        moves.extend([move for move in _full_houses(hand, sets) if beats(move, last)])
    moves.extend([fitted(run, hand) for run in runs if beats(run, last)])
    if hand.counts & ALL_JOKERS == ALL_JOKERS:
        moves.append(four_jokers())
    return moves


def all_moves(hand: Hand, level: int, last: Move) -> list[Move]:
    """Return `moves_in` for a hand whose sequences have not been found yet."""
    return moves_in(hand, runs_in(hand, level), last)


def _full_houses(hand: Hand, sets: list[Move]) -> list[Move]:
    """Return each trio with each pair. A long hand offers only its three most spare pairs."""
    pairs = [move for move in sets if move.kind == PAIR]
    if hand.size > _EVERY_PAIR:
        plain = [pair for pair in pairs if not pair.wilds]
        pairs = [pair for pair in plain if count_at(hand.counts, pair.height) == 2][:3]
        pairs.extend([pair for pair in plain if count_at(hand.counts, pair.height) == 3][:2])
    houses = []
    for trio in sets:
        if trio.kind == TRIO:
            for pair in pairs:
                if pair.height != trio.height and trio.wilds + pair.wilds <= hand.wilds:
                    houses.append(full_house(trio, pair))
    return houses
