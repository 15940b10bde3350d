"""Splitting a hand into the plays that are cheapest to be rid of.

A play's cost is in hundredths of a lead: a low one needs a lead of its own, a high one can follow
another's, and a joker or a bomb wins a lead back.
"""

from typing import NamedTuple

from cardtable.engine.guandan.players.moves import (
    ALL_JOKERS,
    BOMB,
    FULL_HOUSE,
    HEIGHTS,
    LEVEL,
    NO_MOVE,
    PAIR,
    PAIRS,
    SINGLE,
    STRAIGHT,
    TIER,
    TRIO,
    Hand,
    Move,
    at_least,
    count_at,
    fitted,
    four_jokers,
    full_house,
    of_a_rank,
    total,
    without,
)

LOSER_COST = 30  # a play that costs more will likely need a lead; one that costs less may win it

# By height.
_SINGLES = 110, 106, 102, 98, 93, 87, 80, 72, 63, 53, 42, 28, 5, -25, -70
_PAIRS = 100, 97, 93, 89, 84, 78, 71, 63, 53, 41, 25, 2, -35, -65, -90
_TRIOS = 95, 92, 88, 83, 77, 70, 62, 52, 40, 25, 8, -15, -45, 0, 0
_BOMBS = -100, -125, -150, -165, -180, -190, -195, -200, -220  # by tier
_SPARE_WILD = -45
_FIRST_SETBACK, _LATER_SETBACK = 140, 20  # how much worse a sequence may be, on the way to another


class Plan(NamedTuple):
    cost: int
    groups: list[Move]
    splits: int  # that were worth trying


class _Split(NamedTuple):
    """A hand less some sequences."""

    rest: Hand
    runs_cost: int
    cost: int
    run: Move  # the last one taken out
    place: int  # of that one, among the hand's sequences
    parent: int


def cost_of(move: Move) -> int:
    if move.kind == SINGLE:
        return _SINGLES[move.height]
    if move.kind == PAIR:
        return _PAIRS[move.height]
    if move.kind in (TRIO, FULL_HOUSE):
        return _TRIOS[move.height]
    if move.kind == BOMB:
        return _BOMBS[move.height // TIER] - move.height % TIER
    if move.kind == STRAIGHT:
        return 95 - 2 * move.height - move.height * move.height * 3 // 4
    if not move.size:
        return 0
    return (80 if move.kind == PAIRS else 70) - 6 * move.height


def plan(hand: Hand, runs: list[Move]) -> Plan:
    """Return a hand's cheapest split. `runs` are its own, or those of a hand that it is in."""
    runs = [run for run in runs if _can_spare(fitted(run, hand), hand)]
    splits = [_Split(hand, 0, _with_wilds(hand)[0], NO_MOVE, 0, 0)]
    best, at = 0, 0
    while at < len(splits):
        split = splits[at]
        limit = split.cost + (_LATER_SETBACK if at else _FIRST_SETBACK)
        for place in range(split.place, len(runs)):
            run = fitted(runs[place], split.rest)
            if _can_spare(run, split.rest):
                rest, runs_cost = without(split.rest, run), split.runs_cost + cost_of(run)
                cost = runs_cost + _with_wilds(rest)[0]
                if cost < splits[best].cost:
                    best = len(splits)
                if cost < limit:
                    splits.append(_Split(rest, runs_cost, cost, run, place, at))
        at += 1
    cost, groups = splits[best].cost, _sets(splits[best].rest)
    while best:
        groups.append(splits[best].run)
        best = splits[best].parent
    return Plan(cost, groups, len(splits))


def _can_spare(run: Move, hand: Hand) -> bool:
    """Whether a hand has the wild cards for a sequence. Both go only on a bomb or a last play."""
    return run.wilds <= hand.wilds and (run.wilds < 2 or run.kind == BOMB or hand.size <= 6)


def _with_wilds(hand: Hand) -> tuple[int, int]:
    """Return the least cost of a hand without sequences, and the counts that its wild cards add."""
    least, best = _sets_cost(hand.counts) + hand.wilds * _SPARE_WILD, 0
    for cards in range(2, 4 if hand.wilds else 0):
        one = _lowest(hand.counts, cards)
        for added in (one, 2 * one, one + _lowest(hand.counts + one, 3)):
            if added and total(added) <= hand.wilds:
                cost = _sets_cost(hand.counts + added) + (hand.wilds - total(added)) * _SPARE_WILD
                if cost < least:
                    least, best = cost, added
    return least, best


def _lowest(counts: int, cards: int) -> int:
    """Return a digit 1 at the lowest rank but a joker's that has exactly so many cards, or 0."""
    ranks = at_least(counts, cards) & ~at_least(counts, cards + 1) & (1 << 4 * LEVEL + 4) - 1
    return ranks & -ranks


def _trios(counts: int) -> int:
    return total(at_least(counts, 3) & ~at_least(counts, 4))


def _sets_cost(counts: int) -> int:
    """Return the cost of the groups that `_sets` makes. Planning spends most of its time here."""
    cost, trios = 0, _trios(counts)
    if counts & ALL_JOKERS == ALL_JOKERS:
        cost, counts = _BOMBS[-1], counts - ALL_JOKERS
    for height in range(HEIGHTS):
        cards = counts >> 4 * height & 15  # `count_at`, without the call
        if cards == 1:
            cost += _SINGLES[height]
        elif cards == 2:
            if trios and height < LEVEL:
                trios -= 1
            else:
                cost += _PAIRS[height]
        elif cards == 3:
            cost += _TRIOS[height]
        elif cards:
            cost += cost_of(of_a_rank(height, cards, 0))
    return cost


def _sets(hand: Hand) -> list[Move]:
    """Return a hand's cards by rank, with the lowest pairs joined to the lowest trios."""
    added, counts = _with_wilds(hand)[1], hand.counts
    has_jokers = counts & ALL_JOKERS == ALL_JOKERS
    sets = [
        of_a_rank(height, count_at(counts, height), count_at(added, height))
        for height in range(LEVEL + 1 if has_jokers else HEIGHTS)
        if count_at(counts, height)
    ]
    trios = [group for group in sets if group.kind == TRIO]
    pairs = [group for group in sets if group.kind == PAIR and group.height < LEVEL]
    houses = min(len(trios), len(pairs))
    groups = [full_house(trios[at], pairs[at]) for at in range(houses)]
    joined = trios[:houses] + pairs[:houses]
    groups.extend([group for group in sets if group not in joined])
    if has_jokers:
        groups.append(four_jokers())
    if hand.wilds > total(added):
        groups.append(of_a_rank(LEVEL, 0, hand.wilds - total(added)))
    return groups
