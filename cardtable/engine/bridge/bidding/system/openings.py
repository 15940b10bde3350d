"""The opening bids, and the answers to those at the two level."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MAJORS,
    MINORS,
    MOST_CARDS,
    SUITS,
    WORTH_OPENING,
    at_most,
    fair,
    good,
    high_cards,
    length,
    longest,
    points,
    stopper,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import Stage, game_in


def opening(stage: Stage) -> Iterator[Rule]:
    if stage.actions:
        return
    yield rule("1NT", Idea.OPENING, high_cards(15, 17), BALANCED)
    yield rule("2NT", Idea.OPENING, high_cards(20, 21), BALANCED)
    for when in ([high_cards(22)], *([points(23), length(suit, 6)] for suit in MAJORS)):
        yield rule("2C", Idea.STRONG_TWO_CLUBS, points(22), force=Force.ROUND, when=when)
    for suit, cards, when in (
        ("H", 5, [length("H", 6), at_most("S", 5)]),
        ("S", 5, []),
        ("H", 5, []),
        ("D", 3, [longest("D")]),
        ("C", 3, []),
        ("D", 3, []),
    ):
        limits = [points(12), high_cards(0, 21), length(suit, cards)]
        yield rule(f"1{suit}", Idea.OPENING, *limits, when=[WORTH_OPENING, *when])
    passing = rule(PASS, Idea.PASS, high_cards(0, 11))
    if stage.turn == 3:  # nobody is left to pre-empt
        yield passing
    yield from _preempts()
    yield passing
    yield rule("3NT", Idea.OPENING, high_cards(25, 27), BALANCED)


def _preempts() -> Iterator[Rule]:
    for suit in SUITS:
        weak = high_cards(5, 10)
        yield rule(f"4{suit}", Idea.PREEMPT, weak, length(suit, 8), when=[fair(suit)])
        yield rule(f"3{suit}", Idea.PREEMPT, weak, length(suit, 7), when=[fair(suit)])
    for suit in SUITS[1:]:
        no_major = [at_most(major, 3) for major in MAJORS if major != suit]
        for when in ([good(suit)], [fair(suit), high_cards(7)]):
            limits = [high_cards(5, 11), length(suit, 6, 6)]
            yield rule(f"2{suit}", Idea.WEAK_TWO, *limits, when=when + no_major)


def after_two_clubs(stage: Stage) -> Iterator[Rule]:
    if not stage.ours or stage.ours[0].idea is not Idea.STRONG_TWO_CLUBS:
        return
    if stage.ago(2) == stage.opening and not stage.ago(1).level:
        for suit in reversed(SUITS):
            call = f"2{suit}" if suit in MAJORS else f"3{suit}"
            limits = [high_cards(8), length(suit, 5), good(suit)]
            yield rule(call, Idea.NEW_SUIT, *limits, force=Force.GAME)
        yield rule("2NT", Idea.NATURAL, high_cards(8), BALANCED, force=Force.GAME)
        yield rule("2D", Idea.WAITING, force=Force.ROUND)
    elif stage.ago(4) == stage.opening and not stage.is_forced_to_game and stage.bid.level < 4:
        stoppers = stage.stoppers
        two = rule("2NT", Idea.NATURAL, high_cards(22, 24), BALANCED, *stoppers)
        yield two
        yield rule("3NT", Idea.NATURAL, high_cards(25, 27), BALANCED, *stoppers)
        for suit in reversed(stage.unbid):
            limits = [points(22), length(suit, 5)]
            call = stage.cheapest(suit)
            yield rule(call, Idea.NEW_SUIT, *limits, force=Force.GAME, when=[longest(suit)])
        if stage.must_call:
            yield rule("2NT", Idea.NATURAL, high_cards(22, 24), BALANCED)


def after_weak_two(stage: Stage) -> Iterator[Rule]:
    if not stage.ours or stage.ours[0].idea is not Idea.WEAK_TWO:
        return
    suit = stage.opening.strain
    if stage.ago(2) == stage.opening and not stage.ago(1).level:
        yield from _answers_to_weak_two(stage, suit)
    elif stage.ago(4) == stage.opening and stage.ago(2).idea is Idea.NEW_SUIT and stage.must_call:
        partners = stage.ago(2).strain
        if partners in MAJORS or stage.level_for(suit) > 3:
            yield rule(stage.cheapest(partners), Idea.RAISE, length(partners, 3))
        yield rule(stage.cheapest(suit), Idea.REBID, length(suit, 6))
    elif stage.ago(2).idea is Idea.FEATURE_ASK and stage.must_call:
        yield rule(f"3{suit}", Idea.REBID, high_cards(5, 8), length(suit, 6))
        for other in SUITS:
            if other != suit:
                limits = [high_cards(9, 11), stopper(other)]
                yield rule(f"3{other}", Idea.FEATURE, *limits, force=Force.GAME, suit=other)
        yield rule("3NT", Idea.NATURAL, high_cards(9, 11))


def _answers_to_weak_two(stage: Stage, suit: str) -> Iterator[Rule]:
    if suit in MAJORS:
        game = game_in(suit)
        yield judged(game, Idea.TO_PLAY, support(suit, 18, 23), length(suit, 2))
        yield judged(game, Idea.TO_PLAY, support(suit, 8, 23), length(suit, 4))
    for other in (*reversed(MAJORS), *MINORS):
        if other != suit:
            when = [at_most(suit, 2 if suit in MAJORS else MOST_CARDS), longest(other), good(other)]
            limits = [high_cards(15), length(other, 5)]
            yield rule(stage.cheapest(other), Idea.NEW_SUIT, *limits, force=Force.ROUND, when=when)
    asking = support(suit, 15), length(suit, 2)
    yield judged("2NT", Idea.FEATURE_ASK, *asking, force=Force.ROUND, when=[high_cards(14)])
    yield judged("3NT", Idea.TO_PLAY, high_cards(17), force=Force.SIGN_OFF, when=[high_cards(18)])
    raising = support(suit, 6, 14), length(suit, 3)
    yield rule(f"3{suit}", Idea.PREEMPT, *raising, force=Force.SIGN_OFF)
    yield judged(PASS, Idea.PASS, high_cards(0, 17))
