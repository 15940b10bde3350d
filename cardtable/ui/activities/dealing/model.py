"""The desk and its history as a Qt model, with a row for each hand that is shown."""

from dataclasses import asdict
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.history import History
from cardtable.engine.shuffle import fresh_seed
from cardtable.wording.dealing import desk_hands
from cardtable.wording.hands import NamedHand, Notation, hand_lines

Index = QModelIndex | QPersistentModelIndex
HAND = Qt.ItemDataRole.UserRole


class DeskModel(QAbstractListModel):
    moved_on = Signal(object)  # the desk before a new step; None after undo or redo
    gave_way = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._history = History(Desk().dealt_from(fresh_seed()))
        self.hands = desk_hands(self.desk)

    @property
    def desk(self) -> Desk:
        return self._history.current

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def change(self, desk: Desk) -> None:
        before = self.desk
        if desk != before:
            self._history.push(desk)
        self._announce(before)

    def set_up(self, **changes: Any) -> None:
        """Change parts of the setup; the other parts give way as far as they must."""
        wanted = asdict(self.desk.setup) | changes
        self.change(self.desk.set_up(Setup.nearest(**wanted)))
        if asdict(self.desk.setup) != wanted:
            self.gave_way.emit()

    def undo(self) -> None:
        self._history.undo()
        self._announce(None)

    def redo(self) -> None:
        self._history.redo()
        self._announce(None)

    def close(self) -> None:
        """Nothing is running."""

    def reword(self) -> None:
        """Make the rows again from the desk, in the language now spoken."""
        self.beginResetModel()
        self.hands = desk_hands(self.desk)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.hands)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> NamedHand | str | None:
        if not index.isValid():
            return None
        hand = self.hands[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(hand_lines(hand, Notation.SYMBOLS))
        return hand if role == HAND else None

    def _announce(self, before: Desk | None) -> None:
        self.reword()
        self.moved_on.emit(before)
