"""Deals that fit what a player has seen: the auction, the contract and the play."""

from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np

from cardtable.engine.bridge.bidding.hands import HIGH_CARDS, LENGTH, Numbers, Reals, holdings_of
from cardtable.engine.bridge.bidding.limits import SUITS
from cardtable.engine.bridge.bidding.sampling import sample_holdings
from cardtable.engine.bridge.contract import COMPASS, seat_after
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.reading import Reading
from cardtable.engine.bridge.position import Hands
from cardtable.engine.cards import RANKS, Card
from cardtable.engine.shuffle import Chance

_POOL = 1500  # deals that fit the auction, which are then weighed by the play
_ENOUGH, _MOST_POOLS = 60, 4  # what the weighed deals must be worth in equal ones, if they can
_GOLDEN_STEP = 0.6180339887498949  # its multiples spread evenly over 0 to 1, however few they are
# The odds of a trump suit, by the number of its cards that declarer's side has.
_FIT_ODDS = np.array([0.005] * 6 + [0.02, 0.2] + [1] * 6)
_USUAL_POINTS = (0, 20, 22, 24, 25, 27, 31, 34)  # of declarer's side, by the level
_HONOURS_SPREAD = 8  # the highest unseen cards, whose places are shared out fairly


def layouts(outlook: Outlook, chance: Chance) -> Iterator[Hands]:
    """Yield the four hands as they may be now, each as often as it is likely, without end."""
    deals, odds = _weighed(outlook, chance)
    # With like deals side by side, even steps give each missing honour its fair share of places.
    order = np.lexsort(_places_of_honours(outlook, deals)[::-1])
    total = np.cumsum(odds[order])
    played = np.array([holdings_of(outlook.played_by[seat]) for seat in COMPASS])
    start = chance.below(1000) / 1000
    for step in count():
        at = order[np.searchsorted(total, (start + step * _GOLDEN_STEP) % 1 * total[-1])]
        yield tuple(
            tuple(
                card for suit, bits in zip(SUITS, hand, strict=True) for card in _cards(suit, bits)
            )
            for hand in (deals[:, :, at] - played).tolist()
        )


def _weighed(outlook: Outlook, chance: Chance) -> tuple[Numbers, Reals]:
    """Return holdings as dealt, by seat from North on, by suit and by deal, with their odds."""
    seen = outlook.seen
    seats = [seat_after(seen.dealer, place) for place in range(len(COMPASS))]
    known = [[*outlook.hands.get(seat, ()), *outlook.played_by[seat]] for seat in seats]
    given, voids = np.array(list(map(holdings_of, known))), [outlook.voids[seat] for seat in seats]
    readings = {
        (COMPASS.index(seat), place): cache(Reading(outlook, seat, suit).odds)
        for seat in outlook.hidden
        for place, suit in enumerate(SUITS)
    }
    pools, weights = [], []
    for _ in range(_MOST_POOLS):
        drawn = sample_holdings(seen.calls, given, _POOL, chance, voids)
        pool = np.roll(drawn, COMPASS.index(seen.dealer), axis=0)
        odds = _contract_odds(outlook, pool)
        for (seat, suit), reading in readings.items():
            holdings, places = np.unique(pool[seat, suit], return_inverse=True)
            each = [reading(_cards(SUITS[suit], bits)) for bits in holdings.tolist()]
            odds = odds * np.array(each)[places]
        pools.append(pool)
        weights.append(odds)
        odds = np.concatenate(weights)
        if odds.sum() ** 2 >= _ENOUGH * (odds * odds).sum():
            break
    return np.concatenate(pools, axis=2), odds


def _contract_odds(outlook: Outlook, deals: Numbers) -> Reals:
    """Return the odds that the contract is chosen: by its trumps, and if unbid by its points."""
    side = deals[[COMPASS.index(outlook.declarer), COMPASS.index(outlook.dummy)]]
    odds: Reals = np.ones(deals.shape[2])
    if outlook.trumps:
        odds = _FIT_ODDS[LENGTH[side[:, SUITS.index(outlook.trumps)]].sum(axis=0)]
    if outlook.seen.calls:
        return odds
    level, _, _, doubled = outlook.contract
    usual = _USUAL_POINTS[level] + (0 if outlook.trumps else 2) - (5 if doubled else 0)
    off = (HIGH_CARDS[side].sum(axis=(0, 1)) - usual) / 6
    spread: Reals = (1 + off * off) ** 4
    return odds / spread


def _places_of_honours(outlook: Outlook, deals: Numbers) -> Numbers:
    """Return whether a hidden seat holds each of the highest unseen cards, by card and by deal."""
    hand = deals[COMPASS.index(outlook.hidden[0])]
    cards = outlook.unseen[:_HONOURS_SPREAD]
    return np.array([hand[SUITS.index(card.suit)] >> RANKS.index(card.rank) & 1 for card in cards])


@cache
def _cards(suit: str, bits: int) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for n, rank in enumerate(RANKS) if bits >> n & 1)[::-1]
