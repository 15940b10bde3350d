"""Natural bidding, worked out from what the two hands have shown.

It aims as high as the points allow: slam, game, an invitation, or the safest part-score.
"""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    NO_SINGLETON,
    SHAPELY,
    SUITS,
    UNBALANCED,
    Limit,
    high_cards,
    length,
    no_stopper,
    points,
    stopper,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import FIT, GAME_LEVEL, PREEMPTS, Stage, game_in
from cardtable.engine.bridge.bidding.system.part_scores import (
    competing,
    doubles,
    forced_calls,
    improving,
    stoppers_needed,
)
from cardtable.engine.bridge.bidding.system.slams import playable_suits, slam_tries, strength

GAME_POINTS = {"C": 29, "D": 29, "H": 26, "S": 26, "NT": 25}


def natural_rules(stage: Stage) -> Iterator[Rule]:
    is_ours = stage.is_ours(stage.bid)
    if _has_had_its_say(stage):
        yield rule(PASS, Idea.PASS)
    yield from _slow_raises(stage)
    yield from slam_tries(stage)
    if is_ours and stage.bid.is_game:
        yield from _better_games(stage)
    else:
        yield from _games(stage)
        if not stage.is_forced_to_game:
            yield from _invitations(stage)
            yield from improving(stage) if is_ours else competing(stage)
    yield from doubles(stage)
    yield judged(PASS, Idea.PASS)
    if stage.must_call:
        yield from forced_calls(stage)
    yield from _thin_games(stage)


def _has_had_its_say(stage: Stage) -> bool:
    """Whether the hand has left the rest of the auction to partner."""
    if stage.is_invited:
        return False
    if stage.mine and stage.mine[-1].idea in PREEMPTS:
        return True
    if stage.is_ours(stage.bid):
        return stage.bid.meaning.force is Force.SIGN_OFF
    return stage.ago(2).idea is Idea.PENALTY_DOUBLE and not stage.ago(1).level


def _for_game(stage: Stage, strain: str) -> int:
    if stage.is_forced_to_game and GAME_LEVEL[strain] < 5:
        return stage.me.low
    return GAME_POINTS[strain] - stage.floor


def _game_in_a_suit(stage: Stage, suit: str, *when: Limit) -> Rule:
    least = 0 if stage.is_forced_to_game else _for_game(stage, suit) - 1
    limits = [strength(stage, suit, least), length(suit, stage.needed(suit))]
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
    if stage.partners and stage.level_for("NT") <= 3:
        yield from _exploring(stage) if stage.is_forced_to_game else _forcing(stage)
    least = 0 if stage.is_forced_to_game else _for_game(stage, "NT")
    three = judged("3NT", Idea.TO_PLAY, high_cards(least), *stoppers_needed(stage))
    yield three._replace(when=(NO_SINGLETON,))
    for suit in suits:
        if suit not in MAJORS and stage.partner.shortest[suit] >= 3:
            yield _game_in_a_suit(stage, suit, SHAPELY, length(suit, stage.needed(suit) + 1))
    yield three
    for suit in suits:
        if suit not in MAJORS:
            yield _game_in_a_suit(stage, suit)


def _slow_raises(stage: Stage) -> Iterator[Rule]:
    """With game certain, the lower bid is the stronger, since it leaves room to try for slam."""
    for suit in playable_suits(stage):
        shown = stage.partner.shortest[suit]
        if suit not in MAJORS or suit == stage.trumps or shown < 3 or stage.level_for(suit) > 3:
            continue
        if stage.is_forced_to_game:
            limits = [
                support(suit, max(stage.me.low + 2, 28 - stage.floor)),
                length(suit, FIT - shown),
            ]
            yield rule(stage.cheapest(suit), Idea.RAISE, *limits, force=Force.GAME)
        elif _has_bypassed_a_raise(stage, suit) and (shown == 5 or stage.me.low >= 10):
            limits = [support(suit, max(_for_game(stage, suit), 13)), length(suit, 3)]
            yield rule(f"3{suit}", Idea.RAISE, *limits, force=Force.GAME)


