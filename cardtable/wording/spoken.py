"""Cards in whole words, for screen readers, which skip or misread the symbols."""

import re
from collections.abc import Iterable

from cardtable.engine.cards import BLACK_JOKER, RED_JOKER, Card
from cardtable.wording.cards import SUIT_SYMBOLS, rank_text, suit_name
from cardtable.wording.language import translate

_IN_SYMBOLS = re.compile(r"([♠♥♣♦])(10|[2-9JQKA])|\b([RB]J)\b")
_BETWEEN_CARDS = re.compile(r"([♠♥♣♦]\w+) (?=[♠♥♣♦])", re.ASCII)
_IN_A_BID = re.compile(r"(?<=\d)[♠♥♣♦]")
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}


def card_name(card: Card | None) -> str:
    if card is None:
        return translate("Spoken", "Face-down card")
    if card == RED_JOKER:
        return translate("Spoken", "Red Joker")
    if card == BLACK_JOKER:
        return translate("Spoken", "Black Joker")
    if not card.suit:
        return rank_text(card)
    if card.suit in SUIT_SYMBOLS:
        name = translate("Spoken", "{rank} of {suit}")
    else:
        name = translate("Spoken", "{suit} {rank}")
    return name.format(rank=rank_name(card), suit=suit_name(card.suit))


def rank_name(card: Card) -> str:
    names = {
        "A": translate("Spoken", "Ace"),
        "K": translate("Spoken", "King"),
        "Q": translate("Spoken", "Queen"),
        "J": translate("Spoken", "Jack"),
    }
    return names.get(card.rank) or rank_text(card)


def face_down_text() -> str:
    return translate("Spoken", "face down")


def in_words(text: str) -> str:
    """Return a sentence with its cards and bids, such as ♥Q and 4♠, spelt out."""

    def spelt(found: re.Match[str]) -> str:
        symbol, rank, joker = found.groups()
        return card_name(Card(joker) if joker else Card(rank.replace("10", "T"), _SUITS[symbol]))

    paused = _BETWEEN_CARDS.sub(lambda found: found[1] + _pause(), text)
    cards_spelt = _IN_SYMBOLS.sub(spelt, paused)
    return _IN_A_BID.sub(lambda found: f" {suit_name(_SUITS[found[0]])}", cards_spelt).strip()


def listed(parts: Iterable[str]) -> str:
    """Join the texts that are not empty, with a pause between them."""
    return _pause().join(filter(None, parts))


def _pause() -> str:
    return translate("Spoken", ", ")
