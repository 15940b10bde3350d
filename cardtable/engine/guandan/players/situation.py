"""All that a seat knows when it is to play, and the plays that it will consider."""

from typing import NamedTuple

from cardtable.engine.guandan.players.moves import (
    ACE,
    BIG_JOKER,
    BOMB,
    FULL_HOUSE,
    NO_MOVE,
    PASS,
    Hand,
    Move,
    moves_in,
    runs_in,
    without,
)
from cardtable.engine.guandan.players.planning import Plan, cost_of, plan

SELF, NEXT, PARTNER, PREVIOUS = range(4)
SHORT_HAND = 10  # cards, at which a hand's count is told
LITTLE_DAMAGE = 20  # to a hand's plan, in the costs of `planning`
_LONG_HAND = 12  # cards, above which plainly wasteful bombs and wild cards are not even weighed
_MOST_SPLITS = 250

# Why a seat may beat its partner's play.
NO_CAUSE, GOES_OUT, NEARLY_OUT, SHIELDS, RIDES = range(5)


class Situation(NamedTuple):
    hand: Hand
    level: int  # 0 for twos
    last: Move  # the play to beat, or `NO_MOVE`
    owner: int  # of that play; `SELF` for a lead
    left: tuple[int, int, int, int]  # the cards in each hand, from this seat on
    unseen: Hand


class Option(NamedTuple):
    move: Move
    after: Plan  # of the cards that it leaves
    damage: int  # what it adds to the cost of the hand's plan; 0 if it is a part of that


def options(situation: Situation, most_splits: int = _MOST_SPLITS) -> list[Option]:
    """Return a pass, if that is allowed, and each play that is not plainly wasteful.

    A seat that can go out has only that option. A hand with more than `most_splits` would take
    too long, so what its plays leave is planned with the sequences of its own plan alone.
    """
    hand, is_lead = situation.hand, situation.last.kind == PASS
    runs = runs_in(hand, situation.level)
    before, moves = plan(hand, runs), moves_in(hand, runs, situation.last)
    last_plays = [move for move in moves if move.size == hand.size]
    if last_plays:
        return [_weighed(hand, runs, before, max(last_plays))]
    if before.splits > most_splits:
        planned = [(group.kind, group.height) for group in before.groups]
        runs = [run for run in runs if (run.kind, run.height) in planned]
    found = [Option(NO_MOVE, before, 0)]
    for move in moves:
        if hand.size > _LONG_HAND:
            if is_lead and (move.kind == BOMB or move.wilds) and move not in before.groups:
                continue
            if move.kind == BOMB and situation.owner == PARTNER:
                continue
        option = _weighed(hand, runs, before, move)
        if is_lead and move.kind == BOMB and plain_plays(option.after.groups) > 2:
            continue
        if situation.owner != PARTNER or cause_to_overtake(situation, option):
            found.append(option)
    return found[1:] if is_lead else found


def _weighed(hand: Hand, runs: list[Move], before: Plan, move: Move) -> Option:
    after = plan(without(hand, move), runs)
    return Option(move, after, max(0, after.cost + cost_of(move) - before.cost))


def options_for(situation: Situation, moves: list[Move]) -> list[Option]:
    """Return these moves as options, whether or not the seat would have considered them."""
    runs = runs_in(situation.hand, situation.level)
    before = plan(situation.hand, runs)
    return [_weighed(situation.hand, runs, before, move) for move in moves]


def plain_plays(groups: list[Move]) -> int:
    """Count the plays of a plan but its bombs and spare wild cards."""
    return len([group for group in groups if group.kind != BOMB and group.counts])


def cause_to_overtake(situation: Situation, option: Option) -> int:
    """Return what excuses a play over a partner's."""
    move, last, left = option.move, situation.last, situation.left
    if move.size == situation.hand.size:
        return GOES_OUT
    if last.size == left[NEXT] and last.height < BIG_JOKER:
        return SHIELDS
    if move.kind == BOMB:
        is_hurried = left[PARTNER] > SHORT_HAND and last.kind != BOMB
        return NEARLY_OUT if is_hurried and plain_plays(option.after.groups) <= 1 else NO_CAUSE
    if plain_plays(option.after.groups) <= 1:
        return NEARLY_OUT
    is_cheap = move.height < ACE if move.kind <= FULL_HOUSE else cost_of(last) > 50
    if (
        is_cheap
        and option.damage <= LITTLE_DAMAGE
        and not move.wilds
        and not 0 < left[PARTNER] <= 3
    ):
        return RIDES
    return NO_CAUSE
