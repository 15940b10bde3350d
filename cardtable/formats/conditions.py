"""Conditions for deals to order as people type them: N:points=15-17, S:spades=6-, N:balanced."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardtable.engine.cards import RANKS
from cardtable.engine.dealing.demand import ANY_LENGTH, ANY_POINTS, BRIDGE_SUITS, Demand
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.formats.seats import SEATS
from cardtable.formats.typed_cards import read_cards

_SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
# Word processors turn a hyphen into a dash, and Chinese writes a range with a tilde.
_RANGE = re.compile(r"(?P<low>[0-9]{1,9})?\s*(?:(?P<to>[-–—−~])\s*(?P<high>[0-9]{1,9})?)?")
_MOST_QUOTED = 60

_Range = tuple[int, int]


def read_conditions(texts: Iterable[str], seats: Sequence[str]) -> tuple[Demand, ...]:
    """One demand for each seat, which meets all the conditions that name that seat."""
    demands = [Demand()] * len(seats)
    for text in texts:
        # NFKC brings the full-width colon and digits of a Chinese keyboard to ASCII.
        name, _, condition = unicodedata.normalize("NFKC", text).rpartition(":")
        if not name.strip():
            raise _not_a_condition(text)
        seat = _find_seat(name, seats)
        if seat is None:
            quoted = name.strip()[:_MOST_QUOTED]
            raise Refusal(Reason.UNKNOWN_SEAT, seat=quoted, seats=", ".join(seats))
        demands[seat] = _narrowed(demands[seat], condition, text)
    return tuple(demands)


def condition_texts(demands: Sequence[Demand], seats: Sequence[str]) -> list[str]:
    """Texts that `read_conditions` turns back into these demands."""
    texts: list[str] = []
    for seat, (demand, label) in enumerate(zip(demands, seats, strict=True)):
        # Two players may have the same name.
        name = label if label.strip() and _find_seat(label, seats) == seat else seat + 1
        texts += (f"{name}:{condition}" for condition in _conditions(demand))
    return texts


def _find_seat(name: str, seats: Sequence[str]) -> int | None:
    names = [*map(_plain, seats), *(str(seat + 1) for seat in range(len(seats)))]
    wanted = _plain(name)
    if tuple(seats) == COMPASS and wanted in SEATS:
        return COMPASS.index(SEATS[wanted])
    return names.index(wanted) % len(seats) if wanted in names else None


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def _narrowed(demand: Demand, condition: str, text: str) -> Demand:
    word, equals, value = condition.partition("=")
    word = _plain(word)
    if word == "balanced" and not equals:
        return replace(demand, balanced=True)
    if word == "has" and (cards := read_cards(value)):
        return replace(demand, cards=demand.cards.union(cards))
    if word == "points":
        return replace(demand, points=_both(demand.points, _range(word, value, ANY_POINTS, text)))
    if word in _SUIT_NAMES:
        suit, lengths = _SUIT_NAMES.index(word), list(demand.lengths)
        lengths[suit] = _both(lengths[suit], _range(word, value, ANY_LENGTH, text))
        return replace(demand, lengths=tuple(lengths))
    raise _not_a_condition(text)


def _range(word: str, value: str, widest: _Range, text: str) -> _Range:
    found = _RANGE.fullmatch(" ".join(value.split()))
    if not found or not (found["low"] or found["high"]):
        raise _not_a_condition(text)
    low = int(found["low"] or widest[0])
    high = int(found["high"] or widest[1]) if found["to"] else low
    for end in (low, high):
        require_range(word, end, range(widest[0], widest[1] + 1))
    if low > high:
        raise _not_a_condition(text)
    return low, high


def _both(one: _Range, other: _Range) -> _Range:
    """It may be empty. The order refuses that, since it knows the size of the hand."""
    return max(one[0], other[0]), min(one[1], other[1])


def _not_a_condition(text: str) -> Refusal:
    return Refusal(Reason.NOT_A_CONDITION, text=" ".join(text.split())[:_MOST_QUOTED])


def _conditions(demand: Demand) -> Iterator[str]:
    yield from _range_texts("points", demand.points, ANY_POINTS)
    for word, lengths in zip(_SUIT_NAMES, demand.lengths, strict=True):
        yield from _range_texts(word, lengths, ANY_LENGTH)
    if demand.balanced:
        yield "balanced"
    if demand.cards:
        cards = sorted(
            demand.cards, key=lambda card: (BRIDGE_SUITS.index(card.suit), -RANKS.index(card.rank))
        )
        yield "has=" + ",".join(card.code for card in cards)


def _range_texts(word: str, allowed: _Range, widest: _Range) -> list[str]:
    low, high = allowed
    if allowed == widest:
        return []
    if low > high:
        return [f"{word}={low}-", f"{word}=-{high}"]
    if low == high:
        return [f"{word}={low}"]
    return [f"{word}={'' if low == widest[0] else low}-{'' if high == widest[1] else high}"]
