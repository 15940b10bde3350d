"""The desk and its history as a Qt model, with a row for each hand that is shown."""

from collections.abc import Generator
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractListModel, Qt, Signal

from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import Heading, Record, fits_bridge
from cardtable.engine.history import History
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.headings import heading_of
from cardtable.formats.saves.desks import DeskWriter, read_desks, surplus
from cardtable.formats.saves.document import Document, at_once
from cardtable.ui.activities.activity import Arrival, Index
from cardtable.wording.dealing import ShownSet, desk_hands, desk_naming, plan_text, seed_text
from cardtable.wording.hands import Notation, hand_lines


class DeskModel(QAbstractListModel):
    moved_on = Signal(object)  # the desk before a new step; None after undo or redo
    gave_way = Signal()
    search_needed = Signal(object)  # a desk to be completed by a search, and offered again
    worth_keeping = Signal()

    scorer = None

    def __init__(self) -> None:
        super().__init__()
        self._writer = DeskWriter()
        self.history = History(Desk().dealt_from(fresh_seed()))
        self.hands = desk_hands(self.desk)
        self.fuller_files: set[Path] = set()  # opened, and holding more than we keep

    @property
    def desk(self) -> Desk:
        return self.history.current

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo

    def change(self, desk: Desk) -> None:
        if desk.needs_search:
            self.search_needed.emit(desk)
            return
        before = self.desk
        if desk != before:
            self.history.push(desk)
            self.history.forget(surplus(self.history.entries))
        self._announce(before)

    def set_up(self, **changes: Any) -> None:
        """Change parts of the setup; the other parts give way as far as they must."""
        before = self.desk
        wanted = {
            field.name: getattr(before.setup, field.name) for field in fields(Setup)
        } | changes
        desk = before.set_up(Setup.nearest(**wanted))
        self.change(desk)
        lowered = any(getattr(desk.setup, name) != value for name, value in wanted.items())
        if lowered or bool(before.plan.demands) != bool(desk.plan.demands):
            self.gave_way.emit()

    def shown_set(self, title: str = "") -> ShownSet:
        """The whole set as the table shows it, unaffected by later changes."""
        desk = self.desk
        heading: Heading = desk.opened or heading_of(desk.plan, desk.seed, desk.sealed, "")
        about = "" if desk.opened else plan_text(desk.plan, desk.cut if desk.count == 1 else None)
        if not desk.opened and desk.seed is None:
            about = f"{about} · {seed_text(None)}"
        return ShownSet(
            lambda: map(desk.arranged, range(desk.count)),
            desk.count,
            all(map(fits_bridge, desk.written if desk.opened else [desk.record(0)])),
            desk_naming(desk),
            replace(heading, title=title or heading.title),
            about,
        )

    def undo(self) -> None:
        self.history.undo()
        self._announce(None)

    def redo(self) -> None:
        self.history.redo()
        self._announce(None)

    def members(self) -> dict[str, bytes]:
        return self._writer.members(self.history)

    def own_members(self) -> dict[str, bytes]:
        return {}

    def prepare(self, records: tuple[Record, ...]) -> Generator[None, None, None]:
        """Encode a large set in steps, so that storing it does not stall the window."""
        return self._writer.prepare(records)

    def resume(self, document: Document) -> None:
        self.history = at_once(self._history_in(document))
        self.reword()

    def read(self, document: Document) -> Generator[int, None, Arrival]:
        history = yield from self._history_in(document)

        def lay_out() -> None:
            self.history = history
            self._announce(None)

        return Arrival(lay_out)

    def saved(self) -> None:
        """Dealing is not scored."""

    def catch_up(self) -> None:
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

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        return " ".join(hand_lines(self.hands[index.row()], Notation.SYMBOLS))

    def _history_in(self, document: Document) -> Generator[int, None, History[Desk]]:
        history = yield from read_desks(document)
        for written in {id(desk.written): desk.written for desk in history.entries}.values():
            yield from (100 for _ in self.prepare(written))
        return history

    def _announce(self, before: Desk | None) -> None:
        self.worth_keeping.emit()
        self.reword()
        self.moved_on.emit(before)
