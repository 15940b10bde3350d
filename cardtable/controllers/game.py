"""A sitting at a game: the only owner of its session, and so of hidden cards."""

import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, Protocol

from PySide6.QtCore import Signal

from cardtable.controllers.activity import ActivityController, OpenedSave
from cardtable.engine.game import Action, Event, Moment, State, View
from cardtable.engine.handover import Terms
from cardtable.engine.refusal import Reason, require
from cardtable.engine.scoring import Practice, ScoredSession, Scorer, Scoring
from cardtable.engine.session import Player
from cardtable.engine.shuffle import Streams, fingerprint, fresh_seed
from cardtable.engine.today import DayResult, TodaysDeal, seed_of
from cardtable.formats import fields
from cardtable.formats.saves.games import GameWriter, SaveNotation, read_practice, read_steps
from cardtable.formats.saves.save_file import SaveData, at_once, encoded
from cardtable.formats.saves.today import DAY, RESULT
from cardtable.wording.language import speaking, translate
from cardtable.workers.task_queue import TaskQueue

_TIME_LIMIT = 60  # seconds for one task in the worker


class Guest(NamedTuple):
    """Someone with a screen of their own."""

    seat: int | None  # None is an onlooker


class Viewer(Protocol):
    """Is told of a game, as far as its seat may know it."""

    guest: Guest | None  # None is the table's own screen, which the people at it share
    log_opening: type  # the event from which it is told the past

    @property
    def language(self) -> str | None: ...

    def show_step(self, moments: list[Moment[Any, Any]]) -> None: ...
    def show_table(self, table: Any, past: Iterable[Moment[Any, Any]], backwards: bool) -> None: ...


@dataclass
class Today(Generic[Action, View]):
    """Today's deal, which has a table of its own so that it never displaces a game.

    The first try has no Undo and no hint. It waits until it is finished or the next day's is begun.
    """

    deal: TodaysDeal[Action, View]
    day: date | None = None
    result: DayResult | None = None  # of the first try
    asked_about: date | None = None  # the last day for which Hard's figure was sought


