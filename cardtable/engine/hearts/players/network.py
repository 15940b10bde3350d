"""The network by which every seat passes and plays in Hard's play-outs, each from its own view.

Its weights and sums are whole numbers below 2**24. They are held as floats for speed, and are exact
in any order of adding, so every processor gives the same merits.
"""

from collections.abc import Iterable

import numpy as np

from cardtable.engine.hearts.players import features as f
from cardtable.engine.hearts.players.playouts import Numbers, Playouts
from cardtable.engine.hearts.players.sampling import random_below
from cardtable.engine.hearts.rules import PASS_SIZE
from cardtable.engine.networks import WEIGHTS_FOLDER, falling_odds, stored_layers
from cardtable.engine.shuffle import Chance

_WEIGHTS = WEIGHTS_FOLDER / "hearts.npz"
_STEPS = 32  # of a hidden unit or a merit to 1; a merit of 1 is one unit of log odds
MOST_ACTIVE = 1023  # steps, of a hidden unit
_NOT_OFFERED = np.float32(-(2**20))

_FIRST, _SECOND, _LAST = (
    layer / f.WEIGHT_SCALE
    for layer in stored_layers(_WEIGHTS, "first", "second", "last", kind=np.float32)
)
_FIRST *= _STEPS // f.YES
_HEADS = [head.copy() for head in np.hsplit(_LAST, f.KINDS_OF_TURN)]


# The odds of a card against the best, by how many steps of merit it is behind.
_ODDS = falling_odds(2**16, _STEPS).astype(np.int32)


def merits(playouts: Playouts, offer: f.Offer) -> Numbers:
    """Return how good each card on offer is for the seat to play."""
    units = f.features(playouts)
    for weights in (_FIRST, _SECOND):
        units = units @ weights
        np.floor(units.clip(0, MOST_ACTIVE, out=units), out=units)
    units = units @ _HEADS[f.kind_of_turn(playouts)]
    return np.where(offer.holdings != 0, np.floor(units), _NOT_OFFERED)


def odds(playouts: Playouts, offer: f.Offer, doubt: int) -> Numbers:
    """Return the odds of each card on offer. With more `doubt` they are more even."""
    each = merits(playouts, offer)
    best = each[playouts.columns, each.argmax(axis=1)]
    behind = (best[:, None] - each).astype(np.int32) // doubt
    return np.asarray(_ODDS.take(behind, mode="clip"))


def next_cards(playouts: Playouts) -> Numbers:
    """Return the card that the seat to act likes best, in each hand."""
    cards = playouts.legal
    columns = np.flatnonzero(cards & cards - 1)
    if len(columns) > 0:
        some = playouts if len(columns) == len(cards) else playouts.only(columns)
        offer = f.offer(some)
        cards = cards.copy()
        cards[columns] = offer.cards(merits(some, offer).argmax(axis=1))
    return cards


def varied_cards(playouts: Playouts, chance: Chance) -> Numbers:
    """Return a card for each hand, drawn by the network's odds."""
    offer = f.offer(playouts)
    reached = odds(playouts, offer, 1).cumsum(axis=1, dtype=np.int64)
    lots = random_below(2**40, len(reached), chance) % reached[:, -1]
    return offer.cards((reached > lots[:, None]).argmax(axis=1))


def choose_passes(playouts: Playouts, seats: Iterable[int]) -> None:
    for seat in seats:
        for step in range(PASS_SIZE):
            playouts.ask_for_pass(seat, step)
            playouts.passes[seat] |= next_cards(playouts)


def play_out(playouts: Playouts) -> None:
    while not playouts.is_over:
        playouts.play(next_cards(playouts))
