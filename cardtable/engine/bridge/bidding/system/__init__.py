"""Standard American Yellow Card, as the rules for each stage of an auction.

The agreements come first. Natural bidding gives a meaning to the calls that they leave out.
"""

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.limits import POINT_COUNTS
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule
from cardtable.engine.bridge.bidding.stage import HEIGHT, Stage, is_game
from cardtable.engine.bridge.bidding.system import (
    advances,
    no_trumps,
    openings,
    overcalls,
    rebids,
    responses,
    slam_answers,
)
from cardtable.engine.bridge.bidding.system.natural import natural_rules
from cardtable.engine.bridge.bidding.system.strays import last_resort

_AGREEMENTS = (
    openings.opening,
    slam_answers.answering,
    no_trumps.after_no_trumps,
    advances.after_takeout_double,
    overcalls.entering,
    openings.after_two_clubs,
    openings.after_weak_two,
    responses.responding,
    rebids.rebidding,
    advances.advancing,
)


def rules_at(stage: Stage) -> list[Rule]:
    """Return the rules for the player to call, the most preferred first. There is always one."""
    agreed = next(filter(None, (list(rules(stage)) for rules in _AGREEMENTS)), [])
    if stage.ours:
        taken = {each.call for each in agreed}
        agreed += [each for each in natural_rules(stage) if each.call not in taken]
    forces: dict[str, Force] = {}
    rules = [
        each
        for each in agreed
        if _is_possible(stage, each) and forces.setdefault(each.call, each.force) is each.force
    ]
    return [_in_context(stage, each) for each in rules or [last_resort(stage)]]


def _is_possible(stage: Stage, rule: Rule) -> bool:
    if rule.call == PASS:
        return not stage.must_call
    return (
        stage.is_legal(rule.call)
        and (not rule.judged or stage.me.allows(rule.limits))
        and all(limit.low <= limit.high for limit in rule.limits if limit.trait in POINT_COUNTS)
    )


def _in_context(stage: Stage, rule: Rule) -> Rule:
    if rule.idea is Idea.PASS:  # a pass does not repeat a limit that is known
        news = [each for each in rule.limits if each.high < stage.me.high]
        return rule._replace(limits=tuple(news))
    is_below_game = rule.call in HEIGHT and not is_game(rule.call)
    return rule._replace(force=Force.GAME) if stage.is_forced_to_game and is_below_game else rule
