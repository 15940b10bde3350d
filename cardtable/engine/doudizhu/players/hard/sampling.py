"""Dealing the unseen cards in ways that fit all that a seat has seen."""

import hashlib
from dataclasses import replace
from itertools import accumulate

import numpy as np

from cardtable.engine.doudizhu.players.hard import masks, network
from cardtable.engine.doudizhu.players.hard.clues import (
    SHIFTS,
    clue_rows,
    no_clues,
    note,
    unknown_cards,
)
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.players.hard.network import UNIT
from cardtable.engine.doudizhu.plays import without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS
from cardtable.engine.shuffle import Chance

_DRAWN = 400  # guesses at the hidden hands
_TURNS_RECALLED = 36
_TOTAL = 1 << 20  # of the deals' weights
_NOISE_RANGE = 1 << 32
# People do not play as the policy does, so its likings are softened, and no move is ruled out.
_SOFTENING = 6
_MOST_SURPRISE = 3 * UNIT
_OTHER_KICKERS = 2 * UNIT
_MOST_LEANING = 5 * UNIT
# How much of its surprise counts against a deal; and how much of the guesses' leaning is taken
# back, since they have read the same turns. Both were fitted to the true hands of other players.
_RECALL_PERCENT = 65
_UNDO_PERCENT = 25


def _noise(count: int, columns: int, chance: Chance) -> Ints:
    """Return rows of numbers below `_NOISE_RANGE`."""
    noise = hashlib.shake_128(chance.seed().encode()).digest(4 * count * columns)
    return np.frombuffer(noise, "<u4").reshape(count, columns).astype(np.int64)


def shuffled(cards: str, count: int, chance: Chance) -> Ints:
    """Return rows of these cards, packed one by one, each row in its own order."""
    order = _noise(count, len(cards), chance).argsort(kind="stable")
    return np.array([masks.packed(rank) for rank in cards], np.int64)[order]


