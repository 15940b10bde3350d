"""Every card worth a thought, in the order of the rules of thumb."""

from cardtable.engine.bridge.players.declaring import declarers_leads
from cardtable.engine.bridge.players.following import follows
from cardtable.engine.bridge.players.leads import defenders_leads
from cardtable.engine.bridge.players.outlook import Outlook, height
from cardtable.engine.bridge.players.tactics import Custom, Tactic


def customs(outlook: Outlook) -> list[Custom]:
    """Return one of each run of equal cards: the usual ones first, and then the cheapest."""
    if outlook.trick.cards:
        usual = follows(outlook)
    else:
        usual = declarers_leads(outlook) if outlook.declares else defenders_leads(outlook)
    # Of equal cards, the highest is led and the lowest is played.
    rest = {outlook.equals(card)[-1 if outlook.trick.cards else 0] for card in outlook.legal}
    cheapest = sorted(rest, key=lambda card: (card.suit == outlook.trumps, height(card), card))
    found: dict[object, Custom] = {}
    for custom in (*usual, *(Custom(card, Tactic.NONE) for card in cheapest)):
        found.setdefault(outlook.equals(custom.card)[0], custom)
    return list(found.values())
