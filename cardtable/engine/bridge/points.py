"""A contract for a board that has no auction, when par cannot be found."""

from cardtable.engine.bridge.contract import COMPASS, Contract
from cardtable.engine.bridge.events import Board

_POINTS = {"A": 4, "K": 3, "Q": 2, "J": 1}
_FIT = 8  # cards of a suit between two hands
# The level that a side can expect to make, by the least high-card points that it needs.
_IN_A_MAJOR = {36: 7, 32: 6, 25: 4, 23: 3, 0: 2}
_IN_NO_TRUMPS = {37: 7, 33: 6, 25: 3, 23: 2, 0: 1}


def contract_by_points(dealt: Board) -> Contract:
    """Return what the stronger side would bid by its points and its longest major suit."""
    points = [sum(_POINTS.get(card.rank, 0) for card in hand) for hand in dealt.hands]
    side = max((0, 2), (1, 3), key=lambda seats: sum(points[seat] for seat in seats))
    suits = [card.suit for seat in side for card in dealt.hands[seat]]
    major = max("SH", key=suits.count)
    strain, levels = (major, _IN_A_MAJOR) if suits.count(major) >= _FIT else ("NT", _IN_NO_TRUMPS)
    held = sum(points[seat] for seat in side)
    level = next(level for least, level in levels.items() if held >= least)
    return Contract(level, strain, COMPASS[max(side, key=points.__getitem__)])
