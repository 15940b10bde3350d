"""The second, third and fourth cards of a trick by rule of thumb, with the defenders' signals."""

from collections.abc import Sequence

from cardtable.engine.bridge.players.outlook import (
    EIGHT,
    JACK,
    KING,
    NINE,
    QUEEN,
    TEN,
    Outlook,
    beats,
    height,
)
from cardtable.engine.bridge.players.tactics import Custom, Tactic
from cardtable.engine.cards import Card


def follows(outlook: Outlook) -> list[Custom]:
    """Return the cards that are usual when a card has been led, the most usual first."""
    led = outlook.trick.cards[0]
    if not outlook.own(led.suit):
        return _ruffs_and_discards(outlook)
    winners = [card for card in outlook.legal if beats(card, _best(outlook), outlook.trumps)]
    if is_partners_trick(outlook):
        return [*_overtaking(outlook, winners), _low(outlook, Tactic.PARTNER_WINS)]
    if not winners:
        return [_low(outlook, Tactic.CANNOT_WIN)]
    sure = [Custom(card, Tactic.WIN) for card in reversed(winners) if _holds(outlook, card)][:1]
    if len(outlook.trick.cards) == 1:
        return _second_hand(outlook, winners, sure)
    if len(outlook.trick.cards) == 2:
        return [*_third_hand(outlook, winners), *sure, _low(outlook, Tactic.NONE)]
    return [*sure, _low(outlook, Tactic.DUCK)]


def plain_follow(outlook: Outlook, card: Card) -> Tactic:
    """Return what can be said for a card that follows no rule of thumb."""
    trumps, best = outlook.trumps, _best(outlook)
    is_winning = beats(card, best, trumps)
    if card.suit != outlook.trick.cards[0].suit:
        return Tactic.RUFF if is_winning else Tactic.NONE
    is_partners_honour = outlook.trick.winner == outlook.partner and height(best) >= TEN
    if is_winning and (is_partners_honour or is_partners_trick(outlook)):
        return Tactic.OVERTAKE
    if is_winning and height(card) >= EIGHT and outlook.legal[0] not in outlook.equals(card):
        return Tactic.KEEP_HIGHER
    return Tactic.NONE


def _holds(outlook: Outlook, card: Card) -> bool:
    """Whether no opponent can beat a card that is winning, unless by a ruff that none foresees."""
    return not any(beats(threat, card, outlook.trumps) for threat in _threats(outlook))


def likes(holding: Sequence[Card], led: Card, has_trumps: bool) -> bool:
    """Whether a defender wants partner to go on with a suit: for an honour in it, or for a ruff."""
    if has_trumps and len(holding) == 2 and height(led) >= KING:
        return True
    return height(holding[0]) >= (JACK if height(led) in (KING, QUEEN) else QUEEN)


def high_spot(holding: Sequence[Card]) -> Card:
    """Return the highest card that a signal can spare."""
    spots = [card for card in holding if height(card) < TEN]
    if len(spots) > 3:
        return spots[1]
    return spots[0] if spots else holding[-1]


def _best(outlook: Outlook) -> Card:
    return outlook.trick.by_seat[outlook.trick.winner]


def _threats(outlook: Outlook) -> list[Card]:
    """Return the cards with which an opponent may yet try for this trick."""
    suit = outlook.trick.cards[0].suit
    return [
        card
        for seat in outlook.still_to_play
        if seat != outlook.partner
        for card in outlook.holding(seat, suit) or outlook.holding(seat, outlook.trumps)
    ]


def is_partners_trick(outlook: Outlook) -> bool:
    """Whether partner's card is winning the trick, and will hold."""
    return outlook.trick.winner == outlook.partner and _holds(outlook, _best(outlook))


def _partner_can_win(outlook: Outlook) -> list[Card]:
    """Return the cards with which declarer's other hand, which plays last, is sure to win."""
    if not outlook.declares or len(outlook.trick.cards) != 1:
        return []
    led = outlook.trick.cards[0]
    cards = outlook.holding(outlook.partner, led.suit)
    cards = cards or outlook.holding(outlook.partner, outlook.trumps)
    return [card for card in cards if beats(card, led, outlook.trumps) and _holds(outlook, card)]


def _overtaking(outlook: Outlook, winners: list[Card]) -> list[Custom]:
    """Return declarer's way to the rest of a suit, when the last card of the other hand wins."""
    suit = outlook.trick.cards[0].suit
    if not (outlook.declares and winners) or outlook.holding(outlook.partner, suit):
        return []
    high = [card for card in outlook.legal if not outlook.above(card)]
    is_running = len(outlook.legal) > 2 and len(high) >= len(outlook.against(suit))
    return [Custom(winners[-1], Tactic.OVERTAKE)] if is_running and suit != outlook.trumps else []


def _second_hand(outlook: Outlook, winners: list[Card], sure: list[Custom]) -> list[Custom]:
    led, low = outlook.trick.cards[0], _low(outlook, Tactic.SECOND_LOW)
    covers = []
    if height(led) >= TEN and not (sure and sure[0].card == winners[-1]):
        covers = [Custom(winners[-1], Tactic.COVER)]
    if outlook.declares:
        other = outlook.holding(outlook.partner, led.suit)
        if _partner_can_win(outlook):
            is_shorter = len(outlook.legal) < len(other)
            return [*sure, low] if is_shorter else [low, *sure]
        is_free_run = other and outlook.above(other[0]) == 1 and height(other[0]) > height(led)
        return [low, *sure, *covers] if is_free_run else [*sure, *covers, low]
    is_cheap = sure and (height(led) >= TEN or outlook.above(sure[0].card) or outlook.needed == 1)
    if is_cheap or (sure and outlook.trumps and outlook.rounds(led.suit)):
        return [*sure, low]
    # Of honours that are seen to be touching, the last is covered.
    leaders = outlook.hands.get(outlook.trick.leader, [])
    is_one_of_two = any(c.suit == led.suit and abs(height(c) - height(led)) == 1 for c in leaders)
    if is_one_of_two or led.suit == outlook.trumps:
        return [low, *covers, *sure]
    return [*covers, low, *sure]


