"""A set of deals on the table: which one is showing, how far it has got, and how it is arranged."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from cardtable.engine.cards import Card, Piece
from cardtable.engine.dealing.deal import (
    PLAYERS,
    Deal,
    Method,
    Setup,
    cut_position,
    deal,
    ready_pack,
)
from cardtable.engine.dealing.plan import Plan, sorted_record
from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.shuffle import Chance

LONGEST_NAME = 40
COUNTS = range(1, 10_001)
_EVERY_SEAT = frozenset(range(PLAYERS[-1]))


# The felt, the text and the list each ask for the deal on the table, and each would shuffle it.
@lru_cache(maxsize=1)
def _seeded(plan: Plan, seed: str | None, number: int) -> tuple[Deal[int], Record]:
    """Return one of the seed's deals, as tokens and as cards."""
    tokens, face = (
        deal(range(plan.setup.size), plan.setup, seed, number),
        plan.setup.pack().__getitem__,
    )
    *hands, rest = (tuple(map(face, group)) for group in (*tokens.hands, tokens.rest))
    return tokens, plan.written(number, tuple(hands), rest, tokens.cut)


class QuickSetup(Enum):
    SHARED_OUT = auto()
    THREE_OF_FIVE = auto()
    FOUR_OF_THIRTEEN = auto()


class Occasion(NamedTuple):
    event: str = ""
    site: str = ""
    date: str = ""  # as in 2026-12-27


