"""Makes every change to the deals, keeps their undo history, and searches for deals to order."""

from collections.abc import Callable, Generator, Iterable, Sequence
from copy import copy
from dataclasses import fields, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from cardtable.controllers.activity import ActivityController, OpenedSave
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.deal_editing import Edit, as_undone, outdated_notes
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.handiwork import replaces_work
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.secrecy import Breach, breach
from cardtable.engine.dealing.set_editing import resized
from cardtable.engine.history import History
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Standing
from cardtable.engine.shuffle import clean_seed, fresh_seed
from cardtable.formats.deals import DealFile
from cardtable.formats.fields import TEXT, member, number
from cardtable.formats.saves.desks import (
    DeskWriter,
    read_desks,
    require_readable,
    shorter_histories,
)
from cardtable.formats.saves.save_file import SaveData, at_once, encoded, will_open, write_save
from cardtable.ui.activities.dealing.analysis import Analysis
from cardtable.ui.activities.dealing.model import DealingModel
from cardtable.ui.activities.dealing.work_keeper import WorkKeeper
from cardtable.ui.settings import Settings
from cardtable.wording.files import secrets_in_save_text
from cardtable.workers.step_runner import StepRunner

_KEEPS_WORK_FROM = 3  # the version of the state. Before it, replaced work lay only under Undo
# A save has the makeable contracts of its own deals alone, unless dealing them all would take long.
_MOST_DEALS_MATCHED = 1000


