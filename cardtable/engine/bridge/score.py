"""The duplicate score of a contract, and the IMPs for a difference of scores."""

from bisect import bisect_right

from cardtable.engine.bridge.contract import Contract

# The least difference that wins 1 IMP, 2 IMPs and so on.
_IMP_SCALE = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)


def imps(difference: int) -> int:
    """Return the International Match Points for a difference of scores, with its sign."""
    won = bisect_right(_IMP_SCALE, abs(difference))
    return won if difference > 0 else -won


def is_vulnerable(seat: str, vulnerable: str) -> bool:
    """Whether a seat is vulnerable. `vulnerable` is None, NS, EW or All, as PBN spells it."""
    return vulnerable in ("All", "NS" if seat in "NS" else "EW")


def score(contract: Contract, tricks: int, vulnerable: bool) -> int:
    """Return the score of declarer's side, which is negative if the contract fails."""
    level, strain, _, doubled = contract
    if not level:
        return 0
    over = tricks - contract.target
    if over < 0:
        return -_penalty(-over, doubled, vulnerable)
    each = 20 if strain in ("C", "D") else 30
    bid = (level * each + (10 if strain == "NT" else 0)) << doubled
    game = (500 if vulnerable else 300) if bid >= 100 else 50
    slam = ({6: 750, 7: 1500} if vulnerable else {6: 500, 7: 1000}).get(level, 0)
    overtrick = doubled * (200 if vulnerable else 100) or each
    return bid + game + slam + 50 * doubled + over * overtrick


def _penalty(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (100 if vulnerable else 50)
    first = (200,) if vulnerable else (100, 200, 200)
    return doubled * (sum(first[:down]) + 300 * max(0, down - len(first)))
