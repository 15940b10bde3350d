"""Natural bidding over an opponent's bid, without the values for game: bidding on, and doubles."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    NO_SINGLETON,
    SHAPELY,
    SUITS,
    UNBALANCED,
    at_most,
    good,
    high_cards,
    length,
    points,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import GAME_LEVEL, Stage
from cardtable.engine.bridge.bidding.system.part_scores import (
    STRONG_DOUBLE,
    after_doubling,
    has_only_doubled,
    is_mine,
)
from cardtable.engine.bridge.bidding.system.strains import playable_suits, stoppers_needed, strength


def competing(stage: Stage) -> Iterator[Rule]:
    """Yield the bids over an opponent's. A side is safe for as many tricks as it has trumps."""
    for suit in playable_suits(stage):
        level, needed, call = stage.level_for(suit), stage.trumps_needed(suit), stage.cheapest(suit)
        if level > 6 or not stage.can_support(suit):
            continue
        some = strength(stage, suit, max(stage.me.low, 14 + level - stage.partners_points))
        idea = Idea.TO_PLAY if level >= GAME_LEVEL[suit] else Idea.COMPETING
        trumps = max(needed, level + 6 - stage.partner.shortest[suit])
        cards = length(suit, needed if level < 4 else max(needed, trumps - 1 - (level - 4)))
        if level < 5:
            yield judged(call, idea, some, cards, when=[length(suit, trumps)])
        sound = strength(stage, suit, 14 + 3 * level - stage.partners_points)
        yield judged(call, idea, some, cards, when=[sound] if level < 5 else [sound, SHAPELY])
        if level == 5 and stage.bid.strain in SUITS:
            when = [at_most(stage.bid.strain, 0), high_cards(23 - stage.partners_points)]
            yield judged(call, idea, some, cards, when=when)
    if has_only_doubled(stage):
        yield from after_doubling(stage)
    elif stage.trumps not in MAJORS:
        yield from _competing_alone(stage)


def _competing_alone(stage: Stage) -> Iterator[Rule]:
    for suit in reversed(SUITS):
        level, shown, call = stage.level_for(suit), stage.me.shortest[suit], stage.cheapest(suit)
        if not is_mine(stage, suit) or level > 5:
            continue
        least = max(stage.me.low, 10 + 3 * min(level, 3) - stage.partners_points)
        if suit not in stage.unbid:
            limits = [points(least), length(suit, max(shown, 6 if level < 4 else 7))]
            long = max(shown + 1, level + (4 if stage.bid.is_game else 3))
            when = [length(suit, long), points(least + max(level - 3, 0))]
            yield judged(call, Idea.COMPETING, *limits, when=when)
        elif level < 4:
            limits = [points(least + 1), length(suit, 5)]
            if level < 3 and stage.opening in stage.mine:
                is_reverse = level == 2 and stage.opening.strain in SUITS[: SUITS.index(suit)]
                limits = [points(least + (5 if is_reverse else 1)), length(suit, 4), UNBALANCED]
            yield judged(call, Idea.NEW_SUIT, *limits, when=[length(suit, level + 3), points(8)])
    if stage.level_for("NT") == 1:
        values = high_cards(max(stage.me.low, 21 - stage.partners_points))
        yield judged("1NT", Idea.NATURAL, values, *stoppers_needed(stage), when=[NO_SINGLETON])


def doubles(stage: Stage) -> Iterator[Rule]:
    """Yield a double: for takeout if partner has yet to act and the bid is low, else to defend."""
    if not stage.is_legal(DOUBLE) or stage.bid.meaning.artificial:
        return
    level, strain = stage.bid.level, stage.bid.strain
    is_low_suit = strain in SUITS and level < 4
    if is_low_suit and not stage.partners:
        is_reopening = stage.is_last_chance and level < 3 and not has_only_doubled(stage)
        limits = [
            high_cards(max(stage.me.low + (0 if is_reopening else 3), 12)),
            at_most(strain, 2),
        ]
        others = [length(suit, 3) for suit in stage.unbid]
        yield judged(DOUBLE, Idea.TAKEOUT_DOUBLE, *limits, force=Force.TAKEOUT, when=others)
        if is_reopening:
            yield rule(DOUBLE, Idea.TAKEOUT_DOUBLE, high_cards(STRONG_DOUBLE), force=Force.TAKEOUT)
        return
    values = high_cards(max((24 if level < 4 else 20) - stage.partners_points, 5))
    if is_low_suit:
        trumps, when = length(strain, 4 if level < 3 else 3), [length(strain, 4), good(strain)]
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, values, trumps, when=when)
        yield rule(
            DOUBLE, Idea.PENALTY_DOUBLE, high_cards(26 - stage.partners_points), length(strain, 2)
        )
    else:
        when = [
            high_cards(24 - stage.partners_points),
            *(length(suit, 1) for suit in SUITS if suit == strain),
        ]
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, values, when=when)
