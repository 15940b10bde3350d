"""Counts the hands of a set, and makes tables of the counts beside their exact chances."""

from collections import Counter, defaultdict
from collections.abc import Generator
from enum import Enum, auto
from fractions import Fraction
from heapq import nlargest
from itertools import chain
from math import lcm
from typing import NamedTuple

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.frequencies.poker import POKER_CARDS
from cardtable.engine.dealing.frequencies.theory import Measure, Pack, Value

MOST_SHAPES = 60  # rows; the rarer shapes share one more


class Caveat(Enum):
    """Why a set need not follow the theory, or what is missing from its count."""

    NOT_DEALT = auto()
    NOT_SHUFFLED = auto()
    TO_ORDER = auto()
    EDITED = auto()
    FROM_FILE = auto()
    UNKNOWN_PACK = auto()
    TURNED = auto()
    UNKNOWN_HANDS = auto()


class Row(NamedTuple):
    value: Value | None  # None is all the other shapes
    seen: int
    chance: Fraction | None  # None where there is no theory


class Table(NamedTuple):
    measure: Measure
    rows: list[Row]
    total: int  # of what was seen: hands, or their suits
    sizes: list[int]  # of the hands
    possible: int  # how many hands the chances are out of; 0 if no one number says

    @property
    def has_theory(self) -> bool:
        return any(row.chance for row in self.rows)

    def share(self, row: Row) -> Fraction | None:
        return Fraction(row.seen, self.total) if self.total else None

    def expected(self, row: Row) -> Fraction | None:
        return row.chance * self.total if self.total and row.chance is not None else None

    def means(self) -> tuple[Fraction | None, Fraction | None]:
        """Return the mean in the set and the mean in theory, of a measure that is a number."""
        rows = [(row.value, row) for row in self.rows if isinstance(row.value, int)]
        seen = sum(value * row.seen for value, row in rows)
        exact = Fraction(sum(value * (row.chance or 0) for value, row in rows))
        in_set = Fraction(seen, self.total) if self.total else None
        return in_set, exact if self.has_theory else None