class GameController(ActivityController, Generic[State, Action, Event, View]):
    about_to_change = Signal(object)  # the seat that acts. Any motion must be finished now
    analysed = Signal()  # something has been worked out about the table as it is
    best_found = Signal()  # Hard's figure for today's deal has come
    absence_changed = Signal()
    scorer: Scorer
    people: Sequence[int] = ()  # the seats that the computer does not play
    is_tidying = False  # during a change that only puts a hand in order, and so concerns no other
    names: Mapping[int, str] = {}  # at a shared table, of each seat that a person has taken
    absent: frozenset[int] = frozenset()  # those of them whose person is not connected

    def __init__(
        self,
        notation: SaveNotation[State, Action, Event, View],
        scoring: Scoring[Event, View],
        computer: Player[View, Action] = lambda table, chance: None,
        today: TodaysDeal[Action, View] | None = None,
        scored_seat: int | None = None,
    ) -> None:
        """`computer` makes the moves that are quick to choose."""
        super().__init__()
        self.game, self.today = notation.game, Today(today) if today else None
        self.viewers: list[Viewer] = []
        self.worker = TaskQueue(_TIME_LIMIT)
        self._notation, self._writer = notation, GameWriter(notation)
        self._session = ScoredSession(
            self.game, fresh_seed(), computer, scoring, time.time, scored_seat, today is None
        )
        self.scorer = self._session.scorer

    def new_game(self) -> Action:
        """Return the action that starts another game like this one."""
        raise NotImplementedError

    def deal_first(self, terms: Terms) -> None:
        """Begin a shared game, in place of any other. Every seat is a person's until `share`."""
        raise NotImplementedError

    def deal_next(self, seed: str) -> None:
        """Deal a shared game's next round."""
        self.play(self.new_game(), seed=seed)

    @property
    def is_round_over(self) -> bool:
        """Whether the cards of a shared game need no longer be kept from anyone."""
        return not self._session.to_act

    def _seat_on_screen(self, state: State) -> int | None:
        """Return the seat whose cards the shared screen shows."""
        return None

    def _slow_player(self, seat: int) -> Callable[[View, Streams], Action] | None:
        """Return the function that chooses a seat's move in the worker, if it is such a seat."""
        return None

    def _view(self, state: State, seat: int | None) -> View:
        """Return what a viewer may know. A game may add who sits where at a shared table."""
        return self.game.view(state, seat)

    def _game_replaced(self) -> None:
        """Forget what belonged to the last game, before the one in its place is stored."""

    @property
    def presenter(self) -> Any:
        """The viewer that the window shows."""
        return self.viewers[0]

    @property
    def is_first_try(self) -> bool:
        return self.today is not None and self.today.result is None

    @property
    def is_replaying_the_day(self) -> bool:
        if self.today is None or self.today.result is None:
            return False
        is_as_it_ended = self.today.deal.figure(self._session.view) == self.today.result.own
        return self.scorer.practice is not None or not is_as_it_ended

    @property
    def can_undo(self) -> bool:
        return self._session.history.can_undo and not self.is_first_try

    @property
    def can_redo(self) -> bool:
        return self._session.history.can_redo and not self.is_shared

    @property
    def is_used(self) -> bool:
        return len(self._session.history.entries) > 1

    @property
    def identity(self) -> str:
        return self._session.seed

    @property
    def remark_on_saves(self) -> str:
        if not self.is_first_try:
            return ""
        return translate("Today", "It opens here once you have finished today’s deal.")

    @property
    def would_lose(self) -> bool:
        """Whether a new game would record this one as given up."""
        return self._session.would_lose

    @property
    def to_act(self) -> Sequence[int]:
        return self._session.to_act

    @property
    def seal(self) -> tuple[str, str]:
        """The fingerprint of a round that has a seed to itself, and once it is over, the seed."""
        seed = self._session.seed
        return fingerprint(seed), seed if self.is_round_over else ""

    def share(self, people: Sequence[int], names: Mapping[int, str]) -> None:
        """Say who is at a shared table. The computer plays any named seat not among `people`."""
        self.is_shared, self._session.keeps_results = True, False
        self.people, self.names = people, names
        self.catch_up()

    def mark_absent(self, seats: frozenset[int]) -> None:
        if seats != self.absent:
            self.absent = seats
            self.absence_changed.emit()

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)

    def admit(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.show_table(viewer)

    def show_table(self, viewer: Viewer, backwards: bool = False) -> None:
        """Tell a viewer the table as it is, and its past. A view's names are in their language."""
        steps = self._session.steps_since(viewer.log_opening)
        with speaking(viewer.language):
            past = (self._seen(viewer, moment) for step in steps for moment in step.moments)
            viewer.show_table(self.view_of(viewer), past, backwards)

    def view_of(self, viewer: Viewer) -> View:
        """Return the table as a viewer will see it once the cards have stopped moving."""
        return self._view(self._session.state, self._seat_of(viewer, self._session.state))

    def play_for(self, viewer: Viewer, action: Action) -> None:
        """Take a viewer's action. The shared screen runs the table, and moves for its people."""
        if not isinstance(action, self.game.moves):
            require(viewer.guest is None, Reason.NOT_A_SEATS_ACTION)
            self.play(action)
            return
        seat = self._seat_of(viewer, self._session.state)
        if seat is None and viewer.guest is None:
            seat = next(iter(self._session.to_act), None)
        self.play(action, seat)

    def play(
        self,
        action: Action,
        seat: int | None = None,
        seed: str | None = None,
        practice: Practice | None = None,
    ) -> None:
        self.about_to_change.emit(seat)
        self._session.play(action, seat, seed=seed)
        self._go_on(practice)

    def play_out(self, stand_in: Callable[[View, Streams], Action]) -> Generator[int, None, None]:
        """Play the rest of the game unseen, yielding the number of actions so far.

        It comes to nothing if the game changes meanwhile.
        """
        start = self._session.history.current
        for count, _ in enumerate(self._session.play_out(stand_in)):
            yield count
            if self._session.history.current is not start:
                return
        self.catch_up()

    def begin_day(self, day: date) -> None:
        """Deal a day's game, unless it is the one on the table."""
        if self.today and day != self.today.day:
            self.today.day, self.today.result = day, None
            self.deal_todays()

    def deal_todays(self) -> None:
        assert self.today
        deal, day = self.today.deal, self.today.day or date.today()
        self.about_to_change.emit(None)
        self._session.begin(deal.opening, seed_of(deal.name, day))
        self._go_on(self.today.result and Practice.SEED)

    def undo(self) -> None:
        if self.can_undo:
            self._note_step()
            self._jump(self._session.undo, backwards=True)

    def redo(self) -> None:
        def forward() -> None:
            self._session.history.redo()
            self._note_step()

        if self.can_redo:
            self._jump(forward)

    def reveal_seed(self) -> str:
        """Return the game's seed, which counts as a look at its hidden cards."""
        self._note_look()
        return self._session.seed

    def to_json(self) -> dict[str, bytes]:
        return self._writer.to_json(self._session.history, self.scorer.practice)

    def state_to_json(self) -> dict[str, bytes]:
        members = self.to_json()
        if self.today:
            members["day"] = encoded(fields.optional(DAY).write(self.today.day))
            members["result"] = encoded(fields.optional(RESULT).write(self.today.result))
        return members

    def read(self, save: SaveData) -> Generator[int, None, OpenedSave]:
        practice = read_practice(save)
        history = yield from read_steps(self._notation, save)

        def swap() -> None:
            self._session.open(history, practice)
            self._game_replaced()

        would_lose = partial(self._session.would_lose_to, history)
        return OpenedSave(partial(self._jump, swap), would_lose, history.current.seed)

    def resume(self, save: SaveData) -> None:
        if self.today:
            self.today.day = fields.member(save, "day", fields.optional(DAY))
            self.today.result = fields.member(save, "result", fields.optional(RESULT))
        self.scorer.practice = read_practice(save)
        self._session.history = at_once(read_steps(self._notation, save))
        self.catch_up()

    def mark_saved(self) -> None:
        self._session.mark_saved()
        self.state_changed.emit()

    def catch_up(self) -> None:
        self._jump(lambda: None)

    def close(self) -> None:
        self.worker.close()

    def _begin(self, first_game: Action, seed: str | None = None) -> None:
        self._session.begin(first_game, seed)
        self.catch_up()

    def _note_step(self) -> None:
        if self.game.opens(self._session.history.current.events):
            self._game_replaced()

    def _note_look(self) -> None:
        self._session.mark_looked_at()
        self.state_changed.emit()

    def _go_on(self, practice: Practice | None) -> None:
        self._note_step()
        if practice:
            self.scorer.mark(practice)
        self._commit()
        self._show_step()

    def _commit(self) -> None:
        """Store the game before any card turns, and ask a slow computer whose turn it now is."""
        if self.today:
            self._note_todays_result(self.today)
        self.state_changed.emit()
        self.worker.cancel(self)  # what it was thinking about is no longer on the table
        for seat in self._session.to_act[:1]:
            if player := self._slow_player(seat):
                task = self._session.question(seat, player)
                self.worker.submit(task, partial(self._reply, seat), urgent=True, owner=self)

    def _reply(self, seat: int | None, action: Action) -> None:
        shown = len(self._session.history.current.events)
        self._session.reply(action, seat)
        self._commit()
        self._show_step(shown)

    def _jump(self, change: Callable[[], object], backwards: bool = False) -> None:
        self.about_to_change.emit(None)
        change()
        self._commit()
        for viewer in self.viewers:
            self.show_table(viewer, backwards)

    def _show_step(self, first: int = 0) -> None:
        moments = self._session.history.current.moments
        for viewer in self.viewers:
            with speaking(viewer.language):
                seen = [self._seen(viewer, each) for each in islice(moments, first, None)]
            viewer.show_step(seen)

    def _seen(self, viewer: Viewer, moment: Moment[Event, State]) -> Moment[Event, View]:
        seat = self._seat_of(viewer, moment.view)
        return Moment(self.game.view_event(moment.event, seat), self._view(moment.view, seat))

    def _seat_of(self, viewer: Viewer, state: State) -> int | None:
        return viewer.guest.seat if viewer.guest else self._seat_on_screen(state)

    def _note_todays_result(self, today: Today[Action, View]) -> None:
        def note_best(result: DayResult) -> None:
            self.day_played.emit(result)
            if result.day == today.day:
                today.result = result
                self.state_changed.emit()
                self.best_found.emit()

        figure = today.deal.figure(self._session.view)
        if today.day and today.result is None and figure is not None:
            today.result = DayResult(today.day, figure, today.deal.known_figure(self._session.view))
            self.day_played.emit(today.result)
        if (first := today.result) and first.best is None and today.asked_about != first.day:
            today.asked_about = first.day
            task = partial(today.deal.hards_figure, seed_of(today.deal.name, first.day))
            self.worker.submit(task, lambda best: note_best(first._replace(best=best)))
