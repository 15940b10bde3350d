"""Splitting a hand into the plays that shed it most cheaply."""

from functools import lru_cache
from typing import NamedTuple

from cardtable.engine.doudizhu.plays import (
    CHAIN_RANKS,
    RANKS,
    ROCKET,
    Kind,
    Shape,
    plays_of,
    shapes_in,
    without,
)

# What the cards of one rank cost to shed, by their number and rank. Needing a turn costs about 10,
# and winning one back earns as much. A trio is cheap because it takes a kicker along.
_GROUP_COSTS = (
    (14, 14, 13, 13, 12, 11, 10, 9, 8, 6, 4, 1, -5, -8, -12),
    (13, 13, 12, 11, 10, 9, 8, 7, 5, 3, 0, -3, -12),
    (3, 3, 2, 2, 1, 0, -1, -2, -3, -5, -7, -9, -19),
    (-14,) * 12 + (-27,),
)
_ROCKET_COST = -22
_CHAIN_COST = 9  # less half the place of its top rank
_KICKER_SAVING = 9  # for each trio of a plane
_MOST_KICKERS_TRIED = 12  # choices of them, from the lowest


class Partition(NamedTuple):
    cost: int
    groups: tuple[str, ...]  # plays without kickers, lowest first


@lru_cache(maxsize=1 << 14)
def partition(hand: str) -> Partition:
    """Return the cheapest way to split a hand into plays."""
    if not hand:
        return Partition(0, ())
    if hand == ROCKET:
        return Partition(_ROCKET_COST, (hand,))
    low, count = RANKS.index(hand[0]), hand.count(hand[0])
    starts = [(_GROUP_COSTS[count - 1][low], hand[:count])]
    for kind in (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.PLANE):
        chain = ""
        for length, rank in enumerate(CHAIN_RANKS[low:], 1):
            if rank * kind.width not in hand:
                break
            chain += rank * kind.width
            if length >= kind.shortest:
                kickers = _KICKER_SAVING * length if kind is Kind.PLANE else 0
                starts.append((_CHAIN_COST - (low + length) // 2 - kickers, chain))
    rests = ((cost, group, partition(without(hand, group))) for cost, group in starts)
    return min(Partition(cost + rest.cost, (group, *rest.groups)) for cost, group, rest in rests)


def cheapest_plays(hand: str, to_beat: str) -> list[str]:
    """Return each shape that beats `to_beat`, with the kickers that the hand can best spare."""
    return [play for shape in shapes_in(hand, to_beat) if (play := _with_kickers(shape, hand))]


def cost_after(hand: str, play: str) -> int:
    return partition(without(hand, play)).cost


def plays_needed(hand: str) -> int:
    """Return how many plays the hand's partition comes to, once each trio has taken a kicker."""
    groups = partition(hand).groups
    trios = sum(len(group) // 3 for group in groups if group.count(group[0]) == 3)
    kickers = len(_loose(groups, 1)) + len(_loose(groups, 2)) // 2
    return len(groups) - min(trios, kickers)


def planned_leads(hand: str) -> list[str]:
    """Return the partition's plays. A trio or a plane takes the lowest loose singles or pairs."""
    groups = partition(hand).groups
    leads = list(groups)
    for shape in shapes_in(hand):
        if shape.kind.width == 3 and shape.kind.kicker_width and shape.cards in groups:
            leads += plays_of(shape, _loose(groups, shape.kind.kicker_width))[:1]
    return list(dict.fromkeys(leads))


def _loose(groups: tuple[str, ...], width: int) -> str:
    """Return the singles or the pairs, up to the ace, that could go as kickers."""
    return "".join(group for group in groups if len(group) == width and group[0] in CHAIN_RANKS)


def _with_kickers(shape: Shape, hand: str) -> str:
    if not shape.kind.kicker_width:
        return shape.cards
    groups = partition(without(hand, shape.cards)).groups
    plays = plays_of(shape, _loose(groups, shape.kind.kicker_width))[:1] or plays_of(shape, hand)
    return min(plays[:_MOST_KICKERS_TRIED], key=lambda play: cost_after(hand, play), default="")
