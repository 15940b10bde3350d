"""The answers to partner's overcall or takeout double."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MINORS,
    MOST_POINTS,
    NO_SINGLETON,
    SUITS,
    UNBALANCED,
    at_most,
    fair,
    good,
    high_cards,
    length,
    longest,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import GAME_POINTS, Stage


def after_takeout_double(stage: Stage) -> Iterator[Rule]:
    """Yield the answers to partner's takeout double."""
    if stage.ago(2).idea is not Idea.TAKEOUT_DOUBLE or stage.mine:
        return
    is_forced = not stage.ago(1).level
    suits = [suit for suit in (*MAJORS, *reversed(MINORS)) if suit not in stage.their_suits]
    majors = [suit for suit in suits if suit in MAJORS and stage.level_for(suit) < 5]
    game = GAME_POINTS["NT"] - stage.partners_points  # 12, opposite an ordinary double
    if stage.is_ours(stage.opening):  # having passed the opening, the hand has little to jump on
        game = max(game, 12)
    stoppers = stage.stoppers
    if stage.ago(1).call == PASS and stage.bid.strain != "NT":
        trumps, level = stage.bid.strain, stage.bid.level
        stack = [length(trumps, max(3, 6 - level)), *([good(trumps)] if level < 4 else [])]
        yield judged(PASS, Idea.PENALTY_PASS, stack[0], when=[*stack, high_cards(9 - 2 * level)])
    for suit in majors:
        yield judged(
            f"4{suit}", Idea.TO_PLAY, points(game), length(suit, 4), when=[length(suit, 5)]
        )
    for theirs in stage.their_suits[:1]:
        if stage.level_for(theirs) < 4:
            for when in ([length(suit, 4)] for suit in majors):
                call = stage.cheapest(theirs)
                yield rule(call, Idea.CUE_BID, points(game), force=Force.GAME, when=when)
    for suit in majors:
        yield judged(f"4{suit}", Idea.TO_PLAY, points(game), length(suit, 4))
    yield judged("3NT", Idea.TO_PLAY, high_cards(game + 1), *stoppers)
    yield from _best_suit(stage, majors, game, is_forced)
    if stage.level_for("NT") < 3:
        inviting = high_cards(game - 1, game)
        yield rule("2NT", Idea.NATURAL, inviting, *stoppers, force=Force.INVITATION)
        yield rule("1NT", Idea.NATURAL, high_cards(6, game - 2), *stoppers, when=[NO_SINGLETON])
    for theirs in stage.their_suits[:1]:
        if stage.level_for(theirs) < 4:
            yield rule(stage.cheapest(theirs), Idea.CUE_BID, points(game), force=Force.GAME)
    yield from _best_suit(stage, suits, game, is_forced)
    if is_forced:
        for suit in sorted(suits, key=stage.level_for):
            could_jump = stage.level_for(suit) < 3 and not stage.is_ours(stage.opening)
            limits = [points(0, game - (4 if could_jump else 1)), length(suit, 3)]
            yield rule(stage.cheapest(suit), Idea.NATURAL, *limits, when=[at_most(suit, 3)])
        for suit in suits:
            if stage.partner.shortest[suit] >= 5:
                yield rule(stage.cheapest(suit), Idea.PREFERENCE, points(0, game - 1))


def _best_suit(stage: Stage, suits: list[str], game: int, is_forced: bool) -> Iterator[Rule]:
    """Yield bids in the longest of these suits. `game` is the points that game needs."""
    for cards in (6, 5, 4):
        for suit in suits:
            level, when = stage.level_for(suit), [length(suit, cards)]
            most = game - 1 if level < 4 else MOST_POINTS
            if level < 3:
                inviting = points(game - 3, most), length(suit, 4)
                call = stage.cheapest(suit, 1)
                yield rule(call, Idea.NATURAL, *inviting, force=Force.INVITATION, when=when)
                most = game - 4
            call = stage.cheapest(suit)
            if is_forced:
                yield rule(call, Idea.NATURAL, points(0, most), length(suit, 4), when=when)
            elif level < 5:
                limits = [points(3 + 2 * max(level - 1, 1), most), length(suit, 4)]
                for more in (length(suit, 5), points(3 * level)):
                    yield judged(call, Idea.COMPETING, *limits, when=[*when, more])


def advancing(stage: Stage) -> Iterator[Rule]:
    """Yield the answers to partner's overcall or two-suited bid."""
    partners = stage.ago(2)
    if partners.idea is Idea.MINOR_ASK and stage.must_call:
        for suit in MINORS:
            yield rule(stage.cheapest(suit), Idea.NATURAL, length(suit, 5))
    if stage.ours != [partners] or partners == stage.opening:
        return
    if partners.idea is Idea.MICHAELS and partners.strain in MAJORS and stage.must_call:
        major = next(suit for suit in MAJORS if suit != partners.strain)
        yield rule("2NT", Idea.MINOR_ASK, at_most(major, 2), force=Force.ROUND)
    is_overcall = partners.idea in (Idea.OVERCALL, Idea.BALANCING) and partners.strain in SUITS
    if is_overcall and stage.bid.level < 3:
        yield from _after_an_overcall(stage, partners.strain)


def _after_an_overcall(stage: Stage, suit: str) -> Iterator[Rule]:
    level, trumps = stage.level_for(suit), length(suit, 3)
    stoppers = stage.stoppers
    game = GAME_POINTS["NT"] - stage.partners_points - (2 if stage.partner.low < 10 else 0)
    raises = [
        rule(stage.cheapest(theirs), Idea.CUE_RAISE, support(suit, 11), trumps, force=Force.ROUND)
        for theirs in sorted(stage.their_suits, key=stage.level_for)[:1]
        if (stage.level_for(theirs), SUITS.index(theirs)) < (3, SUITS.index(suit))
    ]
    if suit in MAJORS:
        weak = support(suit, 6, 10), length(suit, 5)
        raises.append(judged(f"4{suit}", Idea.TO_PLAY, *weak, when=[UNBALANCED]))
        raises.append(judged(f"4{suit}", Idea.TO_PLAY, support(suit, game), trumps))
    if level == 2:
        raises.append(rule(f"3{suit}", Idea.PREEMPT, support(suit, 4, 8), length(suit, 4)))
        raises.append(rule(f"2{suit}", Idea.RAISE, support(suit, 7, 10), trumps))
    else:
        raises.append(judged(f"3{suit}", Idea.RAISE, support(suit, 8, game - 1), trumps))
    if suit in MAJORS:
        yield from raises
    for other in reversed(stage.unbid):
        new_level = stage.level_for(other)
        if new_level < 4:
            limits = [points(6 + 2 * new_level, 17), length(other, 5 if new_level < 3 else 6)]
            when = [fair(other), longest(other), at_most(suit, 3 if other in MAJORS else 2)]
            yield rule(stage.cheapest(other), Idea.NEW_SUIT, *limits, when=when)
    yield judged("3NT", Idea.TO_PLAY, high_cards(game + 1), *stoppers)
    yield judged("2NT", Idea.NATURAL, high_cards(game - 1, game), *stoppers, force=Force.INVITATION)
    yield rule("1NT", Idea.NATURAL, high_cards(8, 12), *stoppers, when=[high_cards(9)])
    if suit not in MAJORS:
        yield from raises
