"""A tableau as hands and cards in reading order, for the keyboard and for screen readers.

A card's name comes from its look, so nothing can be said that is not on show.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cardtable.art.cards import CardLook
from cardtable.art.labels import Banner, Plate
from cardtable.art.tile import Tile
from cardtable.presenters.tableau import Key, Sprite, Tableau
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name, in_words, listed


class Stop(NamedTuple):
    """A place, whichever card is in it: 0 is a group's head, and its cards count from the left."""

    group: Key
    place: int = 0


class _Entry(NamedTuple):
    sprite: Sprite
    line: int = -1
    beside: Sprite | None = None  # the cards that lie over it
    below: Sprite | None = None


class Outline:
    def __init__(self, tableau: Tableau) -> None:
        sprites = {sprite.key: sprite for sprite in tableau.sprites}
        self._sprites = sprites
        self._names: dict[Key, str] = {}
        self._entries: dict[Key, list[_Entry]] = {}
        self.hands: set[Key] = set()  # the groups that hold cards, or may
        for head, keys, name in tableau.groups():
            if head in sprites:
                held = [sprites[key] for key in keys or () if key in sprites]
                cards = _stacked(held) if held and held[0].is_in_a_column else _spread(held)
                self._entries[head] = [_Entry(sprites[head]), *cards]
                self._names[head] = name
                if keys is not None:
                    self.hands.add(head)
        self.groups = list(self._entries)

    def __contains__(self, stop: Stop) -> bool:
        return stop.group in self._entries and 0 <= stop.place <= self.card_count(stop.group)

    def __iter__(self) -> Iterator[Stop]:
        for group, entries in self._entries.items():
            yield from (Stop(group, place) for place in range(len(entries)))

    def card_count(self, group: Key) -> int:
        return len(self._entries[group]) - 1

    def sprite(self, stop: Stop) -> Sprite:
        return self._entry(stop).sprite

    def box(self, stop: Stop) -> QRectF:
        """Return the part of a stop's sprite that is not covered."""
        sprite, _, beside, below = self._entry(stop)
        left, top, right, bottom = _edges(sprite)
        if below:
            bottom = min(bottom, _edges(below)[1])
        if beside and beside.centre.x > sprite.centre.x:
            right = min(right, _edges(beside)[0])
        elif beside:
            left = max(left, _edges(beside)[2])
        return QRectF(left, top, right - left, bottom - top)

    def plates_over(self, stop: Stop) -> Iterator[QRectF]:
        """Yield the boxes of the plates that may lie over a stop: its head, and any laid later."""
        own, is_later = self.sprite(stop).key, False
        for key, sprite in self._sprites.items():
            if key == own:
                is_later = True
            elif isinstance(sprite.look, Plate) and (is_later or key == stop.group):
                left, top, right, bottom = _edges(sprite)
                yield QRectF(left, top, right - left, bottom - top)

    def name(self, stop: Stop) -> str:
        sprite = self.sprite(stop)
        match sprite.look:
            case _ if not stop.place and self._names[stop.group]:
                return self._names[stop.group]
            case CardLook(face=face):
                return listed([card_name(face), sprite.note])
            case (
                Plate(text=text, detail=detail)
                | Banner(title=text, detail=detail)
                | Tile(title=text, detail=detail)
            ):
                return in_words(listed([text, detail]))
        return sprite.note

    def description(self, stop: Stop) -> str:
        if not stop.place:
            return self.sprite(stop).tip
        position = translate("Spoken", "{number} of {count}")
        return position.format(number=stop.place, count=self.card_count(stop.group))

    def beside(self, stop: Stop, by: int) -> Stop:
        """Return the stop to the right or left, going on from the end of a hand to the next."""
        if (near := stop._replace(place=stop.place + by)) in self:
            return near
        group = self._neighbour(stop.group, by)
        return Stop(group, 0 if by > 0 else self.card_count(group))

    def below(self, stop: Stop, by: int) -> Stop:
        """Return the stop below or above: on the next line of a hand, or else the next head."""
        here = self._entry(stop)
        if stop.place:
            distances = {
                place: abs(entry.sprite.centre.x - here.sprite.centre.x)
                for place, entry in enumerate(self._entries[stop.group])
                if entry.line == here.line + by
            }
            if distances:
                return Stop(stop.group, min(distances, key=distances.__getitem__))
        return Stop(self._neighbour(stop.group, by))

    def _entry(self, stop: Stop) -> _Entry:
        return self._entries[stop.group][stop.place]

    def _neighbour(self, group: Key, by: int) -> Key:
        return self.groups[(self.groups.index(group) + by) % len(self.groups)]


def _edges(sprite: Sprite) -> tuple[float, float, float, float]:
    (x, y), (width, height) = sprite.centre, sprite.look.size()
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _stacked(cards: list[Sprite]) -> list[_Entry]:
    """Return the cards of columns, each from its top. Their feet are on one line."""
    columns = [list(column) for _, column in groupby(cards, lambda card: card.centre.x)]
    tallest, entries = max(map(len, columns)), []
    for column, beside in pairwise([*columns, []]):
        for place, card in enumerate(column):
            below, cover = column[place + 1] if place + 1 < len(column) else None, None
            foot = _edges(below)[1] if below else _edges(card)[3]
            if beside and beside[0].centre.x > card.centre.x and _edges(beside[0])[1] < foot:
                cover = beside[0]
            entries.append(_Entry(card, tallest - len(column) + place, cover, below))
    return entries


def _spread(cards: list[Sprite]) -> list[_Entry]:
    """Return a fan's cards line by line, each from the left, whichever way it was spread."""
    if not cards:
        return []
    way = -1 if len(cards) > 1 and cards[1].centre.x < cards[0].centre.x else 1
    lines = [cards[:1]]
    for earlier, card in pairwise(cards):
        if (card.centre.x - earlier.centre.x) * way <= 0:
            lines.append([])
        lines[-1].append(card)
    entries = []
    for number, (line, lower) in enumerate(pairwise([*lines, []])):
        beside, below = iter(line[1:]), iter(lower)
        found = [_Entry(card, number, next(beside, None), next(below, None)) for card in line]
        entries += found[::way]
    return entries
