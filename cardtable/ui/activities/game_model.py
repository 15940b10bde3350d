"""A session as a Qt model: its rows are the log, and `shown` is the table on screen."""

from collections.abc import Callable, Generator
from typing import Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal

from cardtable.engine.game import Action, Event, State, View
from cardtable.engine.session import Moment, Session
from cardtable.engine.shuffle import Chance
from cardtable.ui.activities.activity import Index

IS_MILESTONE = Qt.ItemDataRole.UserRole


class GameModel(QAbstractListModel, Generic[State, Action, Event, View]):
    """The session runs ahead. The log and `shown` follow the felt, so they give nothing away."""

    about_to_change = Signal()
    played = Signal(object)  # the moments, each to be passed to `show` in its turn
    jumped = Signal(bool)  # straight to the present; true if that was backwards
    shown_changed = Signal()

    def __init__(
        self,
        session: Session[State, Action, Event, View],
        describe: Callable[[Moment[Event, View]], str],
        opening: type,
        milestones: tuple[type, ...],
    ) -> None:
        """An `opening` event starts the log afresh; `milestones` are set in bold."""
        super().__init__()
        self._opening = opening
        self.session = session
        self._describe = describe
        self._milestones = milestones
        self._catch_up()

    @property
    def is_behind(self) -> bool:
        return self._unshown > 0

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo

    def play(self, action: Action, seed: str | None = None) -> None:
        self.about_to_change.emit()
        moments = self.session.play(action, seed=seed)
        self._unshown += len(moments)
        self.played.emit(moments)

    def play_out(self, stand_in: Callable[[View, Chance], Action]) -> Generator[int, None, None]:
        """Play the rest of the game unseen, yielding the number of actions so far."""
        for count, _ in enumerate(self.session.play_out(stand_in)):
            yield count
        self._jump(lambda: None)

    def note(self, moment: Moment[Event, View]) -> None:
        """Called for each moment as it is shown, and for the whole game again after a jump."""

    def undo(self) -> None:
        self._jump(self.session.undo, backwards=True)

    def redo(self) -> None:
        self._jump(self.session.redo)

    def close(self) -> None:
        """Most games have nothing running."""

    def show(self, moment: Moment[Event, View]) -> None:
        self.shown = moment.view
        self._unshown -= 1
        self.note(moment)
        if isinstance(moment.event, self._opening):
            self.beginResetModel()
            self._log.clear()
            self.endResetModel()
        if self._describe(moment):
            self.beginInsertRows(QModelIndex(), len(self._log), len(self._log))
            self._log.append(moment)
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
        return isinstance(moment.event, self._milestones) if role == IS_MILESTONE else None

    def _jump(self, change: Callable[[], object], backwards: bool = False) -> None:
        self.about_to_change.emit()
        change()
        self.beginResetModel()
        self._catch_up()
        self.endResetModel()
        self.jumped.emit(backwards)

    def _catch_up(self) -> None:
        self.shown = self.session.view
        self._unshown = 0
        moments = list(self.session.moments())
        openings = (
            n for n in reversed(range(len(moments))) if isinstance(moments[n].event, self._opening)
        )
        this_game = moments[next(openings, 0) :]
        self._log = [moment for moment in this_game if self._describe(moment)]
        for moment in this_game:
            self.note(moment)
