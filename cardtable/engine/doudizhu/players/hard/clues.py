"""What the plays so far say of the hidden hands, for the network that guesses at them."""

from enum import IntEnum
from math import factorial
from typing import NamedTuple

import numpy as np

from cardtable.engine.doudizhu.players.hard import masks
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.features import UP_TO_16, Words, as_rows
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.plays import RANKS
from cardtable.engine.doudizhu.rules import SEATS

COUNTS = np.arange(5)  # that a hand may have of a rank
SHIFTS = 4 * np.arange(len(RANKS))
_FACTORIALS = np.array([factorial(count) for count in range(9)])


class Clue(IntEnum):
    """What a seat did with some ranks. Each clue is a mask of those ranks.

    A gap in the numbers is for the widths of play, which have a mask each.
    """

    LED = 0
    ANSWERED = 4
    SKIPPED = 8  # between the play to beat and the answer
    DECLINED = 12  # above a play of the other side's that was passed
    SINGLE_KICKER = 16
    PAIR_KICKER = 17
    LEFT_TO_PARTNER = 18  # above a single or pair of the partner's that was passed
    LATEST = 20  # the cards of the seat's last play; only one


# Singles, pairs, trios and fours with whatever they carry, and chains.
_WIDTH = np.where(masks.LENGTH > 1, 3, np.minimum(masks.WIDTH, 3) - 1)


def no_clues(count: int) -> Ints:
    """Return clues by seat, kind and deal, as they are before the first lead."""
    return np.zeros((SEATS, Clue.LATEST + 1, count), np.int64)


def note(clues: Ints, deals: Deals, moves: Moves) -> None:
    """Add the clues of moves that are about to be made. A deal without a move passes."""
    own, above = clues[deals.seat], -2 << deals.low & masks.EVERY_RANK
    deal, form, low, cards = moves.only(np.flatnonzero(moves.form))
    main, is_answer = (1 << masks.LENGTH[form]) - 1 << low, deals.form[deal] != masks.PASS
    own[np.where(is_answer, Clue.ANSWERED, Clue.LED) + _WIDTH[form], deal] |= main
    own[Clue.SKIPPED + _WIDTH[form], deal] |= np.where(is_answer, above[deal] & (1 << low) - 1, 0)
    own[Clue.LATEST, deal] = ranks = masks.layer(masks.layers(cards), 1)
    kickers = np.where(masks.KICKER_WIDTH[form] == 2, Clue.PAIR_KICKER, Clue.SINGLE_KICKER)
    own[kickers, deal] |= ranks & ~main
    above[deal], width = 0, _WIDTH[deals.form]
    on_partner = deals.is_partners_play
    kind = np.where(on_partner, Clue.LEFT_TO_PARTNER + width % 2, Clue.DECLINED + width)
    own[kind, np.arange(len(above))] |= np.where(on_partner & (width > 1), 0, above)


def clue_rows(clues: Ints, deals: Deals) -> Words:
    """Return what the seat to play knows. Of the other hands it has only their sum and sizes."""
    seat, following, preceding = deals.seats_in_turn
    unseen = masks.layers(deals.hands[following] + deals.hands[preceding])
    words = [masks.layer(unseen, width) for width in (1, 2, 3, 4)]
    words += [UP_TO_16[deals.sizes[seat]], np.full(len(unseen), 1 << seat)]
    kitty = masks.layer(masks.layers(deals.kitty), 1)
    words.append(kitty if seat else np.zeros_like(kitty))  # the landlord learns nothing from it
    for other in (following, preceding):
        words += [*clues[other], UP_TO_16[deals.sizes[other]]]
    return as_rows(words)


class Unknown(NamedTuple):
    """How the cards whose place is unknown may lie, by deal and rank."""

    held: Ints  # by the next seat for certain, being of the kitty
    ways: Ints  # of dealing it each of `COUNTS` more, up to a factor


def unknown_cards(deals: Deals) -> Unknown:
    _, following, preceding = deals.seats_in_turn
    gone = by_rank(deals.played)
    gone[0] -= by_rank(deals.kitty)
    held, gone = np.maximum(-gone, 0), np.maximum(gone, 0)
    free = by_rank(deals.hands[following] + deals.hands[preceding])
    free -= held[following] + held[preceding]
    # The ways are those of the hands as dealt: having played a 7 makes it no likelier to hold more.
    rest = free[..., None] - COUNTS
    dealt = gone[following, ..., None] + COUNTS, gone[preceding, ..., None] + np.maximum(rest, 0)
    ways = factorial(4) // (_FACTORIALS[dealt[0]] * _FACTORIALS[dealt[1]])
    return Unknown(held[following], np.where(rest >= 0, ways, 0))


def by_rank(hands: Ints) -> Ints:
    """Return how many cards of each rank the hands have, along a new last axis."""
    return hands[..., None] >> SHIFTS & 15
