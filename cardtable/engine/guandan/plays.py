"""Which cards make a play, and which play beats which.

A rank is one letter, with B and R for the small and the big joker. `level` is the deal's rank.
A reading is one shape that some cards can count as. Cards are “as laid” in the order of their
shape, with each wild one in the place of the card that it stands for.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from cardtable.engine.cards import RANKS, SUITS, Card
from cardtable.engine.guandan.refusals import GuandanReason
from cardtable.engine.hands.events import Cards
from cardtable.engine.refusal import Refusal

LEVELS = "".join(RANKS)
JOKERS = "BR"
SEQUENCE = "A" + LEVELS  # the ace is low or high
BOMB_SIZES = range(4, 11)


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIO = "trio"
    FULL_HOUSE = "full-house"
    STRAIGHT = "straight"
    PAIRS = "pairs"
    TRIOS = "trios"
    BOMB = "bomb"
    STRAIGHT_FLUSH = "straight-flush"
    JOKERS = "jokers"


# Of each kind of sequence: its ranks, and the cards of each.
RUNS = {Kind.STRAIGHT: (5, 1), Kind.PAIRS: (3, 2), Kind.TRIOS: (2, 3), Kind.STRAIGHT_FLUSH: (5, 1)}
_POWERS = {Kind.STRAIGHT_FLUSH: 5.5, Kind.JOKERS: 11}  # as if they were bombs of so many cards


class Shape(NamedTuple):
    """What a play counts as. A sequence goes by its lowest rank, and a full house by its trio."""

    kind: Kind
    rank: str
    size: int

    @property
    def code(self) -> str:
        if self.kind is Kind.BOMB:
            return f"bomb{self.size}:{self.rank}"
        return f"{self.kind}:{self.rank}" if self.rank else str(self.kind)

    @property
    def ranks(self) -> str:
        """The rank of each card as it is laid, but for the pair of a full house."""
        if self.kind in RUNS:
            length, width = RUNS[self.kind]
            return "".join(rank * width for rank in SEQUENCE[SEQUENCE.index(self.rank) :][:length])
        if self.kind is Kind.JOKERS:
            return "RRBB"
        return self.rank * (3 if self.kind is Kind.FULL_HOUSE else self.size)

    @property
    def power(self) -> float:
        """Where any kind of bomb stands among bombs, before rank counts. Other plays have 0."""
        return self.size if self.kind is Kind.BOMB else _POWERS.get(self.kind, 0)

    def height(self, level: str) -> int:
        return (SEQUENCE if self.kind in RUNS else rank_order(level)).index(self.rank)

    def beats(self, other: "Shape | None", level: str) -> bool:
        if other is None:
            return True
        if self.power != other.power:
            return self.power > other.power
        return self.kind is other.kind and self.height(level) > other.height(level)


def _every_shape() -> Iterator[Shape]:
    for kind, size in (Kind.SINGLE, 1), (Kind.PAIR, 2), (Kind.TRIO, 3), (Kind.FULL_HOUSE, 5):
        yield from (Shape(kind, rank, size) for rank in LEVELS + (JOKERS if size < 3 else ""))
    for kind, (length, width) in RUNS.items():
        yield from (Shape(kind, rank, length * width) for rank in SEQUENCE[: 1 - length])
    yield from (Shape(Kind.BOMB, rank, size) for size in BOMB_SIZES for rank in LEVELS)
    yield Shape(Kind.JOKERS, "", 4)


SHAPES = {shape.code: shape for shape in _every_shape()}
_RANKS_NEEDED = {shape: Counter(shape.ranks) for shape in SHAPES.values()}


@cache
def rank_order(level: str) -> str:
    """Return the ranks from low to high, as they count outside sequences."""
    return LEVELS.replace(level, "") + level + JOKERS


def wild_card(level: str) -> Card:
    return Card(level, "H")


def height(card: Card, level: str) -> int:
    return rank_order(level).index(card.rank[0])


def plays_in(
    hand: Sequence[Card], level: str, to_beat: Shape | None = None
) -> Iterator[tuple[Shape, Cards]]:
    """Yield each shape in a hand that beats `to_beat`, once, with cards that make it."""
    return _made_from(hand, _shapes_beating(to_beat, level), level)


def readings(
    cards: Sequence[Card], level: str, to_beat: Shape | None = None
) -> list[tuple[Shape, Cards]]:
    """Return each shape of all these cards that beats `to_beat`, strongest first, and as laid."""
    shapes = [shape for shape in _shapes_beating(to_beat, level) if shape.size == len(cards)]
    found = _made_from(cards, shapes, level)
    return sorted(found, key=lambda each: (each[0].power, each[0].height(level)), reverse=True)


def cards_for(shape: Shape, hand: Sequence[Card], level: str) -> Cards:
    """Return cards of a hand that make a shape with the fewest wild cards, as laid, or nothing."""
    if shape.size > len(hand):
        return ()
    wild = wild_card(level)
    if shape.kind is Kind.STRAIGHT_FLUSH:
        ways = [_filled(shape.ranks, hand, wild, suit) for suit in SUITS]
    elif shape.kind is Kind.FULL_HOUSE and _filled(shape.ranks, hand, wild):
        pairs = rank_order(level).replace(shape.rank, "")
        ways = [_filled(shape.ranks + rank * 2, hand, wild) for rank in pairs]
    else:
        ways = [_filled(shape.ranks, hand, wild)]
    cards = min(filter(None, ways), key=lambda way: way.count(wild), default=())
    return () if set(cards) == {wild} and shape.rank != level else cards


def straight_flushes(hand: Sequence[Card], level: str) -> list[Cards]:
    """Return every straight flush in a hand: the fewest wild cards first, and then the highest."""
    wild = wild_card(level)
    shapes = [shape for shape in reversed(SHAPES.values()) if shape.kind is Kind.STRAIGHT_FLUSH]
    found = (_filled(shape.ranks, hand, wild, suit) for shape in shapes for suit in SUITS)
    return sorted(filter(None, found), key=lambda cards: cards.count(wild))


def stands_for(cards: Cards, shape: Shape) -> Cards:
    """Return a play as laid, with each wild card replaced by the card that it stands for."""
    ranks = shape.ranks.ljust(shape.size, cards[-2:][0].rank[0])
    suits = [card.suit for card in cards]
    if shape.kind is Kind.STRAIGHT_FLUSH:
        suits = [max(suits, key=suits.count)] * shape.size
    return tuple(
        card if rank in JOKERS else Card(rank, suit)
        for card, rank, suit in zip(cards, ranks, suits, strict=True)
    )


def obstacle(
    cards: Cards, level: str, to_beat: Shape | None, meant: Shape | None = None
) -> Refusal | None:
    """Return why these cards may not be played on `to_beat`: as `meant`, or else in any way."""
    if not cards:
        return None if to_beat else Refusal(GuandanReason.MUST_LEAD)
    shapes = [shape for shape, _ in readings(cards, level)]
    if not shapes:
        return Refusal(_flaw(cards, level))
    if meant:
        if meant not in shapes:
            return Refusal(GuandanReason.NOT_THAT_PLAY)
        shapes = [meant]
    if to_beat is None or any(shape.beats(to_beat, level) for shape in shapes):
        return None
    return Refusal(_shortfall(shapes, to_beat, level))


@cache
def _shapes_beating(to_beat: Shape | None, level: str) -> tuple[Shape, ...]:
    return tuple(shape for shape in SHAPES.values() if shape.beats(to_beat, level))


def _made_from(
    hand: Sequence[Card], shapes: Iterable[Shape], level: str
) -> Iterator[tuple[Shape, Cards]]:
    """Yield those of these shapes that a hand makes. A count of its ranks rules most out."""
    wild = wild_card(level)
    held, wilds = Counter(card.rank[0] for card in hand if card != wild), hand.count(wild)
    for shape in shapes:
        missing = 0
        for rank, needed in _RANKS_NEEDED[shape].items():
            missing += max(0, needed - held.get(rank, 0))
        if missing <= wilds and (cards := cards_for(shape, hand, level)):
            yield shape, cards


def _filled(ranks: str, hand: Iterable[Card], wild: Card, suit: str = "") -> Cards:
    """Return a card for each rank, wild where the hand has no other, or nothing if it cannot."""
    left, cards = [card for card in hand if card.rank[0] in ranks or card == wild], []
    for rank in ranks:
        fitting = (card for card in left if card.rank[0] == rank and suit in ("", card.suit))
        card = next((card for card in fitting if card != wild), wild)
        if card == wild and (rank in JOKERS or wild not in left):
            return ()
        left.remove(card)
        cards.append(card)
    return tuple(cards)


def _shortfall(shapes: Sequence[Shape], to_beat: Shape, level: str) -> GuandanReason:
    """Return the rule by which none of these shapes beats a play."""
    if to_beat.kind is Kind.JOKERS:
        return GuandanReason.JOKERS_ARE_HIGHEST
    if to_beat.power:
        return GuandanReason.BOMB_TOO_LOW if shapes[0].power else GuandanReason.NEEDS_BOMB
    like = next((shape for shape in shapes if shape.kind is to_beat.kind), None)
    if like is None:
        return GuandanReason.OTHER_KIND
    if like.kind in RUNS:
        return GuandanReason.SEQUENCE_TOO_LOW
    if to_beat.rank == level and LEVELS.index(like.rank) > LEVELS.index(level):
        return GuandanReason.LEVEL_IS_HIGHER
    return GuandanReason.TRIO_TOO_LOW if like.kind is Kind.FULL_HOUSE else GuandanReason.TOO_LOW


def _flaw(cards: Cards, level: str) -> GuandanReason:
    """Return the rule of the play that these cards come nearest to."""
    ranks = [card.rank[0] for card in cards if card != wild_card(level)]
    if set(ranks) <= set(JOKERS):
        is_wild = len(ranks) < len(cards)
        return GuandanReason.WILD_AS_JOKER if is_wild else GuandanReason.MIXED_JOKERS
    if len(cards) in (5, 6) and set("KA2") <= set(ranks) <= set("JQKA234"):
        return GuandanReason.TURNS_THE_CORNER
    return {
        2: GuandanReason.NOT_A_PAIR,
        3: GuandanReason.NOT_A_TRIO,
        4: GuandanReason.NOT_A_PLAY_OF_FOUR,
        5: GuandanReason.NOT_A_PLAY_OF_FIVE,
        6: GuandanReason.NOT_A_PLAY_OF_SIX,
    }.get(len(cards), GuandanReason.NOT_A_LONG_BOMB)
