"""Stayman, transfers and the rest of the bidding after a strong no-trump."""

from collections.abc import Iterator

from cardtable.engine.bridge.auction import DOUBLE, PASS
from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MINORS,
    NOT_FLAT,
    SHAPELY,
    at_most,
    good,
    high_cards,
    length,
    longest,
    points,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Force, Idea, Rule, judged, rule
from cardtable.engine.bridge.bidding.stage import GRAND_SLAM_POINTS, SLAM_POINTS, Said, Stage

_OTHER_MAJOR = {"H": "S", "S": "H"}
_TRANSFER = {"H": "D", "S": "H"}


class _Scale:
    """The points that responder needs for each aim, opposite a no-trump of this strength."""

    def __init__(self, no_trump: Said) -> None:
        least = min(limits[0].low for limits in no_trump.meaning.hands)
        self.level = no_trump.level + 1  # of Stayman and the transfers
        self.has_room = no_trump.level == 1  # to invite game
        self.game = (25 if self.has_room else 24) - least
        self.invitation = self.game - 2 if self.has_room else self.game
        self.slam = SLAM_POINTS - least
        self.slam_try = self.slam - (2 if self.has_room else 1)
        self.grand = GRAND_SLAM_POINTS - least


def after_no_trumps(stage: Stage) -> Iterator[Rule]:
    """Yield the next three calls of a side that has bid a strong no-trump."""
    no_trump = _strong_no_trump(stage)
    if no_trump is None:
        return
    since = [said for said in stage.said[no_trump.turn + 2 :: 2] if stage.is_ours(said)]
    is_overcalled = any(said.level and said.turn > no_trump.turn for said in stage.theirs)
    scale = _Scale(no_trump)
    if is_overcalled:
        if not since:
            yield from _over_an_overcall(stage, scale)
        elif len(since) == 1 and since[0].idea is Idea.STAYMAN and stage.must_call:
            yield from _majors_after_a_cue_bid(stage)
    elif not since:
        yield from _responses(scale, no_trump.idea is not Idea.OPENING and scale.has_room)
    elif len(since) == 1:
        yield from _answers(scale, since[0])
    elif len(since) == 2 and since[1].call != PASS:
        yield from _second_responses(scale, since[0], since[1])


def _strong_no_trump(stage: Stage) -> Said | None:
    """Return our 1NT or 2NT opening or overcall, or the 2NT of a strong two clubs."""
    ideas = [said.idea for said in stage.ours[:2]]
    first = stage.ours[2:3] if ideas == [Idea.STRONG_TWO_CLUBS, Idea.WAITING] else stage.ours[:1]
    for said in first:
        is_natural = said.idea in (Idea.OPENING, Idea.OVERCALL, Idea.BALANCING, Idea.NATURAL)
        if said.call in ("1NT", "2NT") and is_natural and all(said.meaning.hands):
            return said
    return None


def _responses(scale: _Scale, is_overcall: bool) -> Iterator[Rule]:
    stayman, values = f"{scale.level}C", high_cards(scale.invitation)
    for suit, other in _OTHER_MAJOR.items():
        when = [length(other, 5), at_most(suit, 4)]
        yield rule(stayman, Idea.STAYMAN, values, length(suit, 4), force=Force.ROUND, when=when)
    for suit in ("S", "H"):
        if is_overcall:
            yield from _without_transfers(scale, suit)
            continue
        call = f"{scale.level}{_TRANSFER[suit]}"
        for when in ([longest(suit)], [at_most(_OTHER_MAJOR[suit], 4)]):
            yield rule(
                call, Idea.TRANSFER, length(suit, 5), force=Force.ROUND, suit=suit, when=when
            )
    for suit in MAJORS:
        yield rule(
            stayman, Idea.STAYMAN, values, length(suit, 4), force=Force.ROUND, when=[NOT_FLAT]
        )
    for suit in MINORS:
        limits = [points(scale.slam), length(suit, 6)]
        yield rule("4C", Idea.GERBER, limits[0], force=Force.ROUND, when=limits)
        if scale.has_room:
            limits = [
                high_cards(scale.invitation - 2, scale.invitation),
                length(suit, 6),
                good(suit),
            ]
            yield rule(f"3{suit}", Idea.NATURAL, *limits, force=Force.INVITATION)
        if scale.has_room and not is_overcall:
            limits = [high_cards(0, scale.invitation - 1), length(suit, 6)]
            yield rule("2S", Idea.MINOR_RELAY, *limits, force=Force.ROUND)
    yield rule("7NT", Idea.TO_PLAY, high_cards(scale.grand), force=Force.SIGN_OFF)
    yield rule("6NT", Idea.TO_PLAY, high_cards(scale.slam, scale.grand - 1), force=Force.SIGN_OFF)
    trying = high_cards(scale.slam_try, scale.slam - 1)
    yield rule("4NT", Idea.QUANTITATIVE, trying, force=Force.INVITATION)
    enough = high_cards(scale.game, scale.slam_try - 1)
    yield rule("3NT", Idea.TO_PLAY, enough, force=Force.SIGN_OFF)
    inviting = high_cards(scale.invitation, scale.game - 1)
    yield rule("2NT", Idea.NATURAL, inviting, force=Force.INVITATION)
    yield rule(PASS, Idea.CONTENT, high_cards(0, scale.invitation - 1))
    for suit in MAJORS:
        if scale.has_room and not is_overcall:
            limits = [points(scale.slam_try), length(suit, 6)]
            yield rule(f"3{suit}", Idea.SLAM_TRY, *limits, force=Force.GAME)
        limits = [points(scale.game, scale.slam_try - 1), length(suit, 6)]
        yield rule(f"4{suit}", Idea.TO_PLAY, *limits, force=Force.SIGN_OFF)


