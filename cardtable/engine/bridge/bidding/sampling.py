"""Random deals that fit an auction.

Suit lengths are drawn first, at their true odds among those that the calls allow. The cards are
then dealt to those lengths, and each deal is weighed by how readily the system would have made the
calls with it. No call rules a deal out, so there is an answer however a player has strayed.
"""

from collections.abc import Collection, Sequence
from itertools import product
from math import factorial

import numpy as np

from cardtable.engine.bridge.bidding.hands import (
    HAS,
    HIGH_CARDS,
    LENGTH,
    WHOLE_SUIT,
    Hands,
    Numbers,
    Reals,
)
from cardtable.engine.bridge.bidding.limits import (
    MOST_CARDS,
    MOST_POINTS,
    SHAPE_POINTS,
    SUITS,
    Trait,
)
from cardtable.engine.bridge.bidding.meaning import LEEWAY, Meaning
from cardtable.engine.bridge.bidding.reading import Turn, turn_after
from cardtable.engine.bridge.bidding.stage import SEATS
from cardtable.engine.shuffle import Chance

_LENGTHS = MOST_CARDS + 1  # that a suit can have
_SHAPES = np.array(
    [each for each in product(range(_LENGTHS), repeat=len(SUITS)) if sum(each) == MOST_CARDS]
)
_FACTORIALS = np.array([float(factorial(cards)) for cards in range(_LENGTHS)])
_DIGITS = _LENGTHS ** np.arange(len(SUITS))
_PLACE_OF_SHAPE = np.zeros(_LENGTHS ** len(SUITS), np.int16)
_PLACE_OF_SHAPE[_SHAPES @ _DIGITS] = np.arange(len(_SHAPES))
_MOST_SHAPE_MISS = 40  # points; with more, a shape's odds could round to 0
_LIKELY_SHAPES = 120  # of each hand, which are all that is tried at first
_SHUFFLES = 256  # of each suit, for a batch
_BATCH, _MOST_BATCHES = 5000, 10
_FEWEST_WEIGHED, _MOST_WEIGHED = 20, 1500  # deals of a batch
# Doubts, which grow with a hand's distance from the call. Each 1 divides its odds by e.
_MOST_FOR_A_STRAY = 8.0  # a call that the system never makes
_FOR_ANOTHER_CALL, _MOST_FOR_ANOTHER_CALL = 4.0, 12.0  # a hand with which it makes another
_FOR_JUDGEMENT, _FOR_A_POINT = 1.8, 0.4  # one with which it might be led to this call


def generator_from(chance: Chance) -> np.random.Generator:
    return np.random.default_rng(int(chance.seed(), 16))


def sample_holdings(
    calls: Sequence[str],
    given: Numbers,
    count: int,
    chance: Chance,
    voids: Sequence[Collection[str]] = ((),) * SEATS,
) -> Numbers:
    """Return `count` deals that fit the calls, as holdings by seat, by suit and by deal.

    Seats count from the dealer. `given` has cards that each was dealt, and all 13 for one at least.
    In the suits of its `voids`, a seat has no other cards. A deal may come up more than once.
    """
    random = generator_from(chance)
    stage = turn_after(calls).stage
    meanings = [[said.meaning for said in stage.said[seat::SEATS]] for seat in range(SEATS)]
    hidden = [seat for seat in range(SEATS) if LENGTH[given[seat]].sum() < MOST_CARDS]
    odds = [_shape_odds(meanings[seat], given[seat], voids[seat]) for seat in range(SEATS)]
    layouts, layout_odds = _layouts(odds, _LIKELY_SHAPES)
    if not layout_odds.any():
        layouts, layout_odds = _layouts(odds, len(_SHAPES))
    batches, doubts = [], []
    for _ in range(_MOST_BATCHES):
        drawn = layouts[:, random.permutation(_drawn(layout_odds, _BATCH, random))]
        deals = _dealt(_SHAPES[drawn], given, random)
        miss = np.zeros(_BATCH, np.int64)
        for seat in hidden:
            low, high = _high_card_range(meanings[seat])
            held = HIGH_CARDS[deals[seat]].sum(axis=0)
            miss += np.maximum(np.maximum(low - held, held - high), 0)
        nearest = np.flatnonzero(
            miss <= max(miss.min(), np.partition(miss, _FEWEST_WEIGHED)[_FEWEST_WEIGHED])
        )
        batches.append(deals[:, :, nearest[:_MOST_WEIGHED]])
        doubts.append(_doubts(calls, hidden, batches[-1]))
        weights = np.exp(min(map(np.min, doubts)) - np.concatenate(doubts))
        if weights.sum() >= count:
            break
    chosen = random.permutation(_drawn(weights, count, random))
    return np.concatenate(batches, axis=2)[:, :, chosen]


def _drawn(odds: Reals, count: int, random: np.random.Generator) -> Numbers:
    """Draw places by their odds at even steps, which repeats none more often than it must."""
    total = np.cumsum(odds)
    steps: Reals = (np.arange(count) + random.random()) * total[-1] / count
    return np.searchsorted(total, steps, "right")


