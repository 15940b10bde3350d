"""Deals from any pack, as CSV and JSON both spell them: a code for each card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from cardtable.engine.cards import KNOWN_CARDS, Card
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.formats.deals.contents import excerpt, malformed
from cardtable.formats.fields import MOST_CARDS
from cardtable.formats.typed_cards import read_cards

MOST_SEATS = 100
_CODES = {card: code for code, card in KNOWN_CARDS.items()}
# A spreadsheet may save 1000 as 1,000 or 1 000, and 7 as 7.00.
_WHOLE_NUMBER = re.compile(r"(\d{1,9}|[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2})?")


def codes(cards: Iterable[Card], between: str) -> str:
    try:
        return between.join(map(_CODES.__getitem__, cards))
    except KeyError as error:
        raise Refusal(Reason.IMPOSSIBLE_CARD, word=error.args[0].code) from None


def require_size(record: Record) -> None:
    require_seats(len(record.hands))
    _require_cards(sum(map(len, filter(None, record.hands))) + len(record.rest))


def require_seats(count: int) -> None:
    if not 1 <= count <= MOST_SEATS:
        require_range("seats", count, range(1, MOST_SEATS + 1))


def checked(record: Record) -> Record:
    """A record that has been read. Only the compass tells us that the pack is a single one."""
    require_size(record)
    if record.seats == COMPASS:
        cards = [*chain.from_iterable(filter(None, record.hands)), *record.rest]
        if len(set(cards)) < len(cards):
            raise Refusal(Reason.DUPLICATE_CARD, card=Counter(cards).most_common(1)[0][0].code)
    return record


def read_words(text: str) -> tuple[Card, ...]:
    return read_codes(text.replace(",", " ").split(maxsplit=MOST_CARDS))


def read_codes(words: Sequence[str]) -> tuple[Card, ...]:
    _require_cards(len(words))
    try:
        return tuple(map(KNOWN_CARDS.__getitem__, words))
    except (KeyError, TypeError):
        return tuple(map(_read_loosely, words))


def read_number(text: str, name: str) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(text)):
        raise malformed(f"{name} {text}")
    return int("".join(filter(str.isdecimal, found[1])))


def _read_loosely(word: object) -> Card:
    """A card that somebody has retyped, such as 10h or ♥10."""
    text = word if isinstance(word, str) else "…" if isinstance(word, dict | list) else str(word)
    if card := KNOWN_CARDS.get(text.strip().upper()):
        return card
    try:
        (card,) = read_cards(text[:40])
    except (Refusal, ValueError):
        raise Refusal(Reason.IMPOSSIBLE_CARD, word=excerpt(text, 20)) from None
    return card


def _require_cards(count: int) -> None:
    if count > MOST_CARDS:
        require_range("cards", count, range(MOST_CARDS + 1))
