"""The meaning of a call, and the rules of the system that give it one."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.bridge.bidding.limits import MOST_HIGH_CARDS, POINT_COUNTS, Limit, Limits

LEEWAY = 2  # points by which judgement may depart from a call's range


class Force(Enum):
    """What a call asks of partner."""

    NONE = auto()
    SIGN_OFF = auto()
    INVITATION = auto()
    TAKEOUT = auto()  # partner bids, unless their trumps are good enough to defend
    ROUND = auto()
    GAME = auto()


class Idea(Enum):
    """The purpose of a call, or the convention that it belongs to."""

    PASS = auto()
    CONTENT = auto()
    DECLINING = auto()
    PASSES_A_FORCE = auto()
    OPENING = auto()
    STRONG_TWO_CLUBS = auto()
    WEAK_TWO = auto()
    PREEMPT = auto()
    NATURAL = auto()
    NEW_SUIT = auto()
    REBID = auto()
    RAISE = auto()
    LIMIT_RAISE = auto()
    PREFERENCE = auto()
    REVERSE = auto()
    JUMP_SHIFT = auto()
    COMPETING = auto()
    TO_PLAY = auto()
    GAME_TRY = auto()
    FOURTH_SUIT = auto()
    STAYMAN = auto()
    STAYMAN_ANSWER = auto()
    NO_MAJOR = auto()
    TRANSFER = auto()
    TRANSFER_DONE = auto()
    SUPER_ACCEPT = auto()
    MINOR_RELAY = auto()
    CHOICE_OF_GAMES = auto()
    JACOBY_2NT = auto()
    SHORTNESS = auto()
    NO_SHORTNESS = auto()
    WAITING = auto()
    FEATURE_ASK = auto()
    FEATURE = auto()
    OVERCALL = auto()
    JUMP_OVERCALL = auto()
    BALANCING = auto()
    MICHAELS = auto()
    MINOR_ASK = auto()
    UNUSUAL_2NT = auto()
    CUE_BID = auto()
    CUE_RAISE = auto()
    JORDAN = auto()
    TAKEOUT_DOUBLE = auto()
    NEGATIVE_DOUBLE = auto()
    PENALTY_DOUBLE = auto()
    LEAD_DOUBLE = auto()
    PENALTY_PASS = auto()
    REDOUBLE = auto()
    BLACKWOOD = auto()
    GERBER = auto()
    ACES = auto()
    KING_ASK = auto()
    KINGS = auto()
    QUANTITATIVE = auto()
    CONTROL_BID = auto()
    SLAM_TRY = auto()


_CONVENTIONAL = frozenset(
    {
        *(Idea.STRONG_TWO_CLUBS, Idea.WAITING, Idea.FOURTH_SUIT, Idea.FEATURE_ASK, Idea.FEATURE),
        *(Idea.STAYMAN, Idea.NO_MAJOR, Idea.TRANSFER, Idea.MINOR_RELAY),
        *(Idea.JACOBY_2NT, Idea.SHORTNESS, Idea.JORDAN, Idea.GAME_TRY),
        *(Idea.MICHAELS, Idea.MINOR_ASK, Idea.UNUSUAL_2NT, Idea.CUE_BID, Idea.CUE_RAISE),
        *(Idea.BLACKWOOD, Idea.GERBER, Idea.ACES, Idea.KING_ASK, Idea.KINGS, Idea.CONTROL_BID),
    }
)


class Meaning(NamedTuple):
    """What a call tells partner, and asks of them."""

    idea: Idea
    hands: tuple[Limits, ...]  # the caller's hand keeps all the limits of one of these
    force: Force = Force.NONE
    suit: str = ""  # the suit that a convention is about: that of a transfer, or the trumps
    judged: bool = False  # the points are a guide, good to within LEEWAY

    @property
    def is_forcing(self) -> bool:
        return self.force in (Force.ROUND, Force.GAME)

    @property
    def artificial(self) -> bool:
        """Whether the bid is no offer to play in its strain."""
        return self.is_forcing and self.idea in _CONVENTIONAL


class Rule(NamedTuple):
    """One kind of hand that makes a call. A hand follows the first rule that suits it."""

    call: str
    idea: Idea
    limits: Limits
    force: Force
    suit: str
    judged: bool  # sampled deals choose among the judged rules that a hand nearly keeps
    when: Limits  # further limits, which make it the first choice but promise nothing


def rule(
    call: str,
    idea: Idea,
    *limits: Limit,
    force: Force = Force.NONE,
    suit: str = "",
    when: Iterable[Limit] = (),
) -> Rule:
    """Return a rule whose limits are exact."""
    return Rule(call, idea, limits, force, suit, False, tuple(when))


def judged(
    call: str,
    idea: Idea,
    *limits: Limit,
    force: Force = Force.NONE,
    suit: str = "",
    when: Iterable[Limit] = (),
) -> Rule:
    """Return a rule whose points are a guide, from which sampled deals may lead a hand away."""
    return Rule(call, idea, limits, force, suit, True, tuple(when))


def with_leeway(limits: Limits) -> Limits:
    return tuple(
        limit._replace(low=limit.low - LEEWAY, high=limit.high + LEEWAY)
        if limit.trait in POINT_COUNTS
        else limit
        for limit in limits
    )


def meaning_from(rules: list[Rule]) -> Meaning:
    """Return the meaning of the call that all these rules make."""
    hands: list[Limits] = []
    for each in rules:
        if not any(_implies(each.limits, wider) for wider in hands):
            hands = [*(kept for kept in hands if not _implies(kept, each.limits)), each.limits]
    first = rules[0]
    is_judged = any(each.judged for each in rules)
    return Meaning(first.idea, tuple(hands), first.force, first.suit, is_judged)


def _implies(narrow: Limits, wide: Limits) -> bool:
    """Whether every hand that keeps the narrow limits keeps the wide ones too."""
    return all(
        (outer.trait in POINT_COUNTS and outer.low == 0 and outer.high > MOST_HIGH_CARDS)
        or any(
            inner[:2] == outer[:2] and outer.low <= inner.low and inner.high <= outer.high
            for inner in narrow
        )
        for outer in wide
    )
