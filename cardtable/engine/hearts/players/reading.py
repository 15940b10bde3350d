"""Reading the table: a deal is likelier if the others' passes and plays make sense in it."""

from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import DECK, RANKS
from cardtable.engine.hearts.players import features as f
from cardtable.engine.hearts.players import network
from cardtable.engine.hearts.players.playouts import (
    COUNT,
    SUIT_SHIFTS,
    Numbers,
    Playouts,
    bits,
    holding,
    shift_of,
)
from cardtable.engine.hearts.players.sampling import random_below
from cardtable.engine.hearts.players.stakes import Stakes
from cardtable.engine.hearts.rules import PASS_SIZE, SEATS, Direction, Position
from cardtable.engine.shuffle import Chance

_BOLD_ONE_IN = 8  # seats, before their play shows anything
_DOUBT = 3  # people, and Hard itself, are less set in their ways than the network
_WHIM_ONE_IN = 6  # choices, which are taken to be any legal card
_FEWEST_DEALS = 40  # no deal is left with more than one part in so many of all the weight
_LEVELLINGS = 8  # each cut lowers the total, and so calls for another
_SURE = 2**12  # a likelihood of 1
_HEAVIEST = 2**30  # the weight of the likeliest deal


class Deals(NamedTuple):
    """Ways that the cards may lie, played up to the present turn, and how likely each is."""

    playouts: Playouts
    weights: Numbers


def read(position: Position, hands: Numbers, chance: Chance, keep_all: bool) -> Deals:
    """Follow the hand so far in each deal. Unless `keep_all`, unlikely deals may be dropped."""
    playouts = set_up(position, hands)
    playouts.bold = random_below(_BOLD_ONE_IN, hands.size, chance).reshape(hands.shape) == 0
    playouts.bold[position.seat] = False
    weights = np.full(hands.shape[1], _HEAVIEST)
    if position.received:
        weights = _weighed(weights, _pass_likelihood(position, playouts, chance))
    for card in position.plays:
        if playouts.played % SEATS == 1 and not keep_all:
            playouts, weights = _thinned(Deals(playouts, weights), chance)
        if playouts.played > 0 and playouts.turn[0] != position.seat:
            weights = _weighed(weights, _likelihood(playouts, bits([card])))
        playouts.play(np.full_like(playouts.columns, bits([card])))
    return Deals(playouts, weights if keep_all else _levelled(weights))


def set_up(position: Position, hands: Numbers) -> Playouts:
    """Return these deals before the first lead, with the passes that the seat knows of."""
    offset = position.direction.offset
    playouts = Playouts(hands, position.rules.jack_of_diamonds, offset)
    playouts.aims[:] = Stakes(position).aims[:, :, None]
    playouts.passes[position.seat] = bits(position.passed)
    playouts.passes[position.seat - offset] |= bits(position.received)
    return playouts


def drawn(weights: Numbers, count: int, chance: Chance) -> Numbers:
    """Return how often each deal comes up in `count` draws, spread evenly over the weights."""
    total = int(weights.sum())
    reached = (weights.cumsum() * count + int(random_below(total, 1, chance)[0])) // total
    return np.asarray(np.diff(reached, prepend=0))


def _weighed(weights: Numbers, likelihood: Numbers) -> Numbers:
    weights = weights * likelihood
    return np.asarray(weights // max(int(weights.max()) // _HEAVIEST, 1) + 1)


def _levelled(weights: Numbers) -> Numbers:
    """Cut down the heaviest deals, so that a surprising play leaves more than a few that count."""
    for _ in range(_LEVELLINGS):
        weights = np.minimum(weights, int(weights.sum()) // _FEWEST_DEALS + 1)
    return weights


def _thinned(deals: Deals, chance: Chance) -> Deals:
    """Let the light deals draw lots, and give the winners the weight of those that go."""
    playouts, weights = deals
    least = int(weights.sum()) // (2 * len(weights)) + 1
    kept = np.flatnonzero(weights > random_below(least, len(weights), chance))
    return Deals(playouts.only(kept), np.maximum(weights[kept], least))


def _likelihood(playouts: Playouts, card: int) -> Numbers:
    """Return how likely the seat to act is to choose this card, in each deal."""
    legal = playouts.legal
    likelihood, columns = np.full(len(legal), _SURE), np.flatnonzero(legal != card)
    if len(columns) == 0:
        return likelihood
    some = playouts.only(columns)
    offer, shift = f.offer(some), int(shift_of(np.array(card)))
    odds = network.odds(some, offer, _DOUBT)
    equals = holding(some.equals(np.full_like(columns, card)), shift)
    is_in_suit = (offer.shifts == shift).T.repeat(f.PILE_SIZE, axis=1)
    is_equal = is_in_suit & (offer.holdings & equals[:, None] != 0)
    reasoned = _SURE * np.where(is_equal, odds, 0).sum(axis=1, dtype=np.int64) // odds.sum(axis=1)
    reasoned //= COUNT.take(equals)
    whim = _SURE // COUNT.take(holding(legal[columns], SUIT_SHIFTS)).sum(axis=0, dtype=np.int64)
    likelihood[columns] = ((_WHIM_ONE_IN - 1) * reasoned + whim) // _WHIM_ONE_IN
    return likelihood


def _pass_likelihood(position: Position, playouts: Playouts, chance: Chance) -> Numbers:
    """Return how likely the giver is to pass each of its three cards beside the other two."""
    giver, received = (position.seat - position.direction.offset) % SEATS, bits(position.received)
    before = playouts.only(playouts.columns)
    if position.direction is Direction.ACROSS:
        before.hands[giver] ^= bits(position.passed) | received
    else:
        before.hands[giver] ^= _guessed_pass(before.hands[giver], chance) | received
    before.ask_for_pass(giver, PASS_SIZE - 1)
    likelihood = np.ones_like(before.columns)
    for card in position.received:
        before.passes[giver] = received ^ bits([card])
        likelihood *= _likelihood(before, bits([card]))
    return likelihood // _SURE + 1


def _guessed_pass(hands: Numbers, chance: Chance) -> Numbers:
    """Return three cards of each hand that may have been passed to it: high ones, more often."""
    cards = np.array([bits([card]) for card in DECK])
    heights = np.array([RANKS.index(card.rank) for card in DECK])
    held = np.nonzero(hands[:, None] & cards)[1].reshape(len(hands), -1)
    luck = random_below(len(RANKS), held.size, chance).reshape(held.shape)
    ranked = np.sort((heights[held] + luck) * len(DECK) + held, axis=1)
    return np.asarray(cards[ranked[:, -PASS_SIZE:] % len(DECK)].sum(axis=1))
