"""Which law an illegal call breaks."""

from collections.abc import Sequence
from enum import Enum, auto

from cardtable.engine.bridge.auction import BIDS, CALLS, DOUBLE, PASS, Call, is_over, legal_calls
from cardtable.engine.refusal import Refusal


class CallReason(Enum):
    NOT_A_CALL = auto()
    AUCTION_IS_OVER = auto()
    INSUFFICIENT = auto()
    NOTHING_TO_DOUBLE = auto()
    OWN_SIDES_BID = auto()
    ALREADY_DOUBLED = auto()
    NOTHING_TO_REDOUBLE = auto()


def check_call(calls: Sequence[str], call: str) -> None:
    """Raise `Refusal` unless the call may follow these legal calls."""
    auction = [Call(code) for code in calls]
    if call in legal_calls(auction):
        return
    if call not in CALLS:
        raise Refusal(CallReason.NOT_A_CALL, word=call[:20])
    if is_over(auction):
        raise Refusal(CallReason.AUCTION_IS_OVER)
    if call in BIDS:
        raise Refusal(CallReason.INSUFFICIENT)
    if call != DOUBLE:
        raise Refusal(CallReason.NOTHING_TO_REDOUBLE)
    if all(code == PASS for code in calls):
        raise Refusal(CallReason.NOTHING_TO_DOUBLE)
    last = next(code for code in reversed(calls) if code != PASS)
    raise Refusal(CallReason.OWN_SIDES_BID if last in BIDS else CallReason.ALREADY_DOUBLED)
