"""The second call of a player who opened one of a suit."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MAJORS,
    NO_SINGLETON,
    SUITS,
    Limit,
    at_most,
    good,
    high_cards,
    length,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import FIT, Stage


def rebidding(stage: Stage) -> Iterator[Rule]:
    opening, response = stage.opening, stage.ago(2)
    if stage.ago(4) != opening or opening.level != 1 or opening.strain == "NT":
        return
    if response.idea is Idea.JACOBY_2NT and stage.must_call:
        yield from _after_jacoby(opening.strain)
    elif stage.bid.level > 2:
        return
    elif response.idea is Idea.NEW_SUIT and response.level == 2 and stage.partner.low >= 10:
        yield from _after_two_over_one(stage, opening.strain, response.strain)
    elif response.idea is Idea.NEGATIVE_DOUBLE or response.level == 1:
        yield from _after_six_points(stage, opening.strain)


def _after_jacoby(trumps: str) -> Iterator[Rule]:
    for suit in SUITS:
        if suit != trumps:
            yield rule(f"3{suit}", Idea.SHORTNESS, at_most(suit, 1), force=Force.GAME, suit=suit)
    yield rule(f"3{trumps}", Idea.NO_SHORTNESS, points(18), NO_SINGLETON, force=Force.GAME)
    yield rule("3NT", Idea.NO_SHORTNESS, points(15, 17), NO_SINGLETON, force=Force.ROUND)
    yield rule(f"4{trumps}", Idea.NO_SHORTNESS, points(12, 14), NO_SINGLETON)


def _is_reverse(stage: Stage, first: str, second: str) -> bool:
    """Whether partner would have to go to the three level to return to the first suit."""
    level = stage.level_for(second)
    return level > 2 or (level == 2 and SUITS.index(second) > SUITS.index(first))


def _after_six_points(stage: Stage, suit: str) -> Iterator[Rule]:
    """Yield opener's rebids after a response that promises only about six points."""
    is_free = not stage.must_call and not _must_take_out(stage)
    partners = [each for each in SUITS if each != suit and stage.partner.shortest[each] >= 4]
    majors = [each for each in partners if each in MAJORS]
    if stage.ago(2).idea is Idea.NEGATIVE_DOUBLE and not partners:
        majors = [each for each in MAJORS if each in stage.unbid]
    for major in majors:
        yield from _raises(stage, major)
    no_fit = [at_most(major, min(3, FIT - 1 - stage.partner.shortest[major])) for major in majors]
    stoppers = stage.stoppers
    new = [each for each in stage.unbid if each not in partners + majors]
    if stage.ago(2).strain == "NT":
        yield judged("3NT", Idea.TO_PLAY, high_cards(19), when=[NO_SINGLETON])
        inviting = high_cards(17, 18), NO_SINGLETON
        yield judged("2NT", Idea.NATURAL, *inviting, force=Force.INVITATION, when=[BALANCED])
        yield rule(PASS, Idea.PASS, high_cards(0, 16), when=[BALANCED])
    elif stage.level_for("NT") == 2 and not is_free:
        yield rule("2NT", Idea.NATURAL, high_cards(12, 14), BALANCED, *stoppers, *no_fit)
        yield rule("3NT", Idea.NATURAL, high_cards(18, 19), BALANCED, *stoppers, *no_fit)
    else:
        strong = high_cards(18, 19), BALANCED
        yield rule("2NT", Idea.NATURAL, *strong, *stoppers, *no_fit, force=Force.INVITATION)
    for other in new:
        if not _is_reverse(stage, suit, other):
            limits = [points(19), length(other, 4), *no_fit]
            call = stage.cheapest(other, 1)
            yield rule(call, Idea.JUMP_SHIFT, *limits, force=Force.GAME, when=[high_cards(18)])
        if stage.level_for(other) == 1:
            yield rule(
                f"1{other}", Idea.NEW_SUIT, points(12), high_cards(0, 18), length(other, 4), *no_fit
            )
    yield rule("1NT", Idea.NATURAL, high_cards(12, 14), BALANCED, *stoppers, *no_fit)
    for minor in partners:
        if minor not in MAJORS:
            yield from _raises(stage, minor)
    for other in new:
        if _is_reverse(stage, suit, other):
            limits = [points(17), length(suit, 5), length(other, 4), *no_fit]
            call = stage.cheapest(other)
            yield rule(call, Idea.REVERSE, *limits, force=Force.ROUND, when=[high_cards(16)])
    lower = [each for each in reversed(new) if not _is_reverse(stage, suit, each)]
    for other in lower:
        yield _second_suit(suit, other, no_fit, at_most(suit, 5))
        yield _second_suit(suit, other, no_fit, length(other, 4 if other in MAJORS else 5))
    six = length(suit, 6)
    if suit in MAJORS:
        yield judged(f"4{suit}", Idea.TO_PLAY, points(20), six, *no_fit)
    else:
        yield judged("3NT", Idea.TO_PLAY, points(20), six, *stoppers, *no_fit)
    if stage.level_for(suit) == 2:
        yield rule(f"3{suit}", Idea.REBID, points(17, 19), six, *no_fit, force=Force.INVITATION)
        yield rule(f"2{suit}", Idea.REBID, points(12, 16), six, *no_fit)
    else:
        yield judged(f"3{suit}", Idea.REBID, points(15, 19), six, *no_fit)
    if is_free:
        return
    yield rule("1NT", Idea.NATURAL, high_cards(12, 14), NO_SINGLETON, *no_fit)
    yield rule("2NT", Idea.NATURAL, high_cards(18, 19), BALANCED, *no_fit, force=Force.INVITATION)
    yield judged("3NT", Idea.TO_PLAY, high_cards(19), *no_fit)
    yield rule(stage.cheapest(suit), Idea.REBID, points(12, 17), length(suit, 5), *no_fit)
    for other in lower:
        yield _second_suit(suit, other, no_fit, length(other, 4))
    if _must_take_out(stage):
        yield judged(PASS, Idea.PENALTY_PASS, length(stage.bid.strain, 4))
        yield rule(stage.cheapest(suit), Idea.REBID, points(12, 17), length(suit, 4), *no_fit)