@dataclass(frozen=True, slots=True)
class Desk:
    """A set of deals on the table. Cards are held as tokens: their places in `faces`."""

    plan: Plan = field(default_factory=Plan)
    seed: str | None = None  # None while the pack is in its new order
    names: tuple[str, ...] = ()
    sorting: Sorting = field(default_factory=Sorting)
    count: int = 1
    index: int = 0
    sealed: bool = False
    # A set that the seed does not give deal by deal: found by a search, read, or revised. In a
    # revised set, a number stands for that deal of the seed.
    written: tuple[Record | int, ...] = ()
    # The deals that a lower count took off the end of such a set, for a higher one to bring back.
    set_aside: tuple[Record | int, ...] = ()
    opened: Heading | None = None
    faces: tuple[Card, ...] = ()
    as_dealt: tuple[tuple[int, ...], ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()
    rest: tuple[int, ...] = ()
    turned: frozenset[int] = frozenset()
    rest_spread: bool = False
    title: str = ""  # the user's own, in place of any that a file gave
    occasion: Occasion = field(default_factory=Occasion)
    revised: bool = False  # the user has worked on the set, so dealing it again would lose that
    mixes_ordered: bool = False  # deals that were dealt to order have been added to it
    orders: tuple[Plan, ...] = ()  # the other conditions to which deals have been added here
    comparing: bool = False  # the pack lies beside the order that it had before the shuffle
    compares_a_deal: bool = False  # hands were gathered for that, and come back after it

    @property
    def setup(self) -> Setup:
        return self.plan.setup

    @property
    def is_dealt(self) -> bool:
        return bool(self.hands)

    @property
    def is_sealed(self) -> bool:
        """Whether its seed is a secret: it was dealt sealed here, or its file says so."""
        return bool(self.opened.fingerprint) if self.opened else self.sealed

    @property
    def is_face_down(self) -> bool:
        """Whether it is dealt, and every hand is turned over."""
        return self.is_dealt and len(self.turned) >= len(self.hands)

    @property
    def is_locked(self) -> bool:
        """Whether it is sealed and shows no card. Showing or changing one then needs consent."""
        return self.is_sealed and self.is_face_down and not self.rest_spread

    @property
    def needs_search(self) -> bool:
        """Whether its deals are to order, and have yet to be given to `found`."""
        return bool(self.plan.demands) and not self.written

    @property
    def known_seed(self) -> str | None:
        """The seed that gives the cards on the table, if one does."""
        if self.written and not self.current.is_from_seed:
            return None
        return self.opened.seed if self.opened else self.seed

    @property
    def current(self) -> Record:
        return self.record(self.index)

    @property
    def cut(self) -> int:
        if self.written:
            return self.current.cut
        return cut_position(self.setup, self.seed, self.index + 1)

    @property
    def entries(self) -> tuple[Record | int, ...]:
        """Each deal of the set, or its number if the seed gives it."""
        return self.written or tuple(range(1, self.count + 1))

    @property
    def plans(self) -> list[Plan]:
        """The plans that its deals were dealt to, in the order in which they were added."""
        every = (self.plan, *self.orders)
        if not self.orders:
            return list(every)
        places = {entry.order if isinstance(entry, Record) else 0 for entry in self.written}
        return [every[place] for place in sorted(places)]

    def record(self, index: int) -> Record:
        entry = self.written[index] if self.written else index + 1
        return _seeded(self.plan, self.seed, entry)[1] if isinstance(entry, int) else entry

    def plan_of(self, entry: Record | int) -> Plan:
        """Return the plan that one of its deals was dealt to."""
        return (self.plan, *self.orders)[entry.order if isinstance(entry, Record) else 0]

    def locate(self, token: int) -> tuple[int, int] | None:
        """Return the seat that holds a card, and its place in the hand."""
        places = (
            (seat, hand.index(token)) for seat, hand in enumerate(self.hands) if token in hand
        )
        return next(places, None)

    def name(self, seat: int) -> str:
        """Return a seat's name, which is empty if nobody has named it."""
        return self.names[seat] if seat < len(self.names) else ""

    def arranged(self, index: int) -> Record:
        """Return a deal as shown: sorted, or as rearranged if it is the one on the table."""
        record = self.record(index)
        if index != self.index:
            return sorted_record(record, self.sorting)
        pairs = zip(record.hands, self.hands, strict=True)
        return replace(
            record,
            hands=tuple(known and tuple(self.faces[t] for t in hand) for known, hand in pairs),
        )

    def visible_hands(self) -> tuple[tuple[Piece, ...], ...]:
        return tuple(
            tuple(
                Piece(token, None if seat in self.turned else self.faces[token]) for token in hand
            )
            for seat, hand in enumerate(self.hands)
        )

    def visible_rest(self) -> tuple[Piece, ...]:
        """Return the undealt cards, top first. Before the deal that is the whole pack, face up."""
        hidden = self.is_dealt and not self.rest_spread
        return tuple(Piece(token, None if hidden else self.faces[token]) for token in self.rest)

    def new_pack(self) -> "Desk":
        return self.shuffled(None)._not_comparing()

    def shuffled(self, seed: str | None) -> "Desk":
        """Return the cards gathered and shuffled, not yet cut."""
        plan = replace(self.plan.without_conditions(), setup=replace(self.setup, cut=None))
        return replace(self._reseeded(seed), plan=plan).gathered()

    def cut_at(self, position: int) -> "Desk":
        """Cut the pack as it lies. Two cuts make one, which the setup records."""
        return self.set_up(replace(self.setup, cut=(self.cut + position) % self.setup.size or None))

    def cut_at_random(self, chance: Chance) -> "Desk":
        if self.seed is not None and self.setup.cut is None:
            # The seed's own cut, so that the seed brings this deal back.
            return self.set_up(replace(self.setup, cut="random"))
        return self.cut_at(1 + chance.below(self.setup.deepest_cut))

    def gathered(self) -> "Desk":
        order = ready_pack(range(self.setup.size), self.seed, self.cut, self.index + 1)
        return replace(self, faces=self.setup.pack(), as_dealt=(), hands=(), rest=order)

    def dealt(self) -> "Desk":
        if self.needs_search:
            return self
        if self.written:
            faces, hands, rest = _tokens(self.current, self.setup.pack())
        else:
            result, _ = _seeded(self.plan, self.seed, self.index + 1)
            faces, hands, rest = self.setup.pack(), result.hands, result.rest
        # The deals of a file may differ in their number of players.
        turned = _EVERY_SEAT if self.is_locked else self.turned
        turned = frozenset(seat for seat in turned if seat < len(hands))
        desk = replace(self, faces=faces, as_dealt=hands, rest=rest, turned=turned)
        return desk._not_comparing().sorted(self.sorting)

    def compared(self, seed: str) -> "Desk":
        """Lay the shuffled pack beside a new one. `seed` is used if it is not yet shuffled."""
        desk = self.shuffled(seed) if self.seed is None else self
        return replace(desk, comparing=True, compares_a_deal=self.is_dealt).gathered()

    def uncompared(self) -> "Desk":
        """Put the new pack away, and deal again any hands that were gathered to compare."""
        return self.dealt() if self.compares_a_deal else self._not_comparing()

    def dealt_from(self, seed: str) -> "Desk":
        return self._reseeded(seed).dealt()

    def set_up(self, setup: Setup) -> "Desk":
        """Return the same seed and step under another setup, with the conditions if they fit it."""
        desk = replace(self._afresh(), plan=self.plan.with_setup(setup))
        return desk.dealt() if self.is_dealt else desk.gathered()

    def planned(self, plan: Plan, seed: str) -> "Desk":
        """Return one deal of a preset, sorted in its own way."""
        return replace(
            self, plan=plan, sorting=plan.customs.table_sorting, rest_spread=False, count=1
        ).dealt_from(seed)

    def ordered(self, plan: Plan, count: int, seed: str) -> "Desk":
        """Return a new set of `count` deals, to the conditions of this plan."""
        return replace(self, plan=plan, count=count).dealt_from(seed)

    def found(self, records: tuple[Record, ...]) -> "Desk":
        return replace(self, written=records).dealt()

    def with_dealer(self, dealer: str | None) -> "Desk":
        """Give every board this dealer, or with None each seat in turn. The cards stay."""
        plan = replace(self.plan, customs=replace(self.plan.customs, dealer=dealer))
        if plan.rotate:
            return replace(self._afresh(), plan=plan)
        records = map(self.record, range(len(self.written)))
        written = (replace(deal, dealer=plan.board(deal.number)[0]) for deal in records)
        return replace(self, plan=plan, written=tuple(written))

    def with_count(self, count: int) -> "Desk":
        desk = self._afresh()
        return replace(desk, count=count, index=min(desk.index, count - 1)).dealt()

    def showing(self, index: int) -> "Desk":
        return replace(self, index=index).dealt()

    def dealt_sealed(self, plan: Plan, count: int, seed: str) -> "Desk":
        """Deal a new set, sealed and face down. The seed must be fresh, or it may be guessed."""
        return replace(
            self._reseeded(seed),
            plan=plan,
            sorting=self.sorting if plan == self.plan else plan.customs.table_sorting,
            count=count,
            sealed=True,
            turned=_EVERY_SEAT,
            rest_spread=False,
        ).dealt()

    def unsealed(self) -> "Desk":
        """Return the same set face up, with its seed on its pages and in its files."""
        return replace(self, sealed=False).all_turned(False)

    def reading(
        self, heading: Heading, records: tuple[Record, ...], plan: Plan, seed: str
    ) -> "Desk":
        """Return a file's deals. `plan` and a fresh `seed` are for whatever is dealt next.

        The last seed must not serve: it may be a sealed set's secret. A sealed file lies face down.
        """
        desk = Desk(
            plan,
            seed,
            sorting=plan.customs.table_sorting,
            count=len(records),
            written=records,
            # A title that only repeats the event must not outlast a change of it.
            opened=replace(heading, title="") if heading.title == heading.event else heading,
            turned=_EVERY_SEAT if heading.fingerprint else frozenset(),
            occasion=Occasion(heading.event, heading.site, heading.date),
        )
        return desk.dealt()

    def quick(self, choice: QuickSetup, seed: str) -> "Desk":
        by = SortBy.SUIT
        match choice:
            case QuickSetup.SHARED_OUT:
                setup = replace(self.setup, cards_each=None, method=Method.BLOCK, cut=None)
            case QuickSetup.THREE_OF_FIVE:
                setup = Setup(players=3, cards_each=5)
            case QuickSetup.FOUR_OF_THIRTEEN:
                setup, by = Setup(players=4, cards_each=13, cut="random"), SortBy.RANK
        spread = choice is QuickSetup.THREE_OF_FIVE
        return Desk(
            Plan(setup),
            seed,
            self.names,
            Sorting().switched(by),
            rest_spread=spread,
            title=self.title,
            occasion=self._afresh().occasion,
        ).dealt()

    def sorted(self, sorting: Sorting) -> "Desk":
        hands = tuple(sorting.arrange(hand, self.faces.__getitem__) for hand in self.as_dealt)
        return replace(self, sorting=sorting, hands=hands)

    def moved(self, seat: int, start: int, end: int) -> "Desk":
        """Move the card at place `start` of a hand to place `end`."""
        hand = list(self.hands[seat])
        hand.insert(end, hand.pop(start))
        return replace(self, hands=(*self.hands[:seat], tuple(hand), *self.hands[seat + 1 :]))

    def turned_over(self, seat: int) -> "Desk":
        return replace(self, turned=self.turned ^ {seat})

    def all_turned(self, face_down: bool) -> "Desk":
        if not face_down:
            return replace(self, turned=frozenset())
        spread = self.rest_spread and not self.is_sealed
        return replace(self, turned=frozenset(range(len(self.hands))), rest_spread=spread)

    def with_rest_spread(self, spread: bool) -> "Desk":
        return replace(self, rest_spread=spread)

    def named(self, names: list[str]) -> "Desk":
        """Name the first seats. Seats beyond them keep their names for when they return."""
        tidy = [" ".join(name.split())[:LONGEST_NAME] for name in names]
        tidy += self.names[len(tidy) :]
        while tidy and not tidy[-1]:
            tidy.pop()
        return replace(self, names=tuple(tidy))

    def _not_comparing(self) -> "Desk":
        return replace(self, comparing=False, compares_a_deal=False)

    def _afresh(self) -> "Desk":
        occasion = Occasion() if self.opened else self.occasion
        return replace(
            self,
            written=(),
            set_aside=(),
            opened=None,
            revised=False,
            mixes_ordered=False,
            orders=(),
            occasion=occasion,
        )

    def _reseeded(self, seed: str | None) -> "Desk":
        """Start another set. A seal belongs to its own seed, and so does its lock."""
        turned = frozenset[int]() if self.is_locked else self.turned
        return replace(self._afresh(), seed=seed, index=0, sealed=False, turned=turned)


def _tokens(
    record: Record, pack: tuple[Card, ...]
) -> tuple[tuple[Card, ...], tuple[tuple[int, ...], ...], tuple[int, ...]]:
    """Return the faces, hands and rest. A card keeps its token from one deal to the next."""
    groups = [*(hand or () for hand in record.hands), record.rest]
    faces = tuple(sorted(card for group in groups for card in group))
    faces = pack if faces == tuple(sorted(pack)) else faces
    free: dict[Card, list[int]] = {}
    for token, card in enumerate(faces):
        free.setdefault(card, []).append(token)
    *hands, rest = (tuple(free[card].pop() for card in group) for group in groups)
    return faces, tuple(hands), rest
