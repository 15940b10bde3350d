"""What a hand needs to play in each suit, or in no-trumps, opposite what partner has shown."""

from cardtable.engine.bridge.bidding.limits import (
    MAJORS,
    MOST_POINTS,
    SUITS,
    Limit,
    points,
    stopper,
    support,
)
from cardtable.engine.bridge.bidding.meaning import Idea
from cardtable.engine.bridge.bidding.stage import Stage


def playable_suits(stage: Stage) -> list[str]:
    """Return the suits that we might play in, the likeliest first."""
    suits = [
        suit for suit in reversed(SUITS) if suit not in stage.their_suits or suit in stage.our_suits
    ]
    if stage.trumps in MAJORS:
        return [stage.trumps]
    suits = [suit for suit in suits if stage.trumps_needed(suit) <= stage.me.longest[suit]]
    return sorted(suits, key=lambda suit: (suit not in MAJORS, -stage.partner.shortest[suit]))


def strength(stage: Stage, suit: str, low: int, high: int = MOST_POINTS) -> Limit:
    """Return a range of points with this suit as trumps. Shortness counts only with a fit."""
    if stage.can_support(suit):
        return support(suit, low, high)
    return points(low, high)


def stoppers_needed(stage: Stage) -> list[Limit]:
    """Return the stoppers that a bid of no-trumps promises."""
    named = [
        said.turn for said in stage.partners if said.strain == "NT" and said.idea is Idea.NATURAL
    ]
    if named and all(said.turn < named[-1] for said in stage.theirs):
        return []
    return [stopper(suit) for suit in stage.their_suits if suit not in stage.partner.stoppers]


def unbid_stopper(stage: Stage) -> list[Limit]:
    """Return a stopper in the one suit that nobody has bid, which will be led."""
    is_left_to_me = len(stage.unbid) == 1 and not stage.partner.balanced
    return [stopper(suit) for suit in stage.unbid if is_left_to_me and len(stage.our_suits) == 3]
