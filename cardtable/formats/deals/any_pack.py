"""Deals from any pack, as CSV and JSON both spell them: a code for each card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import cast

from cardtable.engine.cards import DECK, KNOWN_CARDS, Card
from cardtable.engine.dealing.record import CARD_BITS, COMPASS, Record, fits_bridge
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.formats.deals.contents import excerpt, malformed, on_one_line
from cardtable.formats.deals.words import key, seat_in
from cardtable.formats.fields import MOST_CARDS
from cardtable.formats.typed_cards import SEATS, read_hand

MOST_SEATS = 100
_LONGEST_NAME = 100
_CODES = {card: code for code, card in KNOWN_CARDS.items()}
# A spreadsheet may save 1000 as 1,000 or 1 000, and 7 as 7.00. People write "Board 7" or "第7副".
_WHOLE_NUMBER = re.compile(
    r"(?:(?:board|deal|hand|bd|no)\.? ?|第 ?)?#?"
    r"(\d{1,9}|[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2}|\.| ?[副号局])?",
    re.IGNORECASE,
)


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
    """Check a record that has been read. Only the compass tells us that its pack is single."""
    require_size(record)
    if record.seats == COMPASS and (card := _repeated_by_mistake(record)):
        raise Refusal(Reason.DUPLICATE_CARD, card=card.code)
    return with_short_names(record)


def with_short_names(record: Record) -> Record:
    seats = _short_names(record.seats)
    return record if seats == record.seats else replace(record, seats=seats)


def unmistakable(record: Record) -> Record:
    """Return a record to write, with its seats numbered if it would be read as a faulty board."""
    if _compass_points(record.seats, is_our_export=False) and _repeated_by_mistake(record):
        return replace(record, seats=tuple(map(str, range(1, len(record.seats) + 1))))
    return record


def at_the_compass(record: Record, is_our_export: bool) -> Record:
    """Return the record with North's hand first, if its seats are named after the compass.

    Other games have a north and a south too, so the cards must be those of one deck. In a typed
    file, a card that is there twice is taken for a slip, and `checked` will name it.
    """
    points = _compass_points(record.seats, is_our_export)
    if points is None or record.seats == COMPASS:
        return record
    cards = _cards_in(record)
    is_one_deck = len(cards) <= len(DECK) and set(cards) <= set(DECK)
    if not (fits_bridge(record) and len(points) == len(COMPASS) if is_our_export else is_one_deck):
        return record
    held = dict(zip(points, record.hands, strict=True))
    return replace(record, seats=COMPASS, hands=tuple(map(held.get, COMPASS)))


def read_words(text: str) -> tuple[Card, ...]:
    words = text.split(maxsplit=MOST_CARDS)
    _require_cards(len(words))
    try:
        return tuple(map(KNOWN_CARDS.__getitem__, words))
    except KeyError:
        pass
    try:
        return read_hand(text)
    except Refusal as refusal:
        raise Refusal(
            Reason.IMPOSSIBLE_CARD, word=excerpt(str(refusal.details["word"]), 20)
        ) from None


def read_codes(words: Sequence[object]) -> tuple[Card, ...]:
    _require_cards(len(words))
    try:
        return tuple(map(KNOWN_CARDS.__getitem__, cast(Sequence[str], words)))
    except (KeyError, TypeError):
        texts = (
            "?" if word is None or isinstance(word, dict | list) else str(word) for word in words
        )
        return tuple(card for text in texts for card in read_words(text))


def is_a_number(text: str) -> bool:
    return bool(_WHOLE_NUMBER.fullmatch(text))


def read_number(text: str, name: str) -> int:
    if not (found := _WHOLE_NUMBER.fullmatch(text)):
        raise malformed(f"{name} {text}")
    return int("".join(filter(str.isdecimal, found[1])))


def _cards_in(record: Record) -> list[Card]:
    return [*chain.from_iterable(filter(None, record.hands)), *record.rest]


def _repeated_by_mistake(record: Record) -> Card | None:
    """Return a card that is there twice, unless that shows a pack which has several of each."""
    cards = _cards_in(record)
    if len(set(cards)) == len(cards):
        return None
    copies = Counter(card for card in cards if card in CARD_BITS)
    hands = [tuple(sorted(hand)) for hand in record.hands if hand]
    if 1 not in copies.values() and len(set(hands)) == len(hands):
        return None
    return next((card for card, count in copies.most_common(1) if count > 1), None)


@lru_cache(maxsize=16)
def _short_names(seats: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(on_one_line(seat, _LONGEST_NAME) for seat in seats)


@lru_cache(maxsize=16)
def _compass_points(seats: tuple[str, ...], is_our_export: bool) -> tuple[str, ...] | None:
    """Return each seat's point, if two or more have one. Three give a misspelt fourth its own."""
    points = [SEATS.get(key(seat.partition(" · ")[0]), "") for seat in seats]
    if not is_our_export:  # where "Ann (North)" is what the user named a player
        points = [seat_in(seat) or "" for seat in seats]
    if len(points) == len(COMPASS) and len(missing := set(COMPASS) - set(points)) == 1:
        points = [point or min(missing) for point in points]
    return tuple(points) if all(points) and 1 < len(set(points)) == len(points) else None


def _require_cards(count: int) -> None:
    if count > MOST_CARDS:
        require_range("cards", count, range(MOST_CARDS + 1))
