"""The last few tricks, solved by trying every card at every turn in every deal that fits."""

from typing import NamedTuple

import numpy as np

from cardtable.engine.hearts.players.playouts import Numbers, Playouts
from cardtable.engine.hearts.players.stakes import Stakes
from cardtable.engine.hearts.rules import HAND_SIZE, SEATS

# By the cards in the seat's hand, the most deals that are tried. Three cards have at most 1,680.
MOST_DEALS = {2: 90, 3: 1680, 4: 400, 5: 20}
_MOST_LINES = 300_000  # of play, beyond which an ending of over three tricks is given up
_DEALS_AT_ONCE = 512  # with the cards to try counted apart; this keeps the memory small
_FINE = 2**10  # steps to a unit of loss, in a mean
# One number sorts the lines by the mover's loss, then the seat's, and carries each line's place.
_MOVER_SHIFT, _SEAT_SHIFT = 40, 22


class Solution(NamedTuple):
    """The seat's loss after each of its cards (a row) in each deal (a column)."""

    losses: Numbers  # when every seat sees all the cards and does its best
    hopes: Numbers  # on average when the others play at random

    def beats(self, row: int, other: int) -> bool:
        """Whether one card is never worse than another, and sometimes better."""
        for values in self:
            if (values[row] != values[other]).any():
                return bool((values[row] <= values[other]).all())
        return False


def solve(deals: Playouts, cards: list[int], stakes: Stakes) -> Solution | None:
    """Solve each deal after each of these cards, or return None if that is too much work."""
    seat, count = int(deals.turn[0]), len(deals.columns)
    starts = deals.only(np.tile(deals.columns, len(cards)))
    starts.play(np.repeat(cards, count))
    is_short = deals.played >= SEATS * (HAND_SIZE - 3)
    batches = np.array_split(starts.columns, -(-len(starts.columns) // _DEALS_AT_ONCE))
    parts = []
    for columns in batches:
        most_lines = None if is_short else _MOST_LINES // len(batches)
        if (part := _solved(starts.only(columns), seat, stakes, most_lines)) is None:
            return None
        parts.append(part)
    return Solution(*np.hstack(parts).reshape(2, len(cards), count))


def _solved(lines: Playouts, seat: int, stakes: Stakes, most_lines: int | None) -> Numbers | None:
    """Play every line to the end, and back the seat's losses and hopes up to the start."""
    turns = []
    while lines.played < SEATS * (HAND_SIZE - 1):
        parents, cards = _branches(lines)
        if most_lines is not None and len(parents) > most_lines:
            return None
        turns.append((parents, lines.turn))
        lines = lines.only(parents)
        lines.play(cards)
    while not lines.is_over:
        lines.play(lines.hand)
    losses = stakes.losses(lines)
    hopes = _FINE * losses[seat]
    for parents, movers in reversed(turns):
        firsts, each = np.flatnonzero(np.diff(parents, prepend=-1)), np.arange(len(parents))
        # Between cards that are alike to itself, a mover takes the one that is worse for the seat.
        keys = (
            (losses[movers[parents], each] << _MOVER_SHIFT) - (losses[seat] << _SEAT_SHIFT) + each
        )
        losses = losses[:, np.minimum.reduceat(keys, firsts) & (1 << _SEAT_SHIFT) - 1]
        means = np.add.reduceat(hopes, firsts) // np.bincount(parents)
        hopes = np.where(movers == seat, np.minimum.reduceat(hopes, firsts), means)
    return np.array([losses[seat], hopes])


def _branches(lines: Playouts) -> tuple[Numbers, Numbers]:
    """Return each line's number once for each different card that can be played, and the cards."""
    left, cards = lines.legal, []
    while left.any():
        cards.append(left & -left)
        left = left & ~lines.equals(cards[-1])
    table = np.stack(cards, axis=1)
    places = np.flatnonzero(table)
    return places // len(cards), table.take(places)
