"""What Hard's network is told of a turn, and the cards that it chooses among.

It is told only what the seat to play can know. Every feature is a small whole number.
"""

from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import RANKS, SUITS
from cardtable.engine.hearts.players.playouts import (
    COUNT,
    EACH_SEAT,
    EVEN_AIM,
    HIGH_SPADES,
    HIGHEST,
    JACK,
    QUEEN,
    RANKS_HELD,
    SUIT,
    SUIT_SHIFTS,
    Numbers,
    Playouts,
    holding,
)
from cardtable.engine.hearts.rules import PASS_SIZE, QUEEN_POINTS, SEATS

YES = 4  # the value of a feature that is true, beside those that count
WEIGHT_SCALE = 256  # steps of a stored weight to 1
PILES, PILE_SIZE = 9, 4
SLOTS = PILES * PILE_SIZE
KINDS_OF_TURN = 3
SUIT_FEATURES, TABLE_FEATURES = 24, 75
# Holdings are described in five rows: the four suits, and again the one that was led.
_SPADES, _DIAMONDS, _LED = SUITS.index("S"), SUITS.index("D"), len(SUITS)
FEATURES = (_LED + 1) * SUIT_FEATURES + TABLE_FEATURES


class Offer(NamedTuple):
    """The legal cards sorted into piles, of which the highest two and lowest two are on offer.

    `holdings` has a row of `SLOTS` for each hand, with 0 in an empty slot.
    """

    holdings: Numbers
    shifts: Numbers

    def cards(self, slots: Numbers) -> Numbers:
        """Return the card in one slot of each hand."""
        rows = np.arange(len(slots))
        return np.asarray(self.holdings[rows, slots] << self.shifts[slots // PILE_SIZE, rows])

    def all_cards(self) -> Numbers:
        return np.asarray(self.holdings << self.shifts.T.repeat(PILE_SIZE, axis=1))


def kind_of_turn(playouts: Playouts) -> int:
    """Return 0 for a pass, 1 for a lead and 2 for any other play."""
    if playouts.pass_step is not None:
        return 0
    return 1 if playouts.played % SEATS == 0 else 2


def offer(playouts: Playouts) -> Offer:
    """Return the cards that the network chooses among.

    The piles are the queen, the spades that can catch her, the jack, the cards that follow suit and
    duck, those that follow suit and win, and the rest by suit.
    """
    legal = playouts.legal
    catchers = np.where(playouts.unplayed & QUEEN, legal & HIGH_SPADES, 0)
    plain = legal & ~(QUEEN | catchers | playouts.jack)
    following = plain & SUIT << playouts.led if playouts.played % SEATS else np.zeros_like(plain)
    winners = following & -playouts.top
    piles = [legal & QUEEN, catchers, legal & playouts.jack, following ^ winners, winners]
    piles += [plain ^ following] * len(SUIT_SHIFTS)
    shifts = np.zeros((PILES, len(legal)), np.int64)
    shifts[2], shifts[3:5], shifts[5:] = SUIT_SHIFTS[_DIAMONDS], playouts.led, SUIT_SHIFTS
    holdings = _ENDS.take(holding(np.array(piles), shifts).T, axis=0)
    return Offer(holdings.reshape(len(legal), SLOTS), shifts)


def features(playouts: Playouts) -> Numbers:
    """Return a row of `FEATURES` for each hand: its four suits, the suit led, and the table."""
    hand = playouts.hand
    others = playouts.unplayed ^ hand
    shifts = np.empty((_LED + 1, len(hand)), np.int64)
    shifts[:_LED], shifts[_LED] = SUIT_SHIFTS, playouts.led
    own, out = holding(hand, shifts), holding(others, shifts)
    if playouts.played % SEATS == 0:
        own[_LED] = out[_LED] = 0
    rows = np.empty((len(hand), FEATURES), np.float32)
    rows[:, :-TABLE_FEATURES] = suit_features(own, out)
    rows[:, -TABLE_FEATURES:] = _table_features(playouts, own, out).T
    return rows


def suit_features(own: Numbers, out: Numbers) -> Numbers:
    """Describe how each holding in a column lies among the cards of its suit that are out."""
    patterns = _PATTERNS.take(_BASE_THREE.take(own) + 2 * _BASE_THREE.take(out))
    return _SUIT_ROWS.take(patterns.T, axis=0).reshape(own.shape[1], len(own) * SUIT_FEATURES)


def _table_features(playouts: Playouts, own: Numbers, out: Numbers) -> Numbers:
    number, place = divmod(playouts.played, SEATS)
    turn, ones = playouts.turn, np.ones(len(playouts.turn), bool)
    seats = playouts.cells(turn + EACH_SEAT & 3)  # from the one whose turn it is
    in_trick = ones if place else ~ones

    has_scored = playouts.taken.take(seats) > 0
    scorers = has_scored.sum(axis=0, dtype=np.int8)
    is_alone = has_scored & (scorers == 1)
    is_winning = (playouts.winner - turn & 3 == EACH_SEAT[1:]) & in_trick
    voids = holding(playouts.voids >> turn + 1, SUIT_SHIFTS)
    voids_behind = holding(playouts.voids >> turn + 1, playouts.led) & (1 << 3 - place) - 1
    receiver = playouts.offset == EACH_SEAT[1:]
    passed_queen = playouts.passes.take(seats[0]) & playouts.unplayed & QUEEN != 0

    top = holding(playouts.top, playouts.led)
    ducks, winners = own[_LED] & top - 1, own[_LED] & -top
    over_top = COUNT.take(out[_LED] & -top)
    jack = holding(playouts.jack, SUIT_SHIFTS[_DIAMONDS])
    above_jack = -2 * (JACK >> int(SUIT_SHIFTS[_DIAMONDS, 0]))
    is_jack_live = playouts.unplayed & playouts.jack != 0
    is_queen_live = playouts.unplayed & QUEEN != 0

    truths = [
        ones,
        *(ones if playouts.pass_step == step else ~ones for step in range(PASS_SIZE)),
        *(ones if place == each else ~ones for each in range(1, SEATS)),
        ones if number == 0 else ~ones,
        *receiver,
        *((playouts.led == SUIT_SHIFTS) & in_trick),
        *(own[_SPADES] & QUEEN != 0, out[_SPADES] & QUEEN != 0, playouts.trick & QUEEN != 0),
        *(receiver & passed_queen),
        (own[_SPADES] & HIGH_SPADES != 0) & is_queen_live,
        (playouts.top & HIGH_SPADES != 0) & in_trick & is_queen_live,
        *(
            own[_DIAMONDS] & jack != 0,
            out[_DIAMONDS] & jack != 0,
            playouts.trick & playouts.jack != 0,
        ),
        *(playouts.pot > 0, scorers == 0, scorers > 1),
        *is_alone,
        (is_alone[1:] & is_winning).any(axis=0),
        is_alone[1 : SEATS - place].any(axis=0) & in_trick,
        *is_winning,
        *(row for seat in range(SEATS - 1) for row in voids & 1 << seat != 0),
        (voids_behind != 0) & in_trick,
        *(ducks != 0, winners != 0, (over_top == 0) & in_trick),
        playouts.bold.take(seats[0]),
    ]
    counts = [
        np.full(len(ones), number // 2),
        2 * (playouts.pot % QUEEN_POINTS),
        np.where(is_queen_live, COUNT.take(own[_SPADES] & QUEEN - 1), 0),
        np.where(is_queen_live, 2 * COUNT.take(out[_SPADES] & HIGH_SPADES), 0),
        np.where(is_jack_live, 2 * COUNT.take(own[_DIAMONDS] & above_jack), 0),
        np.where(is_jack_live, 2 * COUNT.take(out[_DIAMONDS] & above_jack), 0),
        over_top,
        np.where(ducks, COUNT.take(out[_LED] & HIGHEST.take(ducks) - 1), 0),
        COUNT.take(out[_LED] & -(winners & -winners)),
        *playouts.tricks.take(seats),
        *(2 * playouts.low_discards.take(seats[1:])),
        *(playouts.aims[turn, :, playouts.columns].T - EVEN_AIM) // 2,
        np.where(is_alone, playouts.taken.take(seats), 0).sum(axis=0, dtype=np.int8) // 3,
    ]
    rows = np.array(truths + counts, np.int8)
    rows[: len(truths)] *= YES
    return rows


def _pile_ends() -> Numbers:
    """Return for each holding its highest card, its lowest, its next highest and next lowest."""
    rest = np.arange(SUIT + 1, dtype=np.int16)
    ends = []
    for slot in range(PILE_SIZE):
        ends.append(rest & -rest if slot % 2 else HIGHEST.take(rest))
        rest = rest ^ ends[-1]
    return np.stack(ends, axis=1)


def _patterns() -> Numbers:
    """Return the pattern of each way that a suit's cards can be played (0), own (1) or out (2).

    A pattern leaves out the cards played. After a leading 1, it has a bit for each other card from
    the highest down, which is set if the card is the seat's own.
    """
    patterns = np.ones(1, np.int16)
    for _ in RANKS:
        patterns = np.stack([patterns, 2 * patterns + 1, 2 * patterns], axis=1).ravel()
    return patterns


def _suit_rows() -> Numbers:
    """Return the `SUIT_FEATURES` of each pattern."""
    shifted = (
        np.arange(2 * SUIT + 2, dtype=np.int16) >> np.arange(len(RANKS), dtype=np.int16)[:, None]
    )
    own, out = (shifted > 1) & (shifted & 1 == 1), (shifted > 1) & (shifted & 1 == 0)
    length, outside = own.sum(axis=0), out.sum(axis=0)
    below, from_bottom = out.cumsum(axis=0, dtype=np.int8), own.cumsum(axis=0, dtype=np.int8)
    above, from_top = outside - below, length + 1 - from_bottom
    under = [np.where(own & (from_bottom == nth), below, 0).sum(axis=0) for nth in (1, 2, 3)]
    over = [np.where(own & (from_top == nth), above, 0).sum(axis=0) for nth in (1, 2, 3)]
    one, two = length >= 1, length >= 2
    truths = [
        *(one, two, length >= 3, length >= 4, outside == 0, outside <= 2),
        *(one & (under[0] == 0), one & (under[0] <= 1), two & (under[1] <= 1)),
        *(one & (over[0] == 0), one & (over[0] <= 1), two & (over[1] == 0), two & (over[1] <= 1)),
    ]
    sure_winners = (own & (above == 0)).sum(axis=0)
    losers = (own & (above >= from_top)).sum(axis=0)
    counts = [length, outside, *under, *over, np.where(one, outside - over[0], 0)]
    rows = [*(np.where(truth, YES, 0) for truth in truths), *counts, sure_winners, losers]
    return np.stack(rows, axis=1).astype(np.int8)


_ENDS, _PATTERNS, _SUIT_ROWS = _pile_ends(), _patterns(), _suit_rows()
_BASE_THREE = (RANKS_HELD @ 3 ** np.arange(len(RANKS))).astype(np.int32)
