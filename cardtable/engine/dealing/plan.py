"""All that decides a set of deals, apart from its seed."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.deal import Setup, deal
from cardtable.engine.dealing.demand import ConditionReason, Demand, by_seats, seat_demands
from cardtable.engine.dealing.record import COMPASS, MOST_DEALS, Record, board
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.dealing.to_order import Order
from cardtable.engine.refusal import Reason, Refusal

# A form asks for the same order to check it, for its odds and for its deals.
_order = lru_cache(maxsize=2)(Order)


class Names(NamedTuple):
    en: str = ""
    zh: str = ""


@dataclass(frozen=True, slots=True)
class Customs:
    """How a game's deals are shown. None of it changes the cards."""

    name: Names = field(default_factory=Names)
    sorting: Sorting = field(default_factory=Sorting)
    rest_name: Names = field(default_factory=Names)
    boards: bool = False  # four seats are the compass, with a dealer and vulnerability
    dealer: str | None = None  # of every board, as in a lesson; None is each seat in turn
    # Only the window sorts by them. They are no part of a recipe, so they make no other plan.
    trumps: tuple[str, ...] = field(default=(), compare=False)

    @property
    def table_sorting(self) -> Sorting:
        return replace(self.sorting, trumps=self.trumps)


@dataclass(frozen=True, slots=True)
class Plan:
    setup: Setup = field(default_factory=Setup)
    customs: Customs = field(default_factory=Customs)
    demands: tuple[Demand, ...] = ()  # one for each seat, or none
    rotate: bool = False  # each deal is turned so that North's hand goes to the board's dealer
    lesson: Names = field(default_factory=Names)  # that the conditions came from, if any

    @property
    def has_boards(self) -> bool:
        return self.customs.boards and self.setup.players == len(COMPASS) and self.takes_conditions

    @property
    def seats(self) -> tuple[str, ...]:
        return COMPASS if self.has_boards else tuple(map(str, range(1, self.setup.players + 1)))

    @property
    def takes_conditions(self) -> bool:
        return self.setup.pack() == DECK

    @property
    def fixes_deal(self) -> bool:
        """Whether the given cards leave only one way to deal the others."""
        if not self.demands:
            return False
        sizes = self.setup.hand_sizes()
        wanted = [size - len(each.cards) for size, each in zip(sizes, self.demands, strict=True)]
        return sum(1 for count in (*wanted, len(DECK) - sum(sizes)) if count) <= 1

    def requiring(self, demands: tuple[Demand, ...]) -> "Plan":
        """Return the plan with these demands, or refuse at once if no deal can meet them."""
        if not by_seats(demands):
            return self.without_conditions()
        plan = replace(self, demands=demands)
        plan.order()
        return plan

    def rotating(self, rotate: bool = True) -> "Plan":
        """Return the plan with turning on or off. It is a condition, even with no demands."""
        if not rotate:
            return replace(self, rotate=False).requiring(self.demands)
        if not self.has_boards:
            raise Refusal(ConditionReason.ROTATE_NEEDS_BOARDS)
        return replace(self, demands=self.demands or (Demand(),) * len(COMPASS), rotate=True)

    def without_conditions(self) -> "Plan":
        return replace(self, demands=(), rotate=False, lesson=Names())

    def with_setup(self, setup: Setup) -> "Plan":
        """Return the plan for another setup, with the conditions if they fit it."""
        # With another deck it is no longer the game that it was named after.
        name = self.customs.name if setup.deck == self.setup.deck else Names()
        plan = Plan(setup, replace(self.customs, name=name))
        if not (asked := by_seats(self.demands)):
            return plan
        kept = [(seats, demand) for seats, demand in asked.items() if seats[-1] < setup.players]
        if plan.has_boards:
            plan = replace(plan, rotate=self.rotate, lesson=self.lesson)
        with suppress(Refusal):
            return plan.requiring(seat_demands(kept, setup.players))
        return plan.without_conditions()

    def order(self) -> Order:
        if not self.takes_conditions:
            raise Refusal(Reason.NEEDS_ONE_DECK)
        return _order(tuple(self.setup.hand_sizes()), self.demands, self.seats)

    def board(self, number: int) -> tuple[str | None, str | None]:
        """Return the dealer and the vulnerability, if its deals have them."""
        dealer, vulnerable = board(number)
        return (self.customs.dealer or dealer, vulnerable) if self.has_boards else (None, None)

    def record(self, seed: str | None, number: int) -> Record:
        """Return any one deal of a set that has no conditions."""
        dealt = deal(self.setup.pack(), self.setup, seed, number)
        return self.written(number, dealt.hands, dealt.rest, dealt.cut)

    def records(self, seed: str, count: int) -> Iterator[Record | None]:
        """Yield the set in order. None comes now and then while a search finds nothing."""
        if not by_seats(self.demands):
            yield from (self.record(seed, number) for number in range(1, count + 1))
            return
        number = 0
        for found in self.order().deals(seed):
            if found is None:
                yield None
            else:
                number += 1
                yield self.written(number, found[:-1], found[-1], 0)
            if number == count:
                return

    def written(
        self, number: int, hands: tuple[tuple[Card, ...], ...], rest: tuple[Card, ...], cut: int
    ) -> Record:
        """Return the record of these cards as the deal with this number."""
        dealer, vulnerable = self.board(number)
        if self.rotate and dealer:
            turn = COMPASS.index(dealer)
            hands = hands[-turn:] + hands[:-turn]
        return Record(number, self.seats, hands, rest, dealer, vulnerable, cut)


def sorted_record(record: Record, sorting: Sorting) -> Record:
    return replace(
        record, hands=tuple([hand and sorting.arrange_cards(hand) for hand in record.hands])
    )


def with_other_dealers(plan: Plan, records: Iterable[Record]) -> Iterator[int]:
    """Yield the numbers of the boards whose dealer or vulnerability is not the plan's."""
    for record in records:
        due = plan.board(record.number) if plan.has_boards else board(record.number)
        if record.dealer not in (None, due[0]) or record.vulnerable not in (None, due[1]):
            yield record.number


def missing_numbers(numbers: Collection[int]) -> list[int]:
    """Return those that a set lacks below its highest."""
    return sorted(set(range(1, min(max(numbers), MOST_DEALS))).difference(numbers))


def differing(plan: Plan, seed: str, records: tuple[Record, ...]) -> Iterator[int | None]:
    """Yield the numbers of the records that this seed does not give, and None after each try."""
    wanted: dict[int, list[Record]] = {}
    for record in records:
        wanted.setdefault(record.number, []).append(record)
    last = min(max(wanted), MOST_DEALS)
    again = (
        plan.records(seed, last) if plan.demands else (plan.record(seed, n) for n in list(wanted))
    )
    for true in again:
        for record in wanted.pop(true.number, ()) if true else ():
            assert true is not None
            pairs = zip(record.hands, true.hands, strict=False)
            if len(record.hands) != len(true.hands) or any(
                a is not None and sorted(a) != sorted(b or ()) for a, b in pairs
            ):
                yield record.number
        yield None
    yield from wanted
