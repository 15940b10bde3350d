"""Who has come to a shared table, and who sits where. It is no part of any game's rules."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from cardtable.engine.refusal import Refusal, require

LONGEST_NAME = 16
_MOST_GONE = 100  # people who are remembered, of those who left without a seat


class SeatingReason(Enum):
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    NAME_TAKEN = auto()
    NOT_ADMITTED = auto()
    SEAT_TAKEN = auto()
    SEAT_IN_PLAY = auto()
    KEEPS_SEAT = auto()
    SEATS_EMPTY = auto()
    NOBODY_SEATED = auto()


@dataclass(eq=False)
class Person:
    token: str  # their secret, by which they get their place back. The host's is empty
    name: str = ""
    seat: int | None = None
    is_admitted: bool = False
    has_stand_in: bool = False  # the computer plays for them until they are back
    is_turned_away: bool = False
    is_here: bool = False


@dataclass
class Seating:
    size: int
    host: Person | None = None  # at the window, with a seat or without
    guests: list[Person] = field(default_factory=list)
    has_started: bool = False
    freed: set[int] = field(default_factory=set)  # seats that may be taken in the middle of a round

    @property
    def everyone(self) -> list[Person]:
        return [self.host, *self.guests] if self.host else self.guests

    @property
    def seated(self) -> dict[int, Person]:
        """The people who have seats, in the order of those."""
        people = {person.seat: person for person in self.everyone if person.seat is not None}
        return dict(sorted(people.items()))

    @property
    def playing(self) -> dict[int, Person]:
        """Those who are seated, and for whom the computer does not play."""
        return {seat: person for seat, person in self.seated.items() if not person.has_stand_in}

    @property
    def missing(self) -> list[Person]:
        return [person for person in self.playing.values() if not person.is_here]

    @property
    def knocking(self) -> list[Person]:
        """Those who wait for the host to admit them."""
        return [guest for guest in self._named if not (guest.is_admitted or guest.is_turned_away)]

    @property
    def unseated(self) -> list[Person]:
        """The guests who have been let in, and have no seat."""
        return [guest for guest in self._named if guest.is_admitted and guest.seat is None]

    @property
    def _named(self) -> list[Person]:
        """The guests who are here and have typed a name."""
        return [guest for guest in self.guests if guest.is_here and guest.name]

    def moved_to(self, size: int) -> "Seating":
        """Return these people before a new game. They keep their seats if it has them."""

        def moved(person: Person) -> Person:
            stays = person.seat in range(size) and not person.has_stand_in
            return replace(person, seat=person.seat if stays else None, has_stand_in=False)

        return Seating(size, self.host and moved(self.host), list(map(moved, self.guests)))

    def seat_the_unseated(self) -> None:
        """Give the empty seats to guests who have not chosen one, and who could."""
        for guest in self.unseated:
            empty = [seat for seat in range(self.size) if seat not in self.seated]
            if empty:
                with suppress(Refusal):  # their name was taken while they were away
                    self.sit(guest, empty[0], is_round_over=True)

    def welcome(self, guest: Person) -> None:
        """Add a newcomer, and forget the earliest of those who have left without a seat."""
        gone = [other for other in self.guests if other.seat is None and not other.is_here]
        for other in gone[: max(0, len(gone) - _MOST_GONE)]:
            self.guests.remove(other)
        self.guests.append(guest)

    def rename(self, person: Person, typed: str) -> None:
        # Controls and direction marks could disguise a name, or garble the sentence round it.
        shown = (letter for letter in typed if unicodedata.category(letter) not in ("Cf", "Cs"))
        name = " ".join("".join(c if c.isprintable() else " " for c in shown).split())
        require(name, SeatingReason.NO_NAME)
        if len(name) > LONGEST_NAME:
            raise Refusal(SeatingReason.NAME_TOO_LONG, most=LONGEST_NAME)
        require(not (self.has_started and person.seat is not None), SeatingReason.KEEPS_SEAT)
        let_in = [other for other in self.everyone if other.is_here and other.is_admitted]
        _require_unique(person, name, [*self.seated.values(), *let_in])
        person.name = name

    def obstacle(self, person: Person, seat: int, is_round_over: bool) -> SeatingReason | None:
        """Return why a person may not take a seat now."""
        if not person.is_admitted:
            return SeatingReason.NOT_ADMITTED
        if not person.name:
            return SeatingReason.NO_NAME
        if self.has_started and person.seat is not None:
            return SeatingReason.KEEPS_SEAT  # or they would have seen two hands
        if self.seated.get(seat, person) is not person:
            return SeatingReason.SEAT_TAKEN
        if self.has_started and not (is_round_over or seat in self.freed):
            return SeatingReason.SEAT_IN_PLAY
        return None

    def sit(self, person: Person, seat: int, is_round_over: bool) -> None:
        if reason := self.obstacle(person, seat, is_round_over):
            raise Refusal(reason)
        _require_unique(person, person.name, self.seated.values())
        person.seat = seat
        self.freed.discard(seat)

    def free(self, seat: int) -> None:
        person = self.seated[seat]
        person.seat, person.has_stand_in = None, False
        if self.has_started:
            self.freed.add(seat)

    def obstacle_to_start(self, has_computers: bool) -> SeatingReason | None:
        if not self.seated:
            return SeatingReason.NOBODY_SEATED
        if not has_computers and len(self.seated) < self.size:
            return SeatingReason.SEATS_EMPTY
        return None


def _require_unique(person: Person, name: str, others: Iterable[Person]) -> None:
    for other in others:
        if other is not person and other.name.casefold() == name.casefold():
            raise Refusal(SeatingReason.NAME_TAKEN, name=name)
