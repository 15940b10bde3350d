"""How every seat passes and plays within Hard's play-outs: from its own cards and the table.

Each turn offers a few cards, each in a role such as "the highest heart that ducks". A card's merit
is a sum of weights, looked up by its role and by features of the position. The weights are whole
numbers, so the choice is the same on every machine.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from cardtable.engine.hearts.players.playouts import (
    HEARTS,
    QUEEN,
    SUIT,
    TWO_OF_CLUBS,
    TWOS,
    Numbers,
    Playouts,
)
from cardtable.engine.hearts.rules import HAND_SIZE, PASS_SIZE, SEATS

# The first role of each kind of turn. A shooter has a second set of weights for them all.
_LEAD, _DISCARD, _PASS, _FOLLOW, _ROLES = 0, 10, 20, 30, 78
_FEATURE_SIZES = (35, 25, 48, 16, 44, 24, 48, 20)
_STARTS = np.cumsum([0, *_FEATURE_SIZES]).tolist()
WEIGHT_COUNT = 2 * _ROLES * _STARTS[-1]  # it must fit in 16 bits

_COUNT = np.array([holding.bit_count() for holding in range(SUIT + 1)], np.int16)
_HIGHEST = np.array([1 << holding.bit_length() >> 1 for holding in range(SUIT + 1)], np.int16)
_SUIT_SHIFTS = np.array([[0], [16], [32], [48]])
_FREE_SHIFTS = np.vstack([_SUIT_SHIFTS, _SUIT_SHIFTS, [[0], [48]]])
_ROWS = np.arange(len(_FREE_SHIFTS), dtype=np.int16)[:, None]


class Candidates(NamedTuple):
    """A row for each card on offer, which is 0 where there is none, and its weights' places."""

    columns: Numbers
    seats: Numbers
    shooting: Numbers
    cards: Numbers
    places: list[Numbers]


Chooser: TypeAlias = Callable[[Candidates], Numbers]


class _View(NamedTuple):
    """What the seat knows. `others` is every card that it has not seen played and does not hold."""

    columns: Numbers
    seats: Numbers
    shooting: Numbers
    hand: Numbers
    others: Numbers
    voids_behind: Numbers
    queen: Numbers
    jack: Numbers
    pot: Numbers
    moon: Numbers
    has_exit: Numbers

    def only(self, columns: Numbers) -> "_View":
        return _View(*(values.take(columns) for values in self))


def best_card(weights: Numbers, candidates: Candidates) -> Numbers:
    merits = sum(weights.take(places) for places in candidates.places)
    # The row rides in the low bits, because `argmax` down the first axis is slow.
    rows = _ROWS[: len(candidates.cards)]
    best = (((merits + 1024) * 16 + rows) * (candidates.cards != 0)).max(axis=0) & 15
    return np.asarray(candidates.cards[best, np.arange(len(best))])


def passes(playouts: Playouts, choose: Chooser) -> Numbers:
    """Return the cards that each seat would pass."""
    chosen = np.zeros_like(playouts.hands)
    for seat, dealt in enumerate(playouts.hands):
        for step in range(PASS_SIZE):
            hand = dealt & ~chosen[seat]
            view = _view(playouts, 0 * dealt + seat, hand, playouts.unplayed & ~dealt)
            chosen[seat] |= choose(_free_candidates(view, _PASS, hand, playouts.jack, step))
    return chosen


def play_out(playouts: Playouts, choose: Chooser) -> None:
    while playouts.played < SEATS * HAND_SIZE:
        playouts.play(next_cards(playouts, choose))


def next_cards(playouts: Playouts, choose: Chooser) -> Numbers:
    hand, (number, place) = playouts.hand, divmod(playouts.played, SEATS)
    if playouts.played == 0:
        return hand & TWO_OF_CLUBS
    if number == HAND_SIZE - 1:
        return hand
    view, stage = _view(playouts, playouts.turn, hand, playouts.unplayed ^ hand), (number + 2) // 3
    if place == 0:
        allowed = _without(hand, HEARTS * (playouts.fallen == 0))
        return choose(_free_candidates(view, _LEAD, allowed, playouts.jack, stage))
    chosen, can_follow = np.empty_like(hand), hand >> playouts.led & SUIT != 0
    some = view.only(np.flatnonzero(can_follow))
    chosen[some.columns] = choose(_following_candidates(some, playouts, stage))
    some = view.only(np.flatnonzero(~can_follow))
    allowed = some.hand if number else _without(some.hand, HEARTS | QUEEN)
    candidates = _free_candidates(some, _DISCARD, allowed, playouts.jack[some.columns], stage)
    chosen[some.columns] = choose(candidates)
    return chosen


def _without(hand: Numbers, barred: Numbers | int) -> Numbers:
    return np.where(hand & ~barred, hand & ~barred, hand)


def _ends(holdings: Numbers) -> list[Numbers]:
    return [holdings & -holdings, _HIGHEST.take(holdings)]


