"""One deal as it lies on the table: how far it has got, and how its hands are arranged."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from cardtable.engine.cards import Piece
from cardtable.engine.dealing.deal import Method, Setup, cut_position, deal, ready_pack
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.shuffle import Chance

LONGEST_NAME = 40


class QuickSetup(Enum):
    SHARED_OUT = auto()
    THREE_OF_FIVE = auto()
    FOUR_OF_THIRTEEN = auto()


@dataclass(frozen=True, slots=True)
class Desk:
    """Each method returns the next desk. Cards are held as their places in the new pack."""

    setup: Setup = field(default_factory=Setup)
    seed: str | None = None  # None while the pack is in its new order
    names: tuple[str, ...] = ()
    sorting: Sorting = field(default_factory=lambda: Sorting.usual(SortBy.SUIT))
    as_dealt: tuple[tuple[int, ...], ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()
    rest: tuple[int, ...] = ()
    turned: frozenset[int] = frozenset()
    rest_spread: bool = False

    @property
    def is_dealt(self) -> bool:
        return bool(self.hands)

    @property
    def cut(self) -> int:
        return cut_position(self.setup, self.seed)

    @property
    def pack_order(self) -> tuple[int, ...]:
        """The pack as it lay before the deal, top card first."""
        return ready_pack(range(self.setup.size), self.seed, self.cut)

    def locate(self, token: int) -> tuple[int, int] | None:
        """The seat that holds a card, and its place in the hand."""
        places = (
            (seat, hand.index(token)) for seat, hand in enumerate(self.hands) if token in hand
        )
        return next(places, None)

    def name(self, seat: int) -> str:
        """Empty for a seat that nobody has named."""
        return self.names[seat] if seat < len(self.names) else ""

    def visible_hands(self) -> tuple[tuple[Piece, ...], ...]:
        pack = self.setup.pack()
        return tuple(
            tuple(Piece(token, None if seat in self.turned else pack[token]) for token in hand)
            for seat, hand in enumerate(self.hands)
        )

    def visible_rest(self) -> tuple[Piece, ...]:
        """The undealt cards, top first. Before the deal that is the whole pack, face up."""
        pack = self.setup.pack()
        hidden = self.is_dealt and not self.rest_spread
        return tuple(Piece(token, None if hidden else pack[token]) for token in self.rest)

    def new_pack(self) -> "Desk":
        return self.shuffled(None)

    def shuffled(self, seed: str | None) -> "Desk":
        """The cards gathered and shuffled, not yet cut."""
        return replace(self, seed=seed, setup=replace(self.setup, cut=None))._gathered()

    def cut_at(self, position: int) -> "Desk":
        """Cut the pack as it lies. Two cuts make one, which the setup records."""
        cut = (self.cut + position) % self.setup.size
        return replace(self, setup=replace(self.setup, cut=cut or None))._gathered()

    def cut_at_random(self, chance: Chance) -> "Desk":
        if self.seed is not None and self.setup.cut is None:
            # The seed's own cut, so that the seed brings this deal back.
            return self.set_up(replace(self.setup, cut="random"))
        return self.cut_at(1 + chance.below(self.setup.deepest_cut))

    def dealt(self) -> "Desk":
        result = deal(range(self.setup.size), self.setup, self.seed)
        turned = frozenset(seat for seat in self.turned if seat < self.setup.players)
        desk = replace(self, as_dealt=result.hands, rest=result.rest, turned=turned)
        return desk.sorted(self.sorting)

    def dealt_from(self, seed: str) -> "Desk":
        return replace(self, seed=seed).dealt()

    def set_up(self, setup: Setup) -> "Desk":
        """The same seed and the same step, under another setup."""
        desk = replace(self, setup=setup)
        return desk.dealt() if self.is_dealt else desk._gathered()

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
        return Desk(setup, seed, self.names, Sorting.usual(by), rest_spread=spread).dealt()

    def sorted(self, sorting: Sorting) -> "Desk":
        face = self.setup.pack().__getitem__
        hands = tuple(sorting.arrange(hand, face) for hand in self.as_dealt)
        return replace(self, sorting=sorting, hands=hands)

    def moved(self, seat: int, start: int, end: int) -> "Desk":
        """The card at place `start` of a hand, put at place `end`."""
        hand = list(self.hands[seat])
        hand.insert(end, hand.pop(start))
        return replace(self, hands=(*self.hands[:seat], tuple(hand), *self.hands[seat + 1 :]))

    def turned_over(self, seat: int) -> "Desk":
        return replace(self, turned=self.turned ^ {seat})

    def all_turned(self, face_down: bool) -> "Desk":
        return replace(self, turned=frozenset(range(len(self.hands) if face_down else 0)))

    def with_rest_spread(self, spread: bool) -> "Desk":
        return replace(self, rest_spread=spread)

    def named(self, names: list[str]) -> "Desk":
        """Name the first seats. Seats beyond them keep their names for when they return."""
        tidy = [" ".join(name.split())[:LONGEST_NAME] for name in names]
        tidy += self.names[len(tidy) :]
        while tidy and not tidy[-1]:
            tidy.pop()
        return replace(self, names=tuple(tidy))

    def _gathered(self) -> "Desk":
        return replace(self, as_dealt=(), hands=(), rest=self.pack_order)
