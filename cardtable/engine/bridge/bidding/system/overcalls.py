"""A side's first call after the opponents have opened."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MAJORS,
    MINORS,
    NO_SINGLETON,
    SHAPELY,
    SUITS,
    UNBALANCED,
    Limit,
    at_most,
    fair,
    good,
    high_cards,
    length,
    longest,
    points,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import FIT, Stage

_BORROWED = 3  # points that the last to call may count on in partner's hand
_GAME_VALUES = 23  # with which the opponents are left alone, but for a long suit
_MOST_OF_THE_POINTS = 21  # with which they are left in a part-score too, if they have no fit


def entering(stage: Stage) -> Iterator[Rule]:
    """Yield the overcalls, the doubles and the pass, for a side that has yet to act."""
    if stage.ours:
        return
    are_strong = (
        stage.left.low + stage.right.low >= _GAME_VALUES or stage.opening.meaning.artificial
    )
    is_high = stage.bid.level > 4 or (stage.bid.is_game and len(stage.theirs) > 1)
    has_stopped_low = stage.is_last_chance and stage.bid.level == 2 and stage.bid.strain in SUITS
    if are_strong or is_high or _has_stopped_in_a_misfit(stage):
        yield from _against_strength(stage)
    elif stage.opening.strain == "NT" and not has_stopped_low:
        yield from _against_no_trumps(stage)
    else:
        yield from _against_a_suit(stage)


def _has_stopped_in_a_misfit(stage: Stage) -> bool:
    """Whether the opponents have stopped for want of a fit, and not for want of points."""
    left, right = stage.left, stage.right
    if not stage.is_last_chance or len(stage.theirs) < 2:
        return False
    if stage.bid.call == "2NT":
        return True
    has_fit = any(left.shortest[suit] + right.shortest[suit] >= FIT for suit in SUITS)
    return left.low + right.low >= _MOST_OF_THE_POINTS and not has_fit


def _against_strength(stage: Stage) -> Iterator[Rule]:
    for suit in stage.unbid:
        level = stage.level_for(suit)
        if level < 6:
            limits = [points(8), length(suit, 6 if level < 3 else 7), good(suit)]
            when = [points(6 + 2 * level)]
            yield judged(stage.cheapest(suit), Idea.OVERCALL, *limits, when=when)
    yield rule(PASS, Idea.PASS)


def _against_no_trumps(stage: Stage) -> Iterator[Rule]:
    if stage.bid.call == "1NT":
        yield rule(
            DOUBLE, Idea.PENALTY_DOUBLE, high_cards(16), when=[at_most("H", 5), at_most("S", 5)]
        )
    for suit in reversed(stage.unbid):
        level = stage.level_for(suit)
        if level == 2:
            limits = [points(10), high_cards(0, 18), length(suit, 5)]
            yield rule(f"2{suit}", Idea.OVERCALL, *limits, when=[length(suit, 6), fair(suit)])
            when = [high_cards(12), good(suit), SHAPELY]
            yield rule(f"2{suit}", Idea.OVERCALL, *limits, when=when)
        elif level == 3:
            limits = [points(13), length(suit, 6), good(suit)]
            yield judged(f"3{suit}", Idea.OVERCALL, *limits, when=[length(suit, 7)])
    yield rule(PASS, Idea.PASS)


def _against_a_suit(stage: Stage) -> Iterator[Rule]:
    borrowed = _BORROWED if stage.is_last_chance else 0
    if stage.bid.level > 2:
        borrowed = min(borrowed, 2) if stage.bid == stage.opening else 0
    if len(stage.theirs) == 1 and stage.bid.level == 1 and not stage.is_last_chance:
        yield from _two_suiters(stage, stage.bid.strain)
    if not stage.is_last_chance:
        yield from _jump_overcalls(stage)
    suits = list(reversed(stage.unbid))
    for suit in suits:
        if suit in MAJORS:
            yield from _overcall(stage, suit, borrowed, good(suit), longest(suit))
    no_major = [at_most(suit, 4) for suit in MAJORS]
    four_majors = [length(suit, 4, 4) for suit in MAJORS if suit in suits]
    yield from _takeout_double(
        stage, borrowed, *four_majors, *(at_most(suit, 5) for suit in MINORS)
    )
    yield from _no_trumps(stage)
    for suit in suits:
        if suit in MAJORS:
            yield from _overcall(stage, suit, borrowed, longest(suit))
    yield from _takeout_double(stage, borrowed, *no_major, *(at_most(suit, 5) for suit in MINORS))
    for suit in suits:
        yield from _overcall(stage, suit, borrowed)
    if _can_be_taken_out(stage):
        yield rule(DOUBLE, Idea.TAKEOUT_DOUBLE, high_cards(18), force=Force.TAKEOUT)
    elif stage.bid.strain == "NT" or stage.bid.is_game:
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, high_cards(17))
    passing = judged if stage.is_last_chance or stage.bid.level > 1 else rule
    yield passing(PASS, Idea.PASS, high_cards(0, 17))


def _two_suiters(stage: Stage, theirs: str) -> Iterator[Rule]:
    pairs = [MAJORS]
    if theirs in MAJORS:
        pairs = [(major, minor) for major in MAJORS if major != theirs for minor in MINORS]
    for pair in pairs:
        limits = [high_cards(8), *(length(suit, 5) for suit in pair)]
        when = [fair(suit) for suit in pair]
        yield rule(f"2{theirs}", Idea.MICHAELS, *limits, force=Force.ROUND, when=when)
    lowest = [suit for suit in SUITS if suit != theirs][:2]
    limits = [high_cards(8), *(length(suit, 5) for suit in lowest)]
    when = [fair(suit) for suit in lowest]
    yield rule("2NT", Idea.UNUSUAL_2NT, *limits, force=Force.ROUND, when=when)


def _jump_overcalls(stage: Stage) -> Iterator[Rule]:
    for suit in stage.unbid:
        for level in (4, 3, 2):
            if level > stage.level_for(suit) and (stage.bid.level < 3 or stage.opening.level > 1):
                if stage.opening.level > 1:  # nobody pre-empts against a pre-empt
                    limits = [points(17), length(suit, 6), good(suit)]
                    when = [points(11 + 2 * level)]
                    if suit in MAJORS:
                        yield judged(f"{level}{suit}", Idea.OVERCALL, *limits, when=when)
                else:
                    limits = [high_cards(5, 10), length(suit, level + 4)]
                    yield rule(f"{level}{suit}", Idea.JUMP_OVERCALL, *limits, when=[good(suit)])


def _overcall(stage: Stage, suit: str, borrowed: int, *when: Limit) -> Iterator[Rule]:
    level, call = stage.level_for(suit), stage.cheapest(suit)
    idea = Idea.BALANCING if borrowed else Idea.OVERCALL
    if level == 1:
        limits = [high_cards(7 if borrowed else 8, 17), length(suit, 5)]
        yield rule(call, idea, *limits, when=[fair(suit), *when])
        yield rule(call, idea, *limits, when=[high_cards(11 - borrowed), *when])
    elif level < 6:
        least = {2: 12, 3: 14, 4: 16, 5: 18}[level] - min(borrowed, 2)
        limits = [points(least), high_cards(0, 17 if level < 4 else 21)]
        limits.append(length(suit, 5 if level < 4 else 6))
        kind = rule if level == 2 else judged
        yield kind(call, idea, *limits, when=[length(suit, 6), fair(suit), *when])
        five = [good(suit), points(least + level - 2)]
        yield kind(call, idea, *limits, when=[*five, *when])
        yield kind(call, idea, *limits, when=[fair(suit), UNBALANCED, points(least + 3), *when])


def _can_be_taken_out(stage: Stage) -> bool:
    return bool(stage.their_suits) and len(stage.unbid) >= 2 and stage.bid.call not in ("3NT", "4S")


def _takeout_double(stage: Stage, borrowed: int, *when: Limit) -> Iterator[Rule]:
    if not _can_be_taken_out(stage):
        return
    least = {1: 12, 2: 12, 3: 13, 4: 14}[stage.bid.level] - borrowed
    cards = [length(suit, 3 if len(stage.unbid) == 3 else 4) for suit in stage.unbid]
    short = [at_most(suit, 2) for suit in stage.their_suits if len(stage.their_suits) == 1]
    limits = [high_cards(least), *short, *cards]
    yield rule(DOUBLE, Idea.TAKEOUT_DOUBLE, *limits, force=Force.TAKEOUT, when=when)


def _no_trumps(stage: Stage) -> Iterator[Rule]:
    stoppers = stage.stoppers
    level = stage.level_for("NT")
    if level == 1 and stage.is_last_chance:
        yield rule("1NT", Idea.BALANCING, high_cards(11, 15), BALANCED, *stoppers)
    elif level == 1 or (level == 2 and len(stage.theirs) == 1):
        yield rule(f"{level}NT", Idea.OVERCALL, high_cards(15, 18), BALANCED, *stoppers)
    elif level == 3 and stage.opening.level > 1:
        yield judged("3NT", Idea.OVERCALL, high_cards(16, 22), *stoppers, when=[NO_SINGLETON])