class Recollection:
    """A deal so far, as one seat can replay it with any guess at the other hands."""

    def __init__(self, position: Position) -> None:
        self._position, self._clues = position, no_clues(1)
        deal = Deals.dealt(np.zeros((SEATS, 1), np.int64), np.array([masks.packed(position.kitty)]))
        self._turns = []  # before each play, and now
        for play in position.plays:
            self._turns.append(deal.only(np.array([0])))
            move = Moves.of([play])
            note(self._clues, deal, move)
            deal.play(move)
        self._turns.append(deal)

    def any_deal(self) -> Deals:
        """Return a deal good only for this seat's own view: the next seat has all unseen cards."""
        return self._before(-1, self._hands(np.array([masks.packed(self._position.unseen)])))

    def likely_deals(self, most: int, chance: Chance) -> tuple[Deals, Ints]:
        """Return up to `most` different deals, and a weight for each."""
        position, now = self._position, len(self._position.plays)
        if position.shown and position.seat != position.landlord:
            is_next = (now + 1) % SEATS == 0
            following = position.shown if is_next else without(position.unseen, position.shown)
            hands = self._hands(np.array([masks.packed(following)]))
            return self._before(-1, hands), np.array([_TOTAL])
        hands, drawn, leaning = self._guessed_hands(chance)
        surprise = np.zeros_like(drawn)
        for turn in range(max(now - _TURNS_RECALLED, 0), now):
            if (now - turn) % SEATS and len(drawn) > 1:
                surprise += self._surprise(turn, hands)
        gaps = (_RECALL_PERCENT * surprise + _UNDO_PERCENT * leaning) // 100
        kept, weights = _thinned(drawn * network.odds_against(gaps - gaps.min()), most)
        return self._before(-1, hands.take(kept, axis=1)), weights

    def _guessed_hands(self, chance: Chance) -> tuple[Ints, Ints, Ints]:
        """Return different hands, how often each was drawn, and how far the clues lean to it."""
        deal = self.any_deal()
        [held], [ways] = unknown_cards(deal)
        leanings = network.leanings(clue_rows(self._clues, deal))
        best = np.where(ways, leanings, leanings.min()).max(axis=1, keepdims=True)
        gaps = np.clip(best - leanings, 0, _MOST_LEANING)
        size = int(deal.sizes[(deal.seat + 1) % SEATS, 0] - held.sum())
        counts = _drawn_counts((ways * network.odds_against(gaps)).tolist(), size, chance)
        following, first, drawn = np.unique(
            ((counts + held) << SHIFTS).sum(axis=1), return_index=True, return_counts=True
        )
        leaning = -gaps[np.arange(len(gaps)), counts[first]].sum(axis=1)
        return self._hands(following), drawn, leaning

    def _hands(self, following: Ints) -> Ints:
        """Return all three hands, given the next seat's."""
        position = self._position
        own = np.full(len(following), masks.packed(position.hand), np.int64)
        hands = np.array([own, following, masks.packed(position.unseen) - following])
        return np.roll(hands, len(position.plays), axis=0)

    def _before(self, turn: int, hands: Ints) -> Deals:
        """Return the deals as they stood before a turn, given the hands as they are now."""
        then = self._turns[turn].only(np.zeros(hands.shape[1], np.int64))
        return replace(then, hands=hands + self._turns[-1].played - then.played)

    def _surprise(self, turn: int, hands: Ints) -> Ints:
        """Return how unlikely the move of that turn was if these are the hands, in units."""
        deals, play = self._before(turn, hands), self._position.plays[turn]
        surprise, moves = np.zeros(hands.shape[1], np.int64), deals.moves()
        if not len(moves.deal):
            return surprise
        score, firsts = network.scores(deals, moves)
        gaps = np.maximum.reduceat(score, firsts).repeat(np.diff(firsts, append=len(score))) - score
        every = np.add.reduceat(network.odds_against(gaps // _SOFTENING), firsts)
        form, low = masks.form_and_low(play)
        gaps[moves.cards != masks.packed(play)] += _OTHER_KICKERS
        is_its_shape = (moves.form == form) & (moves.low == low)
        odds = np.where(is_its_shape, network.odds_against(gaps // _SOFTENING), 0)
        share = network.EVENS * np.add.reduceat(odds, firsts) // every
        surprise[moves.deal[firsts]] = np.minimum(network.gaps_of(share), _MOST_SURPRISE)
        return surprise


def _drawn_counts(odds: list[list[int]], size: int, chance: Chance) -> Ints:
    """Return rows of a count for each rank, which add up to `size`, drawn by each count's odds."""
    # From the last rank back: the odds of each count, by the cards that are still wanted.
    limits, totals = [], [1] + [0] * size
    for own in reversed(odds):
        rising = [
            list(accumulate(each * totals[n - c] if c <= n else 0 for c, each in enumerate(own)))
            for n in range(size + 1)
        ]
        totals = [row[-1] for row in rising]
        limits.append([[_NOISE_RANGE * part // (row[-1] or 1) for part in row] for row in rising])
    counts, wanted = [], np.full(_DRAWN, size)
    for own, noise in zip(np.array(limits[::-1]), _noise(len(odds), _DRAWN, chance), strict=True):
        counts.append((own[wanted] <= noise[:, None]).sum(axis=1))
        wanted -= counts[-1]
    return np.array(counts).T


def _thinned(weights: Ints, most: int) -> tuple[Ints, Ints]:
    """Return at most so many places, and weights for them that add up to about `_TOTAL`.

    The heavy keep their weights. The light are drawn at even steps, and each stands for a step.
    """
    weights = np.maximum(weights * _TOTAL // weights.sum(), 1)
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    falling = np.sort(weights)[::-1]
    steps = falling[::-1].cumsum()[::-1][:most] // np.arange(most, 0, -1)
    step = steps[np.argmax(falling[:most] <= steps)]
    marks = (np.minimum(weights, step).cumsum() + step // 2) // step
    kept = np.flatnonzero(np.diff(marks, prepend=0))[:most]
    return kept, np.maximum(weights[kept], step)
