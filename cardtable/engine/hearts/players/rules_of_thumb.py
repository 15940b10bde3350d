"""Easy and Medium, who play by rules of thumb.

Medium gives each card a merit, from -100 for one that it must not play to 100 for one that it must.
"""

from functools import partial

from cardtable.engine.cards import Card
from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players.outlook import Outlook, height, is_above_queen
from cardtable.engine.hearts.rules import (
    PASS_SIZE,
    QUEEN_OF_SPADES,
    QUEEN_POINTS,
    SEATS,
    Position,
    points,
)
from cardtable.engine.shuffle import Chance

_MOON_ALARM = 16  # points in one pile, with none in the others
_EASY_PASSES_FROM = 6  # highest cards
_UNLIKELY_VOID = 7  # cards of a suit in the other hands, with which all should follow


def easy_choice(position: Position, chance: Chance) -> Cards:
    """Choose as a beginner does: keep the cards low, count nothing, and pick on no one."""
    outlook = Outlook(position)
    cards = sorted(chance.shuffled(outlook.legal), key=height)
    if position.is_passing:
        highest = [card for card in cards if card != outlook.prize][-_EASY_PASSES_FROM:]
        return chance.shuffled(highest)[:PASS_SIZE]
    if outlook.is_discarding:
        return (cards[-1],)
    # Even a beginner does not win a trick with the queen while there is another card.
    cards = [c for c in cards if c != QUEEN_OF_SPADES or not outlook.wins_so_far(c)] or cards
    return (cards[0] if outlook.follows else cards[chance.below((len(cards) + 1) // 2)],)


def medium_choice(position: Position) -> Cards:
    """Count the cards, and choose as a practised player does."""
    outlook = Outlook(position)
    if position.is_passing:
        return tuple(sorted(outlook.legal, key=partial(_danger, outlook))[-PASS_SIZE:])
    merit = _as_lead
    if outlook.trick.cards:
        merit = _as_follow if outlook.follows else _as_discard
    return (max(outlook.legal, key=partial(merit, outlook)),)


def _danger(outlook: Outlook, card: Card) -> int:
    """Return how glad the seat would be to lose the card."""
    is_queen_live = outlook.is_queen_out or QUEEN_OF_SPADES in outlook.hand
    if card == outlook.prize:
        return -100
    if card.suit == "S" and is_queen_live:
        is_guarded = outlook.position.is_passing and outlook.length("S") > 4
        if is_guarded or height(card) < height(QUEEN_OF_SPADES):
            return height(card) - 30
        if card == QUEEN_OF_SPADES or outlook.is_queen_out:
            return 100 - height(card)
    guards = sum(
        1 for held in outlook.hand if held.suit == card.suit and height(held) < height(card)
    )
    danger = 3 * outlook.lower(card) - outlook.higher(card) - 3 * guards
    return danger + 3 if card.suit == "H" else danger


def _fears_moon(outlook: Outlook) -> bool:
    return outlook.moon_threat is not None and max(outlook.taken) >= _MOON_ALARM


def _as_discard(outlook: Outlook, card: Card) -> int:
    feeds_moon = _fears_moon(outlook) and outlook.trick.winner == outlook.moon_threat
    return _danger(outlook, card) - (50 if feeds_moon and card.suit == "H" else 0)


def _as_lead(outlook: Outlook, card: Card) -> int:
    lower, higher = outlook.lower(card), outlook.higher(card)
    if card == outlook.prize:
        return -50 if higher else 100
    if card == QUEEN_OF_SPADES or (is_above_queen(card) and outlook.is_queen_out):
        return 100 if higher and not lower and card == QUEEN_OF_SPADES else -100
    if not lower + higher:
        return -60
    merit = -30 * lower // (lower + higher) - outlook.length(card.suit)
    if card.suit == "S" and QUEEN_OF_SPADES in outlook.hand:
        return merit - 15
    if card.suit == "S" and outlook.is_queen_out:
        return merit + (-10 if any(map(is_above_queen, outlook.hand)) else 20)
    return merit


def _as_follow(outlook: Outlook, card: Card) -> int:
    trick, wins = outlook.trick.cards, outlook.wins_so_far(card)
    is_sure = outlook.is_sure_to_win(card)
    if card == QUEEN_OF_SPADES:
        return -100 if wins else 100
    if card == outlook.prize:
        return 100 if is_sure else -50
    if not wins:
        return 20 + height(card)
    if is_above_queen(card) and outlook.is_queen_out and not outlook.is_last:
        return height(card) - 40
    pot = points((*trick, card), outlook.position.rules)
    is_early = card.suit != "H" and outlook.lower(card) + outlook.higher(card) >= _UNLIKELY_VOID
    is_safe = outlook.is_last or len(outlook.position.plays) < SEATS
    stops_moon = is_sure and 0 < pot < QUEEN_POINTS and _fears_moon(outlook)
    if pot < 0 or stops_moon or (pot == 0 and is_safe and is_early):
        return 40 + height(card)
    return height(card) if outlook.is_last or (pot == 0 and is_early) else -height(card)
