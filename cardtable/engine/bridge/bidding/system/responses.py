"""The first answer to partner's opening of one of a suit."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE, PASS, REDOUBLE
from cardtable.engine.bridge.bidding.limits import (
    BALANCED,
    MAJORS,
    NO_SINGLETON,
    SUITS,
    UNBALANCED,
    Limit,
    at_most,
    good,
    high_cards,
    length,
    longest,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import HEIGHT, Stage

_TRUMPS_TO_RAISE = {"C": 5, "D": 4, "H": 3, "S": 3}
_HIGHEST_NEGATIVE_DOUBLE = "2S"


def responding(stage: Stage) -> Iterator[Rule]:
    opening, between = stage.opening, stage.ago(1)
    if stage.ago(2) != opening or opening.level != 1 or opening.strain == "NT":
        return
    if between.call == PASS:
        yield from _undisturbed(stage, opening.strain)
    elif between.call == DOUBLE:
        yield from _over_a_double(stage, opening.strain)
    elif between.strain == "NT" and not between.meaning.artificial:
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, high_cards(10))
    elif between.level < 4:
        yield from _over_an_overcall(stage, opening.strain)


def _undisturbed(stage: Stage, suit: str) -> Iterator[Rule]:
    no_major = [at_most(major, 3) for major in MAJORS if stage.is_legal(f"1{major}")]
    if suit in MAJORS:
        if not stage.is_passed_hand:
            limits = [support(suit, 13), length(suit, 4)]
            yield rule("2NT", Idea.JACOBY_2NT, *limits, force=Force.GAME, when=[high_cards(13)])
        yield rule(f"4{suit}", Idea.PREEMPT, *_weak_raise(suit, 5), when=[UNBALANCED])
        yield from _raises(suit)
    if not stage.is_passed_hand:
        for other in stage.unbid:
            limits = [high_cards(17), length(other, 5), good(other)]
            when = [length(other, 6), *(at_most(each, 3) for each in SUITS if each != other)]
            when += [at_most(suit, 2)] if suit in MAJORS else []
            yield rule(
                stage.cheapest(other, 1), Idea.JUMP_SHIFT, *limits, force=Force.GAME, when=when
            )
    yield from _new_suits(stage, 1)
    if stage.is_passed_hand:
        inviting = high_cards(11, 12), BALANCED
        yield rule("2NT", Idea.NATURAL, *inviting, *no_major, force=Force.INVITATION)
    elif suit in MAJORS:
        yield rule("3NT", Idea.NATURAL, high_cards(15, 17), BALANCED, at_most(suit, 2), *no_major)
    else:
        yield rule(
            "2NT", Idea.NATURAL, high_cards(13, 15), NO_SINGLETON, *no_major, force=Force.GAME
        )
        yield rule("3NT", Idea.NATURAL, high_cards(16, 18), NO_SINGLETON, *no_major)
    if suit not in MAJORS:
        yield from _raises(suit, UNBALANCED)
    yield from _new_suits(stage, 2)
    no_fit = [at_most(suit, 2)] if suit in MAJORS else []
    yield rule("1NT", Idea.NATURAL, high_cards(6, 10), *no_major, *no_fit)
    if suit not in MAJORS:
        limits = [support(suit, 10), high_cards(0, 12), length(suit, 4)]
        yield rule(f"3{suit}", Idea.LIMIT_RAISE, *limits, force=Force.INVITATION)
    yield rule(PASS, Idea.PASS, high_cards(0, 5))
    # A strong hand with support and no suit to show has to make one up.
    made_up = _new_suit(stage, "D" if suit == "C" else "C", 3)
    limits = [high_cards(13), length(made_up.call[1], 3), length(suit, 3 if suit in MAJORS else 5)]
    if suit in ("C", "S"):
        yield made_up._replace(limits=tuple(limits))


def _weak_raise(suit: str, trumps: int) -> tuple[Limit, ...]:
    return support(suit, 6), high_cards(0, 9), length(suit, trumps)


def _raises(suit: str, *when: Limit) -> Iterator[Rule]:
    trumps = length(suit, _TRUMPS_TO_RAISE[suit])
    limits = [support(suit, 10), high_cards(0, 12), trumps]
    for values in (support(suit, 11), high_cards(10)):
        yield rule(
            f"3{suit}", Idea.LIMIT_RAISE, *limits, force=Force.INVITATION, when=[values, *when]
        )
    yield rule(f"2{suit}", Idea.RAISE, support(suit, 6, 10), trumps, when=[high_cards(5), *when])


def _new_suits(stage: Stage, level: int) -> Iterator[Rule]:
    """Yield five-card suits from the top and then four-card ones from the bottom, majors first."""
    suits = [suit for suit in stage.unbid if stage.level_for(suit) == level]
    if level == 1:
        for suit in stage.unbid:
            strong = high_cards(16 if "H" in suits else 12)
            yield _new_suit(stage, suit, 5, longest(suit, 1), strong)
        majors = [suit for suit in suits if suit in MAJORS]
        for suit in reversed(majors):
            shorter = [at_most("H", 5)] if suit == "S" else []
            yield _new_suit(stage, suit, 5, *shorter)
        for suit in majors:
            yield _new_suit(stage, suit, 4)
        if "D" in suits:
            yield _new_suit(stage, "D", 4, high_cards(0, 12))
            yield _new_suit(stage, "D", 4, UNBALANCED)
        return
    for suit in reversed(suits):
        yield _new_suit(stage, suit, 5, longest(suit))
    for suit in stage.unbid:
        yield _new_suit(stage, suit, 4)


def _new_suit(stage: Stage, suit: str, cards: int, *when: Limit) -> Rule:
    level = stage.level_for(suit)
    is_long = suit in MAJORS if level == 2 else level > 2 or stage.ago(1).call == "1H"
    values = points({1: 6, 2: 10}.get(level, 13))
    needed = {1: [high_cards(5)], 2: [high_cards(10), points(11)]}.get(level, [high_cards(11)])
    force = Force.GAME if level > 2 else Force.ROUND
    return rule(
        stage.cheapest(suit),
        Idea.NEW_SUIT,
        values,
        length(suit, 5 if is_long else 4),
        force=Force.NONE if stage.is_passed_hand else force,
        when=[length(suit, cards), *needed, *when],
    )


def _over_a_double(stage: Stage, suit: str) -> Iterator[Rule]:
    trumps = _TRUMPS_TO_RAISE[suit]
    no_major = [] if suit in MAJORS else [at_most(major, 3) for major in MAJORS]
    limits = [support(suit, 10), length(suit, trumps)]
    yield rule("2NT", Idea.JORDAN, *limits, force=Force.ROUND, when=[high_cards(9), *no_major])
    if suit in MAJORS:
        yield rule(f"4{suit}", Idea.PREEMPT, *_weak_raise(suit, 5), when=[UNBALANCED])
    else:
        yield from _new_suits(stage, 1)
    yield rule(f"3{suit}", Idea.PREEMPT, *_weak_raise(suit, trumps + 1), when=[NO_SINGLETON])
    yield rule(f"2{suit}", Idea.RAISE, support(suit, 6, 10), length(suit, trumps))
    yield from _new_suits(stage, 1)
    yield rule(REDOUBLE, Idea.REDOUBLE, high_cards(10))
    for other in stage.unbid:
        if stage.level_for(other) == 2:
            yield rule(f"2{other}", Idea.NEW_SUIT, high_cards(6, 9), length(other, 6))
    yield rule("1NT", Idea.NATURAL, high_cards(7, 9), NO_SINGLETON)
    yield rule(PASS, Idea.PASS, high_cards(0, 9))


def _over_an_overcall(stage: Stage, suit: str) -> Iterator[Rule]:
    if suit in MAJORS:
        yield from _contested_raises(stage, suit)
    for major in reversed(MAJORS):
        if major in stage.unbid and stage.level_for(major) < 4:
            yield _new_suit(stage, major, 5)
    yield from _negative_double(stage)
    for major in MAJORS:
        if major in stage.unbid and stage.level_for(major) == 1:
            yield _new_suit(stage, major, 4)
    stoppers = stage.stoppers
    even = [NO_SINGLETON]
    yield judged("3NT", Idea.TO_PLAY, high_cards(13, 18), *stoppers, when=even)
    if stage.bid.level < 3:
        inviting = high_cards(11, 12)
        yield judged("2NT", Idea.NATURAL, inviting, *stoppers, force=Force.INVITATION, when=even)
    minors = [each for each in reversed(stage.unbid) if each not in MAJORS]
    minors = [each for each in minors if stage.level_for(each) < 4]
    for minor in minors:
        yield _new_suit(stage, minor, 5)
    yield rule("1NT", Idea.NATURAL, high_cards(7, 10), *stoppers, when=even)
    if suit not in MAJORS:
        yield from _contested_raises(stage, suit)
    for minor in minors:
        yield _new_suit(stage, minor, 4)


def _contested_raises(stage: Stage, suit: str) -> Iterator[Rule]:
    trumps = length(suit, _TRUMPS_TO_RAISE[suit])
    for theirs in stage.their_suits[:1]:
        if stage.level_for(theirs) < 4 and not stage.is_passed_hand:
            limits = [support(suit, 13), trumps]
            call = stage.cheapest(theirs)
            yield rule(call, Idea.CUE_RAISE, *limits, force=Force.GAME, when=[high_cards(12)])
    if stage.level_for(suit) == 2:
        if suit in MAJORS:
            yield rule(f"4{suit}", Idea.PREEMPT, *_weak_raise(suit, 5), when=[UNBALANCED])
        yield from _raises(suit)
    else:
        if suit in MAJORS:
            yield judged(f"4{suit}", Idea.TO_PLAY, support(suit, 12), trumps)
        yield judged(f"3{suit}", Idea.RAISE, support(suit, 8, 12), trumps)


def _negative_double(stage: Stage) -> Iterator[Rule]:
    overcall = stage.bid
    if HEIGHT[overcall.call] > HEIGHT[_HIGHEST_NEGATIVE_DOUBLE] or overcall.meaning.artificial:
        return
    majors = [suit for suit in MAJORS if suit in stage.unbid]
    values = high_cards(6 if overcall.level == 1 else 9)
    if not majors:
        kinds = [[high_cards(8), length("C", 4), length("D", 4)]]
    elif overcall.level == 1:
        kinds = [[values, *(length(suit, 4) for suit in majors)]]
    else:
        kinds = [[values, length(suit, 4)] for suit in majors]
    for limits in kinds:
        yield rule(DOUBLE, Idea.NEGATIVE_DOUBLE, *limits, force=Force.TAKEOUT)
