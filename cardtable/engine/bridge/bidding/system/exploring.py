"""The search for the best game, by calls that partner may not pass."""

from collections.abc import Iterator
from functools import partial

from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MINORS,
    SHAPELY,
    SUITS,
    UNBALANCED,
    Limit,
    at_most,
    high_cards,
    length,
    no_stopper,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, rule
from cardtable.engine.bridge.bidding.stage import FIT, GAME_POINTS, Stage
from cardtable.engine.bridge.bidding.system.strains import stoppers_needed, unbid_stopper


def _showing(stage: Stage, idea: Idea, suit: str, cards: int, *when: Limit) -> Rule:
    return rule(stage.cheapest(suit), idea, length(suit, cards), force=Force.GAME, when=when)


def long_majors(stage: Stage) -> Iterator[Rule]:
    """Yield ways to show length in a major, when game is certain and there is no fit in one."""
    if not stage.is_forced_to_game or stage.trumps in MAJORS:
        return
    partners = [suit for suit in MAJORS if stage.partner.shortest[suit] >= 4]
    no_fit = [at_most(suit, stage.trumps_needed(suit) - 1) for suit in partners]
    below = [suit for suit in reversed(MAJORS) if stage.level_for(suit) <= 3]
    for suit in below:
        if suit in stage.unbid:
            yield _showing(stage, Idea.NEW_SUIT, suit, 5, *no_fit)
    for suit in _unsure_majors(stage):
        if suit in below:
            yield _showing(stage, Idea.REBID, suit, stage.me.shortest[suit] + 1, *no_fit)


def exploring(stage: Stage) -> Iterator[Rule]:
    """Yield ways to describe the hand below 3NT, when game is certain."""
    me, partner = stage.me, stage.partner
    below = [suit for suit in reversed(SUITS) if stage.level_for(suit) <= 3]
    showing = partial(_showing, stage)
    for suit in [each for each in MAJORS if each in below]:
        if suit in stage.unbid and partner.longest[suit] >= 4:
            yield showing(Idea.NEW_SUIT, suit, 4)
        elif partner.shortest[suit] == 4 and me.shortest[suit] < 3 == me.longest[suit]:
            yield showing(Idea.PREFERENCE, suit, 3)
    for suit in below:
        if suit in MAJORS or suit == stage.trumps:
            continue
        if suit in stage.unbid:
            yield showing(Idea.NEW_SUIT, suit, 4, SHAPELY)
        elif partner.shortest[suit] >= 4:
            limits = [support(suit, me.low), stage.enough_trumps(suit)]
            yield rule(
                stage.cheapest(suit), Idea.RAISE, *limits, force=Force.GAME, when=[UNBALANCED]
            )
        elif 3 <= me.shortest[suit] < 6 and suit in stage.our_suits:
            yield showing(Idea.REBID, suit, max(me.shortest[suit] + 1, 5), SHAPELY)
    if stage.level_for("NT") == 2:
        yield rule(
            "2NT", Idea.NATURAL, *stoppers_needed(stage), *unbid_stopper(stage), force=Force.GAME
        )
    if stage.ago(2).idea is Idea.FOURTH_SUIT:
        for suit in below:
            if suit in MINORS and suit in stage.our_suits and me.shortest[suit] >= 3:
                yield showing(Idea.REBID, suit, 5, *map(no_stopper, stage.unbid))


def _unsure_majors(stage: Stage) -> list[str]:
    """Return my majors in which one more card than I have shown might make a fit."""
    return [
        suit
        for suit in reversed(MAJORS)
        if stage.me.shortest[suit] in (4, 5)
        and stage.me.shortest[suit] + 1 + stage.partner.longest[suit] >= FIT
    ]


def forcing(stage: Stage) -> Iterator[Rule]:
    """Yield ways to keep the auction open while partner could still pass a part-score."""
    game = GAME_POINTS["NT"] - stage.partners_points
    longer = [length(suit, stage.me.shortest[suit] + 1) for suit in _unsure_majors(stage)]
    is_fourth_suit = len(stage.ours) == 3 and len(stage.unbid) == 1 and not stage.theirs
    if is_fourth_suit and stage.level_for(stage.unbid[0]) in (2, 3):
        call = stage.cheapest(stage.unbid[0])
        for reason in (*longer, no_stopper(stage.unbid[0]), points(game + 5)):
            when = [reason, high_cards(game)]
            yield rule(call, Idea.FOURTH_SUIT, points(game), force=Force.GAME, when=when)
        return
    if stage.bid.call == "2NT" and stage.is_ours(stage.bid):
        yield from _on_the_way_to_game(stage, game)
    for suit in [] if stage.me.balanced else reversed(stage.unbid):
        for when in [[]] if suit in MAJORS else [[each] for each in (*longer, SHAPELY)]:
            yield from _new_suit(stage, suit, game, when)
    for suit in stage.their_suits[:1]:
        is_unknown = suit not in stage.partner.stoppers
        if stage.level_for(suit) <= 3 and stage.partner.low >= 6 and is_unknown:
            call, when = stage.cheapest(suit), [no_stopper(suit), high_cards(game + 1)]
            yield rule(call, Idea.CUE_BID, points(game), force=Force.GAME, when=when)


def _on_the_way_to_game(stage: Stage, game: int) -> Iterator[Rule]:
    """Yield the tries for a fit of five and three in a major, over partner's 2NT."""
    for suit in MAJORS:
        mine, partners = stage.me.shortest[suit], stage.partner.shortest[suit]
        if suit in _unsure_majors(stage) and mine + partners < FIT - 1 and stage.partner.low >= 17:
            yield rule(
                f"3{suit}", Idea.REBID, points(game), length(suit, mine + 1), force=Force.GAME
            )
        elif partners == 4 < stage.partner.longest[suit] and mine < 3 == stage.me.longest[suit]:
            limits = [high_cards(game), length(suit, 3)]
            yield rule(f"3{suit}", Idea.PREFERENCE, *limits, force=Force.GAME)


def _new_suit(stage: Stage, suit: str, game: int, when: list[Limit]) -> Iterator[Rule]:
    level, call = stage.level_for(suit), stage.cheapest(suit)
    cards = length(suit, 4 if suit in MINORS or stage.partner.longest[suit] >= 4 else 5)
    is_unlimited = stage.opening in stage.partners and stage.me.is_unlimited
    if stage.partners[-1].strain == "NT":
        is_reverse = any(said.strain in SUITS[: SUITS.index(suit)] for said in stage.mine)
        if is_unlimited and level == 2 and is_reverse:
            yield rule(
                call, Idea.REVERSE, points(game), length(suit, 4), force=Force.GAME, when=when
            )
            return
        is_unlimited = is_unlimited and level == 3
    if is_unlimited and level < 3:
        values = points(game - 2 if level == 2 else stage.me.low)
        yield rule(call, Idea.NEW_SUIT, values, cards, force=Force.ROUND, when=when)
    elif is_unlimited and level == 4 and suit in MINORS and not stage.is_ours(stage.bid):
        yield rule(
            call, Idea.NEW_SUIT, points(game + 2), length(suit, 5), force=Force.GAME, when=when
        )
    elif level < 3 or (level == 3 and (stage.is_ours(stage.bid) or is_unlimited)):
        when = [*when, high_cards(game + (1 if stage.theirs else -1))]
        yield rule(f"3{suit}", Idea.NEW_SUIT, points(game + 1), cards, force=Force.GAME, when=when)
