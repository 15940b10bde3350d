"""A lesson as a bridge match with given boards and no other table.

The other seats make the lesson's calls for as long as the pupil does, and then their own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from cardtable.engine.bridge.auction import CALLS, Call
from cardtable.engine.bridge.contract import COMPASS, are_partners, seat_after
from cardtable.engine.bridge_lesson.boards import (
    Lesson,
    LessonReason,
    Role,
    may_be_overcalled,
    seat_of,
)
from cardtable.engine.bridge_match.game import BridgeMatch
from cardtable.engine.bridge_match.table import BoardDealt, BoardResult, MatchTable, Options
from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Record
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, require
from cardtable.engine.shuffle import Chance, Streams

PUPIL = 0
SEED = "lesson"  # of the computers, so that pupils who play alike meet the same defence


@dataclass(frozen=True)
class LessonOptions(Options):
    role: Role = Role.SOUTH
    # The table fills these in, so that neither the event that starts it nor a save repeats them.
    lesson: Lesson = field(default_factory=Lesson)
    has_overcalls: bool = True  # or may have, on a board with no auction


@dataclass(frozen=True, slots=True)
class Opened(e.Event, e.Report):
    """A lesson is put on the table: both the action and its event."""

    lesson: Lesson


@dataclass(frozen=True, slots=True)
class Strayed(e.Event):
    """The pupil has chosen another call than the lesson's. It is not made: they choose again."""

    bid: int


@dataclass(frozen=True, slots=True)
class Helped(e.Event, e.Report):
    """The pupil has asked for a hint, or let the computer move: both the action and its event."""


class Help(NamedTuple):
    in_bidding: bool = False
    in_play: bool = False


class Slip(NamedTuple):
    """A call that the pupil chose in place of the lesson's."""

    turn: int  # the call's place in the auction
    chosen: str
    taught: Call


class Attempt(NamedTuple):
    """A board as the pupil has bid and played it."""

    board: Record
    result: BoardResult
    slips: tuple[Slip, ...]
    calls_followed: int  # how many of the auction's first calls were the lesson's
    taught_lead: Card | None
    help: Help
    tries: int  # at the board, with this one

    @property
    def is_right(self) -> bool:
        """Whether the pupil made the lesson's calls unaided, at the first try."""
        return self.is_judged and not (self.slips or self.help.in_bidding) and self.tries == 1

    @property
    def turns(self) -> range:
        """The places of the pupil's calls in the auction."""
        first = -self.result.deal.first % len(COMPASS)
        return range(first, len(self.result.here.calls), len(COMPASS))

    @property
    def is_judged(self) -> bool:
        """Whether the lesson had a call for the pupil."""
        return self.turns[0] < len(self.board.auction)

    @property
    def has_declared(self) -> bool:
        contract = self.result.here.contract
        return bool(contract.level) and are_partners(contract.declarer, self.result.deal.point)


@dataclass(frozen=True)
class LessonTable(MatchTable):
    slips: tuple[Slip, ...] = ()  # at this board
    help: Help = field(default_factory=Help)
    tries: int = 1
    attempts: tuple[Attempt, ...] = ()  # at each board that is over

    @property
    def lesson(self) -> Lesson:
        lesson: Lesson = self.options.lesson
        return lesson

    @property
    def board(self) -> Record:
        """The teacher's board. Until it is over, a view has no more of it than the seat needs."""
        return self.lesson.boards[self.number - 1]

    @property
    def has_other_table(self) -> bool:
        return False

    @property
    def calls_as_taught(self) -> tuple[Call, ...]:
        """The lesson's calls, as far as the auction has followed them."""
        auction = self.board.auction
        pairs = enumerate(zip(auction, self.calls, strict=False))
        same = next((turn for turn, (due, made) in pairs if due.code != made), len(self.calls))
        return auction[:same]

    @property
    def taught_call(self) -> Call | None:
        """The lesson's next call, if the auction has followed it so far and it has one."""
        auction, turn = self.board.auction, len(self.calls)
        return auction[turn] if len(self.calls_as_taught) == turn < len(auction) else None

    @property
    def taught_lead(self) -> Card | None:
        """The lesson's opening lead, if the same declarer plays in the same strain."""
        ours, theirs = self.contract, self.board.contract_played
        if not (ours and ours.level and theirs and self.board.play):
            return None
        is_alike = (ours.declarer, ours.strain) == (theirs.declarer, theirs.strain)
        return self.board.play[0] if is_alike else None

    @property
    def taught_move(self) -> e.Move | None:
        """What the lesson does now, if it says."""
        if self.is_bidding:
            return e.Bid(CALLS.index(call.code)) if (call := self.taught_call) else None
        return e.Play((lead,)) if not self.plays and (lead := self.taught_lead) else None

    @property
    def open_slip(self) -> Slip | None:
        """The slip that the pupil has yet to keep or take back."""
        return self.slips[-1] if self.slips and self.slips[-1].turn == len(self.calls) else None

    @property
    def with_help(self) -> Help:
        """The help that the pupil will have had, if they ask for some now."""
        if self.is_bidding:
            return self.help._replace(in_bidding=True)
        return self.help._replace(in_play=True)

    @property
    def attempt(self) -> Attempt:
        """The pupil's attempt at this board, once it is played out."""
        followed = len(self.calls_as_taught)
        return Attempt(
            self.board, self.result, self.slips, followed, self.taught_lead, self.help, self.tries
        )

    def seen_by(self, seat: int | None) -> Self:
        done = self.number if self.is_played_out else max(0, self.number - 1)
        boards = self.lesson.boards
        known = [*boards[:done], *[_UNSEEN] * (len(boards) - done)]
        if self.number > done:
            known[done] = self._board_seen_by(seat)
        lesson = self.lesson._replace(boards=tuple(known))
        return replace(super().seen_by(seat), options=replace(self.options, lesson=lesson))

    def _board_seen_by(self, seat: int | None) -> Record:
        """Return the calls that have been made, and the seat's own move if it is to make one."""
        auction = self.calls_as_taught
        board = replace(_UNSEEN, suggested=self.board.suggested)
        if seat is not None and seat == self.turn and not self.plays:
            if self.is_bidding and (call := self.taught_call):
                auction += (call,)
            elif lead := self.taught_lead:
                board = replace(board, contract=self.contract, play=(lead,))
        return replace(board, auction=auction)


