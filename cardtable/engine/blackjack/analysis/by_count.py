"""What each move is worth at each true count, for every hand against one up card.

A shoe is *shifted* by taking out one each of 2 to 6 and putting in an ace and four tens. That adds
ten to the running count and keeps the shoe's size and its sevens to nines. A few shifted shoes are
analysed exactly. The true count includes the cards on the table, so each hand meets a given count
at a shift of its own, where its worth is interpolated.
"""

from typing import NamedTuple

import numpy as np

from cardtable.engine.blackjack.analysis.hands import BUST, CARDS, PAIRS, SIZE, Floats, Ints
from cardtable.engine.blackjack.analysis.matchup import Matchup
from cardtable.engine.blackjack.analysis.play import Play, best_strategy
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.analysis.true_counts import DECK_SIZE, TAGS, count_shares
from cardtable.engine.blackjack.events import Move

_SHIFT: Ints = np.array([1, -1, -1, -1, -1, -1, 0, 0, 0, 4])
_STEPS: Ints = np.arange(-3, 4)
# Hands that count more than this, either way, are too rare to need count shares of their own.
_MOST_ON_TABLE = 7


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