def _has_bypassed_a_raise(stage: Stage, suit: str) -> bool:
    """Whether support for the opening would now show a hand too good for a limit raise."""
    is_first_rebid = [said.idea for said in stage.mine] == [Idea.NEW_SUIT] and stage.me.high > 21
    return is_first_rebid and stage.opening.call == f"1{suit}" and stage.is_ours(stage.opening)


def _exploring(stage: Stage) -> Iterator[Rule]:
    """Yield ways to describe the hand below 3NT, when game is certain."""
    me, partner = stage.me, stage.partner
    below = [suit for suit in reversed(SUITS) if stage.level_for(suit) <= 3]
    for suit in (each for each in below if each in MAJORS):
        call, more = stage.cheapest(suit), max(me.shortest[suit] + 1, 5)
        if suit in stage.unbid:
            cards = 4 if partner.longest[suit] >= 4 else 5
            yield rule(call, Idea.NEW_SUIT, length(suit, cards), force=Force.GAME)
        elif me.shortest[suit] >= 4 and more <= 6 and more + partner.longest[suit] >= FIT:
            yield rule(call, Idea.REBID, length(suit, more), force=Force.GAME)
        elif partner.shortest[suit] == 4 and me.shortest[suit] < 3 == me.longest[suit]:
            yield rule(call, Idea.PREFERENCE, length(suit, 3), force=Force.GAME)
    for suit in (each for each in below if each not in MAJORS):
        call = stage.cheapest(suit)
        if suit in stage.unbid:
            yield rule(call, Idea.NEW_SUIT, length(suit, 4), force=Force.GAME, when=[SHAPELY])
        elif partner.shortest[suit] >= 4 and suit != stage.trumps:
            limits = [support(suit, me.low), length(suit, stage.needed(suit))]
            yield rule(call, Idea.RAISE, *limits, force=Force.GAME, when=[UNBALANCED])
        elif 3 <= me.shortest[suit] < 6 and suit in stage.our_suits and suit != stage.trumps:
            more = max(me.shortest[suit] + 1, 5)
            yield rule(call, Idea.REBID, length(suit, more), force=Force.GAME, when=[SHAPELY])
    if stage.level_for("NT") == 2:
        unguarded = [stopper(suit) for suit in stage.unbid[:1] if len(stage.unbid) == 1]
        yield rule("2NT", Idea.NATURAL, *stoppers_needed(stage), *unguarded, force=Force.GAME)


