"""The expectation of a whole round from a full shoe."""

import numpy as np

from cardtable.engine.blackjack.analysis.hands import (
    AFTER,
    CARDS,
    PAIRS,
    Floats,
    chance_dealt,
    hand_of,
)
from cardtable.engine.blackjack.analysis.matchup import Matchup, off_the_top
from cardtable.engine.blackjack.analysis.play import Play, best_strategy
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import full_shoe
from cardtable.engine.blackjack.rules import Rules

# Splits are most of the work, and many, such as fives or tens, are nowhere near best. One whose
# rough worth trails the best other move by this much is not worked out.
# See docs/reference/blackjack-analysis.md.
_HOPELESS = 0.05


def edge(rules: Rules) -> float:
    """Return the player's expectation per initial bet, with the best move for each set of cards."""
    shoe = full_shoe(rules.decks)
    return sum(
        count / sum(shoe) * _expectation(off_the_top(rules, up)) for up, count in enumerate(shoe, 1)
    )


def _expectation(matchup: Matchup) -> float:
    rules = matchup.rules
    worths = Play(matchup).worths()
    strategy = best_strategy(rules, worths)
    played = np.maximum(worths[Move.STAND], worths[Move.HIT])
    played = np.where(strategy.doubles, worths[Move.DOUBLE], played)
    best = np.maximum(played, worths[Move.SURRENDER] if rules.surrender else -np.inf)
    if rules.max_hands > 1:
        for card, pair in PAIRS.items():
            if _rough_split(matchup, card, played) > best[pair] - _HOPELESS:
                split = Split(matchup, card, strategy).best_worth(most_hands(rules, card))
                best[pair] = max(best[pair], split)

    # A natural found by the peek takes the bet before any move, but ties with the player's.
    left = matchup.shoe - CARDS
    best -= 1 - matchup.risk(left)
    natural = hand_of([1, 10])
    best[natural] = float(rules.payout.odds) * matchup.no_natural(left)[natural]
    return float(chance_dealt(matchup.shoe) @ best)


def _rough_split(matchup: Matchup, card: int, played: Floats) -> float:
    """Return two hands, each worth what its cards would be if they had been dealt."""
    unseen = matchup.shoe - CARDS[PAIRS[card]]
    return 2 * float(unseen @ played[AFTER[hand_of([card])]] / unseen.sum())
