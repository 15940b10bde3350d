"""What Hard's network is told of a situation and of each option, in whole numbers.

The places in a row and the scales of its numbers are arbitrary: the weights were fitted to them.
"""

import numpy as np
from numpy.typing import NDArray

from cardtable.engine.guandan.players.moves import (
    ACE,
    BOMB,
    FULL_HOUSE,
    HEIGHTS,
    KINDS,
    LEVEL,
    PASS,
    SINGLE,
    STRAIGHT,
    TIER,
    Hand,
    Move,
    count_at,
    run_length,
    run_ranks,
    run_width,
    without,
)
from cardtable.engine.guandan.players.planning import Plan
from cardtable.engine.guandan.players.situation import (
    NEXT,
    PARTNER,
    PREVIOUS,
    SELF,
    Option,
    Situation,
)

Row = NDArray[np.float32]
Odds = NDArray[np.float64]  # by seat, kind and height: the chance that the seat cannot beat it
Habits = NDArray[np.int64]  # by seat, habit and kind

YES = 16  # the value of a feature that is true, beside those that count
LEADS, LAST_LEAD, PASSED, ANSWERED = range(4)
HABITS = 4
PLAN_FEATURES = 66
TABLE_FEATURES = 193
OPTION_FEATURES = PLAN_FEATURES + 50


def note(habits: Habits, seat: int, move: Move, last: Move, is_partners: bool) -> None:
    """Record what a seat has done with `last` on the table."""
    own = habits[seat]
    if last.kind == PASS:
        own[LEADS, move.kind] += 1
        own[LAST_LEAD] = 0
        own[LAST_LEAD, move.kind] = 1
    elif move.kind != PASS:
        own[ANSWERED, move.kind] += 1
    if last.kind not in (PASS, BOMB) and move.kind != last.kind and not is_partners:
        own[PASSED, last.kind] = max(own[PASSED, last.kind], HEIGHTS - last.height)


def odds_of(situation: Situation) -> Odds:
    """Estimate who can beat what, as if the unseen cards lay at random.

    For a bomb, "height" 0 has the chance that the seat holds no bomb at all.
    """
    odds, unseen = np.ones((4, KINDS, HEIGHTS)), situation.unseen
    for seat in range(NEXT, PREVIOUS + 1):
        cards = situation.left[seat]
        holds = np.zeros((HEIGHTS, 5))  # the chance of at least so many of a rank
        for height in range(HEIGHTS if cards else 0):
            copies = count_at(unseen.counts, height) + (unseen.wilds if height == LEVEL else 0)
            _deal_out(holds[height], copies, cards, unseen.size)
            odds[seat, BOMB, 0] *= 1 - holds[height, 4]
        for kind in range(SINGLE, BOMB):
            for height in range(HEIGHTS - 1, 0, -1):
                chance = _chance_of(holds, kind, height, situation.level, cards)
                odds[seat, kind, height - 1] = odds[seat, kind, height] * (1 - chance)
    return odds


def _deal_out(holds: Odds, copies: int, cards: int, unseen: int) -> None:
    """Fill in the chances that so many cards hold at least 0 to 4 of a rank's copies."""
    holds[0] = 1
    for dealt in range(copies):
        for held in range(min(dealt, 3), -1, -1):
            exactly = holds[held] - holds[held + 1]
            holds[held + 1] += exactly * max(0, cards - held) / (unseen - dealt)


def _chance_of(holds: Odds, kind: int, height: int, level: int, cards: int) -> float:
    if kind < STRAIGHT:
        return float(holds[height, min(kind, 3)]) if kind < FULL_HOUSE or cards >= 5 else 0.0
    length, width = run_length(kind), run_width(kind)
    if height + length >= HEIGHTS or cards < length * width:
        return 0.0
    ranks, chance = run_ranks(height, length, level), 1.0
    for rank in range(LEVEL + 1):
        if count_at(ranks, rank):
            chance *= holds[rank, width]
    return chance


def stands(odds: Odds, move: Move) -> float:
    """Return the chance that no opponent can beat a play in its kind."""
    if move.kind == BOMB:
        return 1.0
    return float(odds[NEXT, move.kind, move.height] * odds[PREVIOUS, move.kind, move.height])