def _forcing(stage: Stage) -> Iterator[Rule]:
    """Yield ways to look for the best game while partner could still pass a part-score."""
    game, partners = _for_game(stage, "NT"), stage.partners[-1]
    enough = points(game + 1)
    long_majors = [
        length(suit, stage.me.shortest[suit] + 1)
        for suit in MAJORS
        if 4 <= stage.me.shortest[suit] <= 5
        and stage.me.shortest[suit] + 1 + stage.partner.longest[suit] >= FIT
    ]
    is_fourth_suit = len(stage.ours) == 3 and len(stage.unbid) == 1 and not stage.theirs
    if is_fourth_suit and stage.level_for(stage.unbid[0]) > 1:
        suit = stage.unbid[0]
        for reason in (*long_majors, no_stopper(suit), points(game + 5)):
            call = stage.cheapest(suit)
            yield rule(
                call,
                Idea.FOURTH_SUIT,
                points(game),
                force=Force.GAME,
                when=[reason, high_cards(game)],
            )
        return
    is_responder = stage.is_ours(stage.opening) and stage.opening in stage.partners
    is_unlimited = is_responder and stage.me.high > 21 and partners.strain != "NT"
    for suit in reversed(stage.unbid):
        level = stage.level_for(suit)
        cards = 4 if suit not in MAJORS or stage.partner.longest[suit] >= 4 else 5
        reasons = [[]] if suit in MAJORS else [[each] for each in (*long_majors, SHAPELY)]
        for when in reasons:
            if is_unlimited and level < 3:
                values = points(game - 2 if level == 2 else stage.me.low)
                call = stage.cheapest(suit)
                yield rule(
                    call, Idea.NEW_SUIT, values, length(suit, cards), force=Force.ROUND, when=when
                )
            elif level < 3 or (level == 3 and (stage.is_ours(stage.bid) or is_unlimited)):
                limits = [enough, length(suit, cards)]
                yield rule(f"3{suit}", Idea.NEW_SUIT, *limits, force=Force.GAME, when=when)
    for suit in MAJORS:
        shown = stage.me.shortest[suit]
        is_unsure = shown in (4, 5) and stage.known_fit(suit) < FIT - 1
        if stage.bid.call == "2NT" and stage.partner.low >= 17 and is_unsure:
            limits = [points(game), length(suit, shown + 1)]
            yield rule(f"3{suit}", Idea.REBID, *limits, force=Force.GAME)
    for suit in stage.their_suits[:1]:
        if (
            stage.level_for(suit) <= 3
            and stage.partner.low >= 6
            and suit not in stage.partner.stoppers
        ):
            when = [no_stopper(suit), high_cards(game + 1)]
            yield rule(
                stage.cheapest(suit), Idea.CUE_BID, points(game), force=Force.GAME, when=when
            )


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
    if stage.partner.high > stage.floor:
        inviting = high_cards(max(game - 2, GAME_POINTS["NT"] - stage.partner.high), game - 1)
        stoppers = stoppers_needed(stage)
        two = judged("2NT", Idea.NATURAL, inviting, *stoppers, force=Force.INVITATION)
        yield two._replace(when=(NO_SINGLETON,))
        for suit in suits:
            if suit not in MAJORS:
                yield from _suit_invitation(stage, suit)
        yield two


def _suit_invitation(stage: Stage, suit: str) -> Iterator[Rule]:
    level, game = stage.level_for(suit), GAME_POINTS["S"] - stage.floor
    is_voluntary = stage.is_ours(stage.bid) and not stage.must_call
    is_raise = stage.bid.strain == suit
    if level < 3 or (level == 3 and (is_voluntary or is_raise) and stage.bid.call != "2NT"):
        most = game - 1 if suit in MAJORS else game + 1
        values = strength(stage, suit, max(game - 3, GAME_POINTS["S"] - stage.partner.high), most)
        cards = length(suit, min(stage.needed(suit), 6))
        if stage.me.shortest[suit] >= 3 or stage.partner.shortest[suit] >= 3:
            idea = Idea.RAISE if stage.partner.shortest[suit] >= 3 else Idea.REBID
            yield judged(f"3{suit}", idea, values, cards, force=Force.INVITATION)


def _better_games(stage: Stage) -> Iterator[Rule]:
    """Yield corrections of partner's game to a known fit in a major."""
    if stage.bid.strain in MAJORS:
        yield judged(
            PASS, Idea.PASS, when=[length(stage.bid.strain, stage.needed(stage.bid.strain))]
        )
    for suit in playable_suits(stage):
        if suit in MAJORS and stage.bid.strain != suit:
            if stage.bid.level < 6:
                yield judged(game_in(suit), Idea.TO_PLAY, length(suit, stage.needed(suit)))
            elif stage.bid.strain != "NT":
                yield judged(f"6{suit}", Idea.TO_PLAY, length(suit, stage.needed(suit)))


def _thin_games(stage: Stage) -> Iterator[Rule]:
    """Yield games with a trump too few, which only judgement chooses."""
    for suit in reversed(SUITS):
        shown = stage.me.shortest[suit], stage.partner.shortest[suit]
        if suit in MAJORS and max(shown) >= 5 and suit != stage.trumps:
            values = points(
                0 if stage.bid.is_game and stage.is_ours(stage.bid) else _for_game(stage, suit)
            )
            yield judged(game_in(suit), Idea.TO_PLAY, values, length(suit, stage.needed(suit) - 1))
        elif suit not in MAJORS and stage.ago(2).call == "3NT" and max(shown) >= 4:
            yield judged(game_in(suit), Idea.TO_PLAY, length(suit, stage.needed(suit)), SHAPELY)
