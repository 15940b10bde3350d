"""Many deals played in step. Seats count from the landlord, and the same seat is to play in all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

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
# By form: the doublings that it brings, and its lowest rank's bit in `Deals.declined`.
_DOUBLES, _DECLINED = np.zeros((2, _LEADS + 1), np.int64)
_DOUBLES[[BOMB, ROCKET]] = 1
_DECLINED[[masks.SINGLE, masks.PAIR]] = 1, 1 << 16


class Moves(NamedTuple):
    """Plays and passes, in the order of their deals."""

    deal: Ints
    form: Ints
    low: Ints
    cards: Ints

    @classmethod
    def of(cls, plays: Sequence[str], times: int = 1) -> "Moves":
        """Return each play as a move in so many deals of its own."""
        columns = np.array([(*masks.form_and_low(play), masks.packed(play)) for play in plays]).T
        return cls(np.arange(len(plays) * times), *columns.repeat(times, axis=1))

    def only(self, which: Ints) -> "Moves":
        return Moves(*(column[which] for column in self))


@dataclass
class Deals:
    seat: int
    # By seat and deal.
    hands: Ints
    sizes: Ints
    played: Ints
    declined: Ints  # a mask of the other side's singles that it passed, and of its pairs << 16
    # By deal.
    form: Ints  # of the play to beat; a pass for a lead
    low: Ints
    passes: Ints  # since that play
    kitty: Ints
    bombs: Ints  # played so far
    landlord_plays: Ints

    @classmethod
    def dealt(cls, hands: Ints, kitty: Ints) -> "Deals":
        """Return deals as they stand before the first lead. The landlord's hand has the kitty."""
        sizes = np.repeat([[HAND_SIZE + KITTY_SIZE], [HAND_SIZE], [HAND_SIZE]], len(kitty), axis=1)
        played, declined = np.zeros((2, *hands.shape), np.int64)
        form, low, passes, bombs, plays = np.zeros((5, len(kitty)), np.int64)
        return cls(0, hands, sizes, played, declined, form, low, passes, kitty, bombs, plays)

    @property
    def arrays(self) -> list[Ints]:
        return list(vars(self).values())[1:]

    @property
    def is_partners_play(self) -> NDArray[np.bool_]:
        """Whether the play to beat is the other peasant's."""
        return np.asarray((self.passes != self.seat - 1) & (self.seat != 0))

    @property
    def seats_in_turn(self) -> tuple[int, int, int]:
        """The seat to play, the one that follows it, and the one before it."""
        return self.seat, (self.seat + 1) % SEATS, (self.seat + 2) % SEATS

    def only(self, which: Ints) -> "Deals":
        return Deals(self.seat, *[array.take(which, axis=-1) for array in self.arrays])

    def springs(self) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Return where a win would now be a spring: the landlord's, and the peasants'."""
        return self.played[1] + self.played[2] == 0, self.landlord_plays <= 1

    def moves(self) -> Moves:
        """Return every shape with one choice of kickers; none for a deal that can only pass."""
        stack, tries = masks.layers(self.hands[self.seat]), _TRIES[self.form]
        deal = np.repeat(np.arange(len(tries)), tries)
        offset = self.form * _LEADS - tries.cumsum() + tries
        form = _TRIED.ravel()[np.arange(len(deal)) + offset[deal]]
        starts = masks.starts(stack[deal], form)
        starts &= -1 << np.where(form == self.form[deal], self.low[deal] + 1, 0)
        can_play = np.zeros(len(tries), bool)
        can_play[deal[(starts != 0) & (form != PASS)]] = True
        rows = np.flatnonzero((starts != 0) & can_play[deal])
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
        self.played[self.seat][deal] += cards
        self.sizes[self.seat][deal] -= masks.SIZE[form]
        self.bombs[deal] += _DOUBLES[form]
        declined = _DECLINED[self.form] << self.low
        declined[deal] = 0
        if self.seat:
            declined[self.is_partners_play] = 0
        else:
            self.landlord_plays[deal] += 1
        self.declined[self.seat] |= declined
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
