"""The passes and plays that Hard weighs, with the network's first opinion of each."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import Card, in_new_order
from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players import features as f
from cardtable.engine.hearts.players import network
from cardtable.engine.hearts.players.outlook import Outlook, height
from cardtable.engine.hearts.players.playouts import Playouts, bits
from cardtable.engine.hearts.rules import PASS_SIZE, QUEEN_OF_SPADES

_PASSES, _BOLD_PASSES = 8, 2  # that are weighed: the likeliest, and the likeliest for a moon
_DOUBT = 2  # see `network.odds`
_SURE = 2**10  # a chance of 1 that a card is the next to be passed
_UNLIKELY = _SURE // 128
_MOST_DISLIKE = 6


class Option(NamedTuple):
    cards: Cards
    dislike: int = _MOST_DISLIKE  # how often the odds of the network's favourite halve to its own


def options(outlook: Outlook, deals: Playouts) -> list[Option]:
    """Return the choices that differ from each other, the network's favourite first."""
    view = deals.only(np.zeros(1, np.int64))  # the seat's view is the same in every deal
    if outlook.position.is_passing:
        odds = dict(_pass_odds(outlook, view, is_bold=False).most_common(_PASSES))
        for cards, _ in _pass_odds(outlook, view, is_bold=True).most_common(_BOLD_PASSES):
            odds.setdefault(cards, 0)
    else:
        odds = _play_odds(outlook, view)
    best = max(odds.values())
    return [
        Option(cards, min((best // (odds[cards] + 1) >> 1).bit_length(), _MOST_DISLIKE))
        for cards in sorted(odds, key=lambda cards: -odds[cards])
    ]


def keeps_queen_for_nothing(outlook: Outlook, card: Card) -> bool:
    """Whether the queen could go to another seat now, leaving this card to do all that she could.

    The totals, or a moon that is still open, can be a reason to wait.
    """
    queen = QUEEN_OF_SPADES
    if queen not in outlook.legal or outlook.wins_so_far(queen) or len(outlook.scorers) < 2:
        return False
    is_beside_her = card.suit == "S" and outlook.lower(card) == outlook.lower(queen)
    return outlook.position.totals is None and card != queen and is_beside_her


def _play_odds(outlook: Outlook, view: Playouts) -> dict[Cards, int]:
    offer = f.offer(view)
    cards, odds = offer.all_cards()[0], network.odds(view, offer, _DOUBT)[0]
    highest = {outlook.kind(card): card for card in sorted(outlook.legal, key=height)}
    found: dict[Cards, int] = {(card,): 0 for card in highest.values()}
    for card in outlook.legal:
        found[(highest[outlook.kind(card)],)] += int(odds[cards == bits([card])].sum())
    return found


def _pass_odds(outlook: Outlook, view: Playouts, is_bold: bool) -> Counter[Cards]:
    """Return the odds of each pass that the network might make, in any order of its cards."""
    seat, lines, odds = outlook.position.seat, view.only(view.columns), np.ones(1, np.int64)
    lines.bold[seat] = is_bold
    for step in range(PASS_SIZE):
        lines.ask_for_pass(seat, step)
        offer = f.offer(lines)
        each = network.odds(lines, offer, _DOUBT).astype(np.int64)
        each = _SURE * each // each.sum(axis=1, keepdims=True)
        rows, slots = np.nonzero(each > _UNLIKELY)
        lines, odds = lines.only(rows), odds[rows] * each[rows, slots]
        lines.passes[seat] |= offer.all_cards()[rows, slots]
    hand = {bits([card]): card for card in in_new_order(outlook.hand)}
    found: Counter[Cards] = Counter()
    for passed, share in zip(lines.passes[seat].tolist(), odds.tolist(), strict=True):
        found[tuple(card for bit, card in hand.items() if bit & passed)] += share
    return found