class DealingController(ActivityController):
    setup_adjusted = Signal()  # other choices had to give way to one that was made
    search_started = Signal(int, bool)  # the number of deals, and whether they are to order
    edited = Signal(object, object)  # what was lost, and the deals whose notes may no longer hold
    work_replaced = Signal(object)  # the edited or sealed set that has given way to another

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._writer = settings, DeskWriter()
        self._history = History(Desk(title=settings.old_title).dealt_from(fresh_seed()))
        self.model = DealingModel(self._history.current)
        self.sources: dict[Path, DealFile] = {}  # the files that were opened, less their deals
        self.analysis = Analysis(self)
        self.analysis.stopped.connect(self.state_changed)
        self.typed_seed = ""
        self.unmet_order: Plan | None = None  # of a search that was stopped, to be loosened
        self.search = StepRunner(self, (Refusal,))
        self.search.finished.connect(lambda edit: self.edit(edit, self._search_run))
        # The view puts its question here. Until there is one, a locked set stays as it is.
        self.consents: Callable[[Breach], bool] = lambda _: False
        self._keeper = WorkKeeper(self._writer, self.replaced_work)
        self._showing = 0  # the place of the deal on the table, which is stored before it shows
        self._run: object = None  # what the last step was a part of
        self._search_run: object = None

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def standing(self) -> Standing | None:
        desk = self.model.desk
        if desk.count > 1:
            return Standing("deals", desk.count)
        return Standing("hands_dealt", len(desk.hands)) if desk.is_dealt else None

    @property
    def has_unsaved_work(self) -> bool:
        return self._keeper.is_unsaved(self._history.current)

    @property
    def remark_on_saves(self) -> str:
        return secrets_in_save_text() if self.model.desk.turned else ""

    @property
    def identity(self) -> str:
        return f"{self.model.desk.seed} {bool(self.model.desk.opened)}"

    def change(self, desk: Desk, run: object = None) -> bool:
        """Put a desk on the table as one step, after a search if its deals are to order.

        Changes of one `run`, as the letters of a note, make one step together. Returns False if
        the user would not have a locked set changed.
        """
        if desk.needs_search:
            self.unmet_order = desk.plan
            self.work_on(self._searching(desk), desk.count, desk.plan, run)
            return True
        before, goes_on = self.model.desk, run is not None and run == self._run
        if not self._is_allowed(breach(before, desk)):
            return False
        if desk != before:
            require_readable(before, desk)
            self._keeper.keep_lost_work(self._history, desk, goes_on)
            if goes_on:
                self._history.replace(desk)
            else:
                self._history.push(desk)
            self._history.forget(self._writer.surplus(self._history.entries))
        self._show(desk, before)
        if goes_on or desk != before:
            self._run = run
        if (desk.seed, desk.plan) != (before.seed, before.plan):
            self.analysis.cancel()
        if replaces_work(before, desk):
            self.work_replaced.emit(before)
        return True

    def edit(self, edit: Edit, run: object = None) -> None:
        notes = outdated_notes(self.model.desk, edit.desk)
        if self.change(edit.desk, run) and (edit.lost or notes):
            self.edited.emit(edit.lost, notes)

    def browse(self, index: int) -> None:
        """Put another deal of the set on the table. It is no step, so Undo and Redo stay."""
        self._show(self.model.desk.showing(index), self.model.desk)

    def work_on(
        self,
        steps: Generator[int, None, Edit],
        deals: int,
        plan: Plan | None = None,
        run: object = None,
    ) -> None:
        """Make an edit in steps, which yield how many `deals` are done. `plan` deals new ones."""

        def and_encode() -> Generator[int, None, Edit]:
            edit = yield from steps
            yield from (deals for _ in self.prepare(edit.desk.written))
            return edit

        self.search.start(and_encode())
        self._search_run = run
        self.search_started.emit(deals, bool(plan and plan.demands))
        self.search.run_slice()

    def resize(self, count: int, run: object = None) -> None:
        """Change the number of deals, keeping those that were read or have been worked on."""
        desk = self.model.desk
        if desk.revised or desk.opened:
            steps = resized(desk, count, fresh_seed())
            self.work_on(steps, max(1, count - desk.count), desk.plan, run)
        else:
            self.change(desk.with_count(count), run)

    def retitle(self, title: str) -> None:
        if title != self.model.desk.title:
            self.change(replace(self.model.desk, title=title))

    def type_seed(self, text: str) -> None:
        self.typed_seed = text.strip()

    def next_seed(self) -> str:
        """Use up the seed that was typed, or else return a fresh one."""
        seed, self.typed_seed = self.typed_seed or fresh_seed(), ""
        return clean_seed(seed)

    def set_up(self, run: object = None, **changes: Any) -> None:
        """Change parts of the setup; the other parts give way as far as they must."""
        before = self.model.desk
        wanted = {
            field.name: getattr(before.setup, field.name) for field in fields(Setup)
        } | changes
        desk, setup = before, Setup.nearest(**wanted)
        if setup != before.setup:
            if before.is_locked and not self._is_allowed(Breach.REPLACES):
                return
            # The same shuffle dealt in another way would give a sealed set away.
            desk = (before.dealt_from(fresh_seed()) if before.is_sealed else before).set_up(setup)
        self.change(desk, run)
        lowered = any(getattr(desk.setup, name) != value for name, value in wanted.items())
        is_adjusted = lowered or bool(before.plan.demands) != bool(desk.plan.demands)
        if is_adjusted and not replaces_work(before, desk):  # which is the greater news
            self.setup_adjusted.emit()

    def undo(self) -> None:
        if self.can_undo and self._is_jump_allowed(self._history.cursor - 1):
            later = self._history.current
            self._history.undo()
            self._show(as_undone(self._history.current, later))

    def redo(self) -> None:
        if self.can_redo and self._is_jump_allowed(self._history.cursor + 1):
            self._history.redo()
            self._show(self._history.current)

    def prepare(self, entries: Sequence[Record | int]) -> Generator[None, None, None]:
        """Encode a large set in steps, so that storing it does not stall the window."""
        return self._writer.prepare(entries)

    def to_json(self) -> dict[str, bytes]:
        """Return a save's members: no other set, and no undo step that keeps it from opening."""
        desk = self._history.current
        own = map(desk.record, range(desk.count if desk.is_dealt else 0))
        others = self._other_members(own if desk.count <= _MOST_DEALS_MATCHED else None)
        for history in shorter_histories(self._history):
            members = copy(self._writer).to_json(history)
            members |= {"title": encoded(history.current.title), **others}
            if will_open(write_save("deal", members)):
                break
        return members

    def read(self, save: SaveData) -> Generator[int, None, OpenedSave]:
        history = yield from self._read_history(save, member(save, "title", TEXT, ""))
        desk = _with_saved_index(save, history.current)

        def put_on_table() -> None:
            self._keeper.keep_all(self._history)
            self._history = history
            self.mark_saved()
            self._show(desk)

        return OpenedSave(put_on_table)

    def state_to_json(self) -> dict[str, bytes]:
        return self._writer.to_json(self._history) | self._other_members()

    def resume(self, save: SaveData) -> None:
        history = at_once(self._read_history(save, self._settings.old_title))
        desk, self._history = _with_saved_index(save, history.current), history
        if save["version"] < _KEEPS_WORK_FROM:
            self._keeper.keep_replaced(history)
        self._show(desk)

    def mark_saved(self) -> None:
        self._keeper.note_saved(self._history.current)

    def catch_up(self) -> None:
        self._show(self.model.desk)

    def close(self) -> None:
        self.analysis.close()

    def _is_allowed(self, step: Breach | None) -> bool:
        """Ask for any consent that a step needs. Without it, the controls show the set again."""
        if step is None or self.consents(step):
            return True
        self.model.show(self.model.desk, None)
        return False

    def _is_jump_allowed(self, place: int) -> bool:
        """Undo and Redo ask only before they show a locked set's cards."""
        step = breach(self.model.desk, self._history.entries[place])
        return step is not Breach.TURNS_UP or self._is_allowed(step)

    def _other_members(self, solved: Iterable[Record] | None = None) -> dict[str, bytes]:
        return {"showing": encoded(self._showing), "solved": self.analysis.to_json(solved)}

    def _searching(self, desk: Desk) -> Generator[int, None, Edit]:
        found: list[Record] = []
        for record in desk.plan.records(desk.seed or "", desk.count):
            found += [record] if record else []
            yield len(found)
        return Edit(desk.found(tuple(found)))

    def _read_history(self, save: SaveData, title: str) -> Generator[int, None, History[Desk]]:
        history = yield from read_desks(save, title)
        self.analysis.restore(save.get("solved"))
        yield from (100 for _ in self.prepare(history.entries[0].written))
        for last, desk in pairwise(history.entries):
            if desk.written is not last.written and not desk.revised:
                yield from (100 for _ in self.prepare(desk.written))
        return history

    def _show(self, desk: Desk, before: Desk | None = None) -> None:
        self._run = self.unmet_order = None
        self.search.stop()  # it began from a table that has gone
        self._showing = desk.index
        self.state_changed.emit()
        self.model.show(desk, before)


def _with_saved_index(save: SaveData, desk: Desk) -> Desk:
    """Return a save's desk with the deal that the user had gone on to since its last step."""
    index = member(save, "showing", number(0, desk.count - 1), desk.index)
    return desk.showing(index) if desk.is_dealt and index != desk.index else desk
