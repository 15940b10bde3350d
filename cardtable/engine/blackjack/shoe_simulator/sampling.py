"""Shuffling shoes from a seed, and tallying an exact number of their rounds.

Only PCG64's raw numbers are used, because NumPy may change its shuffles between versions.
"""

import numpy as np

from cardtable.engine.blackjack.betting import CountTally
from cardtable.engine.blackjack.position import full_shoe
from cardtable.engine.blackjack.rules import CHIP, Rules
from cardtable.engine.blackjack.shoe_simulator.decisions import Decisions
from cardtable.engine.blackjack.shoe_simulator.rounds import Results, play_out
from cardtable.engine.blackjack.shoe_simulator.shoes import Cards, Shoes
from cardtable.engine.blackjack.shoe_simulator.totals import UNIT
from cardtable.engine.blackjack.simulation import Tally
from cardtable.engine.cards import DECK

# Fewer spend their time on calls to NumPy, and more leave the processor's cache.
_MOST_SHOES = 12_500
# A little under the usual 5.4, so that the shoes which are shuffled for some rounds are enough.
_CARDS_A_ROUND = 5.3
# Beyond any true count, and any round's result: four doubled hands and insurance.
_COUNT_LIMIT, _NET_LIMIT = len(DECK) + 1, 10 * UNIT


def tally_rounds(rules: Rules, decisions: Decisions, rounds: int, seed: int) -> CountTally:
    """Play whole shoes, and as much of one more as makes up the number of rounds."""
    bits = np.random.PCG64(seed)

    def reshuffle(column: int, discards: Cards) -> Cards:
        return discards[np.argsort(bits.random_raw(len(discards)), kind="stable")]

    rounds_a_shoe = len(DECK) * rules.decks * rules.depth / 100 / _CARDS_A_ROUND
    tally = CountTally()
    while wanted := rounds - tally.rounds:
        count = min(_MOST_SHOES, int(1.04 * wanted / rounds_a_shoe) + 2)
        shoes = Shoes(shuffled_shoes(rules.decks, count, bits), rules.depth, reshuffle)
        tally += _tally(_first_rounds(list(play_out(rules, decisions, shoes)), wanted))
    return tally


def shuffled_shoes(decks: int, count: int, bits: np.random.PCG64) -> Cards:
    """Return a column for each shoe, shuffled by Fisher-Yates."""
    pack = np.repeat(np.arange(1, 11, dtype=np.int8), full_shoe(decks))
    cards = np.repeat(pack[:, None], count, axis=1)
    flat, columns = cards.reshape(-1), np.arange(count)
    for last in range(len(pack) - 1, 0, -1):
        words = bits.random_raw((count + 1) // 2).view(np.uint32)[:count]
        # Scaling 32 bits favours no place by more than one part in ten million.
        places = words.astype(np.int64)
        places *= last + 1
        places >>= 32
        places *= count
        places += columns
        chosen = flat.take(places)
        flat[places] = cards[last]
        cards[last] = chosen
    return cards


def _first_rounds(played: list[Results], wanted: int) -> list[Results]:
    """Return at most `wanted` rounds, shoe by shoe, since all the shoes' early rounds are alike."""
    if sum(len(results.columns) for results in played) <= wanted:
        return played
    ends = np.bincount(np.concatenate([results.columns for results in played])).cumsum()
    last_shoe = int(np.searchsorted(ends, wanted))
    in_last_shoe = wanted - (ends[last_shoe - 1] if last_shoe else 0)
    kept = []
    for number, results in enumerate(played):
        shoes = last_shoe + 1 if number < in_last_shoe else last_shoe
        stop = np.searchsorted(results.columns, shoes)
        kept.append(Results(*(entries[:stop] for entries in results)))
    return kept


def _tally(played: list[Results]) -> CountTally:
    counts, nets = np.arange(-_COUNT_LIMIT, _COUNT_LIMIT), np.arange(-_NET_LIMIT, _NET_LIMIT)
    times = np.zeros(len(counts) * len(nets), np.int64)
    for results in played:
        places = (results.true_counts + _COUNT_LIMIT) * len(nets) + (results.nets + _NET_LIMIT)
        times += np.bincount(places, minlength=len(times))
    hundredths = nets * (CHIP // UNIT)
    sums = times.reshape(len(counts), -1) @ hundredths[:, None] ** np.arange(3)
    rows = zip(counts.tolist(), sums.tolist(), strict=True)
    return CountTally({count: Tally(*row) for count, row in rows if row[0]})