def _without_transfers(scale: _Scale, suit: str) -> Iterator[Rule]:
    yield rule(f"4{suit}", Idea.TO_PLAY, points(scale.game), length(suit, 6), force=Force.SIGN_OFF)
    yield rule(f"3{suit}", Idea.NEW_SUIT, points(scale.game), length(suit, 5), force=Force.GAME)
    weak = points(0, scale.game - 1), length(suit, 5)
    yield rule(f"2{suit}", Idea.TO_PLAY, *weak, force=Force.SIGN_OFF)


def _answers(scale: _Scale, response: Said) -> Iterator[Rule]:
    level, suit = scale.level, response.meaning.suit
    if response.idea is Idea.STAYMAN:
        yield rule(f"{level}H", Idea.STAYMAN_ANSWER, length("H", 4))
        spades = length("S", 4), at_most("H", 3)
        yield rule(f"{level}S", Idea.STAYMAN_ANSWER, *spades)
        yield rule(f"{level}D", Idea.NO_MAJOR, at_most("H", 3), at_most("S", 3), force=Force.ROUND)
    elif response.idea is Idea.TRANSFER:
        if scale.has_room:
            limits = [high_cards(17, 17), length(suit, 4)]
            yield rule(f"3{suit}", Idea.SUPER_ACCEPT, *limits, force=Force.INVITATION)
        yield rule(f"{level}{suit}", Idea.TRANSFER_DONE)
    elif response.idea is Idea.MINOR_RELAY:
        yield rule("3C", Idea.TRANSFER_DONE)


def _second_responses(scale: _Scale, response: Said, answer: Said) -> Iterator[Rule]:
    if response.idea is Idea.MINOR_RELAY and answer.call == "3C":
        yield rule(PASS, Idea.CONTENT, length("C", 6))
        yield rule("3D", Idea.TO_PLAY, length("D", 6), force=Force.SIGN_OFF)
    elif answer.idea is Idea.TRANSFER_DONE:
        yield from _after_a_transfer(scale, response.meaning.suit)
    elif answer.idea in (Idea.STAYMAN_ANSWER, Idea.NO_MAJOR):
        yield from _after_stayman(scale, answer.strain)


def _after_a_transfer(scale: _Scale, suit: str) -> Iterator[Rule]:
    five, six = length(suit, 5, 5), length(suit, 6)
    strong = points(scale.slam - 2)
    yield judged("4C", Idea.GERBER, strong, six, force=Force.ROUND, suit=suit)
    if suit == "S":
        both = points(scale.game), length("H", 5)
        yield rule(f"{scale.level + 1}H", Idea.NEW_SUIT, *both, force=Force.GAME)
    yield judged(f"4{suit}", Idea.TO_PLAY, points(scale.game), six, force=Force.SIGN_OFF)
    if scale.has_room:
        for minor in MINORS:
            limits = [high_cards(scale.game), length(minor, 4)]
            when = [SHAPELY, high_cards(scale.game + 3)]
            yield rule(f"3{minor}", Idea.NEW_SUIT, *limits, force=Force.GAME, when=when)
        inviting = points(scale.invitation, scale.game - 1)
        yield judged(f"3{suit}", Idea.REBID, inviting, six, force=Force.INVITATION)
    yield judged("6NT", Idea.TO_PLAY, high_cards(scale.slam), five)
    trying = high_cards(scale.slam_try, scale.slam - 1)
    yield judged("4NT", Idea.QUANTITATIVE, trying, five, force=Force.INVITATION)
    enough = high_cards(scale.game, scale.slam_try - 1)
    yield judged("3NT", Idea.CHOICE_OF_GAMES, enough, five)
    inviting = high_cards(scale.invitation, scale.game - 1)
    yield judged("2NT", Idea.NATURAL, inviting, five, force=Force.INVITATION)
    yield judged(PASS, Idea.CONTENT, high_cards(0, scale.invitation - 1))


