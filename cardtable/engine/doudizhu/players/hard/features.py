"""What the networks are told, as rows of bits.

The policy knows what a seat knows. The critic sees all three hands of a deal that was imagined.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.doudizhu.players.hard import masks
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.masks import (
    BEATEN,
    CHAINABLE,
    COUNT,
    EVERY_RANK,
    JOKERS,
    Ints,
)
from cardtable.engine.doudizhu.rules import SEATS

Words: TypeAlias = NDArray[np.uint16]
Floats: TypeAlias = NDArray[np.float32]


def _thresholds(*limits: int, shift: int = 0) -> Ints:
    """Return for each small number a bit for each of the limits that it reaches."""
    return np.array(
        [(1 << sum(1 for limit in limits if n >= limit)) - 1 << shift for n in range(48)]
    )


UP_TO_16 = _thresholds(*range(1, 17))
_UP_TO_3 = _thresholds(1, 2, 3, shift=13)
_TURNS, _SAVED = _thresholds(*range(2, 12)), _thresholds(*range(18, 24), shift=10)
_LOSERS, _SIZE = _thresholds(1, 2, 3, 4, 5, 7), _thresholds(2, 3, 4, 6, 9, 13, shift=10)
_WINNERS, _WINNING_PAIRS = _thresholds(1, 2, 3, shift=6), _thresholds(1, 2, shift=9)
_ANSWERS = _thresholds(1, 2, 3, 5, 8, shift=11)
_HIGHER = _thresholds(1, 2, 4, 6)[COUNT]
# How low the lowest rank of a mask is, in eight steps.
_UP_TO_RANK = (2 << np.array([2, 4, 6, 8, 9, 10, 11, 12])) - 1
_AT_MOST = (np.arange(len(COUNT))[:, None] & _UP_TO_RANK != 0) @ (1 << np.arange(8))


class Features(NamedTuple):
    firsts: Ints  # where each deal's moves start
    row: Ints  # each move's row of the `table`
    table: Words  # a row for each deal that has moves
    moves: Words


def features(deals: Deals, moves: Moves) -> Features:
    """Return what the policy is told of each deal, and of each move in it."""
    is_first = np.ones(len(moves.deal), bool)
    is_first[1:] = moves.deal[1:] != moves.deal[:-1]
    firsts, row = np.flatnonzero(is_first), is_first.cumsum() - 1
    deals = deals.only(moves.deal[firsts])
    seat, following, preceding = deals.seats_in_turn
    hand, size = deals.hands[seat], deals.sizes[seat]
    unseen = masks.layers(deals.hands[following] + deals.hands[preceding])
    # One call serves for the hands after the moves and, at its end, those before.
    rows, count = np.concatenate([row, np.arange(len(hand))]), len(row)
    hands = np.concatenate([hand[row] - moves.cards, hand])
    sizes = np.concatenate([size[row] - masks.SIZE[moves.form], size])
    turns, words = _hand_words(hands, sizes, unseen[rows])
    threats = masks.count_bombs(unseen)
    table = [
        1 << np.where(deals.form, deals.passes, 2) | _TURNS[turns[count:]] << 3 | _UP_TO_3[threats],
        UP_TO_16[deals.sizes[following]],
        UP_TO_16[deals.sizes[preceding]],
        masks.layer(unseen, 1),
        masks.layer(unseen, 2),
        np.where(deals.form, UP_TO_16[deals.low + 1], 0),
        1 << masks.KIND[deals.form],
        words[-1][count:],
        masks.layer(unseen, 3) | _spring_bits(deals) << 13,
        masks.layer(unseen, 4),
        *(_played(deals.played[other]) for other in (following, preceding)),
        *(_declined(deals.declined[other]) for other in (following, preceding)),
        # The ranks of the kitty that the landlord has not played.
        masks.layers(deals.kitty) & ~masks.layers(deals.played[0]) & EVERY_RANK,
    ]
    words = [word[:count] for word in words]
    # A pass is described by the play that it lets stand.
    form = np.where(moves.form, moves.form, deals.form[row])
    low = np.where(moves.form, moves.low, deals.low[row])
    longest = deals.sizes[0] if seat else np.maximum(deals.sizes[1], deals.sizes[2])
    answers = COUNT[masks.starts(unseen[row], form) >> low + 1]
    answers = np.where(masks.SIZE[form] <= longest[row], answers, 0)
    words[0] |= _SAVED[20 + turns[count:][row] - turns[:count]]
    words[1] |= _ANSWERS[answers]
    words += [1 << masks.KIND[moves.form], UP_TO_16[moves.low + masks.LENGTH[moves.form]]]
    return Features(firsts, row, as_rows(table), as_rows(words))


def open_features(deals: Deals) -> tuple[Words, Words]:
    """Return the critic's rows: the turn, and each hand against those of the other side."""
    stacks = masks.layers(deals.hands)
    against = np.concatenate([stacks[1] | stacks[2], stacks[0], stacks[0]])
    words = _hand_words(deals.hands.ravel(), deals.sizes.ravel(), against)[1]
    turn = 1 << np.where(deals.form, deals.passes, 2) | _spring_bits(deals) << 3
    for seat in range(SEATS):
        answers = masks.starts(stacks[seat], deals.form) >> deals.low + 1
        turn |= _UP_TO_3[COUNT[answers]] >> 13 << 5 + 3 * seat
    table = [turn, np.where(deals.form, UP_TO_16[deals.low + 1], 0), 1 << masks.KIND[deals.form]]
    return as_rows(table), as_rows([part for word in words for part in word.reshape(SEATS, -1)])


