"""The meaning of a call that the computer would never make."""

from cardtable.engine.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    control,
    high_cards,
    length,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, rule
from cardtable.engine.bridge.bidding.stage import HEIGHT, PREEMPTS, Stage, is_game
from cardtable.engine.bridge.bidding.system.slams import is_over_no_trumps, suit_for_blackwood
from cardtable.engine.bridge.bidding.system.strains import stoppers_needed

# The points that a side needs for each level.
_IN_A_SUIT = {1: 16, 2: 18, 3: 22, 4: 25, 5: 28, 6: 32, 7: 36}
_IN_NO_TRUMPS = {1: 19, 2: 23, 3: 25, 4: 30, 5: 32, 6: 33, 7: 37}


def last_resort(stage: Stage) -> Rule:
    """Return a legal call for a stage at which the system has none."""
    return rule(BIDS[-1], Idea.TO_PLAY) if stage.must_call else rule(PASS, Idea.PASS)


def stray_rule(stage: Stage, call: str) -> Rule:
    """Return what a player would most likely mean by a call that no rule makes."""
    if call == PASS:
        return rule(PASS, Idea.PASSES_A_FORCE if stage.must_call else Idea.PASS)
    if call == DOUBLE:
        if stage.bid.meaning.artificial and stage.bid.strain != "NT":
            return rule(
                DOUBLE, Idea.LEAD_DOUBLE, length(stage.bid.strain, 4), suit=stage.bid.strain
            )
        return rule(DOUBLE, Idea.PENALTY_DOUBLE)
    if call == REDOUBLE:
        return rule(
            REDOUBLE, Idea.REDOUBLE, high_cards(max(min(stage.me.low + 3, stage.me.high), 8))
        )
    found = _no_trumps(stage, call) if call.endswith("NT") else _suit(stage, call)
    if stage.is_forced_to_game and not is_game(call):
        found = found._replace(force=Force.GAME)
    if call == BIDS[-1]:
        found = found._replace(force=Force.NONE)
    return found._replace(judged=True)


def _least(stage: Stage, together: int) -> int:
    """Return the points that the hand needs, as far as its earlier calls leave them possible."""
    return min(max(together - max(stage.partners_points, 7), stage.me.low), stage.me.high)


def _no_trumps(stage: Stage, call: str) -> Rule:
    values = high_cards(_least(stage, _IN_NO_TRUMPS[int(call[0])]))
    if call == "4NT" and is_over_no_trumps(stage):
        return rule(call, Idea.QUANTITATIVE, values, force=Force.INVITATION)
    if call == "4NT":
        asking = points(values.low)
        return rule(call, Idea.BLACKWOOD, asking, force=Force.ROUND, suit=suit_for_blackwood(stage))
    if call == "5NT" and stage.ago(2).idea is Idea.ACES:
        return rule(call, Idea.KING_ASK, force=Force.ROUND, suit=suit_for_blackwood(stage))
    return rule(
        call, Idea.TO_PLAY if is_game(call) else Idea.NATURAL, values, *stoppers_needed(stage)
    )


def _suit(stage: Stage, call: str) -> Rule:
    level, suit, trumps = int(call[0]), call[1:], stage.trumps
    least = _least(stage, _IN_A_SUIT[level])
    is_jump = level > stage.level_for(suit)
    if call == "4C" and stage.ago(2).call in ("1NT", "2NT") and is_over_no_trumps(stage):
        return rule(call, Idea.GERBER, points(_least(stage, 31)), force=Force.ROUND)
    if (
        trumps in MAJORS
        and suit != trumps
        and stage.is_ours(stage.bid)
        and 1 < stage.bid.level <= level < 6
    ):
        if HEIGHT[call] < HEIGHT[f"3{trumps}"] and not stage.is_forced_to_game:
            limits = [support(trumps, _least(stage, 23)), length(suit, 3)]
            return rule(call, Idea.GAME_TRY, *limits, force=Force.ROUND, suit=suit)
        if stage.partner.shortest[suit] < 4 or not is_game(call):
            limits = [support(trumps, _least(stage, 29)), control(suit)]
            return rule(call, Idea.CONTROL_BID, *limits, force=Force.GAME, suit=suit)
    is_theirs = suit in stage.their_suits and suit not in stage.our_suits
    if is_theirs and level < 6:
        return rule(call, Idea.CUE_BID, points(_least(stage, 23)), force=Force.ROUND)
    if stage.partner.shortest[suit] >= 3 or suit == trumps:
        limits = [support(suit, least), length(suit, min(stage.trumps_needed(suit), 4))]
        return rule(call, Idea.TO_PLAY if is_game(call) else Idea.RAISE, *limits)
    if not stage.ours and 2 < level < 6 and is_jump and stage.opening.idea not in PREEMPTS:
        return rule(call, Idea.PREEMPT, high_cards(5, 12), length(suit, min(level + 3, 8)))
    is_long = is_jump or level > 3 or stage.me.shortest[suit] >= 5
    usual = 5 if level > 1 else 4
    cards = min(6 if is_long else usual, max(stage.me.longest[suit], 4))
    idea = Idea.TO_PLAY if is_game(call) else Idea.NATURAL
    return rule(call, idea, points(least), length(suit, cards))
