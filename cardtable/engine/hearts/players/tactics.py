"""What a choice does at once that its rival does not, in the terms in which Hearts is taught."""

from cardtable.engine.cards import SUITS, Card
from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players.hints import Motive, Tactic
from cardtable.engine.hearts.players.outlook import Outlook, height, is_above_queen
from cardtable.engine.hearts.rules import QUEEN_OF_SPADES, penalty

_ENOUGH_GUARDS = 3  # spades below the queen, with which a high spade can wait


def risky_spades(outlook: Outlook, cards: Cards) -> list[Card]:
    """Return the queen, or else the spades that could catch her, which could go and are kept."""
    if outlook.position.is_passing or outlook.is_discarding:
        kept = [card for card in outlook.legal if card not in cards]
        if QUEEN_OF_SPADES in kept:
            return [QUEEN_OF_SPADES]
        if outlook.is_queen_out and not any(map(is_above_queen, cards)):
            return sorted(filter(is_above_queen, kept), key=height, reverse=True)
    return []


def tactic(
    outlook: Outlook, cards: Cards, rival: Cards, motive: Motive
) -> tuple[Tactic, Card | None]:
    """Return a plain difference between two choices that bears on the motive, and its card."""
    gone = [card for card in cards if card not in rival]
    kept = [card for card in rival if card not in cards]
    if motive is Motive.STOP_MOON:
        return _defence(outlook, gone, kept), None
    if motive is Motive.SHOOT_MOON:
        return Tactic.NONE, None
    for card in risky_spades(outlook, cards):
        if card in kept:
            is_guarded = _guards(outlook, cards) >= _ENOUGH_GUARDS
            return Tactic.KEEP_GUARDED if is_guarded else Tactic.KEEP_SPADE, card
    if motive not in (Motive.QUEEN, Motive.POINTS, Motive.CLOSE):
        return Tactic.NONE, None
    if outlook.position.is_passing or outlook.is_discarding:
        return _riddance(outlook, cards, gone, kept)
    if outlook.follows:
        return _following(outlook, gone[0], kept[0]), None
    return _leading(outlook, gone[0], kept[0], motive), gone[0]


def _defence(outlook: Outlook, gone: list[Card], kept: list[Card]) -> Tactic:
    """Return how the cards that go, and those kept, work against another seat's moon."""
    has_points = any(map(penalty, [*outlook.trick.cards, *gone]))
    if outlook.follows and outlook.is_sure_to_win(gone[0]) and has_points:
        return Tactic.TAKE_POINTS
    is_high = any(_is_high(outlook, card) for card in kept)
    if is_high and min(map(outlook.higher, kept)) < min(map(outlook.higher, gone)):
        return Tactic.KEEP_STOPPER
    return Tactic.NONE


def _riddance(
    outlook: Outlook, cards: Cards, gone: list[Card], kept: list[Card]
) -> tuple[Tactic, Card | None]:
    """Return what a pass or a discard gets rid of."""
    if QUEEN_OF_SPADES in gone:
        return Tactic.GIVE_QUEEN, None
    if outlook.is_queen_out and any(map(is_above_queen, gone)):
        return Tactic.SHED_SPADE, None
    suits_left = {card.suit for card in outlook.hand if card not in cards}
    for suit in SUITS:
        for card in gone:
            if card.suit == suit and suit not in suits_left and _is_suit_live(outlook, card):
                return Tactic.EMPTY_SUIT, card
    is_high = all(_is_high(outlook, card) for card in gone)
    if is_high and sum(map(outlook.higher, gone)) < sum(map(outlook.higher, kept)):
        return Tactic.SHED_HIGH, None
    return Tactic.NONE, None


def _following(outlook: Outlook, card: Card, other: Card) -> Tactic:
    if not outlook.wins_so_far(card):
        if card == QUEEN_OF_SPADES:
            return Tactic.GIVE_QUEEN
        if outlook.wins_so_far(other):
            return Tactic.DUCK
    if height(card) < height(other) or other == QUEEN_OF_SPADES:
        return Tactic.NONE
    if is_above_queen(card) and outlook.is_queen_out:
        return Tactic.SHED_SPADE
    return Tactic.SHED_HIGH if _is_high(outlook, card) else Tactic.KEEP_LOW


def _leading(outlook: Outlook, card: Card, other: Card, motive: Motive) -> Tactic:
    draws = card.suit == "S" and outlook.is_queen_out and not is_above_queen(card)
    if draws and other.suit != "S" and motive is Motive.QUEEN:
        return Tactic.DRAW_QUEEN
    if outlook.length(card.suit) == 1 and _is_suit_live(outlook, card):
        return Tactic.EMPTY_SUIT
    if _must_lose(outlook, card) and not _must_lose(outlook, other):
        return Tactic.LOSE_LEAD
    if card.suit == other.suit and height(card) > height(other):
        return Tactic.KEEP_LOW
    return Tactic.NONE


def _guards(outlook: Outlook, cards: Cards) -> int:
    """Return how many spades below the queen the seat keeps."""
    spades = (card for card in outlook.hand if card.suit == "S" and card not in cards)
    return sum(1 for card in spades if height(card) < height(QUEEN_OF_SPADES))


def _is_high(outlook: Outlook, card: Card) -> bool:
    """Whether the card beats most of those of its suit in the other hands."""
    return outlook.lower(card) > outlook.higher(card)


def _is_suit_live(outlook: Outlook, card: Card) -> bool:
    """Whether someone else can still lead the card's suit."""
    return outlook.lower(card) + outlook.higher(card) > 0


def _must_lose(outlook: Outlook, card: Card) -> bool:
    return outlook.higher(card) > 0 and outlook.lower(card) == 0
