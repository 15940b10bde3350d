"""A shared table: its game, who sits at it, and what they have agreed. It knows no network."""

import secrets
from collections import UserDict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Self

from PySide6.QtCore import QObject, Signal

from cardtable.engine.handover import DealToPlay, Terms
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.seating import Person, Seating
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats import fields as f
from cardtable.formats.saves import seating as saved
from cardtable.formats.saves.save_file import SaveData, encoded, write_save
from cardtable.host.games import GAMES, shared_game
from cardtable.wording import together as words

Sentence = Callable[[], str]  # so that each viewer has it in their own language


class Wish(Enum):
    UNDO = auto()
    NEXT_ROUND = auto()


@dataclass
class Proposal:
    wish: Wish
    proposer: Person
    agreed: set[Person] = field(default_factory=set)


class _Names(UserDict[int, str]):
    """Names by seat, in the language of whichever viewer is asking."""

    def __getitem__(self, seat: int) -> str:
        return words.shown_name(self.data[seat])


def new_secret() -> str:
    """Return 128 random bits, in letters that a URL can hold."""
    return secrets.token_urlsafe(16)


class SharedTable(QObject):
    changed = Signal()  # anything that is stored, or that a viewer is told beside the game
    announced = Signal(object)  # a `Sentence` for everyone

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.game = name, shared_game(name)
        self.controller = self.game.controller()
        self.controller.is_shared = True
        self.seating = Seating(0)
        self.key, self.address, self.port = new_secret(), "", 0
        self.level = Level.MEDIUM
        self.chosen_seed: str | None = None
        self.starts_with: int | None = None  # so many people, where no host says when
        self.proposal: Proposal | None = None
        self.changes = 0  # of the game, so that a tap on an older screen is known
        self.last_mover: Person | None = None  # whose move Undo would take back, if that is known
        self._moving: Person | None = None
        self._rounds = 1
        self.controller.about_to_change.connect(self._note_mover)
        self.controller.state_changed.connect(self._note_change)

    @property
    def title(self) -> str:
        return self.game.own_title(self.controller) or self.game.title()

    # Before the start.

    def deal(self, like: DealToPlay | None = None) -> None:
        """Deal the first round, which nobody sees until the start."""
        self.controller.deal_first(Terms(self.level, self.chosen_seed or fresh_seed(), like))
        self.seating.size = len(self.seat_names)
        self.changed.emit()

    def start(self) -> None:
        if reason := self.seating.obstacle_to_start(self.game.has_computers):
            raise Refusal(reason)
        self.seating.seat_the_unseated()
        self.seating.has_started = True
        self._reseat()
        if self.chosen_seed:
            self.announced.emit(words.chosen_seed_text)

    # People come and go.

    @property
    def seat_names(self) -> list[str]:
        return list(self.game.seat_names(self.controller))

    def arrive(self, token: str, key: str) -> Person:
        """Return the guest who has this token, or else a newcomer. The right key admits either."""
        known = (guest for guest in self.seating.guests if _is_same(guest.token, token))
        person = next(known, None)
        if person is None:
            self.seating.welcome(person := Person(new_secret()))
        person.is_here = True
        person.is_admitted = person.is_admitted or _is_same(self.key, key)
        if person.has_stand_in:
            person.has_stand_in = False
            self._reseat()
            self.announced.emit(partial(words.back_text, person.name))
        self._mark_the_absent()
        self.changed.emit()
        return person

    def leave(self, person: Person) -> None:
        person.is_here = False
        self._mark_the_absent()
        self._carry_out_if_agreed()
        self.changed.emit()

    def rename(self, person: Person, typed: str) -> None:
        self.seating.rename(person, words.stored_name(typed))
        self.changed.emit()

    def answer_knock(self, person: Person, admits: bool) -> None:
        person.is_admitted, person.is_turned_away = admits, not admits
        self.changed.emit()

    def sit(self, person: Person, seat: int) -> None:
        self.seating.sit(person, seat, self.controller.is_round_over)
        if self.seating.has_started:
            self._reseat()
            self.announced.emit(partial(words.joined_text, person.name))
        elif len(self.seating.seated) == self.starts_with:
            self.start()
        self.changed.emit()

    def free(self, seat: int) -> None:
        person = self.seating.seated[seat]
        self.seating.free(seat)
        if self.seating.has_started:
            self._reseat()
        if person is not self.seating.host:
            self.announced.emit(partial(words.freed_text, person.name))
        self.changed.emit()

    def stand_in_for(self, person: Person) -> None:
        person.has_stand_in = True
        self._reseat()
        self.announced.emit(partial(words.stand_in_text, person.name))

    # What needs everyone's consent.

    @property
    def awaited(self) -> list[Person]:
        """Those who have yet to agree. Nobody waits for the missing to see a result."""
        if self.proposal is None:
            return []
        people = self.seating.playing.values()
        return [
            person
            for person in people
            if person not in self.proposal.agreed and (person.is_here or self.is_a_question)
        ]

    @property
    def is_a_question(self) -> bool:
        """Whether the proposal would take something from anyone, and is more than being ready."""
        if self.proposal is None:
            return False
        return self.proposal.wish is Wish.UNDO or not self.controller.is_round_over

    def propose(self, wish: Wish, person: Person) -> None:
        """Ask the others, or agree if that is already being asked."""
        if self.proposal is None or self.proposal.wish is not wish:
            self.proposal = Proposal(wish, person)
        self.proposal.agreed.add(person)
        self._carry_out_if_agreed()
        self.changed.emit()

    def refuse(self, person: Person) -> None:
        proposal, self.proposal = self.proposal, None
        if proposal and person is not proposal.proposer:
            self.announced.emit(partial(words.refused_text, person.name))
        self.changed.emit()

    def deal_next(self) -> None:
        """Each round has a seed of its own, so that a save of one gives away no other."""
        self._rounds += 1
        chosen = self.chosen_seed and f"{self.chosen_seed} {self._rounds}"
        self.controller.deal_next(chosen or fresh_seed())

    # Storing.

    def to_json(self) -> dict[str, bytes]:
        members = {
            "game": self.name,
            "key": self.key,
            "address": self.address,
            "port": self.port,
            "level": self.level,
            "chosen_seed": self.chosen_seed,
            "rounds": self._rounds,
            "seating": saved.SEATING.write(self.seating),
        }
        state = write_save(self.name, self.controller.state_to_json())
        return {key: encoded(value) for key, value in members.items()} | {"state": state}

    @classmethod
    def resumed(cls, save: SaveData) -> Self:
        """Return the table that `to_json` wrote, with nobody yet back at it."""
        table = cls(f.member(save, "game", f.one_of(*GAMES)))
        table.key, table.address = f.member(save, "key", f.SEED), f.member(save, "address", f.TEXT)
        table.port = f.member(save, "port", f.number(0, 65_535))
        table.level = f.member(save, "level", f.named(Level))
        table.chosen_seed = f.member(save, "chosen_seed", f.optional(f.SEED))
        table._rounds = f.member(save, "rounds", f.COUNT)
        table.seating = f.member(save, "seating", saved.SEATING)
        table.controller.people = range(table.seating.size)  # so that no computer moves yet
        table.controller.resume(f.member(save, "state", f.OBJECT))
        return table

    def go_on(self) -> None:
        """Let the computers of a resumed table play again."""
        if self.seating.has_started:
            self._reseat()

    def _reseat(self) -> None:
        seating = self.seating
        people = list(seating.playing) if self.game.has_computers else range(seating.size)
        names = _Names({seat: each.name for seat, each in seating.seated.items()})
        self._mark_the_absent()
        self.controller.share(people, names)

    def _mark_the_absent(self) -> None:
        seated = self.seating.seated
        self.controller.mark_absent(frozenset(seat for seat in seated if not seated[seat].is_here))

    def _note_mover(self, seat: int | None) -> None:
        self._moving = None if seat is None else self.seating.playing.get(seat, self.last_mover)

    def _note_change(self) -> None:
        if not self.controller.is_tidying:
            self.last_mover = self._moving
            self.changes += 1
            self.proposal = None
        self.changed.emit()

    def _carry_out_if_agreed(self) -> None:
        if self.proposal and not self.awaited:
            proposal, self.proposal = self.proposal, None
            if proposal.wish is Wish.NEXT_ROUND:
                self.deal_next()
            else:
                self.controller.undo()
                self.announced.emit(words.undone_text)


def _is_same(secret: str, offered: str) -> bool:
    return secrets.compare_digest(secret.encode(), offered.encode(errors="replace"))
