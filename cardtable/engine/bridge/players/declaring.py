"""Declarer's leads by rule of thumb: draw trumps, set up tricks, and then take them."""

from cardtable.engine.bridge.players.outlook import TEN, Outlook, height, high_to_low
from cardtable.engine.bridge.players.tactics import Custom, Tactic
from cardtable.engine.cards import SUITS


def declarers_leads(outlook: Outlook) -> list[Custom]:
    """Return a lead in each suit, the most pressing first."""
    leads = [_lead_in(outlook, suit) for suit in SUITS if outlook.own(suit)]
    is_home = _all_top_tricks(outlook) >= outlook.needed > 0
    leads.sort(key=lambda lead: -_urgency(outlook, lead, is_home))
    return [_explained(outlook, lead) for lead in leads]


def _explained(outlook: Outlook, lead: Custom) -> Custom:
    """Call a lead one towards honours only if an honour opposite stands to gain by it."""
    if lead.tactic is not Tactic.LEAD_TOWARDS:
        return lead
    other = outlook.holding(outlook.partner, lead.card.suit)
    if any(height(card) >= TEN and 0 < outlook.above(card) < len(other) for card in other):
        return lead
    return lead._replace(tactic=Tactic.NONE if outlook.above(other[0]) else Tactic.CROSS)


def _top_tricks(outlook: Outlook, suit: str) -> int:
    """Return the tricks that a suit gives from the top however it breaks, given entries."""
    own, other = outlook.own(suit), outlook.holding(outlook.partner, suit)
    masters = sum(1 for card in own + other if not outlook.above(card))
    length = max(len(own), len(other))
    return length if masters >= len(outlook.against(suit)) else min(masters, length)


def _all_top_tricks(outlook: Outlook) -> int:
    return sum(_top_tricks(outlook, suit) for suit in SUITS)


def opening_count(outlook: Outlook) -> int | None:
    """Return declarer's top tricks, if dummy has just come down and they are plain to count."""
    if len(outlook.seen.played) != 1:
        return None
    [led] = outlook.trick.cards
    ours = high_to_low(outlook.own(led.suit) + outlook.holding(outlook.partner, led.suit))
    if ours and height(led) > height(ours[0]) and not outlook.above(ours[0]):
        return None  # the highest may fall under the lead
    return _all_top_tricks(outlook)


def _lead_in(outlook: Outlook, suit: str) -> Custom:
    own, other = outlook.own(suit), outlook.holding(outlook.partner, suit)
    if not other and outlook.holding(outlook.partner, outlook.trumps) and outlook.above(own[0]):
        return Custom(own[-1], Tactic.LEAD_TO_RUFF)
    lead = _suit_play(outlook, suit)
    if suit == outlook.trumps and outlook.against(suit):
        return lead._replace(tactic=Tactic.DRAW_TRUMPS)
    return lead


def _suit_play(outlook: Outlook, suit: str) -> Custom:
    """Return the lead that makes the most of one suit, whatever the rest of the hand."""
    own, other = outlook.own(suit), outlook.holding(outlook.partner, suit)
    top, low, both = own[0], own[-1], high_to_low(own + other)
    missing = [outlook.above(card) for card in both]
    masters, seconds = missing.count(0), missing.count(1)
    if not masters:
        if missing.count(missing[0]) > missing[0] and height(both[0]) >= TEN:
            return Custom(top if outlook.above(top) == missing[0] else low, Tactic.DRIVE_OUT)
        if other and both[0] == other[0] and height(other[0]) > TEN and len(other) > 1:
            return Custom(low, Tactic.LEAD_TOWARDS)
        return Custom(low, Tactic.SET_UP if _long_cards(outlook, suit) else Tactic.NONE)
    is_dropping = len(outlook.against(suit)) <= 2 * masters
    is_solid = _top_tricks(outlook, suit) == max(len(own), len(other))
    if seconds and masters <= 2 and not (is_dropping or is_solid) and len(other) > 1:
        theirs = [outlook.above(card) for card in other]
        if 1 in theirs and (0 in theirs or outlook.above(top)) and outlook.above(low):
            return Custom(low, Tactic.LEAD_TOWARDS)
        runners = [card for card in own if outlook.above(card) == 1]
        if 0 in theirs and runners and seconds > 1:
            return Custom(runners[0], Tactic.RUN_HONOUR)
    # The high cards of the shorter hand go first, so that the suit is not blocked.
    is_over_there = bool(other) and not outlook.above(other[0])
    if is_over_there and (outlook.above(top) or len(other) < len(own)) and outlook.above(low):
        return Custom(low, Tactic.CROSS)
    return Custom(top, Tactic.CASH) if not outlook.above(top) else Custom(low, Tactic.CROSS)


def _long_cards(outlook: Outlook, suit: str) -> int:
    """Return how many cards of a suit are left over when the defenders' break evenly."""
    length = max(len(outlook.own(suit)), len(outlook.holding(outlook.partner, suit)))
    return max(0, length - (len(outlook.against(suit)) + 1) // 2)


def _urgency(outlook: Outlook, lead: Custom, is_home: bool) -> float:
    """Return how pressing a lead is, from about -5 to 11. `is_home`: the top tricks will do."""
    suit, trumps = lead.card.suit, outlook.trumps
    own, other = outlook.own(suit), outlook.holding(outlook.partner, suit)
    out = outlook.against(suit)
    if suit == trumps:
        is_last_one_high = len(out) == 1 and outlook.above(high_to_low(own + other)[0])
        is_longer = max(len(own), len(other)) > len(out) / 2
        return 10 if out and is_longer and not is_last_one_high else -5
    if any(outlook.may_ruff(seat, suit) for seat in outlook.opponents):
        return -4
    if lead.tactic is Tactic.LEAD_TO_RUFF:
        is_short_hand = len(outlook.holding(outlook.partner, trumps)) <= len(outlook.own(trumps))
        return 11 if is_short_hand else 2
    tops, length = _top_tricks(outlook, suit), max(len(own), len(other))
    if tops == length:
        return (9 if is_home else 1.5) + length / 10
    if is_home and lead.tactic in (Tactic.CASH, Tactic.CROSS):
        return 8
    honours = sum(1 for card in own + other if outlook.above(card) == 1)
    to_gain = min(length - tops, honours + _long_cards(outlook, suit))
    # A tenace is led up to, and not away from.
    is_tenace = lead.tactic is Tactic.CASH and any(outlook.above(card) == 1 for card in own)
    if is_tenace and len(out) > 2 * tops:
        return -1
    return 2 * to_gain + (len(own) + len(other)) / 10 - (0 if to_gain else 2)
