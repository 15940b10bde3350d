"""Dealing the unseen cards in ways that fit all that a seat has seen."""

import hashlib

import numpy as np

from cardtable.engine.doudizhu.players.hard import masks, network
from cardtable.engine.doudizhu.players.hard.deals import Deals
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.plays import without
from cardtable.engine.doudizhu.position import Position, play_to_beat
from cardtable.engine.doudizhu.rules import SEATS
from cardtable.engine.shuffle import Chance

_DRAWN = 600
_TURNS_RECALLED = 15
# Surprise is counted in halvings of a deal's likelihood, times `_HALVING`. People do not play as
# the network does, so no single play may count for much.
_HALVING = 96
_MOST_SURPRISE = 3 * _HALVING
_OTHER_KICKERS = _HALVING


def shuffled(cards: str, count: int, chance: Chance) -> Ints:
    """Return rows of these cards, packed one by one, each row in its own order."""
    noise = hashlib.shake_128(chance.seed().encode()).digest(4 * count * len(cards))
    keys = np.frombuffer(noise, "<u4").reshape(count, len(cards))
    return np.array([masks.packed(rank) for rank in cards], np.int64)[keys.argsort(kind="stable")]


def likely_deals(position: Position, most: int, chance: Chance) -> tuple[Deals, Ints]:
    """Return up to `most` different deals, and how many of `most` draws gave each."""
    hands, drawn = _possible_hands(position, chance)
    surprise = _surprise(position, hands)
    halvings = (surprise - surprise.min() + _HALVING // 2) // _HALVING
    totals = (drawn << 24 >> np.minimum(halvings, 24)).cumsum()
    marks = (2 * np.arange(most) + 1) * totals[-1] // (2 * most)
    chosen, counts = np.unique(np.searchsorted(totals, marks, "right"), return_counts=True)
    return _before(position, len(position.plays), hands.take(chosen, axis=1)), counts


def any_deal(position: Position) -> Deals:
    """Return a deal good only for scoring this seat's moves: the next seat has all unseen cards."""
    turn = len(position.plays)
    hands = np.array([[masks.packed(position.hand)], [masks.packed(position.unseen)], [0]])
    return _before(position, turn, np.roll(hands, turn, axis=0))


def _possible_hands(position: Position, chance: Chance) -> tuple[Ints, Ints]:
    """Draw hands of the right sizes, with the kitty in the landlord's, and count repeats."""
    own = len(position.plays) % SEATS
    first, second = (seat for seat in range(SEATS) if seat != own)
    known = position.kitty_left if own else ""
    size = position.cards_left((position.landlord + first) % SEATS) - len(known)
    cards = shuffled(without(position.unseen, known), _DRAWN, chance)
    different, drawn = np.unique(cards[:, :size].sum(axis=1), return_counts=True)
    hands = np.full((SEATS, len(different)), masks.packed(position.hand), np.int64)
    hands[first] = different + masks.packed(known)
    hands[second] = masks.packed(position.unseen) - hands[first]
    return hands, drawn


def _before(position: Position, turn: int, hands: Ints) -> Deals:
    """Return the deals as they stood before an earlier turn, given the hands as they are now."""
    plays, count = position.plays, hands.shape[1]
    since = ["".join(plays[turn + (seat - turn) % SEATS :: SEATS]) for seat in range(SEATS)]
    sizes = [
        [position.cards_left((position.landlord + seat) % SEATS) + len(since[seat])]
        for seat in range(SEATS)
    ]
    form, low = masks.form_and_low(play_to_beat(plays[:turn]))
    passes = 1 if turn > 0 and not plays[turn - 1] else 0
    return Deals(
        turn % SEATS,
        hands + np.array([[masks.packed(cards)] for cards in since]),
        np.repeat(sizes, count, axis=1),
        *np.repeat([[form], [low], [passes]], count, axis=1),
    )


def _surprise(position: Position, hands: Ints) -> Ints:
    """Return how far the others' last moves fall short of the best, if these are the hands."""
    now, count = len(position.plays), hands.shape[1]
    total = np.zeros(count, np.int64)
    for turn in range(max(now - _TURNS_RECALLED, 0), now):
        if (now - turn) % SEATS == 0 or count == 1:
            continue
        deals, play = _before(position, turn, hands), position.plays[turn]
        moves = deals.moves()
        if not len(moves.deal):
            continue
        score, firsts = network.scores(deals, moves)
        form, low = masks.form_and_low(play)
        made = score - _OTHER_KICKERS * (moves.cards != masks.packed(play))
        made[(moves.form != form) | (moves.low != low)] = score.min() - _MOST_SURPRISE
        gap = np.maximum.reduceat(score, firsts) - np.maximum.reduceat(made, firsts)
        total[moves.deal[firsts]] += np.minimum(gap, _MOST_SURPRISE)
    return total
