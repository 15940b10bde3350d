"""The calls that are legal in an auction, and the contract that it ends in."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.engine.bridge.contract import (
    LEVELS,
    PASSED_OUT,
    STRAINS,
    Contract,
    are_partners,
    seat_after,
)

PASS, DOUBLE, REDOUBLE = "Pass", "X", "XX"
BIDS = tuple(f"{level}{strain}" for level in LEVELS for strain in STRAINS)
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)
MOST_CALLS = 319  # the longest auction that the laws allow


class Call(NamedTuple):
    code: str  # one of CALLS
    alerted: bool = False
    meaning: str = ""


def is_over(auction: Sequence[Call]) -> bool:
    return len(auction) > 3 and all(call.code == PASS for call in auction[-3:])


def legal_calls(auction: Sequence[Call]) -> tuple[str, ...]:
    """Return the codes of the calls that may come next."""
    if is_over(auction):
        return ()
    made = [(turn, call.code) for turn, call in enumerate(auction) if call.code != PASS]
    if not made:
        return (PASS, *BIDS)
    highest = next(code for _, code in reversed(made) if code in BIDS)
    turn, last = made[-1]
    answer = {DOUBLE: (REDOUBLE,), REDOUBLE: ()}.get(last, (DOUBLE,))
    if (len(auction) - turn) % 2 == 0:  # the last call is the caller's own side's
        answer = ()
    return (PASS, *answer, *BIDS[BIDS.index(highest) + 1 :])


def passed_to_the_end(auction: Sequence[Call]) -> tuple[Call, ...]:
    """Return the auction with as many passes as end it."""
    calls = tuple(auction)
    while not is_over(calls):
        calls += (Call(PASS),)
    return calls


def legal_part(auction: Sequence[Call]) -> tuple[Call, ...]:
    """Return the calls that come before the first illegal one."""
    for turn, call in enumerate(auction):
        if call.code not in legal_calls(auction[:turn]):
            return tuple(auction[:turn])
    return tuple(auction)


def final_contract(auction: Sequence[Call], dealer: str) -> Contract | None:
    """Return the contract of a legal auction, or None if it is not over."""
    if not is_over(auction):
        return None
    calls = [(seat_after(dealer, turn), call.code) for turn, call in enumerate(auction)]
    bids = [(seat, code) for seat, code in calls if code in BIDS]
    if not bids:
        return PASSED_OUT
    bidder, bid = bids[-1]
    declarer = next(s for s, code in bids if are_partners(s, bidder) and code[1:] == bid[1:])
    last = next(code for _, code in reversed(calls) if code != PASS)
    return Contract(int(bid[0]), bid[1:], declarer, last.count("X"))
