"""Conditions for deals to order as people type them: N:points=15-17, S:hearts=4 or spades=4."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import and_

from cardtable.engine.cards import RANKS
from cardtable.engine.dealing.demand import (
    ANY_LENGTH,
    ANY_POINTS,
    BRIDGE_SUITS,
    DEEPEST,
    Clause,
    ConditionReason,
    Demand,
    Range,
    Seats,
    any_of,
    by_seats,
    seat_demands,
)
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.formats.typed_cards import SEATS, read_cards

# Characters in a condition that has operators. All that the engine allows is written in fewer.
LONGEST = 4_000

_SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
# Word processors turn a hyphen into a dash, and Chinese writes a range with a tilde.
_RANGE = re.compile(r"(?P<low>[0-9]{1,9})?\s*(?:(?P<to>[-–—−~])\s*(?P<high>[0-9]{1,9})?)?")
_LENGTH = "(1[0-3]|[0-9])"
_PATTERN = re.compile(_LENGTH * 4)
_SHAPE = re.compile("[-–—−=]".join([_LENGTH] * 4))
# The first choice passes over the brackets of a card such as H(10).
_OPERATOR = re.compile(r"[SHDC♠♥♦♣]\((?:10|\w)\)|([()]|\b(?:and|or|not)\b)", re.IGNORECASE)
_BETWEEN_PARTNERS = re.compile("[-+–&/]")
_MOST_QUOTED = 60


def read_conditions(texts: Iterable[str], seats: Sequence[str]) -> tuple[Demand, ...]:
    """Return one demand for each seat, which between them meet all the conditions."""
    return seat_demands((_read(text, seats) for text in texts), len(seats))


def condition_texts(demands: Sequence[Demand], seats: Sequence[str]) -> list[str]:
    """Return texts that `read_conditions` turns back into these demands."""
    texts: list[str] = []
    for group, demand in by_seats(demands).items():
        name = ("" if tuple(seats) == COMPASS else "+").join(seats[seat] for seat in group)
        # Two players may have the same name.
        if not name.strip() or _find_seats(name, seats) != group:
            name = "+".join(str(seat + 1) for seat in group)
        parts = (*_terms(demand), *map(_clause_text, demand.clauses))
        texts += (f"{name}:{part}" for part in parts)
    return texts


def _read(text: str, seats: Sequence[str]) -> tuple[Seats, Demand]:
    # NFKC brings the full-width colon and digits of a Chinese keyboard to ASCII.
    name, _, condition = unicodedata.normalize("NFKC", text).rpartition(":")
    if not name.strip():
        raise _about(text)
    group = _find_seats(name, seats)
    if not group:
        if ":" in name:
            raise _about(text, ConditionReason.SECOND_SEAT)
        quoted = name.strip()[:_MOST_QUOTED]
        raise Refusal(Reason.UNKNOWN_SEAT, seat=quoted, seats=", ".join(seats))
    if not any(found[1] for found in _OPERATOR.finditer(condition)):
        return group, _term(condition, text)
    if len(condition) > LONGEST:
        raise Refusal(ConditionReason.TOO_LONG, most=LONGEST)
    return group, _Formula(condition, text).read()


class _Formula:
    """Terms joined by `not`, `and` and `or`, which bind in that order, and by brackets."""

    def __init__(self, condition: str, text: str) -> None:
        self._text = text
        tokens, start = [], 0
        for found in _OPERATOR.finditer(condition):
            if found[1]:
                tokens += [condition[start : found.start()], found[1].lower()]
                start = found.end()
        self._tokens = [token for token in reversed([*tokens, condition[start:]]) if token.strip()]

    def read(self) -> Demand:
        if self._tokens.count("(") != self._tokens.count(")"):
            raise _about(self._text, ConditionReason.UNPAIRED_BRACKET)
        demand = self._either(0)
        if self._tokens:
            raise _about(self._text, ConditionReason.TERM_MISSING)
        return demand

    def _either(self, depth: int) -> Demand:
        options = [[self._one(depth)]]
        while operator := self._take("and", "or"):
            if operator == "or":
                options.append([])
            options[-1].append(self._one(depth))
        return any_of(reduce(and_, parts) for parts in options)

    def _one(self, depth: int) -> Demand:
        negated = False
        while self._take("not"):
            negated = not negated
        if self._take("("):
            if depth == DEEPEST:
                raise Refusal(ConditionReason.TOO_DEEP, most=DEEPEST)
            demand = self._either(depth + 1)
            if not self._take(")"):
                raise _about(self._text, ConditionReason.TERM_MISSING)
        elif not self._tokens or self._take("and", "or", ")"):
            raise _about(self._text, ConditionReason.TERM_MISSING)
        else:
            term = self._tokens.pop()
            demand = _term(term, term)
        return any_of([demand], negated=negated)

    def _take(self, *operators: str) -> str:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in operators else ""


def _find_seats(name: str, seats: Sequence[str]) -> Seats:
    """Return a seat; or two, as in 1+3, N-S and NS; or none."""
    names = [*map(_plain, seats), *(str(seat + 1) for seat in range(len(seats)))]
    wanted, is_compass = _plain(name), tuple(seats) == COMPASS
    places = {name: place % len(seats) for place, name in reversed(list(enumerate(names)))}
    if is_compass:
        places |= {word: COMPASS.index(seat) for word, seat in SEATS.items()}
    if wanted in places:
        return (places[wanted],)
    words = list(wanted) if is_compass and wanted.isalpha() else _BETWEEN_PARTNERS.split(wanted)
    pair = {places[word] for word in words if word in places}
    return tuple(sorted(pair)) if len(pair) == len(words) == 2 else ()


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def _term(condition: str, text: str) -> Demand:
    word, equals, value = condition.partition("=")
    word = _plain(word)
    if word == "balanced" and not equals:
        return Demand(balanced=True)
    if word == "has" and (cards := read_cards(value)):
        return Demand(cards=frozenset(cards))
    if word == "points":
        return Demand(points=_range(word, value, ANY_POINTS, text))
    if word in _SUIT_NAMES:
        length = _range(word, value, ANY_LENGTH, text)
        return Demand(lengths=tuple(length if word == suit else ANY_LENGTH for suit in _SUIT_NAMES))
    if word == "shape":
        return _shape(_plain(value), text)
    raise _about(text)


def _shape(value: str, text: str) -> Demand:
    if found := _SHAPE.fullmatch(value):
        return Demand(lengths=tuple((int(length), int(length)) for length in found.groups()))
    if found := _PATTERN.fullmatch(value):
        lengths = list(map(int, found.groups()))
        # Only the order can tell 11-1-1-0 from 1-1-1-10.
        if len(value) == len(lengths) or lengths == sorted(lengths, reverse=True):
            return Demand(pattern=tuple(sorted(lengths, reverse=True)))
    raise _about(text, ConditionReason.NOT_A_SHAPE)


def _range(word: str, value: str, widest: Range, text: str) -> Range:
    found = _RANGE.fullmatch(" ".join(value.split()))
    if not found or not (found["low"] or found["high"]):
        raise _about(text)
    low = int(found["low"] or widest[0])
    high = int(found["high"] or widest[1]) if found["to"] else low
    for end in (low, high):
        require_range(word, end, range(widest[0], widest[1] + 1))
    if low > high:
        raise _about(text)
    return low, high


def _about(text: str, reason: Reason | ConditionReason = Reason.NOT_A_CONDITION) -> Refusal:
    return Refusal(reason, text=" ".join(text.split())[:_MOST_QUOTED])


def _clause_text(clause: Clause, *, is_alone: bool = True) -> str:
    options = [
        [*_terms(option), *(_clause_text(inner, is_alone=False) for inner in option.clauses)]
        for option in clause.options
    ]
    text = " or ".join(" and ".join(parts) or "points=0-" for parts in options)
    is_term = len(options) == 1 and len(options[0]) <= 1
    if not is_term and (clause.negated or not is_alone):
        text = f"({text})"
    return f"not {text}" if clause.negated else text


def _terms(demand: Demand) -> Iterator[str]:
    yield from _range_texts("points", demand.points, ANY_POINTS)
    for word, lengths in zip(_SUIT_NAMES, demand.lengths, strict=True):
        yield from _range_texts(word, lengths, ANY_LENGTH)
    if demand.balanced:
        yield "balanced"
    if demand.pattern:
        yield "shape=" + "".join(map(str, demand.pattern))
    if demand.cards:
        cards = sorted(
            demand.cards, key=lambda card: (BRIDGE_SUITS.index(card.suit), -RANKS.index(card.rank))
        )
        yield "has=" + ",".join(card.code for card in cards)


def _range_texts(word: str, allowed: Range, widest: Range) -> list[str]:
    low, high = allowed
    if allowed == widest:
        return []
    if low > high:
        return [f"{word}={low}-", f"{word}=-{high}"]
    if low == high:
        return [f"{word}={low}"]
    return [f"{word}={'' if low == widest[0] else low}-{'' if high == widest[1] else high}"]