_UNSEEN = Record(1, COMPASS, ())


def as_lesson(table: MatchTable) -> LessonTable:
    """Return a lesson's table, which the match's code has passed on as one of its own."""
    assert isinstance(table, LessonTable)
    return table


class BridgeLesson(BridgeMatch):
    name = "bridge-lesson"
    bare = LessonTable(options=LessonOptions())
    opening = Opened  # since nothing that follows can be replayed without its boards

    def dealt(self, number: int, chance: Streams, options: Any = None) -> BoardDealt:
        require(0 < number <= len(options.lesson.boards), LessonReason.NO_LESSON)
        board = options.lesson.boards[number - 1]
        point, (dealer, vulnerable) = seat_of(options.role, board), board.conditions
        points = [seat_after(point, seat) for seat in self.bare.seats]
        hands = tuple(board.hands[COMPASS.index(each)] for each in points)
        seed = chance.numbered(number).seed()  # which gives no card here
        return BoardDealt(
            number, seed, hands, (), points.index(dealer), board.number, vulnerable, point
        )

    def new_game(self, table: MatchTable, level: Level) -> e.Started:
        return e.Started(level, LessonOptions(role=table.options.role))

    def resolve(
        self, state: MatchTable, seat: int | None, action: e.Action, chance: Streams
    ) -> Sequence[e.Event]:
        state = as_lesson(state)
        if isinstance(action, Opened | Helped):
            return [action]
        if isinstance(action, e.Started):
            return [action, self.dealt(1, chance, self.evolve(state, action).options)]
        if isinstance(action, e.Bid) and self._strays(state, seat, action):
            return [Strayed(action.bid)]
        return super().resolve(state, seat, action, chance)

    def evolve(self, state: MatchTable, event: e.Event) -> MatchTable:
        state = as_lesson(state)
        match event:
            case Opened(lesson):
                has_overcalls = any(map(may_be_overcalled, lesson.boards))
                boards = LessonOptions(
                    len(lesson.boards), lesson=lesson, has_overcalls=has_overcalls
                )
                return replace(self.bare, options=boards)
            case Helped():
                return replace(state, help=state.with_help)
            case e.Started(level, options):
                options = replace(state.options, role=options.role)
                return replace(self.bare, level=level, options=options)
            case Strayed(bid):
                assert state.taught_call
                slip = Slip(len(state.calls), CALLS[bid], state.taught_call)
                return replace(state, slips=(*state.slips, slip))
        table = as_lesson(super().evolve(state, event))
        match event:
            case e.Dealt(number):
                tries = state.tries + 1 if number == state.number else 1
                return replace(table, attempts=state.attempts[: number - 1], tries=tries)
            case e.Scored():
                return replace(table, attempts=(*table.attempts, table.attempt))
        return table

    def check(
        self, state: MatchTable, previous: e.Event | None, event: e.Event | None, seed: str
    ) -> None:
        state = as_lesson(state)
        match event:
            case Opened():
                require(previous is None, Reason.WRONG_TURN)
            case e.Started():
                require(state.lesson.boards, LessonReason.NO_LESSON)
            case Helped():
                require(state.to_act, Reason.WRONG_TURN)
            case Strayed(bid):
                require(self._strays(state, PUPIL, e.Bid(bid)), Reason.WRONG_TURN)
            case _:
                super().check(state, previous, event, seed)

    def abridge(self, state: MatchTable, events: Sequence[e.Event]) -> Sequence[e.Event] | None:
        if isinstance(events[0], e.Started):
            return [Opened(state.options.lesson), *events]
        return events if isinstance(events[0], Opened) else None

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        if isinstance(event, Opened):
            return Opened(Lesson(event.lesson.title))
        return super().view_event(event, seat)

    def choose(self, level: Level, table: MatchTable, chance: Chance) -> e.Move:
        return as_lesson(table).taught_move or super().choose(level, table, chance)

    def hint(self, table: MatchTable, chance: Chance) -> Hint:
        move = as_lesson(table).taught_move
        return Hint(move) if move else super().hint(table, chance)

    def _strays(self, table: LessonTable, seat: int | None, move: e.Bid) -> bool:
        """Whether a legal call is the pupil's first choice at this turn, and not the lesson's."""
        if seat != PUPIL or self.refusal_of(table, seat, move) or table.open_slip:
            return False
        return table.taught_move not in (None, move)


LESSON = BridgeLesson()
