"""Natural bidding, worked out from what the two hands have shown.

It aims as high as the points allow: slam, game, an invitation, or the safest part-score.
"""

from collections.abc import Iterator

from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    NO_SINGLETON,
    SHAPELY,
    SUITS,
    Limit,
    at_most,
    high_cards,
    length,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import FIT, GAME_POINTS, PREEMPTS, Stage, game_in
from cardtable.engine.bridge.bidding.system.competition import competing, doubles
from cardtable.engine.bridge.bidding.system.exploring import exploring, forcing, long_majors
from cardtable.engine.bridge.bidding.system.part_scores import forced_calls, improving, passing
from cardtable.engine.bridge.bidding.system.slams import slam_tries
from cardtable.engine.bridge.bidding.system.strains import (
    playable_suits,
    stoppers_needed,
    strength,
    unbid_stopper,
)


def natural_rules(stage: Stage) -> Iterator[Rule]:
    """Yield the calls that follow from the points and the fit, once our side has bid."""
    is_ours = stage.is_ours(stage.bid)
    if _has_had_its_say(stage):
        yield passing(stage)._replace(judged=False, limits=())
    elif stage.ago(2).idea is Idea.PENALTY_DOUBLE and not stage.ago(1).level:
        yield passing(stage)
    yield from _slow_raises(stage)
    yield from long_majors(stage)
    yield from slam_tries(stage)
    if is_ours and stage.bid.is_game:
        yield from _better_games(stage)
    else:
        yield from _games(stage)
        if not stage.is_forced_to_game:
            yield from _invitations(stage)
            yield from improving(stage) if is_ours else competing(stage)
    yield from doubles(stage)
    yield passing(stage)
    if stage.must_call:
        yield from forced_calls(stage)
    yield from _thin_games(stage)


def _has_had_its_say(stage: Stage) -> bool:
    """Whether the hand has left the rest of the auction to partner."""
    if stage.is_invited:
        return False
    if stage.mine and stage.mine[-1].idea in PREEMPTS:
        return True
    return stage.is_ours(stage.bid) and stage.bid.meaning.force is Force.SIGN_OFF


def _for_game(stage: Stage, strain: str) -> int:
    return GAME_POINTS[strain] - stage.partners_points


def _game_in_a_suit(stage: Stage, suit: str, *when: Limit) -> Rule:
    least = 0 if stage.is_forced_to_game else _for_game(stage, suit) - 1
    limits = [strength(stage, suit, least), stage.enough_trumps(suit)]
    if stage.is_forced_to_game and suit in MAJORS:
        return judged(game_in(suit), Idea.TO_PLAY, *limits, when=when)
    enough = strength(stage, suit, _for_game(stage, suit))
    return judged(game_in(suit), Idea.TO_PLAY, *limits, when=[enough, *when])


def _games(stage: Stage) -> Iterator[Rule]:
    suits = playable_suits(stage)
    for suit in suits:
        if suit in MAJORS:
            yield _game_in_a_suit(stage, suit)
    if stage.trumps in MAJORS:
        return
    if stage.is_forced_to_game:
        yield from exploring(stage)
    elif stage.partners:
        yield from forcing(stage)
    least = 0 if stage.is_forced_to_game else _for_game(stage, "NT")
    three = judged("3NT", Idea.TO_PLAY, high_cards(least), *stoppers_needed(stage))
    yield three._replace(when=(NO_SINGLETON, *unbid_stopper(stage)))
    for suit in suits:
        if suit not in MAJORS and stage.partner.shortest[suit] >= 3:
            yield _game_in_a_suit(stage, suit, SHAPELY, length(suit, stage.trumps_needed(suit) + 1))
    yield three
    for suit in suits:
        if suit not in MAJORS:
            yield _game_in_a_suit(stage, suit)