def _free_candidates(
    view: _View, role: int, allowed: Numbers, jack: Numbers, stage: int
) -> Candidates:
    """Return the lowest and highest of each suit, the queen and the jack."""
    plain = _suit(allowed & ~(QUEEN | jack), _SUIT_SHIFTS)
    cards = np.vstack([*_ends(plain), allowed & QUEEN, (allowed & jack) >> 48], dtype=np.int16)
    return _candidates(view, role + _ROWS, _FREE_SHIFTS, cards, stage)


def _following_candidates(view: _View, playouts: Playouts, stage: int) -> Candidates:
    """Return the lowest and highest that duck, the same that win, and the queen or jack."""
    led = playouts.led[view.columns]
    top, holding = _suit(playouts.top[view.columns], led), _suit(view.hand, led)
    prize = holding & _suit(QUEEN | playouts.jack[view.columns], led)
    winners = (holding ^ prize) & -top
    cards = np.vstack([*_ends(holding ^ prize ^ winners), *_ends(winners), prize])
    first_role = _FOLLOW + 24 if playouts.played % SEATS == SEATS - 1 else _FOLLOW
    roles = first_role + 6 * (led >> 4).astype(np.int16) + _ROWS[: len(cards)]
    roles[-1] += prize > top
    return _candidates(view, roles, led, cards, stage)


def _view(playouts: Playouts, seats: Numbers, hand: Numbers, others: Numbers) -> _View:
    place, scorers, jack = playouts.played % SEATS, playouts.scorers, playouts.jack
    is_alone, is_mine = scorers & scorers - 1 == 0, scorers == 1 << seats
    is_winning = (scorers == 1 << playouts.winner) & (place > 0)
    progress = np.int16(0) + (playouts.fallen > 5) + (playouts.fallen > 17)
    moon = (scorers > 0) * (1 + is_alone * (1 + progress + 3 * is_mine + 6 * is_winning))
    # A suit's 14th bit takes the carry, which shows whether the suit has any card.
    live = hand | others | TWOS << 13
    lowest = live & ~(live - TWOS) & hand
    exits = (lowest + SUIT * TWOS) & (others + SUIT * TWOS) & TWOS << 13
    queen = (hand & QUEEN != 0) + (others & QUEEN != 0) * (2 + (hand & 6 * QUEEN != 0))
    jack_place = (hand & jack != 0) + 2 * (others & jack != 0) + 3 * (playouts.trick & jack != 0)
    pot = np.minimum(playouts.pot, 2) + (playouts.pot >= 13)
    return _View(
        playouts.columns,
        seats,
        (playouts.shooter == seats) & (is_mine | (scorers == 0)),
        hand,
        others,
        playouts.voids >> seats + 1 & ((1 << 3 - place) - 1) * TWOS,
        *(values.astype(np.int16) for values in (queen, jack_place, pot, moon, exits != 0)),
    )


def _candidates(
    view: _View, roles: Numbers, shifts: Numbers, cards: Numbers, stage: int
) -> Candidates:
    """Find the weights' places for `cards`: bits within their suits, which lie at `shifts`."""
    others = _suit(view.others, shifts)
    rest: Numbers = _suit(view.hand, shifts) ^ cards
    out, length, lower = _COUNT.take(others), _COUNT.take(rest), _COUNT.take(others & cards - 1)
    below_rest: Numbers = (rest & -rest) - 1
    higher, under_rest = out - lower, _COUNT.take(others & below_rest)
    can_lose, void_behind = _cap(higher, 1), _cap(_suit(view.voids_behind, shifts), 1)
    guards = _cap(_COUNT[view.hand & QUEEN - 1], 3)
    features = (
        _cap(lower, 6) * 5 + _cap(higher, 4),
        _cap(length, 4) * 5 + _cap(under_rest, 4),
        view.queen * 12 + void_behind * 6 + _cap(out + 1 >> 1, 5),
        view.pot * 4 + _cap(higher, 3),
        view.moon * 4 + _cap(view.pot, 1) * 2 + can_lose,
        view.jack * 6 + _cap(cards >> 10, 1) * 3 + _cap(higher, 2),
        (view.queen * 4 + guards) * 3 + _cap(length, 2),
        (stage * 2 + view.has_exit) * 2 + can_lose,
    )
    first = (roles + np.int16(_ROLES) * view.shooting) * _STARTS[-1]
    places = [
        (first + start + each).view(np.uint16)
        for start, each in zip(_STARTS, features, strict=False)
    ]
    return Candidates(view.columns, view.seats, view.shooting, cards << shifts, places)


def _suit(cards: Numbers, shifts: Numbers) -> Numbers:
    """Return one suit's cards as narrow numbers, which are quicker to work on."""
    return np.asarray(cards >> shifts, np.int16)


def _cap(values: Numbers, most: int) -> Numbers:
    """Limit values to `most`. NumPy compares with a row three times as fast as with a number."""
    return np.asarray(np.minimum(values, np.full(values.shape[-1], most, np.int16)))
