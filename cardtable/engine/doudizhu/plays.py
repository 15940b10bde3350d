"""Which cards make a play, and which play beats which. Cards are strings of ranks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.engine.refusal import Refusal

RANKS = "3456789TJQKA2BR"
ROCKET = "BR"
PACK = "".join(rank * 4 for rank in RANKS[:13]) + ROCKET
CHAIN_RANKS = RANKS[:12]
LONGEST = 20  # cards in a play: the landlord's whole hand


class Kind(Enum):
    """A kind of play: the cards of each main rank, the fewest main ranks, a kicker's cards."""

    SINGLE = 1, 1, 0
    PAIR = 2, 1, 0
    TRIO = 3, 1, 0
    TRIO_WITH_SINGLE = 3, 1, 1
    TRIO_WITH_PAIR = 3, 1, 2
    STRAIGHT = 1, 5, 0
    PAIR_CHAIN = 2, 3, 0
    PLANE = 3, 2, 0
    PLANE_WITH_SINGLES = 3, 2, 1
    PLANE_WITH_PAIRS = 3, 2, 2
    FOUR_WITH_SINGLES = 4, 1, 1
    FOUR_WITH_PAIRS = 4, 1, 2
    BOMB = 4, 1, 0
    ROCKET = 1, 2, 0

    def __init__(self, width: int, shortest: int, kicker_width: int) -> None:
        self.width, self.shortest, self.kicker_width = width, shortest, kicker_width

    def kickers(self, length: int) -> int:
        return 0 if not self.kicker_width else 2 if self.width == 4 else length

    def size(self, length: int) -> int:
        return self.width * length + self.kicker_width * self.kickers(length)

    @cached_property
    def lengths(self) -> range:
        if self.shortest == 1 or self is Kind.ROCKET:
            return range(self.shortest, self.shortest + 1)
        return range(self.shortest, min(len(CHAIN_RANKS), LONGEST // self.size(1)) + 1)


class Shape(NamedTuple):
    """A play without its kickers: `length` main ranks, from the one at `low` in `RANKS`."""

    kind: Kind
    length: int
    low: int

    @property
    def ranks(self) -> str:
        return RANKS[self.low : self.low + self.length]

    @property
    def cards(self) -> str:
        return "".join(rank * self.kind.width for rank in self.ranks)


@lru_cache(maxsize=4096)  # each turn asks for all past plays: this saves a sixth of an Easy deal
def ranks_of(cards: tuple[Card, ...]) -> str:
    return in_order(card.rank[0] for card in cards)


def in_order(ranks: Iterable[str]) -> str:
    return "".join(sorted(ranks, key=RANKS.index))


def without(hand: str, cards: str) -> str:
    """Return what is left of `hand` when it has lost any of `cards` that it has."""
    for rank in cards:
        hand = hand.replace(rank, "", 1)
    return hand


def check_cards(cards: str) -> None:
    """Refuse what one pack cannot supply."""
    for rank, count in Counter(cards).items():
        if rank not in RANKS:
            raise Refusal(DoudizhuReason.NOT_RANKS, text=rank, ranks=RANKS)
        if count > (most := PACK.count(rank)):
            raise Refusal(DoudizhuReason.TOO_MANY_OF_RANK, rank=rank, count=count, most=most)


@lru_cache(maxsize=4096)
def shape_of(play: str) -> Shape | None:
    for kind in Kind:
        for length in kind.lengths:
            if kind.size(length) == len(play):
                for shape in _shapes(play, kind, length):
                    if _fits(without(play, shape.cards), shape):
                        return shape
    return None


def kind_of(play: str) -> Kind | None:
    shape = shape_of(play)
    return shape.kind if shape else None


def is_bomb(play: str) -> bool:
    """Whether the play is a bomb or the rocket, either of which doubles the score."""
    return kind_of(play) in (Kind.BOMB, Kind.ROCKET)


def bombs_in(hand: str) -> list[str]:
    return [bomb for bomb in (*(rank * 4 for rank in RANKS), ROCKET) if bomb in hand]


def shapes_in(hand: str, to_beat: str = "") -> Iterator[Shape]:
    """Yield the main cards of the plays that might beat `to_beat`. Their kickers may be lacking."""
    target = shape_of(to_beat)
    if target is None:
        for kind in Kind:
            for length in kind.lengths:
                if not (shapes := list(_shapes(hand, kind, length))):
                    break  # nor is there a longer one
                yield from shapes
    elif target.kind is not Kind.ROCKET:
        yield from (s for s in _shapes(hand, target.kind, target.length) if s.low > target.low)
        if target.kind is not Kind.BOMB:
            yield from _shapes(hand, Kind.BOMB, 1)
        yield from _shapes(hand, Kind.ROCKET, 2)


def plays_of(shape: Shape, hand: str) -> list[str]:
    """Return the shape with each choice of kickers from a hand, lowest first."""
    main, width = shape.cards, shape.kind.kicker_width
    if not width:
        return [main]
    spare = [rank for rank in hand if rank not in main]
    if width == 2:
        spare = [rank * 2 for rank in RANKS if spare.count(rank) > 1]
    choices = dict.fromkeys(combinations(spare, shape.kind.kickers(shape.length)))
    return [in_order(main + kickers) for kickers in map("".join, choices) if _fits(kickers, shape)]


def plays_in(hand: str, to_beat: str = "") -> list[str]:
    """Return every play of a hand that beats `to_beat`, or every lead."""
    return [play for shape in shapes_in(hand, to_beat) for play in plays_of(shape, hand)]


def obstacle(play: str, to_beat: str) -> Refusal | None:
    """Return why these cards may not be played on `to_beat`, which is empty for a lead."""
    if not play:
        return None if to_beat else Refusal(DoudizhuReason.MUST_LEAD)
    try:
        check_cards(play)
    except Refusal as refusal:
        return refusal
    shape, target = shape_of(play), shape_of(to_beat)
    if shape is None:
        return Refusal(_flaw(play))
    if target is None or shape.kind is Kind.ROCKET:
        return None
    if target.kind is Kind.ROCKET:
        return Refusal(DoudizhuReason.ROCKET_IS_HIGHEST)
    if shape.kind is not target.kind:
        if target.kind is Kind.BOMB:
            return Refusal(DoudizhuReason.NEEDS_BOMB)
        return None if shape.kind is Kind.BOMB else Refusal(DoudizhuReason.OTHER_KIND)
    if shape.length != target.length:
        return Refusal(DoudizhuReason.OTHER_LENGTH, needed=len(to_beat), count=len(play))
    return None if shape.low > target.low else Refusal(DoudizhuReason.TOO_LOW)


def _shapes(hand: str, kind: Kind, length: int) -> Iterator[Shape]:
    if kind is Kind.ROCKET:
        if "B" in hand and "R" in hand:
            yield Shape(kind, length, RANKS.index("B"))
        return
    run = 0
    for place, rank in enumerate(RANKS if length == 1 else CHAIN_RANKS):
        run = run + 1 if hand.count(rank) >= kind.width else 0
        if run >= length:
            yield Shape(kind, length, place - length + 1)


def _fits(kickers: str, shape: Shape) -> bool:
    """Whether kickers hold no main rank, bomb or rocket, nor a trio that lengthens the plane."""
    main = shape.ranks
    for rank in set(kickers):
        count = kickers.count(rank)
        if rank in main or count > 3 or (shape.kind.kicker_width == 2 and count != 2):
            return False
        if count == 3 and (rank + main in CHAIN_RANKS or main + rank in CHAIN_RANKS):
            return False
    return not ("B" in kickers and "R" in kickers)


def _flaw(cards: str) -> DoudizhuReason:
    """Return the rule of the play that these cards come nearest to."""
    counts = Counter(cards)
    widest = max(counts.values())
    main = in_order(rank for rank in counts if counts[rank] >= min(widest, 3))
    if len(cards) > LONGEST:
        return DoudizhuReason.TOO_MANY_CARDS
    if len(cards) == 2:
        return DoudizhuReason.NOT_A_PAIR
    if widest < 3 and len(main) < len(counts):
        return DoudizhuReason.NO_PLAY
    if widest == 1 and len(main) < Kind.STRAIGHT.shortest:
        return DoudizhuReason.SHORT_STRAIGHT
    if widest == 2 and len(main) < Kind.PAIR_CHAIN.shortest:
        return DoudizhuReason.SHORT_PAIR_CHAIN
    if widest > 2 and "B" in cards and "R" in cards:
        return DoudizhuReason.ROCKET_AS_KICKERS
    if len(main) == 1:
        return DoudizhuReason.TRIO_KICKERS if widest == 3 else DoudizhuReason.FOUR_KICKERS
    if widest > 2 and any(_shapes(cards, Kind.PLANE, 2)):
        if widest == 4:
            return DoudizhuReason.BOMB_IN_PLANE
        if len(cards) > 3 * len(main) or main in CHAIN_RANKS:
            return DoudizhuReason.PLANE_KICKERS
    if widest == 4:
        return DoudizhuReason.FOUR_KICKERS
    if main[-1] not in CHAIN_RANKS:
        return DoudizhuReason.HIGH_CARD_IN_CHAIN
    return DoudizhuReason.GAP_IN_CHAIN
