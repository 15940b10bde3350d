"""How an activity tells the felt what to show. The felt works out the motion."""

from collections import UserList
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import NamedTuple

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook, Index
from cardtable.art.felt import Spot
from cardtable.art.look import Look
from cardtable.engine.cards import Piece
from cardtable.layout.fan import Fan
from cardtable.layout.geometry import CARD_ASPECT, Point, Size


class Key(NamedTuple):
    """A sprite's identity: the same key in two tableaux is one thing that has moved or changed."""

    kind: str
    number: int = 0


BANNER = Key("banner")  # a result or an offer, across the middle of any felt


class Sprite(NamedTuple):
    key: Key
    look: Look
    centre: Point
    origin: Point | None = None  # where it flies in from; without one it fades in
    order: float = 0  # 0 to 1: when it sets off in a staggered frame
    usable: bool = False
    draggable: bool = False
    tip: str = ""
    note: str = ""  # what a screen reader says after its name
    lifts: bool = True  # under the pointer, if it is usable
    sweeps: bool = False  # a drag from it goes across its neighbours

    @property
    def is_in_a_column(self) -> bool:
        """Whether it is a card of a hand held in columns, where a sweep may go any way."""
        return isinstance(self.look, CardLook) and self.look.index is Index.ON_TOP


class Group(NamedTuple):
    """What the keyboard and a screen reader find: a hand under its plate, or a plate alone."""

    head: Key
    cards: Sequence[Key] | None = None
    name: str = ""  # if the text of its head does not say enough


@dataclass(frozen=True)
class Tableau:
    sprites: Sequence[Sprite]  # bottom first
    # Where each kind of sprite goes when it is no longer listed; other kinds fade out.
    exits: Mapping[str, Point] = field(default_factory=dict)
    height: float = 0  # if it is more than the felt's, the felt scrolls
    groups: Callable[[], Iterable[Group]] = tuple  # in reading order; seldom asked for


Layout = Callable[[Size], Tableau]  # where everything lies, on a felt of any size


class LazySprites(UserList[Sprite]):
    """Sprites too many to make at every change. The felt asks only for those near its view."""

    def __init__(self, between: Callable[[float, float], list[Sprite]]) -> None:
        self.between = between

    @cached_property
    def data(self) -> list[Sprite]:  # type: ignore[override]
        return self.between(-inf, inf)


@dataclass(frozen=True)
class Frame:
    """One tableau of an animation, with its times in milliseconds at normal speed."""

    arrange: Layout
    flight: int = 220
    stagger: int = 0
    hold: int = 0
    rewind: bool = False  # what leaves goes back where it came from
    on_shown: Callable[[], None] | None = None
    sound: str = ""  # the name of one of our sounds, heard as the frame begins


def fanned(fan: Fan, middle: Point, places: range | None = None) -> list[Point]:
    """The centres of a fan's cards, spread the way that shows the corners of the cards in use."""
    return fan.centres(middle, current_appearance().fans_leftward, places)


def pile(kind: str, pieces: Sequence[Piece], card: int, centre: Point) -> list[Sprite]:
    """Cards squared up, the first on top, rising a little with their number."""
    rise = card * min(0.012, 0.13 / max(1, len(pieces)))
    return [
        Sprite(
            Key(kind, piece.token),
            CardLook(piece.face, card, shadow=level == 0),
            centre.moved(-level * rise / 2, -level * rise),
        )
        for level, piece in enumerate(reversed(pieces))
    ]


def backs(count: int) -> list[Piece]:
    """Return face-down cards for a pile whose cards need not be told apart."""
    return [Piece(token, None) for token in reversed(range(count))]


def card_spot(key: Key, card: int, centre: Point, label: str = "") -> Sprite:
    look = Spot(round(card * 1.1), round(card * (CARD_ASPECT + 0.1)), round(card * 0.1), label)
    return Sprite(key, look, centre)