def _shape_odds(meanings: list[Meaning], given: Numbers, voids: Collection[str]) -> Reals:
    """Return the relative odds of each shape for one hand."""
    more = _SHAPES - LENGTH[given]
    is_possible = (more >= 0).all(axis=1)
    for suit in voids:
        is_possible &= more[:, SUITS.index(suit)] == 0
    hands = Hands((1 << _SHAPES.T) - 1)
    miss = np.zeros(len(_SHAPES))
    for meaning in meanings:
        shapes = [
            tuple(limit for limit in limits if limit.trait in (Trait.LENGTH, Trait.EVENNESS))
            for limits in meaning.hands
        ]
        if all(shapes):
            miss += np.min([hands.distance(limits) for limits in shapes], axis=0)
    odds = np.exp(-np.minimum(miss, _MOST_SHAPE_MISS)) / _FACTORIALS[np.maximum(more, 0)].prod(
        axis=1
    )
    return np.where(is_possible, odds, 0)


def _layouts(odds: list[Reals], most: int) -> tuple[Numbers, Reals]:
    """Return the ways to give each seat a shape, by seat, and their odds."""
    freedom = [(each.sum() / each.max(), np.count_nonzero(each)) for each in odds]
    *drawn, last = sorted(range(SEATS), key=freedom.__getitem__)
    likely = [
        np.argsort(-odds[seat], kind="stable")[: min(most, np.count_nonzero(odds[seat]))]
        for seat in drawn
    ]
    shapes = np.array([grid.ravel() for grid in np.meshgrid(*likely)])
    left = MOST_CARDS - _SHAPES[shapes[0]] - _SHAPES[shapes[1]] - _SHAPES[shapes[2]]
    is_whole = (left >= 0).all(axis=1)
    layouts = np.zeros((SEATS, np.count_nonzero(is_whole)), np.int64)
    layouts[drawn] = shapes[:, is_whole]
    layouts[last] = _PLACE_OF_SHAPE[left[is_whole] @ _DIGITS]
    return layouts, np.prod([odds[seat][layouts[seat]] for seat in range(SEATS)], axis=0)


def _dealt(lengths: Numbers, given: Numbers, random: np.random.Generator) -> Numbers:
    """Deal the unseen cards to these lengths, which are by seat, by deal and by suit."""
    deals = np.empty((SEATS, len(SUITS), _BATCH), np.int64)
    for suit in range(len(SUITS)):
        unseen = 1 << np.flatnonzero(HAS[WHOLE_SUIT - given[:, suit].sum()])
        tops = np.zeros((_SHUFFLES, len(unseen) + 1), np.int64)  # each shuffle's first cards
        tops[:, 1:] = random.permuted(np.tile(unseen, (_SHUFFLES, 1)), axis=1).cumsum(axis=1)
        place = random.integers(_SHUFFLES, size=_BATCH) * tops.shape[1]
        for seat in range(SEATS):
            end = place + lengths[seat, :, suit] - LENGTH[given[seat, suit]]
            deals[seat, suit] = tops.take(end) - tops.take(place) + given[seat, suit]
            place = end
    return deals


def _high_card_range(meanings: list[Meaning]) -> tuple[int, int]:
    least, most = 0, MOST_POINTS
    for meaning in meanings:
        leeway = LEEWAY if meaning.judged else 0
        counts = [[each for each in kind if each.trait in SHAPE_POINTS] for kind in meaning.hands]
        if all(counts):
            low = min(max(each.low - SHAPE_POINTS[each.trait] for each in kind) for kind in counts)
            high = max(min(each.high for each in kind) for kind in counts)
            least, most = max(least, low - leeway), min(most, high + leeway)
    return min(least, most), max(least, most)


def _doubts(calls: Sequence[str], hidden: list[int], deals: Numbers) -> Reals:
    """Return minus the logarithm of the chance that each deal would be bid in this way."""
    doubts = np.zeros(deals.shape[2])
    for seat in hidden:
        hands = Hands(deals[seat])
        for made in range(seat, len(calls), SEATS):
            doubts += _doubt(turn_after(calls[:made]), calls[made], hands)
    return doubts


def _doubt(turn: Turn, call: str, hands: Hands) -> Reals:
    rules = turn.rules_for(call)
    distance: Reals = np.min([hands.distance(each.limits) for each in rules], axis=0)
    if all(each.call != call for each in turn.rules):
        return np.minimum(distance, _MOST_FOR_A_STRAY)
    chosen = hands.choices(turn.rules)
    doubt = np.minimum(_FOR_ANOTHER_CALL + distance, _MOST_FOR_ANOTHER_CALL)
    if any(each.judged for each in rules):
        is_open = np.array([each.judged for each in turn.rules])[chosen] & (distance <= LEEWAY)
        doubt = np.where(is_open, _FOR_JUDGEMENT + _FOR_A_POINT * distance, doubt)
    is_made = np.array([each.call == call for each in turn.rules])[chosen]
    return np.where(is_made, np.minimum(distance, 2) / 2, doubt)