def _after_stayman(scale: _Scale, shown: str) -> Iterator[Rule]:
    no_fit = []
    if shown in MAJORS:
        fit = length(shown, 4)
        strong = support(shown, scale.slam - 1)
        yield judged("4C", Idea.GERBER, strong, fit, force=Force.ROUND, suit=shown)
        yield judged(
            f"4{shown}", Idea.TO_PLAY, support(shown, scale.game), fit, force=Force.SIGN_OFF
        )
        inviting = support(shown, scale.invitation, scale.game - 1)
        yield judged(f"3{shown}", Idea.RAISE, inviting, fit, force=Force.INVITATION)
        no_fit = [at_most(shown, 3), length(_OTHER_MAJOR[shown], 4)]
    for suit in MAJORS:
        if suit != shown:
            enough, five = points(scale.game), length(suit, 5)
            yield judged(f"4{suit}", Idea.TO_PLAY, enough, length(suit, 6))
            yield rule(f"3{suit}", Idea.NEW_SUIT, enough, five, force=Force.GAME)
            inviting = points(scale.invitation, scale.game - 1)
            yield rule(f"2{suit}", Idea.NEW_SUIT, inviting, five, force=Force.INVITATION)
    for suit in MINORS:
        limits = [high_cards(scale.game + 3), length(suit, 5)]
        yield rule(f"3{suit}", Idea.NEW_SUIT, *limits, force=Force.GAME, when=[SHAPELY])
    yield judged("6NT", Idea.TO_PLAY, high_cards(scale.slam), *no_fit)
    trying = high_cards(scale.slam_try, scale.slam - 1)
    yield judged("4NT", Idea.QUANTITATIVE, trying, *no_fit, force=Force.INVITATION)
    yield judged("3NT", Idea.TO_PLAY, high_cards(scale.game, scale.slam_try - 1), *no_fit)
    inviting = high_cards(scale.invitation, scale.game - 1)
    yield judged("2NT", Idea.NATURAL, inviting, *no_fit, force=Force.INVITATION)
    yield rule(PASS, Idea.CONTENT, high_cards(0, scale.invitation - 1))


def _over_an_overcall(stage: Stage, scale: _Scale) -> Iterator[Rule]:
    theirs, enough = stage.bid.strain, points(scale.game)
    majors = [suit for suit in reversed(MAJORS) if suit in stage.unbid]
    for suit in majors:
        yield judged(f"4{suit}", Idea.TO_PLAY, enough, length(suit, 6), force=Force.SIGN_OFF)
        yield rule(f"3{suit}", Idea.NEW_SUIT, enough, length(suit, 5), force=Force.GAME)
    if theirs != "NT" and stage.bid.level == 2:
        yield judged(DOUBLE, Idea.PENALTY_DOUBLE, high_cards(scale.invitation), length(theirs, 4))
        for suit in majors:
            limits = [high_cards(scale.game), length(suit, 4)]
            yield rule(f"3{theirs}", Idea.STAYMAN, *limits, force=Force.GAME)
    for suit in reversed(stage.unbid):
        if suit in MINORS:
            limits = [high_cards(scale.game), length(suit, 5)]
            yield rule(f"3{suit}", Idea.NEW_SUIT, *limits, force=Force.GAME, when=[SHAPELY])
        weak = points(5, scale.game - 1), length(suit, 5)
        yield judged(f"2{suit}", Idea.TO_PLAY, *weak, force=Force.SIGN_OFF)


def _majors_after_a_cue_bid(stage: Stage) -> Iterator[Rule]:
    for suit in MAJORS:
        if suit in stage.unbid:
            yield rule(stage.cheapest(suit), Idea.STAYMAN_ANSWER, length(suit, 4))
    yield rule("3NT", Idea.NATURAL)
