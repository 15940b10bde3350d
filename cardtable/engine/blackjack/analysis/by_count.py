"""What each move is worth at each true count, for every hand against one up card.

A shoe is *shifted* by taking out one each of 2 to 6 and putting in an ace and four tens. That adds
ten to the running count and keeps the shoe's size and its sevens to nines. A few shifted shoes are
analysed exactly. The true count includes the cards on the table, so each hand meets a given count
at a shift of its own, where its worth is interpolated.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.analysis.hands import BUST, CARDS, PAIRS, SIZE, Floats, Ints
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.analysis.play import Play, best_strategy
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.events import Move

DECK_SIZE = 52
TAGS: Ints = np.array([-1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
# The first and the last stand for all the counts beyond them too.
TRUE_COUNTS = range(-9, 12)

_TAG_VARIANCE = 40 / DECK_SIZE
_ON_TABLE = 3  # the up card and, as a rule, two of the player's
_SHIFT: Ints = np.array([1, -1, -1, -1, -1, -1, 0, 0, 0, 4])
_STEPS: Ints = np.arange(-3, 4)
# Hands that count more than this, either way, are too rare to need count shares of their own.
_MOST_ON_TABLE = 7


class CountShares(NamedTuple):
    """How often each of `TRUE_COUNTS` comes up at a decision, and its mean before flooring."""

    shares: Floats
    means: Floats


@lru_cache(maxsize=128)
def count_shares(decks: int, depth: int, on_table: int) -> CountShares:
    """Return the counts up to the cut card, given that the cards on the table count `on_table`.

    The count of the earlier rounds' cards is taken to be normal, with its exact mean.
    """
    others = DECK_SIZE * decks - _ON_TABLE
    seen = np.arange(DECK_SIZE * decks * depth // 100 - 1)[:, None]
    earlier = np.arange(-10 * decks - 5, 10 * decks + 6)
    variance = np.maximum(_TAG_VARIANCE * seen * (others - seen) / (others - 1), 1e-3)
    chances = np.exp(-((earlier + on_table * seen / others) ** 2) / (2 * variance))
    chances *= abs(earlier + on_table) <= others - seen
    chances /= chances.sum(axis=1, keepdims=True).clip(1e-300) * len(seen)

    exact = (earlier + on_table) * DECK_SIZE / (others - seen)
    floored = np.floor(exact).astype(np.int64).clip(TRUE_COUNTS[0], TRUE_COUNTS[-1])
    places = (floored - TRUE_COUNTS[0]).ravel()
    shares = np.bincount(places, chances.ravel(), len(TRUE_COUNTS)).astype(np.float64)
    sums = np.bincount(places, (chances * exact).ravel(), len(TRUE_COUNTS))
    return CountShares(shares, np.where(shares > 0, sums / shares.clip(1e-300), TRUE_COUNTS))


class ByCount(NamedTuple):
    """Tables with a row for each hand and a column for each of `TRUE_COUNTS`."""

    shares: Floats  # how often the hand meets that count
    worths: dict[Move, Floats]


def by_count(matchup: Matchup) -> ByCount:
    """Return the tables for a matchup off the top of the shoe."""
    rules = matchup.rules
    # Steps of at least three true counts, so that the seven shoes reach from -10 to +10.
    step = -(-rules.decks // 3) * _SHIFT
    shoes = matchup.shoe + _STEPS[:, None] * step
    exact = [_worths(Matchup(rules, matchup.up, shoe)) for shoe in shoes]

    on_table = CARDS @ TAGS + TAGS[matchup.up - 1]
    limit = _MOST_ON_TABLE
    spreads = np.array(
        [count_shares(rules.decks, rules.depth, n) for n in range(-limit, limit + 1)]
    )
    shares, means = spreads[on_table.clip(-limit, limit) + limit].transpose(1, 0, 2)
    running = means * (matchup.shoe.sum() - SIZE)[:, None] / DECK_SIZE
    places = (running - on_table[:, None]) / -(step @ TAGS) - _STEPS[0]

    # With few decks, some of the shoes lack the cards of a hand.
    can_deal = (shoes[:, None] >= CARDS).all(axis=2)
    lowest = can_deal.argmax(axis=0)[:, None]
    highest = lowest + can_deal.sum(axis=0)[:, None] - 1
    middle = np.rint(places).astype(np.int64).clip(lowest + 1, highest - 1).clip(1, len(shoes) - 2)
    worths = {
        move: _on_parabola(np.array([shoe[move] for shoe in exact]), middle, places)
        for move in exact[0]
    }
    return ByCount(shares * (highest - lowest >= 2), worths)


def _worths(matchup: Matchup) -> dict[Move, Floats]:
    rules = matchup.rules
    worths = Play(matchup).worths()
    strategy = best_strategy(rules, worths)
    splits = np.zeros(BUST)
    for card, pair in PAIRS.items():
        if rules.max_hands > 1 and matchup.shoe[card - 1] >= 2:
            splits[pair] = Split(matchup, card, strategy).best_worth(most_hands(rules, card))
    return worths | {Move.SPLIT: splits}


def _on_parabola(by_shoe: Floats, middle: Ints, places: Floats) -> Floats:
    """Interpolate each hand's worths at `places`, through the three shoes around `middle`."""
    hands = np.arange(BUST)[:, None]
    before, at, after = (by_shoe[middle + side, hands] for side in (-1, 0, 1))
    away = places - middle
    worths: Floats = at + away * (after - before) / 2 + away**2 * (after - 2 * at + before) / 2
    return worths
