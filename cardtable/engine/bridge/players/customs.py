"""The cards that a player might play, ranked by how customary the rules of thumb find each."""

from cardtable.engine.bridge.players.declaring import declarers_leads
from cardtable.engine.bridge.players.following import follows, is_partners_trick, plain_follow
from cardtable.engine.bridge.players.leads import defenders_leads, promise_of
from cardtable.engine.bridge.players.outlook import TEN, Outlook, beats, height
from cardtable.engine.bridge.players.tactics import Custom, Tactic
from cardtable.engine.cards import Card

# In IMPs: what a card must gain in the trials to be chosen over the most usual one.
_NEXT_CUSTOM = 0.04
_UNUSUAL = 0.1
_THROWN_HONOUR = 0.25
_UNUSUAL_OPENING_LEAD = 1.2  # which would mislead partner
# For each step down in an opening lead's promise. Few deals can be tried so early, and a solver
# likes aces and short suits too well, since it never has to find the next lead.
_LESS_PROMISE = 0.25
_HEIGHTS_TO_AN_IMP = 1000  # so that height only breaks ties, for the lower card
_RIVALS = 2  # that a hint may be set against


def customs(outlook: Outlook) -> dict[Custom, float]:
    """Return one of each run of equal cards, most usual first, and the reluctance to play it."""
    if outlook.trick.cards:
        usual = follows(outlook)
    else:
        usual = declarers_leads(outlook) if outlook.declares else defenders_leads(outlook)
    found: dict[Card, tuple[Custom, float]] = {}
    for place, custom in enumerate(usual):
        if custom.tactic is Tactic.NONE:
            custom = custom._replace(tactic=_plain_tactic(outlook, custom.card))
        elif custom.tactic is Tactic.WIN and custom.card in outlook.equals(outlook.legal[0]):
            custom = custom._replace(tactic=Tactic.TAKE)
        reluctance = place * _NEXT_CUSTOM
        if not outlook.seen.played:
            reluctance += _LESS_PROMISE * (
                promise_of(outlook, usual[0]) - promise_of(outlook, custom)
            )
        elif _is_spoilt(outlook, custom.card):
            reluctance += _THROWN_HONOUR
        found.setdefault(outlook.equals(custom.card)[0], (custom, reluctance))
    least = len(usual) * _NEXT_CUSTOM + _UNUSUAL
    if not outlook.seen.played:
        least = max(reluctance for _, reluctance in found.values()) + _UNUSUAL_OPENING_LEAD
    for card in sorted(outlook.legal, key=lambda card: (card.suit == outlook.trumps, height(card))):
        equals = outlook.equals(card)
        # Of equal honours the highest is led. Otherwise the lowest is played.
        card = equals[0] if height(equals[0]) >= TEN and not outlook.trick.cards else equals[-1]
        reluctance = least + height(card) / _HEIGHTS_TO_AN_IMP
        if _is_thrown(outlook, card) or _is_spoilt(outlook, card):
            reluctance += _THROWN_HONOUR
        found.setdefault(equals[0], (Custom(card, _plain_tactic(outlook, card)), reluctance))
    return dict(found.values())


def natural_rivals(outlook: Outlook, options: dict[Custom, float], card: Card) -> list[Card]:
    """Return the other cards that a player would think of first."""
    others = [each for each, _ in sorted(options, key=options.__getitem__) if each != card]
    if outlook.trick.cards:
        led = outlook.trick.cards[0].suit
        others = [
            each for each in others if each.suit in (led, outlook.trumps) or height(each) < TEN
        ]
    elif outlook.tricks and outlook.tricks[-1].leader in (outlook.turn, outlook.partner):
        others.sort(key=lambda each: each.suit != outlook.tricks[-1].cards[0].suit)
    return others[:_RIVALS]


def _plain_tactic(outlook: Outlook, card: Card) -> Tactic:
    """Return what can be said for a card that no rule of thumb explains."""
    if outlook.trick.cards:
        return plain_follow(outlook, card)
    if card.suit == outlook.trumps and outlook.against(card.suit):
        return Tactic.DRAW_TRUMPS if outlook.declares else Tactic.LEAD_TRUMP
    if not outlook.above(card):
        return Tactic.CASH
    opposite = outlook.holding(outlook.partner, card.suit) if outlook.declares else []
    if opposite and height(opposite[0]) > max(height(card), TEN):
        if not outlook.above(opposite[0]):
            return Tactic.CROSS
        if outlook.above(opposite[0]) == 1 and len(opposite) > 1:
            return Tactic.LEAD_TOWARDS
    return Tactic.NONE


def _is_spoilt(outlook: Outlook, card: Card) -> bool:
    """Whether a card ruffs its side's winner, or is a defender's bare honour led to its loss."""
    trick = outlook.trick
    if trick.cards:
        return card.suit == outlook.trumps != trick.cards[0].suit and is_partners_trick(outlook)
    is_bare = len(outlook.own(card.suit)) == 1 and height(card) > TEN
    return is_bare and not outlook.declares and bool(outlook.above(card))


def _is_thrown(outlook: Outlook, card: Card) -> bool:
    """Whether a high card goes for nothing, where a lower one of its suit could."""
    if card in outlook.equals(outlook.own(card.suit)[-1]):
        return False
    if height(card) < TEN and outlook.above(card) > 1:
        return False
    trick = outlook.trick
    if not trick.cards:
        return bool(outlook.above(card)) and len(outlook.equals(card)) == 1
    best = trick.by_seat[trick.winner]
    return not beats(card, best, outlook.trumps) or trick.winner == outlook.partner
