"""Many deals of 掼蛋 at once, compiled with Numba, for `guandan_network.py` to learn from."""

import sys
from collections.abc import Callable
from importlib import import_module
from inspect import getmembers, isfunction
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.guandan.players import claims, moves, planning, rules_of_thumb, situation
from cardtable.engine.guandan.players import features as f
from cardtable.engine.guandan.players.moves import HEIGHTS, KINDS, LEVEL, PASS, Hand, Move
from cardtable.engine.guandan.players.situation import Situation
from cardtable.engine.guandan.table import HAND_SIZE, SEATS

Array: TypeAlias = NDArray[Any]

SEAT_FEATURES = f.PLAN_FEATURES + HEIGHTS
CRITIC_FEATURES = f.TABLE_FEATURES + SEATS * SEAT_FEATURES
OVER = -1
NO_LIMIT = 1 << 30


class Deals(NamedTuple):
    """A row for each deal."""

    level: Array
    hands: Array  # by seat, the numbers of a `Hand`
    habits: Array
    plans: Array  # by seat, its plan as of its last choice, for the critic
    last: Array  # the numbers of the `Move` to beat
    owner: Array
    to_pass: Array
    turn: Array  # or `OVER`
    first_out: Array
    levels: Array  # that side 0 has won, or below 0 lost
    mediums: Array  # the side that Medium plays, or -1


class Offer(NamedTuple):
    """Room for the next choice in each deal, and for their options, deal after deal."""

    deal: Array
    starts: Array
    tables: Array
    all_seen: Array
    options: Array
    moves: Array


