"""The computer's call, and how a hand falls short of a call."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.bridge.bidding.hands import Hands
from cardtable.engine.bridge.bidding.judgement import judge
from cardtable.engine.bridge.bidding.limits import Limit, Trait
from cardtable.engine.bridge.bidding.meaning import with_leeway
from cardtable.engine.bridge.bidding.reading import meaning_of, turn_after
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.cards import Card
from cardtable.engine.shuffle import Streams


class Miss(NamedTuple):
    """A limit of a call that a hand does not keep."""

    limit: Limit
    held: int
    high_cards: int  # the hand's, to tell whether its shape has added to a count of points


def choose_call(
    hand: Sequence[Card], calls: Sequence[str], dealer: str, vulnerable: str, chance: Streams | None
) -> str:
    """Return the call for the hand whose turn it is, in a legal auction that is not over.

    With no `chance`, nothing is sampled: the rules alone decide, at once.
    """
    rules, hands = turn_after(calls).rules, Hands.of(hand)
    usual = rules[int(hands.choices(rules)[0])]
    if chance is None or not usual.judged:
        return usual.call
    return judge(hands, calls, usual, dealer, vulnerable, chance.numbered(len(calls)))


def bid_out(
    hands: Sequence[Sequence[Card]],
    dealer: str,
    vulnerable: str,
    chance: Streams | None,
    calls: Sequence[str] = (),
) -> tuple[str, ...]:
    """Return the whole auction of four hands, given from North on, that starts with `calls`."""
    auction = tuple(calls)
    while not turn_after(auction).stage.is_over:
        hand = hands[(COMPASS.index(dealer) + len(auction)) % len(COMPASS)]
        auction += (choose_call(hand, auction, dealer, vulnerable, chance),)
    return auction


def misses(hand: Sequence[Card], calls: Sequence[str], call: str) -> tuple[Miss, ...]:
    """Return the limits of a call that a hand does not keep; none if it fits.

    A call may show several kinds of hand. The nearest of them is taken.
    """
    meaning, hands = meaning_of(calls, call), Hands.of(hand)
    kinds = [(each, with_leeway(each) if meaning.judged else each) for each in meaning.hands]
    stated, allowed = min(kinds, key=lambda kind: int(hands.distance(kind[1])[0]))
    high_cards = int(hands.trait(Trait.HIGH_CARDS)[0])
    return tuple(
        Miss(limit, int(hands.trait(limit.trait, limit.suit)[0]), high_cards)
        for limit, widened in zip(stated, allowed, strict=True)
        if not hands.keep((widened,))[0]
    )
