"""A session as a Qt model: its rows are the log, and `shown` is the table on screen."""

import math
import time
from collections.abc import Callable, Generator
from itertools import chain
from typing import Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal

from cardtable.engine.game import Action, Event, State, View
from cardtable.engine.scoring import Practice, Scorer, Scoring
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance
from cardtable.engine.steps import Moment, Step
from cardtable.formats.saves import fields
from cardtable.formats.saves.document import Document, at_once, encoded
from cardtable.formats.saves.games import Notation, StepWriter, read_steps
from cardtable.ui.activities.activity import Arrival, Index
from cardtable.wording.spoken import in_words

IS_MILESTONE = Qt.ItemDataRole.UserRole

_PRACTICE = fields.optional(fields.named(Practice))


class GameModel(QAbstractListModel, Generic[State, Action, Event, View]):
    """The session runs ahead. The log and `shown` follow the felt, so they give nothing away."""

    about_to_change = Signal()
    played = Signal(object)  # the moments, each to be passed to `show` in its turn
    jumped = Signal(bool)  # straight to the present; true if that was backwards
    shown_changed = Signal()
    worth_keeping = Signal()

    longest_log: float = math.inf

    def __init__(
        self,
        session: Session[State, Action, Event, View],
        describe: Callable[[Moment[Event, View]], str],
        notation: Notation[State, Action, Event, View],
        scoring: Scoring[Event, View],
        milestones: tuple[type, ...],
    ) -> None:
        """`milestones` are set in bold in the log."""
        super().__init__()
        self.scorer = Scorer(scoring)
        self._opening = scoring.opening
        self._notation, self._writer = notation, StepWriter(notation)
        self.session = session
        self._describe = describe
        self._milestones = milestones
        self._catch_up()

    @property
    def is_behind(self) -> bool:
        return self._unshown > 0

    @property
    def would_lose(self) -> bool:
        """Whether a new game would record this one as given up."""
        return self.scorer.would_lose(*self._place())

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    def play(
        self, action: Action, seed: str | None = None, practice: Practice | None = None
    ) -> None:
        self.about_to_change.emit()
        before = self._place()
        moments = self.session.play(action, seed=seed)
        self.scorer.played(*before, self._step, int(time.time()))
        self._passed(self._step)
        if practice:
            self.scorer.mark(practice)
        # Before the first card turns, so that quitting cannot take a result back.
        self.worth_keeping.emit()
        self._unshown += len(moments)
        self.played.emit(moments)

    def play_out(self, stand_in: Callable[[View, Chance], Action]) -> Generator[int, None, None]:
        """Play the rest of the game unseen, yielding the number of actions so far.

        It comes to nothing if the game changes meanwhile.
        """
        before, start = self._place(), self._step
        for count, _ in enumerate(self.session.play_out(stand_in)):
            yield count
            if self._step is not start:
                return
        step = self._step
        self._jump(lambda: self.scorer.played(*before, step, int(time.time())))

    def look_at_hidden_cards(self) -> None:
        self.scorer.look(*self._place())
        self.worth_keeping.emit()

    def members(self) -> dict[str, bytes]:
        return {"practice": encoded(self.scorer.practice)} | self._writer.members(
            self.session.history
        )

    def own_members(self) -> dict[str, bytes]:
        return {}

    def resume(self, document: Document) -> None:
        self.scorer.practice = fields.member(document, "practice", _PRACTICE)
        self.session.history = at_once(read_steps(self._notation, document))
        self._catch_up()

    def read(self, document: Document) -> Generator[int, None, Arrival]:
        practice = fields.member(document, "practice", _PRACTICE)
        history = yield from read_steps(self._notation, document)

        def swap() -> None:
            before, self.session.history = self._place(), history
            self.scorer.swapped(before, self._place(), practice, int(time.time()))
            self.another_game()

        arriving = history.current.seed, self._notation.game.view(history.current.state)
        return Arrival(
            lambda: self._jump(swap), lambda: self.scorer.would_lose_to(self._place(), arriving)
        )

    def saved(self) -> None:
        self.scorer.saved(*self._place())
        self.worth_keeping.emit()

    def catch_up(self) -> None:
        """Straight to the present, whatever has become of the frames."""
        self._jump(lambda: None)

    def note(self, moment: Moment[Event, View]) -> None:
        """Called for each moment as it is shown, and for the whole game again after a jump."""

    def for_the_log(self, moment: Moment[Event, View]) -> Moment[Event, View]:
        """What need be kept of it to describe it."""
        return moment

    def undo(self) -> None:
        def back() -> None:
            if self.can_undo:
                before, step = self._place(), self._step
                self.session.undo()
                self.scorer.undone(before, self._place(), step)
                self._passed(step)

        self._jump(back, backwards=True)

    def redo(self) -> None:
        def on() -> None:
            if self.can_redo:
                self.session.redo()
                self._passed(self._step)

        self._jump(on)

    def another_game(self) -> None:
        """Called when one takes the place of the game on the table, before it is stored."""

    def close(self) -> None:
        """Most games have nothing running."""

    def show(self, moment: Moment[Event, View]) -> None:
        self.shown = moment.view
        self._unshown -= 1
        self.note(moment)
        if isinstance(moment.event, self._opening):
            self._shorten_log(len(self._log))
        elif len(self._log) > self.longest_log:
            self._shorten_log(len(self._log) // 4)
        if self._describe(moment):
            self.beginInsertRows(QModelIndex(), len(self._log), len(self._log))
            self._log.append(self.for_the_log(moment))
            self.endInsertRows()
        self.shown_changed.emit()

    def log_text(self) -> str:
        return "".join(f"{self._describe(moment)}\n" for moment in self._log)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._log)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | bool | None:
        if not index.isValid():
            return None
        moment = self._log[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._describe(moment)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return in_words(self._describe(moment))
        return isinstance(moment.event, self._milestones) if role == IS_MILESTONE else None

    @property
    def _step(self) -> Step[State, Event, View]:
        return self.session.history.current

    def _passed(self, step: Step[State, Event, View]) -> None:
        if self.scorer.scoring.opens(step):
            self.another_game()

    def _shorten_log(self, by: int) -> None:
        self.beginResetModel()
        del self._log[:by]
        self.endResetModel()

    def _place(self) -> tuple[str, View]:
        return self.session.seed, self.session.view

    def _jump(self, change: Callable[[], object], backwards: bool = False) -> None:
        self.about_to_change.emit()
        change()
        self.worth_keeping.emit()
        self.beginResetModel()
        self._catch_up()
        self.endResetModel()
        self.jumped.emit(backwards)

    def _catch_up(self) -> None:
        self.shown = self.session.view
        self._unshown = 0
        self._log: list[Moment[Event, View]] = []
        steps = self.session.history.so_far
        openings = (n for n in reversed(range(len(steps))) if self.scorer.scoring.opens(steps[n]))
        for moment in chain.from_iterable(step.moments for step in steps[next(openings, 0) :]):
            self.note(moment)
            if isinstance(moment.event, self._opening):
                self._log.clear()  # of how the game before it ended
            if self._describe(moment):
                self._log.append(self.for_the_log(moment))
