"""The expectation of a whole round from a full shoe."""

import numpy as np

from cardtable.engine.blackjack.analysis.hands import CARDS, chance_dealt, hand_of
from cardtable.engine.blackjack.analysis.matchup import Matchup, off_the_top
from cardtable.engine.blackjack.analysis.play import Play, best_strategy
from cardtable.engine.blackjack.analysis.split import Split, most_hands
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import full_shoe
from cardtable.engine.blackjack.rules import Rules


def edge(rules: Rules) -> float:
    """The player's expectation per initial bet, with the best move for each set of cards."""
    shoe = full_shoe(rules.decks)
    return sum(
        count / sum(shoe) * _expectation(off_the_top(rules, up)) for up, count in enumerate(shoe, 1)
    )


def _expectation(matchup: Matchup) -> float:
    rules = matchup.rules
    worths = Play(matchup).worths()
    strategy = best_strategy(rules, worths)
    best = np.maximum(worths[Move.STAND], worths[Move.HIT])
    best = np.where(strategy.doubles, worths[Move.DOUBLE], best)
    if rules.surrender:
        best = np.maximum(best, worths[Move.SURRENDER])
    if rules.max_hands > 1:
        for card in range(1, 11):
            pair = hand_of([card, card])
            split = Split(matchup, card, strategy).best_worth(most_hands(rules, card))
            best[pair] = max(best[pair], split)

    # A natural found by the peek takes the bet before any move, but ties with the player's.
    left = matchup.shoe - CARDS
    best -= 1 - matchup.risk(left)
    natural = hand_of([1, 10])
    best[natural] = float(rules.payout.odds) * matchup.no_natural(left)[natural]
    return float(chance_dealt(matchup.shoe) @ best)
