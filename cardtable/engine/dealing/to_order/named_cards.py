"""Refuses conditions whose named cards contradict each other, under `or` and `not` too.

Each named card is tried with each holder in turn. A failure says which cards it turned on, so that
cards with no part in it are not tried again, and the refusal can name the others.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.demand import ANY_LENGTH, Clause, ConditionReason, Demand, Seats
from cardtable.engine.dealing.to_order.fitting import Fitting, Shape
from cardtable.engine.refusal import Refusal

# Parts of conditions to look at. A puzzle that needs more is left to the search, which will stall.
_MOST_WORK = 20_000


class _Rule(NamedTuple):
    """Something that is asked of a seat or a partnership, and names cards."""

    group: Seats
    demand: Demand
    cards: frozenset[Card]
    work: int


class _Conflict(NamedTuple):
    """Why the cards that have been placed leave no way to place the others."""

    cards: frozenset[Card] = frozenset()
    seats: frozenset[Seats] = frozenset()

    def joined(self, other: "_Conflict") -> "_Conflict":
        return _Conflict(self.cards | other.cards, self.seats | other.seats)


def require_places_for_cards(
    sizes: Sequence[int], asked: Mapping[Seats, Demand], seats: Sequence[str]
) -> None:
    """Raise a refusal that names the cards and seats, if no way of placing the cards will do."""
    if conflict := _Placing(sizes, asked).conflict():
        groups = ("+".join(seats[seat] for seat in group) for group in sorted(conflict.seats))
        cards = (card.code for card in DECK if card in conflict.cards)
        raise Refusal(
            ConditionReason.CARDS_CONTRADICT, seats=", ".join(groups), cards=", ".join(cards)
        )


class _Placing:
    def __init__(self, sizes: Sequence[int], asked: Mapping[Seats, Demand]) -> None:
        self._sizes = [*sizes, len(DECK) - sum(sizes)]  # the undealt rest is a holder too
        self._rules = [rule for group in asked for rule in _rules_of(group, asked[group])]
        self._given = {
            card: group[0] for group in asked if len(group) == 1 for card in asked[group].cards
        }
        self._holders = dict(self._given)
        self._fittings = {
            size: Fitting(_shapes_of(size), set(), set())
            for size in {self._size_of(rule.group) for rule in self._rules}
        }
        self._room: Sequence[int] = self._sizes
        self._work = 0

    def conflict(self) -> _Conflict | None:
        """Return the contradiction, or None if there is none, or if cards are not its cause."""
        if not all(self._may_hold(rule, {}) for rule in self._rules):
            return None
        if conflict := self._broken(self._rules):
            return conflict
        named = dict.fromkeys(card for rule in self._rules for card in sorted(rule.cards))
        loose = [card for card in named if card not in self._given]
        # First as if hands had no limit, since a full hand blames every card in it.
        for room in ([len(DECK) if size else 0 for size in self._sizes], self._sizes):
            self._room, self._work = room, 0
            if conflict := self._place(loose):
                return conflict
        return None

    def _place(self, cards: Sequence[Card]) -> _Conflict | None:
        if not cards or self._work > _MOST_WORK:
            return None
        card, why = cards[0], _Conflict()
        rules = [rule for rule in self._rules if card in rule.cards]
        for holder in self._choices(rules):
            conflict = self._lack_of_room(holder)
            if conflict is None:
                self._holders[card] = holder
                conflict = self._broken(rules) or self._place(cards[1:])
                del self._holders[card]
                if conflict is None or card not in conflict.cards:
                    return conflict
            why = why.joined(conflict)
        return why

    def _choices(self, rules: Sequence[_Rule]) -> list[int]:
        """Return the seats that these rules are about, and then the other holders.

        If one of the others has room for every card that it could be given, it stands for them all.
        """
        named = sorted({seat for rule in rules for seat in rule.group})
        others = [seat for seat, size in enumerate(self._room) if size and seat not in named]
        given = list(self._given.values())
        loose = {card for rule in self._rules for card in rule.cards} - self._given.keys()
        roomy = [seat for seat in others if self._room[seat] - given.count(seat) >= len(loose)]
        return named + (roomy[:1] or others)

    def _lack_of_room(self, holder: int) -> _Conflict | None:
        held = frozenset(card for card, seat in self._holders.items() if seat == holder)
        self._work += 1
        if len(held) < self._room[holder]:
            return None
        is_seat = holder < len(self._sizes) - 1
        return _Conflict(held, frozenset([(holder,)] if is_seat else []))

    def _broken(self, rules: Sequence[_Rule]) -> _Conflict | None:
        for rule in rules:
            if not self._may_hold(rule, self._holders):
                placed = rule.cards.intersection(self._holders)
                givers = {(self._given[card],) for card in placed if card in self._given}
                return _Conflict(placed, frozenset({rule.group, *givers}))
        return None

    def _may_hold(self, rule: _Rule, holders: Mapping[Card, int]) -> bool:
        self._work += rule.work
        held = {card for card in rule.cards if holders.get(card) in rule.group}
        fitting = self._fittings[self._size_of(rule.group)]
        return fitting.may_fit(rule.demand, held, rule.cards.difference(holders))

    def _size_of(self, group: Seats) -> int:
        return sum(self._sizes[seat] for seat in group)


def _rules_of(group: Seats, demand: Demand) -> Iterator[_Rule]:
    """Yield each part that names cards, so that a failure blames few, and then the whole."""
    if len(group) == 1:
        demand = replace(demand, cards=frozenset())  # these are given, and need no placing
    parts = [Demand(cards=frozenset([card])) for card in sorted(demand.cards)]
    parts += (Demand(clauses=(clause,)) for clause in _split(demand.clauses))
    for part in dict.fromkeys([*parts, demand]):
        within = [each for each, _ in part.walk()]
        if cards := frozenset(card for each in within for card in each.cards):
            yield _Rule(group, part, cards, len(within))


def _split(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """Yield the clauses, with “neither this nor that” as “not this” and “not that”."""
    for clause in clauses:
        if clause.negated:
            yield from (Clause((option,), negated=True) for option in clause.options)
        else:
            yield clause


def _shapes_of(size: int) -> list[Shape]:
    lengths = range(ANY_LENGTH[1] + 1)
    starts = product(lengths, repeat=3)
    return [(*start, last) for start in starts if (last := size - sum(start)) in lengths]
