"""Many hands at once, as arrays of integers.

A *hand* has four bits for the count of each rank, so hands add and subtract. A *mask* has one bit
for each rank. A *form* numbers a kind of play together with its length.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.doudizhu.plays import CHAIN_RANKS, RANKS, Kind, shape_of

Ints: TypeAlias = NDArray[np.int64]

EVERY_RANK = (1 << len(RANKS)) - 1
CHAINABLE = (1 << len(CHAIN_RANKS)) - 1
JOKERS = 0b11 << RANKS.index("B")


def _sums(values: list[int]) -> Ints:
    """Return for every mask the sum of the values of its ranks."""
    sums = np.zeros(1, np.int64)
    for value in values:
        sums = np.concatenate([sums, sums + value])
    return sums


_MASKS = np.arange(1 << len(RANKS), dtype=np.int64)
COUNT = _sums([1] * len(RANKS))
ONE_OF_EACH = _sums([1 << 4 * rank for rank in range(len(RANKS))])
# The ranks below the highest of a mask, which are those that it beats.
BEATEN = np.concatenate([[0], *(np.full(1 << n, (1 << n) - 1) for n in range(len(RANKS)))])

PASS = 0
FORMS = [(kind, length) for kind in Kind for length in kind.lengths]  # numbered from 1
SINGLE, PAIR = FORMS.index((Kind.SINGLE, 1)) + 1, FORMS.index((Kind.PAIR, 1)) + 1
BOMB, ROCKET = FORMS.index((Kind.BOMB, 1)) + 1, FORMS.index((Kind.ROCKET, 2)) + 1
KIND, WIDTH, LENGTH, SIZE, KICKERS, KICKER_WIDTH = np.array(
    [(0, 1, 0, 0, 0, 0)]
    + [
        (list(Kind).index(k) + 1, k.width, n, k.size(n), k.kickers(n), k.kicker_width)
        for k, n in FORMS
    ],
    np.int64,
).T.copy()


def packed(cards: str) -> int:
    """Return cards, written as ranks, as a hand."""
    return sum(1 << 4 * RANKS.index(rank) for rank in cards)


def unpacked(hand: int) -> str:
    return "".join(rank * (hand >> 4 * place & 15) for place, rank in enumerate(RANKS))


def form_and_low(play: str) -> tuple[int, int]:
    """Return a play's form, and the place of its lowest main rank."""
    shape = shape_of(play)
    return (FORMS.index((shape.kind, shape.length)) + 1, shape.low) if shape else (PASS, 0)


def _layer_table() -> Ints:
    table = np.zeros(1, np.int64)
    column = np.array([sum(1 << 16 * n for n in range(min(count, 4))) for count in range(16)])
    for rank in range(4):
        table = (column[:, None] << rank | table).ravel()
    return table


_LAYERS = _layer_table()


def layers(hands: Ints) -> Ints:
    """Return four masks, 16 bits apart: the ranks held at least 1, 2, 3 and 4 times."""
    stack: Ints = (
        _LAYERS[hands & 0xFFFF]
        | _LAYERS[hands >> 16 & 0xFFFF] << 4
        | _LAYERS[hands >> 32 & 0xFFFF] << 8
        | _LAYERS[hands >> 48] << 12
    )
    return stack


def layer(stack: Ints, width: Ints | int) -> Ints:
    """Return one mask of `layers`: the ranks held at least `width` times."""
    return stack >> 16 * (width - 1) & EVERY_RANK


def count_bombs(stack: Ints) -> Ints:
    """Return how many bombs these layers hold, with the rocket as one."""
    bombs: Ints = COUNT[stack >> 48]
    bombs[stack & JOKERS == JOKERS] += 1
    return bombs


def _start_table() -> NDArray[np.int16]:
    """Tabulate where runs start, by length and mask. Row 0 is a pass, the last the rocket."""
    rows = [np.ones_like(_MASKS), _MASKS]
    for length in range(2, len(CHAIN_RANKS) + 1):
        rows.append(rows[-1] & (_MASKS & CHAINABLE) >> length - 1)
    rows.append(_MASKS & _MASKS >> 1 & JOKERS)
    return np.array(rows, np.int16).ravel()


_STARTS = _start_table()
_START_ROW = np.where(np.arange(len(LENGTH)) == ROCKET, len(CHAIN_RANKS) + 1, LENGTH) << len(RANKS)
_SHIFT = 16 * (WIDTH - 1)


def starts(stack: Ints, form: Ints) -> Ints:
    """Return the mask of the lowest main ranks at which these layers hold a form."""
    return np.asarray(_STARTS[_START_ROW[form] + (stack >> _SHIFT[form] & EVERY_RANK)], np.int64)


def _lowest_table() -> NDArray[np.int16]:
    rests = [_MASKS]
    for _ in range(6):
        rests.append(rests[-1] & rests[-1] - 1)
    return (_MASKS ^ np.array(rests)).astype(np.int16).ravel()


_LOWEST = _lowest_table()


def lowest(masks: Ints, count: Ints) -> Ints:
    """Return the lowest ranks of each mask, up to six."""
    return np.asarray(_LOWEST[count << len(RANKS) | masks], np.int64)


def _straight_tables() -> tuple[Ints, NDArray[np.int16]]:
    """Return each mask's longest run, and the part of it that takes in the most lone cards."""
    masks = _MASKS[: CHAINABLE + 1]
    runs = [
        0,
        *(
            (1 << n) - 1 << low
            for n in Kind.STRAIGHT.lengths
            for low in range(len(CHAIN_RANKS) + 1 - n)
        ),
    ]
    longest = np.zeros_like(masks)
    best = np.zeros((len(runs), len(masks)), np.int16)
    for number, run in enumerate(runs):
        longest[masks & run == run] = number * len(masks)
        parts = np.array([part for part in runs if part & run == part])
        best[number] = parts[COUNT[parts[:, None] & masks].argmax(axis=0)]
    return longest, best.ravel()


_LONGEST_RUN, _BEST_STRAIGHT = _straight_tables()


class Split(NamedTuple):
    """A hand as plays, found greedily. The first four are masks, and the others are counts."""

    singles: Ints
    pairs: Ints
    trios: Ints  # with those of planes
    planes: Ints
    chains: Ints
    bombs: Ints


def split(hands: Ints) -> Split:
    stack = layers(hands)
    fours, threes = stack >> 48, layer(stack, 3)
    rocket = stack & JOKERS == JOKERS
    threes ^= fours
    planes = threes & (threes & CHAINABLE) >> 1
    planes |= planes << 1
    kept = ~(fours | planes | np.where(rocket, JOKERS, 0))
    ones, twos, threes = stack & EVERY_RANK & kept, layer(stack, 2) & kept, threes & kept
    chains = np.zeros_like(hands)
    for _ in range(2):
        lone = (ones ^ twos) & CHAINABLE
        run = _BEST_STRAIGHT[_LONGEST_RUN[ones & CHAINABLE] + lone].astype(np.int64)
        worthwhile = COUNT[run & lone] - COUNT[run & threes] >= 2
        run = np.where(worthwhile, run, 0)
        chains = np.where(worthwhile, chains + 1, chains)
        ones, twos, threes = ones ^ run & lone, twos & ~run | threes & run, threes & ~run
    pairs = twos ^ threes
    run = pairs & pairs >> 1 & (pairs & CHAINABLE) >> 2
    chains += COUNT[run & ~(run << 1)]
    pairs &= ~(run | run << 1 | run << 2)
    return Split(ones ^ twos, pairs, threes | planes, planes, chains, count_bombs(stack))
