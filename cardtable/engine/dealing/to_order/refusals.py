"""Conditions that can be seen to be impossible without a search."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.demand import (
    ANY_LENGTH,
    ANY_POINTS,
    BALANCED,
    DEEPEST,
    MOST_PARTNERSHIPS,
    MOST_TERMS,
    ConditionReason,
    Demand,
    Range,
    Seats,
)
from cardtable.engine.dealing.to_order.hands import Hands
from cardtable.engine.refusal import Reason, Refusal

_SUIT_SYMBOLS = "♠♥♦♣"


def require_within_limits(asked: Mapping[Seats, Demand]) -> None:
    if sum(1 for group in asked if len(group) > 1) > MOST_PARTNERSHIPS:
        raise Refusal(ConditionReason.TOO_MANY_PARTNERSHIPS, most=MOST_PARTNERSHIPS)
    terms = 0
    for group, demand in asked.items():
        for part, depth in demand.walk():
            if depth > DEEPEST:
                raise Refusal(ConditionReason.TOO_DEEP, most=DEEPEST)
            if depth or group[1:]:
                kinds = (part.points != ANY_POINTS, part.balanced, part.pattern)
                count = sum(1 for is_asked in kinds if is_asked) + len(part.cards)
                count += sum(1 for length in part.lengths if length != ANY_LENGTH)
                terms += count if part.clauses else max(count, 1)
            if terms > MOST_TERMS:
                raise Refusal(ConditionReason.TOO_MANY_TERMS, most=MOST_TERMS)


def require_shapes_of(size: int, demand: Demand, seat: str) -> None:
    """Refuse a shape of the wrong size, which beside `or` or after `not` would pass unseen."""
    for part, depth in demand.walk():
        inner = (part.shape, BALANCED[0] if part.balanced else ()) if depth else ()
        for shape in (part.pattern, *inner):
            if shape and sum(shape) != size:
                text = "-".join(map(str, shape))
                raise Refusal(
                    ConditionReason.SHAPE_SIZE, shape=text, count=sum(shape), seat=seat, size=size
                )


def given_cards(demands: Sequence[Demand], seats: Sequence[str]) -> frozenset[Card]:
    """Return every card that a seat asks for, refused if two seats ask for the same one."""
    holders: dict[Card, str] = {}
    for demand, seat in zip(demands, seats, strict=True):
        for card in sorted(demand.cards):
            if card not in DECK:
                raise Refusal(Reason.NOT_A_CARD, word=card.code)
            if card in holders:
                raise Refusal(Reason.CLASHING_CARD, seat=holders[card], other=seat, card=card.code)
            holders[card] = seat
    return frozenset(holders)


def require_possible(groups: Mapping[Seats, Hands], rest: Hands, seats: Sequence[str]) -> None:
    """Refuse totals that cannot be, by what seats can really hold: balanced needs two spades."""
    reach: dict[Seats, list[Range]] = {}
    for group, hands in groups.items():
        if hands.count:
            reach[group] = _reach(hands)
        if group[1:] and hands.count:
            reach[group] = list(map(_shared, reach[group], reach[group[:1]], reach[group[1:]]))
        if not hands.count or any(low > high for low, high in reach[group]):
            if group[1:]:
                one, other = (seats[seat] for seat in group)
                raise Refusal(ConditionReason.IMPOSSIBLE_PARTNERSHIP, seat=one, other=other)
            size = hands.wanted + len(hands.given)
            raise Refusal(Reason.IMPOSSIBLE_SEAT, seat=seats[group[0]], size=size)

    pairs, undealt = [group for group in groups if group[1:]], _reach(rest)
    for chosen in (each for count in range(3) for each in combinations(pairs, count)):
        paired = [seat for pair in chosen for seat in pair]
        if len(set(paired)) == len(paired):
            alone = [(seat,) for seat in range(len(seats)) if seat not in paired]
            _require_totals([reach[group] for group in (*chosen, *alone)], undealt)


def _reach(hands: Hands) -> list[Range]:
    """Return the range of points that the hands can have, and then that of each suit."""
    return [hands.points_reach(), *map(hands.length_reach, range(len(_SUIT_SYMBOLS)))]


def _shared(both: Range, one: Range, other: Range) -> Range:
    return max(both[0], one[0] + other[0]), min(both[1], one[1] + other[1])


def _require_totals(seated: Sequence[Sequence[Range]], rest: Sequence[Range]) -> None:
    (needed, most), *suits = (
        map(sum, zip(*ranges, strict=True)) for ranges in zip(*seated, strict=True)
    )
    if needed > ANY_POINTS[1]:
        raise Refusal(Reason.TOO_MANY_POINTS, needed=needed)
    if most + rest[0][1] < ANY_POINTS[1]:
        raise Refusal(Reason.TOO_FEW_POINTS, most=most)
    for (needed, most), (_, undealt), symbol in zip(suits, rest[1:], _SUIT_SYMBOLS, strict=True):
        if needed > ANY_LENGTH[1]:
            raise Refusal(Reason.SUIT_TOO_LONG, needed=needed, suit=symbol)
        if most + undealt < ANY_LENGTH[1]:
            raise Refusal(Reason.SUIT_TOO_SHORT, most=most, suit=symbol)