def new_deals(count: int, random: np.random.Generator, has_medium: bool) -> Deals:
    def numbers(*shape: int) -> Array:
        return np.zeros((count, *shape), np.int64)

    deals = Deals(
        random.integers(13, size=count),
        numbers(SEATS, len(Hand._fields)),
        numbers(SEATS, f.HABITS, KINDS),
        np.zeros((count, SEATS, f.PLAN_FEATURES), np.float32),
        numbers(len(Move._fields)),
        numbers(),
        numbers(),
        numbers(),
        numbers() - 1,
        numbers(),
        np.arange(count) % 2 if has_medium else numbers() - 1,
    )
    COMPILED["share_out"](deals, random.random((count, SEATS * HAND_SIZE)).argsort(axis=1) // 2)
    return deals


def new_offer(count: int) -> Offer:
    rows = 150 * count
    return Offer(
        np.zeros(count, np.int64),
        np.zeros(count + 1, np.int64),
        np.zeros((count, f.TABLE_FEATURES), np.float32),
        np.zeros((count, CRITIC_FEATURES), np.float32),
        np.zeros((rows, f.OPTION_FEATURES), np.float32),
        np.zeros((rows, len(Move._fields)), np.int64),
    )


def share_out(deals: Deals, packs: Array) -> None:
    """Deal packs in which a card is four times its height plus its suit, but for the jokers."""
    for deal in range(len(packs)):
        for place in range(SEATS * HAND_SIZE):
            hand, (height, suit) = deals.hands[deal, place % SEATS], divmod(packs[deal, place], 4)
            hand[3] += 1
            if height > LEVEL:
                hand[0] += 1 << 4 * (height + suit)
            elif height == LEVEL and suit == 1:
                hand[1] += 1
            else:
                hand[0] += 1 << 4 * height
                hand[2] |= 1 << 4 * height + suit
        for seat in range(SEATS):
            seen = situation_at(deals, deal, seat)
            plan = planning.plan(seen.hand, moves.runs_in(seen.hand, seen.level))
            f.describe_plan(deals.plans[deal, seat], seen.hand, plan, f.odds_of(seen))


def situation_at(deals: Deals, deal: int, seat: int) -> Situation:
    hands, last = deals.hands[deal], move_in(deals.last[deal])
    a, b, c, d = hands[seat], hands[(seat + 1) % 4], hands[(seat + 2) % 4], hands[(seat + 3) % 4]
    return Situation(
        Hand(a[0], a[1], a[2], a[3]),
        deals.level[deal],
        last,
        (deals.owner[deal] - seat) % SEATS if last.size else 0,
        (a[3], b[3], c[3], d[3]),
        Hand(b[0] + c[0] + d[0], b[1] + c[1] + d[1], 0, b[3] + c[3] + d[3]),
    )


def move_in(row: Array) -> Move:
    return Move(row[0], row[1], row[2], row[3], row[4], row[5])


def make(deals: Deals, deal: int, move: Move) -> None:
    seat, last, hands = deals.turn[deal], move_in(deals.last[deal]), deals.hands[deal]
    f.note(deals.habits[deal], seat, move, last, deals.owner[deal] == seat ^ 2)
    sizes = hands[:, 3]
    deals.to_pass[deal] -= 1
    if move.kind != PASS:
        own = hands[seat]
        for at, number in enumerate(moves.without(Hand(own[0], own[1], own[2], own[3]), move)):
            own[at] = number
        for at, number in enumerate(move):
            deals.last[deal, at] = number
        deals.owner[deal], deals.to_pass[deal] = seat, np.count_nonzero(sizes) - min(1, own[3])
        if not own[3]:
            deals.plans[deal, seat] = 0
            if deals.first_out[deal] < 0:
                deals.first_out[deal] = seat
    if not sizes[seat] and not sizes[seat ^ 2]:
        first = deals.first_out[deal]
        gain = 1 + np.count_nonzero(sizes) if first == seat ^ 2 else 1
        deals.levels[deal], deals.turn[deal] = -gain if first % 2 else gain, OVER
    elif deals.to_pass[deal] == 0:
        owner = deals.owner[deal]
        deals.last[deal], deals.turn[deal] = 0, owner if sizes[owner] else owner ^ 2
    else:
        seat = (seat + 1) % SEATS
        while not sizes[seat]:
            seat = (seat + 1) % SEATS
        deals.turn[deal] = seat


def ask(deals: Deals, offer: Offer) -> int:
    """Play each deal on to its next choice, describe that, and return how many there are."""
    count = row = 0
    for deal in range(len(deals.turn)):
        while deals.turn[deal] != OVER:
            seat = deals.turn[deal]
            seen = situation_at(deals, deal, seat)
            options = situation.options(seen, NO_LIMIT)
            if len(options) == 1:
                make(deals, deal, options[0].move)
                continue
            if seat % 2 == deals.mediums[deal]:
                best = rules_of_thumb.medium_play(seen, options)
                deals.plans[deal, seat] = 0
                rest = moves.without(seen.hand, best.move)
                f.describe_plan(deals.plans[deal, seat], rest, best.after, f.odds_of(seen))
                make(deals, deal, best.move)
                continue
            seats = (seat + np.arange(SEATS)) % SEATS
            odds, habits = f.odds_of(seen), deals.habits[deal][seats]
            offer.tables[count] = 0
            f.describe_table(offer.tables[count], seen, odds, habits)
            offer.all_seen[count, : f.TABLE_FEATURES] = offer.tables[count]
            for at in range(SEATS):
                part = offer.all_seen[count, f.TABLE_FEATURES + at * SEAT_FEATURES :]
                part[HEIGHTS:SEAT_FEATURES] = deals.plans[deal, seats[at]]
                for height in range(HEIGHTS):
                    part[height] = 4 * moves.count_at(deals.hands[deal, seats[at], 0], height)
            for option in options:
                offer.options[row] = 0
                f.describe_option(offer.options[row], seen, odds, habits, option)
                for at, number in enumerate(option.move):
                    offer.moves[row, at] = number
                row += 1
            offer.deal[count], offer.starts[count + 1] = deal, row
            count += 1
            break
    return count


def answer(deals: Deals, offer: Offer, rows: Array) -> None:
    """Make the chosen move in each deal that was asked."""
    for at, row in enumerate(rows):
        deal = offer.deal[at]
        deals.plans[deal, deals.turn[deal]] = offer.options[row, -f.PLAN_FEATURES :]
        make(deals, deal, move_in(offer.moves[row]))


def add_runs(rows: Array, starts: Array) -> Array:
    """Return the sum of each choice's rows."""
    sums = np.zeros((len(starts) - 1, rows.shape[1]), np.float32)
    for at in range(len(sums)):
        for row in range(starts[at], starts[at + 1]):
            for column in range(rows.shape[1]):
                sums[at, column] += rows[row, column]
    return sums


def add_shared(rows: Array, starts: Array, shared: Array) -> None:
    """Add to each choice's rows what they share, and rectify them."""
    for at in range(len(shared)):
        for row in range(starts[at], starts[at + 1]):
            for column in range(rows.shape[1]):
                rows[row, column] = max(rows[row, column] + shared[at, column], np.float32(0))


def _compiled() -> dict[str, Callable[..., Any]]:
    """Compile the players' own code, so that training sees exactly what the app does."""
    numba, extending = import_module("numba"), import_module("numba.extending")
    for module in (moves, planning, situation, claims, rules_of_thumb, f, sys.modules[__name__]):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                extending.register_jitable(function)
    entries = share_out, ask, answer, add_runs, add_shared
    return {function.__name__: numba.njit(function) for function in entries}


COMPILED = _compiled()