def describe_table(row: Row, situation: Situation, odds: Odds, habits: Habits) -> None:
    """Describe the play to beat and the other seats, in a row of zeros.

    `habits` are from the seat in turn on.
    """
    last, unseen = situation.last, situation.unseen
    row[last.kind] = YES
    row[9 + situation.owner] = YES
    row[13] = _rank_of(last)
    row[14] = 4 * _tier_of(last)
    if last.kind not in (PASS, BOMB):
        row[15] = int(YES * stands(odds, last))
        row[16] = int(YES * odds[PARTNER, last.kind, last.height])
    for height in range(HEIGHTS):
        row[17 + height] = count_at(unseen.counts, height) * (8 if height > LEVEL else 3)
    row[32] = 8 * unseen.wilds
    row[33] = situation.hand.size
    if situation.owner != SELF:
        _describe_size(row[34:], situation.left[situation.owner])
    for seat in range(NEXT, PREVIOUS + 1):
        part = row[49 + 48 * (seat - 1) :]
        _describe_size(part, situation.left[seat])
        part[15] = int(YES * odds[seat, BOMB, 0])
        part[16] = YES if last.size and last.size == situation.left[seat] else 0
        part[17] = 8 * (habits[seat, LEADS, BOMB] + habits[seat, ANSWERED, BOMB])
        part[18] = habits[seat, PASSED, last.kind]
        part[19] = YES * habits[seat, LAST_LEAD, last.kind]
        for kind in range(SINGLE, BOMB):
            part[19 + kind] = 6 * habits[seat, LEADS, kind]
            part[26 + kind] = YES * habits[seat, LAST_LEAD, kind]
            part[33 + kind] = habits[seat, PASSED, kind]
            part[40 + kind] = 4 * habits[seat, ANSWERED, kind]


def describe_option(
    row: Row, situation: Situation, odds: Odds, habits: Habits, option: Option
) -> None:
    """Describe a move and the hand that it leaves, in a row of zeros."""
    move, groups = option.move, option.after.groups
    describe_plan(row[50:], without(situation.hand, move), option.after, odds)
    row[move.kind] = YES
    if move.kind == PASS:
        return
    row[9] = _rank_of(move)
    row[10] = 4 * _tier_of(move)
    row[11] = YES * move.wilds
    row[12] = min(option.damage, 300) // 5
    row[13] = YES if option.damage == 0 else 0
    row[14] = 3 * move.size
    if move.kind == BOMB:
        row[15] = 8 * len([group for group in groups if group < move and group.kind == BOMB])
        return
    row[16] = int(YES * stands(odds, move))
    row[17] = YES if stands(odds, move) == 1 else 0
    if move.kind < STRAIGHT and move.height >= ACE - 1:
        row[18 + move.height - ACE + 1] = YES
    if situation.last.kind != PASS:
        row[23] = 2 * (move.height - situation.last.height)
    for group in groups:
        if group.kind == move.kind:
            row[24 if group.height < move.height else 25] += 8
            row[26] = max(row[26], int(YES * stands(odds, group)))
    if move.kind == FULL_HOUSE:
        for height in range(HEIGHTS):
            if height != move.height and count_at(move.counts, height):
                row[27] = height
    row[28] = 8 * habits[SELF, LEADS, move.kind]
    for seat in range(NEXT, PREVIOUS + 1):
        part, cards = row[29 + 7 * (seat - 1) :], situation.left[seat]
        if cards:
            part[0] = int(YES * (1 - odds[seat, move.kind, move.height]))
            part[1] = part[0] if cards == move.size else 0
            part[2] = YES if cards == move.size else 0
            part[3] = YES if cards < move.size else 0
            part[4] = YES if habits[seat, PASSED, move.kind] >= HEIGHTS - move.height else 0
            part[5] = 8 * habits[seat, LEADS, move.kind]
            part[6] = YES * habits[seat, LAST_LEAD, move.kind]


def describe_plan(row: Row, hand: Hand, plan: Plan, odds: Odds) -> None:
    """Fill a row of zeros with what a hand holds, and how many leads it needs."""
    plays, bombs, losers, risk = 0, 0, 0, 0.0
    for group in plan.groups:
        if group.kind == BOMB:
            bombs += 1
            row[0] = max(row[0], 4 * _tier_of(group) + _rank_of(group) // 4)
            continue
        chance = stands(odds, group)
        plays, risk = plays + 1, risk + 1 - chance
        if chance < 0.7:
            losers += 1
        part = row[1 + 4 * (group.kind - 1) :]
        part[0] += 6
        part[1] = max(part[1], HEIGHTS - group.height)
        part[2] = max(part[2], int(YES * chance))
        part[3] += int(8 * (1 - chance))
    row[29] = plan.cost // 16
    row[30] = int(4 * risk)
    row[31] = 3 * plays
    row[32] = YES * hand.wilds
    for height in range(ACE, HEIGHTS):
        row[33 + height - ACE] = count_at(hand.counts, height) * (YES if height > LEVEL else 6)
    row[37 : 37 + min(bombs, 4)] = YES
    row[41 + min(plays, 5) : 46] = YES
    row[46 + min(losers, 5) : 51] = YES
    row[51 + max(0, min(losers - bombs + 1, 6)) : 57] = YES
    row[57] = hand.size
    row[58 + min(hand.size, 7)] = YES if hand.size < 7 else 0
    row[65] = YES if len(plan.groups) == 1 else 0


def _describe_size(row: Row, cards: int) -> None:
    if cards <= 10:
        row[cards] = YES
    row[11] = cards
    row[12] = 3 * max(0, 7 - cards) if cards else 0
    row[13] = 2 * max(0, 12 - cards) if cards else 0
    row[14] = max(0, 19 - cards) if cards else 0


def _rank_of(move: Move) -> int:
    return move.height % TIER


def _tier_of(move: Move) -> int:
    return 1 + move.height // TIER if move.kind == BOMB else 0
