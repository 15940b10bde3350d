"""Tries for slam: control bids, invitations, and asking for aces."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import BIDS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    NO_SINGLETON,
    SUITS,
    aces,
    control,
    high_cards,
    length,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import (
    GRAND_SLAM_POINTS,
    HEIGHT,
    SLAM_POINTS,
    Stage,
    game_in,
)
from cardtable.engine.bridge.bidding.system.slam_answers import QUESTIONS
from cardtable.engine.bridge.bidding.system.strains import playable_suits, strength


def is_over_no_trumps(stage: Stage) -> bool:
    """Whether partner's last bid was a natural no-trump, so that 4NT only invites."""
    last = stage.partners[-1] if stage.partners else None
    return bool(last and last.strain == "NT" and not last.meaning.artificial) and (
        stage.trumps not in MAJORS
    )


def suit_for_blackwood(stage: Stage) -> str:
    """Return the suit that 4NT takes as trumps: the one agreed, or else partner's last."""
    named = [said.strain for said in stage.partners if not said.meaning.artificial]
    return stage.trumps or next((suit for suit in reversed(named) if suit in SUITS), "")


def slam_tries(stage: Stage) -> Iterator[Rule]:
    is_limited = stage.me.high - stage.me.low <= 3
    if not stage.partners or any(said.idea in QUESTIONS for said in stage.ours):
        return
    if is_limited and stage.partners[-1].is_game:
        return
    slam, suits = SLAM_POINTS - stage.partners_points, playable_suits(stage)
    if is_over_no_trumps(stage):
        if stage.bid.call in ("1NT", "2NT") and stage.is_ours(stage.bid):
            for suit in suits:
                limits = [points(slam - 2), stage.enough_trumps(suit)]
                when = [points(slam), length(suit, 6), *limits]
                yield judged("4C", Idea.GERBER, limits[0], force=Force.ROUND, when=when)
    else:
        trumps = suit_for_blackwood(stage)
        for suit in sorted(suits, key=lambda suit: suit != trumps):
            limits = [strength(stage, suit, slam - 2), stage.enough_trumps(suit)]
            is_last_try = stage.is_forced_to_game and stage.bid.level == 4 and suit in MAJORS
            enough = strength(stage, suit, slam - 1 if is_last_try else slam)
            when = [enough, aces(2 if suit == "C" else 1)]
            asking = judged(
                "4NT", Idea.BLACKWOOD, *limits, force=Force.ROUND, suit=trumps, when=when
            )
            if suit in stage.our_suits or suit == stage.trumps:
                yield asking
    yield from _control_bids(stage)
    if is_over_no_trumps(stage) or not stage.is_legal("4NT"):
        for suit in suits:
            limits = [strength(stage, suit, slam - 1), stage.enough_trumps(suit)]
            yield judged(f"6{suit}", Idea.TO_PLAY, *limits, when=[strength(stage, suit, slam + 1)])
    has_room = stage.bid.level < (4 if stage.is_forced_to_game else 3)  # to find a fit first
    has_major = stage.trumps in MAJORS or (stage.bid.strain in MAJORS and stage.bid.is_game)
    if not has_major and (is_over_no_trumps(stage) or not has_room):
        yield judged("7NT", Idea.TO_PLAY, high_cards(GRAND_SLAM_POINTS - stage.partner.low))
        yield judged("6NT", Idea.TO_PLAY, high_cards(slam))
    if is_over_no_trumps(stage):
        inviting = high_cards(slam - 2, slam - 1)
        when = [high_cards(SLAM_POINTS - stage.partner.high), NO_SINGLETON]
        yield judged("4NT", Idea.QUANTITATIVE, inviting, force=Force.INVITATION, when=when)


def _control_bids(stage: Stage) -> Iterator[Rule]:
    """Yield the tries for slam that stay below game, once a major is agreed."""
    trumps = stage.trumps
    if trumps not in MAJORS or not stage.is_ours(stage.bid):
        return
    lowest = HEIGHT[stage.bid.call] + 1
    if not stage.is_forced_to_game and not stage.must_call:
        if stage.bid.strain != trumps or stage.bid.level == 1:
            return
        lowest = HEIGHT[f"3{trumps}"] + 1  # a new suit below that is a try for game
    shown = {said.meaning.suit for said in stage.mine if said.idea is Idea.CONTROL_BID}
    extra = min(stage.me.low + 2, SLAM_POINTS - 3 - stage.partners_points)
    least = max(
        SLAM_POINTS - 4 - stage.partners_points, extra, SLAM_POINTS - 2 - stage.partner.high
    )
    if stage.theirs and not stage.is_forced_to_game:  # partner may only have been competing
        least += 2
    for call in BIDS[lowest : HEIGHT[game_in(trumps)]]:
        suit = call[1:]
        if suit in SUITS and suit != trumps and suit not in shown:
            limits = [support(trumps, least), control(suit)]
            yield rule(call, Idea.CONTROL_BID, *limits, force=Force.GAME, suit=suit)
