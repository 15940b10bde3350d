"""A game's log as an item model, with a row for each event that has a sentence."""

from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from cardtable.engine.game import Event, Moment, View
from cardtable.wording.spoken import in_words

Index = QModelIndex | QPersistentModelIndex
IS_MILESTONE = Qt.ItemDataRole.UserRole


class LogModel(QAbstractListModel, Generic[Event, View]):
    """Keeps moments and not sentences, so that it follows a change of language."""

    def __init__(
        self,
        describe: Callable[[Moment[Event, View]], str],
        opening: type,
        milestones: tuple[type, ...],
        *,
        longest: float = float("inf"),
        trim: Callable[[Moment[Event, View]], Moment[Event, View]] = lambda moment: moment,
    ) -> None:
        """An `opening` event empties it. `trim` drops what `describe` does not need."""
        super().__init__()
        self._describe, self.opening, self._milestones = describe, opening, milestones
        self._longest, self._trim = longest, trim
        self._rows: list[Moment[Event, View]] = []

    def append(self, moment: Moment[Event, View]) -> None:
        if isinstance(moment.event, self.opening):
            self.reset(())
        elif len(self._rows) > self._longest:
            self.reset(self._rows[len(self._rows) // 4 :])
        if self._describe(moment):
            self.beginInsertRows(QModelIndex(), len(self._rows), len(self._rows))
            self._rows.append(self._trim(moment))
            self.endInsertRows()

    def reset(self, moments: Iterable[Moment[Event, View]]) -> None:
        self.beginResetModel()
        self._rows = []
        for moment in moments:
            if isinstance(moment.event, self.opening):
                self._rows.clear()  # of how the game before it ended
            if self._describe(moment):
                self._rows.append(self._trim(moment))
        self.endResetModel()

    def events(self) -> list[Event]:
        """Return the event of each row."""
        return [moment.event for moment in self._rows]

    def text(self) -> str:
        return "".join(f"{self._describe(moment)}\n" for moment in self._rows)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | bool | None:
        if not index.isValid():
            return None
        moment = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._describe(moment)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return in_words(self._describe(moment))
        return isinstance(moment.event, self._milestones) if role == IS_MILESTONE else None