def _spring_bits(deals: Deals) -> Ints:
    landlord, peasants = deals.springs()
    return np.asarray(np.where(landlord, 0b01, 0) | np.where(peasants, 0b10, 0), np.int64)


def _played(cards: Ints) -> Ints:
    """Return the ranks up to the 2 that were played, whether two aces or 2s were, and any joker."""
    stack = masks.layers(cards)
    bits: Ints = stack & 0x1FFF | (stack >> 27 & 3) << 13 | np.where(stack & JOKERS, 1 << 15, 0)
    return bits


def _declined(ranks: Ints) -> Ints:
    bits: Ints = _AT_MOST[ranks & EVERY_RANK] | _AT_MOST[ranks >> 16] << 8
    return bits


def _hand_words(hands: Ints, sizes: Ints, unseen: Ints) -> tuple[Ints, list[Ints]]:
    """Return the turns that each hand needs, and how its plays compare with `unseen`."""
    singles, pairs, trios, planes, chains, bombs = masks.split(hands)
    kickers = masks.lowest(singles & CHAINABLE, COUNT[trios])
    singles ^= kickers
    pairs ^= masks.lowest(pairs & CHAINABLE, COUNT[trios] - COUNT[kickers])
    ones, twos, threes = (masks.layer(unseen, width) for width in (1, 2, 3))
    lone_trios = trios ^ planes
    turns = COUNT[singles | pairs | lone_trios | planes & ~(planes << 1)] + chains
    losers = COUNT[singles & BEATEN[ones] | pairs & BEATEN[twos] | lone_trios & BEATEN[threes]]
    stack = masks.layers(hands)
    held, doubled = masks.layer(stack, 1), masks.layer(stack, 2)
    winners = COUNT[held & ~BEATEN[ones]] + COUNT[doubled & ~BEATEN[ones]]
    second = singles & singles - 1
    # `x ^ -x` is the ranks above the lowest of `x`.
    higher = (
        _HIGHER[ones & (singles ^ -singles)]
        | _HIGHER[ones & (second ^ -second)] << 4
        | _HIGHER[twos & (pairs ^ -pairs)] << 8
        | _HIGHER[ones & ~(BEATEN[held] << 1 | 1)] << 12
    )
    top = held >> 11 | doubled >> 11 << 4 | stack >> 43 << 6 & 0xC0 | stack >> 59 << 8
    return turns, [
        _TURNS[turns],
        _LOSERS[losers] | _WINNERS[winners] | _WINNING_PAIRS[COUNT[doubled & ~BEATEN[twos]]],
        singles,
        pairs | _UP_TO_3[chains],
        trios | _UP_TO_3[bombs],
        higher,
        held,
        doubled,
        top | _SIZE[sizes],
    ]


def as_rows(words: list[Ints]) -> Words:
    """Return a row of 16-bit words for each deal or move."""
    return np.array(words, "<u2").T.copy()


def as_bits(rows: Words) -> Floats:
    """Return rows of words as a network takes them: a float for each bit."""
    bits = np.unpackbits(rows.view(np.uint8).ravel(), bitorder="little")
    return bits.reshape(len(rows), 16 * rows.shape[1]).astype(np.float32)