def _slow_raises(stage: Stage) -> Iterator[Rule]:
    """Yield raises of partner's major that force to game, and leave room to try for slam."""
    for suit in playable_suits(stage):
        shown = stage.partner.shortest[suit]
        if suit not in MAJORS or suit == stage.trumps or shown < 3 or stage.level_for(suit) > 3:
            continue
        if stage.is_forced_to_game:
            limits = [
                support(suit, max(stage.me.low + 2, 28 - stage.partners_points)),
                length(suit, FIT - shown),
            ]
            yield rule(stage.cheapest(suit), Idea.RAISE, *limits, force=Force.GAME)
        elif _has_bypassed_a_raise(stage, suit) and (shown == 5 or stage.me.low >= 10):
            limits = [support(suit, max(_for_game(stage, suit), 13)), length(suit, 3)]
            yield rule(f"3{suit}", Idea.RAISE, *limits, force=Force.GAME)


def _has_bypassed_a_raise(stage: Stage, suit: str) -> bool:
    """Whether support for the opening would now show a hand too good for a limit raise."""
    is_first_rebid = [said.idea for said in stage.mine] == [Idea.NEW_SUIT] and stage.me.is_unlimited
    return is_first_rebid and stage.opening.call == f"1{suit}" and stage.is_ours(stage.opening)


def _invitations(stage: Stage) -> Iterator[Rule]:
    has_invited = any(said.meaning.force is Force.INVITATION for said in stage.ours)
    if has_invited or not stage.partners or stage.has_partner_preempted:
        return
    suits = playable_suits(stage)
    for suit in suits:
        if suit in MAJORS:
            yield from _suit_invitation(stage, suit)
    if stage.trumps in MAJORS:
        return
    game = _for_game(stage, "NT")
    if stage.partner.high > stage.partners_points:
        inviting = high_cards(max(game - 2, GAME_POINTS["NT"] - stage.partner.high), game - 1)
        stoppers = stoppers_needed(stage)
        two = judged("2NT", Idea.NATURAL, inviting, *stoppers, force=Force.INVITATION)
        yield two._replace(when=(NO_SINGLETON,))
        for suit in suits:
            if suit not in MAJORS:
                yield from _suit_invitation(stage, suit)
        yield two._replace(when=tuple(at_most(suit, 6) for suit in SUITS))


def _suit_invitation(stage: Stage, suit: str) -> Iterator[Rule]:
    level, game = stage.level_for(suit), GAME_POINTS["S"] - stage.partners_points
    is_voluntary = stage.is_ours(stage.bid) and not stage.must_call
    is_raise = stage.bid.strain == suit
    if level < 3 or (level == 3 and (is_voluntary or is_raise) and stage.bid.call != "2NT"):
        most = game - 1 if suit in MAJORS else game + 1
        values = strength(stage, suit, max(game - 3, GAME_POINTS["S"] - stage.partner.high), most)
        cards = length(suit, min(stage.trumps_needed(suit), 6))
        if stage.me.shortest[suit] >= 3 or stage.partner.shortest[suit] >= 3:
            idea = Idea.RAISE if stage.partner.shortest[suit] >= 3 else Idea.REBID
            yield judged(f"3{suit}", idea, values, cards, force=Force.INVITATION)


def _better_games(stage: Stage) -> Iterator[Rule]:
    """Yield corrections of partner's game or slam to a fit in a major."""
    strain = stage.bid.strain
    if strain in MAJORS:
        yield passing(stage, stage.enough_trumps(strain))
    for suit in playable_suits(stage):
        if suit in MAJORS and suit != strain:
            call = game_in(suit) if stage.bid.level < 6 else f"6{suit}"
            yield judged(call, Idea.TO_PLAY, stage.enough_trumps(suit))


def _thin_games(stage: Stage) -> Iterator[Rule]:
    """Yield games that only judgement chooses: in a lone six-card major, or a minor after 3NT."""
    is_in_game = stage.is_forced_to_game or (stage.bid.is_game and stage.is_ours(stage.bid))
    for suit in reversed(SUITS):
        mine, partners = stage.me.shortest[suit], stage.partner.shortest[suit]
        if suit in MAJORS and mine >= 4 and partners < 2 and suit != stage.trumps:
            values = points(0 if is_in_game else _for_game(stage, suit))
            yield judged(game_in(suit), Idea.TO_PLAY, values, length(suit, 6))
        elif suit not in MAJORS and stage.ago(2).call == "3NT" and max(mine, partners) >= 4:
            yield judged(game_in(suit), Idea.TO_PLAY, stage.enough_trumps(suit), SHAPELY)
