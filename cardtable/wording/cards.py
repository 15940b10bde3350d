"""Names for cards and seats."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cardtable.engine.cards import BLACK_JOKER, RED_JOKER, Card
from cardtable.wording.language import translate

SUIT_SYMBOLS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
RED_SUITS = ("H", "D")
# Finds the red cards in a line, in symbols or in letters.
RED_CARD = re.compile(r"([♥♦]\w+|[HD]\(\w+\))", re.ASCII)
_is_listing = ContextVar("is_listing", default=False)


def suit_name(suit: str) -> str:
    return {
        "S": translate("Cards", "Spades"),
        "H": translate("Cards", "Hearts"),
        "C": or_listed(translate("Cards", "Clubs"), translate("Listing", "Clubs")),
        "D": translate("Cards", "Diamonds"),
        "R": translate("Colours", "Red"),
        "Y": translate("Colours", "Yellow"),
        "G": translate("Colours", "Green"),
        "B": translate("Colours", "Blue"),
        "": or_listed(translate("Cards", "Jokers"), translate("Listing", "Jokers")),
    }[suit]


def rank_text(card: Card) -> str:
    match card.rank:
        case "T":
            return "10"
        case "X":
            return translate("Colours", "Skip")
        case "V":
            return translate("Colours", "Reverse")
        case "P":
            return "+2"
        case "WW":
            return translate("Colours", "Wild")
        case "W4":
            return translate("Colours", "Wild+4")
        case "RJ":
            return translate("Cards", "Red")
        case "BJ":
            return translate("Cards", "Black")
    return card.rank


def in_symbols(card: Card | None) -> str:
    if card is None:
        return "?"
    if card.suit in SUIT_SYMBOLS:
        return SUIT_SYMBOLS[card.suit] + rank_text(card)
    if card.suit:
        return translate("Colours", "{colour}/{rank}").format(
            colour=suit_name(card.suit), rank=rank_text(card)
        )
    if card == RED_JOKER:
        return or_listed(translate("Cards", "Red Joker"), translate("Cards", "RJ"))
    if card == BLACK_JOKER:
        return or_listed(translate("Cards", "Black Joker"), translate("Cards", "BJ"))
    return rank_text(card)


def in_letters(card: Card | None) -> str:
    if card is None:
        return "?"
    return f"{card.suit}({card.rank.replace('T', '10')})" if card.suit else card.code


def card_count(count: int) -> str:
    if count == 1:
        return translate("Cards", "1 card")
    return translate("Cards", "{count} cards").format(count=count)


def deck_count(count: int) -> str:
    if count == 1:
        return translate("Cards", "1 deck")
    return translate("Cards", "{count} decks").format(count=count)


def seat_name(seat: int, name: str = "") -> str:
    usual = translate("Cards", "Player {seat}").format(seat=seat + 1)
    return name or or_listed(usual, translate("Cards", "Player {number}").format(number=seat + 1))


def or_listed(usual: str, listed: str) -> str:
    """Return the usual words, or within `listing_names` those of a listing."""
    return listed if _is_listing.get() else usual


@contextmanager
def listing_names(is_listing: bool = True) -> Iterator[None]:
    """Use the words of text listings, which scripts may read. A few differ in Chinese."""
    token = _is_listing.set(is_listing)
    try:
        yield
    finally:
        _is_listing.reset(token)