def _third_hand(outlook: Outlook, winners: list[Card]) -> list[Custom]:
    threats, best = _threats(outlook), _best(outlook)

    def beaten_by(card: Card) -> int:
        return sum(1 for threat in threats if beats(threat, card, outlook.trumps))

    high = [card for card in winners if beaten_by(card) == beaten_by(winners[0])][-1]
    led, second = outlook.trick.cards
    may_finesse = outlook.declares and second.suit == led.suit
    if outlook.trick.winner == outlook.partner:
        if beaten_by(best) == beaten_by(high):
            return [_low(outlook, Tactic.NONE)]
        if may_finesse and height(best) >= NINE and beaten_by(best) == 1:
            return [Custom(outlook.legal[-1], Tactic.FINESSE)]
        if height(best) >= TEN and not outlook.declares and beaten_by(high):
            return [_low(outlook, Tactic.NONE), Custom(high, Tactic.THIRD_HIGH)]
    usual = Custom(high, Tactic.THIRD_HIGH if beaten_by(high) else Tactic.WIN)
    finesses = [card for card in winners if beaten_by(card) == beaten_by(high) + 1]
    if not finesses or height(finesses[0]) < NINE:
        return [usual]
    if not outlook.declares and outlook.opponents[1] == outlook.dummy:
        # A card that sits over an honour of dummy's waits for it.
        between = range(height(finesses[0]), height(high))
        if any(height(card) in between for card in outlook.holding(outlook.dummy, led.suit)):
            return [Custom(finesses[-1], Tactic.KEEP_HIGHER), usual]
    if not may_finesse:
        return [usual]
    finesse = Custom(finesses[-1], Tactic.FINESSE)
    ours = outlook.legal + outlook.holding(outlook.partner, high.suit)
    is_dropping = len(threats) < 2 * sum(1 for card in ours if not beaten_by(card))
    return [usual, finesse] if is_dropping else [finesse, usual]


def _low(outlook: Outlook, tactic: Tactic) -> Custom:
    """Return the card of a hand that does not try to win. A defender's first is a signal."""
    own, led = outlook.legal, outlook.trick.cards[0]
    has_played = any(card.suit == led.suit for card in outlook.played_by[outlook.turn])
    if outlook.declares or has_played or led.suit == outlook.trumps or len(own) == 1:
        return Custom(own[-1], tactic)
    spot = high_spot(own)
    if spot == own[-1] or (beats(spot, _best(outlook), outlook.trumps) and _holds(outlook, spot)):
        return Custom(own[-1], tactic)
    if outlook.trick.leader == outlook.partner:
        if likes(own, led, bool(outlook.trumps)):
            return Custom(spot, Tactic.ENCOURAGE)
        return Custom(own[-1], Tactic.DISCOURAGE)
    if len(own) % 2:
        return Custom(own[-1], Tactic.ODD_COUNT if tactic is Tactic.CANNOT_WIN else tactic)
    return Custom(spot, Tactic.EVEN_COUNT)


def _ruffs_and_discards(outlook: Outlook) -> list[Custom]:
    trumps, best = outlook.trumps, _best(outlook)
    lowest = [outlook.own(suit)[-1] for suit in outlook.side_suits if outlook.own(suit)]
    lowest.sort(key=lambda card: _worth(outlook, card))
    discards = [Custom(card, Tactic.DISCARD) for card in lowest]
    winners = [card for card in reversed(outlook.own(trumps)) if beats(card, best, trumps)]
    sure = [card for card in winners if _holds(outlook, card)]
    ruffs = [Custom(card, Tactic.RUFF) for card in (sure or winners)[:1]]
    is_in_hand = any(card.suit != trumps for card in _partner_can_win(outlook))
    if is_partners_trick(outlook) or is_in_hand:
        return [*discards, *ruffs]
    return [*ruffs, *discards]


def _worth(outlook: Outlook, card: Card) -> float:
    """Return how much a hand may miss the lowest card of a suit."""
    own, above = outlook.own(card.suit), outlook.above(card)
    if not above:
        return 10 - len(own) / 10
    worth = max(0, height(card) - TEN + 1) - len(own) / 10
    guards = outlook.above(own[0])
    if height(own[0]) >= TEN and len(own) == guards + 1:
        worth += 6 - guards
    if outlook.declares:
        is_longer = len(own) > len(outlook.holding(outlook.partner, card.suit))
        is_long = is_longer and 2 * len(own) > len(outlook.against(card.suit)) + 1
        return worth + (3 if is_long else 0)
    dummys = outlook.holding(outlook.dummy, card.suit)
    if len(own) == len(dummys) > 2 and height(own[0]) > height(dummys[-1]):
        worth += 3
    # A low card tells partner not to lead the suit.
    return worth + (1 if height(own[0]) >= QUEEN else 0)
