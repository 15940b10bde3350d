"""Tells apart the copies of a card, so that each keeps its sprite from the hand to the felt."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache, cached_property

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.hands.table import Table

Numbered = dict[int, Card]  # by the numbers of their keys, in order


class CardKeys:
    """Numbers the cards that show in a view, by that view alone, so a number tells nothing.

    The viewer's are their places in the pack. Of two copies the later one is played first, unless
    the earlier is among those that the viewer has `spent`.
    """

    def __init__(self, table: Table, spent: Collection[int] = ()) -> None:
        places, size = _places_in_the_pack(table.SETUP)
        self._offsets = {seat: place * size for place, seat in enumerate(table.clockwise)}
        self._places, self._spent, self._taken = places, spent, set[int]()
        self.held = {seat: self._number(seat, table.held(seat)) for seat in table.seats}
        self._plays = table.plays

    @cached_property
    def played(self) -> list[Numbered]:
        """The cards of each play. The later of two copies to be played has the first choice."""
        return [self._number(play.seat, play.cards) for play in reversed(self._plays)][::-1]

    def find(
        self, seat: int, cards: Iterable[Card], last_resort: Collection[int] = ()
    ) -> list[int]:
        """Return the numbers of those of these cards that a seat holds."""
        free = sorted(self.held[seat], key=lambda number: (number in last_resort, -number))
        found = []
        for card in cards:
            number = next((each for each in free if self.held[seat][each] == card), None)
            if number is not None:
                free.remove(number)
                found.append(number)
        return found

    def _number(self, seat: int, cards: Iterable[Card]) -> Numbered:
        cards, numbers = list(cards), list[int]()
        for card in cards:
            copies = [self._offsets[seat] + place for place in self._places[card]]
            free = [number for number in copies if number not in self._taken]
            if cards.count(card) < len(free):
                free.sort(key=self._spent.__contains__)
            numbers.append((free or copies)[0])
            self._taken.add(numbers[-1])
        return dict(zip(numbers, cards, strict=True))


@cache
def _places_in_the_pack(setup: Setup) -> tuple[dict[Card, list[int]], int]:
    """Return where the copies of each card lie in a new pack, and its size."""
    places, pack = defaultdict(list), setup.pack()
    for place, card in enumerate(pack):
        places[card].append(place)
    return places, len(pack)