def _must_take_out(stage: Stage) -> bool:
    return stage.ago(2).idea is Idea.NEGATIVE_DOUBLE and not stage.ago(1).level


def _second_suit(first: str, second: str, no_fit: list[Limit], when: Limit) -> Rule:
    cards = length(first, 5 if first in MAJORS else 4), length(second, 4)
    limits = [points(12), high_cards(0, 18), *cards, *no_fit]
    return rule(f"2{second}", Idea.NEW_SUIT, *limits, when=[when])


def _raises(stage: Stage, suit: str) -> Iterator[Rule]:
    trumps = length(suit, min(4, FIT - stage.partner.shortest[suit]))
    level = stage.level_for(suit)
    if suit in MAJORS:
        yield rule(f"4{suit}", Idea.RAISE, support(suit, 19), trumps)
    if level < 3:
        inviting = support(suit, 17, 18 if suit in MAJORS else 22)
        yield rule(f"{level + 1}{suit}", Idea.RAISE, inviting, trumps, force=Force.INVITATION)
        yield rule(f"{level}{suit}", Idea.RAISE, support(suit, 12, 16), trumps)
    else:
        least = 12 if _must_take_out(stage) else 15
        yield judged(f"3{suit}", Idea.RAISE, support(suit, least, 18), trumps)


def _after_two_over_one(stage: Stage, suit: str, partners: str) -> Iterator[Rule]:
    no_fit = [at_most(partners, 2)] if partners in MAJORS else []
    stoppers = stage.stoppers
    if partners in MAJORS:
        trumps = length(partners, 3)
        yield rule(f"4{partners}", Idea.RAISE, support(partners, 15), trumps)
        yield rule(f"3{partners}", Idea.RAISE, support(partners, 12, 14), trumps)
    force = Force.NONE if stage.partner.high < 13 else Force.ROUND
    for other in reversed(stage.unbid):
        if not _is_reverse(stage, suit, other):
            limits = [points(12), length(other, 4), *no_fit]
            yield rule(f"2{other}", Idea.NEW_SUIT, *limits, force=force)
    yield rule("3NT", Idea.NATURAL, high_cards(18, 19), BALANCED, *stoppers, *no_fit)
    limits = [points(17), length(suit, 6), *no_fit]
    yield rule(stage.cheapest(suit, 1), Idea.REBID, *limits, force=Force.GAME, when=[good(suit)])
    for other in reversed(stage.unbid):
        if _is_reverse(stage, suit, other):
            limits = [points(16), length(other, 4), *no_fit]
            yield rule(stage.cheapest(other), Idea.REVERSE, *limits, force=Force.GAME)
    rebid = points(12), length(suit, 5), *no_fit
    yield rule(stage.cheapest(suit), Idea.REBID, *rebid, force=force, when=[length(suit, 6)])
    if partners not in MAJORS:
        yield rule(f"3{partners}", Idea.RAISE, support(partners, 12, 16), length(partners, 4))
        strong = support(partners, 18), length(partners, 4)
        yield rule(f"4{partners}", Idea.RAISE, *strong, force=Force.GAME, when=[high_cards(17)])
    if stage.must_call:
        yield rule("2NT", Idea.NATURAL, high_cards(12, 14), BALANCED, *stoppers, *no_fit)
        yield rule(stage.cheapest(suit), Idea.REBID, *rebid, force=force)
        yield rule("2NT", Idea.NATURAL, high_cards(12, 14), *no_fit)
