"""Many deals played in step. Seats count from the landlord, and the same seat is to play in all."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cardtable.engine.doudizhu.players.hard import masks
from cardtable.engine.doudizhu.players.hard.masks import BOMB, COUNT, PASS, ROCKET, Ints
from cardtable.engine.doudizhu.rules import HAND_SIZE, KITTY_SIZE, SEATS

_LEADS = len(masks.FORMS)
# The forms to try, by the form to beat: every one for a lead, and otherwise the first four.
_TRIED = np.array(
    [range(1, _LEADS + 1)]
    + [[PASS, form, BOMB, ROCKET] + [PASS] * (_LEADS - 4) for form in range(1, _LEADS + 1)]
)
_TRIES = np.array([_LEADS] + [4] * _LEADS)
_TRIED[BOMB, 2], _TRIES[BOMB], _TRIES[ROCKET] = ROCKET, 3, 1


class Moves(NamedTuple):
    """Plays and passes, in the order of their deals."""

    deal: Ints
    form: Ints
    low: Ints
    cards: Ints

    def only(self, which: Ints) -> "Moves":
        return Moves(*(column[which] for column in self))


@dataclass
class Deals:
    seat: int
    hands: Ints  # by seat and deal, as are the sizes
    sizes: Ints
    form: Ints  # of the play to beat; a pass for a lead
    low: Ints
    passes: Ints  # since that play

    @classmethod
    def dealt(cls, hands: Ints) -> "Deals":
        """Return deals of these hands as they stand before the first lead."""
        count = hands.shape[1]
        sizes = np.repeat([[HAND_SIZE + KITTY_SIZE], [HAND_SIZE], [HAND_SIZE]], count, axis=1)
        return cls(0, hands, sizes, *np.zeros((3, count), np.int64))

    def only(self, which: Ints) -> "Deals":
        hands, sizes = self.hands.take(which, axis=1), self.sizes.take(which, axis=1)
        return Deals(self.seat, hands, sizes, self.form[which], self.low[which], self.passes[which])

    def moves(self) -> Moves:
        """Return every shape with one choice of kickers; none for a deal that can only pass."""
        stack, tries = masks.layers(self.hands[self.seat]), _TRIES[self.form]
        deal = np.repeat(np.arange(len(tries)), tries)
        offset = self.form * _LEADS - tries.cumsum() + tries
        form = _TRIED.ravel()[np.arange(len(deal)) + offset[deal]]
        starts = masks.starts(stack[deal], form)
        starts &= -1 << (form == self.form[deal]) * (self.low[deal] + 1)
        can_play = np.zeros(len(tries), bool)
        can_play[deal[starts * form != 0]] = True
        rows = np.flatnonzero(starts * can_play[deal])
        bits = np.unpackbits(starts[rows].astype("<u2").view(np.uint8), bitorder="little")
        found = np.flatnonzero(bits.view(bool))
        rows, low = rows[found >> 4], found & 15
        deal, form = deal[rows], form[rows]
        main = (1 << masks.LENGTH[form]) - 1 << low
        moves = Moves(deal, form, low, masks.ONE_OF_EACH[main] * masks.WIDTH[form])
        return self._with_kickers(moves, main, stack)

    def play(self, moves: Moves) -> None:
        """Make at most one move in each deal, and pass in the others."""
        deal, form, low, cards = moves.only(np.flatnonzero(moves.form))
        self.hands[self.seat][deal] -= cards
        self.sizes[self.seat][deal] -= masks.SIZE[form]
        self.passes += 1
        self.form[self.passes == 2] = PASS
        self.form[deal], self.low[deal], self.passes[deal] = form, low, 0
        self.seat = (self.seat + 1) % SEATS

    def _with_kickers(self, moves: Moves, main: Ints, stack: Ints) -> Moves:
        """Add the lowest loose cards, or failing those the lowest that break up least."""
        which = np.flatnonzero(masks.KICKERS[moves.form])
        if not len(which):
            return moves
        deal, form, _, cards = moves.only(which)
        count, width, stack = masks.KICKERS[form], masks.KICKER_WIDTH[form], stack[deal]
        rest = masks.split(self.hands[self.seat][deal] - cards)
        pool = masks.layer(stack, width) & ~main[which]
        loose = np.where(width == 1, rest.singles, rest.pairs) & masks.CHAINABLE
        for better in (pool & ~masks.layer(stack, 3), pool & loose):
            pool = np.where(COUNT[better] >= count, better, pool)
        kickers = masks.lowest(pool, count)
        moves.cards[which] += masks.ONE_OF_EACH[kickers] * width
        possible = np.ones(len(main), bool)
        possible[which] = (COUNT[kickers] == count) & (kickers & masks.JOKERS != masks.JOKERS)
        return moves.only(np.flatnonzero(possible))
