"""A defender's leads: the standard card from each holding, and the order in which to try suits."""

from collections.abc import Sequence

from cardtable.engine.bridge.bidding.reading import shown_by
from cardtable.engine.bridge.players.outlook import ACE, JACK, KING, TEN, Outlook, height
from cardtable.engine.bridge.players.tactics import Custom, Tactic
from cardtable.engine.cards import SUITS, Card


def standard_lead(holding: Sequence[Card], has_trumps: bool) -> Custom:
    """Return the card to lead from a suit that has not been played. It runs from high to low."""
    top = holding[0]
    if len(holding) == 1:
        return Custom(top, Tactic.SINGLETON)
    if len(holding) == 2:
        return Custom(top, Tactic.DOUBLETON)
    first, second, third = map(height, holding[:3])
    is_solid = has_trumps or len(holding) == 3 or second - third <= 2
    if first >= TEN and first - second == 1 and is_solid:
        return Custom(top, Tactic.SEQUENCE)
    if has_trumps and first == ACE:
        return Custom(top, Tactic.ACE_FIRST)
    if second >= TEN and second - third == 1:
        return Custom(holding[1], Tactic.INNER_SEQUENCE)
    if len(holding) > 3:
        return Custom(holding[3], Tactic.FOURTH_BEST)
    if has_trumps or first >= TEN:
        return Custom(holding[2], Tactic.LOW_FROM_THREE)
    return Custom(top, Tactic.TOP_OF_NOTHING)


def defenders_leads(outlook: Outlook) -> list[Custom]:
    """Return a lead in each suit, the most promising first."""
    leads = [_lead_in(outlook, suit) for suit in SUITS if outlook.own(suit)]
    return sorted(leads, key=lambda lead: -promise_of(outlook, lead))


def _lead_in(outlook: Outlook, suit: str) -> Custom:
    own, rounds = outlook.own(suit), outlook.rounds(suit)
    is_high = not outlook.above(own[0])
    is_sequence = len(outlook.equals(own[0])) > 1 and height(own[0]) >= TEN
    if suit == outlook.trumps:
        is_top = is_sequence or (is_high and bool(rounds))
        tactic = Tactic.LEAD_TRUMP if outlook.against(suit) else Tactic.NONE
        return Custom(own[0] if is_top else own[-1], tactic)
    if not rounds:
        lead = standard_lead(own, bool(outlook.trumps))
        is_partners = _shown_length(outlook, outlook.partner, suit) >= 4
        return lead._replace(tactic=Tactic.PARTNERS_SUIT) if is_partners else lead
    if is_high and not _is_ruffed(outlook, suit):
        return Custom(own[0], Tactic.CASH)
    card = own[0] if is_sequence or len(own) <= 2 else own[:3][-1]
    if outlook.may_ruff(outlook.partner, suit):
        return Custom(own[-1], Tactic.GIVE_RUFF)
    if rounds[0].leader == outlook.partner:
        return Custom(card, Tactic.RETURN_SUIT)
    if not is_sequence and outlook.above(own[0]) == 1 and len(own) > 1:
        card = own[-1]
    return Custom(card, Tactic.CONTINUE_SUIT if rounds[0].leader == outlook.turn else Tactic.NONE)


def promise_of(outlook: Outlook, lead: Custom) -> float:
    """Return how well a lead is thought of, on a scale on which an ordinary one is 0."""
    suit, own = lead.card.suit, outlook.own(lead.card.suit)
    if suit == outlook.trumps:
        return -3 if height(own[0]) >= JACK or len(own) == 1 else -1
    if all(outlook.may_ruff(seat, suit) for seat in outlook.opponents):
        return -9  # a ruff and a discard
    promise = {
        Tactic.GIVE_RUFF: 7,
        Tactic.CASH: 9 if outlook.needed == 1 else 4,
        Tactic.PARTNERS_SUIT: 5,
        Tactic.RETURN_SUIT: 3,
        Tactic.CONTINUE_SUIT: 3,
        Tactic.SEQUENCE: 4 if height(own[0]) >= KING else 2.5,
        Tactic.INNER_SEQUENCE: 0.5,
        Tactic.ACE_FIRST: -4,
        Tactic.NONE: -2,
    }.get(lead.tactic, 0)
    if _is_ruffed(outlook, suit):
        promise -= 6 if outlook.may_ruff(outlook.dummy, suit) else 4
    if not outlook.rounds(suit):
        if any(_is_theirs(outlook, seat, suit) for seat in outlook.opponents):
            promise -= 2.5
        if lead.tactic is Tactic.DOUBLETON and height(own[0]) >= JACK:
            promise -= 3
    if not outlook.trumps:
        return promise + len(own) - 3 + (0.3 if suit in "SH" else 0)
    if len(own) == 1 and height(own[0]) < JACK and outlook.own(outlook.trumps):
        return promise + 3
    return promise


def _is_ruffed(outlook: Outlook, suit: str) -> bool:
    return any(outlook.may_ruff(seat, suit) for seat in outlook.opponents)


def _is_theirs(outlook: Outlook, seat: str, suit: str) -> bool:
    """Whether an opponent has length in a suit. An opening in a minor promises only three."""
    return _shown_length(outlook, seat, suit) >= (4 if seat in outlook.hands else 3)


def _shown_length(outlook: Outlook, seat: str, suit: str) -> int:
    """Return the least that a seat was dealt of a suit, by the auction or as dummy."""
    if seat in outlook.hands:
        return len(outlook.holding(seat, suit))
    seen = outlook.seen
    return shown_by(seen.calls, seen.dealer)[seat].shortest[suit]