class Census:
    """The counts of a set's hands, readable at any pause of `counting`. Seat None is all."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.pack = desk, Pack(desk.setup.pack())
        self.deals = 0  # counted so far
        self.caveats: set[Caveat] = set()
        self._seen = defaultdict[int | None, Counter[tuple[Measure, Value]]](Counter)
        self._sizes = defaultdict[int | None, Counter[int]](Counter)
        self._unseen_sizes = defaultdict[int | None, Counter[int]](Counter)
        self._ways: dict[int, dict[Measure, Counter[Value]]] = {}  # by the size of a hand

    @property
    def seats(self) -> list[int]:
        """The seats that have a hand counted."""
        return sorted(seat for seat in self._seen if seat is not None and self._seen[seat])

    @property
    def measures(self) -> list[Measure]:
        has_five = POKER_CARDS in (self._sizes[None] or self._unseen_sizes[None])
        return [each for each in self.pack.measures if has_five or each is not Measure.POKER]

    def hands(self, seat: int | None) -> int:
        return self._sizes[seat].total()

    def counting(self) -> Generator[None, None, None]:
        desk = self.desk
        if not desk.is_dealt:
            self.caveats.add(Caveat.NOT_DEALT)
            for seat, size in enumerate(desk.setup.hand_sizes()):
                yield from self._add_size(self._unseen_sizes, seat, size)
            return
        if desk.plan.demands or desk.mixes_ordered or (desk.opened and desk.opened.to_order):
            self.caveats.add(Caveat.TO_ORDER)
        elif desk.opened:
            self.caveats.add(Caveat.FROM_FILE)
        elif desk.seed is None:
            self.caveats.add(Caveat.NOT_SHUFFLED)
        if desk.written:
            yield from self._find_pack()
        for record in map(desk.record, range(desk.count)):
            if record.edited:
                self.caveats.add(Caveat.EDITED)
            for seat, hand in enumerate(record.hands):
                if hand is None:
                    self.caveats.add(Caveat.UNKNOWN_HANDS)
                elif seat in desk.turned:
                    self.caveats.add(Caveat.TURNED)
                    yield from self._add_size(self._unseen_sizes, seat, len(hand))
                elif hand:
                    yield from self._add_size(self._sizes, seat, len(hand))
                    values = self.pack.measured(hand)
                    self._seen[seat].update(values)
                    self._seen[None].update(values)
            self.deals += 1
            yield

    def table(self, measure: Measure, seat: int | None) -> Table:
        seen = Counter({value: n for (of, value), n in self._seen[seat].items() if of is measure})
        sizes = self._sizes[seat] or self._unseen_sizes[seat]
        if measure is Measure.POKER:
            sizes = +Counter({POKER_CARDS: sizes[POKER_CARDS]})
        ways, out_of = self._mixed_ways(measure, sizes)
        values: list[Value] = list(ways.keys() | seen.keys())
        if measure is Measure.SHAPES:
            values = nlargest(MOST_SHAPES, values, lambda each: (ways[each], seen[each], each))
        elif measure is Measure.POKER:
            values.sort()
        elif numbers := [value for value in values if isinstance(value, int)]:
            values = list(range(min(numbers), max(numbers) + 1))
        counts: list[tuple[Value | None, int, int]] = [(v, seen[v], ways[v]) for v in values]
        others = seen.total() - sum(map(seen.__getitem__, values))
        if (other_ways := out_of - sum(map(ways.__getitem__, values))) or others:
            counts.append((None, others, other_ways))
        rows = [Row(value, n, Fraction(w, out_of) if out_of else None) for value, n, w in counts]
        possible = out_of if len(sizes) == 1 and measure is not Measure.LENGTHS else 0
        return Table(measure, rows, seen.total(), sorted(sizes), possible)

    def _mixed_ways(self, measure: Measure, sizes: Counter[int]) -> tuple[Counter[Value], int]:
        """Return the ways to each value and their sum, each size weighing as much as its hands."""
        parts = [(self._ways[size].get(measure), hands) for size, hands in sizes.items()]
        known = [(ways, ways.total(), hands) for ways, hands in parts if ways]
        if len(known) < len(parts):
            return Counter(), 0
        if len(known) == 1:
            return known[0][:2]
        mixed, common = Counter[Value](), lcm(*(total for _, total, _ in known))
        for ways, total, hands in known:
            weight = common // total * hands
            mixed.update({value: count * weight for value, count in ways.items()})
        return mixed, common * sizes.total()

    def _add_size(
        self, sizes: dict[int | None, Counter[int]], seat: int, size: int
    ) -> Generator[None, None, None]:
        if size not in self._ways:
            ways = {}
            for measure in () if Caveat.UNKNOWN_PACK in self.caveats else self.pack.measures:
                if (
                    size == POKER_CARDS
                    if measure is Measure.POKER
                    else size <= measure.largest_hand
                ):
                    ways[measure] = yield from self.pack.ways(measure, size)
            self._ways[size] = ways
        sizes[seat][size] += 1
        sizes[None][size] += 1

    def _find_pack(self) -> Generator[None, None, None]:
        """Take the pack from the cards, where a file does not name it or its deals do not fit."""
        desk, every, is_whole = self.desk, Counter[Card](), True
        for record in map(desk.record, range(desk.count)):
            cards = Counter(chain(*filter(None, record.hands), record.rest))
            is_same = dict.__eq__(cards, every)  # a Counter's own test is far slower
            is_whole &= None not in record.hands and (is_same or not every)
            if not is_same:
                every |= cards
            yield
        is_named = not desk.opened or desk.opened.recipe
        if is_named and every <= self.pack.cards:
            return
        # One deal with no undealt cards listed may be only a part of an ordinary deck.
        is_whole &= bool(every) and (len(desk.written) > 1 or bool(desk.record(0).rest))
        if not is_whole and every <= Counter(DECK):
            self.pack = Pack(DECK)
            return
        self.pack = Pack(list(every.elements()))
        if not is_whole:
            self.caveats.add(Caveat.UNKNOWN_PACK)


def can_deal_again(desk: Desk) -> bool:
    """Whether the set holds nothing from a file or from the user that a new one would lose."""
    return not (desk.revised or desk.opened)
